//! Reads grids from a file or from standard input.

use std::fs::File;
use std::io::{self, ErrorKind, Read};

use crate::model::Progress;
use crate::storage::file::{FileId, Fingerprint, LoadedFile, Source};
use crate::text::{self, MAX_BYTES, ReadOptions};

const MIB: usize = 1 << 20;

pub fn load(source: &Source, options: ReadOptions, progress: &Progress) -> io::Result<LoadedFile> {
    let bytes = load_bytes(source)?;
    let fingerprint = Fingerprint::of(&bytes);
    let id = match source {
        Source::File(path) if path.is_file() => Some(FileId::of(path)),
        Source::File(_) | Source::Stdin => None,
    };
    Ok(LoadedFile { readings: text::read(bytes, options, progress), fingerprint, id })
}

/// All of `source`, unless it is longer than the reader takes.
pub fn load_bytes(source: &Source) -> io::Result<Vec<u8>> {
    match source {
        Source::Stdin => read_within(io::stdin().lock(), MAX_BYTES),
        Source::File(path) => read_within(File::open(path)?, MAX_BYTES),
    }
}

fn read_within(input: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if input.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        let message = format!("more than {} MiB of input; split it", limit / MIB);
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: usize = 3 * MIB;

    #[test]
    fn input_is_read_up_to_the_limit_and_no_further() {
        let whole = read_within(io::repeat(1).take(LIMIT as u64), LIMIT);
        assert_eq!(whole.unwrap().len(), LIMIT);

        let mut endless = io::repeat(1).take(u64::MAX);
        let error = read_within(&mut endless, LIMIT).unwrap_err();
        assert_eq!(error.to_string(), "more than 3 MiB of input; split it");
        assert_eq!(u64::MAX - endless.limit(), LIMIT as u64 + 1);
    }
}

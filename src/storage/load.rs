//! Reads grids from a file or from standard input.

use std::fs::File;
use std::io::{self, ErrorKind, Read};

use crate::model::Progress;
use crate::storage::file::{FileId, Fingerprint, LoadedFile, Source};
use crate::text::{self, MAX_BYTES, ReadOptions};

const MIB: usize = 1 << 20;
/// How much is read between two checks for cancellation.
const CHUNK: usize = MIB;

pub fn load(source: &Source, options: ReadOptions, progress: &Progress) -> io::Result<LoadedFile> {
    let bytes = load_bytes(source, progress)?;
    let fingerprint = Fingerprint::of(&bytes);
    let id = match source {
        Source::File(path) if path.is_file() => Some(FileId::of(path)),
        Source::File(_) | Source::Stdin => None,
    };
    Ok(LoadedFile { readings: text::read(bytes, options, progress), fingerprint, id })
}

/// All of `source`, unless it is longer than the reader takes.
pub fn load_bytes(source: &Source, progress: &Progress) -> io::Result<Vec<u8>> {
    match source {
        Source::Stdin => read_within(io::stdin().lock(), 0, MAX_BYTES, progress),
        Source::File(path) => {
            let file = File::open(path)?;
            let length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
            read_within(file, length, MAX_BYTES, progress)
        }
    }
}

/// All of `input`, which is `expected` bytes long if it is a regular file.
fn read_within(
    mut input: impl Read,
    expected: usize,
    limit: usize,
    progress: &Progress,
) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while expected.max(bytes.len()) <= limit {
        progress.report(0, 1).map_err(io::Error::other)?;
        if bytes.len() == bytes.capacity() {
            // Left to double by itself, the buffer would reach twice the limit.
            let capacity = (2 * bytes.len()).max(expected).max(CHUNK).min(limit) + 1;
            bytes.try_reserve_exact(capacity - bytes.len())?;
        }
        let room = CHUNK.min(bytes.capacity() - bytes.len());
        let length = input.by_ref().take(room as u64).read_to_end(&mut bytes)?;
        if length < room {
            return Ok(bytes);
        }
    }
    let message = format!("more than {} MiB of input; split it", limit / MIB);
    Err(io::Error::new(ErrorKind::FileTooLarge, message))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: usize = 3 * MIB;

    #[test]
    fn input_is_read_up_to_the_limit_and_no_further() {
        let progress = Progress::default();
        let whole = read_within(io::repeat(1).take(LIMIT as u64), 0, LIMIT, &progress);
        assert_eq!(whole.unwrap().len(), LIMIT);

        for (expected, bytes_read) in [(0, LIMIT as u64 + 1), (LIMIT + 1, 0)] {
            let mut endless = io::repeat(1).take(u64::MAX);
            let error = read_within(&mut endless, expected, LIMIT, &progress).unwrap_err();
            assert_eq!(error.to_string(), "more than 3 MiB of input; split it");
            assert_eq!(u64::MAX - endless.limit(), bytes_read);
        }
    }

    #[test]
    fn a_cancelled_load_stops() {
        let progress = Progress::default();
        progress.cancel();
        let error = read_within(io::repeat(1), 0, LIMIT, &progress).unwrap_err();
        assert_eq!(error.to_string(), "cancelled");
    }
}

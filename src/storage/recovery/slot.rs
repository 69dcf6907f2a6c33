//! One run's files in the state folder.
//!
//! `NAME.json` holds the drafts, and is replaced whole at each write. The run holds a lock on
//! `NAME.lock`, which the system releases when the run ends, however it ends.

use std::fs::{self, DirEntry, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::file;
use crate::model::Grid;
use crate::storage::file::Origin;
use crate::storage::state_folder;
use crate::storage::sync::sync;

const PREFIX: &str = "unsaved-";
const BUFFER_SIZE: usize = 64 * 1024;

pub struct RecoverySlot {
    lock_path: PathBuf,
    lock: File,
}

impl RecoverySlot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        state_folder::create(folder)?;
        let named = tempfile::Builder::new().prefix(PREFIX).suffix(".lock").tempfile_in(folder)?;
        named.as_file().lock()?;
        let (lock, lock_path) = named.keep()?;
        Ok(Self { lock_path, lock })
    }

    /// The slots of runs that have ended, newest first.
    pub fn abandoned(folder: &Path) -> impl Iterator<Item = Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter(holds_drafts).map(|entry| entry.path()).collect();
        files.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        files.into_iter().rev().filter_map(|path| Self::claim(path.with_extension("lock")))
    }

    fn claim(lock_path: PathBuf) -> Option<Self> {
        let lock = File::options().append(true).read(true).create(true).open(&lock_path).ok()?;
        lock.try_lock().ok()?;
        Some(Self { lock_path, lock })
    }

    pub fn path(&self) -> PathBuf {
        self.lock_path.with_extension("json")
    }

    /// A fixed name, so that a kill in the middle of a write leaves nothing that `clear` misses.
    fn partial_path(&self) -> PathBuf {
        self.lock_path.with_extension("part")
    }

    pub fn write(&self, drafts: &[(&Origin, &Grid)]) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_SIZE, File::create(self.partial_path())?);
        file::write(&mut out, drafts)?;
        out.flush()?;
        sync(out.get_ref())?;
        fs::rename(self.partial_path(), self.path())
    }

    pub fn clear(self) -> io::Result<()> {
        for path in [self.path(), self.partial_path(), self.lock_path.clone()] {
            if let Err(error) = fs::remove_file(path)
                && error.kind() != ErrorKind::NotFound
            {
                return Err(error);
            }
        }
        Ok(())
    }
}

impl Drop for RecoverySlot {
    /// Closing is not enough: a child process shares the lock between `fork` and `exec`.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

fn holds_drafts(entry: &DirEntry) -> bool {
    entry.file_name().to_str().is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(".json"))
}

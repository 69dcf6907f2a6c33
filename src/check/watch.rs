//! Notices when a file is saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, SystemTime};

use super::{Cancel, CheckError};

/// Looks at the path and not at an open file, so it follows an editor that saves by renaming.
/// Polling one file costs next to nothing, and also works on network and container mounts.
pub struct Watcher {
    path: PathBuf,
    reported: Option<FileVersion>,
    /// What the last poll found.
    seen: Option<FileVersion>,
}

/// The bytes count too, because some file systems keep the time only to a second or two.
type FileVersion = (Option<SystemTime>, Vec<u8>);

impl Watcher {
    /// How long to leave between two calls of [`Self::poll`].
    pub const INTERVAL: Duration = Duration::from_millis(60);

    /// Make it before the file is read, so that no save falls between the two.
    pub fn new(path: &Path) -> Self {
        let version = version_of(path);
        Self { path: path.into(), reported: version.clone(), seen: version }
    }

    /// Whether the file was saved since this last said so. A save counts once two polls in a row
    /// agree, and a missing file does not, as an editor may be halfway through.
    pub fn poll(&mut self) -> bool {
        let now = version_of(&self.path);
        let is_saved = now.is_some() && now == self.seen && now != self.reported;
        if is_saved {
            self.reported.clone_from(&now);
        }
        self.seen = now;
        is_saved
    }

    /// Blocks until the next save.
    pub fn wait(&mut self, cancel: &Cancel) -> Result<(), CheckError> {
        while !self.poll() {
            cancel.check()?;
            thread::sleep(Self::INTERVAL);
        }
        Ok(())
    }

    /// Does `work`, but cancels it if `stop` is raised, or if a save makes its result stale.
    /// After a save this gives `None`.
    pub fn until_saved<T>(
        &mut self,
        stop: &Cancel,
        work: impl FnOnce(&Cancel) -> T,
    ) -> Result<Option<T>, CheckError> {
        let cancel = Cancel::default();
        let (working, finished) = mpsc::channel();
        let result = thread::scope(|scope| {
            let cancel = &cancel;
            scope.spawn(move || self.cancel_on_save(&finished, stop, cancel));
            let result = work(cancel);
            drop(working);
            result
        });
        stop.check()?;
        Ok(if cancel.is_raised() { None } else { Some(result) })
    }

    /// Polls until the sender of `finished` is dropped.
    fn cancel_on_save(&mut self, finished: &Receiver<()>, stop: &Cancel, cancel: &Cancel) {
        while finished.recv_timeout(Self::INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if stop.is_raised() || self.poll() {
                cancel.raise();
                return;
            }
        }
    }
}

fn version_of(path: &Path) -> Option<FileVersion> {
    Some((fs::metadata(path).ok()?.modified().ok(), fs::read(path).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_reported_once_and_only_when_it_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.py");
        let spare = folder.path().join("a.py~");
        fs::write(&path, "old").unwrap();
        let mut watcher = Watcher::new(&path);
        let mut polls = |count| (0..count).map(|_| watcher.poll()).collect::<Vec<_>>();
        assert_eq!(polls(2), [false, false]);

        fs::write(&path, "ne").unwrap();
        assert_eq!(polls(1), [false]);
        fs::write(&path, "new").unwrap();
        assert_eq!(polls(3), [false, true, false]);

        fs::remove_file(&path).unwrap();
        assert_eq!(polls(2), [false, false]);
        fs::write(&spare, "newer").unwrap();
        fs::rename(&spare, &path).unwrap();
        assert_eq!(polls(3), [false, true, false]);
    }
}

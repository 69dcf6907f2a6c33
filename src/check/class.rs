//! Finds the files of a class, and checks them on every core.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use walkdir::{DirEntry, WalkDir};

use super::run::is_source_file;
use super::{Cancel, CheckError, CheckReport, Spec, Target, check};

/// What tools leave beside people's own files.
const GENERATED: [&str; 3] = ["__MACOSX", "__pycache__", "node_modules"];

#[derive(Debug, Default)]
pub struct Class {
    /// In the order of their names. One may turn out not to be readable.
    pub files: Vec<PathBuf>,
    /// The files in the folders that are in no known language.
    pub skipped: Vec<PathBuf>,
}

impl Class {
    pub fn find(paths: &[PathBuf]) -> Self {
        let mut class = Self::default();
        for path in paths {
            if path.is_dir() { class.add_folder(path) } else { class.files.push(path.clone()) }
        }
        class.files.sort();
        class.files.dedup();
        class.skipped.sort();
        class
    }

    /// Checks each file as `spec` says. `on_checked` gets the results in the order of the files,
    /// and ends all the checks if it fails.
    pub fn check<E>(
        &self,
        spec: &Spec,
        cancel: &Cancel,
        mut on_checked: impl FnMut(&Path, Result<CheckReport, CheckError>) -> Result<(), E>,
    ) -> Result<(), E> {
        let workers = thread::available_parallelism().map_or(1, NonZero::get).min(self.files.len());
        let (senders, receivers): (Vec<_>, Vec<_>) =
            self.files.iter().map(|_| mpsc::channel()).unzip();
        let queue = Mutex::new(self.files.iter().zip(senders));
        let take_next = || queue.lock().ok()?.next();
        let work = || {
            while let Some((path, sender)) = take_next() {
                let target = Target::File(path.clone());
                let spec = Spec { target, has_company: workers > 1, ..spec.clone() };
                let checked = cancel.check().and_then(|()| check(&spec, None, cancel, &|_| {}));
                // After a failure of `on_checked`, nobody waits for it.
                let _ = sender.send(checked);
            }
        };
        thread::scope(|scope| {
            for _ in 0..workers {
                scope.spawn(work);
            }
            for (path, receiver) in self.files.iter().zip(receivers) {
                let checked = receiver.recv().unwrap_or(Err(CheckError::Interrupted));
                on_checked(path, checked).inspect_err(|_| cancel.raise())?;
            }
            Ok(())
        })
    }

    fn add_folder(&mut self, folder: &Path) {
        let walk = WalkDir::new(folder).into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_ignored(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.path().is_file() && is_source_file(entry.path()) => {
                    self.files.push(entry.into_path());
                }
                Ok(entry) => self.skipped.push(entry.into_path()),
                // Checking it gives the error a line of its own.
                Err(error) => self.files.extend(error.path().map(PathBuf::from)),
            }
        }
    }
}

fn is_ignored(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || GENERATED.contains(&name.as_ref())
}

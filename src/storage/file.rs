//! The types in which the app and `storage` describe files, and the errors of saving.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::text::{Location, ReadError, ReadOptions, Readings, RewriteError, Style, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    /// `-` is standard input.
    pub fn from_arg(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::Stdin } else { Self::File(path) }
    }

    /// What to call this in a message.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "stdin".to_owned(),
            Self::File(path) => printable(&path.to_string_lossy()),
        }
    }

    /// The message for an `error` in reading this.
    pub fn describe(&self, error: &io::Error) -> String {
        let name = self.name();
        match error.kind() {
            ErrorKind::NotFound => format!("{name}: no such file; check the name"),
            ErrorKind::IsADirectory => format!("{name}: this is a folder; name a file in it"),
            _ => format!("{name}: {error}"),
        }
    }
}

/// Identifies a file, whichever path or symbolic link leads to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileId(PathBuf);

impl FileId {
    /// A file that no longer exists is identified by its absolute path.
    pub(super) fn of(path: &Path) -> Self {
        let resolved = path.canonicalize().or_else(|_| std::path::absolute(path));
        Self(resolved.unwrap_or_else(|_| path.to_owned()))
    }
}

/// Identifies a file's content. A quick rewrite can keep both its length and its modification time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: u64,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len() as u64, crc32: crc32fast::hash(bytes) }
    }

    /// Whether the file at `path` has this content.
    pub(super) fn matches(self, path: &Path) -> io::Result<bool> {
        // The length comes first, so that a pipe in the file's place is never read.
        Ok(fs::metadata(path)?.len() == self.length && Self::of(&fs::read(path)?) == self)
    }
}

/// A file's readings, or why it has none, and the fingerprint of its bytes.
#[derive(Debug)]
pub struct LoadedFile {
    pub readings: Result<Readings, ReadError>,
    pub fingerprint: Fingerprint,
    /// `None` for standard input, a pipe or a device, to which nothing can be saved.
    pub id: Option<FileId>,
}

/// Where a grid came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// What the screen calls the grid.
    pub name: String,
    pub file: Option<FileLink>,
}

/// A file as it was when we last read or wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileLink {
    pub path: PathBuf,
    /// `None` for a recovered draft, which is unsaved whatever the file holds.
    #[serde(skip)]
    pub id: Option<FileId>,
    pub style: Style,
    /// Whether writing the file anew would drop nothing.
    #[serde(rename = "lossless")]
    pub holds_only_grid: bool,
    pub fingerprint: Fingerprint,
    /// Not every recovery file has this: use [`Self::location`].
    #[serde(default)]
    pub location: Option<Location>,
}

impl FileLink {
    /// Where the grid lies in the file. By default it is the only grid, in the form of its style.
    pub fn location(&self) -> Location {
        let options = ReadOptions { form: Some(self.style.form), drop: None };
        self.location.unwrap_or(Location { options, ..Location::default() })
    }

    /// This link after a save in place changed `old` to `new`, if it is to another grid of the
    /// same reading of the same content.
    pub fn following(&self, old: &Self, new: &Self) -> Option<Self> {
        let index = self.location().index;
        let is_beside = (&self.path, self.fingerprint) == (&new.path, old.fingerprint)
            && self.location() == Location { index, ..old.location() }
            && new.location().index.is_some_and(|saved| index != Some(saved));
        is_beside
            .then(|| Self { location: Some(Location { index, ..new.location() }), ..new.clone() })
    }

    /// Whether the file is no longer as it was, or cannot be read.
    pub fn has_changed(&self) -> bool {
        !self.fingerprint.matches(&self.path).unwrap_or(false)
    }
}

impl Origin {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), file: None }
    }
}

/// What a save may replace without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Nothing,
    /// The file as it was when we last read or wrote it.
    Unchanged(Fingerprint),
    Anything,
}

impl Overwrite {
    pub fn if_allowed(is_allowed: bool) -> Self {
        if is_allowed { Self::Anything } else { Self::Nothing }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it already exists")]
    Exists,
    #[error("it has changed on disk")]
    Changed,
    #[error(transparent)]
    NeedsOwnFile(#[from] RewriteError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

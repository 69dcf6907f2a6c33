//! Where a grid came from.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::format::{Fingerprint, Style};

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
    pub style: Style,
    /// The file holds the one grid and nothing else, so saving over it drops nothing.
    pub lossless: bool,
    pub fingerprint: Fingerprint,
}

impl Origin {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), file: None }
    }
}

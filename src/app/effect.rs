//! The app's output: work that needs the terminal, a file or a thread.

use std::path::PathBuf;

use crate::model::{Grid, Recipe};
use crate::storage::draft::{GridId, JournalEntry};
use crate::storage::file::{FileId, FileLink, Fingerprint, Source};
use crate::storage::record::RecordEvent;
use crate::text::ReadOptions;

/// Work that may take long enough to need a progress bar.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Load { source: Source, options: ReadOptions, at_start: bool },
    Generate(Recipe),
}

#[derive(Debug)]
pub enum Effect {
    /// A change for the recovery file.
    Journal(JournalEntry),
    Run(Job),
    CancelJob,
    /// Run the user's program on this grid, in place of any earlier request.
    RunProgram {
        request: u64,
        grid: Grid,
    },
    Save(Box<SaveRequest>),
    /// Add this event to the record's file.
    UpdateRecord(RecordEvent),
    /// Put `text` on the clipboard. `what` names it in the message, as in "the grid".
    Copy {
        text: String,
        what: &'static str,
    },
    /// The offered drafts were restored or declined, so their file can be deleted.
    DropOffer,
    Redraw,
    Suspend,
    /// Look at the files of these grids, before quitting. `asks` is passed back.
    CheckFiles {
        grids: Vec<(GridId, FileLink)>,
        asks: bool,
    },
    /// Quit, once every unsaved grid except these is in recovery.
    Quit {
        discarded: Vec<GridId>,
    },
    /// Quit with this error.
    Fail(String),
}

/// What to do after a successful save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSave {
    Stay,
    Quit,
}

#[derive(Debug)]
pub struct SaveRequest {
    pub path: PathBuf,
    pub content: SaveContent,
    /// Whether the user has agreed to replace another file, or one that has changed.
    pub may_replace: bool,
}

/// What a save writes.
#[derive(Debug)]
pub enum SaveContent {
    Grid { grid: Grid, opened: Option<FileLink>, after: AfterSave },
    Handout(Vec<u8>),
}

/// What a save wrote.
#[derive(Debug)]
pub enum Saved {
    Grid(FileLink, AfterSave),
    Handout(FileId, Fingerprint),
}

//! The app's input, [`Action`], and its output, [`Effect`].

use std::path::PathBuf;
use std::time::Duration;

use super::command::{Command, Direction};
use super::key::Key;
use super::program::ProgramEvent;
use super::view::Viewport;
use crate::check::Mistake;
use crate::model::{Axis, GenerateError, Generated, Grid, Level, Pos, Recipe};
use crate::storage::draft::{Draft, GridId, JournalEntry};
use crate::storage::file::{FileId, LoadedFile, Overwrite, SaveError, Source};
use crate::storage::record::{Record, RecordEvent, RecordProblem};
use crate::text::{Form, Style};

#[derive(Debug)]
pub enum Action {
    Start(Start),
    Key(Key),
    Paste(String),
    Click(Pos),
    /// A click on a tab, a row of a list or a hint of the footer.
    Run(Command),
    Wheel(Axis, Direction),
    /// This much time has passed.
    Tick(Duration),
    /// What the last frame showed.
    Drawn(Viewport),
    /// A slow job has reached this percentage.
    Working(Job, usize),
    Loaded {
        source: Source,
        at_start: bool,
        result: std::io::Result<LoadedFile>,
    },
    Generated(Recipe, Result<Generated, GenerateError>),
    Saved(Box<SaveRequest>, Result<FileId, SaveError>),
    /// An earlier run left unsaved edits.
    DraftsFound(Vec<Draft>),
    RecoveryFailed(String),
    /// An [`Effect::Quit`] failed, because recovery could not be written.
    DraftsNotKept {
        discarded: Vec<GridId>,
    },
    /// The player's record, at the start and after each [`Effect::UpdateRecord`].
    Record(Record, Option<RecordProblem>),
    /// An [`Effect::Copy`] is done. It is not known to have worked if only the terminal was asked.
    Copied {
        what: &'static str,
        is_known: bool,
    },
    Warn(String),
    /// There is a program that an [`Effect::RunProgram`] can run.
    ProgramAttached {
        name: String,
        mistake: Option<Mistake>,
    },
    Program(ProgramEvent),
}

/// What the app opens on.
#[derive(Debug)]
pub enum Start {
    Example,
    Load(Source, Option<Form>),
    /// A grid that broke someone's solution.
    Counterexample(Grid),
    /// The example, for a solution that no grid broke.
    Passed,
    /// A puzzle: by default a random one, at the level of the record.
    Play {
        level: Option<Level>,
        seed: Option<u64>,
    },
}

/// Work that may take long enough to need a progress bar.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Load { source: Source, form: Option<Form>, at_start: bool },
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
    /// Catch up with the record's file, and add this event to it.
    UpdateRecord(Option<RecordEvent>),
    /// Put `text` on the clipboard. `what` names it in the message, as in "the grid".
    Copy {
        text: String,
        what: &'static str,
    },
    /// The offered drafts were restored or declined, so their file can be deleted.
    DropOffer,
    Suspend,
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
    pub bytes: Vec<u8>,
    pub overwrite: Overwrite,
    pub content: SaveContent,
}

/// What a save writes.
#[derive(Debug)]
pub enum SaveContent {
    /// The form that is written differs from the requested one if that would be ambiguous.
    Grid {
        requested: Form,
        written: Style,
        after: AfterSave,
    },
    Handout,
}

//! The app's input.

use std::time::Duration;

use jiff::civil::Date;

use super::command::{Command, Direction};
use super::effect::{Job, SaveRequest, Saved};
use super::key::Key;
use super::program::ProgramEvent;
use super::view::Viewport;
use crate::check::Mistake;
use crate::model::{Axis, GenerateError, Generated, Grid, Level, Pos, Recipe};
use crate::storage::draft::{Draft, GridId};
use crate::storage::file::{LoadedFile, SaveError, Source};
use crate::storage::record::{Record, RecordProblem};
use crate::text::ReadOptions;

#[derive(Debug)]
pub enum Action {
    Start(Start),
    Key(Key),
    Paste(String),
    Click(Pos),
    /// The mouse has moved to this cell with its button held.
    Drag(Pos),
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
    Saved(Box<SaveRequest>, Result<Saved, SaveError>),
    /// An earlier run left unsaved edits.
    DraftsFound(Vec<Draft>),
    /// After an `Effect::CheckFiles`: the files of these grids have changed or gone.
    FilesChecked {
        changed: Vec<GridId>,
        asks: bool,
    },
    /// An `Effect::Quit` failed, because recovery could not be written.
    DraftsNotKept {
        discarded: Vec<GridId>,
    },
    /// The player's record, as its file has it: at the start, and after it was updated.
    Record(Record, Option<RecordProblem>),
    /// An `Effect::Copy` is done. It is not known to have worked if only the terminal was asked.
    Copied {
        what: &'static str,
        is_known: bool,
    },
    /// The local date, at the start and before any input.
    Today(Date),
    Warn(String),
    /// There is a program that an `Effect::RunProgram` can run.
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
    Load(Source, ReadOptions),
    /// A grid that broke someone's solution.
    Counterexample(Grid),
    /// The example, for a solution that no grid broke.
    Passed,
    /// By default the puzzle under way, or else a new one at the record's level.
    Play {
        level: Option<Level>,
        seed: Option<u64>,
    },
    Daily(Date),
}

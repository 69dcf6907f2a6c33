//! The state of the user's program. A worker thread runs it, and reports with [`ProgramEvent`]s.

use super::effect::Effect;
use crate::check::{Mistake, PrintedTable, UserTable};
use crate::model::Grid;
use crate::text::printable;

/// The largest grid of any judge. It bounds what an edit has to compare and copy.
pub const MAX_PROGRAM_CELLS: usize = 500 * 500;

#[derive(Debug)]
pub struct UserProgram {
    pub name: String,
    /// What the check found, until the source changes.
    pub mistake: Option<Mistake>,
    /// Always about the current grid, and the source as last saved.
    pub state: ProgramState,
    /// The grid that `state` is about.
    requested_grid: Option<Grid>,
    /// The number of the latest request. A reply to an earlier one is stale.
    request: u64,
}

#[derive(Debug)]
pub enum ProgramState {
    Running,
    TooLarge,
    Ran { result: Result<ProgramAnswer, ProgramFailure>, is_within_limits: bool },
}

#[derive(Debug)]
pub enum ProgramEvent {
    /// The source has changed, so every result so far is stale.
    Saved,
    /// A grid outside the limits of the check is run all the same.
    Ran { request: u64, result: Result<ProgramAnswer, ProgramFailure>, is_within_limits: bool },
}

#[derive(Debug)]
pub struct ProgramAnswer {
    pub answer: i64,
    pub table: Option<PrintedTable>,
}

/// Why a program gave no answer. All of this is safe to show.
#[derive(Clone, Debug)]
pub struct ProgramFailure {
    /// A word or two, such as `crashes`.
    pub verdict: &'static str,
    pub reason: String,
    /// The few lines of its output, or of the compiler's, that matter most.
    pub output: Vec<String>,
}

impl UserProgram {
    pub(super) fn new(name: &str, mistake: Option<Mistake>) -> Self {
        Self {
            name: printable(name),
            mistake,
            state: ProgramState::Running,
            requested_grid: None,
            request: 0,
        }
    }

    /// Forgets the results if they are not about `grid`, and asks for new ones.
    pub(super) fn follow(&mut self, grid: &Grid) -> Option<Effect> {
        if self.requested_grid.as_ref() == Some(grid) {
            return None;
        }
        self.request += 1;
        if grid.size().cells() > MAX_PROGRAM_CELLS {
            self.requested_grid = None;
            self.state = ProgramState::TooLarge;
            return None;
        }
        self.requested_grid = Some(grid.clone());
        self.state = ProgramState::Running;
        Some(Effect::RunProgram { request: self.request, grid: grid.clone() })
    }

    /// Returns what to tell the user, if anything.
    pub(super) fn receive(&mut self, event: ProgramEvent) -> Option<String> {
        match event {
            ProgramEvent::Saved => {
                self.mistake = None;
                self.requested_grid = None;
                return Some(format!("{} was saved: yours is the new version.", self.name));
            }
            ProgramEvent::Ran { request, result, is_within_limits } => {
                if request == self.request {
                    self.state = ProgramState::Ran { result, is_within_limits };
                }
            }
        }
        None
    }

    /// The dp table that it printed for the current grid.
    pub fn table(&self) -> Option<&UserTable> {
        let ProgramState::Ran { result: Ok(given), .. } = &self.state else { return None };
        given.table.as_ref()?.as_dp()
    }
}

//! The `Program` trait, which is all that a check needs of the thing that it tests.

use std::time::Duration;

use super::CheckError;
use crate::model::Grid;

pub trait Program {
    /// Runs on one grid. Bad behaviour is a [`Reply`], not an error.
    ///
    /// After a crash or a time-out, the next run starts in a fresh process.
    fn run(&mut self, grid: &Grid) -> Result<RunResult, CheckError>;

    /// Makes the next run start in a fresh process.
    fn restart(&mut self);

    /// Whether one process serves run after run, as on a judge, so that a run may see what an
    /// earlier one left behind.
    fn keeps_state(&self) -> bool;

    /// Whether its stdin starts with the number of grids, as on SPOJ.
    fn reads_count(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Answer(i64),
    /// With how it ended, such as "exit status 1".
    Crash(String),
    Timeout,
    /// It ended normally, but gave no integer.
    Unreadable,
}

impl Reply {
    pub fn answer(&self) -> Option<i64> {
        match *self {
            Self::Answer(answer) => Some(answer),
            _ => None,
        }
    }
}

/// One run, with the end of what it printed. That text is not yet safe to show.
#[derive(Clone, Debug)]
pub struct RunResult {
    pub reply: Reply,
    /// Of a function, the value that it returned.
    pub stdout: String,
    /// Of a function, all that it printed.
    pub stderr: String,
    pub elapsed: Duration,
    /// After a time-out, whether it had used little CPU time.
    pub was_idle: bool,
}

impl From<Reply> for RunResult {
    fn from(reply: Reply) -> Self {
        Self {
            reply,
            stdout: String::new(),
            stderr: String::new(),
            elapsed: Duration::ZERO,
            was_idle: false,
        }
    }
}

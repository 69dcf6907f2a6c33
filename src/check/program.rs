//! What a check needs of the thing that it tests.

use super::Error;
use crate::model::Grid;

pub trait Program {
    /// Runs afresh on one grid. Bad behaviour is a [`Reply`], not an error.
    fn run(&mut self, grid: &Grid) -> Result<Run, Error>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Answer(i64),
    /// With how it ended, such as "exit status 1".
    Crash(String),
    Timeout,
    /// It ended well, but gave no integer.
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
pub struct Run {
    pub reply: Reply,
    pub stdout: String,
    pub stderr: String,
}

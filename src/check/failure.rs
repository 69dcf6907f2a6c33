//! A grid that breaks a program, and in what way.

use super::{Error, Program, Reply, Run};
use crate::model::{Grid, answer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    Crash,
    Timeout,
    BadOutput,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::BadOutput => "bad-output",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub grid: Grid,
    pub expected: i64,
    pub verdict: Verdict,
    pub run: Run,
}

impl Failure {
    /// Runs `program` on `grid`, and gives `None` if it was right.
    pub fn provoke(program: &mut impl Program, grid: Grid) -> Result<Option<Self>, Error> {
        let (run, expected) = (program.run(&grid)?, answer(&grid));
        let verdict = match run.reply {
            Reply::Answer(got) if got == expected => return Ok(None),
            Reply::Answer(_) => Verdict::Wrong,
            Reply::Crash(_) => Verdict::Crash,
            Reply::Timeout => Verdict::Timeout,
            Reply::Unreadable => Verdict::BadOutput,
        };
        Ok(Some(Self { grid, expected, verdict, run }))
    }
}

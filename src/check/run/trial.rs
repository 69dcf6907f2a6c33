//! Tries a program on known grids, to learn how it wants to be run.

use std::time::Duration;

use super::{Executable, InputMode, StdinLayout, integers};
use crate::check::{CheckError, Program, Reply, RunResult};
use crate::model::{Grid, answer};

/// Within every judge's limits, and the same along every route, so that even a wrong method is
/// right on them. A program that misreads them is unlikely to come near their answers.
const KNOWN: [&[&[i32]]; 2] = [&[&[0, -37], &[-37, 0]], &[&[0, -20, -61], &[-20, -61, 0]]];
/// A program that misreads its input may well loop, and is not given long.
const MAX_TRIAL_TIME: Duration = Duration::from_secs(5);
const MAX_TIMEOUTS: usize = 2;
/// An answer this close to the right one shows that the grid was read.
const MAX_NEAR_MISS: u64 = 2;

/// How well a program did. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// The answers that were right or, as after a slip, nearly so.
    near: usize,
    /// The runs that printed such a number, last or not.
    mentioned: usize,
    answered: usize,
    /// The runs that got through a grid with its sizes, but printed no answer.
    silent: usize,
}

impl Score {
    /// Whether it plainly understood every grid.
    pub fn is_full(self) -> bool {
        self.near == KNOWN.len()
    }

    pub fn is_any(self) -> bool {
        self.mentioned > 0
    }
}

/// Runs of one program on the known grids.
pub struct TrialRuns<'a> {
    program: &'a mut Executable,
    pub always_ended_normally: bool,
    timeouts: usize,
}

impl<'a> TrialRuns<'a> {
    pub fn new(program: &'a mut Executable) -> Self {
        Self { program, always_ended_normally: true, timeouts: 0 }
    }

    /// Runs the known grids until it fails on one.
    pub fn score(&mut self) -> Result<Score, CheckError> {
        let mut score = Score::default();
        for rows in KNOWN {
            let grid = Grid::from_rows(rows).expect("it is a grid");
            let run = self.run(&grid)?;
            // Given a form with no sizes, a program may well read a count of 0 and end.
            if run.reply == Reply::Unreadable && self.program.input_mode.has_sizes() {
                score.silent += 1;
                continue;
            }
            let Some(got) = run.reply.answer() else { break };
            let is_near = |number: i64| number.abs_diff(answer(&grid)) <= MAX_NEAR_MISS;
            score.answered += 1;
            if is_near(got) {
                score.near += 1;
            }
            if integers(&run.stdout).into_iter().any(is_near) {
                score.mentioned += 1;
            }
        }
        Ok(score)
    }

    fn run(&mut self, grid: &Grid) -> Result<RunResult, CheckError> {
        self.program.confirms_timeout = self.program.has_company;
        let run = self.program.run(grid)?;
        // What a function leaves behind must reach neither the next grid nor the check.
        if let InputMode::Call(_) = self.program.input_mode {
            self.program.restart();
        }
        self.always_ended_normally &= matches!(run.reply, Reply::Answer(_) | Reply::Unreadable);
        self.timeouts += usize::from(run.reply == Reply::Timeout);
        Ok(run)
    }

    /// Leaves the program with the first layout that fits, or else the one that does best.
    pub fn find_layout(&mut self) -> Result<Score, CheckError> {
        let timeout = self.program.timeout;
        self.program.timeout = timeout.min(MAX_TRIAL_TIME);
        let mut best_score = Score::default();
        let mut best_layout = StdinLayout::ALL[0];
        for layout in StdinLayout::ALL {
            self.program.input_mode = InputMode::Stdin(layout);
            let score = self.score()?;
            if score > best_score {
                best_score = score;
                best_layout = layout;
            }
            if score.is_full() || self.timeouts == MAX_TIMEOUTS {
                break;
            }
        }
        self.program.input_mode = InputMode::Stdin(best_layout);
        self.program.timeout = timeout;
        Ok(best_score)
    }

    /// Lets a `main` run through its repeater, if it does as well there as it did by itself.
    pub fn try_repeater(&mut self, alone: Score) -> Result<(), CheckError> {
        self.program.repeater = self.program.dir.as_mut().and_then(|dir| dir.repeater.take());
        if self.program.repeater.is_some() && self.score()? != alone {
            self.program.restart();
            self.program.repeater = None;
        }
        Ok(())
    }
}

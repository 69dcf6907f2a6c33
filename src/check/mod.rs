//! Tests a user's solution: finds a grid that breaks it, shrinks the grid, and says what is wrong.
//!
//! [`run`] builds and runs the program, [`suite`] lists the grids to try, [`diagnose`] studies the
//! first failure, and [`report`] words the result.

mod class;
mod diagnose;
mod error;
mod excerpt;
mod limits;
mod observation;
mod printed;
mod program;
mod report;
mod reshape;
mod run;
pub mod suite;
mod table;
#[cfg(test)]
mod tests;
mod watch;

use std::time::Duration;

pub use class::Class;
pub use diagnose::{Finding, Mistake};
pub use error::CheckError;
pub use limits::{Judge, Limits};
pub use observation::{Observation, Verdict};
#[cfg(test)]
pub use printed::Comparison;
pub use printed::{PrintedTable, TableAccount};
pub use program::{Program, Reply, RunResult};
pub use report::{CheckReport, FileResult, totals};
pub use run::{Cancel, Executable, InputMode, Interrupt, Spec, Target};
pub use table::{Given, UserTable};
pub use watch::{Watcher, watch};

use self::diagnose::Diagnoser;
use crate::model::{Grid, Size};

/// A larger grid that passed is not kept for the diagnosis, which bounds its memory.
const MAX_KEPT_CELLS: usize = 250_000;

#[derive(Clone, Debug)]
pub struct Settings {
    pub seed: u64,
    pub limits: Limits,
    /// The most time to spend on shrinking a failure.
    pub shrink_time: Duration,
    /// A grid to try before all others, such as the one that failed last time.
    pub first: Option<Grid>,
}

/// What a check is busy with, for a progress bar.
#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Building,
    Trying { done: usize, total: usize, size: Size },
    Shrinking(Size),
    Naming,
}

#[derive(Debug)]
pub struct CheckResult {
    /// The number of grids tried, up to and including the first that failed.
    pub cases: usize,
    /// `None` if the program passed.
    pub finding: Option<Finding>,
}

/// Builds the program and checks it. Its processes and files are gone when this returns.
pub fn check(
    spec: &Spec,
    settings: &Settings,
    cancel: &Cancel,
    progress: &dyn Fn(Phase),
) -> Result<CheckReport, CheckError> {
    progress(Phase::Building);
    let mut program = Executable::build(spec, cancel)?;
    let result = check_program(&mut program, settings, progress)?;
    Ok(CheckReport {
        result,
        seed: settings.seed,
        limits: settings.limits,
        timeout: spec.timeout,
        input_mode: program.input_mode,
        notes: program.notes,
    })
}

fn check_program(
    program: &mut dyn Program,
    settings: &Settings,
    progress: &dyn Fn(Phase),
) -> Result<CheckResult, CheckError> {
    let grids = suite::grids(settings.seed, &settings.limits, settings.first.as_ref());
    let total = grids.len();
    let mut passed = Vec::new();
    for (done, grid) in grids.enumerate() {
        progress(Phase::Trying { done, total, size: grid.size() });
        let mut seen = Observation::of(program, &grid)?;
        // A busy machine can stall any one run, so a time-out has to happen twice.
        if seen.verdict() == Verdict::Timeout {
            seen = Observation::of(program, &grid)?;
        }
        if !seen.is_right() {
            let diagnoser = Diagnoser { settings, progress, passed: &passed };
            let finding = diagnoser.diagnose(program, seen)?;
            return Ok(CheckResult { cases: done + 1, finding: Some(finding) });
        }
        if grid.size().cells() <= MAX_KEPT_CELLS {
            passed.push(grid);
        }
    }
    Ok(CheckResult { cases: total, finding: None })
}

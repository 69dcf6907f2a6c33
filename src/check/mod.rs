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
pub use limits::{Judge, LimitOverrides, Limits};
pub use observation::{Observation, Verdict};
#[cfg(test)]
pub use printed::Comparison;
pub use printed::{PrintedTable, TableAccount};
pub use program::{Program, Reply, RunResult};
pub use report::{CheckReport, FileResult, totals};
pub use run::{Cancel, DEFAULT_MEMORY_MB, Executable, InputMode, Spec, Target, defer_signals};
pub use table::{UserTable, UserValue};
pub use watch::Watcher;

use crate::model::{Grid, Size};

/// A larger grid that passed is not kept for the diagnosis, which bounds its memory.
const MAX_KEPT_CELLS: usize = 250_000;

#[derive(Clone, Debug)]
pub struct Settings {
    seed: u64,
    limits: Limits,
    /// The most time to spend on shrinking a failure.
    shrink_time: Duration,
    /// A grid to try before all others, such as the one that failed last time.
    first: Option<Grid>,
}

/// What a check is busy with, for a progress bar.
#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Building,
    Trying { done: usize, total: usize, size: Size },
    Diagnosing,
}

/// Builds the program and checks it, on the grid `first` before all others. Its processes and files
/// are gone when this returns.
pub fn check(
    spec: &Spec,
    first: Option<Grid>,
    cancel: &Cancel,
    progress: &dyn Fn(Phase),
) -> Result<CheckReport, CheckError> {
    progress(Phase::Building);
    let mut spec = spec.clone();
    let build = |spec: &Spec| -> Result<_, CheckError> {
        let mut program = Executable::build(spec, cancel)?;
        // A busy machine can stall any one run.
        program.confirms_timeout = true;
        Ok(program)
    };
    let mut program = build(&spec)?;
    let limits = program.limits;
    let settings = Settings { seed: spec.seed, limits, shrink_time: spec.shrink_time, first };
    let mut run = SuiteRun::of(&mut program, &settings, progress)?;
    // A file that could be Python 2 or 3 counts as the one in which it gets further.
    if run.failure.is_some() && program.is_either_python() {
        let other_spec = Spec { swaps_python: true, ..spec.clone() };
        if let Ok(mut other) = build(&other_spec)
            && let Ok(other_run) = SuiteRun::of(&mut other, &settings, progress)
            && (other_run.failure.is_none() || other_run.cases > run.cases)
        {
            (spec, program, run) = (other_spec, other, other_run);
        }
        cancel.check()?;
    }
    let SuiteRun { cases, passed, failure } = run;
    let mut finding = None;
    if let Some(failure) = failure {
        progress(Phase::Diagnosing);
        finding = Some(diagnose::diagnose(&mut program, failure, &passed, &settings)?);
    }
    let Executable { input_mode, notes, .. } = program;
    Ok(CheckReport { spec, limits, cases, finding, input_mode, notes })
}

/// How a program did on the suite, up to its first failure.
struct SuiteRun {
    /// The number of grids tried, with the one that failed.
    cases: usize,
    passed: Vec<Grid>,
    failure: Option<Observation>,
}

impl SuiteRun {
    fn of(
        program: &mut dyn Program,
        settings: &Settings,
        progress: &dyn Fn(Phase),
    ) -> Result<Self, CheckError> {
        let grids = suite::grids(settings.seed, &settings.limits, settings.first.as_ref());
        let total = grids.len();
        let mut passed = Vec::new();
        for (done, grid) in grids.enumerate() {
            progress(Phase::Trying { done, total, size: grid.size() });
            let seen = Observation::of(program, &grid)?;
            if !seen.is_right() {
                return Ok(Self { cases: done + 1, passed, failure: Some(seen) });
            }
            if grid.size().cells() <= MAX_KEPT_CELLS {
                passed.push(grid);
            }
        }
        Ok(Self { cases: total, passed, failure: None })
    }
}

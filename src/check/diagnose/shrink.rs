//! Makes a failing grid smaller and simpler, for as long as it fails in the same way.

use std::iter::successors;
use std::time::Instant;

use super::Finding;
use super::recorder::{QUICK_CELLS, Recorder};
use crate::check::{CheckError, Observation, Settings, Verdict, reshape};
use crate::model::{Axis, Grid, Pos};

/// A grid this small will be worked through by hand, so it is worth every step.
pub const READABLE_CELLS: usize = 30;
/// The work that may go on a larger grid. It is counted and not timed, so that a seed repeats its
/// report. The unit is one cell, and a run costs more where it needs a new process.
const MAX_WORK: usize = 300_000;
const CALL_COST: usize = 100;
const PROCESS_COST: usize = 5_000;
/// Each of these keeps the user waiting.
const MAX_TIMEOUTS: usize = 4;

/// The smallest failure found among those that `is_alike`.
pub fn shrink(
    recorder: &mut Recorder,
    failure: Observation,
    is_alike: &dyn Fn(&Observation) -> bool,
    settings: &Settings,
) -> Result<Finding, CheckError> {
    let mut shrinker = Shrinker {
        recorder,
        is_alike,
        settings,
        simplest: settings.limits.simplest_value(),
        started: Instant::now(),
        work_left: usize::MAX,
        timeouts: 0,
        best: failure,
    };
    let is_cut_short = match shrinker.run() {
        Ok(()) | Err(ShrinkStop::TooCostly) => false,
        Err(ShrinkStop::OutOfTime) => true,
        Err(ShrinkStop::Failed(error)) => return Err(error),
    };
    Ok(Finding { is_cut_short, ..Finding::new(shrinker.best) })
}

enum ShrinkStop {
    TooCostly,
    OutOfTime,
    Failed(CheckError),
}

struct Shrinker<'a, 'r> {
    recorder: &'a mut Recorder<'r>,
    is_alike: &'a dyn Fn(&Observation) -> bool,
    settings: &'a Settings,
    /// What the values shrink towards.
    simplest: i32,
    started: Instant,
    /// Not limited during the first few steps, which gain the most.
    work_left: usize,
    timeouts: usize,
    best: Observation,
}

impl Shrinker<'_, '_> {
    /// Each kind of step can make room for another, so they repeat until none helps.
    fn run(&mut self) -> Result<(), ShrinkStop> {
        // Where only the size matters, or only the size of the answer, these make all lines alike,
        // and so save trying each.
        let is_constant = self.attempt(self.mapped(|_| self.simplest))?;
        if self.grid().size().cells() > QUICK_CELLS {
            if !is_constant {
                self.attempt(self.mapped(|_| self.settings.limits.min))?;
            }
            self.trim(Axis::Row)?;
            self.trim(Axis::Col)?;
        }
        self.work_left = MAX_WORK;
        loop {
            let before = self.grid().clone();
            self.drop_lines(Axis::Row)?;
            self.drop_lines(Axis::Col)?;
            self.simplify_runs_of_cells()?;
            while self.attempt(self.mapped(|value| self.halfway(value)))? {}
            for pos in self.grid().size().positions() {
                self.simplify_cell(pos)?;
            }
            if *self.grid() == before {
                return Ok(());
            }
        }
    }

    /// Drops lines from the two ends only, which takes few runs however large the grid.
    fn trim(&mut self, axis: Axis) -> Result<(), ShrinkStop> {
        for length in halvings(self.grid().size().count(axis)) {
            for is_from_end in [true, false] {
                let rest = self.grid().size().count(axis).saturating_sub(length);
                let start = if is_from_end { rest } else { 0 };
                if rest > 0
                    && let Ok(grid) = self.grid().without_lines(axis, start..start + length)
                {
                    self.attempt(grid)?;
                }
            }
        }
        Ok(())
    }

    fn drop_lines(&mut self, axis: Axis) -> Result<(), ShrinkStop> {
        for length in halvings(self.grid().size().count(axis)) {
            let mut start = 0;
            while start + length <= self.grid().size().count(axis)
                && let Ok(grid) = self.grid().without_lines(axis, start..start + length)
            {
                if !self.attempt(grid)? {
                    start += length;
                }
            }
        }
        Ok(())
    }

    /// Sets whole runs of cells, in reading order, to the simplest value.
    fn simplify_runs_of_cells(&mut self) -> Result<(), ShrinkStop> {
        let cells: Vec<_> = self.grid().size().positions().collect();
        for run in halvings(cells.len()).flat_map(|length| cells.chunks(length)) {
            if run.iter().any(|&pos| self.grid().get(pos) != self.simplest) {
                self.attempt_value(run, self.simplest)?;
            }
        }
        Ok(())
    }

    /// Bisects between one value and the simplest.
    fn simplify_cell(&mut self, pos: Pos) -> Result<(), ShrinkStop> {
        let mut passes = self.simplest;
        let mut fails = self.grid().get(pos);
        // Most values cannot move at all, and a single step shows that in one run.
        let step = fails - (fails - passes).signum();
        if fails == passes || !self.attempt_value(&[pos], step)? {
            return Ok(());
        }
        fails = step;
        while fails.abs_diff(passes) > 1 {
            let middle = fails.midpoint(passes);
            if self.attempt_value(&[pos], middle)? {
                fails = middle;
            } else {
                passes = middle;
            }
        }
        Ok(())
    }

    fn attempt_value(&mut self, cells: &[Pos], value: i32) -> Result<bool, ShrinkStop> {
        let mut grid = self.grid().clone();
        for &pos in cells {
            grid.set(pos, value);
        }
        self.attempt(grid)
    }

    /// Keeps `grid`, and says so, if it is another one and fails alike.
    fn attempt(&mut self, grid: Grid) -> Result<bool, ShrinkStop> {
        if self.started.elapsed() >= self.settings.shrink_time {
            return Err(ShrinkStop::OutOfTime);
        }
        let is_readable = self.best.cells() <= READABLE_CELLS;
        if (self.work_left == 0 && !is_readable) || self.timeouts == MAX_TIMEOUTS {
            return Err(ShrinkStop::TooCostly);
        }
        let limits = &self.settings.limits;
        let grid = limits.with_allowed_values(&grid);
        if grid == *self.grid() || !limits.allows(&grid) {
            return Ok(false);
        }
        let has_cheap_runs = self.recorder.has_cheap_runs();
        let Some(seen) = self.recorder.observe(&grid).map_err(ShrinkStop::Failed)? else {
            return Ok(false);
        };
        let cost = if has_cheap_runs && seen.got().is_some() { CALL_COST } else { PROCESS_COST };
        self.work_left = self.work_left.saturating_sub(cost + seen.cells());
        self.timeouts += usize::from(seen.verdict() == Verdict::Timeout);
        let fails_alike = !seen.is_right() && (self.is_alike)(seen);
        if fails_alike {
            self.best = seen.clone();
        }
        Ok(fails_alike)
    }

    fn grid(&self) -> &Grid {
        &self.best.grid
    }

    fn mapped(&self, change: impl Fn(i32) -> i32) -> Grid {
        reshape::mapped(self.grid(), change)
    }

    fn halfway(&self, value: i32) -> i32 {
        self.simplest + (value - self.simplest) / 2
    }
}

/// Half of `count`, a quarter, and so on down to 1.
fn halvings(count: usize) -> impl Iterator<Item = usize> {
    successors(Some(count.div_ceil(2)), |&length| (length > 1).then(|| length.div_ceil(2)))
}

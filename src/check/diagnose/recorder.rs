//! Runs a program for the experiments that follow a failure. It keeps every result, since a name
//! or a clue has to hold on all of them.

use crate::check::{CheckError, Observation, Program, Verdict};
use crate::model::Grid;

/// Even a program that tries every route finishes a grid of this many cells.
pub const QUICK_CELLS: usize = 64;
/// How many earlier runs [`Recorder::is_repeatable`] makes again.
const REPLAYS: usize = 30;

pub struct Recorder<'a> {
    pub program: &'a mut dyn Program,
    /// Whether each run gets a fresh process, though the program could keep one.
    is_isolated: bool,
    /// The failure under study comes first.
    observations: Vec<Observation>,
    /// Set once a program that fails in another way also proves too slow for large grids.
    skips_large: bool,
}

impl<'a> Recorder<'a> {
    /// The program is known to be right on the grids that it `passed`.
    pub fn new(program: &'a mut dyn Program, failure: &Observation, passed: &[Grid]) -> Self {
        let mut observations = vec![failure.clone()];
        observations.extend(passed.iter().map(Observation::passed));
        Self { program, is_isolated: false, observations, skips_large: false }
    }

    /// Gives each run a fresh process, for a program whose runs disturb each other.
    pub fn isolated(program: &'a mut dyn Program, failure: &Observation) -> Self {
        Self { is_isolated: true, ..Self::new(program, failure, &[]) }
    }

    /// One for each grid, in the order of the runs.
    pub fn observations(&self) -> &[Observation] {
        &self.observations
    }

    pub fn smallest_failure(
        &self,
        is_wanted: impl Fn(&Observation) -> bool,
    ) -> Option<Observation> {
        let failures = self.observations.iter().filter(|seen| !seen.is_right() && is_wanted(seen));
        failures.min_by_key(|failure| failure.cells()).cloned()
    }

    /// What the program does on `grid`, from the record if it is there. `None` if the grid is too
    /// large for a slow program, which says nothing about a failure of another kind.
    pub fn observe(&mut self, grid: &Grid) -> Result<Option<&Observation>, CheckError> {
        if let Some(index) = self.observations.iter().position(|seen| seen.grid == *grid) {
            return Ok(Some(&self.observations[index]));
        }
        let is_large = grid.size().cells() > QUICK_CELLS;
        if is_large && self.skips_large {
            return Ok(None);
        }
        let seen = self.run(grid)?;
        let studies_timeout = self.observations[0].verdict() == Verdict::Timeout;
        if is_large && seen.verdict() == Verdict::Timeout && !studies_timeout {
            self.skips_large = true;
            return Ok(None);
        }
        self.observations.push(seen);
        Ok(self.observations.last())
    }

    /// Runs the program, whatever is on record, and does not record the result.
    fn run(&mut self, grid: &Grid) -> Result<Observation, CheckError> {
        if self.is_isolated {
            self.program.restart();
        }
        Observation::of(self.program, grid)
    }

    /// Whether fresh processes repeat the recorded answers, and fail as `failure` says. If not,
    /// the record shows more than what the grids did.
    pub fn is_repeatable(&mut self, failure: &Observation) -> Result<bool, CheckError> {
        if self.has_cheap_runs() && !self.repeats_answers_in_reverse()? {
            return Ok(false);
        }
        self.program.restart();
        let again = self.run(&failure.grid)?;
        // A time-out says that it is slow, and nothing against the failure.
        Ok(again.is_like(failure) || again.verdict() == Verdict::Timeout)
    }

    fn repeats_answers_in_reverse(&mut self) -> Result<bool, CheckError> {
        let newest_first = self.observations.iter().rev();
        let answered =
            newest_first.filter(|seen| seen.cells() <= QUICK_CELLS && seen.got().is_some());
        let replays: Vec<_> = answered.take(REPLAYS).cloned().collect();
        self.program.restart();
        for earlier in replays {
            if self.run(&earlier.grid)?.got() != earlier.got() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether one process serves many runs.
    pub fn has_cheap_runs(&self) -> bool {
        self.program.keeps_state() && !self.is_isolated
    }
}

//! All that a check found out about a program that failed.

use super::{Clue, Growth, Mistake, OutputFault, WithinSpoj};
use crate::check::{Observation, PrintedTable, Verdict};
use crate::model::Grid;

#[derive(Debug)]
pub struct Finding {
    /// The failure that tells most, after shrinking.
    pub failure: Observation,
    /// Whether `--shrink-time` ran out.
    pub is_cut_short: bool,
    /// What accounts for `failure`.
    pub mistake: Option<Mistake>,
    /// Present where a slip and a wrong method are in one program.
    pub also: Option<SecondFailure>,
    /// The most telling first.
    pub clues: Vec<Clue>,
    /// If present, nothing is said of the method.
    pub output_fault: Option<OutputFault>,
    /// The table that the program printed for the failing grid.
    pub printed: Option<PrintedTable>,
    /// Present after a time-out on a large grid.
    pub growth: Option<Growth>,
    /// The grids that the same process has to run first, if the grid alone does not fail.
    pub earlier: Vec<Grid>,
    /// Present if it fails outside SPOJ's limits, and may have been written for them.
    pub within_spoj: Option<WithinSpoj>,
}

#[derive(Debug)]
pub struct SecondFailure {
    pub failure: Observation,
    pub mistake: Option<Mistake>,
}

impl Finding {
    /// A failure of which nothing more is known.
    pub fn new(failure: Observation) -> Self {
        Self {
            failure,
            is_cut_short: false,
            mistake: None,
            also: None,
            clues: Vec::new(),
            output_fault: None,
            printed: None,
            growth: None,
            earlier: Vec::new(),
            within_spoj: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.output_fault.is_some() { Verdict::BadOutput } else { self.failure.verdict() }
    }
}

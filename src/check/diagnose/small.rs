//! Looks for a wrong answer on a small grid, which tells more than any failure on a large one.

use std::time::Instant;

use super::sample::Sampler;
use crate::check::{CheckError, Observation, Program, Settings, Verdict};

/// A memo with a bad key may be wrong on only one small grid in a hundred.
const GRIDS_FOR_FUNCTION: usize = 2000;
const GRIDS_FOR_MAIN: usize = 300;

pub fn find_wrong_answer(
    program: &mut dyn Program,
    settings: &Settings,
) -> Result<Option<Observation>, CheckError> {
    let started = Instant::now();
    let mut sampler = Sampler::new(settings.limits, settings.seed);
    let count = if program.keeps_state() { GRIDS_FOR_FUNCTION } else { GRIDS_FOR_MAIN };
    for _ in (0..count).take_while(|_| started.elapsed() < settings.shrink_time) {
        let grid = sampler.with_sides(3..=5);
        if !Observation::of(program, &grid)?.is_right() {
            let alone = Observation::of_fresh_process(program, &grid)?;
            return Ok((alone.verdict() == Verdict::Wrong).then_some(alone));
        }
    }
    Ok(None)
}

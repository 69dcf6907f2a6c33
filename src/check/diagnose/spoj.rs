//! Finds out how a failing program does within SPOJ's limits, which are narrower than the others'.

use super::recorder::Recorder;
use super::shrink::shrink;
use super::{Finding, Mistake};
use crate::check::{CheckError, Limits, Observation, Settings, reshape, suite};
use crate::model::{Grid, Pos};

#[derive(Debug)]
pub enum WithinSpoj {
    Passes,
    Fails(Observation),
}

/// `None` if the failure is within them already. A second failure is given only for a program that
/// seems written for SPOJ.
pub fn try_within(
    recorder: &mut Recorder,
    finding: &Finding,
    settings: &Settings,
) -> Result<Option<WithinSpoj>, CheckError> {
    let failing = &finding.failure.grid;
    let limits = settings.limits.intersection(&Limits::SPOJ);
    let Some(limits) = limits.filter(|limits| !limits.allows(failing)) else {
        return Ok(None);
    };
    // The failing grid, brought within the limits, is the likeliest to settle it at once.
    let size = limits.nearest_size(failing.size().rows(), failing.size().cols());
    let first = Some(limits.with_allowed_values(&failing.resized(size)));
    let within = Settings { limits, first, ..*settings };
    if passes(recorder, &within)? {
        return Ok(Some(WithinSpoj::Passes));
    }
    let Some(failure) = recorder.smallest_failure(|seen| limits.allows(&seen.grid)) else {
        return Ok(None);
    };
    if !is_written_for_spoj(recorder, finding, &settings.limits)? {
        return Ok(None);
    }
    let verdict = failure.verdict();
    let shrunk = shrink(recorder, failure, &|other| other.verdict() == verdict, &within)?;
    Ok(Some(WithinSpoj::Fails(shrunk.failure)))
}

fn passes(recorder: &mut Recorder, within: &Settings) -> Result<bool, CheckError> {
    if recorder.smallest_failure(|seen| within.limits.allows(&seen.grid)).is_some() {
        return Ok(false);
    }
    for grid in suite::grids(within.seed, &within.limits, within.first.as_ref()) {
        if !recorder.observe(&grid)?.is_some_and(Observation::is_right) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A `main` shows it by the form that it reads. A function shows it by ignoring a corner, unless
/// that comes of the same mistake as its other failures.
fn is_written_for_spoj(
    recorder: &mut Recorder,
    finding: &Finding,
    limits: &Limits,
) -> Result<bool, CheckError> {
    if !recorder.program().keeps_state() {
        return Ok(recorder.program().reads_count());
    }
    let explains_both = finding.mistake.is_some_and(|mistake| mistake != Mistake::EndsIgnored)
        && finding.also.is_none();
    Ok(!explains_both && ignores_a_corner(recorder, limits)?)
}

/// Whether it is right with 0 in both corners, and answers the same with a loss in one.
fn ignores_a_corner(recorder: &mut Recorder, limits: &Limits) -> Result<bool, CheckError> {
    let loss = limits.clamp(-37);
    let plain = Grid::from_rows(&[[0, loss], [loss, 0]]).expect("it is a grid");
    let Some(usual) = recorder.observe(&plain)?.filter(|seen| seen.is_right()) else {
        return Ok(false);
    };
    let usual = usual.expected;
    for corner in [Pos::START, plain.size().goal()] {
        let changed = reshape::with_value(&plain, corner, loss);
        if recorder.observe(&changed)?.and_then(Observation::got) == Some(usual) {
            return Ok(true);
        }
    }
    Ok(false)
}

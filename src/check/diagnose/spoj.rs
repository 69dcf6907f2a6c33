//! Finds out how a failing program does within SPOJ's limits, which are narrower than the others'.

use super::recorder::Recorder;
use super::shrink::shrink;
use super::{Finding, Mistake};
use crate::check::{CheckError, Observation, Settings, suite};

#[derive(Debug)]
pub enum WithinSpoj {
    Passes,
    Fails(Observation),
}

/// `None` if the failure is within them already. A second failure is given only for a program that
/// seems written for SPOJ, as it reads a count or ignores the corners.
pub fn try_within(
    recorder: &mut Recorder,
    finding: &Finding,
    settings: &Settings,
) -> Result<Option<WithinSpoj>, CheckError> {
    let failing = &finding.failure.grid;
    let Some(limits) = settings.limits.within_spoj().filter(|limits| !limits.allows(failing))
    else {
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
    let mistakes = [finding.mistake, finding.also.as_ref().and_then(|also| also.mistake)];
    if !recorder.program.reads_count() && !mistakes.contains(&Some(Mistake::EndsIgnored)) {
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

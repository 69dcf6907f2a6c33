//! Studies a program's first failure: shrinks its grid, then looks for a named mistake and for
//! clues. This file says which experiments are made, and in what order.

mod clue;
mod finding;
mod growth;
mod leftover;
mod name;
mod output;
mod recorder;
mod sample;
mod shrink;
mod small;
mod spoj;

pub use self::clue::Clue;
pub use self::finding::{Finding, SecondFailure};
pub use self::growth::Growth;
pub use self::name::Mistake;
pub use self::output::OutputFault;
pub use self::recorder::QUICK_CELLS;
pub use self::spoj::WithinSpoj;

use self::recorder::Recorder;
use self::shrink::{READABLE_CELLS, shrink};
use super::{CheckError, Observation, PrintedTable, Program, Settings, Verdict};
use crate::model::Grid;

/// `passed` has the grids that the program got right before its `first` failure.
pub fn diagnose(
    program: &mut dyn Program,
    mut first: Observation,
    passed: &[Grid],
    settings: &Settings,
) -> Result<Finding, CheckError> {
    let limits = &settings.limits;
    if let Some((fault, failure)) = output::find(program, &first, limits)? {
        return Ok(Finding { output_fault: Some(fault), ..Finding::new(failure) });
    }
    if first.verdict() == Verdict::Timeout && first.cells() > READABLE_CELLS {
        first = small::find_wrong_answer(program, settings)?.unwrap_or(first);
    }
    let mut finding = find_cause(program, first, passed, settings)?;
    if finding.verdict() == Verdict::Wrong
        && finding.mistake.is_none()
        && finding.failure.cells() > READABLE_CELLS
        && let Some(small) = small::find_wrong_answer(program, settings)?
    {
        finding = find_cause(program, small, passed, settings)?;
    }
    finding.printed = PrintedTable::read(program, &finding.failure, limits)?;
    Ok(finding)
}

fn find_cause(
    program: &mut dyn Program,
    first: Observation,
    passed: &[Grid],
    settings: &Settings,
) -> Result<Finding, CheckError> {
    if first.verdict() == Verdict::Timeout {
        // On a small grid it is not slow but stuck, and the values may say where.
        if first.cells() <= QUICK_CELLS {
            return study(&mut Recorder::new(program, &first, passed), first, settings);
        }
        return growth::study(program, first, settings);
    }
    let alone = if program.keeps_state() && !passed.is_empty() {
        Observation::of_fresh_process(program, &first.grid)?
    } else {
        first.clone()
    };
    if alone.is_right() {
        let leftover = leftover::find(program, passed, &first.grid)?;
        return Ok(leftover.unwrap_or_else(|| unsteady(first)));
    }
    // One process for all the experiments is far quicker, unless they disturb each other.
    if alone.is_like(&first) {
        let mut recorder = Recorder::new(program, &alone, passed);
        let finding = study(&mut recorder, alone.clone(), settings)?;
        if recorder.is_repeatable(&finding.failure)? {
            return Ok(finding);
        }
    }
    if program.keeps_state() {
        let mut recorder = Recorder::isolated(program, &alone);
        let finding = study(&mut recorder, alone.clone(), settings)?;
        if recorder.is_repeatable(&finding.failure)? {
            return Ok(finding);
        }
    }
    Ok(unsteady(alone))
}

/// Shrinks the failure, and looks for a name, or failing that for clues.
fn study(
    recorder: &mut Recorder,
    first: Observation,
    settings: &Settings,
) -> Result<Finding, CheckError> {
    let verdict = first.verdict();
    let is_alike = |other: &Observation| other.verdict() == verdict;
    let mut finding = shrink(recorder, first, &is_alike, settings)?;
    if verdict != Verdict::Timeout {
        finding.mistake = name::identify(recorder, &finding.failure, settings)?;
        if finding.mistake.is_none() {
            finding = look_behind_slip(recorder, finding, settings)?;
        }
    }
    finding.within_spoj = spoj::try_within(recorder, &finding, settings)?;
    if finding.mistake.is_none() {
        finding.clues = clue::find(recorder, settings)?;
    }
    Ok(finding)
}

/// Mending a slip is wasted on a method that cannot work, so the method is reported first.
/// A crash stays first, as it is the verdict.
fn look_behind_slip(
    recorder: &mut Recorder,
    unnamed: Finding,
    settings: &Settings,
) -> Result<Finding, CheckError> {
    let Some(method) = name::hidden_method(recorder, settings)? else {
        return Ok(unnamed);
    };
    let shows_method = |failure: &Observation| method.accounts_for(failure);
    let slip = if shows_method(&unnamed.failure) {
        recorder.smallest_failure(|failure| !shows_method(failure))
    } else {
        Some(unnamed.failure.clone())
    };
    let Some(example) = recorder.smallest_failure(shows_method) else {
        return Ok(unnamed);
    };
    let mut finding = shrink(recorder, example, &shows_method, settings)?;
    finding.mistake = Some(method.mistake);
    if unnamed.verdict() != Verdict::Wrong {
        let also = SecondFailure { failure: finding.failure, mistake: finding.mistake };
        return Ok(Finding { also: Some(also), ..unnamed });
    }
    if let Some(failure) = slip {
        let mistake = name::slip_beside_method(recorder, &failure, settings)?;
        finding.also = Some(SecondFailure { failure, mistake });
    }
    Ok(finding)
}

fn unsteady(failure: Observation) -> Finding {
    Finding { clues: vec![Clue::Unsteady], ..Finding::new(failure) }
}

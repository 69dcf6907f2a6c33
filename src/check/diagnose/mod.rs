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
use super::{CheckError, Observation, Phase, PrintedTable, Program, Settings, Verdict};
use crate::model::Grid;

pub struct Diagnoser<'a> {
    pub settings: &'a Settings,
    pub progress: &'a dyn Fn(Phase),
    /// The grids that the program ran, and got right, before it failed.
    pub passed: &'a [Grid],
}

impl Diagnoser<'_> {
    pub fn diagnose(
        &self,
        program: &mut dyn Program,
        mut first: Observation,
    ) -> Result<Finding, CheckError> {
        let limits = &self.settings.limits;
        if let Some((fault, failure)) = output::find(program, &first, limits)? {
            return Ok(Finding { output_fault: Some(fault), ..Finding::new(failure) });
        }
        if first.verdict() == Verdict::Timeout && first.cells() > READABLE_CELLS {
            first = small::find_wrong_answer(program, self.settings)?.unwrap_or(first);
        }
        let mut finding = self.find_cause(program, first)?;
        if finding.verdict() == Verdict::Wrong
            && finding.mistake.is_none()
            && finding.failure.cells() > READABLE_CELLS
            && let Some(small) = small::find_wrong_answer(program, self.settings)?
        {
            finding = self.find_cause(program, small)?;
        }
        finding.printed = PrintedTable::read(program, &finding.failure, limits)?;
        Ok(finding)
    }

    fn find_cause(
        &self,
        program: &mut dyn Program,
        first: Observation,
    ) -> Result<Finding, CheckError> {
        if first.verdict() == Verdict::Timeout {
            // On a small grid it is not slow but stuck, and the values may say where.
            if first.cells() <= QUICK_CELLS {
                return self.study(&mut Recorder::new(program, &first, self.passed), first);
            }
            return growth::study(program, first, self.settings, self.progress);
        }
        let alone = if program.keeps_state() && !self.passed.is_empty() {
            Observation::of_fresh_process(program, &first.grid)?
        } else {
            first.clone()
        };
        if alone.is_right() {
            let leftover = leftover::find(program, self.passed, &first.grid)?;
            return Ok(leftover.unwrap_or_else(|| unsteady(first)));
        }
        // One process for all the experiments is far quicker, unless they disturb each other.
        if alone.is_like(&first) {
            let mut recorder = Recorder::new(program, &alone, self.passed);
            let finding = self.study(&mut recorder, alone.clone())?;
            if recorder.is_repeatable(&finding.failure)? {
                return Ok(finding);
            }
        }
        if program.keeps_state() {
            let mut recorder = Recorder::isolated(program, &alone);
            let finding = self.study(&mut recorder, alone.clone())?;
            if recorder.is_repeatable(&finding.failure)? {
                return Ok(finding);
            }
        }
        Ok(unsteady(alone))
    }

    /// Shrinks the failure, and looks for a name, or failing that for clues.
    fn study(&self, recorder: &mut Recorder, first: Observation) -> Result<Finding, CheckError> {
        let verdict = first.verdict();
        let is_alike = |other: &Observation| other.verdict() == verdict;
        let mut finding = shrink(recorder, first, &is_alike, self.settings, self.progress)?;
        (self.progress)(Phase::Naming);
        if verdict != Verdict::Timeout {
            finding.mistake = name::identify(recorder, &finding.failure, self.settings)?;
            if finding.mistake.is_none() {
                finding = self.look_behind_slip(recorder, finding)?;
            }
        }
        finding.within_spoj = spoj::try_within(recorder, &finding, self.settings)?;
        if finding.mistake.is_none() {
            finding.clues = clue::find(recorder, self.settings)?;
        }
        Ok(finding)
    }

    /// Mending a slip is wasted on a method that cannot work, so the method is reported first.
    /// A crash stays first, as it is the verdict.
    fn look_behind_slip(
        &self,
        recorder: &mut Recorder,
        unnamed: Finding,
    ) -> Result<Finding, CheckError> {
        let Some(method) = name::hidden_method(recorder, self.settings)? else {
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
        let mut finding = shrink(recorder, example, &shows_method, self.settings, self.progress)?;
        finding.mistake = Some(method.mistake);
        if unnamed.verdict() != Verdict::Wrong {
            let also = SecondFailure { failure: finding.failure, mistake: finding.mistake };
            return Ok(Finding { also: Some(also), ..unnamed });
        }
        if let Some(failure) = slip {
            let mistake = name::slip_beside_method(recorder, &failure, self.settings)?;
            finding.also = Some(SecondFailure { failure, mistake });
        }
        Ok(finding)
    }
}

fn unsteady(failure: Observation) -> Finding {
    Finding { clues: vec![Clue::Unsteady], ..Finding::new(failure) }
}

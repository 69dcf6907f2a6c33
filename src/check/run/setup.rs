//! Builds a program, and finds the way in which it is meant to be run.

use super::process::{Cancel, Launch};
use super::source::{RunMode, Submission, entry};
use super::trial::{Score, TrialRuns};
use super::{Executable, InputMode, MACHINE, Spec, Target};
use crate::check::{CheckError, Judge};

impl Executable {
    /// `cancel` stops the build, and every later run.
    pub fn build(spec: &Spec, cancel: &Cancel) -> Result<Self, CheckError> {
        let path = match &spec.target {
            Target::File(path) => path,
            Target::Command(program, args) => {
                return of_command(Launch::new(program).args(args), spec, cancel);
            }
        };
        let submission = Submission::read(path, spec.swaps_python)?;
        let built = in_best_mode(&submission, spec, cancel);
        if let Err(CheckError::NothingToRun(_) | CheckError::IgnoresInput(_)) = built
            && let Some(function) = submission.fixed_size_function()
        {
            return Err(CheckError::FixedSize(function));
        }
        built
    }
}

fn of_command(launch: Launch, spec: &Spec, cancel: &Cancel) -> Result<Executable, CheckError> {
    let mut program = Executable::new(launch, spec, cancel)?;
    if spec.given_form().is_none() {
        let score = TrialRuns::new(&mut program).find_layout()?;
        if score.is_any() || program.input_mode != InputMode::stdin(None) {
            note_layout(&mut program, score);
        }
    }
    Ok(program)
}

fn in_best_mode(
    submission: &Submission,
    spec: &Spec,
    cancel: &Cancel,
) -> Result<Executable, CheckError> {
    let modes = run_modes(submission, spec)?;
    let Some((likeliest, others)) = modes.split_first() else {
        return Err(CheckError::NothingToRun(submission.path.clone()));
    };
    let build = |mode| in_mode(submission, mode, !others.is_empty(), spec, cancel);
    // A function may be a draft or need what its `main` sets up, and a `main` may read a form of
    // its own. So the next way to run a file is tried if the best so far misses a known grid.
    let mut best = build(likeliest);
    for mode in others {
        let best_score = match &best {
            Ok((_, score)) if score.is_full() => break,
            Ok((_, score)) => *score,
            // Another function must not hide that this one does not compile.
            Err(_) if !likeliest.is_main() && !mode.is_main() => continue,
            Err(_) => Score::default(),
        };
        let other = build(mode);
        cancel.check()?;
        if other.as_ref().is_ok_and(|(_, score)| score.is_any() && *score > best_score) {
            best = other;
        }
    }
    let (mut program, _) = best?;
    if !others.is_empty() && modes.iter().any(RunMode::is_main) {
        program.notes.push(match program.input_mode {
            InputMode::Call(_) => {
                "Only the function ran: --format FORM runs the whole program.".into()
            }
            InputMode::Stdin(_) => {
                "The whole program ran: --function NAME calls only a function.".into()
            }
        });
    }
    Ok(program)
}

/// A function is tried on the known grids only if it `has_rivals`.
fn in_mode(
    submission: &Submission,
    mode: &RunMode,
    has_rivals: bool,
    spec: &Spec,
    cancel: &Cancel,
) -> Result<(Executable, Score), CheckError> {
    let shared = MACHINE.read();
    let (launch, dir) = submission.build(mode, cancel)?;
    drop(shared);
    let mut program = Executable::new(launch, spec, cancel)?;
    program.notes.clone_from(&dir.notes);
    program.dir = Some(dir);
    let RunMode::Call(entry) = mode else {
        let score = try_main(&mut program, submission, spec)?;
        return Ok((program, score));
    };
    program.input_mode = InputMode::Call(entry.function.name.clone());
    program.notes.splice(..0, submission.explain_choice(entry));
    let judge = entry::judge_of(&entry.function.name).unwrap_or_default();
    if spec.judge.is_none() && judge != Judge::default() {
        program.limits = spec.limits.applied_to(judge)?;
        program.notes.push(format!("Its name chose the limits of --judge {}.", judge.name()));
    }
    let score = if has_rivals { TrialRuns::new(&mut program).score()? } else { Score::default() };
    Ok((program, score))
}

/// Finds the form that a `main` reads, and refuses one that reads nothing.
fn try_main(
    program: &mut Executable,
    submission: &Submission,
    spec: &Spec,
) -> Result<Score, CheckError> {
    let has_form = spec.given_form().is_some();
    let mut trial = TrialRuns::new(program);
    let score = if has_form { trial.score()? } else { trial.find_layout()? };
    let always_ended_normally = trial.always_ended_normally;
    if !has_form {
        note_layout(program, score);
    }
    let may_read = program.has_read || submission.reopens_stdin() || score.is_full();
    if !may_read && submission.opens_a_file() {
        return Err(CheckError::ReadsFile(submission.path.clone()));
    }
    if !may_read && always_ended_normally {
        return Err(CheckError::IgnoresInput(submission.path.clone()));
    }
    if score.is_any() {
        TrialRuns::new(program).try_repeater(score)?;
    }
    Ok(score)
}

fn note_layout(program: &mut Executable, score: Score) {
    let InputMode::Stdin(layout) = program.input_mode else { return };
    let layout = layout.describe();
    program.notes.push(if score.is_any() {
        format!("It reads stdin as {layout}.")
    } else {
        format!("No form of stdin gave the known answers, so it got {layout}.")
    });
}

/// The ways to run the file that the flags leave open, the likeliest first.
fn run_modes(submission: &Submission, spec: &Spec) -> Result<Vec<RunMode>, CheckError> {
    if let Some(choice) = &spec.function {
        return Ok(vec![RunMode::Call(submission.function(choice)?)]);
    }
    let modes = submission.run_modes();
    if spec.form.is_some() && !modes.is_empty() {
        if !submission.has_main() {
            return Err(CheckError::NeedlessFormat(submission.path.clone()));
        }
        return Ok(vec![RunMode::Main]);
    }
    if spec.judge == Some(Judge::Spoj) && modes.iter().any(RunMode::is_main) {
        return Ok(vec![RunMode::Main]);
    }
    Ok(modes)
}

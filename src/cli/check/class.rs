//! `minpoints check` on several files, or a folder.

use std::process::ExitCode;

use anyhow::{anyhow, ensure};

use super::{CheckArgs, TICK, print_line, progress_bar};
use crate::check::{self, CheckError, Class, FileResult, Spec, Verdict};
use crate::cli::{FAILURE, tell};
use crate::text::counted;

/// A longer list of skipped files would bury the results.
const MAX_NAMED_FILES: usize = 5;

pub fn run(args: &CheckArgs, spec: &Spec) -> anyhow::Result<ExitCode> {
    for (flag, is_given) in
        [("--watch", args.watch), ("--open", args.open), ("--save", args.save.is_some())]
    {
        ensure!(!is_given, "{flag} takes a single file, not several or a folder");
    }
    let class = Class::find(&args.files);
    tell_of_skipped(&class);
    ensure!(
        !class.files.is_empty(),
        "found no solution to check: name a file, or a folder that holds some"
    );
    let names = class.files.iter().map(|path| path.display().to_string().chars().count());
    let name_width = names.max().unwrap_or(0);

    let mut verdicts = Vec::new();
    let bar = progress_bar()
        .with_message(format!("checking {}", counted(class.files.len() as u64, "file")));
    bar.enable_steady_tick(TICK);
    bar.set_length(class.files.len() as u64);
    check::defer_signals(|cancel| {
        let checked_all = class.check(spec, cancel, |path, checked| {
            ensure!(!matches!(checked, Err(CheckError::Interrupted)), CheckError::Interrupted);
            let checked = checked.map_err(|error| format!("{:#}", anyhow!(error)));
            let result = FileResult { path, checked };
            let line = if args.json { result.json() } else { result.line(name_width) };
            bar.suspend(|| print_line(&line))?;
            bar.inc(1);
            verdicts.push(result.verdict());
            Ok(())
        });
        bar.finish_and_clear();
        checked_all
    })??;
    if !args.json {
        print_line(&format!("\n{}", check::totals(&verdicts, spec.seed)))?;
    }
    Ok(ExitCode::from(verdicts.into_iter().map(exit_status).max().unwrap_or(0)))
}

fn exit_status(verdict: Option<Verdict>) -> u8 {
    match verdict {
        Some(Verdict::Passed) => 0,
        Some(_) => 1,
        None => FAILURE,
    }
}

fn tell_of_skipped(Class { skipped, .. }: &Class) {
    if skipped.is_empty() {
        return;
    }
    let named = skipped.iter().take(MAX_NAMED_FILES);
    let mut names: Vec<_> = named.map(|path| path.display().to_string()).collect();
    if skipped.len() > MAX_NAMED_FILES {
        names.push("…".into());
    }
    let count = counted(skipped.len() as u64, "file");
    tell(format_args!("skipped {count} in no known language: {}", names.join(", ")));
}

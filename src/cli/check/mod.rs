//! `minpoints check`

mod class;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::value_parser;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{one_of, tell};
use crate::app::Start;
use crate::check::{
    self, Cancel, CheckError, CheckReport, Judge, LimitOverrides, Limits, Phase, Spec, Target,
    Verdict, Watcher,
};
use crate::model::{GenerateError, MAX_VALUE, SeededRng};
use crate::storage;
use crate::terminal::ProgramSource;
use crate::text::{self, Form};

const AFTER_HELP: &str = "\
Examples:
  minpoints check solution.py                as you keep it; or .cpp, .java, .js, .rs
  minpoints check solution.py --watch        again at each save
  minpoints check Main.java --judge spoj     in that judge's form and limits
  minpoints check a.cpp --save fail.txt      keep the grid that breaks it
  minpoints check a.py --open                then try it in the app, on any grid
  minpoints check handed-in/                 a class: a line for each file
  minpoints check -- ruby solve.rb           any program that reads stdin

This runs your code with your own rights, and no sandbox: check only code that you trust.

Exit status: 0 passed, 1 failed on some grid, 2 could not be checked.
For several files, it is the highest of theirs.";

/// How often the progress bar is drawn while nothing else changes.
const TICK: Duration = Duration::from_millis(500);

/// Find a small grid that breaks a solution, and name the mistake
#[derive(clap::Args)]
#[command(
    after_help = AFTER_HELP,
    override_usage = "minpoints check [OPTIONS] <FILE|FOLDER>...\n       minpoints check [OPTIONS] -- <CMD>...",
    allow_negative_numbers = true,
    mut_group("TerminalArgs", |group| group.requires("open"))
)]
pub struct CheckArgs {
    /// Python, C++, Java, JavaScript or Rust: a function that takes the grid, or a main
    #[arg(required_unless_present = "command", conflicts_with = "command", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Any program, run with no shell; its answer is the last integer on stdout
    #[arg(last = true, value_name = "CMD")]
    command: Vec<OsString>,
    /// The form of the grid on the program's stdin [default: found by trial]
    #[arg(long, value_parser = one_of(Form::ALL, Form::name))]
    format: Option<Form>,
    /// The function to check, if the file has several: NAME, CLASS.NAME or NAME:LINE
    #[arg(long, value_name = "NAME", conflicts_with_all = ["command", "format"])]
    function: Option<String>,
    /// Keep to this judge's limits, and for spoj its form of stdin [default: by the function's name]
    #[arg(long, value_parser = one_of(Judge::ALL, Judge::name))]
    judge: Option<Judge>,
    /// Check again each time the file is saved, starting with the last grid that failed
    #[arg(long, conflicts_with_all = ["command", "open"])]
    watch: bool,
    /// Try the same grids as an earlier check [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Report as one JSON object, or for several files one a line
    #[arg(long)]
    json: bool,
    /// Write the failing grid to this file: as rows, unless it is named .csv or .json
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file
    #[arg(long, requires = "save")]
    force: bool,
    /// Then bring the program into the app, where Compare follows each edit and each save
    #[arg(long, conflicts_with = "json")]
    open: bool,
    #[command(flatten)]
    terminal: super::open::TerminalArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// The most rows to try [default: the judge's; LeetCode has 200]
    #[arg(long, value_name = "R")]
    rows: Option<usize>,
    /// The most columns to try [default: the judge's; LeetCode has 200]
    #[arg(long, value_name = "C")]
    cols: Option<usize>,
    /// The least value to try
    #[arg(long, value_name = "A", default_value_t = Limits::DEFAULT.min, value_parser = cell_value())]
    min: i32,
    /// The greatest value to try
    #[arg(long, value_name = "B", default_value_t = Limits::DEFAULT.max, value_parser = cell_value())]
    max: i32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = timeout)]
    timeout: Duration,
    /// How much memory the program and its children may use
    #[arg(long, value_name = "MB", default_value_t = check::DEFAULT_MEMORY_MB, value_parser = value_parser!(u64).range(1..))]
    memory: u64,
    /// How long to spend on shrinking a failure
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,
}

pub fn run(args: CheckArgs) -> anyhow::Result<ExitCode> {
    let spec = args.spec()?;
    if args.files.len() > 1 || args.files.iter().any(|path| path.is_dir()) {
        return class::run(&args, &spec);
    }
    if let Some(path) = &args.save {
        ensure_can_save(path, args.force)?;
    }
    ensure!(
        !args.open || io::stdout().is_terminal(),
        "--open needs a terminal; --save FILE keeps the grid"
    );
    if args.watch {
        check::defer_signals(|stop| check_at_each_save(&args, &spec, stop))?
    } else if args.open {
        check_and_open(&args, spec)
    } else {
        Ok(exit_code(&check_once(&args, &spec)?))
    }
}

fn check_once(args: &CheckArgs, spec: &Spec) -> anyhow::Result<CheckReport> {
    let report = check::defer_signals(|cancel| {
        let bar = progress_bar();
        check::check(spec, None, cancel, &|phase| show_progress(&bar, phase))
    })??;
    write_report(&report, args, args.force)?;
    Ok(report)
}

fn check_and_open(args: &CheckArgs, spec: Spec) -> anyhow::Result<ExitCode> {
    let profile = args.terminal.profile()?;
    let mut program = ProgramSource::new(spec.clone());
    let report = check_once(args, &spec)?;
    program.spec = report.spec.clone();
    let mut start = Start::Passed;
    if let Some(finding) = &report.finding {
        program.mistake = finding.mistake;
        start = Start::Counterexample(finding.failure.grid.clone());
    }
    super::open::show(start, Some(program), profile)?;
    Ok(exit_code(&report))
}

/// Goes on until `stop` is raised, or nobody reads the reports.
fn check_at_each_save(args: &CheckArgs, spec: &Spec, stop: &Cancel) -> anyhow::Result<ExitCode> {
    let path = args.files.first().context("--watch needs a file")?;
    File::open(path).map_err(|cause| CheckError::Read(path.clone(), cause))?;
    let mut watcher = Watcher::new(path);
    let bar = progress_bar();
    let mut last_failure = None;
    loop {
        let checked = watcher.until_saved(stop, |cancel| {
            check::check(spec, last_failure.clone(), cancel, &|phase| show_progress(&bar, phase))
        })?;
        let Some(checked) = checked else { continue };
        // No save can mend the file's name.
        if let Err(error @ CheckError::UnknownLanguage { .. }) = checked {
            return Err(error.into());
        }
        bar.finish_and_clear();
        if !args.json && io::stdout().is_terminal() {
            crossterm::execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
        }
        match checked {
            Ok(report) => {
                // After one failure, the file of `--save` is our own.
                let has_reader = write_report(&report, args, args.force || last_failure.is_some())?;
                if !has_reader {
                    return Ok(exit_code(&report));
                }
                last_failure = report.finding.map(|finding| finding.failure.grid).or(last_failure);
            }
            Err(error) => tell(format_args!("{:#}", anyhow::Error::new(error))),
        }
        tell(format_args!("watching {}: save to check again, Ctrl-C to stop", path.display()));
        watcher.wait(stop)?;
    }
}

fn exit_code(report: &CheckReport) -> ExitCode {
    if report.verdict() == Verdict::Passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the report, and saves its failing grid. Tells whether stdout still has a reader.
fn write_report(report: &CheckReport, args: &CheckArgs, may_replace: bool) -> anyhow::Result<bool> {
    let has_reader = print_line(&if args.json { report.json() } else { report.text() })?;
    if let (Some(finding), Some(path)) = (&report.finding, &args.save) {
        storage::save_grid(path, &finding.failure.grid, None, may_replace)
            .with_context(|| format!("cannot save {}", path.display()))?;
        tell(format_args!("saved the grid as {}", path.display()));
    }
    Ok(has_reader)
}

/// Tells whether stdout still has a reader. Either way, the exit status must tell the verdict.
fn print_line(text: &str) -> anyhow::Result<bool> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write the report"),
    }
}

/// Draws on stderr, and only if that is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {elapsed:>3} {wide_msg}")
        .expect("the template is valid");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

fn show_progress(bar: &ProgressBar, phase: Phase) {
    let message = match phase {
        Phase::Building => {
            bar.reset();
            bar.enable_steady_tick(TICK);
            "building".to_owned()
        }
        Phase::Trying { done, total, size } => {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            format!("grid {} of {total}, {size}", done + 1)
        }
        Phase::Diagnosing => "found a failure; shrinking it, and looking for a name".to_owned(),
    };
    bar.set_message(message);
}

/// Finds a mistake in `--save` before the check, which can be long.
fn ensure_can_save(path: &Path, force: bool) -> anyhow::Result<()> {
    let name = path.display();
    let folder = path.with_file_name(".");
    ensure!(!path.is_dir(), "{name} is a folder: give --save the name of a file");
    text::ensure_text_name(path)?;
    ensure!(folder.is_dir(), "the folder for {name} does not exist: create it first");
    ensure!(force || !path.exists(), "{name} already exists: add --force to replace it");
    Ok(())
}

impl CheckArgs {
    /// Of a class, this has the first file or folder.
    fn spec(&self) -> anyhow::Result<Spec> {
        let LimitArgs { rows, cols, min, max, timeout, memory, shrink_time } = self.limits;
        ensure!(min <= max, GenerateError::EmptyRange(min, max));
        let limits = LimitOverrides { rows, cols, min, max };
        // A bad size is refused before anything is built.
        limits.applied_to(self.judge.unwrap_or_default())?;
        let target = match self.files.first() {
            Some(path) => Target::File(path.clone()),
            None => {
                let (program, rest) = self.command.split_first().context("name a program")?;
                Target::Command(program.clone(), rest.to_vec())
            }
        };
        Ok(Spec {
            target,
            form: self.format,
            function: self.function.clone(),
            judge: self.judge,
            limits,
            seed: self.seed.unwrap_or_else(SeededRng::fresh_seed),
            shrink_time,
            timeout,
            swaps_python: false,
            has_company: false,
            memory_mb: memory,
        })
    }
}

fn cell_value() -> clap::builder::RangedI64ValueParser<i32> {
    let limit = i64::from(MAX_VALUE);
    value_parser!(i32).range(-limit..=limit)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const ADVICE: &str = "give a number of seconds, such as 2 or 0.5";
    let seconds = text.parse().map_err(|_| ADVICE)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| ADVICE)
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    let duration = seconds(text)?;
    if duration.is_zero() { Err("give more than 0 seconds") } else { Ok(duration) }
}

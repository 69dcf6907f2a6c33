//! The command line: its parser, and a module for each command.

mod check;
mod code;
mod export;
mod generate;
mod input;
mod open;
mod play;
mod solve;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::text::printable;

/// The exit status of every failure. 1 is kept for a solution that `check` found wrong.
const FAILURE: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  minpoints                         open the example; press ? for the keys
  minpoints grid.csv                open your own grid
  minpoints play                    play puzzles
  echo '[[-3,5]]' | minpoints solve
  minpoints generate --count 9 | minpoints solve -
  minpoints check solution.py       find a small grid that breaks it
  minpoints export grid.csv --format svg > slide.svg

Exit status: 0 success, 1 a solution that check found wrong, 2 anything else.";

/// How few points can you start with, and still cross the grid?
///
/// Go from the top-left cell to the bottom-right one, moving right or down. Each cell adds its
/// number to your points, which must stay at 1 or more. With no command, opens the app.
#[derive(Parser)]
#[command(name = "minpoints", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    open: open::OpenArgs,
}

#[derive(Subcommand)]
enum CliCommand {
    Play(play::PlayArgs),
    Solve(solve::SolveArgs),
    Generate(generate::GenerateArgs),
    Check(check::CheckArgs),
    Code(code::CodeArgs),
    Export(export::ExportArgs),
    Completions(CompletionsArgs),
}

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(minpoints completions bash)
  minpoints completions fish > ~/.config/fish/completions/minpoints.fish")]
struct CompletionsArgs {
    shell: Shell,
}

/// Runs the `minpoints` command on this process's arguments.
pub fn run() -> ExitCode {
    match run_command(Cli::parse()) {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("{error:#}"));
            ExitCode::from(FAILURE)
        }
    }
}

fn run_command(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command {
        None => open::run(cli.open)?,
        Some(CliCommand::Play(args)) => play::run(args)?,
        Some(CliCommand::Solve(args)) => solve::run(args)?,
        Some(CliCommand::Generate(args)) => generate::run(args)?,
        Some(CliCommand::Check(args)) => return check::run(args),
        Some(CliCommand::Code(args)) => code::run(args)?,
        Some(CliCommand::Export(args)) => export::run(args)?,
        Some(CliCommand::Completions(args)) => print_completions(args.shell)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_completions(shell: Shell) -> io::Result<()> {
    // clap_complete panics on a closed pipe, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "minpoints", &mut script);
    io::stdout().write_all(&script)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a message to stderr. Unlike `eprintln!`, this does not panic if the terminal is gone.
fn tell(message: impl Display) {
    let lines: Vec<_> = message.to_string().lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "minpoints: {}", lines.join("\n"));
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "write a date of the calendar as year-month-day, such as 2027-01-04")
}

/// Parses a flag into one of `choices` by name, so that the lower layers need not know clap.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(name)).try_map(move |given| {
        let choice = choices.into_iter().find(|&choice| name(choice) == given);
        choice.ok_or("not one of the possible values")
    })
}

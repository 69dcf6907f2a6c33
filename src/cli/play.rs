//! `minpoints play`

use jiff::civil::Date;

use super::open::{self, TerminalArgs};
use super::{one_of, parse_date};
use crate::app::Start;
use crate::model::Level;
use crate::terminal::today;

/// Play puzzles: you have exactly enough points, and one route gets through
#[derive(clap::Args)]
#[command(after_help = "\
With no flag, the puzzle under way goes on. A level and a seed name a puzzle, as in
`minpoints generate --level`.

Examples:
  minpoints play
  minpoints play --daily
  minpoints play --level medium --seed 48213")]
pub struct PlayArgs {
    /// The level to play at [default: the one that you have reached]
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Practise on this puzzle, which counts for neither streak nor level
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The daily puzzle of that date, the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date, conflicts_with_all = ["level", "seed"])]
    daily: Option<Option<Date>>,
    #[command(flatten)]
    terminal: TerminalArgs,
}

pub fn run(args: PlayArgs) -> anyhow::Result<()> {
    let start = match args.daily {
        Some(date) => Start::Daily(date.unwrap_or_else(today)),
        None => Start::Play { level: args.level, seed: args.seed },
    };
    open::show(start, None, args.terminal.profile()?)
}

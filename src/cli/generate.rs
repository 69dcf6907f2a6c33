//! `minpoints generate`

use std::io::{self, BufWriter, Write};

use anyhow::ensure;
use jiff::civil::Date;

use super::{one_of, parse_date, tell};
use crate::check::{Limits, suite};
use crate::model::{Generated, Kind, Level, Progress, Puzzle, Recipe, SeededRng, Size};
use crate::terminal::today;
use crate::text::{self, Form, SIGNATURE};

/// Print random grids
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Kinds:
  puzzle                    neither the first cell nor a route's total gives the answer away
  uniform                   every value is equally likely
  forward, max-sum, greedy  that wrong method fails on the grid

Levels (exactly one route wins, and the shortcuts of the levels above fail too):
  easy    3×3  stepping to the larger neighbour fails
  medium  4×4  taking the route with the largest total fails
  hard    5×5  filling from the top-left fails
  expert  7×7  the same three fail

Examples:
  minpoints generate --rows 5 --cols 8 --min -20 --max 9 | minpoints -
  minpoints generate --kind greedy --seed 7
  minpoints generate --daily 2027-01-04
  minpoints generate --level medium --count 30 | minpoints export - --format latex --blank

Tests for an autograder, which each well-known mistake fails:
  minpoints generate --suite --format multi > judge.in
  minpoints solve judge.in > judge.out"
)]
pub struct GenerateArgs {
    /// How many rows [default: 4, or the level's]
    #[arg(long, value_name = "R")]
    rows: Option<usize>,
    /// How many columns [default: 4, or the level's]
    #[arg(long, value_name = "C")]
    cols: Option<usize>,
    /// The least value [default: -10, or -9 with --level]
    #[arg(long, value_name = "A")]
    min: Option<i32>,
    /// The greatest value [default: 10, or 9 with --level]
    #[arg(long, value_name = "B")]
    max: Option<i32>,
    /// The same seed always gives the same grid [default: a random one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many grids; each takes the next seed, so sets from neighbouring seeds overlap
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// What sort of grid
    #[arg(long, default_value = Kind::default().name(), value_parser = one_of(Kind::UNGRADED, Kind::name))]
    kind: Kind,
    /// A graded puzzle, in place of --kind
    #[arg(long, conflicts_with = "kind", value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// The grids that `check` tries with the same seed, from 1×1 to 200×200
    #[arg(long, conflicts_with_all = ["rows", "cols", "min", "max", "count", "kind", "level"])]
    suite: bool,
    /// The daily puzzle of that date [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date, conflicts_with_all = ["rows", "cols", "min", "max", "seed", "count", "kind", "level", "suite"])]
    daily: Option<Option<Date>>,
    /// The form of the output; sized and multi are exactly what a judge would feed
    #[arg(long, value_name = "FORM", default_value = Form::default().name(), value_parser = one_of(Form::ALL, Form::name))]
    format: Form,
}

impl GenerateArgs {
    /// The recipe of the first grid.
    fn recipe(&self) -> anyhow::Result<Recipe> {
        if let Some(date) = self.daily {
            return Ok(Puzzle::Daily(date.unwrap_or_else(today)).recipe());
        }
        let seed = self.seed.unwrap_or_else(SeededRng::fresh_seed);
        let usual = match self.level {
            Some(level) => Recipe::of_level(level, seed),
            None => Recipe { kind: self.kind, seed, ..Recipe::default() },
        };
        let rows = self.rows.unwrap_or(usual.size.rows());
        let cols = self.cols.unwrap_or(usual.size.cols());
        Ok(Recipe {
            size: Size::new(rows, cols)?,
            min: self.min.unwrap_or(usual.min),
            max: self.max.unwrap_or(usual.max),
            ..usual
        })
    }
}

pub fn run(args: GenerateArgs) -> anyhow::Result<()> {
    let GenerateArgs { format: form, count, .. } = args;
    ensure!(
        (count == 1 && !args.suite) || !matches!(form, Form::Csv | Form::Sized),
        "{} holds one grid; for several, use --format rows, json or multi",
        form.name()
    );
    let mut recipe = args.recipe()?;
    // Only `rows` has room for the seed in the output itself.
    if args.seed.is_none() && args.daily.is_none() && form != Form::Rows {
        tell(format_args!("seed {}", recipe.seed));
    }

    let mut out = BufWriter::new(io::stdout().lock());
    if args.suite {
        return Ok(write_suite(out, recipe.seed, form)?);
    }
    let mut reported_fallback = false;
    for index in 0..count {
        let Generated { grid, fell_back } = recipe.generate(&Progress::default())?;
        if fell_back && !reported_fallback {
            tell(Generated::FALLBACK_NOTE);
            reported_fallback = true;
        }
        match form {
            Form::Rows => writeln!(out, "{SIGNATURE} {}", command(&recipe))?,
            Form::Multi if index == 0 => writeln!(out, "{count}")?,
            Form::Csv | Form::Sized if text::is_ambiguous(&grid, form.into()) => {
                let name = form.name();
                tell(format_args!("this fits two forms; read it with --input-format {name}"));
            }
            _ => {}
        }
        let grid_form = if form == Form::Multi { Form::Sized } else { form };
        text::write_exact(&mut out, &grid, grid_form)?;
        recipe.seed = recipe.seed.wrapping_add(1);
    }
    Ok(out.flush()?)
}

fn write_suite(mut out: impl Write, seed: u64, form: Form) -> io::Result<()> {
    let grids = suite::grids(seed, &Limits::DEFAULT, None);
    if form == Form::Multi {
        writeln!(out, "{}", grids.len())?;
    }
    for grid in grids {
        if form == Form::Rows {
            writeln!(out, "{SIGNATURE} generate --suite --seed {seed}")?;
        }
        text::write_exact(&mut out, &grid, if form == Form::Multi { Form::Sized } else { form })?;
    }
    out.flush()
}

/// The arguments that repeat `recipe`, whatever the defaults may become.
fn command(recipe: &Recipe) -> String {
    let Recipe { size, min, max, kind, seed } = recipe;
    let rows = size.rows();
    let cols = size.cols();
    let flag = if let Kind::Level(_) = kind { "--level" } else { "--kind" };
    let name = kind.name();
    format!(
        "generate --rows {rows} --cols {cols} --min {min} --max {max} {flag} {name} --seed {seed}"
    )
}

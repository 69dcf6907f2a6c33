//! `minpoints export`

use std::io::{self, BufWriter, Write};

use anyhow::Context;

use super::input::InputArgs;
use super::one_of;
use crate::export::{Document, Medium, Stage, Steps};
use crate::model::Method;
use crate::storage::file::Source;

/// Write a deck of slides, or a handout: the solved grid, a worksheet, or steps
///
/// The html format is a deck, with a slide for each step of any method, or with --blank a worksheet
/// for a browser to print. Several grids give one numbered document, whose key opens with a table of
/// all the answers.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  minpoints export grid.csv --format html --method memo > deck.html
  minpoints export grid.csv --format markdown --step all
  minpoints export grid.csv --format svg --step 4 > slide.svg
  minpoints generate --level medium --count 30 > set.txt
  minpoints export set.txt --format html --blank > class.html
  minpoints export set.txt --format latex > key.tex")]
pub struct ExportArgs {
    #[command(flatten)]
    input: InputArgs,
    /// The kind of document
    #[arg(long, value_parser = one_of(Medium::ALL, Medium::name))]
    format: Medium,
    /// Make a worksheet: leave out the dp values, the route and the answer
    #[arg(long, conflicts_with = "step")]
    blank: bool,
    /// Show step N as the app numbers it, or all steps: the table fills N cells, then traces the route
    #[arg(long, value_name = "N|all", value_parser = parse_step)]
    step: Option<StepArg>,
    /// The method that an html deck steps through
    #[arg(long, default_value = "table", conflicts_with = "blank")]
    #[arg(value_parser = one_of(Method::ALL, Method::name))]
    method: Method,
    /// The heading [default: the file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

#[derive(Clone, Copy)]
enum StepArg {
    One(u64),
    All,
}

fn parse_step(text: &str) -> Result<StepArg, &'static str> {
    if text == "all" {
        return Ok(StepArg::All);
    }
    text.parse().map(StepArg::One).map_err(|_| "give the number of a step, or all")
}

impl ExportArgs {
    fn stage(&self) -> Stage {
        if self.blank {
            return Stage::Blank;
        }
        // A deck, or any method but the table, can only show steps.
        if self.step.is_none() && self.format != Medium::Html && self.method == Method::Table {
            return Stage::Solved;
        }
        let only = match self.step {
            Some(StepArg::One(number)) => Some(number),
            Some(StepArg::All) | None => None,
        };
        Stage::Steps(Steps { method: self.method, only, ..Steps::default() })
    }
}

pub fn run(args: ExportArgs) -> anyhow::Result<()> {
    let grids = args.input.read()?.grids();
    let source = args.input.source();
    let stage = args.stage();
    let title = args.title.unwrap_or_else(|| title_of(&source));
    let document =
        Document::new(&title, &grids, args.format, stage).with_context(|| source.name())?;
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{document}")?;
    Ok(out.flush()?)
}

/// Folders and the extension are left out: they mean nothing to a handout's reader.
fn title_of(source: &Source) -> String {
    let stem = match source {
        Source::File(path) => path.file_stem(),
        Source::Stdin => None,
    };
    stem.unwrap_or_default().to_string_lossy().into_owned()
}

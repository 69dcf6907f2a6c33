//! The result of a check, for people and for scripts.

mod class;
mod evidence;
mod json;
mod tables;
mod text;

pub use class::{FileResult, totals};

use super::{Finding, InputMode, Limits, Spec, Verdict};
use crate::model::Grid;
use crate::text::literal;

/// The width of the usual terminal.
const WIDTH: usize = 80;
const MAX_QUOTED_CELLS: usize = 18;

#[derive(Debug)]
pub struct CheckReport {
    /// What builds the program as it was checked.
    pub spec: Spec,
    pub limits: Limits,
    /// The number of grids tried, up to and including the first that failed.
    pub cases: usize,
    /// `None` if the program passed.
    pub finding: Option<Finding>,
    pub input_mode: InputMode,
    /// How the program was run, as short sentences: which function, or which form of stdin.
    pub notes: Vec<String>,
}

impl CheckReport {
    pub fn verdict(&self) -> Verdict {
        self.finding.as_ref().map_or(Verdict::Passed, Finding::verdict)
    }

    pub fn json(&self) -> String {
        json::object(json::fields(self))
    }
}

/// The grid as a literal, or only its size if that would be long.
fn grid_in_brief(grid: &Grid) -> String {
    let size = grid.size();
    if size.cells() > MAX_QUOTED_CELLS { format!("one {size} grid") } else { literal(grid) }
}

/// `text` after `prefix`, with further lines indented as far. No line breaks at a no-break space,
/// which comes out as a plain one.
fn wrapped(prefix: &str, text: &str) -> String {
    let indent = " ".repeat(prefix.len());
    let options = textwrap::Options::new(WIDTH)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let options = options.initial_indent(prefix).subsequent_indent(&indent);
    textwrap::fill(text, options).replace('\u{a0}', " ")
}

/// The start of a line in a list of facts.
fn label(name: &str) -> String {
    format!("  {name:<15}")
}

/// The parts that are present, one under the other. `None` if none is.
fn paragraph(parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { None } else { Some(parts.join("\n")) }
}

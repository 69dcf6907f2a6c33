//! Why a text was refused, and where.

use super::strings::{count_line_ends, last_line_start, line_length};
use super::{InputText, MAX_BYTES, MAX_DEPTH, MAX_GRIDS};
use crate::model::{Cancelled, MAX_CELLS, MAX_VALUE, Size, SizeError};
use crate::text::{SIGNATURE, counted, printable, shorten};

/// How many characters an excerpt shows on each side of an error.
const EXCERPT_CHARS: usize = 32;

pub(super) type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Each message names the cause, and then what to do.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Cause {
    #[error("the input is empty or all comments; give it whole numbers, such as [[1,-2],[3,4]]")]
    Empty,
    #[error("found no grid; write a row of whole numbers on each line, or [[1,-2],[3,4]]")]
    NoGrid,
    #[error("found no grid in nested brackets; write [[1,-2],[3,4]], or name another form")]
    NoLiteral,
    #[error("these numbers look like part of a program; give only the grid")]
    InCode,
    #[error(
        "this is not plain text; from a workbook, paste the cells or save as CSV, and save other \
         text as UTF-8"
    )]
    Binary,
    #[error("{0}; say which reading was meant")]
    Ambiguous(String),
    #[error("{0}; correct the text, or confirm this reading")]
    MaybeTypo(String),
    #[error("--drop leaves nothing of a grid; drop fewer edges")]
    NothingLeft,

    #[error("{0} is not a whole number; correct it, or put # before a line of text")]
    NotANumber(String),
    #[error("{0} has a fraction; use whole numbers")]
    Fraction(String),
    #[error("{0} is out of range; use values from -{MAX_VALUE} to {MAX_VALUE}")]
    OutOfRange(String),
    #[error("{0} is too far below zero for a table; correct it")]
    FarBelowZero(String),
    #[error("{0} may or may not be thousands; write numbers as plain digits")]
    Thousands(String),
    #[error(
        "{0} is several numbers in one cell; give one table, with one separator and 1,000 as 1000"
    )]
    SeveralNumbers(String),
    #[error("a cell is empty; write 0 if that is meant")]
    EmptyCell,
    #[error("a column is empty in every row, as between two tables; give only the grid")]
    EmptyColumn,
    #[error("values were left out here; print the whole grid")]
    Elided,

    #[error("this row has {}, but the first has {expected}; make them equal", counted(*.found, "value"))]
    Ragged { found: usize, expected: usize },
    #[error("text between rows; remove it, or start each grid with a line `{SIGNATURE}`")]
    Interrupted,
    #[error("{0} is not a whole number, nor clearly a label; correct it, or remove the column")]
    MaybeLabel(String),
    #[error("this row has no label, but others do; label every row, or none")]
    Unlabelled,

    #[error("this row differs from the rest; if it is the size, use --input-format sized")]
    MaybeSized,
    #[error("expected a size here; write the rows and the columns, such as `2 3`")]
    NoSize,
    #[error("expected the number of grids here; write it alone on the first line")]
    NoCount,
    #[error("the size is {0}, but this row has {found}; correct one", found = counted(*.1, "value"))]
    RowAgainstSize(Size, usize),
    #[error("the size is {0}, but the values end early; add the rest, or correct the size")]
    EndsEarly(Size),
    #[error("the count is {0}, but the input ends after {1}; add the rest, or correct the count")]
    FewerGrids(usize, usize),
    #[error("more values than the size or count allows; remove them, or correct it")]
    Surplus,

    #[error("this bracket is never closed; add the rest of the grid")]
    Unclosed,
    #[error("this bracket has no partner; make the brackets match")]
    Unmatched,
    #[error("{0} is not a row; write out each row in brackets of its own")]
    NotARow(String),
    #[error("{0} suggests moves or a result; give only the grid, with no name before it")]
    OtherName(String),
    #[error("this mark transposes the matrix; remove it, and write the rows as they are meant")]
    Transposed,
    #[error("one tuple in a list looks like code; write a grid of one row as [[1,-2]]")]
    OneTuple,
    #[error("these brackets are empty; a grid needs at least one value")]
    NoCells,
    #[error("this list has no rows; put each row in brackets of its own")]
    FlatList,
    #[error("these numbers rival a grid in brackets; remove one, or choose with --input-format")]
    LooseRow,
    #[error("these numbers are under no `Input` heading; remove them, or add one")]
    OutsideSample,
    #[error("found several tables; paste only one")]
    SeveralTables,

    #[error("{0}; use a size within that")]
    Size(#[from] SizeError),
    #[error("brackets nest more than {MAX_DEPTH} deep; give only the grid")]
    TooDeep,
    #[error("too much text that is not rows of numbers; give only the grid")]
    TooMuchText,
    #[error("this line is too long; put each row on a line of its own")]
    LineTooLong,
    #[error("more than {MAX_CELLS} cells or {MAX_GRIDS} grids in all; split the input")]
    TooManyCells,
    #[error("more than {} MiB of text; split the input", MAX_BYTES >> 20)]
    TooLong,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Cause {
    /// An error about the input as a whole, which shows none of it.
    pub fn overall(self) -> ReadError {
        ReadError { message: format!("1:1: {self}"), details: String::new() }
    }

    pub fn at(self, offset: usize) -> Refusal {
        let is_tentative =
            matches!(self, Self::Empty | Self::NoGrid | Self::NoLiteral | Self::InCode);
        Refusal { cause: self, offset, is_tentative }
    }
}

/// An error whose line and column are not yet counted, so it is cheap to make and to drop.
#[derive(Debug)]
pub(super) struct Refusal {
    pub cause: Cause,
    pub offset: usize,
    /// True if the layout is absent rather than malformed, so that another may be tried.
    pub is_tentative: bool,
}

impl Refusal {
    pub fn tentative(self) -> Self {
        Self { is_tentative: true, ..self }
    }

    /// The error that shows this place in `input` as it came.
    pub fn locate(&self, input: &InputText) -> ReadError {
        let original = input.unstripped();
        let text = original.text();
        let offset = (0..=self.offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (before, after) = text.split_at(offset);
        let left = &before[last_line_start(before)..];
        let right = &after[..line_length(after)];
        let line = 1 + count_line_ends(before);
        let column = 1 + left.chars().count();
        let message = format!("{line}:{column}: {}", self.cause);
        ReadError { message, details: excerpt(left, right) }
    }
}

/// The line made of `left` and `right`, shortened, with a caret under the start of `right`.
fn excerpt(left: &str, right: &str) -> String {
    let left = match left.char_indices().nth_back(EXCERPT_CHARS) {
        Some((start, _)) if start > 0 => printable(&format!("…{}", &left[start..])),
        _ => printable(left),
    };
    let right = printable(&shorten(right.trim_end(), EXCERPT_CHARS));
    if left.trim().is_empty() && right.is_empty() {
        return String::new();
    }
    let indent = " ".repeat(textwrap::core::display_width(&left));
    format!("\n  {left}{right}\n  {indent}^")
}

/// Why a text holds no grid that we can be sure of.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: String,
    /// Further lines, each after a line end.
    pub(super) details: String,
}

impl ReadError {
    /// The message for an input called `name`. Its first line is complete in itself, and any
    /// others show the place and the readings.
    pub fn describe(&self, name: &str) -> String {
        format!("{}:{self}{}", printable(name), self.details)
    }
}

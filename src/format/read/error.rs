//! Why a text was refused, and where.

use std::fmt;

use super::{MAX_BYTES, MAX_GRIDS, MAX_PROSE_LINES, Reading};
use crate::format::words::{counted, shorten};
use crate::format::{SIGNATURE, printable};
use crate::model::{Cancelled, MAX_CELLS, MAX_VALUE, Size, SizeError};

/// How numpy, pandas and others shorten a large grid.
pub const ELLIPSES: [&str; 5] = ["..", "...", "…", "⋮", "⋯"];

/// Each message names the cause, and then what to do.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Cause {
    #[error("the input is empty or all comments; give it whole numbers, such as [[1,-2],[3,4]]")]
    Empty,
    #[error("found no grid; write a row of whole numbers on each line, or [[1,-2],[3,4]]")]
    NoGrid,
    #[error("found no grid in nested brackets; write [[1,-2],[3,4]], or name another form")]
    NoLiteral,
    #[error("this is not a text file; save the grid as CSV or plain text")]
    Binary,
    #[error("this reads as {0}; choose with --input-format")]
    Ambiguous(String),

    #[error("{0} is not a whole number; correct it, or put # before a line of text")]
    NotANumber(Quote),
    #[error("{0} has a fraction; use whole numbers")]
    Fraction(Quote),
    #[error("{0} is out of range; use values from -{MAX_VALUE} to {MAX_VALUE}")]
    OutOfRange(Quote),
    #[error("{0} is too far below zero for a table; correct it")]
    FarBelowZero(Quote),
    #[error("{0} may or may not be thousands; write numbers as plain digits")]
    Thousands(Quote),
    #[error("a cell is empty; write 0 if that is meant")]
    EmptyCell,
    #[error("values were left out here; print the whole grid")]
    Elided,

    #[error("this row has {}, but the first has {expected}; make them equal", counted(*.found, "value"))]
    Ragged { found: usize, expected: usize },
    #[error("text between rows; remove it, or start each grid with a line `{SIGNATURE}`")]
    Interrupted,
    #[error("a comment titles a new grid above this row; remove it, or make it `{SIGNATURE}`")]
    NewCase,
    #[error("{0} starts several rows, so it is no label; remove it, or correct it")]
    SameLabels(Quote),
    #[error("this row has no label, but others do; label every row, or none")]
    Unlabelled,
    #[error("this row may be column numbers; remove it, or the rule under it")]
    MaybeRuler,
    #[error("{0} looks like a summary of the cells; remove that row or column")]
    Totals(Quote),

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
    NotARow(Quote),
    #[error("{0} suggests moves or a result; give only the grid, with no name before it")]
    OtherName(Quote),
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
    #[error("brackets nest more than {0} deep; give only the grid")]
    TooDeep(usize),
    #[error("more brackets than any grid needs; give only the grid")]
    TooManyBrackets,
    #[error("too much text that is not rows of numbers; give only the grid")]
    TooMuchText,
    #[error("this line is too long; put each row on a line of its own")]
    LineTooLong,
    #[error("more than {MAX_CELLS} cells in all; use fewer or smaller grids")]
    TooManyCells,
    #[error("more than {MAX_GRIDS} grids; split the input")]
    TooManyGrids,
    #[error("more than {MAX_PROSE_LINES} comments; split the input")]
    TooManyComments,
    #[error("more than {} MiB of text; split the input", MAX_BYTES >> 20)]
    TooLong,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Cause {
    /// `place` is a slice of the text that begins where the trouble does.
    pub fn at(self, place: &str) -> Fault<'_> {
        Fault { cause: self, place }
    }

    /// Why `field`, which is no number, cannot be a cell.
    pub fn for_text(field: &str) -> Self {
        match field {
            "" => Self::EmptyCell,
            _ if ELLIPSES.contains(&field) => Self::Elided,
            _ => Self::NotANumber(field.into()),
        }
    }

    /// Why `text` cannot stand among the rows of a literal.
    pub fn for_stray(text: &str) -> Self {
        if ELLIPSES.contains(&text) { Self::Elided } else { Self::NotARow(text.into()) }
    }
}

/// The user's text, cut short and made safe for a message.
#[derive(Debug, PartialEq)]
pub(super) struct Quote(String);

impl From<&str> for Quote {
    fn from(text: &str) -> Self {
        Self(printable(&shorten(text, 24)))
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

/// An error whose line and column are not yet counted, so it is cheap to make and to drop.
#[derive(Debug)]
pub(super) struct Fault<'a> {
    pub cause: Cause,
    place: &'a str,
}

impl Fault<'_> {
    /// `text` is the whole of which the fault's place is a slice.
    pub fn locate(self, text: &str) -> ReadError {
        const CONTEXT: usize = 32;
        let (before, after) = text.split_at(offset(text, self.place));
        let bytes = before.as_bytes();
        let ends = bytes.iter().filter(|&&b| b == b'\n' || b == b'\r').count();
        let pairs = bytes.windows(2).filter(|&pair| pair == b"\r\n").count();
        let left = &before[memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1)..];
        let right =
            &after[..memchr::memchr2(b'\n', b'\r', after.as_bytes()).unwrap_or(after.len())];

        let lead = match left.char_indices().nth_back(CONTEXT) {
            Some((start, _)) if start > 0 => printable(&format!("…{}", &left[start..])),
            _ => printable(left),
        };
        let shown = lead.clone() + &printable(&shorten(right.trim_end(), CONTEXT));
        let indent = " ".repeat(textwrap::core::display_width(&lead));
        ReadError(Box::new(Report {
            cause: self.cause,
            line: 1 + ends - pairs,
            column: 1 + left.chars().count(),
            excerpt: (!shown.trim().is_empty()).then(|| format!("  {shown}\n  {indent}^")),
            choices: Vec::new(),
        }))
    }
}

/// Where `part`, a slice of `text`, begins.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Why a text holds no grid that we can be sure of.
#[derive(Debug, thiserror::Error)]
#[error("{}:{}: {}", .0.line, .0.column, .0.cause)]
pub struct ReadError(Box<Report>);

#[derive(Debug)]
struct Report {
    cause: Cause,
    line: usize,
    column: usize,
    excerpt: Option<String>,
    choices: Vec<Reading>,
}

impl ReadError {
    /// The message for an input called `name`. Its first line is complete in itself, and any
    /// others show the place.
    pub fn describe(&self, name: &str) -> String {
        let name = printable(name);
        match &self.0.excerpt {
            Some(excerpt) => format!("{name}:{self}\n{excerpt}"),
            None => format!("{name}:{self}"),
        }
    }

    /// The rival readings, if the only trouble is that several forms fit.
    pub fn into_choices(self) -> Result<Vec<Reading>, Self> {
        if self.0.choices.is_empty() { Err(self) } else { Ok(self.0.choices) }
    }

    pub(super) fn with_choices(mut self, choices: Vec<Reading>) -> Self {
        self.0.choices = choices;
        self
    }

    /// An error in the input as a whole.
    pub(super) fn overall(cause: Cause) -> Self {
        let nothing = "";
        cause.at(nothing).locate(nothing)
    }
}

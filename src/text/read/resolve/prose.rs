//! Tells a remark, which may be skipped, from a row with mistyped cells, which may not.
//!
//! A line that has a word in it, or a date, is a remark. There are two exceptions: a line that
//! holds a whole row, and a line beside the rows that has their width and either a negative number
//! or more numbers than words. Both are refused, except for a sentence such as `avoid the -7`,
//! which is only in doubt.

use crate::model::MAX_SIDE;
use crate::text::form::Separator;
use crate::text::read::classify::fields::{LineFields, split_caption};
use crate::text::read::classify::lines::split_label;
use crate::text::read::classify::run::RowRun;
use crate::text::read::number::{self, unquoted};
use crate::text::read::strings::{is_blank, trim};
use crate::text::read::vocabulary::{
    CORNER_WORDS, DELIMITERS, ELLIPSES, MISSING, STATEMENT_SIGNS, is_one_of,
};
use crate::text::read::{Cause, Context, Refusal};

/// So many fields are enough to classify a line: it is then wider than any row.
const MAX_FIELDS: usize = MAX_SIDE + 2;

/// What a line right above or below the rows is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Neighbour {
    Remark,
    /// Mostly words with spaces between them, but as wide as a row and with a negative number.
    DoubtfulRemark,
    PossibleRow,
}

/// What the rows of a grid look like.
pub struct RowShape {
    values_per_row: usize,
    values_in_all: usize,
    is_labelled: bool,
    has_captions: bool,
    separator: Separator,
    /// Those of [`DELIMITERS`] that a row has.
    delimiters: Vec<char>,
    /// If the only row may be a judge's size, the width that it gives.
    declared_width: Option<usize>,
}

impl RowShape {
    pub fn of(run: RowRun) -> Self {
        let last = run.last_row();
        let may_be_size = run.rows.len() == 1 && run.width() <= 2 && last.only_blanks;
        let size = if may_be_size { last.text } else { "" };
        Self {
            values_per_row: last.count(),
            values_in_all: last.values().end - run.rows[0].values().start,
            is_labelled: run.is_labelled(),
            has_captions: split_caption(last.text).is_some(),
            separator: last.separator,
            delimiters: DELIMITERS.iter().copied().filter(|&c| last.text.contains(c)).collect(),
            declared_width: size.split_whitespace().next_back().and_then(|cols| cols.parse().ok()),
        }
    }

    /// Whether `line`, anywhere in the text, could be meant as a row.
    pub fn fits(&self, line: &str) -> bool {
        self.holds_row(line) || is_numeric(line)
    }

    pub fn classify_neighbour(&self, line: &str) -> Neighbour {
        if self.fits(line) {
            return Neighbour::PossibleRow;
        }
        let fields = LineFields::like_rows(line, self.separator);
        let is_spaced = fields.separator == Separator::Space;
        let whole = FieldCounts::of(fields);
        let cells = FieldCounts::of(self.cells_of(line));
        let has_width = cells.all == self.values_per_row || Some(cells.all) == self.declared_width;
        let is_statement = if self.has_captions { cells.is_statement } else { whole.is_statement };
        if !has_width || is_statement {
            return Neighbour::Remark;
        }
        let is_sentence = is_spaced && cells.words > 0 && whole.text() > whole.numbers;
        if is_sentence && cells.has_negative {
            return Neighbour::DoubtfulRemark;
        }
        let may_be_row = if cells.words > 0 {
            cells.has_negative || cells.numbers > cells.text()
        } else {
            // Above or below a single column, `l` may be a `1`.
            let is_lone_letter =
                whole.all == 1 && whole.letters == 1 && !is_one_of(line, CORNER_WORDS);
            cells.numbers > 0 || 2 * cells.bad_cells >= cells.all || is_lone_letter
        };
        if may_be_row { Neighbour::PossibleRow } else { Neighbour::Remark }
    }

    /// The fields of `line` that would be its values, if it were a row.
    fn cells_of<'a>(&self, line: &'a str) -> LineFields<'a> {
        if self.has_captions
            && let Some((_, rest)) = split_caption(line)
        {
            return LineFields::of(rest);
        }
        let mut fields = LineFields::like_rows(line, self.separator);
        if self.is_labelled {
            fields.next();
        }
        fields
    }

    /// Whether a whole row stands among the words, as in `5 6 7 <- the last row`. More numbers than
    /// the whole grid has count too.
    fn holds_row(&self, line: &str) -> bool {
        let is_delimiter = |c| is_blank(c) || self.delimiters.contains(&c);
        let tokens = line.split(is_delimiter).flat_map(|token| {
            // `grid:5` holds a value, but `10:45` does not.
            let parts = if token.starts_with(char::is_numeric) { 1 } else { 2 };
            token.splitn(parts, [':', '=']).filter(|part| !part.is_empty())
        });
        let are_numbers: Vec<_> = tokens.take(MAX_FIELDS).map(is_bare_number).collect();
        let lengths = are_numbers.split(|is_number| !is_number).map(<[bool]>::len);
        lengths
            .filter(|&length| length > 1)
            .any(|length| length == self.values_per_row || length > self.values_in_all)
    }
}

/// How many fields of a line are of each kind.
#[derive(Default)]
struct FieldCounts {
    all: usize,
    numbers: usize,
    /// Fields such as `NaN`, `?` and `3o`.
    bad_cells: usize,
    /// Words and dates.
    words: usize,
    /// Fields such as `x` and `c1`, which may be names or typos.
    letters: usize,
    has_negative: bool,
    /// True of `n = 3`, `Output: -1` and `1 ≤ T ≤ 9`.
    is_statement: bool,
}

impl FieldCounts {
    fn of(fields: LineFields) -> Self {
        let mut counts = Self::default();
        let mut has_sign = false;
        for field in fields.clone().take(MAX_FIELDS) {
            counts.all += 1;
            counts.has_negative |= number::starts_negative(field);
            has_sign |= field.split(is_blank).any(|token| token.ends_with(STATEMENT_SIGNS));
            if fields.number(field).is_some() && !field.ends_with(',') {
                counts.numbers += 1;
            } else if is_missing(field) {
                counts.bad_cells += 1;
            } else if is_word(field) || field.split(is_blank).any(is_date) {
                counts.words += 1;
            } else if number::starts_like_number(field) {
                counts.bad_cells += 1;
            } else if field.contains(char::is_alphabetic) {
                counts.letters += 1;
            }
        }
        counts.is_statement = has_sign && counts.text() > 0;
        counts
    }

    fn text(&self) -> usize {
        self.words + self.letters
    }
}

/// Whether `line` has numbers and no word, or stands for rows that were left out.
fn is_numeric(line: &str) -> bool {
    let mut fields = LineFields::of(line);
    let counts = FieldCounts::of(fields.clone());
    if counts.words > 0 || counts.is_statement {
        return false;
    }
    let has_only_digits = line.contains(char::is_numeric) && !line.contains(char::is_alphabetic);
    counts.numbers > 0 || has_only_digits || fields.all(|field| ELLIPSES.contains(&field))
}

/// Whether `line` is more like a row than a remark, in a text with no rows to compare it with.
pub fn is_mostly_numbers(line: &str) -> bool {
    let counts = FieldCounts::of(LineFields::of(line));
    is_numeric(line) || (!counts.is_statement && counts.numbers > counts.text())
}

/// Whether `field` has more letters than a slip of the finger would. In a script without case,
/// such as Chinese, one is enough.
pub fn is_word(field: &str) -> bool {
    let mut letters = field.chars().filter(|c| c.is_alphabetic());
    match letters.next() {
        Some(first) => letters.next().is_some() || !(first.is_lowercase() || first.is_uppercase()),
        None => false,
    }
}

/// True of `2026-03-14`, `14.03.2026` and `3/14/26`, but not of `4-2-10`, a row without spaces.
fn is_date(text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphanumeric() && c != '-');
    ['-', '/', '.'].into_iter().any(|separator| {
        let lengths: Vec<_> = text.splitn(4, separator).map(str::len).collect();
        let has_shape = match lengths[..] {
            [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4] => true,
            [1..=2, 1..=2, 2] => separator != '-',
            _ => false,
        };
        has_shape && text.chars().all(|c| c == separator || c.is_ascii_digit())
    })
}

/// False of the `14,` in `March 14, 2026`.
fn is_bare_number(token: &str) -> bool {
    !token.ends_with(',') && number::parse(token, Separator::Space).is_some()
}

/// True of `NaN`, `?` and a spreadsheet's `#REF!`.
pub fn is_missing(field: &str) -> bool {
    let is_error_code =
        field.starts_with("##") || (field.starts_with('#') && field.ends_with(['!', '?']));
    is_error_code || is_one_of(unquoted(field), MISSING)
}

/// Whether `line` looks like a line of a program.
pub fn is_code(line: &str) -> bool {
    let line = trim(line);
    let is_statement =
        line.starts_with(char::is_alphabetic) && line.contains(['(', '[', '{', ';', '=']);
    is_statement || line.starts_with([')', '}'])
}

/// Refuses `line` at the first field that keeps it from being a row.
pub fn refuse(cx: Context, line: &str, rows_are_labelled: bool) -> Refusal {
    let fields = match split_label(line) {
        Some((_, rest)) if rows_are_labelled => rest,
        _ => LineFields::of(line),
    };
    let has_words = FieldCounts::of(LineFields::of(line)).words > 0;
    let cause = if has_words { Cause::RowOrRemark } else { Cause::NotANumber };
    for field in fields.clone() {
        let Some(number) = fields.number(field) else {
            return cx.input.refuse_field(cause, field);
        };
        if let Err(refusal) = cx.value(number, field) {
            return refusal;
        }
    }
    cx.input.refuse(if rows_are_labelled { Cause::Unlabelled } else { Cause::Interrupted }, line)
}

//! Tells a remark, which may be skipped, from a row with mistyped cells, which may not.
//!
//! A line with a word or a date in it is a remark, unless it holds a whole row. It is in doubt if it
//! is next to the rows and as wide, and has a negative number, more numbers than words, or a
//! first cell that is a number.

use crate::model::MAX_SIDE;
use crate::text::form::Separator;
use crate::text::read::classify::lines::split_label;
use crate::text::read::strings::{is_blank, trim};
use crate::text::read::vocabulary::{DELIMITERS, ELLIPSES, MISSING, STATEMENT_SIGNS, is_one_of};
use crate::text::read::{Cause, Context, LineFields, Refusal, RowRun, number, split_caption};

/// So many fields are enough to classify a line: it is then wider than any row.
const MAX_FIELDS: usize = MAX_SIDE + 2;

/// What the rows of a grid look like.
pub struct RowShape<'a> {
    run: RowRun<'a>,
    /// Those of [`DELIMITERS`] that a row has.
    delimiters: Vec<char>,
}

impl<'a> RowShape<'a> {
    pub fn of(run: RowRun<'a>) -> Self {
        let delimiters = DELIMITERS.iter().copied().filter(|&c| run.last_row().text.contains(c));
        Self { run, delimiters: delimiters.collect() }
    }

    /// Whether `line`, anywhere in the text, was meant as a row.
    pub fn fits(&self, line: &str) -> bool {
        self.holds_row(line) || is_numeric(line)
    }

    /// Whether `line`, which is next to the rows, has their width and bad cells but no word.
    pub fn is_mistyped_row(&self, line: &str) -> bool {
        self.cells_of(line).is_some_and(|cells| {
            // Above or below a single column, `l` may be a `1`.
            let is_lone_letter = self.run.width() == 1 && cells.letters == 1 && line != "i";
            cells.words == 0 && (cells.numbers > 0 || 2 * cells.bad >= cells.all || is_lone_letter)
        })
    }

    /// Whether `line`, which is next to the rows, may be a remark or a row with words for cells.
    pub fn is_doubtful_remark(&self, line: &str) -> bool {
        let mut fields = LineFields::like_rows(line, self.run.separator());
        let starts_as_row = fields.separator != Separator::Space
            && fields.next().is_some_and(|first| fields.number(first).is_some())
            && fields.take(MAX_FIELDS).count() + 1 >= self.run.width();
        starts_as_row
            || self
                .cells_of(line)
                .is_some_and(|cells| cells.has_negative || cells.are_mostly_numbers())
    }

    /// What the values of `line` would be, if it is as wide as a row and no statement.
    fn cells_of(&self, line: &str) -> Option<FieldCounts> {
        let last = self.run.last_row();
        let mut fields = LineFields::like_rows(line, last.separator);
        let mut is_statement = FieldCounts::of(fields.clone()).is_statement;
        if let Some((_, rest)) = split_caption(last.text).and(split_caption(line)) {
            fields = LineFields::of(rest);
            is_statement = false;
        } else if self.run.is_labelled() {
            fields.next();
        }
        let cells = FieldCounts::of(fields);
        // The only row may be a judge's size, which ends with the width.
        let may_be_size = self.run.rows.len() == 1 && self.run.width() <= 2 && last.only_blanks;
        let size_end = last.text.split_whitespace().next_back().filter(|_| may_be_size);
        let has_width = cells.all == last.count() || size_end == Some(&cells.all.to_string());
        (has_width && !is_statement && !cells.is_statement).then_some(cells)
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
        // The `14,` of `March 14, 2026` is no value.
        let is_value =
            |token: &str| !token.ends_with(',') && number::parse(token, Separator::Space).is_some();
        let are_values: Vec<_> = tokens.take(MAX_FIELDS).map(is_value).collect();
        let last = self.run.last_row();
        let cells = last.values().end - self.run.rows[0].values().start;
        let mut lengths = are_values.split(|is_value| !is_value).map(<[bool]>::len);
        lengths.any(|length| length > 1 && (length == last.count() || length > cells))
    }
}

/// How many fields of a line are of each kind.
#[derive(Default)]
struct FieldCounts {
    all: usize,
    numbers: usize,
    /// Fields such as `NaN`, `?` and `3o`.
    bad: usize,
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
                counts.bad += 1;
            } else if is_word(field) || field.split(is_blank).any(is_date) {
                counts.words += 1;
            } else if number::starts_like_number(field) {
                counts.bad += 1;
            } else if field.contains(char::is_alphabetic) {
                counts.letters += 1;
            }
        }
        counts.is_statement = has_sign && counts.words + counts.letters > 0;
        counts
    }

    fn are_mostly_numbers(&self) -> bool {
        !self.is_statement && self.numbers > self.words + self.letters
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
    is_numeric(line) || FieldCounts::of(LineFields::of(line)).are_mostly_numbers()
}

/// Whether `field` has more letters than a typo would. In a script without case,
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

/// True of `NaN`, `?` and a spreadsheet's `#REF!`.
pub fn is_missing(field: &str) -> bool {
    let is_error_code =
        field.starts_with("##") || (field.starts_with('#') && field.ends_with(['!', '?']));
    is_error_code || is_one_of(number::unquoted(field), MISSING)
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
    for field in fields.clone() {
        if let Err(refusal) = cx.value(fields.number(field), field) {
            return refusal;
        }
    }
    cx.input.refuse(if rows_are_labelled { Cause::Unlabelled } else { Cause::Interrupted }, line)
}

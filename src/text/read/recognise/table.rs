//! One grid of rows, perhaps under a header and beside a column of labels or row numbers.
//!
//! A first column of numbers is left out only if the header's corner is empty, or marks an index
//! and the column counts from 0 or 1; or if each number is spelled as a label.

use crate::text::form::Separator;
use crate::text::read::classify::lines::{InputLine, LineKind, split_label};
use crate::text::read::number::{read_value, unquoted};
use crate::text::read::strings::{is_blank, span, trim};
use crate::text::read::vocabulary::{CORNER_WORDS, CORNERS, PIPES, ROW_AXES, is_one_of};
use crate::text::read::{InputText, LineFields, RowRun, split_caption};

pub struct RowTable<'a> {
    pub run: RowRun<'a>,
    /// The fields of the line above the rows, if it has one for each column or each but the first.
    pub headings: Vec<&'a str>,
    pub corner: Corner,
    /// Whether the first number in each row only numbers that row.
    pub is_indexed: bool,
}

/// What the header has over the first column.
#[derive(Clone, Copy, PartialEq)]
pub enum Corner {
    /// A heading like any other, or there is no header.
    Plain,
    /// A word such as `id`, or nothing, as the header starts over the second column.
    Index,
    /// An empty field.
    Empty,
}

impl<'a> RowTable<'a> {
    /// The table whose rows are the first lines of this `kind`.
    pub fn find(
        input: &'a InputText,
        lines: &'a [InputLine],
        values: &[i32],
        kind: LineKind,
    ) -> Option<Self> {
        let mut run = RowRun::first(input, lines, |index| lines[index].kind == kind)?;
        if starts_with_header(run, values) {
            run.above = &lines[..=run.above.len()];
            run.rows = &run.rows[1..];
        }
        let first_values = run.first_values(values);
        let is_numbered = counts_up(&first_values);
        let (corner, headings) = header(run, values, is_numbered || run.is_labelled());
        let first = run.rows[0].text;
        // R puts its row numbers in quotes.
        let is_quoted = first.starts_with('"') && first.matches('"').count() == 2;
        let is_indexed = match corner {
            _ if run.rows[0].count() == 1 => false,
            _ if run.is_labelled() => numbers_end_labels(run.rows, &first_values),
            Corner::Empty => true,
            Corner::Index => is_numbered,
            Corner::Plain => is_numbered && is_quoted && run.rows.len() > 1,
        };
        Some(Self { run, headings, corner, is_indexed })
    }

    /// The start of `row` that is its label, its number or both, if it has such.
    pub fn label(&self, row: &InputLine<'a>) -> Option<&'a str> {
        if !self.is_indexed {
            return row.label();
        }
        match split_label(row.text) {
            Some((label, mut fields)) => {
                Some(&row.text[span(row.text, label).start..span(row.text, fields.next()?).end])
            }
            None => LineFields::of(row.text).next(),
        }
    }

    /// Whether the first column of values is headed as an index is, or follows a name that repeats,
    /// as in `Floor 3  5 6` and `Floor 1  7 8`.
    pub fn may_have_row_names(&self) -> bool {
        let first = &self.run.rows[0];
        if !self.is_indexed && !self.run.is_labelled() {
            return self.corner == Corner::Index;
        }
        let cols = first.count() - usize::from(self.is_indexed);
        let is_header = self.corner != Corner::Plain || self.headings.len() == self.run.width();
        let is_headed = match self.headings[self.headings.len().saturating_sub(cols)..] {
            [name, next, ..] => is_header && name.len() > 1 && is_corner(name, next),
            _ => false,
        };
        let is_spaced = first.separator == Separator::Space && split_caption(first.text).is_none();
        is_headed || (is_spaced && !self.is_indexed && has_one_name(self.run.rows))
    }

    /// Whether the line above the rows is a header, whatever numbers it has.
    pub fn has_header(&self) -> bool {
        let is_marked = self.corner != Corner::Plain && !self.headings.is_empty();
        (is_marked && self.run.is_labelled())
            || self.column_numbers().is_some_and(|numbers| counts_up(&numbers))
    }

    /// The headings beside a marked corner, if they are all numbers.
    pub fn column_numbers(&self) -> Option<Vec<i32>> {
        if self.corner == Corner::Plain || self.headings.is_empty() {
            return None;
        }
        let corners = usize::from(self.headings.len() == self.run.width());
        self.headings[corners..].iter().map(|heading| read_value(heading).ok()).collect()
    }
}

/// Whether the first row of `run` is a header of numbers instead.
fn starts_with_header(run: RowRun, values: &[i32]) -> bool {
    let [first, second, ..] = run.rows else {
        return false;
    };
    let numbers = &values[first.values()];
    if first.kind == LineKind::Labelled {
        return has_corner_label(first, second) && counts_by_one(numbers);
    }
    // As pandas has it: column numbers, over numbered rows that are one longer.
    let rest = RowRun { rows: &run.rows[1..], ..run };
    let is_tiny = numbers.len() == 1 || rest.rows.len() == 1;
    let may_be_chance = is_tiny && first.indent == 0 && numbers[0] != 0;
    !may_be_chance
        && rest.rows.iter().all(|row| row.count() == numbers.len() + 1)
        && counts_up(numbers)
        && counts_up(&rest.first_values(values))
}

/// True of `name,2024,2025`, but not of `row 1  5 6`.
pub fn has_corner_label(first: &InputLine, second: &InputLine) -> bool {
    first.label().is_some_and(|label| {
        let is_own_field = first.separator != Separator::Space || label.contains(['/', '\\']);
        is_own_field && is_corner(label, second.label().unwrap_or_default())
    })
}

/// The corner and the fields of the line above `run`. `has_labels` is whether its first column
/// holds labels or counts up.
fn header<'a>(run: RowRun<'a>, values: &[i32], has_labels: bool) -> (Corner, Vec<&'a str>) {
    let Some(line) = run.above.last() else {
        return (Corner::Plain, Vec::new());
    };
    let fields = LineFields::like_rows(line.text, run.separator());
    let is_spaced = fields.separator == Separator::Space;
    let mut headings: Vec<_> = fields.clone().take(run.width() + 1).collect();
    let is_caption =
        line.text.trim_end().ends_with(':') || (is_spaced && split_caption(line.text).is_some());
    if is_caption || !(run.width() - 1..=run.width()).contains(&headings.len()) {
        headings.clear();
    }
    if is_spaced && is_aligned_with_later_columns(line.text, run.rows[0].text) {
        return (Corner::Index, headings);
    }
    let first = &run.rows[0];
    let margin = |text: &str| text.len() - text.trim_start().len();
    let is_set_off = line.text.starts_with('"') || margin(line.text) > margin(first.text);
    // psql draws no border, so a pipe at the start follows an empty field.
    let starts_with_pipe = |text| trim(text).starts_with(PIPES);
    let has_empty_corner = fields.indent == first.indent as usize + 1
        || (starts_with_pipe(line.text) && !starts_with_pipe(first.text));
    let is_index = match headings[..] {
        [] => false,
        [corner, ref others @ ..] if headings.len() == run.width() => {
            // `No way back` is a title.
            let may_be_title = is_spaced && !line.text.contains("  ") && !is_series(others);
            let is_word = is_one_of(unquoted(corner), CORNER_WORDS);
            let needs_numbers = corner.eq_ignore_ascii_case("i") && !has_labels;
            is_corner(corner, others.first().unwrap_or(&""))
                && !(is_word && may_be_title)
                && !needs_numbers
        }
        _ if has_empty_corner => return (Corner::Empty, headings),
        _ if line.kind == LineKind::Row => counts_up(&values[line.values()]),
        // `A B` may be a title, unless it is set off or the rows have labels.
        _ => is_series(&headings) && (has_labels || is_set_off),
    };
    (if is_index { Corner::Index } else { Corner::Plain }, headings)
}

/// Whether `header` is blank over the first field of `row`, and has a word that ends over each other
/// field, as pandas and R print it.
fn is_aligned_with_later_columns(header: &str, row: &str) -> bool {
    let mut ends = LineFields::of(row).map(|field| span(row, field).end);
    let header = header.trim_end();
    let ends_word = |end: usize| match header.split_at_checked(end) {
        Some((left, right)) => !left.ends_with(' ') && (right.is_empty() || right.starts_with(' ')),
        None => false,
    };
    let corner = ends.next().and_then(|end| header.get(..end));
    corner.is_some_and(|corner| trim(corner).is_empty())
        && header.len() == row.trim_end().len()
        && ends.all(ends_word)
}

/// Whether `field` heads a column of labels. `next` is the heading or label after it.
fn is_corner(field: &str, next: &str) -> bool {
    let name = unquoted(field);
    // `I` before `II`, `row` before `row` and `Unnamed: 0` before `Unnamed: 1` start a series.
    let starts_series = !next.is_empty()
        && (unquoted(next).trim_start_matches(name).is_empty() || next == "Unnamed: 1");
    // `Row/Col` and `i\j` name both axes, but `Gain/Loss` and `n/a` do not.
    let names_axes = name.split_once(['/', '\\']).is_some_and(|(rows, cols)| {
        let is_lowercase =
            [rows, cols].iter().all(|axis| axis.trim().starts_with(char::is_lowercase));
        (is_lowercase && name != "n/a") || is_one_of(rows.trim(), ROW_AXES)
    });
    !starts_series && (names_axes || is_one_of(name, CORNERS) || is_one_of(name, CORNER_WORDS))
}

/// True of `a b c`, `V1 V2`, `0 1 2` and `"west" "east"`, which are not the words of a title.
fn is_series(headings: &[&str]) -> bool {
    let stem = |heading| str::trim_end_matches(heading, |c: char| c.is_ascii_digit());
    let are_letters = headings.iter().all(|heading| heading.chars().count() == 1);
    let share_stem = headings.windows(2).all(|pair| stem(pair[0]) == stem(pair[1]));
    let are_quoted = headings.iter().all(|heading| heading.starts_with('"'));
    are_quoted || (headings.len() > 1 && (are_letters || share_stem))
}

/// True of rows such as `row 1  5 6` and `i=1 5 6`, whose first numbers complete their labels.
fn numbers_end_labels(rows: &[InputLine], first_values: &[i32]) -> bool {
    let first = &rows[0];
    if !has_one_name(rows) {
        return false;
    }
    match split_caption(first.text) {
        // After `row: `, with its space, the number is a value.
        Some((_, rest)) => !rest.starts_with(is_blank) && counts_by_one(first_values),
        None => first.separator == Separator::Space && counts_up(first_values),
    }
}

/// Whether there are several rows, and each has the same word for a label.
fn has_one_name(rows: &[InputLine]) -> bool {
    let name = rows[0].label().filter(|name| name.contains(char::is_alphabetic));
    name.is_some() && rows.len() > 1 && rows.iter().all(|row| row.label() == name)
}

/// Whether `numbers` count up from 0 or from 1.
pub fn counts_up(numbers: &[i32]) -> bool {
    matches!(numbers, [0 | 1, ..]) && has_step(numbers, 1)
}

/// Whether `numbers` count by one, up or down, from any start.
pub fn counts_by_one(numbers: &[i32]) -> bool {
    has_step(numbers, 1) || has_step(numbers, -1)
}

pub fn has_step(numbers: &[i32], step: i64) -> bool {
    numbers.windows(2).all(|pair| i64::from(pair[1]) - i64::from(pair[0]) == step)
}

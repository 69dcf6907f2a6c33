//! What each line holds: a row of values, one with a label, a size, or text.

use std::ops::Range;

use super::fields::{LineFields, split_caption};
use super::plain;
use crate::model::{MAX_SIDE, SizeError};
use crate::text::form::Separator;
use crate::text::read::strings::{self, is_blank, trim};
use crate::text::read::vocabulary::PIPES;
use crate::text::read::{
    Cause, Context, Found, MAX_PROSE, MAX_PROSE_LINES, MAX_VALUES, Result, number,
};

/// The most lines of numbers for one grid: its rows, a count, and a size on two lines.
const MAX_LINES_PER_GRID: usize = MAX_SIDE + 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum LineKind {
    /// Nothing but numbers.
    #[default]
    Row,
    /// A label, and then nothing but numbers.
    Labelled,
    /// `2 x 3`
    Size,
    Text,
}

/// Small, because an input may have millions. The limit on its length keeps counts within `u32`.
#[derive(Default)]
pub struct InputLine<'a> {
    pub text: &'a str,
    pub kind: LineKind,
    pub separator: Separator,
    /// Whether it holds only numbers and blanks, as a judge's lines do.
    pub only_blanks: bool,
    /// Whether a border or a horizontal rule is drawn above it.
    pub under_rule: bool,
    /// How many empty fields come first.
    pub indent: u32,
    values: Range<u32>,
}

impl<'a> InputLine<'a> {
    /// The indices of its values in [`Found::values`].
    pub fn values(&self) -> Range<usize> {
        self.values.start as usize..self.values.end as usize
    }

    /// The number of its values.
    pub fn count(&self) -> usize {
        self.values.len()
    }

    pub fn label(&self) -> Option<&'a str> {
        let labelled = Some(self.text).filter(|_| self.kind == LineKind::Labelled);
        labelled.and_then(split_label).map(|(label, _)| label)
    }
}

/// The lines of `text`. If only one has semicolons, as in `1 2; 3 4`, they end its rows.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let max_parts = if semicolons_end_rows(text) { usize::MAX } else { 1 };
    strings::lines(text).flat_map(move |line| line.splitn(max_parts, ';'))
}

fn semicolons_end_rows(text: &str) -> bool {
    let Some(first) = memchr::memchr(b';', text.as_bytes()) else {
        return false;
    };
    let before = &text[..first];
    let row = &before[strings::last_line_start(before)..];
    let after = &text[first + 1..];
    let (rest_of_line, later_lines) = after.split_at(strings::line_length(after));
    // In `1 3 ;` it may be a mistyped cell, so the line must not pass for a judge's size.
    let may_be_cell = row.ends_with(is_blank) && trim(rest_of_line).is_empty();
    if may_be_cell || later_lines.contains(';') || row.len() > MAX_PROSE {
        return false;
    }
    let fields = LineFields::of(row);
    fields.are_numbers() && fields.count() > 1
}

/// Classifies `texts`, leaving out rules and empty rows, and collects all their values.
pub fn classify<'a>(
    cx: Context,
    texts: impl Iterator<Item = &'a str>,
) -> Result<(Vec<InputLine<'a>>, Found)> {
    let mut lines = Vec::new();
    let mut found = Found::default();
    let mut prose_bytes = 0;
    let mut prose_lines = 0;
    let mut under_rule = false;
    let mut max_rows = None;
    for text in texts.filter(|text| !text.chars().all(is_blank)) {
        cx.report_progress(text)?;
        let line = classify_line(cx, text, &mut found)?;
        if line.kind == LineKind::Text {
            prose_bytes += text.len();
            prose_lines += 1;
            if prose_bytes > MAX_PROSE || prose_lines > MAX_PROSE_LINES {
                return Err(cx.input.refuse(Cause::TooMuchText, text));
            }
            if is_rule(text) {
                found.has_rules = true;
                under_rule = true;
                continue;
            }
            if trim(text).starts_with("sep=") || LineFields::of(text).all(str::is_empty) {
                continue;
            }
        }
        if line.kind == LineKind::Row && max_rows.is_none() {
            // Only a judge's several grids, under their count, can have more rows than one grid.
            let grid_count = trim(text).parse().unwrap_or(1_usize).max(1);
            max_rows = Some(grid_count.saturating_mul(MAX_LINES_PER_GRID));
        }
        lines.push(InputLine { under_rule, ..line });
        under_rule = false;
        if lines.len().saturating_sub(prose_lines) > max_rows.unwrap_or(MAX_LINES_PER_GRID) {
            return Err(cx.input.refuse(SizeError::SideTooLong, text));
        }
    }
    Ok((lines, found))
}

/// Classifies `text`, and adds its values to `found`.
fn classify_line<'a>(cx: Context, text: &'a str, found: &mut Found) -> Result<InputLine<'a>> {
    let start = found.values.len();
    let mut line = InputLine { text, ..InputLine::default() };
    if let Some(separator) = plain::read(text, &mut found.values) {
        line.separator = separator;
        line.only_blanks = separator.is_blank();
        found.add_row(start, cx.input.span(text), separator);
    } else if text.len() > MAX_PROSE {
        return Err(cx.input.refuse(Cause::LineTooLong, text));
    } else if let Some(sides) = parse_size(text) {
        line.kind = LineKind::Size;
        found.values.extend(sides);
    } else {
        let fields;
        (line.kind, fields) = match split_label(text) {
            Some((_, fields)) => (LineKind::Labelled, fields),
            None => (LineKind::Row, LineFields::of(text)),
        };
        line.separator = fields.separator;
        line.indent = fields.indent as u32;
        line.only_blanks =
            fields.separator.is_blank() && !fields.enclosed && !text.contains([',', ';']);
        // `Level 4` and `Output: 4` are not rows of one value, but R's `[1,] 4` is.
        let may_be_title = line.kind == LineKind::Labelled
            && fields.separator == Separator::Space
            && !text.contains(",]");
        if append_values(cx, &fields, line.kind, &mut found.values)?
            && found.values.len() - start > usize::from(may_be_title)
        {
            found.add_row(start, cx.input.span(fields.remainder()), fields.separator);
            if found.mark.is_none() && text.contains('(') {
                let mut marks = fields.map(|field| &field[number::without_mark(field).len()..]);
                found.mark = marks.find(|mark| !mark.is_empty()).map(|mark| cx.input.quote(mark));
            }
        } else {
            found.values.truncate(start);
            line.kind = LineKind::Text;
        }
    }
    line.values = start as u32..found.values.len() as u32;
    if line.kind == LineKind::Row && line.count() == 1 {
        line.separator = Separator::Space;
    }
    Ok(line)
}

/// Appends the values of `fields`, and returns whether they are all values.
fn append_values(
    cx: Context,
    fields: &LineFields,
    kind: LineKind,
    values: &mut Vec<i32>,
) -> Result<bool> {
    for field in fields.clone() {
        match fields.number(field).map(|number| cx.value(Some(number), field)) {
            Some(Ok(value)) => values.push(value),
            // A fraction is an error in a row, but not in a title.
            Some(Err(error)) if kind == LineKind::Row && fields.are_numbers() => return Err(error),
            _ => return Ok(false),
        }
    }
    if values.len() > MAX_VALUES {
        return Err(cx.input.refuse(Cause::TooManyCells, fields.remainder()));
    }
    Ok(true)
}

/// A caption or a first field that is no number, and the fields after it.
pub fn split_label(line: &str) -> Option<(&str, LineFields<'_>)> {
    if let Some((caption, rest)) = split_caption(line) {
        let label = trim(trim(caption).trim_start_matches(PIPES));
        return Some((label, LineFields::of(rest)));
    }
    let mut fields = LineFields::of(line);
    let label = fields.next()?;
    if number::starts_like_number(label) || fields.number(label).is_some() {
        return None;
    }
    Some((label, fields))
}

/// The sides in `2 x 3`. Between tabs, the `x` is a cell.
fn parse_size(line: &str) -> Option<[i32; 2]> {
    let (rows, cols) = trim(line).split_once(['x', 'X', '×'])?;
    let side = |text: &str| text.trim_matches(' ').parse().ok().filter(|&side| side > 0);
    Some([side(rows)?, side(cols)?])
}

/// Whether `line` is only a border, the rule under a header, or R's `[,1] [,2]`.
pub fn is_rule(line: &str) -> bool {
    const ASCII_RULES: [&str; 6] = ["--", "==", "__", ":-", "|-|", "+-"];
    let may_be_in_rule =
        |c| is_box_line(c) || is_blank(c) || PIPES.contains(&c) || "-=_+:".contains(c);
    let is_drawn = line.contains(is_box_line) || ASCII_RULES.iter().any(|rule| line.contains(rule));
    (is_drawn && line.chars().all(may_be_in_rule)) || trim(line).starts_with("[,1]")
}

/// True of the box-drawing characters, except for vertical bars.
fn is_box_line(character: char) -> bool {
    matches!(character, '\u{2500}'..='\u{257f}') && !PIPES.contains(&character)
}

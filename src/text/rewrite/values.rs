//! Replaces the text of the numbers that changed, and keeps every other byte.

use std::iter;
use std::ops::Range;

use super::alignment::{Alignment, Sample};
use super::fields::FieldCursor;
use crate::model::{Grid, Pos};
use crate::text::read::{Area, InputText, RowSpan, number};
use crate::text::{Reading, digits};

/// Room for numbers to grow, before the text must be moved.
const SPARE_BYTES: usize = 1 << 16;

/// The text of `reading` with the values of `grid` in `area`, or `None` if it has them already.
pub fn replace(reading: &Reading, area: Area, grid: &Grid) -> Option<String> {
    let input = &*reading.input;
    let alignment = Sample::of(reading, area).alignment();
    let mut fields = FieldCursor::new(reading);
    let bytes = Vec::with_capacity(input.text().len() + SPARE_BYTES);
    let mut output = Output { input, alignment, bytes, copied: 0 };
    for (row, (old, new)) in area.rows(&reading.found.values).zip(grid.rows()).enumerate() {
        if old == new {
            continue;
        }
        let (span, indices) = reading.found.row_of(area.index(Pos::new(row, 0)));
        if alignment.is_none() && indices.len() == old.len() && is_plain(input, span, old) {
            output.replace_row(span, &new);
            continue;
        }
        for (col, (&old, new)) in old.iter().zip(new).enumerate() {
            if old != new {
                output.replace(fields.field(area.index(Pos::new(row, col))), old, new);
            }
        }
    }
    if output.copied == 0 {
        return None;
    }
    output.copy_to(input.text().len());
    Some(String::from_utf8(output.bytes).expect("only whole characters were replaced"))
}

/// Whether `row` is just the digits of `values` with one byte between, so that writing it anew
/// changes nothing else. That is several times as fast as finding each field.
fn is_plain(input: &InputText, row: &RowSpan, values: &[i32]) -> bool {
    let text = &input.text().as_bytes()[row.text()];
    let is_expected =
        |&byte: &u8| byte.is_ascii_digit() || [b'-', row.separator.byte()].contains(&byte);
    let length: usize = values.iter().map(|&value| digits(value.into()) + 1).sum();
    text.len() + 1 == length && text.iter().copied().filter(is_expected).count() == text.len()
}

struct Output<'a> {
    input: &'a InputText,
    alignment: Option<Alignment>,
    bytes: Vec<u8>,
    /// How much of the input has been copied or replaced.
    copied: usize,
}

impl Output<'_> {
    fn copy_to(&mut self, offset: usize) {
        self.bytes.extend(self.input.original(self.copied..offset));
        self.copied = offset;
    }

    fn replace_row(&mut self, row: &RowSpan, values: &[i32]) {
        self.copy_to(row.text().start);
        let mut digits = itoa::Buffer::new();
        for &value in values {
            self.bytes.extend(digits.format(value).as_bytes());
            self.bytes.push(row.separator.byte());
        }
        self.bytes.pop();
        self.copied = row.text().end;
    }

    fn replace(&mut self, field: &str, old: i32, new: i32) {
        let mut digits = itoa::Buffer::new();
        let (replaced, keeps_sign) = replaced_part(self.input, field, old, new);
        let text = digits.format(if keeps_sign { new.abs() } else { new });
        let old_width = self.input.text()[replaced.clone()].chars().count();
        let added_spaces = old_width.saturating_sub(text.len());
        let removed_spaces = text.len().saturating_sub(old_width);

        let field = self.input.span(field);
        if self.alignment == Some(Alignment::Right) && field.start <= replaced.start {
            self.copy_to(field.start);
            self.pad_before(added_spaces, removed_spaces);
        }
        self.copy_to(replaced.start);
        self.bytes.extend(text.as_bytes());
        self.copied = replaced.end;
        if self.alignment == Some(Alignment::Left) {
            self.copy_to(field.end);
            self.pad_after(added_spaces, removed_spaces);
        }
    }

    /// Takes spaces only if there is room: one stays, except after a bracket or a line end.
    fn pad_before(&mut self, added: usize, removed: usize) {
        let spaces = self.bytes.iter().rev().take_while(|&&byte| byte == b' ').count();
        let previous = self.bytes[..self.bytes.len() - spaces].last();
        let needed = usize::from(previous.is_some_and(|byte| !b"[({\r\n".contains(byte)));
        if spaces >= removed + needed {
            self.bytes.truncate(self.bytes.len() - removed);
        }
        self.bytes.extend(iter::repeat_n(b' ', added));
    }

    /// Changes the spaces after the field and its comma, if it has any and one would stay.
    fn pad_after(&mut self, added: usize, removed: usize) {
        let rest = |from| self.input.original(from..self.input.text().len());
        let comma = usize::from(matches!(rest(self.copied).next(), Some(b',' | b';')));
        let spaces = rest(self.copied + comma).take_while(|&byte| byte == b' ').count();
        if spaces > removed {
            self.copy_to(self.copied + comma);
            self.copied += removed;
            self.bytes.extend(iter::repeat_n(b' ', added));
        }
    }
}

/// The part of `field` that spells `old`, and whether that leaves out a sign which suits `new` too.
/// Quotes, marks, type suffixes and a fraction of zeros are outside it.
fn replaced_part(input: &InputText, field: &str, old: i32, new: i32) -> (Range<usize>, bool) {
    let signed = number::unquoted(number::without_mark(number::without_suffix(field)));
    let (sign, unsigned) = number::split_sign(signed);
    let mut span = input.span(unsigned);
    let whole = unsigned.trim_end_matches('0').strip_suffix(['.', ',']);
    if let Some(whole) = whole.filter(|whole| whole.parse() == Ok(old.unsigned_abs())) {
        span.end = span.start + whole.len();
    }
    if (sign < 0) == (new < 0) {
        return (span, true);
    }
    span.start = input.span(signed).start;
    // A sign that was an HTML entity goes whole.
    if input.original(0..input.span(unsigned).start).next_back() == Some(b';') && signed != unsigned
    {
        span.start -=
            input.original(0..span.start).rev().take_while(|&byte| byte != b'&').count() + 1;
    }
    (span, false)
}

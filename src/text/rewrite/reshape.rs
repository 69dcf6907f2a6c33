//! Lays out a grid of another shape as the old one was.

use super::alignment::{Alignment, Sample};
use super::fields::FieldCursor;
use crate::model::{Grid, Size};
use crate::text::read::strings::{last_line_start, line_length};
use crate::text::write::Layout;
use crate::text::{Form, Reading, Style, digits};

/// The text around and between the values of `old`, for `grid`, if it holds only its one grid.
/// What a single row or column does not show comes from its style, or else from `fallback`.
pub fn layout(old: &Reading, grid: &Grid, fallback: Style) -> Option<Layout> {
    if !old.holds_only_grid() {
        return None;
    }
    let area = old.areas[0];
    let style = old.style();
    let input = &*old.input;
    let sample = Sample::of(old, area);
    let alignment = sample.alignment();
    let rows = &sample.rows;
    let last = FieldCursor::new(old).field(area.index(area.size.goal()));

    // The spaces that pad a field to its column's width are not part of the text between fields.
    let widest = |col: usize| rows.iter().map(|row| row[col].len()).max().unwrap_or(0);
    let up_to = |from: usize, row: usize, col: usize| {
        let field = &rows[row][col];
        let mut text = sample.original(from..field.start);
        if alignment == Some(Alignment::Right) {
            let padding = widest(col) - field.len();
            text.truncate(text.len().saturating_sub(padding).max(text.trim_end_matches(' ').len()));
        }
        text
    };
    let before = up_to(0, 0, 0);
    let after = sample.original(input.span(last).end..input.text().len());
    let gaps =
        (0..rows.len()).filter(|_| area.size.cols() > 1).map(|row| up_to(rows[row][0].end, row, 1));
    let row_gaps =
        (1..rows.len()).map(|row| up_to(rows[row - 1][area.size.cols() - 1].end, row, 0));

    let is_bare_column = style.form == Form::Rows && fallback.form == Form::Csv;
    let usual = Layout::new(if is_bare_column { fallback } else { style }, grid.size());
    let gap = gaps.min_by_key(String::len).unwrap_or(usual.gap);
    let row_gap = row_gaps.min_by_key(String::len).unwrap_or_else(|| {
        let line_start = &before[last_line_start(&before)..];
        if style.form == Form::Json {
            usual.row_gap.replace(',', if gap.ends_with(' ') { ", " } else { "," })
        } else if line_start.contains(char::is_numeric) {
            gap.clone()
        } else {
            [&after[..line_length(&after)], style.line_end.as_str(), line_start].concat()
        }
    });

    let before =
        if style.form.has_sizes() { with_size(old, &before, grid.size(), &gap)? } else { before };
    let is_padded = alignment.is_some() && row_gap.contains(['\n', '\r']);
    let widths = if is_padded { column_widths(grid) } else { Vec::new() };
    Some(Layout { before, gap, row_gap, after, widths })
}

/// `before`, the text above the values of `old`, with `size` in place of the size that it ends with.
fn with_size(old: &Reading, before: &str, size: Size, gap: &str) -> Option<String> {
    let area = old.areas[0];
    let numbers = &old.found.values[usize::from(old.style().form == Form::Multi)..area.start];
    let is_digit = |c: char| c.is_ascii_digit();
    let (head, tail) = before.split_at(before.rfind(is_digit)? + 1);
    let head = head.trim_end_matches(is_digit);
    let (mut first, mut second) = (size.rows(), size.cols());
    let [old_first, _] = *numbers else {
        // The one side of a square.
        let sides =
            if first == second { first.to_string() } else { format!("{first}{gap}{second}") };
        return Some(format!("{head}{sides}{tail}"));
    };
    if old_first as usize != area.size.rows() {
        (first, second) = (second, first);
    }
    let (head, between) = head.split_at(head.rfind(is_digit)? + 1);
    Some(format!("{}{first}{between}{second}{tail}", head.trim_end_matches(is_digit)))
}

fn column_widths(grid: &Grid) -> Vec<usize> {
    let mut widths = vec![0; grid.size().cols()];
    for row in grid.rows() {
        for (width, value) in widths.iter_mut().zip(row) {
            *width = digits(value.into()).max(*width);
        }
    }
    widths
}

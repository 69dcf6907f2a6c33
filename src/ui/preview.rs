//! A reading's text as a table, with what the reading leaves out struck through.

use ratatui::text::{Line, Span};

use super::Theme;
use super::text::width;
use crate::text::{PreviewCell, Reading, preview, shorten};

const GAP: usize = 2;

/// Not every terminal strikes through, so what is left out has its own colour too.
///
/// Rows end in the same column, as a header may lack its corner. A line of text stands apart.
pub fn lines(reading: &Reading, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let rows = preview(reading);
    let cols = rows.iter().map(Vec::len).max().unwrap_or(1);
    let max_chars = (room / cols).saturating_sub(GAP + 1).max(1);
    let is_text = |row: &[PreviewCell]| cols > 1 && row.len() == 1;
    let span = |cell: &PreviewCell, max_chars| match cell {
        PreviewCell::Value(text) => Span::styled(text.clone(), theme.strong),
        PreviewCell::LeftOut(text) => {
            Span::styled(shorten(text, max_chars), theme.bad.not_bold().crossed_out())
        }
        PreviewCell::Ellipsis => Span::styled("…", theme.faint),
    };

    let mut widths = vec![0; cols];
    for row in rows.iter().filter(|row| !is_text(row)) {
        for (column, cell) in widths[cols - row.len()..].iter_mut().zip(row) {
            *column = (GAP + width(&span(cell, max_chars).content)).max(*column);
        }
    }
    let line = |row: &Vec<PreviewCell>| {
        if is_text(row) {
            return Line::from(vec![
                " ".repeat(GAP).into(),
                span(&row[0], room.saturating_sub(GAP + 1)),
            ]);
        }
        let (missing, present) = widths.split_at(cols - row.len());
        let mut line = Line::from(" ".repeat(missing.iter().sum()));
        for (column, cell) in present.iter().zip(row) {
            let span = span(cell, max_chars);
            line.push_span(" ".repeat(column - width(&span.content)));
            line.push_span(span);
        }
        line
    };
    rows.iter().map(line).collect()
}

//! What tells which part of the grid is in sight: row and column numbers, and scroll bars.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::text::Span;

use super::layout::GridLayout;
use super::table::{Numbers, Table};
use crate::explain::overlay::Mark;
use crate::model::{Pos, Size};
use crate::ui::Theme;
use crate::ui::text::{put, put_before, to_u16};

impl Table<'_, '_> {
    pub fn draw_rulers(&self, buffer: &mut Buffer) {
        let Self { overlay, layout, theme, .. } = self;
        let has_cursor = overlay.mark(overlay.focus) != Mark::Plain;
        let number = |index: usize, focus: usize| {
            let style = if has_cursor && index == focus { theme.cursor } else { theme.faint };
            Span::styled(index.to_string(), style)
        };
        let first = Pos::new(layout.rows.start, layout.cols.start);
        let corner = self.place(first);
        for col in layout.cols.clone() {
            let number = number(col, overlay.focus.col);
            let x = self.text_start(self.place(Pos { col, ..first }), to_u16(number.width()));
            put(buffer, x, corner.y - 1, &number.content, number.style);
        }
        for row in layout.rows.clone() {
            let text = self.text_area(Pos { row, ..first });
            let y = text.y + (text.height - 1) / 2;
            put_before(buffer, corner.x - 1, y, &number(row, overlay.focus.row));
        }
        if layout.second_table.is_some() {
            let is_labels = self.numbers == Numbers::Labels;
            let name = if is_labels { overlay.names.quantity } else { "value" };
            put_before(buffer, corner.x - 1, corner.y - 1, &Span::styled(name, theme.heading));
        }
    }
}

pub fn draw_scroll_bars(size: Size, layout: &GridLayout, theme: &Theme, buffer: &mut Buffer) {
    let first = layout.place(Pos::new(layout.rows.start, layout.cols.start));
    let last = layout.place(Pos::new(layout.rows.end - 1, layout.cols.end - 1));
    let tiles = first.union(last);
    for y in thumb(&layout.rows, size.rows(), tiles.height) {
        put(buffer, layout.bounds.right(), tiles.y + y, "│", theme.faint);
    }
    if layout.has_last_line {
        for x in thumb(&layout.cols, size.cols(), tiles.width) {
            put(buffer, tiles.x + x, tiles.bottom(), "─", theme.faint);
        }
    }
}

/// The part of a scroll bar that stands for what is in sight: none, if all is.
fn thumb(in_sight: &Range<usize>, total: usize, length: u16) -> Range<u16> {
    if in_sight.len() == total {
        return 0..0;
    }
    let length = usize::from(length);
    to_u16(in_sight.start * length / total)..to_u16((in_sight.end * length).div_ceil(total))
}

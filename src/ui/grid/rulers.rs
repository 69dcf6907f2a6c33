//! What tells which part of the grid is in sight: row and column numbers, and scroll bars.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::layout::GridLayout;
use super::table::{Numbers, Table};
use crate::explain::overlay::Mark;
use crate::model::{Pos, Size};
use crate::ui::Theme;
use crate::ui::text::{put_before, put_span, to_u16};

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
            put_span(buffer, x, corner.y - 1, &number);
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
    let right = Rect { x: layout.bounds.right(), width: 1, ..tiles };
    let vertical = Scrollbar::new(ScrollbarOrientation::VerticalRight).thumb_symbol("│");
    draw_scroll_bar(vertical.thumb_style(theme.faint), &layout.rows, size.rows(), right, buffer);

    let bottom = Rect { y: tiles.bottom(), height: 1, ..tiles }.intersection(layout.bounds);
    let horizontal = Scrollbar::new(ScrollbarOrientation::HorizontalBottom).thumb_symbol("─");
    draw_scroll_bar(horizontal.thumb_style(theme.faint), &layout.cols, size.cols(), bottom, buffer);
}

fn draw_scroll_bar(
    bar: Scrollbar,
    in_sight: &Range<usize>,
    total: usize,
    area: Rect,
    buffer: &mut Buffer,
) {
    if in_sight.len() == total || area.is_empty() {
        return;
    }
    let mut state = ScrollbarState::new(total - in_sight.len() + 1)
        .viewport_content_length(in_sight.len())
        .position(in_sight.start);
    bar.begin_symbol(None).end_symbol(None).track_symbol(None).render(area, buffer, &mut state);
}

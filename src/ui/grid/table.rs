//! Draws a table of tiles: the usual one, or one of the two that a dense grid is split into.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::layout::GridLayout;
use super::tile::{LOST, Tile, WRONG};
use crate::explain::overlay::{Content, Flag, Overlay};
use crate::model::Pos;
use crate::ui::Theme;
use crate::ui::digits::Scale;
use crate::ui::paint::{Pixels, paint};
use crate::ui::text::{put, to_u16, width};
use crate::ui::theme::Fill;

/// Which of a cell's two numbers a table shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    Both,
    Values,
    Labels,
}

pub struct Table<'a, 'scene> {
    pub overlay: &'a Overlay<'scene>,
    pub layout: &'a GridLayout,
    pub theme: &'a Theme,
    pub numbers: Numbers,
}

impl Table<'_, '_> {
    pub fn draw(&self, tiles: &[Tile], buffer: &mut Buffer) {
        for tile in tiles {
            paint(buffer, self.pixels(tile.pos), tile.fill);
            // Where there are gaps, the links show both routes.
            let is_marked = tile.is_cursor || tile.is_lost || self.overlay.is_selected(tile.pos);
            if !self.layout.shape.has_gaps() && !is_marked {
                self.draw_second_route(tile.pos, buffer);
            }
        }
        self.draw_moves(buffer);
        // Brackets may reach into the next tile, so all text comes after all paint.
        for tile in tiles {
            self.draw_numbers(tile, buffer);
        }
        self.draw_rulers(buffer);
        if !self.layout.shape.is_one_line() {
            self.name_ends(tiles, buffer);
        }
    }

    pub fn place(&self, pos: Pos) -> Rect {
        let offset = self.layout.second_table.filter(|_| self.numbers == Numbers::Labels);
        self.layout.place(pos).offset(offset.unwrap_or(Offset::ZERO))
    }

    /// Where the tile is painted: half a line below its place, if that centres its numbers.
    pub fn pixels(&self, pos: Pos) -> Pixels {
        let Pixels { x, y } = self.place(pos).into();
        let shift = self.shift();
        Pixels { x, y: y.start + shift..y.end + shift }
    }

    /// The lines that the tile's numbers take.
    pub fn text_area(&self, pos: Pos) -> Rect {
        let place = self.place(pos);
        let height = self.text_height();
        Rect { y: place.y + (place.height - height + self.shift()) / 2, height, ..place }
    }

    /// Whether each label has its name before it, as in `dp 7`.
    pub fn names_labels(&self) -> bool {
        let needed = self.overlay.names.quantity.len() + 1 + self.layout.widths.label;
        let has_room = self.layout.tile.height > 2 && needed + 2 <= self.layout.tile.width.into();
        has_room && self.layout.shape.scale.is_none()
    }

    /// Where `length` characters begin in the tile at `place`. Small tiles align their digits.
    pub fn text_start(&self, place: Rect, length: u16) -> u16 {
        let is_small = self.layout.tile.height <= 2;
        let field = if is_small { to_u16(self.layout.widths.widest()).max(length) } else { length };
        place.x + place.width.saturating_sub(field) / 2 + field - length
    }

    fn shift(&self) -> u16 {
        let padding = self.layout.tile.height - self.text_height();
        if self.theme.has_half_lines() && self.layout.has_last_line { padding % 2 } else { 0 }
    }

    fn text_height(&self) -> u16 {
        self.label_offset() + self.layout.shape.scale.map_or(1, Scale::height)
    }

    /// From the top of the text down to the label.
    fn label_offset(&self) -> u16 {
        let pitch = self.layout.shape.scale.map_or(1, Scale::line_pitch);
        if self.numbers == Numbers::Both { pitch } else { 0 }
    }

    fn draw_numbers(&self, tile: &Tile, buffer: &mut Buffer) {
        let mut area = self.text_area(tile.pos);
        if self.numbers != Numbers::Labels {
            let number = self.draw_number(&tile.value(self.overlay, self.theme), area, buffer);
            self.draw_signs(tile, number, buffer);
        }
        area.y += self.label_offset();
        if self.numbers != Numbers::Values {
            let number = self.draw_label(tile, area, buffer);
            if tile.label.flag == Some(Flag::Wrong) {
                put(buffer, number.right(), number.y, WRONG, tile.label_style(self.theme));
            } else if self.numbers == Numbers::Labels {
                self.draw_signs(tile, number, buffer);
            }
        }
    }

    /// Returns where the number is.
    fn draw_label(&self, tile: &Tile, area: Rect, buffer: &mut Buffer) -> Rect {
        let content = tile.label.content;
        let text = content.text_within(usize::from(area.width - 1));
        let style = tile.label_style(self.theme);
        if !self.names_labels() || !matches!(content, Content::Number(_) | Content::Asked(_)) {
            return self.draw_number(&Span::styled(text, style), area, buffer);
        }
        let name = format!("{} ", self.overlay.names.quantity);
        let x = self.text_start(area, to_u16(name.len() + text.len()));
        let has_chip = style.bg.is_some();
        let name_style = if has_chip { style.not_bold() } else { tile.ink(self.theme.faint) };
        put(buffer, x, area.y, &name, name_style);
        let number = Rect::new(x + to_u16(name.len()), area.y, to_u16(text.len()), 1);
        put(buffer, number.x, number.y, &text, style);
        if has_chip {
            put(buffer, x - 1, number.y, " ", style);
            put(buffer, number.right(), number.y, " ", style);
        }
        number
    }

    /// Draws from the top of `area`, and returns where the number's middle line is.
    fn draw_number(&self, number: &Span, area: Rect, buffer: &mut Buffer) -> Rect {
        let scale = self.layout.shape.scale;
        let middle = area.y + scale.map_or(0, |scale| scale.height() / 2);
        // What the large font lacks is drawn as plain text.
        let Some(lines) = scale.and_then(|scale| scale.lines(&number.content)) else {
            let length = to_u16(number.width());
            let x = self.text_start(area, length);
            put(buffer, x, middle, &number.content, number.style);
            return Rect::new(x, middle, length, 1);
        };
        let length = to_u16(width(&lines[0]));
        let x = self.text_start(area, length);
        if number.style.bg.is_some() {
            let y = 2 * area.y - 1..2 * (area.y + to_u16(lines.len()));
            let chip = Fill { style: number.style, symbol: " " };
            paint(buffer, Pixels { x: x.saturating_sub(1)..x + length + 1, y }, chip);
        }
        for (line, y) in lines.iter().zip(area.y..) {
            put(buffer, x, y, line, number.style);
        }
        Rect::new(x, middle, length, 1)
    }

    /// Where the tile's colour already says that it is the cursor, its brackets blend in.
    fn draw_signs(&self, tile: &Tile, number: Rect, buffer: &mut Buffer) {
        let mut after = number.right();
        if tile.is_cursor {
            let has_room = number.x > self.place(tile.pos).x;
            let blended = tile.fill.style.bg.filter(|_| tile.fill == self.theme.tiles.cursor);
            let style = blended.map_or(Style::new().bold(), |colour| Style::new().fg(colour));
            if has_room || blended.is_none() {
                put(buffer, number.x - 1, number.y, "[", style);
                put(buffer, after, number.y, "]", style);
                after += 1;
            }
        }
        if tile.is_lost {
            let x = after.min(self.place(tile.pos).right() - 1);
            put(buffer, x, number.y, LOST, Style::new().bold());
        }
    }

    /// `start` and `goal` stand in their tiles, or on a tab where those have no line to spare.
    fn name_ends(&self, tiles: &[Tile], buffer: &mut Buffer) {
        if let Some(tile) = tiles.first().filter(|tile| tile.pos == Pos::START) {
            let first_line = self.pixels(tile.pos).y.start.div_ceil(2);
            let y = first_line.min(self.text_area(tile.pos).y - 1);
            self.name_end("start", tile, y, buffer);
        }
        let goal = self.overlay.solution.size().goal();
        if let Some(tile) = tiles.last().filter(|tile| tile.pos == goal) {
            let last_line = self.pixels(goal).y.end / 2 - 1;
            self.name_end("goal", tile, last_line.max(self.text_area(goal).bottom()), buffer);
        }
    }

    fn name_end(&self, name: &str, tile: &Tile, y: u16, buffer: &mut Buffer) {
        let place = self.place(tile.pos);
        let length = to_u16(name.len());
        let pixels = self.pixels(tile.pos);
        let is_inside = pixels.y.start <= 2 * y && 2 * y + 2 <= pixels.y.end;
        let width = place.width.max(length);
        let tab = Rect::new(place.right() - width, y, width, 1);
        if !is_inside {
            paint(buffer, tab, tile.fill);
        }
        put(buffer, tab.x + (width - length) / 2, y, name, tile.ink(self.theme.faint));
    }
}

//! What joins one tile to the next: the routes' links across the gaps, and arrows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::table::{Numbers, Table};
use crate::model::{Move, Pos};
use crate::ui::paint::{Pixels, paint};
use crate::ui::text::put;
use crate::ui::theme::Fill;

impl Table<'_, '_> {
    pub fn draw_moves(&self, buffer: &mut Buffer) {
        for pos in self.layout.positions() {
            for step in Move::BOTH {
                let mut fills: Vec<_> = self
                    .overlay
                    .routes()
                    .filter(|(_, route)| route.move_from(pos) == Some(step))
                    .map(|(kind, _)| self.theme.accent(kind).fill)
                    .collect();
                let is_chosen = self.overlay.arrow == Some((pos, step));
                if is_chosen && fills.is_empty() {
                    fills.push(self.theme.tiles.cursor);
                }
                let Some(&fill) = fills.first() else { continue };
                if self.layout.shape.has_gaps() {
                    let link = self.link(pos, step);
                    paint(buffer, link.clone(), fill);
                    if let Some(&beneath) = fills.get(1) {
                        paint(buffer, one_side(link, step), beneath);
                    }
                }
                if is_chosen || !self.theme.has_colour {
                    self.draw_arrow(pos, step, fill, buffer);
                }
            }
        }
    }

    /// A route that another covers runs along the tile's left side, and along its second line.
    pub fn draw_second_route(&self, pos: Pos, buffer: &mut Buffer) {
        let mut routes = self.overlay.routes().filter(|(_, route)| route.contains(pos));
        let Some((kind, route)) = routes.nth(1) else { return };
        let goes = |step| {
            [pos.before(step), Some(pos)]
                .into_iter()
                .flatten()
                .any(|from| route.move_from(from) == Some(step))
        };
        let fill = self.theme.accent(kind).fill;
        let Pixels { x, y } = self.pixels(pos);
        let has_line = self.numbers == Numbers::Both;
        if has_line && goes(Move::Right) {
            paint(buffer, Pixels { x: x.clone(), y: y.start.midpoint(y.end)..y.end }, fill);
        }
        if !has_line || goes(Move::Down) {
            paint(buffer, Pixels { x: x.start..x.start + 1, y }, fill);
        }
    }

    fn link(&self, from: Pos, step: Move) -> Pixels {
        let unit = if self.theme.has_half_lines() { 1 } else { 2 };
        let tile = self.pixels(from);
        let gap = self.layout.shape.gap;
        let height = self.layout.tile.height;
        let inset = height / 2 / unit * unit;
        match step {
            Move::Right => Pixels {
                x: tile.x.end..tile.x.end + gap.width,
                y: tile.y.start + inset..tile.y.end - inset,
            },
            Move::Down => {
                let inset = (self.layout.tile.width - 2 * height.div_ceil(2)) / 2;
                let y = tile.y.end..tile.y.end + 2 * gap.height;
                Pixels { x: tile.x.start + inset..tile.x.end - inset, y }
            }
        }
    }

    /// In the gap, or else in the corner of the tile that it leaves.
    fn draw_arrow(&self, from: Pos, step: Move, link: Fill, buffer: &mut Buffer) {
        let place = self.place(from);
        let text = self.text_area(from);
        let gap = self.layout.shape.gap;
        let (x, y) = match step {
            _ if self.layout.shape.is_one_line() => return,
            _ if !self.layout.shape.has_gaps() => (place.right() - 1, place.bottom() - 1),
            Move::Right => (place.right() + (gap.width - 1) / 2, text.y + text.height / 2),
            Move::Down => {
                (place.x + (place.width - 1) / 2, (self.pixels(from).y.end + gap.height - 1) / 2)
            }
        };
        if self.layout.shape.has_gaps() {
            paint(buffer, Rect::new(x, y, 1, 1), link);
        }
        put(buffer, x, y, &step.arrow().to_string(), Style::new().bold());
    }
}

/// Two routes that make the same move share its link, side by side.
fn one_side(link: Pixels, step: Move) -> Pixels {
    let Pixels { x, y } = link;
    match step {
        Move::Right => Pixels { x, y: y.start.midpoint(y.end)..y.end },
        Move::Down => Pixels { x: x.start..x.start.midpoint(x.end), y },
    }
}

//! Painting areas, to the half line.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};

use super::theme::{Fill, Theme};

const UPPER_HALF: &str = "▀";
const LOWER_HALF: &str = "▄";

/// A rectangle that is measured across in columns, and down in half lines. Its units are about
/// square.
#[derive(Clone, Debug)]
pub struct Pixels {
    pub x: Range<u16>,
    pub y: Range<u16>,
}

impl From<Rect> for Pixels {
    fn from(area: Rect) -> Self {
        Self { x: area.left()..area.right(), y: 2 * area.top()..2 * area.bottom() }
    }
}

/// A fill without a background colour takes the whole of each line that it touches.
pub fn paint(buffer: &mut Buffer, pixels: impl Into<Pixels>, fill: Fill) {
    let Pixels { x: columns, y: halves } = pixels.into();
    for line in halves.start / 2..halves.end.div_ceil(2) {
        let covers = (halves.contains(&(2 * line)), halves.contains(&(2 * line + 1)));
        for column in columns.clone() {
            let Some(cell) = buffer.cell_mut((column, line)) else { continue };
            match (covers, fill.style.bg) {
                ((true, false), Some(colour)) => paint_half(cell, UPPER_HALF, colour),
                ((false, true), Some(colour)) => paint_half(cell, LOWER_HALF, colour),
                _ => {
                    cell.reset();
                    cell.set_symbol(fill.symbol).set_style(fill.style);
                }
            }
        }
    }
}

fn paint_half(cell: &mut Cell, half: &str, colour: Color) {
    if is_halved(cell) && cell.symbol() != half {
        cell.set_bg(colour);
    } else {
        cell.set_symbol(half).set_fg(colour);
    }
}

fn is_halved(cell: &Cell) -> bool {
    matches!(cell.symbol(), UPPER_HALF | LOWER_HALF)
}

/// Takes the colour out of `area`, so that the eye goes to a dialog over it.
pub fn fade(buffer: &mut Buffer, area: Rect, theme: &Theme) {
    for at in area.outer(Margin::new(1, 0)).intersection(buffer.area).positions() {
        let cell = &mut buffer[at];
        let is_painted = cell.bg != Color::Reset;
        if is_halved(cell) || cell.symbol() == "█" {
            cell.set_symbol(" ");
        }
        let behind = if is_painted { theme.card } else { Style::new() };
        cell.set_style(Style::reset().patch(behind).patch(theme.disabled));
    }
}

/// Gives the theme's own colours to whatever has none. The last step of a frame.
pub fn apply_base(buffer: &mut Buffer, theme: &Theme) {
    let (Some(text), Some(background)) = (theme.base.fg, theme.base.bg) else { return };
    for cell in &mut buffer.content {
        if cell.fg == Color::Reset {
            cell.fg = text;
        }
        if cell.bg == Color::Reset {
            cell.bg = background;
        }
    }
}

//! The shapes of a tile. It shrinks by losing its padding, then its gaps, then its second line.

use ratatui::layout::Size;

use crate::ui::digits::Scale;
use crate::ui::text::to_u16;

/// The most blank lines that a tile has around its numbers.
const MAX_PADDING: u16 = 7;

#[derive(Clone, Copy, Debug)]
pub struct TileShape {
    /// The tile takes as much of this range as there is room for.
    pub min_width: u16,
    pub max_width: u16,
    pub height: u16,
    pub gap: Size,
    /// Large digits, if it has them.
    pub scale: Option<Scale>,
}

impl TileShape {
    /// Those that hold one number of `digits` characters above another, from the largest.
    pub fn all(digits: usize, scale: Option<Scale>) -> Vec<Self> {
        let smallest = Self::compact(digits, scale);
        let snug_width = smallest.min_width + 1;
        let mut shapes = Vec::new();
        for padding in (0..=MAX_PADDING).rev() {
            let height = smallest.height + padding;
            let gap = if padding > 4 { Size::new(4, 2) } else { Size::new(2, 1) };
            // A character is twice as tall as it is wide, so these are square or a little wider.
            let min_width = snug_width.max(2 * height);
            let max_width = (snug_width + 2).max(5 * height / 2 + 3);
            shapes.push(Self { min_width, max_width, height, gap, scale });
        }
        shapes.push(Self { min_width: snug_width, gap: Size::new(1, 1), ..smallest });
        shapes.push(Self { min_width: snug_width, height: smallest.height + 1, ..smallest });
        shapes.push(smallest);
        shapes
    }

    /// Two numbers, and no gaps.
    pub fn compact(digits: usize, scale: Option<Scale>) -> Self {
        let width = to_u16(scale.map_or(digits, |scale| scale.width(digits)));
        let height = scale.map_or(2, |scale| scale.line_pitch() + scale.height());
        Self { min_width: width + 1, max_width: width + 4, height, gap: Size::ZERO, scale }
    }

    /// One number, as in a table.
    pub fn one_line(digits: usize) -> Self {
        let compact = Self::compact(digits, None);
        Self { max_width: compact.min_width + 1, height: 1, ..compact }
    }

    pub fn is_one_line(self) -> bool {
        self.height == 1
    }

    /// Whether a line must stay free below the tiles, for `goal` or to shift them by half of it.
    /// Two lines of padding need neither.
    pub fn needs_last_line(self) -> bool {
        !self.is_one_line() && self.height != Self::compact(0, self.scale).height + 2
    }

    pub fn has_gaps(self) -> bool {
        self.gap != Size::ZERO
    }

    /// The width of each of `count` tiles in `room`.
    pub fn width(self, count: usize, room: u16) -> u16 {
        let share = room.saturating_add(self.gap.width) / to_u16(count);
        let width = share.saturating_sub(self.gap.width).min(self.max_width);
        // Most numbers have two characters, which only an even width can centre.
        let width = if width > 8 { width - width % 2 } else { width };
        width.max(self.min_width)
    }
}

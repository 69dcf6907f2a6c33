//! What one cell shows, whatever the shape of its tile.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::explain::overlay::{Content, Flag, Label, Mark, Overlay};
use crate::explain::words::signed;
use crate::model::Pos;
use crate::ui::theme::{Fill, Theme};

pub const LOST: &str = "×";
pub const WRONG: &str = "≠";

pub struct Tile<'a> {
    pub pos: Pos,
    pub fill: Fill,
    /// Whether it is part of nothing, so that its text may have colours of its own.
    pub is_plain: bool,
    pub label: Label<'a>,
    pub is_cursor: bool,
    pub is_lost: bool,
}

impl<'a> Tile<'a> {
    /// `is_chequered` tells tiles that touch apart.
    pub fn new(overlay: &Overlay<'a>, pos: Pos, is_chequered: bool, theme: &Theme) -> Self {
        let tiles = &theme.tiles;
        let is_cursor = overlay.has_mark(pos, Mark::Current);
        let is_lost = overlay.has_mark(pos, Mark::Lost);
        let route = overlay.routes().find(|(_, route)| route.contains(pos));
        let shade = if is_chequered { pos.diagonal() % 2 } else { 0 };
        let fill = if overlay.highlight == Some(pos) {
            Some(tiles.highlight)
        } else if is_lost && theme.has_colour {
            Some(tiles.lost)
        } else if is_cursor && theme.has_colour {
            Some(tiles.cursor)
        } else if overlay.is_selected(pos) {
            Some(tiles.selected)
        } else if let Some((kind, _)) = route {
            Some(theme.accent(kind).fill)
        } else {
            overlay.is_also_cheapest(pos).then_some(tiles.tie)
        };
        Self {
            pos,
            fill: fill.unwrap_or(tiles.plain[shade]),
            is_plain: fill.is_none(),
            label: overlay.label(pos),
            is_cursor,
            is_lost,
        }
    }

    pub fn value(&self, overlay: &Overlay, theme: &Theme) -> Span<'static> {
        if let Some(typed) = overlay.typed_value.filter(|_| self.pos == overlay.focus) {
            return Span::styled(format!("{typed}_"), Style::new().bold());
        }
        let value = overlay.solution.grid().get(self.pos);
        let colour = match value {
            _ if self.label.mark == Mark::Faded => theme.faint,
            1.. => theme.gain,
            0 => theme.faint,
            _ => theme.loss,
        };
        // A value that stands alone has the weight that its label would.
        let weight =
            if self.label.content == Content::Blank { Style::new().bold() } else { Style::new() };
        Span::styled(signed(value), self.ink(colour).patch(weight))
    }

    /// The style of the label's number.
    pub fn label_style(&self, theme: &Theme) -> Style {
        let Label { content, mark, flag, .. } = self.label;
        let has_run_out = mark == Mark::Lost && matches!(content, Content::Number(..1));
        match (mark, flag) {
            _ if has_run_out => theme.tiles.lost.style.bold(),
            (Mark::Repeat, _) | (_, Some(Flag::Wrong)) => theme.tiles.lost.style.bold(),
            (_, Some(Flag::Changed)) => theme.tiles.changed.bold(),
            (Mark::Neighbour, _) => theme.tiles.read.bold(),
            (_, Some(Flag::Pencilled)) => self.ink(theme.keyword).italic(),
            (Mark::Faded, _) => self.ink(theme.faint),
            _ => Style::new().bold(),
        }
    }

    /// `style`, unless the tile's own text colour is the only one that reads on it.
    pub fn ink(&self, style: Style) -> Style {
        if self.is_plain { style } else { Style::new() }
    }
}

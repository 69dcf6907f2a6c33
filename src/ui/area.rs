//! Parts of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::text::to_u16;
use crate::app::Command;

const ROW_GAP: u16 = 2;

/// Places on the screen, each with what a click there asks for.
pub type Buttons = Vec<(Rect, Command)>;

/// The first `height` lines of `area`, and the rest.
pub fn split_top(area: Rect, height: u16) -> [Rect; 2] {
    let height = height.min(area.height);
    [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
}

/// All but the last `height` lines of `area`, and those.
pub fn split_bottom(area: Rect, height: u16) -> [Rect; 2] {
    split_top(area, area.height.saturating_sub(height))
}

/// The first `width` columns of `area`, and the rest.
pub fn split_left(area: Rect, width: u16) -> [Rect; 2] {
    let width = width.min(area.width);
    [Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area }]
}

/// Draws `labels` side by side, as far as they fit whole. Returns where they are.
pub fn draw_row(labels: Vec<(Line, Command)>, area: Rect, buffer: &mut Buffer) -> Buttons {
    let mut x = area.x;
    let mut buttons = Buttons::new();
    for (label, command) in labels {
        let place = Rect { x, width: to_u16(label.width()), ..area };
        if place.right() > area.right() {
            break;
        }
        x = place.right().saturating_add(ROW_GAP);
        label.render(place, buffer);
        buttons.push((place, command));
    }
    buttons
}

pub fn fits_in_row(labels: &[(Line, Command)], area: Rect) -> bool {
    let needed: u16 = labels.iter().map(|(label, _)| to_u16(label.width()) + ROW_GAP).sum();
    needed <= area.width.saturating_add(ROW_GAP)
}

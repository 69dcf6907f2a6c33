//! Parts of the screen.

use ratatui::layout::Rect;

use crate::app::Command;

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

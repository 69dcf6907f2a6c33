//! The grid as tiles. Touches only the cells in sight.

mod layout;
mod legend;
mod moves;
mod rulers;
mod shape;
mod table;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use layout::GridLayout;
use table::{Numbers, Table};
use tile::Tile;

use super::Theme;
use crate::app::Viewport;
use crate::explain::overlay::Overlay;
use crate::model::Pos;

pub fn draw(
    overlay: &Overlay,
    layout: &GridLayout,
    legend: Rect,
    theme: &Theme,
    buffer: &mut Buffer,
) -> Viewport {
    let viewport = Viewport {
        origin: Some(Pos::new(layout.rows.start, layout.cols.start)),
        page: overlay.solution.size().at_most(layout.rows.len(), layout.cols.len()),
        ..Viewport::default()
    };
    let is_chequered = !layout.shape.has_gaps();
    let tiles: Vec<_> =
        layout.positions().map(|pos| Tile::new(overlay, pos, is_chequered, theme)).collect();
    if tiles.is_empty() {
        return viewport;
    }
    rulers::draw_scroll_bars(overlay.solution.size(), layout, theme, buffer);

    let has_both = overlay.has_labels() && layout.second_table.is_none();
    let numbers = if has_both { Numbers::Both } else { Numbers::Values };
    let table = Table { overlay, layout, theme, numbers };
    table.draw(&tiles, buffer);
    if layout.second_table.is_some() {
        Table { numbers: Numbers::Labels, ..table }.draw(&tiles, buffer);
    }
    legend::draw(&table, &tiles, legend, buffer);
    viewport
}

//! The room that a grid's slides need. They all get the same, so nothing moves between them.

use crate::explain::words::signed;
use crate::export::series::Series;
use crate::model::Grid;

/// Beyond these, a grid in spaced tiles would be too small to read from the back of a room.
const MAX_SMALL_ROWS: usize = 6;
const MAX_SMALL_WIDTH: usize = 56;
/// A tile's padding and the gap after it, in characters.
const TILE_MARGIN: usize = 3;

pub struct SlideLayout {
    /// Whether the grid gets more of the slide, and close tiles with only their numbers.
    pub is_large: bool,
    pub has_formula: bool,
    /// The longest formula, sentence and cell on any slide, in characters, as custom properties.
    pub style: String,
}

impl SlideLayout {
    pub fn of(grid: &Grid, series: &Series) -> Self {
        let size = grid.size();
        let mut formula_len = 0;
        let mut sentence_len = 0;
        let mut label_width = 0;
        let mut name_width = 0;
        for slide in series.slides() {
            if let Some(cell) = &slide.derivation {
                formula_len = formula_len.max(cell.formula().len());
            }
            // The first slide has the rules in that place.
            if slide.number > 0 {
                sentence_len = sentence_len.max(slide.sentence.len());
            }
            for pos in size.positions() {
                let label = slide.overlay.label(pos);
                label_width = label_width.max(label.room).max(label.content.width());
            }
            // A label's name is set at half size.
            name_width = slide.overlay.names.quantity.len().div_ceil(2);
        }

        let value_widths = grid.rows().flatten().map(|value| signed(value).len());
        let value_width = value_widths.max().unwrap_or(0);
        let named_width = value_width.max(name_width + label_width);
        let is_large = size.rows() > MAX_SMALL_ROWS
            || size.cols() * (named_width + TILE_MARGIN) > MAX_SMALL_WIDTH;
        let cell_width = if is_large { value_width.max(label_width) } else { named_width };
        let style =
            format!("--formula:{formula_len};--sentence:{sentence_len};--room:{cell_width}");
        Self { is_large, has_formula: formula_len > 0, style }
    }
}

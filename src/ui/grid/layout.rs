//! Chooses the tiles' shape and the part of the grid in sight, and says where each tile goes.

use std::ops::Range;

use ratatui::layout::{Offset, Position, Rect, Size};

use super::shape::TileShape;
use crate::explain::overlay::{Overlay, Widths};
use crate::model::Pos;
use crate::text::digits;
use crate::ui::digits::Scale;
use crate::ui::text::to_u16;

/// Each of two tables has its name above its row numbers, and it is at most this long.
const TABLE_NAME_WIDTH: usize = 5;
const TABLE_GAP: u16 = 2;
/// In less, tiles that scroll give up a margin to show more columns.
const MIN_SPACIOUS_WIDTH: u16 = 50;
/// So that typing a digit and its sign moves nothing.
const MIN_VALUE_WIDTH: usize = 3;

/// A grid's place on the screen.
#[derive(Debug)]
pub struct GridLayout {
    pub shape: TileShape,
    pub tile: Size,
    pub widths: Widths,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// All that it covers: row and column numbers, tiles, and perhaps a last line.
    pub bounds: Rect,
    /// Whether there is a line below the tiles, for `goal` or for the half line that they shift by.
    pub has_last_line: bool,
    /// The columns that the row numbers take.
    gutter: u16,
    /// Where labels have a table of their own, how far right of the values that is.
    pub second_table: Option<Offset>,
    pub is_whole: bool,
}

impl GridLayout {
    /// The largest tiles that show all of the grid in `area`, if any do.
    pub fn whole(overlay: &Overlay, area: Rect, large_digits: bool) -> Option<Self> {
        let size = overlay.solution.size();
        // Checked first, so that no more cells are measured than the screen could show.
        if size.rows() > area.height.into() || size.cols() > area.width.into() {
            return None;
        }
        let widths = widened(min_widths(overlay), overlay, 0..size.rows(), 0..size.cols());
        let mut shapes = Vec::new();
        if large_digits {
            shapes.extend(TileShape::all(widths.widest(), Some(Scale::Huge)));
            shapes.extend(TileShape::all(widths.widest(), Some(Scale::Large)));
        }
        shapes.extend(TileShape::all(widths.widest(), None));
        shapes.push(TileShape::one_line(widths.widest()));
        let mut layouts =
            shapes.into_iter().map(|shape| Self::new(overlay, shape, widths, None, area));
        layouts.find(|layout| layout.is_whole)
    }

    /// The part around the focus. `origin` is where the last frame was scrolled to.
    pub fn scrolling(overlay: &Overlay, origin: Option<Pos>, area: Rect) -> Self {
        // The last column holds a scroll bar.
        let area = Rect { width: area.width.saturating_sub(1), ..area };
        let mut widths = min_widths(overlay);
        // Wider numbers mean fewer columns, and other columns have other numbers.
        loop {
            let mut shape = TileShape::compact(widths.widest(), None);
            shape.min_width += u16::from(area.width >= MIN_SPACIOUS_WIDTH);
            if area.height < 2 + 2 * shape.height {
                shape = TileShape::one_line(widths.widest());
            }
            let layout = Self::new(overlay, shape, widths, origin, area);
            let needed = widened(widths, overlay, layout.rows.clone(), layout.cols.clone());
            if needed == widths {
                return layout;
            }
            widths = needed;
        }
    }

    /// As much of the grid as `area` holds in this shape, from its top-left.
    fn new(
        overlay: &Overlay,
        shape: TileShape,
        widths: Widths,
        origin: Option<Pos>,
        area: Rect,
    ) -> Self {
        let size = overlay.solution.size();
        let has_two_tables = shape.is_one_line() && overlay.has_labels();
        let mut gutter = to_u16(digits(size.goal().row as i64)) + 1;
        let mut table_width = area.width;
        if has_two_tables {
            gutter = to_u16(TABLE_NAME_WIDTH) + 1;
            table_width = area.width.saturating_sub(TABLE_GAP) / 2;
        }
        let extra_lines = 1 + u16::from(shape.needs_last_line());
        let room =
            Size::new(table_width.saturating_sub(gutter), area.height.saturating_sub(extra_lines));

        let tile = Size::new(shape.width(size.cols(), room.width), shape.height);
        let row_count = count_fitting(room.height, tile.height, shape.gap.height);
        let col_count = count_fitting(room.width, tile.width, shape.gap.width);
        let rows = window(origin.map(|pos| pos.row), overlay.focus.row, row_count, size.rows());
        let cols = window(origin.map(|pos| pos.col), overlay.focus.col, col_count, size.cols());

        let width = gutter + length(cols.len(), tile.width, shape.gap.width);
        let tiles_height = length(rows.len(), tile.height, shape.gap.height);
        let has_last_line = !shape.is_one_line() && area.height >= tiles_height + 2;
        let height = 1 + tiles_height + u16::from(has_last_line);
        let first = Rect { width, height, ..area };
        let second_table = has_two_tables.then(|| Offset::new((width + TABLE_GAP).into(), 0));
        let bounds = first.union(first.offset(second_table.unwrap_or_default())).intersection(area);
        let is_whole = rows.len() == size.rows() && cols.len() == size.cols();
        Self {
            shape,
            tile,
            widths,
            rows,
            cols,
            bounds,
            has_last_line,
            gutter,
            second_table,
            is_whole,
        }
    }

    /// The cells in sight, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Pos::new(row, col)))
    }

    /// Where the tile of a cell in sight goes. Of two tables, this is in the first.
    pub fn place(&self, pos: Pos) -> Rect {
        let pitch = self.pitch();
        let x = self.bounds.x + self.gutter + to_u16(pos.col - self.cols.start) * pitch.width;
        let y = self.bounds.y + 1 + to_u16(pos.row - self.rows.start) * pitch.height;
        Rect::new(x, y, self.tile.width, self.tile.height)
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        let second = self.second_table.unwrap_or_default();
        self.positions().find(|&pos| {
            let place = self.place(pos).resize(self.pitch());
            place.contains(at) || place.offset(second).contains(at)
        })
    }

    /// From one tile to the next.
    fn pitch(&self) -> Size {
        let gap = self.shape.gap;
        Size::new(self.tile.width + gap.width, self.tile.height + gap.height)
    }
}

fn count_fitting(room: u16, tile: u16, gap: u16) -> usize {
    usize::from(room.saturating_add(gap) / (tile + gap))
}

fn length(count: usize, tile: u16, gap: u16) -> u16 {
    (to_u16(count) * (tile + gap)).saturating_sub(gap)
}

/// A column is also as wide as its number.
fn min_widths(overlay: &Overlay) -> Widths {
    let number = digits(overlay.solution.size().goal().col as i64);
    let value = overlay.min_widths.value.max(MIN_VALUE_WIDTH).max(number);
    Widths { value, ..overlay.min_widths }
}

/// `widths`, with room for the numbers of these cells.
fn widened(
    mut widths: Widths,
    overlay: &Overlay,
    rows: Range<usize>,
    cols: Range<usize>,
) -> Widths {
    for row in rows {
        for col in cols.clone() {
            let pos = Pos::new(row, col);
            let value = overlay.solution.grid().get(pos);
            let length = match overlay.typed_value {
                Some(text) if pos == overlay.focus => text.len() + "_".len(),
                _ => "+".len() + digits(value.unsigned_abs().into()),
            };
            widths.value = widths.value.max(length);
            widths.label = widths.label.max(overlay.label(pos).room);
        }
    }
    widths
}

/// `count` of `total` lines that include `focus` and, given room, the lines next to it. Stays at
/// `previous` if it can, follows a small move, and centres after a jump.
fn window(previous: Option<usize>, focus: usize, count: usize, total: usize) -> Range<usize> {
    if count == 0 {
        return focus..focus;
    }
    let count = count.min(total);
    let margin_before = usize::from(count > 2);
    let margin_after = usize::from(count > 1);
    let earliest = (focus + margin_after + 1).saturating_sub(count);
    let latest = focus.saturating_sub(margin_before);

    let mut first = focus.saturating_sub(count / 2);
    if let Some(previous) = previous {
        let followed = previous.clamp(earliest, latest);
        if followed.abs_diff(previous) <= count {
            first = followed;
        }
    }
    let first = first.min(total - count);
    first..first + count
}

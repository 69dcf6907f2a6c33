//! The grid on a sheet. It holds only what the reader may see, so a worksheet cannot leak.

use crate::explain::overlay::{Mark, Overlay};
use crate::explain::words::signed;
use crate::model::{Grid, Move, Pos, Size};

/// Leaves room for handwriting even where every number is short.
const MIN_NUMBER_WIDTH: usize = 3;

pub struct Board {
    pub size: Size,
    /// How many characters each number has room for.
    pub number_width: usize,
    cells: Vec<BoardCell>,
}

pub struct BoardCell {
    pub pos: Pos,
    pub value: String,
    pub dp: Option<i64>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// On a worksheet.
    ToFill,
    Plain,
    /// On the route, which leaves by this move unless it ends here.
    Route(Option<Move>),
    Written,
    Read,
}

impl Board {
    /// The grid's values alone.
    pub fn blank(grid: &Grid) -> Self {
        let mut cells = Vec::new();
        for pos in grid.size().positions() {
            let value = signed(grid.get(pos));
            cells.push(BoardCell { pos, value, dp: None, role: Role::ToFill });
        }
        Self { size: grid.size(), number_width: number_width(grid), cells }
    }

    /// The grid as `overlay` shows it. Its labels must be dp values.
    pub fn of_overlay(overlay: &Overlay) -> Self {
        let route = overlay.solution.route();
        let mut board = Self::blank(overlay.solution.grid());
        for cell in &mut board.cells {
            let shown = overlay.label(cell.pos);
            cell.dp = shown.content.number();
            cell.role = match shown.mark {
                _ if overlay.is_on_cheapest_route(cell.pos) => {
                    Role::Route(route.move_from(cell.pos))
                }
                Mark::Current => Role::Written,
                Mark::Neighbour => Role::Read,
                _ => Role::Plain,
            };
        }
        board
    }

    /// The dp value of the first cell, once it is shown.
    pub fn answer(&self) -> Option<i64> {
        self.cells[0].dp
    }

    pub fn rows(&self) -> impl Iterator<Item = &[BoardCell]> {
        self.cells.chunks(self.size.cols())
    }
}

/// The width of the longest number that a grid of this size and range could show. It ignores the
/// table, so that it gives no hint of the answer, and a worksheet, its key and every step line up.
pub fn number_width(grid: &Grid) -> usize {
    let magnitudes = grid.rows().flatten().map(|value| i64::from(value).abs());
    let largest = magnitudes.max().unwrap_or(0);
    let route_length = grid.size().goal().diagonal() as i64 + 1;
    let value_width = (-largest).to_string().len();
    let dp_width = (1 + largest * route_length).to_string().len();
    value_width.max(dp_width).max(MIN_NUMBER_WIDTH)
}

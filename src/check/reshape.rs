//! Grids made out of other grids.

use crate::model::{Grid, Pos, Size};

/// `grid` between two more columns of `wall`, which hold a start and a goal of 0.
pub fn framed(grid: &Grid, wall: i32) -> Option<Grid> {
    let size = Size::new(grid.size().rows(), grid.size().cols() + 2).ok()?;
    Some(Grid::from_fn(size, |pos| {
        if pos == Pos::START || pos == size.goal() {
            0
        } else if pos.col == 0 || pos.col == size.cols() - 1 {
            wall
        } else {
            grid.get(Pos::new(pos.row, pos.col - 1))
        }
    }))
}

/// The grid of the trip from the goal back to the start.
pub fn reversed(grid: &Grid) -> Grid {
    let goal = grid.size().goal();
    Grid::from_fn(grid.size(), |pos| grid.get(Pos::new(goal.row - pos.row, goal.col - pos.col)))
}

pub fn mapped(grid: &Grid, mut change: impl FnMut(i32) -> i32) -> Grid {
    Grid::from_fn(grid.size(), |pos| change(grid.get(pos)))
}

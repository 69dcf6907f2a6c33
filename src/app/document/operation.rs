//! A change to the grids. Applying one yields its inverse.

use crate::model::{Axis, Grid, Pos, Size};
use crate::storage::draft::GridId;

#[derive(Debug)]
pub enum Operation {
    Set(Pos, i32),
    Insert(Axis, usize, Vec<i32>),
    Remove(Axis, usize),
    /// Drops the last rows or columns, or adds zeros.
    Resize(Size),
    /// New content for the current grid, which keeps its name and file.
    Rewrite(Grid),
    /// Makes another open grid the current one.
    SwitchTo(GridId),
}

impl Operation {
    /// Where the cursor goes, to show the edit.
    pub fn cursor_after(&self, cursor: Pos) -> Pos {
        match *self {
            Self::Set(pos, _) => pos,
            Self::Insert(axis, index, _) | Self::Remove(axis, index) => axis.with(cursor, index),
            Self::Resize(_) | Self::Rewrite(_) => cursor,
            Self::SwitchTo(_) => Pos::START,
        }
    }

    /// The edit can change only dp values above and left of this position. `None` if the whole grid
    /// is another one.
    pub fn affected_end(&self, size: Size) -> Option<Pos> {
        let grid_end = Pos::new(size.rows(), size.cols());
        match *self {
            Self::Set(pos, _) => Some(Pos::new(pos.row + 1, pos.col + 1)),
            Self::Insert(axis, index, _) | Self::Remove(axis, index) => {
                Some(axis.with(grid_end, index))
            }
            Self::Resize(_) | Self::Rewrite(_) => Some(grid_end),
            Self::SwitchTo(_) => None,
        }
    }

    /// How many values the operation holds.
    pub(super) fn cells(&self) -> usize {
        match self {
            Self::Set(..) | Self::Remove(..) | Self::Resize(_) | Self::SwitchTo(_) => 0,
            Self::Insert(_, _, values) => values.len(),
            Self::Rewrite(grid) => grid.size().cells(),
        }
    }
}

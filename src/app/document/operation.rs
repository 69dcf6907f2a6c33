//! A change to the grids. Applying one yields its inverse.

use std::ops::Range;

use crate::model::{Axis, Grid, Pos, Size};
use crate::storage::draft::GridId;

#[derive(Debug)]
pub enum Operation {
    /// Writes these values from this cell on. They must fit in the grid.
    Put(Pos, Grid),
    Insert(Axis, usize, Grid),
    Remove(Axis, Range<usize>),
    /// New content for the current grid, which keeps its name and file.
    Rewrite(Grid),
    /// Makes another open grid the current one.
    SwitchTo(GridId),
}

impl Operation {
    /// The edit can change only dp values above and left of this position. `None` if the whole grid
    /// is another one.
    pub fn affected_end(&self, size: Size) -> Option<Pos> {
        let grid_end = Pos::new(size.rows(), size.cols());
        match self {
            Self::Put(..) | Self::Rewrite(_) => Some(grid_end),
            Self::Insert(axis, index, _) => Some(axis.with(grid_end, *index)),
            Self::Remove(axis, lines) => Some(axis.with(grid_end, lines.start)),
            Self::SwitchTo(_) => None,
        }
    }

    /// How many values the operation holds.
    pub(super) fn cells(&self) -> usize {
        match self {
            Self::Remove(..) | Self::SwitchTo(_) => 0,
            Self::Put(_, grid) | Self::Insert(_, _, grid) | Self::Rewrite(grid) => {
                grid.size().cells()
            }
        }
    }
}

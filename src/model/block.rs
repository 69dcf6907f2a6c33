//! A rectangle of cells.

use std::fmt;
use std::ops::Range;

use super::{Axis, Pos, Size};

/// One cell or more, in whole rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The top-left cell.
    pub first: Pos,
    pub size: Size,
}

impl Block {
    pub fn cell(pos: Pos) -> Self {
        Self::between(pos, pos)
    }

    pub fn whole(size: Size) -> Self {
        Self { first: Pos::START, size }
    }

    /// The block with these two cells of a grid at opposite corners.
    pub fn between(one: Pos, other: Pos) -> Self {
        let first = Pos::new(one.row.min(other.row), one.col.min(other.col));
        let size = Size::new(one.row.abs_diff(other.row) + 1, one.col.abs_diff(other.col) + 1);
        Self { first, size: size.expect("both cells are in one grid") }
    }

    /// These rows, or columns, of a grid of `size`. `None` if there are none.
    pub fn lines(size: Size, axis: Axis, lines: Range<usize>) -> Option<Self> {
        let size = size.with_count(axis, lines.len()).ok()?;
        Some(Self { first: axis.with(Pos::START, lines.start), size })
    }

    /// The bottom-right cell.
    pub fn last(self) -> Pos {
        self.size.goal().shifted(self.first)
    }

    /// The rows, or columns, that it covers.
    pub fn span(self, axis: Axis) -> Range<usize> {
        axis.of(self.first)..axis.of(self.last()) + 1
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.relative_to(self.first).is_some_and(|inside| self.size.contains(inside))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.size.cells() {
            1 => self.first.fmt(f),
            _ => write!(f, "the {} block at {}", self.size, self.first),
        }
    }
}

//! Positions, moves and sizes.

use std::fmt;

/// The most rows, and the most columns, that a grid may have.
pub const MAX_SIDE: usize = 100_000;
/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 25_000_000;

/// A cell's place, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    pub row: usize,
    pub col: usize,
}

impl Pos {
    pub const START: Self = Self::new(0, 0);

    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The anti-diagonal, which is also the number of moves from the start.
    pub const fn diagonal(self) -> usize {
        self.row + self.col
    }

    /// This cell of a part of the grid that begins at `origin`, as a cell of the whole grid.
    pub const fn shifted(self, origin: Self) -> Self {
        Self::new(origin.row + self.row, origin.col + self.col)
    }

    /// The inverse of [`Self::shifted`]. `None` above or left of `origin`.
    pub fn relative_to(self, origin: Self) -> Option<Self> {
        Some(Self::new(self.row.checked_sub(origin.row)?, self.col.checked_sub(origin.col)?))
    }

    /// The move that leads to `next`, if one does.
    pub fn move_to(self, next: Self) -> Option<Move> {
        Move::BOTH.into_iter().find(|&step| self.after(step) == next)
    }

    /// The cell that `step` leads to, inside the grid or not.
    pub const fn after(self, step: Move) -> Self {
        match step {
            Move::Right => Self::new(self.row, self.col + 1),
            Move::Down => Self::new(self.row + 1, self.col),
        }
    }

    /// The cell from which `step` leads here, if there is one.
    pub fn before(self, step: Move) -> Option<Self> {
        match step {
            Move::Right => Some(Self::new(self.row, self.col.checked_sub(1)?)),
            Move::Down => Some(Self::new(self.row.checked_sub(1)?, self.col)),
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Right,
    Down,
}

impl Move {
    /// Right comes first, because it wins ties.
    pub const BOTH: [Self; 2] = [Self::Right, Self::Down];

    pub const fn other(self) -> Self {
        match self {
            Self::Right => Self::Down,
            Self::Down => Self::Right,
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Self::Right => 'R',
            Self::Down => 'D',
        }
    }

    pub const fn arrow(self) -> char {
        match self {
            Self::Right => '→',
            Self::Down => '↓',
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Right => "right",
            Self::Down => "down",
        })
    }
}

/// Rows or columns, for whatever works alike on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Row,
    Col,
}

impl Axis {
    pub const fn across(self) -> Self {
        match self {
            Self::Row => Self::Col,
            Self::Col => Self::Row,
        }
    }

    /// Which row, or which column, `pos` is in.
    pub const fn of(self, pos: Pos) -> usize {
        match self {
            Self::Row => pos.row,
            Self::Col => pos.col,
        }
    }

    /// `pos` moved to row, or column, `index`.
    pub const fn with(self, pos: Pos, index: usize) -> Pos {
        match self {
            Self::Row => Pos::new(index, pos.col),
            Self::Col => Pos::new(pos.row, index),
        }
    }
}

/// A size that is known to be within the limits, and never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a grid needs at least 1 row and 1 column")]
    Empty,
    #[error("a grid may have at most {MAX_SIDE} rows and {MAX_SIDE} columns")]
    SideTooLong,
    #[error("a grid may have at most {MAX_CELLS} cells")]
    TooManyCells,
}

impl Size {
    pub const CELL: Self = Self { rows: 1, cols: 1 };

    pub const fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows == 0 || cols == 0 {
            Err(SizeError::Empty)
        } else if rows > MAX_SIDE || cols > MAX_SIDE {
            Err(SizeError::SideTooLong)
        } else if rows.saturating_mul(cols) > MAX_CELLS {
            Err(SizeError::TooManyCells)
        } else {
            Ok(Self { rows, cols })
        }
    }

    pub const fn rows(self) -> usize {
        self.rows
    }

    pub const fn cols(self) -> usize {
        self.cols
    }

    pub const fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// How many rows, or how many columns.
    pub const fn count(self, axis: Axis) -> usize {
        axis.of(Pos::new(self.rows, self.cols))
    }

    /// This size with `count` rows, or columns.
    pub const fn with_count(self, axis: Axis, count: usize) -> Result<Self, SizeError> {
        let end = axis.with(Pos::new(self.rows, self.cols), count);
        Self::new(end.row, end.col)
    }

    /// This size cut down to at most `rows` by `cols`, and at least one cell.
    pub fn at_most(self, rows: usize, cols: usize) -> Self {
        Self { rows: rows.clamp(1, self.rows), cols: cols.clamp(1, self.cols) }
    }

    /// The size of the part from `pos` to the goal.
    pub fn beyond(self, pos: Pos) -> Self {
        self.at_most(self.rows - pos.row, self.cols - pos.col)
    }

    pub const fn goal(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// How many routes cross a grid of this size, rounded if there are very many.
    pub fn route_count(self) -> f64 {
        let Pos { row: downs, col: rights } = self.goal();
        (1..=downs).fold(1.0, |routes, step| routes * (rights + step) as f64 / step as f64)
    }

    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The cell nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.row.min(self.rows - 1), pos.col.min(self.cols - 1))
    }

    pub fn neighbour(self, pos: Pos, step: Move) -> Option<Pos> {
        Some(pos.after(step)).filter(|&next| self.contains(next))
    }

    /// The cells that are `moves` moves from the start, from the top.
    pub fn diagonal(self, moves: usize) -> impl ExactSizeIterator<Item = Pos> {
        let rows = moves.saturating_sub(self.cols - 1)..self.rows.min(moves + 1);
        rows.map(move |row| Pos::new(row, moves - row))
    }

    /// How many cells come before `pos` in reading order.
    pub const fn index_of(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// The inverse of [`Self::index_of`].
    pub const fn position(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_stop_at_each_limit() {
        assert!(Size::new(5_000, 5_000).is_ok());
        assert!(Size::new(100_000, 250).is_ok());
        assert_eq!(Size::new(0, 3), Err(SizeError::Empty));
        assert_eq!(Size::new(1, 100_001), Err(SizeError::SideTooLong));
        assert_eq!(Size::new(5_000, 5_001), Err(SizeError::TooManyCells));
    }
}

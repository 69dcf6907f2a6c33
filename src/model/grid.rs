//! The grid of values.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use super::{Axis, Block, Pos, Size, SizeError, diagonals};

/// Values lie within plus and minus this.
pub const MAX_VALUE: i32 = 1_000_000_000;

/// `number` as a cell's value, if it is within the limit.
#[inline]
pub fn cell_value(number: i64) -> Option<i32> {
    let value = i32::try_from(number).ok()?;
    (-MAX_VALUE..=MAX_VALUE).contains(&value).then_some(value)
}

/// A rectangle of values. Callers keep each value within [`MAX_VALUE`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    cells: Vec<i32>,
}

/// Why some rows of numbers are no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("row {0} is not as long as row 0")]
    Ragged(usize),
    #[error("the value at {0} is not between -{MAX_VALUE} and {MAX_VALUE}")]
    PastLimit(Pos),
}

impl Grid {
    pub fn from_rows(rows: &[impl AsRef<[i32]>]) -> Result<Self, GridError> {
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()))?;
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != size.cols()) {
            return Err(GridError::Ragged(row));
        }
        let value = |pos: Pos| rows[pos.row].as_ref()[pos.col];
        match size.positions().find(|&pos| cell_value(value(pos).into()).is_none()) {
            Some(pos) => Err(GridError::PastLimit(pos)),
            None => Ok(Self::from_fn(size, value)),
        }
    }

    pub fn blank(size: Size) -> Self {
        Self::filled(size, 0)
    }

    pub fn filled(size: Size, value: i32) -> Self {
        Self { size, cells: vec![value; size.cells()] }
    }

    /// Takes exactly one value for each cell, in reading order.
    pub fn from_row_major(size: Size, values: &[i32]) -> Self {
        assert_eq!(values.len(), size.cells(), "one value for each cell");
        let mut cells = vec![0; values.len()];
        for rows in diagonals::bands(size) {
            let band = &values[rows.start * size.cols()..];
            diagonals::visit_band(size, rows, |slot, place| cells[slot] = band[place]);
        }
        Self { size, cells }
    }

    /// Asks `value` for each cell, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> i32) -> Self {
        let mut values = Vec::with_capacity(size.cells());
        values.extend(size.positions().map(value));
        Self::from_row_major(size, &values)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> i32 {
        self.cells[diagonals::index(self.size, pos)]
    }

    pub fn set(&mut self, pos: Pos, value: i32) {
        self.cells[diagonals::index(self.size, pos)] = value;
    }

    /// On a large grid this is many times as fast as [`Self::get`] on each cell.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Vec<i32>> {
        diagonals::bands(self.size).flat_map(|rows| {
            let mut band = vec![0; rows.len() * self.size.cols()];
            diagonals::visit_band(self.size, rows, |slot, place| band[place] = self.cells[slot]);
            band.chunks(self.size.cols()).map(Vec::from).collect::<Vec<_>>()
        })
    }

    /// This grid with the rows, or columns, of `lines` inserted at `index`.
    pub fn with_lines(&self, axis: Axis, index: usize, lines: &Self) -> Result<Self, SizeError> {
        let mut grid = self.spliced(axis, index..index, lines.size.count(axis))?;
        grid.put(axis.with(Pos::START, index), lines);
        Ok(grid)
    }

    /// This grid without some of its rows, or columns.
    pub fn without_lines(&self, axis: Axis, lines: Range<usize>) -> Result<Self, SizeError> {
        self.spliced(axis, lines, 0)
    }

    /// This grid with `count` rows, or columns, of zeros in place of `lines`.
    fn spliced(&self, axis: Axis, lines: Range<usize>, count: usize) -> Result<Self, SizeError> {
        let end = self.size.count(axis);
        let mut grid = Self::blank(self.size.with_count(axis, end - lines.len() + count)?);
        if let Some(before) = Block::lines(self.size, axis, 0..lines.start) {
            grid.copy_from(self, before, Pos::START);
        }
        if let Some(after) = Block::lines(self.size, axis, lines.end..end) {
            grid.copy_from(self, after, axis.with(Pos::START, lines.start + count));
        }
        Ok(grid)
    }

    /// This grid cut, or padded with zeros, at the bottom and the right.
    pub fn resized(&self, size: Size) -> Self {
        let mut grid = Self::blank(size);
        let kept = Block::whole(self.size.at_most(size.rows(), size.cols()));
        grid.copy_from(self, kept, Pos::START);
        grid
    }

    /// The cells that a rectangle of `size` covers, with its top-left cell at `corner`.
    pub fn window(&self, corner: Pos, size: Size) -> Self {
        let mut window = Self::blank(size);
        window.copy_from(self, Block { first: corner, size }, Pos::START);
        window
    }

    /// Writes `values` over this grid, from `corner` on. They must fit.
    pub fn put(&mut self, corner: Pos, values: &Self) {
        self.copy_from(values, Block::whole(values.size), corner);
    }

    fn copy_from(&mut self, source: &Self, block: Block, corner: Pos) {
        let targets = diagonals::runs(self.size, Block { first: corner, ..block });
        for (to, from) in targets.zip(diagonals::runs(source.size, block)) {
            self.cells[to].copy_from_slice(&source.cells[from]);
        }
    }

    /// This grid with `amount` added to each value, unless that takes one past the limit.
    pub fn plus(mut self, amount: i32) -> Option<Self> {
        let (least, greatest) = self.value_range().into_inner();
        cell_value(i64::from(least) + i64::from(amount))?;
        cell_value(i64::from(greatest) + i64::from(amount))?;
        for value in &mut self.cells {
            *value += amount;
        }
        Some(self)
    }

    /// The sum of all the negative values, as a positive number.
    pub fn total_loss(&self) -> i64 {
        self.cells.iter().map(|&value| -i64::from(value.min(0))).sum()
    }

    /// The sum of all the positive values.
    pub fn total_gain(&self) -> i64 {
        self.cells.iter().map(|&value| i64::from(value.max(0))).sum()
    }

    /// From the least value to the greatest.
    pub fn value_range(&self) -> RangeInclusive<i32> {
        let least = self.cells.iter().copied().fold(i32::MAX, i32::min);
        let greatest = self.cells.iter().copied().fold(i32::MIN, i32::max);
        least..=greatest
    }

    /// The values in the order of [`diagonals`].
    pub(super) fn by_diagonals(&self) -> &[i32] {
        &self.cells
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<Vec<i32>> = self.rows().collect();
        write!(f, "{rows:?}")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::oracle::{config, grid};

    #[test]
    fn lines_come_and_go() {
        let before = grid("1 2 / 3 4");
        let wider = before.with_lines(Axis::Col, 1, &grid("8 / 9"));
        assert_eq!(wider, Ok(grid("1 8 2 / 3 9 4")));
        let taller = before.with_lines(Axis::Row, 2, &grid("8 9"));
        assert_eq!(taller, Ok(grid("1 2 / 3 4 / 8 9")));
        assert_eq!(before.without_lines(Axis::Col, 0..1), Ok(grid("2 / 4")));
        assert_eq!(grid("1 2").without_lines(Axis::Row, 0..1), Err(SizeError::Empty));
        assert_eq!(before.resized(Size::new(1, 3).unwrap()), grid("1 2 0"));
    }

    proptest! {
        #![proptest_config(config(24))]

        #[test]
        fn every_value_stays_where_it_was_put(
            (rows, cols) in prop_oneof![
                (1..600usize, 1..20usize),
                (1..20usize, 1..600usize),
                Just((270, 300)),
            ],
        ) {
            let values: Vec<i32> = (0..).take(rows * cols).collect();
            let grid = Grid::from_row_major(Size::new(rows, cols).unwrap(), &values);
            prop_assert!(grid.size().positions().map(|pos| grid.get(pos)).eq(values.iter().copied()));
            prop_assert_eq!(grid.rows().flatten().collect::<Vec<_>>(), values);
        }
    }
}

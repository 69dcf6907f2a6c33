//! The extremes of a grid's numbers, block by block, so that a picture of all of a large grid misses
//! no cell and need not read them all.

use super::{Pos, Size, diagonals};

/// The most blocks along each side. A grid of up to this size has a block for each cell.
const MAX_BLOCKS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extremes {
    pub least: i64,
    pub greatest: i64,
}

impl Extremes {
    const NONE: Self = Self { least: i64::MAX, greatest: i64::MIN };

    pub fn of(number: i64) -> Self {
        Self { least: number, greatest: number }
    }

    pub fn union(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), greatest: self.greatest.max(other.greatest) }
    }

    /// On a tie, the loss.
    pub fn furthest_from_zero(self) -> i64 {
        if self.greatest > -self.least { self.greatest } else { self.least }
    }

    /// One cell for each block from `first` to `last`.
    pub fn samples(size: Size, first: Pos, last: Pos) -> impl Iterator<Item = Pos> {
        let block = block_size(size);
        let cols = (first.col..=last.col).step_by(block.col);
        let rows = (first.row..=last.row).step_by(block.row);
        rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }
}

#[derive(Clone, Debug)]
pub struct Summary {
    /// The rows and columns of one block.
    block: Pos,
    blocks_across: usize,
    /// Row by row.
    blocks: Vec<Extremes>,
}

impl Summary {
    /// `number` is given each cell's place in storage, and the level of its diagonal.
    pub(super) fn new(size: Size, number: impl Fn(usize, usize) -> i64) -> Self {
        let block = block_size(size);
        let blocks_across = size.cols().div_ceil(block.col);
        let mut blocks = vec![Extremes::NONE; size.rows().div_ceil(block.row) * blocks_across];
        let row_starts: Vec<_> =
            (0..size.rows()).map(|row| row / block.row * blocks_across).collect();
        let col_offsets: Vec<_> = (0..size.cols()).map(|col| col / block.col).collect();
        for level in 0..diagonals::levels(size) {
            for (slot, height) in
                (diagonals::start(size, level)..).zip(diagonals::heights(size, level))
            {
                let pos = diagonals::mirror(size, Pos::new(height, level - height));
                let extremes = &mut blocks[row_starts[pos.row] + col_offsets[pos.col]];
                *extremes = extremes.union(Extremes::of(number(slot, level)));
            }
        }
        Self { block, blocks_across, blocks }
    }

    /// Of every block that has a cell in the rectangle from `first` to `last`.
    pub fn extremes(&self, first: Pos, last: Pos) -> Extremes {
        let mut extremes = Extremes::NONE;
        for row in first.row / self.block.row..=last.row / self.block.row {
            let blocks = &self.blocks[row * self.blocks_across..];
            for &block in &blocks[first.col / self.block.col..=last.col / self.block.col] {
                extremes = extremes.union(block);
            }
        }
        extremes
    }
}

fn block_size(size: Size) -> Pos {
    Pos::new(size.rows().div_ceil(MAX_BLOCKS), size.cols().div_ceil(MAX_BLOCKS))
}

//! The cells that a quiz asks about, and which of them are still blank.

use crate::model::{Block, FillOrder, Move, Pos, Size};

/// On a grid with more cells, the quiz covers only a block.
const MAX_WHOLE_GRID_CELLS: usize = 36;
/// The size of that block, and its height where the grid allows.
const BLOCK_CELLS: usize = 12;
const BLOCK_ROWS: usize = 3;

/// A block of the table. The values below it and to its right are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blanks {
    pub block: Block,
    /// One bit for each cell of the block, in reading order.
    blank: u64,
}

impl Blanks {
    /// The whole of a small grid, or else a block that starts as near to `from` as it can.
    pub fn new(grid: Size, from: Pos) -> Self {
        let mut size = grid;
        if grid.cells() > MAX_WHOLE_GRID_CELLS {
            let cols = grid.cols().min(BLOCK_CELLS / grid.rows().min(BLOCK_ROWS));
            size = grid.at_most(BLOCK_CELLS / cols, cols);
        }
        let row = from.row.min(grid.rows() - size.rows());
        let col = from.col.min(grid.cols() - size.cols());
        Self { block: Block { first: Pos::new(row, col), size }, blank: (1 << size.cells()) - 1 }
    }

    pub fn total(&self) -> usize {
        self.block.size.cells()
    }

    pub fn filled(&self) -> usize {
        self.total() - self.blank.count_ones() as usize
    }

    pub fn is_blank(&self, pos: Pos) -> bool {
        self.blank & self.bit(pos) != 0
    }

    /// Whether the value at `pos` may be seen: it is filled in, or does not depend on the block.
    pub fn shows(&self, pos: Pos) -> bool {
        let last = self.block.last();
        let is_filled = self.bit(pos) & !self.blank != 0;
        is_filled || pos.row > last.row || pos.col > last.col
    }

    /// The neighbours that have to be filled before `pos`.
    pub fn blank_neighbours(&self, pos: Pos) -> Vec<Pos> {
        let neighbours = Move::BOTH.map(|step| pos.after(step));
        neighbours.into_iter().filter(|&next| self.is_blank(next)).collect()
    }

    pub fn is_ready(&self, pos: Pos) -> bool {
        self.is_blank(pos) && self.blank_neighbours(pos).is_empty()
    }

    /// The first cell in `order` that can be filled now.
    pub fn next(&self, order: FillOrder) -> Option<Pos> {
        let mut cells = (0..self.total())
            .map(|index| order.cell(self.block.size, index).shifted(self.block.first));
        cells.find(|&pos| self.is_blank(pos))
    }

    pub fn fill(&mut self, pos: Pos) {
        self.blank &= !self.bit(pos);
    }

    /// The bit of `blank` for `pos`, or 0 if it is outside the block.
    fn bit(&self, pos: Pos) -> u64 {
        match pos.relative_to(self.block.first) {
            Some(inside) if self.block.size.contains(inside) => {
                1 << self.block.size.index_of(inside)
            }
            _ => 0,
        }
    }
}

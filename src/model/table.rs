//! The dp table, and the one place where the recurrence fills it.

use multiversion::multiversion;

use super::{Grid, Pos, Size, diagonals};

/// What a neighbour outside the grid needs, so that `min` never takes it.
const BLOCKED: i64 = i64::MAX;
/// What must be left after the destination.
const ALIVE: i64 = 1;

/// The dp values, laid out like the grid's but with [`BLOCKED`] before and after each diagonal
/// and [`ALIVE`] at the very end. Edge cells and the destination then need no code of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    size: Size,
    needs: Vec<i64>,
}

impl Table {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let count = diagonals::count(size);
        let mut needs = vec![0; size.cells() + count + 2];
        for diagonal in 0..=count {
            needs[diagonals::start(size, diagonal) + diagonal] = BLOCKED;
        }
        needs[size.cells() + count + 1] = ALIVE;
        let mut table = Self { size, needs };
        // No dp value is 0, so every diagonal changes and the refill runs to the start.
        table.refill(grid, size.destination());
        table
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> i64 {
        self.needs[diagonals::index(self.size, pos) + pos.diagonal() + 1]
    }

    /// Brings the table up to date after the value at `edited` changed.
    pub fn refill(&mut self, grid: &Grid, edited: Pos) {
        refill(&mut self.needs, grid, edited);
    }
}

/// Only cells above and left of `edited` can change, and none beyond a diagonal that did not.
#[multiversion(targets("x86_64+avx2", "x86_64+sse4.2"))]
fn refill(needs: &mut [i64], grid: &Grid, edited: Pos) {
    let size = grid.size();
    let reach = size.at_most(edited.row + 1, edited.col + 1);
    for diagonal in (0..=edited.diagonal()).rev() {
        let rows = diagonals::rows(reach, diagonal);
        let first = diagonals::slot(size, diagonal, rows.start);
        let first_right = diagonals::slot(size, diagonal + 1, rows.start) + diagonal + 2;
        let (earlier, onward) = needs.split_at_mut(first_right);
        let changed = fill_run(
            &mut earlier[first + diagonal + 1..][..rows.len()],
            &grid.by_diagonals()[first..],
            onward,
        );
        if !changed {
            break;
        }
    }
}

/// The least start for `grid`, found while keeping only two diagonals of the table.
#[multiversion(targets("x86_64+avx2", "x86_64+sse4.2"))]
pub fn answer(grid: &Grid) -> i64 {
    let size = grid.size();
    // Both are indexed by row. The row past the last stays blocked, as do those not yet reached.
    let mut onward = vec![BLOCKED; size.rows() + 1];
    let mut needs = onward.clone();
    onward[size.rows() - 1] = ALIVE;
    for diagonal in (0..diagonals::count(size)).rev() {
        let rows = diagonals::rows(size, diagonal);
        let values = &grid.by_diagonals()[diagonals::start(size, diagonal)..];
        fill_run(&mut needs[rows.clone()], values, &onward[rows.start..]);
        std::mem::swap(&mut needs, &mut onward);
    }
    onward[0]
}

/// Fills a run of cells on one diagonal, and says whether any changed. The neighbours of cell `i`
/// are `onward[i]` to its right and `onward[i + 1]` below it.
// Inlined so that it is compiled for each caller's instruction set.
#[inline(always)]
fn fill_run(needs: &mut [i64], values: &[i32], onward: &[i64]) -> bool {
    let neighbours = onward.iter().zip(&onward[1..]);
    let mut difference = 0;
    for ((need, &value), (&right, &down)) in needs.iter_mut().zip(values).zip(neighbours) {
        let filled = (down.min(right) - i64::from(value)).max(ALIVE);
        difference |= *need ^ filled;
        *need = filled;
    }
    difference != 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::oracle::{any_shape_grids, config, plain_table, values};

    fn nested(table: &Table) -> Vec<Vec<i64>> {
        let row = |r| (0..table.size.cols()).map(move |c| table.get(Pos::new(r, c)));
        (0..table.size.rows()).map(|r| row(r).collect()).collect()
    }

    proptest! {
        #![proptest_config(config(128))]

        #[test]
        fn the_fast_fill_equals_the_plain_recurrence(grid in any_shape_grids()) {
            let plain = plain_table(&grid);
            prop_assert_eq!(answer(&grid), plain[0][0]);
            prop_assert_eq!(nested(&Table::new(&grid)), plain);
        }

        #[test]
        fn every_partial_refill_equals_the_plain_recurrence(
            mut grid in any_shape_grids(),
            edits in prop::collection::vec((0..1000usize, 0..1000usize, values()), 1..8),
        ) {
            let mut table = Table::new(&grid);
            for (row, col, value) in edits {
                let pos = Pos::new(row % grid.size().rows(), col % grid.size().cols());
                grid.set(pos, value);
                table.refill(&grid, pos);
                prop_assert_eq!(nested(&table), plain_table(&grid));
            }
        }
    }
}

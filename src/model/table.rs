//! The dp table, and three optimisations of [`super::recurrence::fill`]. Each is tested against it.
//!
//! - [`DpTable`] fills a diagonal at a time with vector instructions, and after an edit refills
//!   only what can have changed.
//! - [`answer`] does the same, but keeps only two diagonals.
//! - [`answer_from_rows`] keeps one row, for values that are not yet in a [`Grid`].

use std::ops::{BitOr, BitXor, Sub};

use multiversion::multiversion;

use super::{Block, Grid, Move, Pos, Size, diagonals, recurrence};

const MIN_POINTS: i32 = recurrence::MIN_POINTS as i32;

/// A type that dp values are stored in.
trait DpValue:
    Copy + Ord + From<i32> + Sub<Output = Self> + BitXor<Output = Self> + BitOr<Output = Self>
{
    /// What a neighbour outside the grid needs, so that `min` never takes it.
    const BLOCKED: Self;
}

impl DpValue for i32 {
    const BLOCKED: Self = Self::MAX;
}

impl DpValue for i64 {
    const BLOCKED: Self = Self::MAX;
}

/// The dp values, laid out like the grid's but with padding: [`MIN_POINTS`] before the goal, and
/// [`DpValue::BLOCKED`] around each diagonal. Edges and the goal then need no code of their own.
#[derive(Clone, Debug)]
pub struct DpTable {
    size: Size,
    needs: Storage,
}

/// A large fill is bound by memory, so the table is narrow as long as nothing can overflow.
#[derive(Clone, Debug)]
enum Storage {
    Narrow(Vec<i32>),
    Wide(Vec<i64>),
}

impl DpTable {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let least = grid.by_diagonals().iter().copied().fold(0, i32::min);
        let needs = if fits_narrow(size, least) {
            Storage::Narrow(fill(grid))
        } else {
            Storage::Wide(fill(grid))
        };
        Self { size, needs }
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> i64 {
        self.at(self.index(pos))
    }

    /// The dp of the cell that the grid stores at `slot`, on the diagonal `level`.
    #[inline]
    pub(super) fn get_stored(&self, slot: usize, level: usize) -> i64 {
        self.at(padded(slot, level))
    }

    /// The move to the neighbour that needs less, right on a tie. Both must be in the grid.
    #[inline]
    pub fn cheaper_move(&self, pos: Pos) -> Move {
        // The two lie side by side, which spares a long route half its look-ups.
        let down = self.index(pos.after(Move::Down));
        if self.at(down) < self.at(down + 1) { Move::Down } else { Move::Right }
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        padded(diagonals::index(self.size, pos), diagonals::mirror(self.size, pos).diagonal())
    }

    #[inline]
    fn at(&self, index: usize) -> i64 {
        match &self.needs {
            Storage::Narrow(needs) => needs[index].into(),
            Storage::Wide(needs) => needs[index],
        }
    }

    /// Brings the table up to date after the values in `edited` changed. `least` is the least of them.
    pub fn refill(&mut self, grid: &Grid, edited: Block, least: i32) {
        match &mut self.needs {
            Storage::Wide(needs) => refill(needs, grid, edited),
            Storage::Narrow(needs) if fits_narrow(self.size, least) => refill(needs, grid, edited),
            Storage::Narrow(_) => self.needs = Storage::Wide(fill(grid)),
        }
    }
}

/// Whether `i32` holds the need of a route that has `value` on every cell.
fn fits_narrow(size: Size, value: i32) -> bool {
    let total = i64::from(value) * diagonals::levels(size) as i64;
    recurrence::points_to_enter(total, recurrence::MIN_POINTS) < i32::BLOCKED.into()
}

/// From a cell's place in the grid to its place in the table.
#[inline]
fn padded(slot: usize, level: usize) -> usize {
    slot + level + 2
}

fn fill<N: DpValue>(grid: &Grid) -> Vec<N> {
    let size = grid.size();
    let levels = diagonals::levels(size);
    let mut needs = vec![N::from(0); padded(size.cells(), levels)];
    needs[0] = MIN_POINTS.into();
    for level in 0..=levels {
        needs[padded(diagonals::start(size, level), level) - 1] = N::BLOCKED;
    }
    refill(&mut needs, grid, Block::whole(size));
    needs
}

/// Only cells above and left of the last cell of `block` can change. Once the block is passed, a
/// diagonal that does not change ends the work.
#[multiversion(targets("x86_64+avx2", "x86_64+sse4.2"))]
fn refill<N: DpValue>(needs: &mut [N], grid: &Grid, block: Block) {
    let size = grid.size();
    let edited = diagonals::mirror(size, block.last());
    let last_edited_level = diagonals::mirror(size, block.first).diagonal();
    for level in edited.diagonal()..diagonals::levels(size) {
        let heights = diagonals::heights(size, level);
        let reached = heights.start.max(edited.row)..heights.end.min(level - edited.col + 1);
        let first = diagonals::slot(size, level, reached.start);
        // The neighbour below the first cell. For the goal, that is the padding at index 0.
        let first_down = match level.checked_sub(1) {
            Some(previous) => padded(diagonals::slot(size, previous, reached.start), previous) - 1,
            None => 0,
        };
        let (filled, rest) = needs.split_at_mut(padded(first, level));
        let values = &grid.by_diagonals()[first..];
        let changed = fill_run(&mut rest[..reached.len()], values, &filled[first_down..]);
        if !changed && level >= last_edited_level {
            break;
        }
    }
}

/// The answer for `grid`, found while keeping only two diagonals of the table.
#[multiversion(targets("x86_64+avx2", "x86_64+sse4.2"))]
pub fn answer(grid: &Grid) -> i64 {
    let size = grid.size();
    // Both hold height `h` at `h + 1`. Index 0 stays blocked, as do the heights not yet reached.
    let mut previous = vec![i64::BLOCKED; size.rows() + 1];
    let mut needs = previous.clone();
    previous[1] = MIN_POINTS.into();
    for level in 0..diagonals::levels(size) {
        let heights = diagonals::heights(size, level);
        let values = &grid.by_diagonals()[diagonals::start(size, level)..];
        fill_run(&mut needs[heights.start + 1..=heights.end], values, &previous[heights.start..]);
        std::mem::swap(&mut needs, &mut previous);
    }
    previous[size.rows()]
}

/// The answer for a grid that is still in `rows`, found while keeping one row of the table.
/// That is slower than [`answer`], but faster than laying the values out for it.
pub fn answer_from_rows<'a>(rows: impl DoubleEndedIterator<Item = &'a [i32]>) -> i64 {
    // No need comes near 2^53, so floats are exact. With integers the compiler makes branches of
    // the two comparisons, and they cannot be predicted.
    let min_points = f64::from(MIN_POINTS);
    let mut needs = Vec::new();
    let mut past_the_end = min_points;
    for row in rows.rev() {
        needs.resize(row.len(), f64::INFINITY);
        // Only the last row, which ends in the goal, may be left to the right.
        let mut right = std::mem::replace(&mut past_the_end, f64::INFINITY);
        for (down, &value) in needs.iter_mut().zip(row).rev() {
            let onward = if *down < right { *down } else { right };
            let unclamped = onward - f64::from(value);
            right = if unclamped > min_points { unclamped } else { min_points };
            *down = right;
        }
    }
    needs[0] as i64
}

/// Fills a run of cells on one diagonal, and says whether any changed. The neighbours of cell `i`
/// are `previous[i]` below it and `previous[i + 1]` to its right.
// Inlined so that it is compiled for each caller's instruction set.
#[inline(always)]
fn fill_run<N: DpValue>(needs: &mut [N], values: &[i32], previous: &[N]) -> bool {
    let neighbours = previous.iter().zip(&previous[1..]);
    // Collecting the changed bits, in place of comparing, keeps the loop free of branches.
    let mut difference = N::from(0);
    for ((need, &value), (&down, &right)) in needs.iter_mut().zip(values).zip(neighbours) {
        let filled = (down.min(right) - value.into()).max(MIN_POINTS.into());
        difference = difference | (*need ^ filled);
        *need = filled;
    }
    difference != N::from(0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::oracle::{any_shape_grids, config, values};

    fn nested(table: &DpTable) -> Vec<Vec<i64>> {
        let row = |r| (0..table.size.cols()).map(move |c| table.get(Pos::new(r, c)));
        (0..table.size.rows()).map(|r| row(r).collect()).collect()
    }

    #[test]
    fn the_table_widens_just_before_it_would_overflow() {
        // Three cells of the first need `i32::MAX - 3`; three of the second need `i32::MAX`.
        for value in [-715_827_881, -715_827_882, -715_827_883] {
            let mut grid = Grid::blank(Size::new(1, 3).unwrap());
            let mut table = DpTable::new(&grid);
            for pos in grid.size().positions() {
                grid.set(pos, value);
                table.refill(&grid, Block::cell(pos), value);
            }
            for table in [table, DpTable::new(&grid)] {
                assert_eq!(table.get(Pos::START), 1 - 3 * i64::from(value));
            }
        }
    }

    proptest! {
        #![proptest_config(config(128))]

        #[test]
        fn the_fast_fill_equals_the_plain_recurrence(grid in any_shape_grids()) {
            let plain = recurrence::fill(&grid);
            prop_assert_eq!(answer(&grid), plain[0][0]);
            let rows: Vec<_> = grid.rows().collect();
            prop_assert_eq!(answer_from_rows(rows.iter().map(Vec::as_slice)), plain[0][0]);
            prop_assert_eq!(nested(&DpTable::new(&grid)), plain);
        }

        #[test]
        fn every_partial_refill_equals_the_plain_recurrence(
            mut grid in any_shape_grids(),
            edits in prop::collection::vec((0..1000usize, 0..1000usize, values()), 1..8),
        ) {
            let mut table = DpTable::new(&grid);
            for (row, col, value) in edits {
                let pos = Pos::new(row % grid.size().rows(), col % grid.size().cols());
                grid.set(pos, value);
                table.refill(&grid, Block::cell(pos), value);
                prop_assert_eq!(nested(&table), recurrence::fill(&grid));
            }
        }
    }
}

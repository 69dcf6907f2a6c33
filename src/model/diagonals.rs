//! The memory layout of grids and tables: in the order of the fill, one anti-diagonal after
//! another. Cells on one diagonal do not depend on each other, so the fill is a loop over slices
//! that runs straight through memory.
//!
//! All here is counted from the goal. A diagonal's `level` is its number of moves from
//! there, and a cell's `height` is the number of rows below it.

use std::ops::Range;

use super::{Block, Pos, Size};

/// `pos` counted from the goal, so that its row is its height and its diagonal its level.
/// Its own inverse.
#[inline]
pub fn mirror(size: Size, pos: Pos) -> Pos {
    Pos::new(size.rows() - 1 - pos.row, size.cols() - 1 - pos.col)
}

pub fn levels(size: Size) -> usize {
    size.rows() + size.cols() - 1
}

/// The heights of the cells on `level`.
#[inline]
pub fn heights(size: Size, level: usize) -> Range<usize> {
    level.saturating_sub(size.cols() - 1)..size.rows().min(level + 1)
}

/// How many cells come before `level`, which may be one past the last.
#[inline]
pub fn start(size: Size, level: usize) -> usize {
    let triangle = |side: usize| side * (side + 1) / 2;
    let short = size.rows().min(size.cols());
    let long = size.rows().max(size.cols());
    if level <= short {
        triangle(level)
    } else if level <= long {
        triangle(short) + (level - short) * short
    } else {
        size.cells() - triangle(levels(size) - level)
    }
}

/// Where the cell at `level` and `height` is stored.
#[inline]
pub fn slot(size: Size, level: usize, height: usize) -> usize {
    start(size, level) + height - heights(size, level).start
}

/// Where `pos` is stored.
#[inline]
pub fn index(size: Size, pos: Pos) -> usize {
    // Outside the grid, the arithmetic would land on some other cell.
    assert!(size.contains(pos), "a cell outside the grid");
    let mirrored = mirror(size, pos);
    slot(size, mirrored.diagonal(), mirrored.row)
}

/// The inverse of [`index`].
pub fn position(size: Size, index: usize) -> Pos {
    // A binary search for the last level that starts at or before `index`.
    let mut level = 0;
    let mut beyond = levels(size);
    while level + 1 < beyond {
        let middle = level.midpoint(beyond);
        if start(size, middle) <= index {
            level = middle;
        } else {
            beyond = middle;
        }
    }
    let height = heights(size, level).start + index - start(size, level);
    mirror(size, Pos::new(height, level - height))
}

/// Where the cells of `block` are stored, a diagonal at a time, in the order that a grid of the
/// block's own size stores them.
pub fn runs(size: Size, block: Block) -> impl Iterator<Item = Range<usize>> {
    assert!(size.contains(block.last()), "a block outside the grid");
    let corner = mirror(size, block.last());
    (0..levels(block.size)).map(move |level| {
        let heights = heights(block.size, level);
        let first = slot(size, corner.diagonal() + level, corner.row + heights.start);
        first..first + heights.len()
    })
}

/// Going between reading order and ours in tiles of this many rows and levels keeps both the reads
/// and the writes in cache. A row at a time would miss it on every cell.
const TILE: usize = 256;

/// The rows, a tile's worth at a time.
pub fn bands(size: Size) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..size.rows()).step_by(TILE).map(move |top| top..size.rows().min(top + TILE))
}

/// Calls `visit` for each cell of `rows`, with where it is stored and its index in their reading
/// order.
#[inline]
pub fn visit_band(size: Size, rows: Range<usize>, mut visit: impl FnMut(usize, usize)) {
    let lowest = size.rows() - rows.end;
    let above_highest = size.rows() - rows.start;
    let last_index = rows.len() * size.cols() - 1;
    let end_level = above_highest + size.cols() - 1;
    for first_level in (lowest..end_level).step_by(TILE) {
        let tile = first_level..end_level.min(first_level + TILE);
        // Where each level's height 0 would be stored.
        let bases: Vec<_> =
            tile.clone().map(|level| start(size, level) - heights(size, level).start).collect();
        for height in lowest..above_highest {
            let row_end = last_index - (height - lowest) * size.cols();
            for level in tile.start.max(height)..tile.end.min(height + size.cols()) {
                visit(bases[level - tile.start] + height, row_end - (level - height));
            }
        }
    }
}

//! The memory layout of grids and tables: one anti-diagonal after another, each from its top row
//! down. Cells on one diagonal do not depend on each other, so the fill is a loop over slices.

use std::ops::Range;

use super::{Pos, Size};

pub fn count(size: Size) -> usize {
    size.rows() + size.cols() - 1
}

/// The rows that `diagonal` crosses.
#[inline]
pub fn rows(size: Size, diagonal: usize) -> Range<usize> {
    diagonal.saturating_sub(size.cols() - 1)..size.rows().min(diagonal + 1)
}

/// How many cells lie on the diagonals before `diagonal`, which may be one past the last.
#[inline]
pub fn start(size: Size, diagonal: usize) -> usize {
    let triangle = |side: usize| side * (side + 1) / 2;
    let short = size.rows().min(size.cols());
    let long = size.rows().max(size.cols());
    if diagonal <= short {
        triangle(diagonal)
    } else if diagonal <= long {
        triangle(short) + (diagonal - short) * short
    } else {
        size.cells() - triangle(count(size) - diagonal)
    }
}

/// Where the cell of `diagonal` that is in `row` is stored.
#[inline]
pub fn slot(size: Size, diagonal: usize, row: usize) -> usize {
    start(size, diagonal) + row - rows(size, diagonal).start
}

/// Where `pos` is stored.
#[inline]
pub fn index(size: Size, pos: Pos) -> usize {
    // Outside the grid, the arithmetic would land on some other cell.
    assert!(size.contains(pos), "{pos} is outside a {size} grid");
    slot(size, pos.diagonal(), pos.row)
}

/// The inverse of [`index`].
pub fn position(size: Size, index: usize) -> Pos {
    let (mut diagonal, mut beyond) = (0, count(size));
    while diagonal + 1 < beyond {
        let middle = diagonal.midpoint(beyond);
        if start(size, middle) <= index {
            diagonal = middle;
        } else {
            beyond = middle;
        }
    }
    let row = rows(size, diagonal).start + index - start(size, diagonal);
    Pos::new(row, diagonal - row)
}

/// Rearranges values that come in reading order.
pub fn from_row_major(size: Size, values: &[i32]) -> Vec<i32> {
    // A band of rows at a time keeps both the reads and the writes in cache.
    const BAND: usize = 512;
    let mut cells = vec![0; values.len()];
    for top in (0..size.rows()).step_by(BAND) {
        let bottom = size.rows().min(top + BAND);
        for diagonal in top..bottom + size.cols() - 1 {
            let crossed = rows(size, diagonal);
            let band = crossed.start.max(top)..crossed.end.min(bottom);
            let run = &mut cells[slot(size, diagonal, band.start)..][..band.len()];
            for (cell, row) in run.iter_mut().zip(band) {
                *cell = values[row * size.cols() + diagonal - row];
            }
        }
    }
    cells
}

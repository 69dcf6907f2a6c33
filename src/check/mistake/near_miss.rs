//! Wrong programs that resemble a named mistake, but for which its name would be untrue.

use super::{Mistake, Recurrence, turned, zeroed};
use crate::model::{Grid, Method, Move, Pos, answer};

pub const NEAR_MISSES: &[fn(&Grid) -> i64] = &[
    // `forward`, choosing before the cell is counted, or with another rule for ties.
    |grid| fill_forward(grid, |way| (way.need_before, -way.total)),
    |grid| fill_forward(grid, |way| (way.need, way.from_left)),
    |grid| fill_forward(grid, |way| (way.need, !way.from_left)),
    // `max-sum` and `greedy`, with another rule for ties.
    |grid| fill_forward(grid, |way| (-way.total, way.from_left)),
    |grid| fill_forward(grid, |way| (-way.total, !way.from_left)),
    |grid| Method::Greedy.route(&transposed(grid)).need(),
    // A slip with the final answer clamped, or not.
    |grid| 1 - Method::MaxSum.route(grid).total(),
    |grid| Mistake::LastCell.answer(grid).max(1),
    |grid| Mistake::ClampZero.answer(grid).max(1),
    |grid| Mistake::ZeroAlive.answer(grid).max(1),
    // Half of a slip.
    |grid| Recurrence::RIGHT.with_destination_floor(0).answer(grid),
    |grid| Recurrence::CLAMP_ZERO.with_destination_floor(1).answer(grid),
    |grid| Recurrence::RIGHT.with_exits(&[Move::Right]).answer(grid),
    |grid| Recurrence::RIGHT.with_exits(&[Move::Down]).answer(grid),
    |grid| answer(&zeroed(grid, &[Pos::START])),
    |grid| answer(&zeroed(grid, &[grid.size().destination()])),
];

/// A way into a cell, with all that a forward fill might judge it by.
#[derive(Clone, Copy, Default)]
struct Way {
    from_left: bool,
    need_before: i64,
    need: i64,
    total: i64,
}

/// Keeps in each cell the way of lowest `rank`.
fn fill_forward<R: Ord>(grid: &Grid, rank: fn(&Way) -> R) -> i64 {
    let mut kept = vec![Way::default(); grid.size().cols()];
    for pos in grid.size().positions() {
        let enter = |from: usize| {
            let (need_before, total) = (kept[from].need, kept[from].total);
            let total = total + i64::from(grid.get(pos));
            Way {
                from_left: from < pos.col,
                need_before,
                need: need_before.max(1 - total).max(1),
                total,
            }
        };
        let from = [pos.col.checked_sub(1), (pos.row > 0).then_some(pos.col)];
        let best = from.into_iter().flatten().map(enter).min_by_key(rank);
        kept[pos.col] = best.unwrap_or_else(|| enter(0));
    }
    kept[grid.size().cols() - 1].need
}

fn transposed(grid: &Grid) -> Grid {
    Grid::from_fn(turned(grid.size()), |pos| grid.get(Pos::new(pos.col, pos.row)))
}

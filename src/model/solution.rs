//! A grid together with its table and its cheapest route.

use std::sync::OnceLock;

use super::what_if::Passes;
use super::{
    Block, Derivation, DpTable, Grid, MAX_WHAT_IF_CELLS, Move, Pos, Route, Size, Summary, WhatIf,
};

/// Owns the grid, so that the table and the route can never be out of date.
#[derive(Clone, Debug)]
pub struct Solution {
    grid: Grid,
    table: DpTable,
    route: Route,
    cache: Cache,
}

/// What is worked out when first asked for, and dropped by any edit.
#[derive(Clone, Debug, Default)]
struct Cache {
    passes: OnceLock<Passes>,
    value_summary: OnceLock<Summary>,
    dp_summary: OnceLock<Summary>,
}

impl Solution {
    pub fn new(grid: Grid) -> Self {
        let table = DpTable::new(&grid);
        let route = Route::follow(&grid, |pos| table.cheaper_move(pos));
        Self { grid, table, route, cache: Cache::default() }
    }

    pub fn set(&mut self, pos: Pos, value: i32) {
        self.put(pos, &Grid::filled(Size::CELL, value));
    }

    /// Changes the values from `corner` on, and refills only what that reaches.
    pub fn put(&mut self, corner: Pos, values: &Grid) {
        let block = Block { first: corner, size: values.size() };
        self.cache = Cache::default();
        self.grid.put(corner, values);
        self.table.refill(&self.grid, block, *values.value_range().start());
        self.route.retrace(&self.grid, block, |pos| self.table.cheaper_move(pos));
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn into_grid(self) -> Grid {
        self.grid
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    pub fn answer(&self) -> i64 {
        self.dp(Pos::START)
    }

    /// The least one can hold just before entering `pos`, and still finish.
    #[inline]
    pub fn dp(&self, pos: Pos) -> i64 {
        self.table.get(pos)
    }

    /// The drawn route. Any other that survives on the answer is as cheap.
    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn derivation(&self, pos: Pos) -> Derivation {
        let need = |step| self.size().neighbour(pos, step).map(|next| self.dp(next));
        Derivation {
            pos,
            value: self.grid.get(pos).into(),
            right: need(Move::Right),
            down: need(Move::Down),
            dp: self.dp(pos),
        }
    }

    /// `None` above [`MAX_WHAT_IF_CELLS`].
    pub fn what_if(&self) -> Option<WhatIf<'_>> {
        if self.size().cells() > MAX_WHAT_IF_CELLS {
            return None;
        }
        Some(WhatIf { solution: self, passes: self.cache.passes.get_or_init(|| Passes::new(self)) })
    }

    pub fn value_summary(&self) -> &Summary {
        let summarise =
            || Summary::new(self.size(), |slot, _| self.grid.by_diagonals()[slot].into());
        self.cache.value_summary.get_or_init(summarise)
    }

    pub fn dp_summary(&self) -> &Summary {
        self.cache.dp_summary.get_or_init(|| {
            Summary::new(self.size(), |slot, level| self.table.get_stored(slot, level))
        })
    }

    /// The first move of `route` that enters a cell with less than it needs, and the cell that
    /// the move leaves. Meaningful for a `start` of at least the answer.
    pub fn fatal_move(&self, route: &Route, start: i64) -> Option<(Pos, Move)> {
        let mut moves = route.cells().iter().copied().zip(route.moves());
        moves.find(|&(from, step)| start + route.total_at(from) < self.dp(from.after(step)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::oracle::{EXAMPLE, config, every_route, grid, small_grids, survives};

    #[test]
    fn the_worked_example() {
        let solution = Solution::new(grid(EXAMPLE));
        let dp: Vec<_> = solution.size().positions().map(|p| solution.dp(p)).collect();
        assert_eq!(dp, [7, 5, 2, 6, 11, 5, 1, 1, 6]);
        let route = solution.route();
        assert_eq!(route.moves().map(Move::letter).collect::<String>(), "RRDD");
        assert_eq!(route.points(7).collect::<Vec<_>>(), [5, 2, 5, 6, 1]);
        assert_eq!(route.tightest(), Pos::new(2, 2));
    }

    #[test]
    fn a_tie_goes_right() {
        let solution = Solution::new(grid("0 0 / 0 0"));
        assert_eq!(solution.route().move_from(Pos::START), Some(Move::Right));
    }

    #[test]
    fn the_fatal_move_can_come_before_the_points_run_out() {
        let solution = Solution::new(grid("0 0 -9 / 0 -9 -9 / 0 0 0"));
        let along_the_top = Route::follow(solution.grid(), |_| Move::Right);
        let fatal = solution.fatal_move(&along_the_top, 1);
        assert_eq!(fatal, Some((Pos::START, Move::Right)));
        assert_eq!(solution.fatal_move(solution.route(), 1), None);
    }

    proptest! {
        #![proptest_config(config(512))]

        #[test]
        fn an_edit_leaves_the_route_of_a_fresh_solve(
            grid in small_grids(),
            edits in prop::collection::vec((0..5usize, 0..5usize, -9..9), 1..6),
        ) {
            let mut solution = Solution::new(grid);
            for (row, col, value) in edits {
                solution.set(solution.size().clamp(Pos::new(row, col)), value);
                let fresh = Solution::new(solution.grid().clone());
                prop_assert_eq!(solution.route(), fresh.route());
            }
        }

        #[test]
        fn the_answer_is_the_least_start_of_any_route(grid in small_grids()) {
            let solution = Solution::new(grid.clone());
            let answer = solution.answer();
            let route = solution.route();
            let drawn: Vec<_> = route.cells().iter().map(|&p| grid.get(p).into()).collect();
            let routes = every_route(&grid);
            prop_assert!(routes.contains(&drawn) && survives(&drawn, answer));
            prop_assert!(routes.iter().all(|values| !survives(values, answer - 1)));
            prop_assert_eq!(route.need(), answer);
        }
    }
}

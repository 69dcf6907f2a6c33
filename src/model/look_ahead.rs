//! What a player sees who starts with the answer, and looks only a few moves ahead.

use super::recurrence::MIN_POINTS;
use super::{Grid, Move, Pos, Route, Solution};

/// A cell of the cheapest route, from which the other move also survives as far as one looks.
#[derive(Clone, Copy, Debug)]
pub struct Fork {
    pub at: Pos,
    pub wrong_move: Move,
    /// How far one looks.
    pub moves: usize,
    /// The most points that those moves can end with, by the right move and by the wrong one.
    pub by_right_move: i64,
    pub by_wrong_move: i64,
}

impl Fork {
    pub fn all(solution: &Solution, moves: usize) -> impl Iterator<Item = Self> {
        let route = solution.route();
        route.cells().iter().zip(route.moves()).filter_map(move |(&at, step)| {
            let points = solution.answer() + route.total_at(at);
            let most = |step| most_points(solution.grid(), at.after(step), points, moves);
            Some(Self {
                at,
                wrong_move: step.other(),
                moves,
                by_right_move: most(step)?,
                by_wrong_move: most(step.other())?,
            })
        })
    }

    /// The fork that misleads from furthest away, up to `max_moves`.
    pub fn most_tempting(solution: &Solution, max_moves: usize) -> Option<Self> {
        let mut forks = (1..=max_moves).rev().flat_map(|moves| Self::all(solution, moves));
        forks.find(|fork| fork.by_wrong_move > fork.by_right_move)
    }

    /// The route that takes the wrong move, goes the richest way in sight, and then lasts as long
    /// as it can.
    pub fn tempting_route(&self, solution: &Solution) -> Route {
        let grid = solution.grid();
        let goal = grid.size().goal();
        let mut route = solution.route().up_to(self.at);
        route.advance(grid, self.wrong_move);
        while route.need() <= solution.answer() && route.end() != goal {
            let from = route.end();
            let points = solution.answer() + route.total();
            let in_sight = (self.at.diagonal() + self.moves).saturating_sub(from.diagonal());
            let horizon = if in_sight > 0 { in_sight } else { goal.diagonal() - from.diagonal() };
            let outlook = |&step: &Move| -> Vec<Option<i64>> {
                let most = |moves| most_points(grid, from.after(step), points, moves);
                (1..=horizon).rev().map(most).collect()
            };
            let open =
                Move::BOTH.into_iter().filter(|&step| grid.size().contains(from.after(step)));
            route.advance(grid, open.max_by_key(outlook).expect("only the goal has no move"));
        }
        route
    }
}

/// The most points that `moves` moves can end with, if the first enters `pos` with `points`.
/// `None` if they all run out, or `pos` is off the grid.
fn most_points(grid: &Grid, pos: Pos, points: i64, moves: usize) -> Option<i64> {
    if !grid.size().contains(pos) {
        return None;
    }
    let points = points + i64::from(grid.get(pos));
    if points < MIN_POINTS {
        return None;
    }
    if moves == 1 || pos == grid.size().goal() {
        return Some(points);
    }
    let onward = |step| most_points(grid, pos.after(step), points, moves - 1);
    Move::BOTH.into_iter().filter_map(onward).max()
}

//! The backward recurrence, with a parameter for each place where people slip.

use crate::model::{Grid, Move, Pos};

/// A floor that has no effect.
pub const NO_FLOOR: i64 = i64::MIN;
const INFINITY: i64 = i64::MAX;

#[derive(Clone, Copy, Debug)]
pub struct BackwardRule {
    /// The least that a cell may need.
    pub floor: i64,
    pub goal_floor: i64,
    /// What has to be left after the goal.
    pub last_points: i64,
    /// What a neighbour beyond the right border needs, and one below the bottom.
    pub right_border: i64,
    pub bottom_border: i64,
    /// Where the search for the cheaper neighbour starts.
    pub onward_ceiling: i64,
    /// The most that a cell may need.
    pub ceiling: i64,
}

impl BackwardRule {
    pub const CORRECT: Self = Self {
        floor: 1,
        goal_floor: 1,
        last_points: 1,
        right_border: INFINITY,
        bottom_border: INFINITY,
        onward_ceiling: INFINITY,
        ceiling: INFINITY,
    };

    pub fn answer(self, grid: &Grid) -> i64 {
        let mut needs = vec![0; grid.size().cols()];
        for pos in grid.size().positions().rev() {
            needs[pos.col] = self.need(grid, pos, &needs).min(self.ceiling);
        }
        needs[0]
    }

    /// `needs` holds this row to the right of `pos`, and the row below from `pos` leftward.
    fn need(self, grid: &Grid, pos: Pos, needs: &[i64]) -> i64 {
        let size = grid.size();
        let value = i64::from(grid.get(pos));
        if pos == size.goal() {
            return self.goal_floor.max(self.last_points - value);
        }
        let right =
            size.neighbour(pos, Move::Right).map_or(self.right_border, |next| needs[next.col]);
        let down =
            size.neighbour(pos, Move::Down).map_or(self.bottom_border, |next| needs[next.col]);
        self.floor.max(right.min(down).min(self.onward_ceiling) - value)
    }
}

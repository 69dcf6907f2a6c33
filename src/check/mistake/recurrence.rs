//! The backward recurrence, with a dial for each place where people slip.

use crate::model::{Grid, Move};

#[derive(Clone, Copy)]
pub struct Recurrence {
    /// The least that a cell may need.
    pub floor: i64,
    pub destination_floor: i64,
    /// The moves that may leave the grid, and then need 1.
    pub exits: &'static [Move],
}

impl Recurrence {
    pub const RIGHT: Self = Self { floor: 1, destination_floor: 1, exits: &[] };
    pub const LAST_CELL: Self = Self::RIGHT.with_destination_floor(i64::MIN);
    pub const CLAMP_ZERO: Self = Self { floor: 0, ..Self::RIGHT.with_destination_floor(0) };
    pub const OPEN_BORDER: Self = Self::RIGHT.with_exits(&Move::BOTH);

    pub const fn with_destination_floor(mut self, floor: i64) -> Self {
        self.destination_floor = floor;
        self
    }

    pub const fn with_exits(mut self, exits: &'static [Move]) -> Self {
        self.exits = exits;
        self
    }

    pub fn answer(self, grid: &Grid) -> i64 {
        let size = grid.size();
        let mut needs = vec![0; size.cols()];
        for pos in size.positions().rev() {
            let need = |step| match size.neighbour(pos, step) {
                Some(next) => Some(needs[next.col]),
                None => self.exits.contains(&step).then_some(1),
            };
            let onward = Move::BOTH.into_iter().filter_map(need).min().unwrap_or(1);
            let floor = if pos == size.destination() { self.destination_floor } else { self.floor };
            needs[pos.col] = floor.max(onward - i64::from(grid.get(pos)));
        }
        needs[0]
    }
}

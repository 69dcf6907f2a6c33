//! The sizes and values that a judge allows. No grid that a check tries is outside them.

use std::ops::RangeInclusive;

use super::reshape;
use crate::model::{Grid, Pos, SeededRng, Size};

/// A judge whose limits are narrower than the others'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Spoj,
}

impl Judge {
    pub const ALL: [Self; 1] = [Self::Spoj];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Spoj => "spoj",
        }
    }

    pub const fn limits(self) -> Limits {
        match self {
            Self::Spoj => Limits::SPOJ,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The largest size. Each side is at least `min_side`.
    pub size: Size,
    pub min: i32,
    /// At least `min`.
    pub max: i32,
    /// The fewest rows, and the fewest columns.
    pub min_side: usize,
    /// Whether the start and the goal are always 0.
    pub zero_ends: bool,
}

impl Limits {
    /// LeetCode's.
    pub const DEFAULT: Self = Self::new(square(200), -1000, 1000);
    pub const SPOJ: Self =
        Self { size: square(500), min: -1000, max: 1000, min_side: 2, zero_ends: true };

    /// Any grid up to `size`, with values from `min` to `max`.
    pub const fn new(size: Size, min: i32, max: i32) -> Self {
        Self { size, min, max, min_side: 1, zero_ends: false }
    }

    pub fn allows(&self, grid: &Grid) -> bool {
        let size = grid.size();
        self.size.contains(size.goal())
            && size.rows().min(size.cols()) >= self.min_side
            && size.positions().all(|pos| self.allows_cell(grid, pos))
    }

    fn allows_cell(&self, grid: &Grid, pos: Pos) -> bool {
        let value = grid.get(pos);
        let is_end = pos == Pos::START || pos == grid.size().goal();
        if self.zero_ends && is_end { value == 0 } else { (self.min..=self.max).contains(&value) }
    }

    /// `grid` with the nearest allowed value in each cell.
    pub fn with_allowed_values(&self, grid: &Grid) -> Grid {
        let mut grid = reshape::mapped(grid, |value| self.clamp(value));
        if self.zero_ends {
            grid.set(Pos::START, 0);
            grid.set(grid.size().goal(), 0);
        }
        grid
    }

    /// The allowed size nearest to `rows` by `cols`.
    pub fn nearest_size(&self, rows: usize, cols: usize) -> Size {
        self.size.at_most(rows.max(self.min_side), cols.max(self.min_side))
    }

    /// What both allow, if that is anything.
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let shared = Self {
            size: self.size.at_most(other.size.rows(), other.size.cols()),
            min: self.min.max(other.min),
            max: self.max.min(other.max),
            min_side: self.min_side.max(other.min_side),
            zero_ends: self.zero_ends || other.zero_ends,
        };
        let has_size = shared.size.rows().min(shared.size.cols()) >= shared.min_side;
        let has_values =
            shared.min <= shared.max && (!shared.zero_ends || shared.simplest_value() == 0);
        (has_size && has_values).then_some(shared)
    }

    pub fn clamp(&self, value: i32) -> i32 {
        value.clamp(self.min, self.max)
    }

    /// The allowed value nearest to 0.
    pub fn simplest_value(&self) -> i32 {
        self.clamp(0)
    }

    /// The allowed values within `reach` of the simplest.
    pub fn values_within(&self, reach: i32) -> RangeInclusive<i32> {
        let middle = self.simplest_value();
        self.clamp(middle.saturating_sub(reach))..=self.clamp(middle.saturating_add(reach))
    }

    /// A random size with each side in `sides`, as far as the limits allow.
    pub fn draw_size(&self, sides: RangeInclusive<usize>, rng: &mut SeededRng) -> Size {
        let choices = sides.end() - sides.start() + 1;
        let rows = sides.start() + rng.below(choices);
        let cols = sides.start() + rng.below(choices);
        self.nearest_size(rows, cols)
    }
}

const fn square(side: usize) -> Size {
    match Size::new(side, side) {
        Ok(size) => size,
        Err(_) => panic!("a judge's size is within ours"),
    }
}

//! The sizes and values that a judge allows. No grid that a check tries is outside them.

use std::ops::RangeInclusive;

use super::{CheckError, reshape};
use crate::model::{Grid, MAX_CELLS, Pos, SeededRng, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Judge {
    #[default]
    LeetCode,
    GeeksForGeeks,
    CodingNinjas,
    Spoj,
}

impl Judge {
    pub const ALL: [Self; 4] =
        [Self::LeetCode, Self::GeeksForGeeks, Self::CodingNinjas, Self::Spoj];

    pub const fn name(self) -> &'static str {
        match self {
            Self::LeetCode => "leetcode",
            Self::GeeksForGeeks => "geeksforgeeks",
            Self::CodingNinjas => "codingninjas",
            Self::Spoj => "spoj",
        }
    }

    /// A judge that a function's name can choose gets no more cells than LeetCode, so that its
    /// check takes no longer. Long thin grids reach its large answers.
    pub const fn limits(self) -> Limits {
        let max_cells = Limits::DEFAULT.size.cells();
        match self {
            Self::LeetCode => Limits::DEFAULT,
            Self::GeeksForGeeks => Limits { size: square(1000), max_cells, ..Limits::DEFAULT },
            Self::CodingNinjas => Limits { max_cells, ..Limits::SPOJ },
            Self::Spoj => Limits::SPOJ,
        }
    }
}

/// What the user has set in place of a judge's limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct LimitOverrides {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    /// At most `max`.
    pub min: i32,
    pub max: i32,
}

impl LimitOverrides {
    pub fn applied_to(self, judge: Judge) -> Result<Limits, CheckError> {
        let usual = judge.limits();
        let rows = self.rows.unwrap_or(usual.size.rows());
        let cols = self.cols.unwrap_or(usual.size.cols());
        let size = Size::new(rows, cols).map_err(CheckError::BadSize)?;
        if rows.min(cols) < usual.min_side {
            return Err(CheckError::TooNarrow { judge: judge.name(), side: usual.min_side });
        }
        let has_both_sides = self.rows.is_some() && self.cols.is_some();
        let max_cells = if has_both_sides { MAX_CELLS } else { usual.max_cells };
        Ok(Limits { size, max_cells, min: self.min, max: self.max, ..usual })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most rows, and the most columns. Each is at least `min_side`.
    pub size: Size,
    /// The most that a grid of the suite has. The judge itself allows more.
    pub max_cells: usize,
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
    pub const DEFAULT: Self = Self {
        size: square(200),
        max_cells: MAX_CELLS,
        min: -1000,
        max: 1000,
        min_side: 1,
        zero_ends: false,
    };
    pub const SPOJ: Self =
        Self { size: square(500), min_side: 2, zero_ends: true, ..Self::DEFAULT };

    /// The suite's tallest size and its widest. They are the same unless `max_cells` binds.
    pub fn largest_sizes(&self) -> [Size; 2] {
        let rows = self.size.rows();
        let cols = self.size.cols();
        [
            self.nearest_size(rows, self.max_cells / rows),
            self.nearest_size(self.max_cells / cols, cols),
        ]
    }

    pub fn allows(&self, grid: &Grid) -> bool {
        let size = grid.size();
        self.size.contains(size.goal())
            && size.rows().min(size.cols()) >= self.min_side
            && self.with_allowed_values(grid) == *grid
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

    /// What SPOJ allows too, if that is anything. Its square grids have larger answers than the
    /// thin ones that `max_cells` leaves, so that bound is lifted.
    pub fn within_spoj(&self) -> Option<Self> {
        let spoj = Self::SPOJ;
        let size = self.size.at_most(spoj.size.rows(), spoj.size.cols());
        let min = self.min.max(spoj.min);
        let max = self.max.min(spoj.max);
        let has_grids = size.rows().min(size.cols()) >= spoj.min_side && (min..=max).contains(&0);
        has_grids.then_some(Self { size, min, max, ..spoj })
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

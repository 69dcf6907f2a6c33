//! The grids that a check tries. Each may cost a process, so there are only about a hundred.
//!
//! A seed names these grids for good, so the order of the random draws must not change.

use std::ops::RangeInclusive;

use super::{Limits, reshape};
use crate::model::{Grid, Kind, Progress, Recipe, SeededRng, Size, WrongMethod};

/// How far from 0 the values of the random puzzles go.
const PUZZLE_REACHES: [i32; 4] = [2, 10, 100, i32::MAX];
/// Grids this small are built at once, because two draws can give the same one.
const MAX_EAGER_CELLS: usize = 25;
/// Between them, these expose each named mistake that a small grid can.
const TRAPS: [&[&[i32]]; 7] = [
    &[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]],
    &[&[0, -1, 2], &[0, 0, 0]],
    &[&[0, 0], &[0, -1], &[0, 0]],
    &[&[-1, 1]],
    &[&[-1]],
    &[&[0, -1]],
    &[&[0, 0, 0], &[-1, -1, 0]],
];

/// The grids, small before large, after `first` if the limits allow it.
/// A large one is built only when its turn comes.
pub fn grids(
    seed: u64,
    limits: &Limits,
    first: Option<&Grid>,
) -> impl ExactSizeIterator<Item = Grid> {
    let mut suite = Suite { limits, rng: SeededRng::new(seed), grids: Vec::new() };
    suite.add_edges();
    suite.add_small_shapes();
    suite.add_traps();
    suite.add_puzzles();
    suite.add_extremes();
    suite.grids.sort_by_key(|planned| planned.size().cells());
    if let Some(first) = first.filter(|grid| limits.allows(grid)) {
        suite.grids.insert(0, PlannedGrid::Ready(first.clone()));
    }
    suite.grids.into_iter().map(|planned| limits.with_allowed_values(&planned.into_grid()))
}

#[derive(PartialEq)]
enum PlannedGrid {
    Ready(Grid),
    Constant(Size, i32),
    Random(Recipe),
}

impl PlannedGrid {
    fn size(&self) -> Size {
        match self {
            Self::Ready(grid) => grid.size(),
            Self::Constant(size, _) | Self::Random(Recipe { size, .. }) => *size,
        }
    }

    fn into_grid(self) -> Grid {
        match self {
            Self::Ready(grid) => grid,
            Self::Constant(size, value) => Grid::filled(size, value),
            Self::Random(recipe) => match recipe.generate(&Progress::default()) {
                Ok(generated) => generated.grid,
                // Narrow limits can leave no room for a trap.
                Err(_) => recipe.uniform(&Progress::default()).expect("nobody cancels it"),
            },
        }
    }
}

struct Suite<'a> {
    limits: &'a Limits,
    rng: SeededRng,
    grids: Vec<PlannedGrid>,
}

impl Suite<'_> {
    fn add_edges(&mut self) {
        let Limits { min, max, .. } = *self.limits;
        for value in [-1, 0, 1, min, max] {
            self.add(PlannedGrid::Constant(self.size(1, 1), self.limits.clamp(value)));
        }
        for value in [self.limits.simplest_value(), min, max] {
            self.add(PlannedGrid::Constant(self.size(2, 2), value));
        }
        self.add(PlannedGrid::Constant(self.size(1, 3), min));
        self.add(PlannedGrid::Constant(self.size(3, 1), min));
    }

    fn add_small_shapes(&mut self) {
        for corner in self.size(4, 4).positions().skip(1) {
            let size = self.size(corner.row + 1, corner.col + 1);
            self.add_random(Kind::Uniform, size, self.limits.values_within(3));
            self.add_random(Kind::Puzzle, size, self.limits.values_within(10));
        }
    }

    fn add_traps(&mut self) {
        for rows in TRAPS {
            self.add_trap(Grid::from_rows(rows).expect("a trap is a grid"));
        }
        // Each method has many variants, and one grid does not catch them all.
        for method in WrongMethod::ALL {
            for (rows, cols) in [(3, 3), (3, 4), (4, 3), (5, 5)] {
                let size = self.size(rows, cols);
                // A smaller size seldom holds a trap, and the search for one would be long.
                if size.cells() == rows * cols {
                    let planned =
                        self.random(Kind::Trap(method), size, self.limits.values_within(10));
                    self.add_trap(planned.into_grid());
                }
            }
        }
    }

    fn add_trap(&mut self, grid: Grid) {
        // Zeros in place of its own ends would spoil it.
        let fitted = if self.limits.zero_ends {
            reshape::framed(&grid, self.limits.min)
        } else {
            Some(grid)
        };
        if let Some(grid) = fitted.filter(|grid| self.limits.allows(grid)) {
            self.add(PlannedGrid::Ready(grid));
        }
    }

    fn add_puzzles(&mut self) {
        for sides in [3..=5, 3..=5, 4..=7, 4..=7, 5..=10, 8..=12] {
            for reach in PUZZLE_REACHES {
                let size = self.limits.draw_size(sides.clone(), &mut self.rng);
                self.add_random(Kind::Puzzle, size, self.limits.values_within(reach));
            }
        }
    }

    fn add_extremes(&mut self) {
        let Limits { min, max, .. } = *self.limits;
        let [tall, wide] = self.limits.largest_sizes();
        let simplest = self.limits.simplest_value();
        // The steps keep a slow program's first time-out near the size where it starts.
        for (rows, cols) in
            [(16, 16), (40, 60), (tall.rows(), tall.cols() / 2), (wide.rows() / 2, wide.cols())]
        {
            self.add_random(Kind::Puzzle, self.size(rows, cols), min..=max);
        }
        for size in [self.size(1, wide.cols()), self.size(tall.rows(), 1), wide] {
            self.add(PlannedGrid::Constant(size, min));
            self.add_random(Kind::Uniform, size, min..=max);
        }
        self.add(PlannedGrid::Constant(tall, simplest));
        self.add(PlannedGrid::Constant(wide, max));
        self.add_random(Kind::Uniform, tall, min..=simplest);
    }

    fn size(&self, rows: usize, cols: usize) -> Size {
        self.limits.nearest_size(rows, cols)
    }

    fn add_random(&mut self, kind: Kind, size: Size, values: RangeInclusive<i32>) {
        let planned = self.random(kind, size, values);
        self.add(planned);
    }

    fn random(&mut self, kind: Kind, size: Size, values: RangeInclusive<i32>) -> PlannedGrid {
        let (min, max) = values.into_inner();
        PlannedGrid::Random(Recipe { size, min, max, kind, seed: self.rng.seed() })
    }

    fn add(&mut self, mut planned: PlannedGrid) {
        if planned.size().cells() <= MAX_EAGER_CELLS {
            planned = PlannedGrid::Ready(self.limits.with_allowed_values(&planned.into_grid()));
        }
        if !self.grids.contains(&planned) {
            self.grids.push(planned);
        }
    }
}

//! Random grids for experiments, in every style that brings out some kind of fault.

use std::ops::RangeInclusive;

use crate::check::{Limits, reshape};
use crate::model::{Grid, Pos, SeededRng, Size};

/// How far from 0 the values go. Narrow values make ties, and wide ones rule out agreement by
/// chance.
const REACHES: [i32; 8] = [1, 3, 9, 9, 99, 99, 999, 999];

/// How the values of a grid are spread.
#[derive(Clone, Copy)]
enum Terrain {
    OnlyLosses,
    MostlyGains,
    MostlyZeros,
    Uniform,
    /// More losses than gains, so that late cells matter.
    Downhill,
}

/// Each as often as it should be drawn.
const TERRAINS: [Terrain; 9] = [
    Terrain::OnlyLosses,
    Terrain::MostlyGains,
    Terrain::MostlyZeros,
    Terrain::Uniform,
    Terrain::Uniform,
    Terrain::Downhill,
    Terrain::Downhill,
    Terrain::Downhill,
    Terrain::Downhill,
];

/// Every grid that it gives is within the limits.
pub struct Sampler {
    limits: Limits,
    rng: SeededRng,
}

impl Sampler {
    pub fn new(limits: Limits, seed: u64) -> Self {
        Self { limits, rng: SeededRng::new(seed) }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.rng.below(bound)
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn choose<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn small(&mut self) -> Grid {
        let max_side = self.choose(&[3, 5, 7]);
        self.with_sides(1..=max_side)
    }

    pub fn with_sides(&mut self, sides: RangeInclusive<usize>) -> Grid {
        let size = self.limits.draw_size(sides, &mut self.rng);
        self.of_size(size)
    }

    pub fn of_size(&mut self, size: Size) -> Grid {
        let reach = self.choose(&REACHES);
        let terrain = self.choose(&TERRAINS);
        let grid = Grid::from_fn(size, |_| self.value(terrain, reach));
        self.limits.with_allowed_values(&grid)
    }

    fn value(&mut self, terrain: Terrain, reach: i32) -> i32 {
        let (min, max) = self.limits.values_within(reach).into_inner();
        let simplest = self.limits.simplest_value();
        match terrain {
            Terrain::OnlyLosses => self.rng.value(min..=simplest),
            Terrain::MostlyGains => self.rng.value((min / 4).min(max)..=max),
            Terrain::MostlyZeros if !self.one_in(3) => simplest,
            Terrain::MostlyZeros | Terrain::Uniform => self.rng.value(min..=max),
            Terrain::Downhill => self.rng.value(min..=max).min(self.rng.value(min..=max)),
        }
    }

    /// A grid of about the size of `model` or a little more, which may well fail as it did.
    pub fn near(&mut self, model: &Grid) -> Grid {
        let rows = self.a_little_more(model.size().rows());
        let cols = self.a_little_more(model.size().cols());
        let size = self.limits.nearest_size(rows, cols);
        let base = match self.below(4) {
            0 => return self.of_size(size),
            1 => model.clone(),
            _ => stretched(model, size),
        };
        let scale = self.choose(&[1, 1, 3, 20]);
        let scaled = reshape::mapped(&base, |value| self.limits.clamp(value.saturating_mul(scale)));
        self.with_some_cells_redrawn(&scaled)
    }

    fn a_little_more(&mut self, side: usize) -> usize {
        side + self.below(3 + side / 4)
    }

    fn with_some_cells_redrawn(&mut self, grid: &Grid) -> Grid {
        const END_CHANCES: usize = 3;
        let (min, max) = grid.value_range().into_inner();
        let values = self.limits.values_within(max.max(-min).max(2));
        let chances = self.choose(&[3, 8, 30, usize::MAX]);
        let redrawn = Grid::from_fn(grid.size(), |pos| {
            let is_end = pos == Pos::START || pos == grid.size().goal();
            if self.one_in(if is_end { END_CHANCES } else { chances }) {
                self.rng.value(values.clone())
            } else {
                grid.get(pos)
            }
        });
        self.limits.with_allowed_values(&redrawn)
    }
}

/// `grid` with rows and columns repeated, to fill `size`.
fn stretched(grid: &Grid, size: Size) -> Grid {
    Grid::from_fn(size, |pos| {
        let row = pos.row * grid.size().rows() / size.rows();
        let col = pos.col * grid.size().cols() / size.cols();
        grid.get(Pos::new(row, col))
    })
}

//! Random grids.
//!
//! A seed is a promise: any change to the order or number of draws in this folder changes the
//! grids that people have written down. A new way of drawing needs a new [`Kind`].

mod deal;
mod level;
mod puzzle;
mod rng;
#[cfg(test)]
mod tests;
mod trap;

pub use deal::Puzzle;
pub use level::Level;
pub use rng::SeededRng;

use super::{Cancelled, Grid, MAX_VALUE, Pos, Progress, Size, WrongMethod, cell_value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Neither the first cell nor a route's total gives the answer away, and the route matters.
    #[default]
    Puzzle,
    Uniform,
    /// A grid on which the method fails.
    Trap(WrongMethod),
    /// A graded puzzle.
    Level(Level),
}

impl Kind {
    /// Every kind but the levels.
    pub const UNGRADED: [Self; 5] = [
        Self::Puzzle,
        Self::Uniform,
        Self::Trap(WrongMethod::Forward),
        Self::Trap(WrongMethod::MaxSum),
        Self::Trap(WrongMethod::Greedy),
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Uniform => "uniform",
            Self::Trap(method) => method.name(),
            Self::Level(level) => level.name(),
        }
    }
}

/// All that decides a random grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub size: Size,
    pub min: i32,
    pub max: i32,
    pub kind: Kind,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub grid: Grid,
    /// A puzzle was asked for, but size or range left no room for one, so the grid is uniform.
    pub fell_back: bool,
}

impl Generated {
    /// What to tell the user about a grid that fell back.
    pub const FALLBACK_NOTE: &str =
        "no room for a puzzle in this size and range, so the grid is uniform";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("the least value, {0}, is above the greatest, {1}: swap them")]
    EmptyRange(i32, i32),
    #[error("values must be whole numbers between -{MAX_VALUE} and {MAX_VALUE}")]
    PastLimit,
    #[error(
        "found no {} grid in this range on which {} fails: \
         try 3×3 or more, with negative and positive values",
        .1, .0.name()
    )]
    NoTrap(WrongMethod, Size),
    #[error(
        "found no {} puzzle of {} with values from {} to {}: \
         try from {} up to 20×20, with values such as -9 to 9",
        .level.name(), .size, .min, .max, .level.size()
    )]
    NoPuzzle { level: Level, size: Size, min: i32, max: i32 },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::new(4, 4).expect("4×4 is within the limits"),
            min: -10,
            max: 10,
            kind: Kind::default(),
            seed: 0,
        }
    }
}

impl Recipe {
    /// A puzzle of the level's own size and range.
    pub fn of_level(level: Level, seed: u64) -> Self {
        let max = Level::MAX_VALUE;
        Self { size: level.size(), min: -max, max, kind: Kind::Level(level), seed }
    }

    /// Validates the range, without drawing anything.
    pub fn check(&self) -> Result<(), GenerateError> {
        if self.min > self.max {
            return Err(GenerateError::EmptyRange(self.min, self.max));
        }
        if [self.min, self.max].iter().any(|&end| cell_value(end.into()).is_none()) {
            return Err(GenerateError::PastLimit);
        }
        Ok(())
    }

    pub fn generate(&self, progress: &Progress) -> Result<Generated, GenerateError> {
        self.check()?;
        let rng = &mut SeededRng::new(self.seed);
        let built = match self.kind {
            Kind::Uniform => None,
            Kind::Puzzle => puzzle::build(self, rng, progress)?,
            Kind::Trap(method) => {
                let trap = trap::build(method, self, rng, progress)?;
                Some(trap.ok_or(GenerateError::NoTrap(method, self.size))?)
            }
            Kind::Level(level) => {
                let Self { size, min, max, .. } = *self;
                let puzzle = level::build(level, self, rng, progress)?;
                Some(puzzle.ok_or(GenerateError::NoPuzzle { level, size, min, max })?)
            }
        };
        let fell_back = self.kind == Kind::Puzzle && built.is_none();
        let grid = match built {
            Some(grid) => grid,
            None => self.uniform(progress)?,
        };
        Ok(Generated { grid, fell_back })
    }

    /// The grid of this size, range and seed, whatever the kind.
    pub fn uniform(&self, progress: &Progress) -> Result<Grid, Cancelled> {
        let mut rng = SeededRng::new(self.seed);
        draw(self.size, progress, |_| rng.value(self.min..=self.max))
    }

    /// Whether the grid has a choice of route, and values that can make the choice matter.
    fn route_can_matter(&self) -> bool {
        self.size.rows() > 1 && self.size.cols() > 1 && self.min < 0 && self.min < self.max
    }
}

/// Like [`Grid::from_fn`], with progress reported after each row.
fn draw(
    size: Size,
    progress: &Progress,
    mut value: impl FnMut(Pos) -> i32,
) -> Result<Grid, Cancelled> {
    let mut values = Vec::with_capacity(size.cells());
    for row in 0..size.rows() {
        values.extend((0..size.cols()).map(|col| value(Pos::new(row, col))));
        progress.report(row + 1, size.rows())?;
    }
    Ok(Grid::from_row_major(size, &values))
}

//! The random grids on which a suspected mistake is tested.

use crate::check::Settings;
use crate::check::diagnose::sample::Sampler;
use crate::model::{Grid, Pos, answer};

/// A grid costs little until it is run. This many are drawn at most, and fewer if they are large.
const MAX_DRAWS: usize = 4000;
const MAX_DRAWN_CELLS: usize = 2_000_000;
/// Larger grids bring faults of their own, such as a recursion that goes too deep.
const MODEST_CELLS: usize = 400;
const MAX_LINE_LENGTH: usize = 12;

/// The grids on which a suspect has to account for the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    All,
    /// At least 2×2, with a loss at both ends: no clamp at either end has any effect.
    LosingEnds,
    /// At least 2×2, with 0 at both ends and an answer above 1: the ends need not be counted.
    ZeroEnds,
    /// A single row or column, where no method can choose badly.
    OneRoute,
}

impl Domain {
    pub fn contains(self, grid: &Grid) -> bool {
        let size = grid.size();
        if self != Self::All && size.cells() > MODEST_CELLS {
            return false;
        }
        let ends = [grid.get(Pos::START), grid.get(size.goal())];
        let has_choice = size.rows().min(size.cols()) > 1;
        match self {
            Self::All => true,
            Self::LosingEnds => has_choice && ends.iter().all(|&value| value < 0),
            Self::ZeroEnds => has_choice && ends == [0, 0] && answer(grid) > 1,
            Self::OneRoute => !has_choice,
        }
    }

    /// Gives `grid` the ends that the domain asks for.
    fn adapt(self, mut grid: Grid) -> Grid {
        for pos in [Pos::START, grid.size().goal()] {
            match self {
                Self::LosingEnds => grid.set(pos, -grid.get(pos).abs().max(1)),
                Self::ZeroEnds => grid.set(pos, 0),
                Self::All | Self::OneRoute => {}
            }
        }
        grid
    }
}

pub struct Pool<'a> {
    pub domain: Domain,
    /// A failing grid. Some mistakes show only on grids like it.
    pub model: Option<&'a Grid>,
    pub settings: &'a Settings,
}

impl Pool<'_> {
    /// Whether its grids are quick to run.
    pub fn is_modest(&self) -> bool {
        self.model.is_none_or(|model| model.size().cells() <= MODEST_CELLS)
    }

    /// Each call gives the same grids.
    pub fn grids(&self) -> impl Iterator<Item = Grid> {
        let limits = self.settings.limits;
        let mut sampler = Sampler::new(limits, self.settings.seed);
        let model_cells = self.model.map_or(1, |model| model.size().cells());
        let turns = 0..MAX_DRAWS.min(MAX_DRAWN_CELLS / model_cells).max(1);
        let drawn = turns.map(move |turn| self.domain.adapt(self.draw(&mut sampler, turn)));
        drawn.filter(move |grid| limits.allows(grid) && self.domain.contains(grid))
    }

    /// The kinds of grid take turns.
    fn draw(&self, sampler: &mut Sampler, turn: usize) -> Grid {
        if self.domain == Domain::OneRoute {
            let length = 1 + sampler.below(MAX_LINE_LENGTH);
            let (rows, cols) = if turn.is_multiple_of(2) { (1, length) } else { (length, 1) };
            return sampler.of_size(self.settings.limits.nearest_size(rows, cols));
        }
        match (turn % 4, self.model) {
            (0, Some(model)) => sampler.near(model),
            (1, _) => sampler.with_sides(4..=8),
            _ => sampler.small(),
        }
    }
}

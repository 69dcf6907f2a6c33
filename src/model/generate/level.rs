//! Graded puzzles. Grids are drawn until one passes its level's tests, so none has a tell.

use serde::{Deserialize, Serialize};

use super::{Recipe, SeededRng, puzzle};
use crate::model::{Cancelled, Grid, MAX_WHAT_IF_CELLS, Progress, Size, Solution, WrongMethod};

/// Drawing stops after this many grids, or once they add up to this many cells.
const MAX_DRAWS: usize = 300_000;
const MAX_DRAWN_CELLS: usize = 12_000_000;

/// At every level exactly one route survives on the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    /// Unless another range is asked for, values lie within plus and minus this.
    pub const MAX_VALUE: i32 = 9;

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// Its size, unless another is asked for.
    pub fn size(self) -> Size {
        let side = match self {
            Self::Easy => 3,
            Self::Medium => 4,
            Self::Hard => 5,
            Self::Expert => 7,
        };
        Size::new(side, side).expect("a level's size is within the limits")
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// In a puzzle that Play deals, looking this many moves ahead is not enough.
    pub const fn look_ahead(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard | Self::Expert => 3,
        }
    }

    /// The shortcuts that fail at this level.
    const fn defeats(self) -> &'static [WrongMethod] {
        use WrongMethod::{Forward, Greedy, MaxSum};
        match self {
            Self::Easy => &[Greedy],
            Self::Medium => &[Greedy, MaxSum],
            Self::Hard | Self::Expert => &[Greedy, MaxSum, Forward],
        }
    }
}

pub fn build(
    level: Level,
    recipe: &Recipe,
    rng: &mut SeededRng,
    progress: &Progress,
) -> Result<Option<Grid>, Cancelled> {
    let size = recipe.size;
    // Without a gain, every route's total gives its need away.
    if !recipe.route_can_matter() || recipe.max <= 0 || size.cells() > MAX_WHAT_IF_CELLS {
        return Ok(None);
    }
    // A puzzle needs gains and losses of like size, which a lopsided range seldom gives.
    let reach = recipe.max.min(-recipe.min);
    let balanced = Recipe { min: -reach, max: reach, ..*recipe };
    let draws = MAX_DRAWS.min(MAX_DRAWN_CELLS / size.cells());
    for drawn in 0..draws {
        progress.report(drawn, draws)?;
        let range = if drawn < draws / 3 { recipe } else { &balanced };
        let grid = Grid::from_fn(size, |_| puzzle::low_value(range, rng));
        let solution = Solution::new(grid);
        if passes(level, &solution) {
            return Ok(Some(solution.into_grid()));
        }
    }
    Ok(None)
}

/// The cheap tests come first.
fn passes(level: Level, solution: &Solution) -> bool {
    !puzzle::gives_answer_away(solution)
        && level.defeats().iter().all(|&shortcut| defeats(shortcut, solution))
        && solution.what_if().is_some_and(|what_if| !what_if.has_other_routes())
}

/// A shortcut must fail for its own reason, and not just by how it breaks a tie.
fn defeats(shortcut: WrongMethod, solution: &Solution) -> bool {
    let grid = solution.grid();
    let route = solution.route();
    match shortcut {
        WrongMethod::Greedy => !route.is_greedy(grid),
        WrongMethod::MaxSum => shortcut.route(grid).total() > route.total(),
        WrongMethod::Forward => shortcut.route(grid).need() > solution.answer(),
    }
}

//! The puzzles of Play. Its player knows the start, which makes many of a level's grids too easy.
//!
//! What passes here decides the daily of every date, so it is as much a promise as a seed is.

use std::fmt;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use super::{Level, Recipe, SeededRng};
use crate::model::{Fork, Move, Pos, Progress, Solution};

const EASY_CENTRE: Pos = Pos::new(1, 1);

/// A puzzle's name, which decides its grid. The record stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    /// Its seed was chosen by [`Puzzle::deal`].
    Dealt(Level, u64),
    /// Its seed was chosen by the player.
    Practice(Level, u64),
    Daily(Date),
}

impl Puzzle {
    pub fn deal(level: Level, rng: &mut SeededRng) -> Self {
        Self::Dealt(level, good_seed(level, rng))
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice(..))
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }

    pub fn level(self) -> Level {
        match self {
            Self::Dealt(level, _) | Self::Practice(level, _) => level,
            Self::Daily(date) => match date.weekday() {
                Weekday::Monday | Weekday::Tuesday => Level::Medium,
                Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Level::Hard,
                Weekday::Saturday | Weekday::Sunday => Level::Expert,
            },
        }
    }

    pub fn recipe(self) -> Recipe {
        let seed = match self {
            Self::Dealt(_, seed) | Self::Practice(_, seed) => seed,
            Self::Daily(date) => {
                let number = i64::from(date.year()) * 1000 + i64::from(date.day_of_year());
                good_seed(self.level(), &mut SeededRng::new(number.cast_unsigned()))
            }
        };
        Recipe::of_level(self.level(), seed)
    }

    pub fn solution(self) -> Solution {
        let generated = self.recipe().generate(&Progress::default());
        Solution::new(generated.expect("a level's own size and range have room for it").grid)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dealt(level, seed) | Self::Practice(level, seed) => {
                write!(f, "{} {seed}", level.name())
            }
            Self::Daily(date) => write!(f, "daily {date}"),
        }
    }
}

/// Draws seeds until one names a puzzle that no rule of thumb wins.
fn good_seed(level: Level, rng: &mut SeededRng) -> u64 {
    // Only four routes can win at `easy`. Choosing first makes the two through the centre as
    // likely as the two around it.
    let through_centre = rng.below(2) == 0;
    loop {
        let seed = rng.seed();
        let solution = Puzzle::Dealt(level, seed).solution();
        if level == Level::Easy && solution.route().contains(EASY_CENTRE) != through_centre {
            continue;
        }
        // At `easy` this is one of only two kinds of puzzle, so it has to stay.
        if level != Level::Easy && is_along_the_poorer_edge(&solution) {
            continue;
        }
        if (1..=level.look_ahead()).all(|moves| defeats_looking_ahead(&solution, moves)) {
            return seed;
        }
    }
}

/// Whether a player who looks this many moves ahead goes wrong by always taking the richer way,
/// and also by always taking the poorer one that survives, as one soon learns to.
fn defeats_looking_ahead(solution: &Solution, moves: usize) -> bool {
    Fork::all(solution, moves).any(|fork| fork.by_wrong_move > fork.by_right_move)
        && Fork::all(solution, moves).any(|fork| fork.by_wrong_move < fork.by_right_move)
}

/// Whether the route takes the poorer first move, and goes straight on to the corner.
fn is_along_the_poorer_edge(solution: &Solution) -> bool {
    let route = solution.route();
    let goal = solution.size().goal();
    let [right, down] = Move::BOTH.map(|step| solution.grid().get(Pos::START.after(step)));
    (right <= down && route.contains(Pos::new(0, goal.col)))
        || (down <= right && route.contains(Pos::new(goal.row, 0)))
}

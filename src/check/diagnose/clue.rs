//! What a program's failures have in common. A clue says what was seen, and gives no advice.

use super::recorder::Recorder;
use crate::check::{CheckError, Observation, Settings, reshape, suite};
use crate::model::{Grid, Move, Pos};

/// A clue needs this many runs in its favour.
const MIN_EXAMPLES: usize = 8;
/// On a larger grid, some route may need any number by chance, and trying them all takes long.
const MAX_ROUTE_SIDE: usize = 7;

/// Of each group, the first that holds is given. The bounds are round because they are rough.
const CANDIDATES: [&[Clue]; 4] = [
    &[Clue::LargeGrids(100), Clue::LargeGrids(20), Clue::LargeGrids(10), Clue::LargeGrids(5)],
    &[Clue::LargeValues(1000), Clue::LargeValues(100), Clue::LargeValues(10)],
    &[Clue::NonSquare],
    &[Clue::RealRoute, Clue::Choice],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// It fails only where some side is longer than this.
    LargeGrids(usize),
    /// It fails only where some value is further from 0 than this.
    LargeValues(i32),
    /// It fails only where rows and columns differ in number.
    NonSquare,
    /// Every wrong answer is what some route needs.
    RealRoute,
    /// It fails only where there is more than one route.
    Choice,
    /// The same grid does not always get the same reply.
    Unsteady,
}

/// The clues that hold on every run, the most telling first.
pub fn find(recorder: &mut Recorder, settings: &Settings) -> Result<Vec<Clue>, CheckError> {
    let mut clues = Vec::new();
    for group in CANDIDATES {
        for &clue in group {
            if !clue.is_refuted(recorder) && confirm(clue, recorder, settings)? {
                clues.push(clue);
                break;
            }
        }
    }
    // The runs for a later clue may have refuted an earlier one.
    clues.retain(|clue| !clue.is_refuted(recorder));
    Ok(clues)
}

/// Runs the suite, with each grid cut down to one that could refute `clue`.
fn confirm(clue: Clue, recorder: &mut Recorder, settings: &Settings) -> Result<bool, CheckError> {
    let limits = &settings.limits;
    for grid in suite::grids(settings.seed, limits, None) {
        let grid = limits.with_allowed_values(&clue.test_grid(&grid));
        if !limits.allows(&grid) {
            continue;
        }
        let is_doubtful = match recorder.observe(&grid)? {
            Some(seen) => clue.is_supported_by(seen) == Some(false),
            // Small values add up on a large grid, so a bound on them is unproven without one.
            None => matches!(clue, Clue::LargeValues(_)),
        };
        if is_doubtful {
            return Ok(false);
        }
    }
    let examples = recorder.observations().iter().filter_map(|seen| clue.is_supported_by(seen));
    Ok(examples.count() >= MIN_EXAMPLES)
}

impl Clue {
    /// Its name in the JSON report.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::LargeGrids(_) => "large-grids",
            Self::LargeValues(_) => "large-values",
            Self::NonSquare => "non-square",
            Self::RealRoute => "real-route",
            Self::Choice => "choice",
            Self::Unsteady => "unsteady",
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::LargeGrids(side) => format!("It was right on every grid up to {side}×{side}."),
            Self::LargeValues(reach) => {
                format!("It was right on every grid with values from -{reach} to {reach}.")
            }
            Self::NonSquare => "It was right on every square grid.".into(),
            Self::RealRoute => {
                "Each wrong answer was what some route needs, but not the cheapest.".into()
            }
            Self::Choice => "It was right on every single row and every single column.".into(),
            Self::Unsteady => "It did not always do the same on the same grid.".into(),
        }
    }

    fn is_refuted(self, recorder: &Recorder) -> bool {
        recorder.observations().iter().any(|seen| self.is_supported_by(seen) == Some(false))
    }

    /// `None` if `seen` speaks neither for the clue nor against it.
    fn is_supported_by(self, seen: &Observation) -> Option<bool> {
        if self.test_grid(&seen.grid) != seen.grid {
            return None;
        }
        match (self, seen.got()) {
            (Self::RealRoute, _) if seen.is_right() => None,
            (Self::RealRoute, Some(got)) => {
                Some(got > seen.expected && has_tight_route(&seen.grid, Pos::START, got, false))
            }
            _ => Some(seen.is_right()),
        }
    }

    /// The nearest thing to `grid` that the clue makes a claim about.
    fn test_grid(self, grid: &Grid) -> Grid {
        let size = grid.size();
        let (rows, cols) = match self {
            Self::LargeValues(reach) => {
                return reshape::mapped(grid, |value| value.clamp(-reach, reach));
            }
            Self::LargeGrids(side) => (side, side),
            Self::NonSquare => (size.cols(), size.rows()),
            Self::RealRoute => (MAX_ROUTE_SIDE, MAX_ROUTE_SIDE),
            Self::Choice if size.rows() > size.cols() => (size.rows(), 1),
            Self::Choice => (1, size.cols()),
            Self::Unsteady => (size.rows(), size.cols()),
        };
        grid.window(Pos::START, size.at_most(rows, cols))
    }
}

/// Whether someone who enters `pos` with `points` can finish, and be down to exactly 1 on the way.
fn has_tight_route(grid: &Grid, pos: Pos, points: i64, was_tight: bool) -> bool {
    let points = points.saturating_add(grid.get(pos).into());
    let was_tight = was_tight || points == 1;
    if points < 1 || pos == grid.size().goal() {
        return points >= 1 && was_tight;
    }
    let mut onward = Move::BOTH.into_iter().filter_map(|step| grid.size().neighbour(pos, step));
    onward.any(|next| has_tight_route(grid, next, points, was_tight))
}

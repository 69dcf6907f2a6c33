//! For a failure that does not come back in a fresh process, finds the earlier grids that it needs.

use super::{Finding, Mistake};
use crate::check::{CheckError, Observation, Program};
use crate::model::Grid;

/// Finds the fewest of `history` after which `grid` fails, which is nearly always one. `None` if
/// even all of them do not bring the failure back.
pub fn find(
    program: &mut dyn Program,
    history: &[Grid],
    grid: &Grid,
) -> Result<Option<Finding>, CheckError> {
    program.restart();
    for earlier in history {
        program.run(earlier)?;
    }
    let seen = Observation::of(program, grid)?;
    if seen.is_right() {
        return Ok(None);
    }
    if history.len() > 1 {
        let (older, newer) = history.split_at(history.len() / 2);
        for half in [older, newer] {
            if let Some(shorter) = find(program, half, grid)? {
                return Ok(Some(shorter));
            }
        }
    }
    let mistake = Some(Mistake::LeftoverState);
    Ok(Some(Finding { mistake, earlier: history.to_vec(), ..Finding::new(seen) }))
}

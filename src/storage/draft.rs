//! Unsaved edits: the journal in which the app reports them, and the replica of the grids that the
//! recovery thread builds from it.

use std::sync::Arc;

use super::file::Origin;
use crate::model::{Grid, Pos};

/// A grid with unsaved edits.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub origin: Origin,
    pub grid: Grid,
}

/// Identifies an open grid for as long as the app runs. Grids opened together have consecutive ids.
pub type GridId = usize;

/// The state of an open grid, after some change.
#[derive(Debug)]
pub struct JournalEntry {
    pub grid: GridId,
    pub origin: Arc<Origin>,
    /// Quitting would lose work on it.
    pub at_risk: bool,
    pub is_current: bool,
    pub change: Option<Change>,
}

#[derive(Debug)]
pub enum Change {
    /// Always the first entry after a grid becomes the current one.
    Grid(Grid),
    /// New values, from this cell on.
    Block(Pos, Grid),
}

/// The current grid, last, and before it the other grids that are at risk.
#[derive(Default)]
pub(super) struct Replica {
    copies: Vec<GridCopy>,
}

struct GridCopy {
    id: GridId,
    origin: Arc<Origin>,
    at_risk: bool,
    grid: Grid,
}

impl Replica {
    /// Returns whether the drafts may have changed.
    pub fn apply(&mut self, entry: JournalEntry) -> bool {
        let JournalEntry { grid: id, origin, at_risk, is_current, change } = entry;
        let known = self.copies.iter_mut().find(|copy| copy.id == id);
        let was_at_risk = known.as_ref().is_some_and(|copy| copy.at_risk);
        if let Some(Change::Grid(grid)) = change {
            self.copies.retain(|copy| copy.id != id && (copy.at_risk || !is_current));
            let place = if is_current { self.copies.len() } else { 0 };
            self.copies.insert(place, GridCopy { id, origin, at_risk, grid });
        } else if let Some(copy) = known {
            copy.origin = origin;
            copy.at_risk = at_risk;
            if let Some(Change::Block(corner, values)) = change {
                copy.grid.put(corner, &values);
            }
        }
        at_risk || was_at_risk
    }

    /// The grids at risk, apart from those that are `discarded`.
    pub fn drafts(&self, discarded: &[GridId]) -> Vec<(&Origin, &Grid)> {
        let kept = self.copies.iter().filter(|copy| copy.at_risk && !discarded.contains(&copy.id));
        kept.map(|copy| (&*copy.origin, &copy.grid)).collect()
    }

    pub fn forget(&mut self, discarded: &[GridId]) {
        self.copies.retain(|copy| !discarded.contains(&copy.id));
    }
}

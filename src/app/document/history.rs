//! Undo and redo, in bounded memory.

use std::collections::VecDeque;

use super::operation::Operation;
use crate::app::command::Direction;
use crate::model::{MAX_CELLS, Pos};
use crate::storage::draft::GridId;

const MAX_STEPS: usize = 10_000;
/// Room for two of the largest grids: 200 MB.
const MAX_STORED_CELLS: usize = 2 * MAX_CELLS;

/// An operation that undoes, or redoes, one edit.
#[derive(Debug)]
pub struct UndoStep {
    pub grid: GridId,
    /// The grid's revision after the operation.
    pub revision: u64,
    pub operation: Operation,
    /// Where the edit was made.
    pub cursor: Pos,
    /// How many values the step keeps in memory.
    pub cells: usize,
}

#[derive(Debug, Default)]
pub struct History {
    undo: BoundedStack,
    redo: BoundedStack,
}

impl History {
    /// Records how to undo a new edit.
    pub fn record(&mut self, undo: UndoStep) {
        self.redo = BoundedStack::default();
        self.undo.push(undo);
    }

    /// The grids that undo and redo can lead to.
    pub fn grids(&self) -> Vec<GridId> {
        let mut ids = Vec::new();
        for step in self.undo.steps.iter().chain(&self.redo.steps) {
            ids.push(step.grid);
            if let Operation::SwitchTo(other) = step.operation {
                ids.push(other);
            }
        }
        ids
    }

    pub fn peek(&self, direction: Direction) -> Option<&UndoStep> {
        match direction {
            Direction::Back => self.undo.steps.back(),
            Direction::Forward => self.redo.steps.back(),
        }
    }

    pub fn pop(&mut self, direction: Direction) -> Option<UndoStep> {
        match direction {
            Direction::Back => self.undo.pop(),
            Direction::Forward => self.redo.pop(),
        }
    }

    /// Records how to reverse a step that was taken in `direction`.
    pub fn push_inverse(&mut self, direction: Direction, step: UndoStep) {
        match direction {
            Direction::Back => self.redo.push(step),
            Direction::Forward => self.undo.push(step),
        }
    }
}

/// Drops its oldest steps when it grows too large.
#[derive(Debug, Default)]
struct BoundedStack {
    steps: VecDeque<UndoStep>,
    cells: usize,
}

impl BoundedStack {
    fn push(&mut self, step: UndoStep) {
        self.cells += step.cells;
        self.steps.push_back(step);
        while (self.steps.len() > MAX_STEPS || self.cells > MAX_STORED_CELLS)
            && let Some(oldest) = self.steps.pop_front()
        {
            self.cells -= oldest.cells;
        }
    }

    fn pop(&mut self) -> Option<UndoStep> {
        let step = self.steps.pop_back()?;
        self.cells -= step.cells;
        Some(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Axis, Grid, Size};

    /// Records `edits`, and returns the indices of those that can be undone, newest first.
    fn revisions_kept(edits: impl Iterator<Item = Operation>) -> Vec<u64> {
        let mut history = History::default();
        for (edit, revision) in edits.zip(0..) {
            history.record(UndoStep {
                grid: 0,
                revision,
                cursor: Pos::START,
                cells: edit.cells(),
                operation: edit,
            });
        }
        std::iter::from_fn(|| history.pop(Direction::Back)).map(|step| step.revision).collect()
    }

    #[test]
    fn the_oldest_steps_are_forgotten() {
        let kept = revisions_kept((0..10_003).map(|value| Operation::Remove(Axis::Row, 0..value)));
        assert_eq!(kept.first(), Some(&10_002));
        assert_eq!(kept.last(), Some(&3));
    }

    #[test]
    fn only_two_of_the_largest_grids_are_kept() {
        let largest = Size::new(5_000, 5_000).unwrap();
        let edits = [
            Operation::Rewrite(Grid::blank(largest)),
            Operation::Insert(Axis::Row, 0, Grid::blank(largest)),
            Operation::Put(Pos::START, Grid::blank(largest)),
            Operation::Put(Pos::START, Grid::blank(largest)),
        ];
        assert_eq!(revisions_kept(edits.into_iter()), [3, 2]);
    }
}

//! The open grids: which one is current, which are unsaved, and the undo history.

mod history;
mod open_grids;
mod operation;

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use history::History;
use history::UndoStep;
pub use open_grids::Batch;
use open_grids::OpenGrids;
pub use operation::Operation;

use super::command::Direction;
use crate::model::{Block, Grid, Pos, SizeError, Solution};
use crate::storage::draft::{Change, GridId, JournalEntry};
use crate::storage::file::{FileId, FileLink, Fingerprint, Origin};

/// Identifies the current grid and its content. A number still being typed does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridVersion {
    pub grid: GridId,
    revision: u64,
}

pub struct Document {
    grids: OpenGrids,
    current: GridId,
    /// Owns the values of the current grid.
    solution: Solution,
    history: History,
    preview: Option<Preview>,
    last_revision: u64,
    /// Changes that recovery has not been told of yet.
    journal: Vec<JournalEntry>,
}

/// The cells that are being typed over.
pub struct Preview {
    pub corner: Pos,
    pub original: Grid,
    is_changed: bool,
}

impl Document {
    pub fn new(batch: Batch) -> Self {
        let mut grids = OpenGrids::default();
        let current = grids.add(batch);
        let values = grids[current].values.take().expect("it was just added");
        let mut document = Self {
            grids,
            current,
            solution: Solution::new(values),
            history: History::default(),
            preview: None,
            last_revision: 0,
            journal: Vec::new(),
        };
        document.journal_grid(current);
        document
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn version(&self) -> GridVersion {
        GridVersion { grid: self.current, revision: self.grids[self.current].revision }
    }

    pub fn origin(&self) -> &Origin {
        self.origin_of(self.current)
    }

    pub fn origin_of(&self, id: GridId) -> &Origin {
        &self.grids[id].origin
    }

    /// The grids that were opened together with the current one, itself included.
    pub fn batch(&self) -> Range<GridId> {
        self.grids[self.current].batch.clone()
    }

    /// The current grid's index in its batch.
    pub fn index_in_batch(&self) -> usize {
        self.current - self.batch().start
    }

    /// Whether the current grid has edits that are in no file.
    pub fn is_unsaved(&self) -> bool {
        self.grids[self.current].is_modified()
            || self.preview.as_ref().is_some_and(|it| it.is_changed)
    }

    /// The grids that quitting would lose, the current one first. Recovery keeps exactly these.
    pub fn at_risk(&self) -> Vec<GridId> {
        let mut ids = Vec::new();
        if self.is_unsaved() {
            ids.push(self.current);
        }
        ids.extend(self.grids.at_risk().filter(|&id| id != self.current));
        ids
    }

    pub fn at_risk_in_batch(&self) -> Vec<GridId> {
        let mut ids = self.at_risk();
        ids.retain(|id| self.batch().contains(id));
        ids
    }

    /// The grids that count as saved because a file held them: the current one, and any edited one.
    pub fn relying_on_files(&self) -> Vec<(GridId, FileLink)> {
        let mut grids = Vec::new();
        for (id, grid) in self.grids.iter() {
            if let Some(link) = &grid.origin.file
                && !grid.is_modified()
                && !grid.is_overwritten
                && (id == self.current || grid.is_edited())
            {
                grids.push((id, link.clone()));
            }
        }
        grids
    }

    /// Records that the file of grid `id` no longer holds it.
    pub fn mark_unsaved(&mut self, id: GridId) {
        self.grids[id].saved_revision = None;
        self.journal_grid(id);
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        let grid = &mut self.grids[self.current];
        grid.origin = Arc::new(origin);
        grid.saved_revision = Some(grid.revision);
        grid.is_overwritten = false;
        self.journal(self.current, None);
    }

    /// See [`OpenGrids::relink_others`].
    pub fn relink_others(&mut self, old: &FileLink, new: &FileLink) {
        for id in self.grids.relink_others(old, new) {
            self.journal(id, None);
        }
    }

    /// Records that `file` holds `content`. An edited grid that it held is no longer saved, unless
    /// it is an earlier version of the current one.
    pub fn note_file_content(&mut self, file: &FileId, content: Fingerprint) {
        let current_version = self.origin().file.as_ref().map(|link| link.fingerprint);
        for (id, link) in self.relying_on_files() {
            let is_other = ![Some(content), current_version].contains(&Some(link.fingerprint));
            if link.id.as_ref() == Some(file) && is_other {
                self.mark_unsaved(id);
            }
        }
        self.grids.note_file_content(file, content);
        self.grids[self.current].mark_unsaved_if_overwritten();
        self.journal(self.current, None);
    }

    /// Opens `batch` in place of the current one, as one undo step.
    pub fn open(&mut self, batch: Batch) {
        let first = self.grids.add(batch);
        for id in self.grids[first].batch.clone() {
            if id != first && self.grids[id].is_modified() {
                self.journal_grid(id);
            }
        }
        let undo = self.switch_with_undo(first);
        self.history.record(undo);
        // The file may have been open before, and changed by another program since.
        if !self.is_unsaved()
            && let Some(FileLink { id: Some(file), fingerprint, .. }) = self.origin().file.clone()
        {
            self.note_file_content(&file, fingerprint);
        }
        self.close_unreachable();
    }

    /// Makes another open grid the current one. This is not an undo step.
    pub fn switch_to(&mut self, id: GridId) {
        let Some(values) = self.grids[id].values.take() else { return };
        let previous = mem::replace(&mut self.current, id);
        self.grids[previous].values = Some(self.replace_values(values));
        self.grids[id].mark_unsaved_if_overwritten();
        self.journal(previous, None);
        self.journal_grid(id);
    }

    /// Writes values that are still being typed, and updates the table. This is not an undo step
    /// until [`Self::commit_preview`].
    pub fn preview(&mut self, corner: Pos, values: Grid) {
        let original = match self.preview.take() {
            Some(preview) => preview.original,
            None => self.solution.grid().window(corner, values.size()),
        };
        self.preview = Some(Preview { corner, is_changed: values != original, original });
        self.put(corner, values);
    }

    pub fn previewed(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// Makes the previewed values one undo step, if they differ from the original.
    pub fn commit_preview(&mut self) {
        if let Some(Preview { corner, original, is_changed: true }) = self.preview.take() {
            let revision = self.next_revision();
            let undo = self.set_revision(revision, Operation::Put(corner, original), corner);
            self.history.record(undo);
        }
    }

    /// Restores the values from before the preview.
    pub fn cancel_preview(&mut self) {
        if let Some(Preview { corner, original, .. }) = self.preview.take() {
            self.put(corner, original);
        }
    }

    /// Applies `operation` as one undo step, which will bring the cursor back to `cursor`.
    pub fn edit(&mut self, operation: Operation, cursor: Pos) -> Result<(), SizeError> {
        let revision = self.next_revision();
        let undo = self.apply(operation, revision, cursor)?;
        self.history.record(undo);
        Ok(())
    }

    /// What the next undo, or redo, would do, and where.
    pub fn next_step(&self, direction: Direction) -> Option<(&Operation, Pos)> {
        self.history.peek(direction).map(|step| (&step.operation, step.cursor))
    }

    /// Switches to the grid that the next undo, or redo, applies to.
    pub fn switch_to_next_step(&mut self, direction: Direction) {
        if let Some(step) = self.history.peek(direction) {
            self.switch_to(step.grid);
        }
    }

    pub fn undo_or_redo(&mut self, direction: Direction) {
        let Some(step) = self.history.pop(direction) else { return };
        self.switch_to(step.grid);
        let inverse =
            self.apply(step.operation, step.revision, step.cursor).expect("the grid had this size");
        self.history.push_inverse(direction, inverse);
    }

    /// Undoes the last step for good. A grid that it opened is closed, saved or not.
    pub fn retract(&mut self) {
        let opened = self.current;
        self.undo_or_redo(Direction::Back);
        self.history.pop(Direction::Forward);
        if self.current != opened {
            self.grids[opened].saved_revision = Some(self.grids[opened].revision);
            self.journal(opened, None);
            self.close_unreachable();
        }
    }

    pub fn clear_history(&mut self) {
        self.history = History::default();
        self.close_unreachable();
    }

    pub fn drain_journal(&mut self) -> impl Iterator<Item = JournalEntry> {
        self.journal.drain(..)
    }

    /// Applies an operation, which leads to `revision`. Returns the step that reverses it.
    fn apply(
        &mut self,
        operation: Operation,
        revision: u64,
        cursor: Pos,
    ) -> Result<UndoStep, SizeError> {
        let grid = self.solution.grid();
        let inverse = match operation {
            Operation::SwitchTo(id) => return Ok(self.switch_with_undo(id)),
            Operation::Put(corner, values) => {
                let inverse = Operation::Put(corner, grid.window(corner, values.size()));
                let undo = self.set_revision(revision, inverse, cursor);
                self.put(corner, values);
                return Ok(undo);
            }
            Operation::Insert(axis, index, lines) => {
                self.replace_values(grid.with_lines(axis, index, &lines)?);
                Operation::Remove(axis, index..index + lines.size().count(axis))
            }
            Operation::Remove(axis, lines) => {
                let block =
                    Block::lines(grid.size(), axis, lines.clone()).ok_or(SizeError::Empty)?;
                let old = self.replace_values(grid.without_lines(axis, lines.clone())?);
                Operation::Insert(axis, lines.start, old.window(block.first, block.size))
            }
            Operation::Rewrite(grid) => Operation::Rewrite(self.replace_values(grid)),
        };
        let undo = self.set_revision(revision, inverse, cursor);
        self.journal_grid(self.current);
        Ok(undo)
    }

    /// Unlike the other edits, this copies none of the grid and refills only part of the table.
    fn put(&mut self, corner: Pos, values: Grid) {
        self.solution.put(corner, &values);
        self.journal(self.current, Some(Change::Block(corner, values)));
    }

    /// Switches to grid `id`, and returns the step that switches back.
    fn switch_with_undo(&mut self, id: GridId) -> UndoStep {
        let previous = self.current;
        self.switch_to(id);
        UndoStep {
            grid: id,
            revision: self.grids[id].revision,
            operation: Operation::SwitchTo(previous),
            cursor: Pos::START,
            cells: self.grids.cells_in_batch(previous),
        }
    }

    /// Moves the current grid to `revision`, and returns the step that leads back by `inverse`.
    fn set_revision(&mut self, revision: u64, inverse: Operation, cursor: Pos) -> UndoStep {
        let previous = mem::replace(&mut self.grids[self.current].revision, revision);
        let cells = inverse.cells();
        UndoStep { grid: self.current, revision: previous, operation: inverse, cursor, cells }
    }

    /// Solves `grid` as the current grid, and returns the old values.
    fn replace_values(&mut self, grid: Grid) -> Grid {
        mem::replace(&mut self.solution, Solution::new(grid)).into_grid()
    }

    fn next_revision(&mut self) -> u64 {
        self.last_revision += 1;
        self.last_revision
    }

    /// Frees the saved grids that no key can lead back to.
    fn close_unreachable(&mut self) {
        let mut reachable = self.history.grids();
        reachable.push(self.current);
        self.grids.close_all_but(&reachable);
    }

    /// Sends recovery a copy of grid `id`.
    fn journal_grid(&mut self, id: GridId) {
        let values = self.grids[id].values.as_ref().unwrap_or(self.solution.grid());
        self.journal(id, Some(Change::Grid(values.clone())));
    }

    /// Tells recovery the origin of grid `id`, whether it is at risk, and any change to its values.
    fn journal(&mut self, id: GridId, change: Option<Change>) {
        let grid = &self.grids[id];
        let is_current = id == self.current;
        let at_risk = if is_current { self.is_unsaved() } else { grid.is_modified() };
        let origin = Arc::clone(&grid.origin);
        self.journal.push(JournalEntry { grid: id, origin, at_risk, is_current, change });
    }
}

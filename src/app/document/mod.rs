//! The open grids: which one is current, which are unsaved, and the undo history.

mod history;
mod open_grids;
mod operation;

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use history::{History, UndoStep};
pub use open_grids::Batch;
use open_grids::OpenGrids;
pub use operation::Operation;

use super::command::Direction;
use crate::model::{Grid, Pos, SizeError, Solution};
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
    stash: Option<Stash>,
    preview: Option<Preview>,
    last_revision: u64,
    /// Changes that recovery has not been told of yet.
    journal: Vec<JournalEntry>,
}

/// The user's grid and its history, while the lesson shows other grids.
struct Stash {
    grid: GridId,
    history: History,
}

/// The cell that is being typed over.
#[derive(Clone, Copy)]
pub struct Preview {
    pub pos: Pos,
    pub original: i32,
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
            stash: None,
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
        self.grids[self.current].is_modified() || self.is_typed_over()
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

    /// Records that `file` holds `content`. A grid that it held before is no longer saved.
    pub fn note_file_content(&mut self, file: &FileId, content: Fingerprint) {
        self.grids.note_file_content(file, content);
        self.grids[self.current].check_against_file();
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
            for (id, link) in self.relying_on_files() {
                if link.id.as_ref() == Some(&file) && link.fingerprint != fingerprint {
                    self.mark_unsaved(id);
                }
            }
            self.note_file_content(&file, fingerprint);
        }
        self.close_unreachable();
    }

    /// Makes another open grid the current one. This is not an undo step.
    pub fn switch_to(&mut self, id: GridId) {
        let Some(values) = self.grids[id].values.take() else { return };
        let previous = mem::replace(&mut self.current, id);
        self.grids[previous].values = Some(self.replace_values(values));
        self.grids[id].check_against_file();
        self.journal(previous, None);
        self.journal_grid(id);
    }

    /// Keeps the current grid and its history unchanged until [`Self::unstash`], whatever is opened
    /// meanwhile.
    pub fn stash(&mut self) {
        let history = mem::take(&mut self.history);
        self.stash = Some(Stash { grid: self.current, history });
    }

    pub fn unstash(&mut self) {
        let Some(Stash { grid, history }) = self.stash.take() else { return };
        self.switch_to(grid);
        self.history = history;
        self.close_unreachable();
    }

    /// Sets a cell to a value that is still being typed, and updates the table. This is not an undo
    /// step until [`Self::commit_preview`].
    pub fn preview(&mut self, pos: Pos, value: i32) {
        if self.preview.is_none() {
            self.preview = Some(Preview { pos, original: self.solution.grid().get(pos) });
        }
        self.solution.set(pos, value);
        self.journal(self.current, Some(Change::Cell(pos, value)));
    }

    pub fn previewed(&self) -> Option<Preview> {
        self.preview
    }

    /// Makes the previewed value one undo step, if it differs from the original.
    pub fn commit_preview(&mut self) {
        let Some(Preview { pos, original }) = self.preview.take() else { return };
        if self.solution.grid().get(pos) != original {
            let revision = self.next_revision();
            let undo = self.set_revision(revision, Operation::Set(pos, original));
            self.history.record(undo);
        }
    }

    /// Restores the value from before the preview.
    pub fn cancel_preview(&mut self) {
        if let Some(Preview { pos, original }) = self.preview {
            self.preview(pos, original);
            self.preview = None;
        }
    }

    pub fn edit(&mut self, operation: Operation) -> Result<(), SizeError> {
        let revision = self.next_revision();
        let undo = self.apply(operation, revision)?;
        self.history.record(undo);
        Ok(())
    }

    /// What the next undo, or redo, would do.
    pub fn next_step(&self, direction: Direction) -> Option<&Operation> {
        self.history.peek(direction).map(|step| &step.operation)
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
        let inverse = self.apply(step.operation, step.revision).expect("the grid had this size");
        self.history.push_inverse(direction, inverse);
    }

    pub fn clear_history(&mut self) {
        self.history = History::default();
        self.close_unreachable();
    }

    pub fn drain_journal(&mut self) -> impl Iterator<Item = JournalEntry> {
        self.journal.drain(..)
    }

    /// Applies an operation, which leads to `revision`. Returns the step that reverses it.
    fn apply(&mut self, operation: Operation, revision: u64) -> Result<UndoStep, SizeError> {
        let grid = self.solution.grid();
        let inverse = match operation {
            Operation::SwitchTo(id) => return Ok(self.switch_with_undo(id)),
            Operation::Set(pos, value) => return Ok(self.set_cell(pos, value, revision)),
            Operation::Insert(axis, index, values) => {
                let larger = grid.with_line(axis, index, &values)?;
                self.replace_values(larger);
                Operation::Remove(axis, index)
            }
            Operation::Remove(axis, index) => {
                let values = grid.line(axis, index).collect();
                let smaller = grid.without_lines(axis, index..index + 1)?;
                self.replace_values(smaller);
                Operation::Insert(axis, index, values)
            }
            Operation::Resize(size) => {
                let resized = grid.resized(size);
                Operation::Rewrite(self.replace_values(resized))
            }
            Operation::Rewrite(grid) => Operation::Rewrite(self.replace_values(grid)),
        };
        let undo = self.set_revision(revision, inverse);
        self.journal_grid(self.current);
        Ok(undo)
    }

    /// Unlike the other edits, this copies nothing and refills only part of the table.
    fn set_cell(&mut self, pos: Pos, value: i32, revision: u64) -> UndoStep {
        let inverse = Operation::Set(pos, self.solution.grid().get(pos));
        self.solution.set(pos, value);
        let undo = self.set_revision(revision, inverse);
        self.journal(self.current, Some(Change::Cell(pos, value)));
        undo
    }

    /// Switches to grid `id`, and returns the step that switches back.
    fn switch_with_undo(&mut self, id: GridId) -> UndoStep {
        let previous = self.current;
        self.switch_to(id);
        UndoStep {
            grid: id,
            revision: self.grids[id].revision,
            operation: Operation::SwitchTo(previous),
            cells: self.grids.cells_in_batch(previous),
        }
    }

    /// Moves the current grid to `revision`, and returns the step that leads back by `inverse`.
    fn set_revision(&mut self, revision: u64, inverse: Operation) -> UndoStep {
        let previous = mem::replace(&mut self.grids[self.current].revision, revision);
        let cells = inverse.cells();
        UndoStep { grid: self.current, revision: previous, operation: inverse, cells }
    }

    /// Solves `grid` as the current grid, and returns the old values.
    fn replace_values(&mut self, grid: Grid) -> Grid {
        mem::replace(&mut self.solution, Solution::new(grid)).into_grid()
    }

    fn is_typed_over(&self) -> bool {
        let grid = self.solution.grid();
        self.preview.is_some_and(|preview| grid.get(preview.pos) != preview.original)
    }

    fn next_revision(&mut self) -> u64 {
        self.last_revision += 1;
        self.last_revision
    }

    /// Frees the saved grids that no key can lead back to.
    fn close_unreachable(&mut self) {
        let mut reachable = self.history.grids();
        reachable.push(self.current);
        if let Some(stash) = &self.stash {
            reachable.push(stash.grid);
            reachable.extend(stash.history.grids());
        }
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

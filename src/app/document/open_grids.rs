//! The list of open grids: the current one, those opened with it, those that undo can bring back,
//! and any other with unsaved work.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut, Range};
use std::sync::Arc;

use crate::model::Grid;
use crate::storage::draft::{Draft, GridId};
use crate::storage::file::{FileId, FileLink, Fingerprint, Origin};

/// One or more grids that are opened together, such as those of one file.
#[derive(Debug)]
pub struct Batch {
    grids: Vec<(Arc<Origin>, Grid)>,
    is_unsaved: bool,
}

impl Batch {
    /// Grids that can be had again from their origins. The first is shown.
    pub fn unmodified(grids: impl IntoIterator<Item = (Origin, Grid)>) -> Self {
        let grids = grids.into_iter().map(|(origin, grid)| (Arc::new(origin), grid)).collect();
        Self { grids, is_unsaved: false }
    }

    /// A grid that the app has made, such as a sample.
    pub fn named(name: impl Into<String>, grid: Grid) -> Self {
        Self::unmodified([(Origin::named(name), grid)])
    }

    /// The user's own work, which is in no file. The last grid is shown.
    pub fn unsaved(drafts: Vec<Draft>) -> Self {
        let grids = drafts.into_iter().map(|draft| (Arc::new(draft.origin), draft.grid)).collect();
        Self { grids, is_unsaved: true }
    }
}

pub struct OpenGrid {
    pub origin: Arc<Origin>,
    /// `None` for the current grid, whose values are in the document's solution.
    pub values: Option<Grid>,
    /// Each edit gives a new number, and undo restores the old one.
    pub revision: u64,
    /// The revision that can be read again from the origin, if there is one.
    pub saved_revision: Option<u64>,
    /// The user has saved something else over its file.
    pub is_overwritten: bool,
    /// The grids of its batch, itself included.
    pub batch: Range<GridId>,
}

impl OpenGrid {
    /// Whether closing it would lose work.
    pub fn is_modified(&self) -> bool {
        self.saved_revision != Some(self.revision)
    }

    pub fn is_edited(&self) -> bool {
        self.revision > 0
    }

    /// Makes an overwritten grid unsaved. Call this only when the grid is shown: until the user
    /// goes back to it, it is an old version that they chose to replace.
    pub fn mark_unsaved_if_overwritten(&mut self) {
        if self.is_overwritten {
            self.saved_revision = None;
        }
    }
}

#[derive(Default)]
pub struct OpenGrids {
    grids: BTreeMap<GridId, OpenGrid>,
    next_id: GridId,
}

impl OpenGrids {
    /// Returns the grid to show first.
    pub fn add(&mut self, batch: Batch) -> GridId {
        let is_unsaved = batch.is_unsaved;
        let ids = self.next_id..self.next_id + batch.grids.len();
        self.next_id = ids.end;
        for (id, (origin, values)) in ids.clone().zip(batch.grids) {
            let grid = OpenGrid {
                origin,
                values: Some(values),
                revision: 0,
                saved_revision: if is_unsaved { None } else { Some(0) },
                is_overwritten: false,
                batch: ids.clone(),
            };
            self.grids.insert(id, grid);
        }
        if is_unsaved { ids.end - 1 } else { ids.start }
    }

    /// After one grid of a file was saved in place, from `old` to `new`, links the file's other grids
    /// to its new content. Returns those that are unsaved.
    pub fn relink_others(&mut self, old: &FileLink, new: &FileLink) -> Vec<GridId> {
        let mut unsaved = Vec::new();
        for (&id, grid) in &mut self.grids {
            if let Some(link) = grid.origin.file.as_ref().and_then(|link| link.following(old, new))
            {
                Arc::make_mut(&mut grid.origin).file = Some(link);
                unsaved.extend(grid.is_modified().then_some(id));
            }
        }
        unsaved
    }

    /// Records that `file` holds `content`, for each grid that belongs to that file.
    pub fn note_file_content(&mut self, file: &FileId, content: Fingerprint) {
        for grid in self.grids.values_mut() {
            if let Some(link) = &grid.origin.file
                && link.id.as_ref() == Some(file)
            {
                grid.is_overwritten = link.fingerprint != content;
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (GridId, &OpenGrid)> {
        self.grids.iter().map(|(&id, grid)| (id, grid))
    }

    pub fn at_risk(&self) -> impl Iterator<Item = GridId> {
        self.iter().filter(|(_, grid)| grid.is_modified()).map(|(id, _)| id)
    }

    /// How many values the batch of `id` holds, not counting the current grid.
    pub fn cells_in_batch(&self, id: GridId) -> usize {
        self.grids
            .range(self[id].batch.clone())
            .filter_map(|(_, grid)| grid.values.as_ref())
            .map(|values| values.size().cells())
            .sum()
    }

    /// Closes each batch that has no grid in `wanted`, and none at risk.
    pub fn close_all_but(&mut self, wanted: &[GridId]) {
        let kept_grids = wanted.iter().copied().chain(self.at_risk());
        let kept_batches: BTreeSet<_> = kept_grids.map(|id| self[id].batch.start).collect();
        self.grids.retain(|_, grid| kept_batches.contains(&grid.batch.start));
    }
}

impl Index<GridId> for OpenGrids {
    type Output = OpenGrid;

    fn index(&self, id: GridId) -> &OpenGrid {
        &self.grids[&id]
    }
}

impl IndexMut<GridId> for OpenGrids {
    fn index_mut(&mut self, id: GridId) -> &mut OpenGrid {
        self.grids.get_mut(&id).expect("a grid stays open while anything refers to it")
    }
}

//! What the last edit did to the table.

use std::ops::Range;

use crate::model::{Pos, Size, Solution};

/// The dp values from before an edit, which tell the screen what the edit changed. Only those that
/// can be visible are kept, so the cost does not grow with the grid.
#[derive(Clone, Debug)]
pub struct Changes {
    pub(super) old_answer: i64,
    rows: Range<usize>,
    cols: Range<usize>,
    /// Row by row.
    old_dp: Vec<i64>,
}

impl Changes {
    /// Copies the values within `page` of `cursor` that lie above and left of `end`.
    pub(super) fn before_edit(solution: &Solution, cursor: Pos, page: Size, end: Pos) -> Self {
        let rows = cursor.row.saturating_sub(page.rows())..end.row.min(cursor.row + page.rows());
        let cols = cursor.col.saturating_sub(page.cols())..end.col.min(cursor.col + page.cols());
        let mut old_dp = Vec::with_capacity(rows.len() * cols.len());
        for row in rows.clone() {
            for col in cols.clone() {
                old_dp.push(solution.dp(Pos::new(row, col)));
            }
        }
        Self { old_answer: solution.answer(), rows, cols, old_dp }
    }

    /// The dp value at `pos` before the edit, if it was kept.
    pub fn old_dp(&self, pos: Pos) -> Option<i64> {
        if !self.rows.contains(&pos.row) || !self.cols.contains(&pos.col) {
            return None;
        }
        let row = pos.row - self.rows.start;
        let col = pos.col - self.cols.start;
        Some(self.old_dp[row * self.cols.len() + col])
    }
}

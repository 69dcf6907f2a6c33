//! Which dp values an edit changed.

use std::cmp::Ordering;
use std::ops::Range;

use crate::model::{Pos, Solution};

/// The dp values from before an edit. Only those that can be in sight are kept, so the cost does
/// not grow with the grid.
#[derive(Clone, Debug)]
pub struct Changes {
    answer: i64,
    rows: Range<usize>,
    cols: Range<usize>,
    dp: Vec<i64>,
}

impl Changes {
    /// Notes the cells within `page` of `cursor` that lie above and left of `end`.
    pub fn before_edit(solution: &Solution, cursor: Pos, page: Pos, end: Pos) -> Self {
        let near = |at: usize, page, end: usize| at.saturating_sub(page)..end.min(at + page);
        let rows = near(cursor.row, page.row, end.row);
        let cols = near(cursor.col, page.col, end.col);
        let in_row = |row| cols.clone().map(move |col| solution.dp(Pos::new(row, col)));
        let dp = rows.clone().flat_map(in_row).collect();
        Self { answer: solution.answer(), rows, cols, dp }
    }

    pub fn old_answer(&self) -> i64 {
        self.answer
    }

    /// How `dp`, the present value at `pos`, compares with the old one.
    pub fn trend(&self, pos: Pos, dp: i64) -> Ordering {
        if !self.rows.contains(&pos.row) || !self.cols.contains(&pos.col) {
            return Ordering::Equal;
        }
        let (row, col) = (pos.row - self.rows.start, pos.col - self.cols.start);
        dp.cmp(&self.dp[row * self.cols.len() + col])
    }
}

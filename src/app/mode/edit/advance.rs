//! Where the cursor goes after `Tab`, `Space` or `Enter`, so that rows can be typed as on paper.

use crate::app::command::{Direction, Motion};
use crate::app::context::Context;
use crate::app::cursor;
use crate::model::{Axis, Pos, Size};
use crate::storage::draft::GridId;

pub const NEXT_CELL: Motion = Motion::Reading(Direction::Forward);

#[derive(Debug, Default)]
pub struct Advance {
    new_cells: Option<NewCells>,
    tab_run: Option<TabRun>,
    /// Where the key that ended the last number has left the cursor, waiting for the next one.
    awaiting: Option<Pos>,
}

/// A blank grid, or a new row or column. Typing fills it in reading order, and stops at its end.
#[derive(Clone, Copy, Debug)]
struct NewCells {
    grid: GridId,
    /// The grid's size. At any other, these are no longer the same cells.
    size: Size,
    first: Pos,
    last: Pos,
}

impl NewCells {
    fn contains(self, pos: Pos) -> bool {
        (self.first.row..=self.last.row).contains(&pos.row)
            && (self.first.col..=self.last.col).contains(&pos.col)
    }

    /// Whether they are one row, or one column.
    fn line(self) -> Option<Axis> {
        [Axis::Row, Axis::Col].into_iter().find(|axis| axis.of(self.first) == axis.of(self.last))
    }

    /// The neighbour of `pos` along a row or a column. `None` past its end, or for a wider block.
    fn along_line(self, pos: Pos, direction: Direction) -> Option<Pos> {
        let along = self.line()?.across();
        let next = along.with(pos, direction.shift(along.of(pos), 1, along.of(self.last)));
        (next != pos && self.contains(next)).then_some(next)
    }
}

/// A run of cells passed with `Tab` or `Space`. It ends when the cursor moves in any other way.
#[derive(Clone, Copy, Debug)]
struct TabRun {
    /// The column in which `Enter` starts the next row.
    first_col: usize,
    /// Where the run has put the cursor.
    end: Pos,
}

impl Advance {
    /// Starts on the new cells from the cursor to `last`.
    pub fn filling(cx: &Context, last: Pos) -> Self {
        let grid = cx.document.version().grid;
        let cells = NewCells { grid, size: cx.size(), first: cx.cursor, last };
        Self { new_cells: Some(cells), ..Self::default() }
    }

    /// Whether the end of a number has just brought the cursor here.
    pub fn awaits_number(&self, cursor: Pos) -> bool {
        self.awaiting == Some(cursor)
    }

    /// Whether `Enter` ends a row here, as it does right after a number and `Tab`.
    pub fn can_end_row(&self, cursor: Pos) -> bool {
        self.awaits_number(cursor) && self.tab_run_at(cursor).is_some()
    }

    /// Moves on from a number that was ended by `motion`, or else by `Enter`.
    pub fn after_number(&mut self, motion: Option<Motion>, cx: &mut Context) {
        let from = cx.cursor;
        if let Some(cells) = self.new_cells_at_cursor(cx)
            && cells.last == from
            && motion != Some(Motion::Reading(Direction::Back))
        {
            self.new_cells = None;
            self.tab_run = None;
            if motion == Some(NEXT_CELL) {
                // One number too many must not spill over into the old cells either.
                self.new_cells = Some(NewCells { first: from, ..cells });
                self.tab_run = Some(TabRun { first_col: from.col, end: from });
                self.awaiting = Some(from);
                return;
            }
        }
        if let Some(motion) = motion {
            self.go(motion, cx);
            self.awaiting = (motion == NEXT_CELL).then_some(cx.cursor);
        } else {
            self.after_enter(cx);
            self.awaiting = (cx.cursor != from).then_some(cx.cursor);
        }
    }

    pub fn go(&mut self, motion: Motion, cx: &mut Context) {
        let from = cx.cursor;
        let mut to = cursor::target(cx, motion, from);
        if let Motion::Reading(direction) = motion
            && let Some(cells) = self.new_cells_at_cursor(cx)
            && let Some(next) = cells.along_line(from, direction)
        {
            to = next;
        }
        cx.cursor = to;
        cx.selection = None;
        let first_col = self.tab_run_at(from).map_or(from.col, |run| run.first_col).min(to.col);
        self.tab_run = (motion == NEXT_CELL).then_some(TabRun { first_col, end: to });
        self.awaiting = None;
    }

    pub fn end_row(&mut self, cx: &mut Context) {
        let is_in_new_line = self.new_cells_at_cursor(cx).and_then(NewCells::line).is_some();
        // A run that has wrapped is at the start of the next row already.
        if cx.cursor.col > 0 && !is_in_new_line {
            self.after_enter(cx);
        }
        self.tab_run = None;
        self.awaiting = Some(cx.cursor);
    }

    /// Moves to the next of some new cells, or to the next row after a run of tabs.
    fn after_enter(&mut self, cx: &mut Context) {
        let size = cx.size();
        let from = cx.cursor;
        let new_cells = self.new_cells_at_cursor(cx);
        let in_line = new_cells.and_then(|cells| cells.along_line(from, Direction::Forward));
        let to = if let Some(next) = in_line {
            next
        } else if new_cells.is_some() && from.col + 1 == size.cols() {
            // Rows typed from paper start at the left, wherever the run started.
            Pos::new(from.row + 1, 0)
        } else if let Some(run) = self.tab_run_at(from) {
            Pos::new(from.row + 1, run.first_col)
        } else if new_cells.is_some() {
            Pos::new(from.row, from.col + 1)
        } else {
            from
        };
        if size.contains(to) {
            cx.cursor = to;
        }
        self.tab_run = None;
    }

    /// The new cells, if the cursor is in them. If it is not, they are forgotten.
    fn new_cells_at_cursor(&mut self, cx: &Context) -> Option<NewCells> {
        self.new_cells = self.new_cells.filter(|cells| {
            cells.grid == cx.document.version().grid
                && cells.size == cx.size()
                && cells.contains(cx.cursor)
        });
        self.new_cells
    }

    fn tab_run_at(&self, cursor: Pos) -> Option<TabRun> {
        self.tab_run.filter(|run| run.end == cursor)
    }
}

//! Making, undoing and redoing edits, and saying what they did to the answer.

use super::command::Direction;
use super::document::{Edit, Shelf};
use super::status::sentence;
use super::{App, Changes};
use crate::model::Pos;

impl App {
    /// Makes `edit` as one undo step, or says why not.
    pub(super) fn edit(&mut self, edit: Edit) {
        let (cursor, changes) = self.anticipate(&edit);
        match self.document.edit(edit) {
            Ok(()) => self.show_edit(cursor, changes),
            Err(limit) => self.fail(sentence(limit)),
        }
    }

    /// Puts other grids in place of the present ones, as one undo step.
    pub(super) fn replace(&mut self, shelf: Shelf, remark: &str) {
        let way_back = match self.document.first_unsaved() {
            Some(_) => " u brings back your unsaved grid.",
            None => "",
        };
        self.edit(Edit::Replace(Box::new(shelf)));
        self.say(format!("{remark}{way_back}"));
    }

    pub(super) fn undo_or_redo(&mut self, direction: Direction) {
        let verb = match direction {
            Direction::Back => "undo",
            Direction::Forward => "redo",
        };
        self.document.turn_to_upcoming(direction);
        let Some(edit) = self.document.upcoming(direction) else {
            return self.say(format!("Nothing to {verb}."));
        };
        let (cursor, changes) = self.anticipate(edit);
        self.document.undo_or_redo(direction);
        self.show_edit(cursor, changes);
    }

    /// Where `edit` will put the cursor, and the dp values that it may change there.
    pub(super) fn anticipate(&self, edit: &Edit) -> (Pos, Option<Changes>) {
        let (solution, cursor) = (self.solution(), edit.focus(self.cursor));
        let note = |end| Changes::before_edit(solution, cursor, self.view.port.page, end);
        (cursor, edit.reach(solution.size()).map(note))
    }

    fn show_edit(&mut self, cursor: Pos, changes: Option<Changes>) {
        self.cursor = self.solution().size().clamp(cursor);
        self.changes = changes;
        self.restart_mode();
        self.remark_on_answer();
    }

    pub(super) fn show_new_grid(&mut self) {
        self.show_edit(Pos::START, None);
    }

    pub(super) fn remark_on_answer(&mut self) {
        let Some(changes) = self.changes.as_ref().filter(|_| self.shows_answer()) else {
            return;
        };
        let (old, new) = (changes.old_answer(), self.solution().answer());
        self.say(match new.cmp(&old) {
            std::cmp::Ordering::Greater => format!("The answer rose from {old} to {new}."),
            std::cmp::Ordering::Less => format!("The answer fell from {old} to {new}."),
            std::cmp::Ordering::Equal => format!("The answer stays {new}."),
        });
    }
}

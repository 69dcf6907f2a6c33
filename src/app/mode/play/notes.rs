//! Pencil marks: the player's own numbers under the values, which are judged only at the end.

use super::Play;
use crate::app::command::Motion;
use crate::app::context::Context;
use crate::app::number;
use crate::model::Pos;

/// More than any cell of a puzzle needs.
const MAX_NOTE: i64 = 999;

impl Play {
    pub fn note(&self, pos: Pos) -> Option<i64> {
        self.attempt.notes.get(&self.solution.size().index_of(pos)).copied()
    }

    /// The cells whose note is not their dp, from the goal back.
    pub fn wrong_notes(&self) -> Vec<Pos> {
        let is_wrong =
            |&pos: &Pos| self.note(pos).is_some_and(|note| note != self.solution.dp(pos));
        self.solution.size().positions().rev().filter(is_wrong).collect()
    }

    pub(super) fn move_cursor(&mut self, motion: Motion) {
        let size = self.solution.size();
        self.cursor = match motion {
            Motion::Across(axis, direction, _) => {
                let index = direction.shift(axis.of(self.cursor), 1, size.count(axis) - 1);
                axis.with(self.cursor, index)
            }
            // Notes are written from the goal back, so "the next cell" is the one before.
            Motion::Reading(direction) => {
                let last = size.cells() - 1;
                size.position(last - direction.shift(last - size.index_of(self.cursor), 1, last))
            }
        };
    }

    pub(super) fn set_note(&mut self, note: Option<i64>, cx: &mut Context) {
        let cell = self.solution.size().index_of(self.cursor);
        match note {
            Some(note) => self.attempt.notes.insert(cell, note),
            None => self.attempt.notes.remove(&cell),
        };
        self.save(cx);
    }

    /// Takes what was typed as the cursor's note. Returns whether it was one.
    pub(super) fn take_note(&mut self, text: &str, cx: &mut Context) -> bool {
        let note = number::parse_points(text).ok().filter(|note| (0..=MAX_NOTE).contains(note));
        if note.is_none() && !text.is_empty() {
            cx.fail(format!("Not taken: a note is a whole number from 0 to {MAX_NOTE}."));
            return false;
        }
        self.set_note(note, cx);
        true
    }
}

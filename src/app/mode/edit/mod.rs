//! Edit: the grid as a spreadsheet.

mod advance;

use advance::{Advance, NEXT_CELL};

use super::Mode;
use crate::app::command::{Command, CursorCommand, Direction, EditCommand, Motion, TypingCommand};
use crate::app::context::Context;
use crate::app::dialog::Prompt;
use crate::app::document::{Batch, Operation};
use crate::app::keymap::{Hint, Scope, key};
use crate::app::{editing, number};
use crate::model::{Axis, Grid, MAX_VALUE, Pos, Size, cell_value};

#[derive(Debug, Default)]
pub struct Edit {
    advance: Advance,
}

impl Edit {
    pub fn handle(&mut self, command: EditCommand, cx: &mut Context) {
        let cursor = cx.cursor;
        let value = cx.solution().grid().get(cursor);
        match command {
            EditCommand::AmendOrEndRow if self.advance.can_end_row(cursor) => {
                self.advance.end_row(cx);
            }
            EditCommand::Amend | EditCommand::AmendOrEndRow => cx.typed = Some(value.to_string()),
            EditCommand::Next(direction) => self.advance.go(Motion::Reading(direction), cx),
            EditCommand::Separate if self.advance.awaits_number(cursor) => {
                let tab = key(EditCommand::Next(Direction::Forward));
                cx.say(format!("Type a number, or {tab} to skip this cell."));
            }
            EditCommand::Separate => self.advance.go(NEXT_CELL, cx),
            EditCommand::Clear => editing::set(cx, 0),
            EditCommand::Nudge(amount) => match cell_value((value + amount).into()) {
                Some(nudged) => editing::set(cx, nudged),
                None => cx.fail(format!("Not taken: values run from -{MAX_VALUE} to {MAX_VALUE}.")),
            },
            EditCommand::Insert(axis, side) => self.insert(axis, side, cx),
            EditCommand::Remove(axis) => {
                editing::edit(cx, Operation::Remove(axis, axis.of(cursor)))
            }
            EditCommand::Resize => cx.dialogs.open(Prompt::resize(cx.size())),
            EditCommand::Blank => cx.dialogs.open(Prompt::blank(cx.size())),
        }
    }

    pub fn open_blank(&mut self, size: Size, cx: &mut Context) {
        let batch = Batch::named("untitled", Grid::blank(size));
        let tab = key(EditCommand::Next(Direction::Forward));
        let enter = key(TypingCommand::Commit(None));
        let message =
            format!("Type the values in reading order, with a space, {tab} or {enter} after each.");
        cx.open(batch, message);
        self.advance = Advance::filling(cx, size.goal());
    }

    /// Inserts a row or a column of zeros beside the cursor, ready to be typed over.
    fn insert(&mut self, axis: Axis, side: Direction, cx: &mut Context) {
        let size = cx.size();
        let index = match side {
            Direction::Back => axis.of(cx.cursor),
            Direction::Forward => axis.of(cx.cursor) + 1,
        };
        editing::edit(cx, Operation::Insert(axis, index, vec![0; size.count(axis.across())]));
        if cx.size() != size {
            cx.cursor = axis.with(Pos::START, index);
            self.advance = Advance::filling(cx, axis.with(cx.size().goal(), index));
        }
    }
}

/// The cell's value from before the number that is being typed.
fn original(cx: &Context) -> i32 {
    let previewed = cx.document.previewed();
    previewed.map_or(cx.solution().grid().get(cx.cursor), |preview| preview.original)
}

impl Mode for Edit {
    fn scopes(&self, cx: &Context) -> &'static [Scope] {
        if cx.typed.is_some() {
            &[Scope::TypingCell, Scope::Typing, Scope::Edit, Scope::Cursor, Scope::Route]
        } else {
            &[Scope::Edit, Scope::Cursor, Scope::Route]
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        if cx.typed.is_some() {
            vec![
                Hint::new(TypingCommand::Commit(None), "keep"),
                Hint::new(TypingCommand::Commit(Some(NEXT_CELL)), "next cell"),
            ]
        } else {
            vec![Hint::group(CursorCommand::ARROWS, "move"), Hint::digits("type")]
        }
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        cx.cursor = pos;
    }

    /// Puts the number typed so far in the grid, or the cell's original value if it is not valid.
    fn preview_number(&mut self, cx: &mut Context) {
        match number::parse_value(cx.typed.as_deref().unwrap_or_default()) {
            Ok(value) => editing::preview(cx, value),
            Err(reason) => {
                let back = key(Command::Back);
                let original = original(cx);
                editing::preview(cx, original);
                cx.say(format!("Not taken yet: {reason}. {back} restores {original}."));
            }
        }
    }

    /// An invalid number stays open, to be corrected.
    fn commit_number(&mut self, text: String, motion: Option<Motion>, cx: &mut Context) {
        if let Err(reason) = number::parse_value(&text) {
            let erase = key(TypingCommand::Erase);
            let back = key(Command::Back);
            let original = original(cx);
            cx.typed = Some(text);
            return cx.fail(format!(
                "Not taken: {reason}. {erase} amends it, {back} restores {original}."
            ));
        }
        editing::commit_preview(cx);
        self.advance.after_number(motion, cx);
    }

    fn interrupt_number(&mut self, text: String, cx: &mut Context) {
        let Err(reason) = number::parse_value(&text) else { return editing::commit_preview(cx) };
        editing::cancel_preview(cx);
        cx.fail(format!("Not taken: {reason}. The cell stays {}.", original(cx)));
    }
}

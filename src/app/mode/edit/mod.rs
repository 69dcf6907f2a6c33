//! Edit: the grid as a spreadsheet.

mod advance;

use advance::{Advance, NEXT_CELL};

use super::Mode;
use crate::app::command::{
    Command, CursorCommand, Direction, EditCommand, GridCommand, Motion, TypingCommand, ViewCommand,
};
use crate::app::context::Context;
use crate::app::dialog::Prompt;
use crate::app::document::{Batch, Operation};
use crate::app::keymap::{Hint, Scope, key};
use crate::app::selection::{Selection, Shape};
use crate::app::{copying, cursor, editing, number};
use crate::model::{Axis, Grid, Pos, Size};

#[derive(Debug, Default)]
pub struct Edit {
    advance: Advance,
}

impl Edit {
    pub fn handle(&mut self, command: EditCommand, cx: &mut Context) {
        let cursor = cx.cursor;
        let value = cx.solution().grid().get(cursor);
        match command {
            EditCommand::AmendOrEndRow
                if cx.selection.is_none() && self.advance.can_end_row(cursor) =>
            {
                self.advance.end_row(cx);
            }
            EditCommand::Amend | EditCommand::AmendOrEndRow => cx.typed = Some(value.to_string()),
            EditCommand::Next(direction) => self.advance.go(Motion::Reading(direction), cx),
            EditCommand::Separate if self.advance.awaits_number(cursor) => {
                let tab = key(EditCommand::Next(Direction::Forward));
                cx.say(format!("Type a number, or {tab} to skip this cell."));
            }
            EditCommand::Separate => self.advance.go(NEXT_CELL, cx),
            EditCommand::Extend(motion) => extend(cx, cursor::target(cx, motion, cursor)),
            EditCommand::Select(Shape::Cells) if cx.view.overview && cx.selection.is_none() => {
                cx.change_view(ViewCommand::Heat);
            }
            EditCommand::Select(shape) => select(cx, shape),
            EditCommand::PutCopy => copying::put_copy(cx),
            EditCommand::Clear => editing::fill(cx, 0),
            EditCommand::Nudge(amount) => editing::nudge(cx, amount),
            EditCommand::Insert(axis, side) => self.insert(axis, side, cx),
            EditCommand::Remove(axis) => {
                editing::edit(cx, Operation::Remove(axis, cx.block().span(axis)))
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
        let line = Grid::blank(size.with_count(axis, 1).expect("one line is within the limits"));
        editing::edit(cx, Operation::Insert(axis, index, line));
        if cx.size() != size {
            self.advance = Advance::filling(cx, axis.with(cx.size().goal(), index));
        }
    }
}

/// Moves the cursor to `pos`, selecting from where it was unless there is a selection already.
pub fn extend(cx: &mut Context, pos: Pos) {
    let from_here = Selection { anchor: cx.cursor, shape: Shape::Cells, follows_cursor: false };
    cx.selection = cx.selection.filter(|it| it.shape != Shape::All).or(Some(from_here));
    cx.cursor = pos;
    report_selection(cx);
}

fn select(cx: &mut Context, shape: Shape) {
    if cx.selection.take_if(|it| it.shape == shape && it.follows_cursor).is_none() {
        let anchor = cx.selection.map_or(cx.cursor, |selection| selection.anchor);
        cx.selection = Some(Selection { anchor, shape, follows_cursor: shape != Shape::All });
        report_selection(cx);
    }
}

fn report_selection(cx: &mut Context) {
    cx.say(format!("Selected {}.", cx.block()));
}

/// Names what the block held before the number that is being typed.
fn original(cx: &Context) -> String {
    if cx.block().size.cells() > 1 {
        return "the old values".into();
    }
    let previewed = cx.document.previewed().map(|preview| preview.original.get(Pos::START));
    previewed.unwrap_or(cx.solution().grid().get(cx.cursor)).to_string()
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
        } else if cx.selection.is_some() {
            vec![
                Hint::digits("fill"),
                Hint::new(GridCommand::Copy, "copy"),
                Hint::new(GridCommand::Random, "random"),
                Hint::group([Axis::Row, Axis::Col].map(EditCommand::Remove), "delete"),
                Hint::new(Command::Back, "end"),
                Hint::group([-1, 1].map(EditCommand::Nudge), "nudge"),
                Hint::new(EditCommand::Clear, "zero"),
            ]
        } else {
            let mut hints = vec![Hint::group(CursorCommand::ARROWS, "move"), Hint::digits("type")];
            if !cx.view.overview {
                hints.push(Hint::new(EditCommand::Select(Shape::Cells), "select"));
            }
            if cx.copied.is_some() {
                hints.push(Hint::new(EditCommand::PutCopy, "put"));
            }
            hints
        }
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        cx.selection = None;
        cx.cursor = pos;
    }

    fn move_cursor(&mut self, pos: Pos, cx: &mut Context) {
        match cx.selection {
            Some(Selection { follows_cursor: true, .. }) => extend(cx, pos),
            _ => self.click(pos, cx),
        }
    }

    /// Puts the number typed so far in the grid, or the original values if it is not valid.
    fn preview_number(&mut self, cx: &mut Context) {
        match number::parse_value(cx.typed.as_deref().unwrap_or_default()) {
            Ok(value) => editing::preview(cx, value),
            Err(reason) => {
                let back = key(Command::Back);
                let original = original(cx);
                cx.document.cancel_preview();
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
        // After Enter a selection stays where it is, for the next edit.
        if cx.selection.is_none() || motion.is_some() {
            self.advance.after_number(motion, cx);
        }
    }

    fn interrupt_number(&mut self, text: String, cx: &mut Context) {
        let Err(reason) = number::parse_value(&text) else { return editing::commit_preview(cx) };
        editing::cancel_preview(cx);
        cx.fail(format!("Not taken: {reason}. Kept {}.", original(cx)));
    }
}

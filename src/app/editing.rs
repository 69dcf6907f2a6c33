//! Changing the grid, and saying what that did to the answer.

use std::cmp::Ordering;

use super::changes::Changes;
use super::command::Direction;
use super::context::Context;
use super::document::{Document, Operation, Preview};
use super::status::sentence;
use crate::model::{Axis, Pos};

/// Puts a value that is still being typed in the cell under the cursor.
pub fn preview(cx: &mut Context, value: i32) {
    // Every digit is compared with the table from before the first.
    if cx.changes.is_none() {
        cx.changes = snapshot_before(cx, &Operation::Set(cx.cursor, value));
    }
    cx.document.preview(cx.cursor, value);
    report_preview(cx);
}

pub fn commit_preview(cx: &mut Context) {
    report_preview(cx);
    cx.document.commit_preview();
}

pub fn cancel_preview(cx: &mut Context) {
    cx.document.cancel_preview();
    cx.changes = None;
}

/// Sets the cell under the cursor, unless it has that value.
pub fn set(cx: &mut Context, value: i32) {
    if value != cx.solution().grid().get(cx.cursor) {
        edit(cx, Operation::Set(cx.cursor, value));
    }
}

/// Applies `operation` as one undo step.
pub fn edit(cx: &mut Context, operation: Operation) {
    let cursor = operation.cursor_after(cx.cursor);
    let changes = snapshot_before(cx, &operation);
    let description = describe(&cx.document, &operation);
    if let Err(error) = cx.document.edit(operation) {
        return cx.fail(sentence(error));
    }
    cx.cursor = cx.size().clamp(cursor);
    cx.changes = changes;
    report(cx, description);
}

pub fn undo_or_redo(cx: &mut Context, direction: Direction) {
    let verb = match direction {
        Direction::Back => "undo",
        Direction::Forward => "redo",
    };
    // The step may be on another grid, whose table the snapshot needs.
    cx.document.switch_to_next_step(direction);
    let Some(operation) = cx.document.next_step(direction) else {
        return cx.say(format!("Nothing to {verb}."));
    };
    let cursor = operation.cursor_after(cx.cursor);
    let description = format!("{verb} {}", describe(&cx.document, operation));
    cx.changes = snapshot_before(cx, operation);
    cx.document.undo_or_redo(direction);
    cx.cursor = cx.size().clamp(cursor);
    report(cx, description);
}

fn report_preview(cx: &mut Context) {
    if let Some(Preview { pos, original }) = cx.document.previewed() {
        let value = cx.solution().grid().get(pos);
        report(cx, describe_cell(pos, original, value));
    }
}

/// Says what the edit did, and what it did to the answer unless that is hidden.
fn report(cx: &mut Context, description: String) {
    let edit = sentence(description);
    let (Some(changes), Some(solution)) = (&cx.changes, cx.revealed()) else {
        return cx.say(edit);
    };
    let old = changes.old_answer;
    let new = solution.answer();
    cx.say(match new.cmp(&old) {
        Ordering::Greater => format!("{edit} The answer rose from {old} to {new}."),
        Ordering::Less => format!("{edit} The answer fell from {old} to {new}."),
        Ordering::Equal => format!("{edit} The answer stays {new}."),
    });
}

/// What `operation` is about to do, as a phrase in the past tense.
fn describe(document: &Document, operation: &Operation) -> String {
    let grid = document.solution().grid();
    match *operation {
        Operation::Set(pos, value) => describe_cell(pos, grid.get(pos), value),
        Operation::Insert(axis, index, _) => format!("inserted {} {index}", line_name(axis)),
        Operation::Remove(axis, index) => format!("deleted {} {index}", line_name(axis)),
        Operation::Resize(size) => format!("resized from {} to {size}", grid.size()),
        Operation::Rewrite(ref other) => format!("brought back the {} grid", other.size()),
        Operation::SwitchTo(id) => format!("switched to {}", document.origin_of(id).name),
    }
}

/// Copies the dp values that `operation` may change, around where it will put the cursor.
fn snapshot_before(cx: &Context, operation: &Operation) -> Option<Changes> {
    let end = operation.affected_end(cx.size())?;
    let cursor = operation.cursor_after(cx.cursor);
    Some(Changes::before_edit(cx.solution(), cursor, cx.view.viewport.page, end))
}

fn describe_cell(pos: Pos, old: i32, new: i32) -> String {
    if new == old {
        format!("left {pos} at {old}")
    } else {
        format!("changed {pos} from {old} to {new}")
    }
}

fn line_name(axis: Axis) -> &'static str {
    match axis {
        Axis::Row => "row",
        Axis::Col => "column",
    }
}

//! Changing the grid, and saying what that did to the answer.

use std::cmp::Ordering;
use std::ops::Range;

use super::changes::Changes;
use super::command::Direction;
use super::context::Context;
use super::document::{Document, Operation};
use super::status::sentence;
use crate::model::{Axis, Block, Grid, MAX_VALUE, Pos, Size};

/// Fills the block with a value that is still being typed.
pub fn preview(cx: &mut Context, value: i32) {
    // Every digit is compared with the table from before the first.
    if cx.changes.is_none() {
        cx.changes = Some(snapshot(cx, cx.cursor, Pos::new(cx.size().rows(), cx.size().cols())));
    }
    let block = cx.block();
    cx.document.preview(block.first, Grid::filled(block.size, value));
    report_preview(cx);
}

pub fn commit_preview(cx: &mut Context) {
    report_preview(cx);
    cx.document.commit_preview();
    stop_extending(cx);
}

pub fn cancel_preview(cx: &mut Context) {
    cx.document.cancel_preview();
    cx.changes = None;
}

/// Writes `values`, which must be of the block's size, over the block.
pub fn replace(cx: &mut Context, values: Grid) {
    if values != cx.values_in_block() {
        edit(cx, Operation::Put(cx.block().first, values));
    }
    stop_extending(cx);
}

pub fn fill(cx: &mut Context, value: i32) {
    replace(cx, Grid::filled(cx.block().size, value));
}

pub fn nudge(cx: &mut Context, amount: i32) {
    match cx.values_in_block().plus(amount) {
        Some(values) => replace(cx, values),
        None => cx.fail(format!("Not taken: values run from -{MAX_VALUE} to {MAX_VALUE}.")),
    }
}

pub fn resize(cx: &mut Context, size: Size) {
    if size != cx.size() {
        edit(cx, Operation::Rewrite(cx.solution().grid().resized(size)));
    }
}

/// An edited selection stays for the next edit, but a plain move now ends it.
fn stop_extending(cx: &mut Context) {
    if let Some(selection) = &mut cx.selection {
        selection.follows_cursor = false;
    }
}

/// Applies `operation` as one undo step. One that changes the grid's shape ends the selection.
pub fn edit(cx: &mut Context, operation: Operation) {
    let description = describe(&cx.document, &operation);
    edit_described(cx, operation, description);
}

pub fn edit_described(cx: &mut Context, operation: Operation, description: String) {
    let is_put = matches!(operation, Operation::Put(..));
    let place = match &operation {
        Operation::Put(corner, _) => *corner,
        Operation::Insert(axis, index, _) => axis.with(Pos::START, *index),
        Operation::Remove(axis, lines) => axis.with(cx.cursor, lines.start),
        Operation::Rewrite(_) | Operation::SwitchTo(_) => cx.cursor,
    };
    let cursor = if is_put { cx.cursor } else { place };
    let changes = operation.affected_end(cx.size()).map(|end| snapshot(cx, cursor, end));
    if let Err(error) = cx.document.edit(operation, place) {
        return cx.fail(sentence(error));
    }
    cx.cursor = cx.size().clamp(cursor);
    cx.selection = cx.selection.filter(|_| is_put);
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
    let Some((operation, cursor)) = cx.document.next_step(direction) else {
        return cx.say(format!("Nothing to {verb}."));
    };
    let description = format!("{verb} {}", describe(&cx.document, operation));
    cx.changes = operation.affected_end(cx.size()).map(|end| snapshot(cx, cursor, end));
    cx.document.undo_or_redo(direction);
    cx.selection = None;
    cx.cursor = cx.size().clamp(cursor);
    report(cx, description);
}

fn report_preview(cx: &mut Context) {
    let Some(preview) = cx.document.previewed() else { return };
    let block = Block { first: preview.corner, size: preview.original.size() };
    let value = cx.solution().grid().get(block.first);
    report(cx, describe_fill(block, preview.original.get(Pos::START), value));
}

/// Says what the edit did, and what it did to the answer unless that is hidden.
fn report(cx: &mut Context, description: String) {
    let edit = sentence(description);
    let (Some(changes), Some(solution)) = (&cx.changes, cx.unless_hidden()) else {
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
    match operation {
        Operation::Put(corner, values) => {
            let block = Block { first: *corner, size: values.size() };
            match values.value_range().into_inner() {
                (least, greatest) if least == greatest => {
                    describe_fill(block, grid.get(*corner), least)
                }
                _ => format!("changed {block}"),
            }
        }
        Operation::Insert(axis, index, lines) => {
            format!("inserted {}", name_lines(*axis, *index..index + lines.size().count(*axis)))
        }
        Operation::Remove(axis, lines) => format!("deleted {}", name_lines(*axis, lines.clone())),
        Operation::Rewrite(other) if other.size() == grid.size() => "replaced every value".into(),
        Operation::Rewrite(other) => format!("resized from {} to {}", grid.size(), other.size()),
        Operation::SwitchTo(id) => format!("switched to {}", document.origin_of(*id).name),
    }
}

/// Copies the dp values above and left of `end` that will be in sight of `cursor`.
fn snapshot(cx: &Context, cursor: Pos, end: Pos) -> Changes {
    Changes::before_edit(cx.solution(), cursor, cx.view.viewport.page, end)
}

/// `old` is the value of the block's first cell.
fn describe_fill(block: Block, old: i32, new: i32) -> String {
    if block.size.cells() > 1 {
        format!("set {block} to {new}")
    } else if new == old {
        format!("left {block} at {old}")
    } else {
        format!("changed {block} from {old} to {new}")
    }
}

fn name_lines(axis: Axis, lines: Range<usize>) -> String {
    let noun = match axis {
        Axis::Row => "row",
        Axis::Col => "column",
    };
    match lines.len() {
        1 => format!("{noun} {}", lines.start),
        _ => format!("{noun}s {} to {}", lines.start, lines.end - 1),
    }
}

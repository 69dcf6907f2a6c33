//! Copying blocks of cells, and putting them in the grid.

use super::command::GridCommand;
use super::context::{Context, Copied};
use super::document::Operation;
use super::editing;
use super::effect::Effect;
use super::keymap::key;
use super::selection::Shape;
use super::status::sentence;
use crate::model::{Axis, Block, Grid, Pos, Size};
use crate::text::literal;

/// Terminals silently drop a longer text. tmux's limit is 1 MB once encoded.
const MAX_CLIPBOARD_BYTES: usize = 700_000;

/// Copies the selection as a spreadsheet would, or else the whole grid as a bracket literal.
pub fn copy(cx: &mut Context) {
    let (values, what, write): (_, _, fn(&Grid) -> String) = match cx.selection {
        Some(_) => (cx.values_in_block(), "the selection", tab_separated),
        None => (cx.solution().grid().clone(), "the grid as a bracket literal", literal),
    };
    // Each cell takes at least a byte, so a huge grid is refused without being formatted.
    let text = (values.size().cells() < MAX_CLIPBOARD_BYTES).then(|| write(&values));
    match text.filter(|text| text.len() <= MAX_CLIPBOARD_BYTES) {
        Some(text) => cx.emit(Effect::Copy { text, what }),
        None => cx.fail(format!(
            "Too large for the clipboard, so it is copied only within the app. {} saves the grid.",
            key(GridCommand::SaveAs)
        )),
    }
    let is_rows = cx.selection.take().is_some_and(|selection| selection.shape == Shape::Rows);
    cx.copied = Some(Copied { values, is_rows, pasted_over: None });
}

fn tab_separated(grid: &Grid) -> String {
    let mut text = String::new();
    for row in grid.rows() {
        let fields: Vec<_> = row.iter().map(i32::to_string).collect();
        text += &fields.join("\t");
        text.push('\n');
    }
    text
}

/// What to say after an [`Effect::Copy`].
pub fn copied(what: &str, is_known: bool) -> String {
    if is_known {
        format!("Copied {what}.")
    } else {
        format!("Asked the terminal to copy {what}; not all do.")
    }
}

/// Puts the last copy at the cursor. If its paste has just replaced the grid, takes that back first.
pub fn put_copy(cx: &mut Context) {
    let Some(Copied { values, is_rows, pasted_over }) = &mut cx.copied else {
        return cx.say(format!("Nothing has been copied: {} copies.", key(GridCommand::Copy)));
    };
    let values = values.clone();
    if *is_rows && cx.selection.is_none() {
        cx.cursor = Axis::Col.with(cx.cursor, 0);
    }
    if let Some((version, cursor)) = pasted_over.take()
        && version == cx.document.version()
    {
        cx.document.retract();
        cx.selection = None;
        cx.cursor = cursor;
    }
    put(cx, values);
}

/// Writes `values` from the block's first cell on, and grows the grid to hold them. One value fills
/// the block.
pub fn put(cx: &mut Context, values: Grid) {
    if values.size().cells() == 1 {
        return editing::fill(cx, values.get(Pos::START));
    }
    let block = Block { first: cx.block().first, size: values.size() };
    let old = cx.size();
    let last = block.last();
    let size = match Size::new(old.rows().max(last.row + 1), old.cols().max(last.col + 1)) {
        Ok(size) => size,
        Err(error) => return cx.fail(sentence(format!("that does not fit here: {error}"))),
    };
    cx.selection = None;
    cx.cursor = block.first;
    if size == old && values == cx.solution().grid().window(block.first, block.size) {
        return cx.say("Those values are there already.");
    }
    if size == old {
        let operation = Operation::Put(block.first, values);
        return editing::edit_described(cx, operation, format!("pasted {block}"));
    }
    let mut grid = cx.solution().grid().resized(size);
    grid.put(block.first, &values);
    let description = format!("pasted {block}, and grew the grid to {size}");
    editing::edit_described(cx, Operation::Rewrite(grid), description);
}

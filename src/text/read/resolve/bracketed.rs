//! Picks the grids out of the literals in a text or, if it has none, out of its matrices.

use super::parts::{note_text_around, stray_row};
use super::rows;
use crate::text::Form;
use crate::text::read::classify::{brackets, lines, syntax};
use crate::text::read::recognise::page::JudgePage;
use crate::text::read::recognise::{literal, matrix};
use crate::text::read::strings::{find_any, span};
use crate::text::read::{Cause, Context, Found, Result, Target};

pub fn has_brackets(text: &str) -> bool {
    find_any(text, 0, b"[{(").is_some()
}

/// The grids in brackets, except for those in the outputs of `page`. There may be none. Plain rows
/// beside them are refused, unless the form is known to be brackets.
pub fn grids(cx: Context, text: &str, page: &JudgePage) -> Result<Found> {
    let mut found = Found::default();
    if !has_brackets(text) {
        return Ok(found);
    }
    // Of a JSON object with this key, only that key is read.
    let key = if cx.target == Target::DpTable { "dp" } else { "grid" };
    let keyed_lists = syntax::lists_of_key(text, key);
    let mut parts = Vec::new();
    let mut first_skipped = None;
    brackets::scan(cx, text, &mut |list| {
        let part = list.text;
        let span = span(text, part);
        let has_other_key =
            !keyed_lists.is_empty() && keyed_lists.binary_search(&span.start).is_err();
        if has_other_key || page.is_output(part) {
            return Ok(());
        }
        match literal::grid(cx, list, &text[..span.start], &text[span.end..]) {
            Ok(Some(grid)) => {
                parts.push(part);
                found.append(grid).map_err(|cause| cx.input.refuse(cause, part))?;
            }
            Ok(None) => {}
            Err(refusal) if refusal.is_tentative => {
                first_skipped.get_or_insert((part, refusal));
            }
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    })?;

    let is_incomplete = parts.len() < keyed_lists.len();
    match first_skipped {
        Some((_, refusal)) if is_incomplete || parts.is_empty() => return Err(refusal),
        Some((part, _)) => found.notes.skip(format!("the list {}", cx.input.quote(part))),
        None if is_incomplete => {
            return Err(cx.input.refuse(Cause::NoLiteral, &text[keyed_lists[0]..]));
        }
        None if parts.is_empty() => parts = add_matrices(cx, text, page, &mut found)?,
        None => {}
    }
    if !keyed_lists.is_empty() {
        found.notes.skip(format!("all but the `{key}` key"));
    } else if !parts.is_empty() {
        note_text_around(&mut found, cx.input, text, &parts);
        if let Some(row) = stray_row(text, &parts, page).filter(|_| cx.form != Some(Form::Json)) {
            let cause =
                if cx.target == Target::DpTable { Cause::SeveralTables } else { Cause::LooseRow };
            return Err(cx.input.refuse(cause, row));
        }
    }
    Ok(found)
}

/// Adds the grid of each matrix to `found`, and returns the text of each.
fn add_matrices<'a>(
    cx: Context,
    text: &'a str,
    page: &JudgePage,
    found: &mut Found,
) -> Result<Vec<&'a str>> {
    let cx = Context { form: Some(Form::Json), ..cx };
    let mut parts = Vec::new();
    for matrix in matrix::all(cx.input, text) {
        let matrix::Matrix { body, rows } = matrix?;
        if !page.is_output(body) {
            let (lines, values) = lines::classify(cx, rows)?;
            let grid = Found { style: Form::Json.into(), ..rows::table(cx, body, &lines, values)? };
            found.append(grid).map_err(|cause| cx.input.refuse(cause, body))?;
            parts.push(body);
        }
    }
    Ok(parts)
}

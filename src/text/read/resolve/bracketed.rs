//! Picks the grids out of the literals in a text or, if it has none, out of its matrices.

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
    let keyed = syntax::lists_of_key(text, key);
    let mut first_skipped = None;
    brackets::scan(cx, text, &mut |list| {
        let span = span(text, list.text);
        let has_other_key = !keyed.is_empty() && keyed.binary_search(&span.start).is_err();
        if has_other_key || page.is_output(list.text) {
            return Ok(());
        }
        match literal::grid(cx, list, &text[..span.start], &text[span.end..]) {
            Err(refusal) if refusal.is_tentative => {
                first_skipped = first_skipped.take().or(Some(refusal))
            }
            result => result?.map_or(Ok(()), |grid| found.append(grid))?,
        }
        Ok(())
    })?;

    let lacks_keyed_list = found.areas.len() < keyed.len();
    match first_skipped {
        Some(refusal) if lacks_keyed_list || found.areas.is_empty() => return Err(refusal),
        None if lacks_keyed_list => {
            return Err(cx.input.refuse(Cause::NoLiteral, &text[keyed[0]..]));
        }
        None if found.areas.is_empty() => found = matrices(cx, text, page)?,
        _ => {}
    }
    let may_have_rival = keyed.is_empty() && !found.areas.is_empty() && cx.form != Some(Form::Json);
    if may_have_rival && let Some(row) = page.stray_row(cx.input, &found.parts) {
        let cause =
            if cx.target == Target::DpTable { Cause::SeveralTables } else { Cause::LooseRow };
        return Err(cx.input.refuse(cause, row));
    }
    Ok(found)
}

fn matrices(cx: Context, text: &str, page: &JudgePage) -> Result<Found> {
    let cx = Context { form: Some(Form::Json), ..cx };
    let mut found = Found::default();
    for matrix in matrix::all(cx.input, text) {
        let matrix::Matrix { body, rows } = matrix?;
        if !page.is_output(body) {
            let (lines, values) = lines::classify(cx, rows)?;
            found.append(rows::table(cx, body, &lines, values)?)?;
        }
    }
    Ok(Found { style: Form::Json.into(), ..found })
}

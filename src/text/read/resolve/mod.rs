//! Finds the grids among the layouts that were recognised, or refuses the text. Brackets come
//! first, then the samples of a judge's page, then plain lines.

mod bracketed;
mod checks;
mod doubts;
mod notes_column;
mod prose;
mod rows;

use std::ops::Range;

use self::bracketed::has_brackets;
use super::classify::lines::{self, InputLine, LineKind};
use super::input::CommentKind;
use super::number::{self, Number};
use super::recognise::page::JudgePage;
use super::{Cause, Context, Found, Refusal, Result, Target};
use crate::model::Pos;
use crate::text::Form;

/// The grids in the whole input.
pub fn grids(cx: Context) -> Result<Found> {
    let text = cx.input.text();
    let comments = cx.input.comments.iter();
    let signatures = comments.filter(|comment| comment.kind == CommentKind::Signature);
    let mut bounds: Vec<_> = signatures.map(|comment| comment.span.start).collect();
    if bounds.is_empty() || !matches!(cx.form, None | Some(Form::Rows | Form::Csv)) {
        return grids_in(cx, text);
    }
    bounds.push(text.len());

    // Whatever is above the first signature, and then a grid of plain rows under each.
    let mut found = match grids_in(cx, &text[..bounds[0]]) {
        Err(Refusal { cause: Cause::Empty | Cause::NoGrid, .. }) => Found::default(),
        result => result?,
    };
    let cx = Context { form: Some(Form::Rows), target: Target::SignedGrid, ..cx };
    for pair in bounds.windows(2) {
        found.append(rows::grids(cx, &text[pair[0]..pair[1]])?)?;
    }
    found.style.form = Form::Rows;
    Ok(found)
}

/// The grids in these spans of the input, which were comments. There may be none.
pub fn grids_in_comments(cx: Context, comments: &[Range<usize>]) -> Result<Found> {
    let mut found = Found { is_in_comment: true, ..Found::default() };
    for comment in comments.iter().filter_map(|span| cx.input.text().get(span.clone())) {
        match grids_in(cx, comment) {
            // A lone number in a comment is a remark.
            Ok(grids) if grids.values.len() == 1 && grids.style.form != Form::Json => {}
            Err(refusal) if refusal.is_tentative => {}
            result => found.append(result?)?,
        }
    }
    Ok(found)
}

/// The one dp table in the input, with `None` for infinity.
pub fn dp_table(cx: Context) -> Result<Vec<Vec<Option<i64>>>> {
    let text = cx.input.text();
    let mut found = bracketed::grids(cx, text, &JudgePage::plain(text))?;
    if found.areas.is_empty() {
        let (mut lines, values) = lines::classify(cx, lines::split(text))?;
        if let Some(index) = printed_answer(&lines) {
            lines.remove(index);
        }
        found = rows::table(cx, text, &lines, values)?;
    }
    let [area] = found.areas[..] else {
        return Err(Cause::SeveralTables.at(0));
    };
    let read_row = |row| {
        let (row, _) = found.row_of(area.index(Pos::new(row, 0)));
        let value = |field| match number::parse(number::without_suffix(field), row.separator) {
            Some(Number::Whole(number)) if number >= i64::MAX.into() => Ok(None),
            Some(Number::Whole(number)) if number >= i64::MIN.into() => Ok(Some(number as i64)),
            _ => Err(cx.input.refuse_field(Cause::FarBelowZero, field)),
        };
        row.fields(cx.input).skip(area.stride - area.size.cols()).map(value).collect()
    };
    (0..area.size.rows()).map(read_row).collect()
}

/// The index of a lone number just under a table, where a program tends to print its answer.
fn printed_answer(lines: &[InputLine]) -> Option<usize> {
    let is_lone_number = |line: &InputLine| line.kind == LineKind::Row && line.count() == 1;
    let last_row =
        lines.windows(2).rposition(|pair| pair[0].count() > 1 && is_lone_number(&pair[1]))?;
    let answer = last_row + 1;
    lines.get(answer + 1).is_none_or(|next| next.kind == LineKind::Text).then_some(answer)
}

/// The grids in `text`, a part of the input. Signatures have no meaning here.
fn grids_in(cx: Context, text: &str) -> Result<Found> {
    let page = JudgePage::of(text);
    if matches!(cx.form, None | Some(Form::Json)) {
        // If the samples are plain rows, code elsewhere on the page is no reason to refuse.
        let has_plain_samples =
            !page.samples.is_empty() && !page.samples.iter().any(|sample| has_brackets(sample));
        match bracketed::grids(cx, text, &page) {
            Ok(found) if found.areas.is_empty() => {}
            Err(refusal) if refusal.is_tentative && has_plain_samples => {}
            result => return result,
        }
    }
    if cx.form == Some(Form::Json) {
        Err(cx.input.refuse(Cause::NoLiteral, text.trim_start()))
    } else if page.samples.is_empty() {
        rows::grids(cx, text)
    } else {
        grids_in_samples(cx, &page)
    }
}

fn grids_in_samples(cx: Context, page: &JudgePage) -> Result<Found> {
    let spans: Vec<_> = page.samples.iter().map(|sample| cx.input.span(sample)).collect();
    if let Some(row) = page.stray_row(cx.input, &spans) {
        return Err(cx.input.refuse(Cause::OutsideSample, row));
    }
    let mut found = Found::default();
    for &sample in &page.samples {
        // The statement describes the input under the same heading, before any sample.
        let may_describe =
            found.areas.is_empty() && !number::starts_like_number(sample.trim_start());
        match rows::grids(cx, sample) {
            Err(Refusal { cause: Cause::Empty | Cause::NoGrid, .. }) if may_describe => {}
            result => found.append(result?)?,
        }
    }
    if found.areas.is_empty() {
        return Err(cx.input.refuse(Cause::NoGrid, page.samples[0].trim_start()));
    }
    Ok(found)
}

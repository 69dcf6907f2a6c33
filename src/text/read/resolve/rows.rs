//! Finds the grids in lines of numbers: after a judge's sizes, or as one table.

use super::checks;
use super::doubts::Evidence;
use super::notes_column::NotesColumn;
use crate::text::Style;
use crate::text::options::{Edge, Edges};
use crate::text::read::classify::lines::{self, InputLine, LineKind};
use crate::text::read::recognise::judge;
use crate::text::read::recognise::table::RowTable;
use crate::text::read::{Area, Cause, Context, Found, Result};

/// The grids in the lines of `text`.
pub fn grids(cx: Context, text: &str) -> Result<Found> {
    let (mut lines, mut found) = lines::classify(cx, lines::split(text))?;
    if let Some(column) = NotesColumn::find(&lines) {
        let texts = lines::split(text).map(|line| column.remove_from(line));
        (lines, found) = lines::classify(cx, texts)?;
    }
    let run = match (judge::find_rows(cx.input, &lines), cx.form.map(|form| form.has_sizes())) {
        (_, Some(false)) | (None, None) => return table(cx, text, &lines, found),
        (None, Some(true)) => return Err(checks::no_rows(cx, &lines, text)),
        (Some(run), _) => run,
    };

    let must_have_size = cx.form.is_some() || run.rows.iter().any(|row| row.kind == LineKind::Size);
    let may_have_size = must_have_size || run.rows.iter().all(|row| row.only_blanks);
    let mismatch = match judge::fits(run, &found.values, cx.form) {
        Ok(mut fits) if may_have_size => {
            checks::text_around(cx, run, false)?;
            if !must_have_size && let Ok(area) = run.rectangle() {
                fits.insert(0, (Style::separated_by(run.separator()).form, vec![area]));
            }
            if fits.len() > 1 {
                let sign = "the first numbers may be a size, or values";
                found.doubts.report(sign.into(), run.span().start);
                found.doubts.forms = fits.iter().map(|&(form, _)| form).collect();
            }
            let (form, areas) = fits.swap_remove(0);
            return Ok(Found { areas, parts: vec![run.span()], style: form.into(), ..found });
        }
        Ok(_) => cx.input.refuse(Cause::MaybeSized, run.rows[0].text),
        Err(refusal) if must_have_size || (may_have_size && !refusal.is_tentative) => refusal,
        Err(_) => return table(cx, text, &lines, found),
    };
    // A mistyped row makes the size wrong too, so it is reported first.
    let mut refusal = checks::text_around(cx, run, false).err().unwrap_or(mismatch);
    refusal.is_tentative = false;
    if must_have_size { Err(refusal) } else { table(cx, text, &lines, found).or(Err(refusal)) }
}

/// The one grid in `lines`, the classified lines of `text`, whose values are in `found`.
pub fn table(cx: Context, text: &str, lines: &[InputLine], mut found: Found) -> Result<Found> {
    let (table, mut area) = find_table(cx, text, lines, &found.values).map_err(|mut refusal| {
        let is_of_cell = matches!(refusal.cause, Cause::EmptyCell | Cause::NotANumber(_));
        if is_of_cell && checks::has_empty_column(lines) {
            refusal.cause = Cause::EmptyColumn;
        }
        refusal
    })?;
    let run = table.run;
    if table.is_indexed {
        area = area.without(Edges::from_iter([Edge::FirstColumn])).unwrap_or(area);
        found.numbered_edges.push(Edge::FirstColumn);
    }
    if table.column_numbers().is_some() {
        found.numbered_edges.push(Edge::FirstRow);
    }

    let label = table.label(&run.rows[0]);
    let labels = label.zip(table.label(run.last_row()));
    found.labels = labels.map(|(first, last)| [cx.input.quote(first), cx.input.quote(last)]);

    let mut texts = run.above.iter().chain(run.below).map(|line| line.text).chain(label);
    let above = cx.input.span(text).start..run.span().start;
    let has_text =
        texts.any(|text| text.contains(char::is_alphanumeric)) || cx.input.has_comment_in(above);
    let evidence = Evidence { cx, table: &table, found: &found, area, has_text };
    let doubts = evidence.doubts();
    let style = Style::separated_by(run.separator());
    Ok(Found { areas: vec![area], parts: vec![run.span()], doubts, style, ..found })
}

/// The table of plain rows, or else the table of labelled rows.
fn find_table<'a>(
    cx: Context<'a>,
    text: &str,
    lines: &'a [InputLine],
    values: &[i32],
) -> Result<(RowTable<'a>, Area)> {
    let mut refusal = None;
    let mut most_rows = 1;
    for kind in [LineKind::Row, LineKind::Labelled] {
        let Some(table) = RowTable::find(cx.input, lines, values, kind) else { continue };
        match checks::table(cx, &table) {
            Ok(area) => return Ok((table, area)),
            // The table with more rows was probably meant. One label alone is more likely a typo.
            Err(error) if kind == LineKind::Row || table.run.rows.len() > most_rows => {
                most_rows = table.run.rows.len();
                refusal = Some(error);
            }
            Err(_) => {}
        }
    }
    Err(refusal.unwrap_or_else(|| checks::no_rows(cx, lines, text)))
}

//! One line to one row of values, if that is what it holds.

use super::error::{Cause, Fault};
use super::fields::{Fields, split_caption};
use super::finds::{Finds, Skipped};
use super::number::{self, Value};
use super::{MAX_PROSE, headings, plain};
use crate::format::style::Separator;

/// How a row was written.
#[derive(Default)]
pub struct Line<'a> {
    pub label: Option<&'a str>,
    /// How many empty fields come first.
    pub indent: usize,
    pub separator: Separator,
    /// Whether it holds only numbers and blanks, as a judge's lines do.
    pub only_blanks: bool,
}

/// Appends the values of `line`, a row if it has nothing else. If not, some may stay appended.
pub fn bare<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    line: &'a str,
) -> Result<Option<Line<'a>>, Fault<'a>> {
    if let Some(separator) = plain::read(line, &mut finds.values) {
        return Ok(Some(Line { separator, only_blanks: separator.is_blank(), ..Line::default() }));
    }
    refuse_if_long(line)?;
    if split_caption(line).is_some() {
        return Ok(None);
    }
    let fields = Fields::of(line);
    let only_blanks = fields.separator.is_blank() && !fields.enclosed && !line.contains([',', ';']);
    let row = append(finds, fields)?;
    Ok(row.map(|row| Line { only_blanks, ..row }))
}

/// Like [`bare`], for a row that starts with a label. Only the `first` may be a header.
pub fn labelled<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    line: &'a str,
    first: bool,
) -> Result<Option<Line<'a>>, Fault<'a>> {
    refuse_if_long(line)?;
    let Some((label, fields)) = split_label(line) else {
        return Ok(None);
    };
    let spaced = fields.separator == Separator::Space;
    // `name,2024,2025` is a header, but `row 1  5 6` is not.
    let is_header = first && headings::is_corner(label) && (!spaced || label.contains(['/', '\\']));
    // `Level 4` and `Output: 4` are not rows of one value.
    if is_header || (spaced && fields.clone().nth(1).is_none()) {
        return Ok(None);
    }
    let Some(row) = append(finds, fields)? else {
        return Ok(None);
    };
    headings::refuse_totals(label)?;
    let label = Some(label);
    Ok(Some(Line { label, ..row }))
}

fn refuse_if_long(line: &str) -> Result<(), Fault<'_>> {
    if line.len() > MAX_PROSE {
        return Err(Cause::LineTooLong.at(line));
    }
    Ok(())
}

fn split_label(line: &str) -> Option<(&str, Fields<'_>)> {
    if let Some((caption, rest)) = split_caption(line) {
        return Some((caption, Fields::of(rest)));
    }
    let mut fields = Fields::of(line);
    let label = fields.next()?;
    (!number::starts_like_one(label) && fields.number(label).is_none()).then_some((label, fields))
}

fn append<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    fields: Fields<'a>,
) -> Result<Option<Line<'a>>, Fault<'a>> {
    let before = finds.values.len();
    let mut marked = false;
    for field in fields.clone() {
        match fields.number(field).map(|number| V::new(number, field)) {
            Some(Ok(value)) => finds.push(value, field)?,
            // A fraction is an error in a row, but not in a title.
            Some(Err(fault)) if fields.first_text().is_none() => return Err(fault),
            _ => return Ok(None),
        }
        marked |= number::without_mark(field).len() < field.len();
    }
    finds.skip_if(marked, Skipped::Marks);
    finds.skip_if(fields.enclosed, Skipped::Decoration);
    Ok((finds.values.len() > before).then(|| Line {
        indent: fields.indent,
        separator: fields.separator,
        ..Line::default()
    }))
}

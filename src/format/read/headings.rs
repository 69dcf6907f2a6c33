//! Headers, and the row and column numbers that would otherwise pass for values.

use super::error::{Cause, Fault};
use super::fields::{Fields, is_blank};
use super::finds::{Block, Finds, Skipped};
use super::number::{Number, Value, undress};
use super::sheet::{Sheet, rectangle};
use crate::format::style::Separator;

/// What people call a column of labels or row numbers.
const CORNERS: [&str; 12] = [
    "#",
    "i",
    "id",
    "idx",
    "index",
    "(index)",
    "label",
    "name",
    "no",
    "no.",
    "row",
    "unnamed: 0",
];
const TOTALS: [&str; 4] = ["sum", "total", "totals", "grand total"];

/// The grid in `sheet`, without a row or column that only numbers the others.
pub fn body<'a, V: Value>(sheet: &Sheet<'a>, finds: &mut Finds<'a, V>) -> Result<Block, Fault<'a>> {
    if let Some(last) = header(sheet).and_then(|line| Fields::of(line).last()) {
        refuse_totals(last)?;
    }
    let (first, rest) = (sheet.rows[0], &sheet.rows[1..]);
    let first_counts = counts(finds.values[sheet.start..][..first.len()].iter().copied());

    // A data frame: column numbers, which leave the corner empty, above numbered rows.
    if first_counts && sheet.width() == first.len() + 1 && sheet.labels.is_empty() {
        let size = rectangle(rest, finds.text);
        let start = sheet.start + first.len();
        let framed = size.map(|size| Block { size, start }).ok();
        let unlikely_by_chance = first.indent > 0
            || finds.values[sheet.start] == V::from(0)
            || (first.len() > 1 && rest.len() > 1);
        if let Some(block) = framed.filter(|&b| unlikely_by_chance && is_numbered(b, &finds.values))
        {
            finds.skipped.insert(Skipped::Header);
            return Ok(without_first_column(block, finds));
        }
    }

    let block = sheet.block(finds)?;
    let ruled_off =
        sheet.rules_after == [1] && (rest.len() > 1 || sheet.separator == Separator::Pipe);
    if first_counts && first.len() > 1 && ruled_off && !rest.is_empty() {
        return Err(Cause::MaybeRuler.at(first.place(finds.text)));
    }
    let indexed = match sheet.labels[..] {
        [] => has_corner(sheet) && (has_empty_corner(sheet) || is_numbered(block, &finds.values)),
        // In `row 1  5 6`, the number is part of the label.
        [first, second] => first == second && is_numbered(block, &finds.values),
        _ => false,
    };
    Ok(match indexed && block.size.cols() > 1 {
        true => without_first_column(block, finds),
        false => block,
    })
}

/// The line just above the rows, if it has a field for each column.
pub fn header<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
    let line = *sheet.above.last()?;
    let mut fields = Fields::of(line);
    fields.skip_indent();
    // Otherwise any title of two words would head a grid of three columns.
    let may_omit_corner = fields.separator != Separator::Space || line.starts_with(is_blank);
    let count = fields.take(sheet.width() + 1).count();
    (count == sheet.width() || (may_omit_corner && count + 1 == sheet.width())).then_some(line)
}

/// Whether the header of `sheet` suggests that the first column holds labels.
pub fn has_corner(sheet: &Sheet) -> bool {
    header(sheet).is_some_and(|line| {
        let mut fields = Fields::of(line);
        fields.skip_indent();
        fields.clone().count() < sheet.width() || fields.next().is_some_and(is_corner)
    })
}

fn has_empty_corner(sheet: &Sheet) -> bool {
    header(sheet).is_some_and(|line| {
        let mut fields = Fields::of(line).skip(sheet.rows[0].indent as usize);
        fields
            .next()
            .is_some_and(|corner| undress(corner).is_empty())
    })
}

pub fn is_corner(field: &str) -> bool {
    let name = undress(field);
    let names_both_axes = name.split_once(['/', '\\']).is_some_and(|(rows, cols)| {
        [rows, cols]
            .iter()
            .all(|axis| axis.trim().starts_with(char::is_lowercase))
    });
    name.is_empty() || is_one_of(name, &CORNERS) || (names_both_axes && name != "n/a")
}

/// Whether `line` numbers the columns. Above rows without labels, it must name its corner.
pub fn is_ruler(line: &str, labelled: bool) -> bool {
    let mut fields = Fields::of(line);
    fields.skip_indent();
    let named = fields.clone().next().is_some_and(is_corner);
    let numbers = fields
        .clone()
        .skip(named.into())
        .map(|field| match fields.number(field) {
            Some(Number::Whole(number)) => number,
            _ => -1,
        });
    (named || labelled) && counts(numbers)
}

pub fn refuse_totals(heading: &str) -> Result<(), Fault<'_>> {
    match is_one_of(undress(heading.trim()), &TOTALS) {
        true => Err(Cause::Totals(heading.into()).at(heading)),
        false => Ok(()),
    }
}

fn is_one_of(text: &str, names: &[&str]) -> bool {
    names.iter().any(|name| text.eq_ignore_ascii_case(name))
}

/// Whether `numbers` count up from 0 or from 1.
fn counts<N: PartialEq + From<i32>>(numbers: impl Iterator<Item = N> + Clone) -> bool {
    let from = |first| numbers.clone().zip(first..).all(|(n, i)| n == N::from(i));
    from(0) || from(1)
}

fn is_numbered<V: Value>(block: Block, values: &[V]) -> bool {
    counts(block.of(values).iter().step_by(block.size.cols()).copied())
}

fn without_first_column<V: Value>(block: Block, finds: &mut Finds<V>) -> Block {
    let (rows, cols) = (block.size.rows(), block.size.cols());
    let values = &mut finds.values[block.start..];
    for row in 0..rows {
        values.copy_within(row * cols + 1..(row + 1) * cols, row * (cols - 1));
    }
    finds.skipped.insert(Skipped::Labels);
    let size = block.size.at_most(rows, cols - 1);
    Block { size, ..block }
}

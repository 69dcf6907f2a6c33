//! Headers, and the row and column numbers that would otherwise pass for values.

use super::error::{Cause, Fault, offset};
use super::fields::{Fields, is_blank};
use super::finds::{Block, Finds, Skipped};
use super::number::{Number, Value, is_one_of, undress};
use super::sheet::{Row, Sheet, rectangle};
use crate::format::style::Separator;

/// What people call a column of labels or row numbers.
const CORNERS: [&str; 12] =
    ["#", "i", "id", "idx", "index", "(index)", "label", "name", "no", "no.", "row", "unnamed: 0"];
const TOTALS: [&str; 7] = ["average", "avg", "mean", "sum", "total", "totals", "grand total"];

/// The grid in `sheet`, without a row or column that only numbers the others.
pub fn body<'a, V: Value>(sheet: &Sheet<'a>, finds: &mut Finds<'a, V>) -> Result<Block, Fault<'a>> {
    if let Some(last) = header(sheet).and_then(|line| Fields::of(line).last()) {
        refuse_totals(last)?;
    }
    let first = sheet.rows[0];
    if counts(finds.values[sheet.start..][..first.len()].iter().copied()) {
        if let Some(block) = data_frame(sheet, finds) {
            finds.skipped.insert(Skipped::Header);
            return Ok(without_first_column(block, finds));
        }
        if sheet.has_ruled_off_first_row() && first.len() > 1 {
            return Err(Cause::MaybeRuler.at(first.place(finds.text)));
        }
    }
    let block = sheet.block(finds)?;
    if let Some(row) = titled_row(sheet, finds) {
        return Err(Cause::NewCase.at(row));
    }
    let numbered = is_numbered(block, &finds.values);
    // Under one column, pandas prints its type in place of a header.
    let is_series = sheet.below.first().is_some_and(|line| line.contains("dtype: "));
    let indexed = match sheet.labels[..] {
        [] => has_empty_corner(sheet) || (numbered && (has_corner(sheet) || is_series)),
        // In `row 1  5 6`, the number is part of the label.
        [first, second] if first == second && is_bare_word(sheet, finds.text, first) => {
            numbered.then_some(true).ok_or(Cause::SameLabels(first.into()).at(first))?
        }
        _ => false,
    };
    if indexed && block.size.cols() > 1 {
        return Ok(without_first_column(block, finds));
    }
    Ok(block)
}

/// Whether only a blank parts `label` from the numbers, and it is no bullet.
fn is_bare_word(sheet: &Sheet, text: &str, label: &str) -> bool {
    sheet.separator == Separator::Space
        && label.contains(char::is_alphabetic)
        && !is_caption(text, label)
}

/// Whether a colon follows `label`, a slice of `text`.
pub fn is_caption(text: &str, label: &str) -> bool {
    text[offset(text, label) + label.len()..].starts_with(':')
}

/// A row, other than the first, that comes under a comment such as `# case 2`.
fn titled_row<'a, V>(sheet: &Sheet, finds: &Finds<'a, V>) -> Option<&'a str> {
    let start = |row: &Row| offset(finds.text, row.place(finds.text));
    let passed = finds.titles.partition_point(|&title| title < start(&sheet.rows[0]));
    let title = *finds.titles.get(passed)?;
    sheet.rows.iter().find(|row| start(row) > title).map(|row| row.place(finds.text))
}

/// The rows under the first, which counts, if they are numbered and one longer, as pandas has it.
fn data_frame<V: Value>(sheet: &Sheet, finds: &Finds<V>) -> Option<Block> {
    let (first, rest) = sheet.rows.split_first()?;
    if sheet.width() != first.len() + 1 || !sheet.labels.is_empty() {
        return None;
    }
    let block = Block { size: rectangle(rest, finds.text).ok()?, start: sheet.start + first.len() };
    let unlikely_by_chance = first.indent > 0
        || finds.values[sheet.start] == V::from(0)
        || (first.len() > 1 && rest.len() > 1);
    (unlikely_by_chance && is_numbered(block, &finds.values)).then_some(block)
}

/// The line just above the rows, if it has a field for each column.
pub fn header<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
    let line = *sheet.above.last().filter(|line| !line.trim_end().ends_with(':'))?;
    let fields = Fields::of(line);
    // Otherwise any title of two words would head a grid of three columns.
    let may_omit_corner = fields.separator != Separator::Space || line.starts_with(is_blank);
    let count = fields.take(sheet.width() + 1).count();
    (count == sheet.width() || (may_omit_corner && count + 1 == sheet.width())).then_some(line)
}

/// Whether the header of `sheet` suggests that the first column holds labels.
pub fn has_corner(sheet: &Sheet) -> bool {
    omits_corner(sheet) || names_corner(sheet)
}

fn names_corner(sheet: &Sheet) -> bool {
    let first = header(sheet).and_then(|line| Fields::of(line).next());
    first.is_some_and(is_corner)
}

fn omits_corner(sheet: &Sheet) -> bool {
    header(sheet).is_some_and(|line| Fields::of(line).count() < sheet.width())
}

fn has_empty_corner(sheet: &Sheet) -> bool {
    let indent = header(sheet).map(|line| Fields::of(line).indent);
    omits_corner(sheet) && indent == Some(sheet.rows[0].indent as usize + 1)
}

/// Whether the header of `sheet` is one even if it is made of numbers.
pub fn is_surely_header(sheet: &Sheet) -> bool {
    let heads_labels = !sheet.labels.is_empty() && (names_corner(sheet) || has_empty_corner(sheet));
    heads_labels || has_ruler(sheet)
}

/// Whether the header of `sheet` numbers the columns, beside a corner that is named or empty.
fn has_ruler(sheet: &Sheet) -> bool {
    header(sheet).map(Fields::of).is_some_and(|fields| {
        let named = !omits_corner(sheet);
        let number = |field| match fields.number(field) {
            Some(Number::Whole(number)) => number,
            _ => -1,
        };
        has_corner(sheet) && counts(fields.clone().skip(named.into()).map(number))
    })
}

pub fn is_corner(field: &str) -> bool {
    let name = undress(field);
    let names_both_axes = name.split_once(['/', '\\']).is_some_and(|(rows, cols)| {
        [rows, cols].iter().all(|axis| axis.trim().starts_with(char::is_lowercase))
    });
    is_one_of(name, &CORNERS) || (names_both_axes && name != "n/a")
}

pub fn refuse_totals(heading: &str) -> Result<(), Fault<'_>> {
    if is_one_of(undress(heading.trim()), &TOTALS) {
        return Err(Cause::Totals(heading.into()).at(heading));
    }
    Ok(())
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

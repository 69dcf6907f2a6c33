//! A list of lists of numbers, as a program or JSON has it.

use crate::model::Size;
use crate::text::form::{Brackets, Separator};
use crate::text::read::classify::brackets::NestedList;
use crate::text::read::classify::{plain, syntax};
use crate::text::read::vocabulary::RESULT_NAMES;
use crate::text::read::{
    Area, Cause, Context, Found, LineFields, MAX_VALUES, Refusal, Result, Target, number,
};
use crate::text::{Form, Style};

/// The grid in `list`, or `None` if it has no numbers. The refusal is tentative if the list is more
/// like code than a grid, as `[[0] * n]` is.
pub fn grid(cx: Context, list: NestedList, before: &str, after: &str) -> Result<Option<Found>> {
    let mut cells = Cells::default();
    for row in &list.rows {
        cells.read_row(cx, row, list.has_semicolons)?;
    }
    let cols = cells.cols.unwrap_or(0);
    let may_be_rows = list.non_row.is_none() || list.rows.len() > 1 || list.has_deep_row;
    let is_like_grid = may_be_rows && cells.numbers >= cells.others;
    let other_use = other_use(cx, &list, before, cols);

    let non_row = list.non_row.map(|text| cx.input.refuse_field(Cause::NotARow, text));
    let errors = [list.mismatch, non_row, cells.first_error].into_iter().flatten();
    match (errors.min_by_key(|error| error.offset), other_use) {
        (Some(_), _) if cells.numbers == 0 => return Ok(None),
        (Some(error), _) if !is_like_grid => return Err(error.tentative()),
        (_, Some(error)) | (Some(error), None) => return Err(error),
        (None, None) => {}
    }
    if cols == 0 {
        return Err(cx.input.refuse(Cause::NoCells, list.text).tentative());
    }
    let is_marked = list.has_semicolons && syntax::has_transpose_mark(before, after);
    if is_marked || syntax::calls_transpose(after) {
        return Err(cx.input.refuse(Cause::Transposed, after));
    }
    let size =
        Size::new(list.rows.len(), cols).map_err(|error| cx.input.refuse(error, list.text))?;
    let style = Style { brackets: list.brackets, ..Form::Json.into() };
    let parts = vec![cx.input.span(list.text)];
    Ok(Some(Found { areas: vec![Area::new(0, size)], parts, style, ..cells.found }))
}

/// What the rows of a literal hold.
#[derive(Default)]
struct Cells {
    found: Found,
    /// The number of fields in the first row.
    cols: Option<usize>,
    /// How many fields are numbers, and how many are not.
    numbers: usize,
    others: usize,
    first_error: Option<Refusal>,
}

impl Cells {
    fn read_row(&mut self, cx: Context, row: &str, may_use_semicolons: bool) -> Result<()> {
        let start = self.found.values.len();
        let fields_before = self.numbers + self.others;
        if let Some(separator) = plain::read(row, &mut self.found.values) {
            self.numbers += self.found.values.len() - start;
            self.found.add_row(start, cx.input.span(row), separator);
        } else {
            let fields = split_row(row, may_use_semicolons);
            self.found.add_row(start, cx.input.span(fields.remainder()), fields.separator);
            self.read_fields(cx, &fields)?;
        }
        let found = self.numbers + self.others - fields_before;
        let expected = *self.cols.get_or_insert(found);
        if found != expected && self.first_error.is_none() {
            self.first_error = Some(cx.input.refuse(Cause::Ragged { found, expected }, row));
        }
        Ok(())
    }

    fn read_fields(&mut self, cx: Context, fields: &LineFields) -> Result<()> {
        for field in fields.clone() {
            let number = fields.number(number::without_suffix(field));
            match number {
                Some(_) => self.numbers += 1,
                None => self.others += 1,
            }
            if self.numbers + self.others > MAX_VALUES {
                return Err(cx.input.refuse(Cause::TooManyCells, field));
            }
            // After an error, only the share of numbers matters.
            if self.first_error.is_some() {
                continue;
            }
            match cx.value(number, field) {
                Ok(value) => self.found.values.push(value),
                Err(error) => self.first_error = Some(error),
            }
        }
        Ok(())
    }
}

fn split_row(row: &str, may_use_semicolons: bool) -> LineFields<'_> {
    // The `3` of `{length: 3}` is no field by itself.
    let separator = if row.contains([',', ':', '=']) {
        Separator::Comma
    } else if may_use_semicolons && row.contains(';') {
        Separator::Semicolon
    } else {
        Separator::Space
    };
    // OCaml's arrays are `[|1; 2|]`, and Markdown escapes its brackets.
    LineFields::split(row.trim_matches(['|', '\\']), separator)
}

/// A tentative refusal, if `list` is not the grid however well it is formed.
fn other_use(cx: Context, list: &NestedList, before: &str, cols: usize) -> Option<Refusal> {
    let result_names = if cx.target == Target::DpTable { &[] } else { RESULT_NAMES };
    if let Some(name) = syntax::non_grid_name(before, result_names, cols == 2) {
        return Some(cx.input.refuse_field(Cause::OtherName, name).tentative());
    }
    if list.brackets == Brackets::Round || list.row_brackets != Brackets::Round {
        return None;
    }
    // A queue or a heap starts as `[(0, 0)]`.
    if list.is_one_row() && list.text[1..].starts_with('(') {
        return Some(cx.input.refuse(Cause::OneTuple, list.text).tentative());
    }
    // In `[Array(3), Array(3)]`, the numbers are lengths.
    let has_lengths = cols == 1 && list.text.contains(char::is_alphabetic);
    has_lengths.then(|| cx.input.refuse(Cause::InCode, list.text))
}

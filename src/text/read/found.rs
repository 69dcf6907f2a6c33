//! What the reader finds in a text: its numbers, where each lies, and which of them are grids.

use std::ops::Range;

use super::notes::Notes;
use super::{Cause, InputText, LineFields, MAX_GRIDS, MAX_VALUES};
use crate::model::{Pos, Size};
use crate::text::form::Separator;
use crate::text::options::{Edge, Edges};
use crate::text::{Form, Style};

#[derive(Debug, Default)]
pub struct Found {
    /// The numbers of every row in the order of the text, with any sizes and row numbers.
    pub values: Vec<i32>,
    pub rows: Vec<RowSpan>,
    /// The grids, with nothing left out that is in doubt. The first reading takes them over.
    pub areas: Vec<Area>,
    /// The edges of row or column numbers that are already outside `areas`.
    pub numbered_edges: Vec<Edge>,
    pub doubts: Vec<Doubt>,
    pub style: Style,
    pub notes: Notes,
}

/// Where consecutive values lie in the text. Small, because an input may have millions; the limit
/// on its length keeps offsets within `u32`.
#[derive(Debug)]
pub struct RowSpan {
    first_value: u32,
    text: Range<u32>,
    pub separator: Separator,
}

impl RowSpan {
    pub fn text(&self) -> Range<usize> {
        self.text.start as usize..self.text.end as usize
    }

    pub fn first_value(&self) -> usize {
        self.first_value as usize
    }

    pub fn fields<'a>(&self, input: &'a InputText) -> LineFields<'a> {
        LineFields::split(&input.text()[self.text()], self.separator)
    }
}

/// Where a grid lies among the values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub start: usize,
    /// The distance from a value to the one below it.
    pub stride: usize,
    pub size: Size,
}

impl Area {
    pub fn new(start: usize, size: Size) -> Self {
        Self { start, stride: size.cols(), size }
    }

    pub fn index(self, pos: Pos) -> usize {
        self.start + pos.row * self.stride + pos.col
    }

    pub fn rows(self, values: &[i32]) -> impl DoubleEndedIterator<Item = &[i32]> {
        let values = &values[self.start..=self.index(self.size.goal())];
        values.chunks(self.stride).map(move |row| &row[..self.size.cols()])
    }

    /// What is left without `edges`, if anything is.
    pub fn without(self, edges: Edges) -> Option<Self> {
        let count = |edge| usize::from(edges.contains(edge));
        let corner = Pos::new(count(Edge::FirstRow), count(Edge::FirstColumn));
        let rows = self.size.rows().checked_sub(corner.row + count(Edge::LastRow))?;
        let cols = self.size.cols().checked_sub(corner.col + count(Edge::LastColumn))?;
        Some(Self { start: self.index(corner), size: Size::new(rows, cols).ok()?, ..self })
    }
}

/// Finds the text of values that are asked for in ascending order. It splits only the rows that
/// hold them, and each of those once.
pub struct FieldCursor<'a> {
    input: &'a InputText,
    found: &'a Found,
    fields: LineFields<'a>,
    /// The indices of the values that are left in `fields`.
    indices: Range<usize>,
}

impl<'a> FieldCursor<'a> {
    pub fn new(input: &'a InputText, found: &'a Found) -> Self {
        Self { input, found, fields: LineFields::default(), indices: 0..0 }
    }

    pub fn field(&mut self, index: usize) -> &'a str {
        if !self.indices.contains(&index) {
            let row;
            (row, self.indices) = self.found.row_of(index);
            self.fields = row.fields(self.input);
        }
        let field = self.fields.nth(index - self.indices.start);
        self.indices.start = index + 1;
        field.expect("each value was read from a field")
    }
}

/// A sign that the text may mean something else.
#[derive(Debug)]
pub struct Doubt {
    /// What was seen, as a lower-case clause.
    pub sign: String,
    pub offset: usize,
    pub alternative: Alternative,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alternative {
    /// This form is one of several that fit.
    Form(Form),
    /// These edges are not values.
    Drop(Edges),
    /// Another grid starts in the row of the value with this index.
    Split(usize),
    /// The text has a slip, which only the user can correct.
    Slip,
}

impl Found {
    /// Records that the values from `first_value` on are the fields of `text`.
    pub fn add_row(&mut self, first_value: usize, text: Range<usize>, separator: Separator) {
        let text = text.start as u32..text.end as u32;
        self.rows.push(RowSpan { first_value: first_value as u32, text, separator });
    }

    /// The row that holds the value at `index`, and the indices of all its values.
    pub fn row_of(&self, index: usize) -> (&RowSpan, Range<usize>) {
        let next = self.rows.partition_point(|row| row.first_value() <= index);
        let end = self.rows.get(next).map_or(self.values.len(), RowSpan::first_value);
        (&self.rows[next - 1], self.rows[next - 1].first_value()..end)
    }

    /// Adds what was found in a later part of the text, unless that is too much for one input.
    pub(super) fn append(&mut self, mut later: Self) -> Result<(), Cause> {
        let shift = self.values.len();
        if shift == 0 {
            // This avoids copying a large grid.
            self.values = later.values;
        } else {
            self.values.append(&mut later.values);
        }
        for row in later.rows {
            self.rows.push(RowSpan { first_value: row.first_value + shift as u32, ..row });
        }
        for area in later.areas {
            self.areas.push(Area { start: area.start + shift, ..area });
        }
        for mut doubt in later.doubts {
            if let Alternative::Split(index) = &mut doubt.alternative {
                *index += shift;
            }
            self.doubts.push(doubt);
        }
        self.numbered_edges = later.numbered_edges;
        self.notes.append(later.notes);
        self.style = later.style;
        if self.areas.len() > MAX_GRIDS || self.values.len() > MAX_VALUES {
            return Err(Cause::TooManyCells);
        }
        Ok(())
    }
}

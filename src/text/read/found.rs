//! What the reader finds in a text: its numbers, where each lies, and which of them are grids.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Cause, InputText, LineFields, MAX_GRIDS, MAX_VALUES, Result};
use crate::model::{Pos, Size};
use crate::text::form::Separator;
use crate::text::options::{Edge, Edges};
use crate::text::{Form, Style};

/// The most signs that are reported.
const MAX_SIGNS: usize = 4;

#[derive(Debug, Default)]
pub struct Found {
    /// The numbers of every row in the order of the text, with any sizes and row numbers.
    pub values: Vec<i32>,
    pub rows: Vec<RowSpan>,
    /// The grids, with every doubtful edge kept. They move into the first reading.
    pub areas: Vec<Area>,
    /// The edges of row or column numbers that are already outside `areas`.
    pub numbered_edges: Vec<Edge>,
    /// Where each literal and each run of rows lies. All other text was skipped.
    pub parts: Vec<Range<usize>>,
    pub doubts: Doubts,
    pub style: Style,
    /// Quotations of the first mark such as `(K)`, and of the first and last labels of a table.
    pub mark: Option<String>,
    pub labels: Option<[String; 2]>,
    pub has_rules: bool,
    pub is_in_comment: bool,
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

/// Why a text may mean something else, and what else. A possible typo is a sign with no other
/// reading, since only the user can correct it.
#[derive(Debug, Default)]
pub struct Doubts {
    /// What was seen, as lower-case clauses.
    pub signs: Vec<String>,
    /// Where the first sign is.
    pub offset: usize,
    /// The forms that fit, if there are several.
    pub forms: Vec<Form>,
    /// Each set of edges that may not be values.
    pub drops: BTreeSet<Edges>,
    /// The index of each value that may start another grid.
    pub splits: Vec<usize>,
}

impl Doubts {
    pub fn report(&mut self, sign: String, offset: usize) {
        if self.signs.is_empty() {
            self.offset = offset;
        }
        if self.signs.len() < MAX_SIGNS && !self.signs.contains(&sign) {
            self.signs.push(sign);
        }
    }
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
    pub(super) fn append(&mut self, mut later: Self) -> Result<()> {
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
        for sign in later.doubts.signs {
            self.doubts.report(sign, later.doubts.offset);
        }
        if self.doubts.forms.is_empty() {
            self.doubts.forms = later.doubts.forms;
        }
        self.doubts.drops.extend(later.doubts.drops);
        self.doubts.splits.extend(later.doubts.splits.iter().map(|index| index + shift));
        self.parts.extend(later.parts);
        self.mark = self.mark.take().or(later.mark);
        self.labels = self.labels.take().or(later.labels);
        self.has_rules |= later.has_rules;
        self.numbered_edges = later.numbered_edges;
        self.style = later.style;
        if self.areas.len() > MAX_GRIDS || self.values.len() > MAX_VALUES {
            return Err(Cause::TooManyCells.at(0));
        }
        Ok(())
    }
}

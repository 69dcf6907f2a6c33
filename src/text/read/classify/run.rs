//! The lines of a text, split into a run of consecutive rows and the lines above and below it.

use std::ops::Range;

use super::lines::{InputLine, LineKind};
use crate::model::Size;
use crate::text::form::Separator;
use crate::text::read::{Area, Cause, InputText, Result, strings};

#[derive(Clone, Copy)]
pub struct RowRun<'a> {
    pub input: &'a InputText,
    pub above: &'a [InputLine<'a>],
    /// Never empty. They may differ in length.
    pub rows: &'a [InputLine<'a>],
    pub below: &'a [InputLine<'a>],
}

impl<'a> RowRun<'a> {
    /// The first consecutive lines for whose indices `is_row` holds.
    pub fn first(
        input: &'a InputText,
        lines: &'a [InputLine<'a>],
        is_row: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let start = (0..lines.len()).find(|&index| is_row(index))?;
        let end = (start..lines.len()).find(|&index| !is_row(index)).unwrap_or(lines.len());
        Some(Self { input, above: &lines[..start], rows: &lines[start..end], below: &lines[end..] })
    }

    pub fn last_row(&self) -> &'a InputLine<'a> {
        &self.rows[self.rows.len() - 1]
    }

    pub fn is_labelled(&self) -> bool {
        self.rows[0].kind == LineKind::Labelled
    }

    /// The number of fields in the last row, with its label. The first row may be a size.
    pub fn width(&self) -> usize {
        let values = self.last_row().count();
        if self.is_labelled() { values + 1 } else { values }
    }

    pub fn separator(&self) -> Separator {
        self.last_row().separator
    }

    /// All the rows as one grid, if they line up.
    pub fn rectangle(&self) -> Result<Area> {
        let first = &self.rows[0];
        let expected = first.count();
        for row in self.rows {
            if row.indent != first.indent {
                let more_indented = if row.indent > first.indent { row } else { first };
                return Err(self.input.refuse(Cause::EmptyCell, more_indented.text));
            }
            let found = row.count();
            if found != expected {
                return Err(self.input.refuse(Cause::Ragged { found, expected }, row.text));
            }
        }
        let size = Size::new(self.rows.len(), expected);
        let size = size.map_err(|error| self.input.refuse(error, first.text))?;
        Ok(Area::new(first.values().start, size))
    }

    /// Where the rows lie.
    pub fn span(&self) -> Range<usize> {
        self.input.span(self.rows[0].text).start..self.input.span(self.last_row().text).end
    }

    /// Where the text between two lines lies.
    pub fn between(&self, upper: &InputLine, lower: &InputLine) -> Range<usize> {
        self.input.span(upper.text).end..self.input.span(lower.text).start
    }

    /// How many empty rows, rules and comments lie between two lines.
    pub fn gap(&self, upper: &InputLine, lower: &InputLine) -> usize {
        strings::count_line_ends(&self.input.text()[self.between(upper, lower)]).saturating_sub(1)
    }

    /// The lines just above and just below the rows. An empty line sets one apart, unless the rows
    /// too have empty lines between them.
    pub fn neighbours(&self) -> [Option<&'a str>; 2] {
        let are_adjacent = |upper, lower: &InputLine| {
            let is_spaced_out =
                || self.rows.windows(2).all(|pair| self.gap(&pair[0], &pair[1]) > 0);
            lower.under_rule || self.gap(upper, lower) == 0 || is_spaced_out()
        };
        let above = self.above.last().filter(|line| are_adjacent(line, &self.rows[0]));
        let below = self.below.first().filter(|line| are_adjacent(self.last_row(), line));
        [above, below].map(|line| line.map(|line| line.text))
    }

    /// The first number of each row.
    pub fn first_values(&self, values: &[i32]) -> Vec<i32> {
        self.rows.iter().map(|row| values[row.values().start]).collect()
    }
}

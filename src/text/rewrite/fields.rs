//! Finds the text of a value.

use std::ops::Range;

use crate::text::Reading;
use crate::text::read::LineFields;

/// Values must be asked for in ascending order. Only the rows that hold them are split, once each.
pub struct FieldCursor<'a> {
    reading: &'a Reading,
    fields: LineFields<'a>,
    /// The indices of the values that are left in `fields`.
    indices: Range<usize>,
}

impl<'a> FieldCursor<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        Self { reading, fields: LineFields::default(), indices: 0..0 }
    }

    pub fn field(&mut self, index: usize) -> &'a str {
        if !self.indices.contains(&index) {
            let row;
            (row, self.indices) = self.reading.found.row_of(index);
            self.fields = row.fields(&self.reading.input);
        }
        let field = self.fields.nth(index - self.indices.start);
        self.indices.start = index + 1;
        field.expect("each value was read from a field")
    }
}

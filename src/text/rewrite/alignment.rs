//! How a grid's text is laid out, judged by its first rows.

use std::ops::Range;

use super::fields::FieldCursor;
use crate::model::Pos;
use crate::text::Reading;
use crate::text::read::{Area, InputText, strings};

const SAMPLE_ROWS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Alignment {
    Left,
    Right,
}

pub struct Sample<'a> {
    input: &'a InputText,
    /// Where each field of the first rows lies.
    pub rows: Vec<Vec<Range<usize>>>,
}

impl<'a> Sample<'a> {
    pub fn of(reading: &'a Reading, area: Area) -> Self {
        let input = &*reading.input;
        let mut fields = FieldCursor::new(reading);
        let row = |row| {
            let cells = (0..area.size.cols()).map(|col| area.index(Pos::new(row, col)));
            cells.map(|index| input.span(fields.field(index))).collect()
        };
        Self { input, rows: (0..area.size.rows().min(SAMPLE_ROWS)).map(row).collect() }
    }

    pub fn original(&self, span: Range<usize>) -> String {
        String::from_utf8_lossy(&self.input.original(span).collect::<Vec<_>>()).into_owned()
    }

    /// The side on which every column lines up, if padding shows that this is no chance.
    pub fn alignment(&self) -> Option<Alignment> {
        let mut starts = Vec::new();
        let mut ends = Vec::new();
        let mut is_padded = false;
        for fields in &self.rows {
            let first = fields[0].start;
            let text = self.original(first..fields[fields.len() - 1].end);
            if text.contains(['\n', '\r']) {
                return None;
            }
            let mut at = strings::last_line_start(&self.input.text()[..first]);
            let mut column = 0;
            let mut column_at = |offset| {
                column += self.input.text()[at..offset].chars().count();
                at = offset;
                column
            };
            let columns = fields.iter().map(|field| (column_at(field.start), column_at(field.end)));
            let (row_starts, row_ends): (Vec<_>, Vec<_>) = columns.unzip();
            let is_indented = starts.first().is_some_and(|top: &Vec<_>| top[0] != row_starts[0]);
            is_padded |= is_indented || text.contains("  ") || text.contains(" |");
            starts.push(row_starts);
            ends.push(row_ends);
        }
        let line_up = |rows: &[Vec<usize>]| is_padded && rows.iter().all(|row| *row == rows[0]);
        if line_up(&ends) {
            Some(Alignment::Right)
        } else {
            line_up(&starts).then_some(Alignment::Left)
        }
    }
}

//! A last column that has a heading, and holds words where it is not empty.

use super::prose::{is_missing, is_word};
use crate::text::form::Separator;
use crate::text::read::vocabulary::{NOTES, is_one_of};
use crate::text::read::{InputLine, LineFields, LineKind, strings};

/// The most lines of titles, with the header, that are searched for its heading.
const MAX_TITLES: usize = 16;

pub struct NotesColumn<'a> {
    header: &'a str,
    heading: &'a str,
    separator: Separator,
    position: usize,
}

impl<'a> NotesColumn<'a> {
    pub fn find(lines: &[InputLine<'a>]) -> Option<Self> {
        (0..lines.len().min(MAX_TITLES)).find_map(|index| {
            let column = Self::last_of(&lines[index])?;
            let rows = &lines[index + 1..];
            let texts = rows.iter().filter(|row| row.kind == LineKind::Text);
            let mut notes = texts.filter_map(|row| column.cell(row.text));
            let mut cells = rows.iter().filter_map(|row| column.cell(row.text));
            let is_notes = if is_one_of(column.heading, NOTES) {
                notes.next().is_some()
            } else {
                notes.any(|note| is_word(note) && !is_missing(note))
                    && cells.all(|cell| cell.is_empty() || !LineFields::of(cell).are_numbers())
            };
            is_notes.then_some(column)
        })
    }

    fn last_of(header: &InputLine<'a>) -> Option<Self> {
        if header.kind != LineKind::Text {
            return None;
        }
        let fields = LineFields::of(header.text);
        let LineFields { separator, indent, .. } = fields;
        let (index, heading) = fields.enumerate().last()?;
        // Another word may end a title if there are spaces between, and `Col 4` is one of a series.
        let is_name = separator != Separator::Space && !heading.contains(char::is_numeric);
        let is_heading = is_one_of(heading, NOTES) || (is_name && is_word(heading));
        is_heading.then_some(Self {
            header: header.text,
            heading,
            separator,
            position: indent + index,
        })
    }

    /// The field of `line` in this column, if it follows a number.
    fn cell(&self, line: &'a str) -> Option<&'a str> {
        let fields = LineFields::like_rows(line, self.separator);
        fields.number(fields.at(self.position.checked_sub(1)?)?)?;
        fields.at(self.position)
    }

    /// `line` without this column.
    pub fn remove_from(&self, line: &'a str) -> &'a str {
        let cell =
            if std::ptr::eq(line, self.header) { Some(self.heading) } else { self.cell(line) };
        cell.map_or(line, |cell| &line[..strings::span(line, cell).start])
    }
}

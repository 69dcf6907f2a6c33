//! Finds the run of lines that are rows of numbers, amid the text above and below it.

use super::error::{Cause, Fault, offset};
use super::fields::{self, Fields, is_blank, trim};
use super::finds::{Block, Finds, Skipped};
use super::line::{self, Line};
use super::number::Value;
use super::{MAX_PROSE, MAX_PROSE_LINES, headings, prose};
use crate::format::style::Separator;
use crate::model::{MAX_SIDE, Size, SizeError};

/// Rows of any lengths. Their values are the last in [`Finds::values`], from `start` on.
#[derive(Default)]
pub struct Sheet<'a> {
    /// Never empty, once the sheet is found.
    pub rows: Vec<Row>,
    pub start: usize,
    pub separator: Separator,
    /// Whether the rows hold only numbers and blanks, as a judge's do.
    pub only_blanks: bool,
    /// The labels of the first two rows, if the rows have labels.
    pub labels: Vec<&'a str>,
    pub above: Vec<&'a str>,
    pub below: Vec<&'a str>,
    labelled: bool,
    /// Whether a rule is drawn after no rows, after one, and after two.
    ruled_after: [bool; 3],
}

/// Small, because an input may have millions.
#[derive(Clone, Copy)]
pub struct Row {
    offset: u32,
    len: u32,
    /// How many empty fields come first.
    pub indent: u32,
}

impl Row {
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// The text from the start of this row on.
    pub fn place(self, text: &str) -> &str {
        &text[self.offset as usize..]
    }
}

impl<'a> Sheet<'a> {
    pub fn find<V: Value>(finds: &mut Finds<'a, V>, text: &'a str) -> Result<Self, Fault<'a>> {
        let of_rows = line_of_rows(text).map(str::as_ptr);
        let rows = fields::lines(text).flat_map(move |line| {
            let splits = Some(line.as_ptr()) == of_rows;
            line.splitn(if splits { usize::MAX } else { 1 }, ';')
        });
        Self::from_lines(finds, text, rows)
    }

    /// Like [`Self::find`], for a `text` that is already split into `lines`.
    pub fn from_lines<V: Value>(
        finds: &mut Finds<'a, V>,
        text: &'a str,
        lines: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, Fault<'a>> {
        let mut bare = Self::new(finds, false);
        let Err(fault) = bare.fill(finds, text, lines.clone()) else {
            return Ok(bare);
        };
        let text_lines = bare.above.len() + bare.below.len();
        if text_lines < bare.rows.len().max(1) {
            return Err(fault);
        }
        // Perhaps the lines that looked like text are rows with labels.
        finds.values.truncate(bare.start);
        let mut labelled = Self::new(finds, true);
        let outcome = labelled.fill(finds, text, lines);
        // One label alone may be a typo, unless it is a caption or stands under a header.
        let convincing = match labelled.labels[..] {
            [] => false,
            [label] => {
                outcome.is_ok()
                    && (headings::is_caption(finds.text, label) || headings::has_corner(&labelled))
            }
            _ => true,
        };
        if !convincing {
            return Err(fault);
        }
        finds.skipped.insert(Skipped::Labels);
        outcome.map(|()| labelled)
    }

    fn new<V>(finds: &Finds<'a, V>, labelled: bool) -> Self {
        Self { start: finds.values.len(), only_blanks: true, labelled, ..Self::default() }
    }

    fn fill<V: Value>(
        &mut self,
        finds: &mut Finds<'a, V>,
        text: &'a str,
        lines: impl Iterator<Item = &'a str>,
    ) -> Result<(), Fault<'a>> {
        let (mut prose_bytes, mut prose_lines) = (0, 0);
        for line in lines.filter(|line| !line.chars().all(is_blank)) {
            finds.reach(line)?;
            let before = finds.values.len();
            let row = if self.labelled {
                line::labelled(finds, line, self.rows.is_empty())?
            } else {
                line::bare(finds, line)?
            };
            let len = finds.values.len() - before;
            match row {
                Some(row) if self.continues_with(len)? => {
                    self.push(&row, offset(finds.text, line), len);
                    // Only a judge's several grids can have more rows than one grid may.
                    if self.rows.len() > MAX_SIDE + 1 && !self.only_blanks {
                        return Err(Cause::from(SizeError::SideTooLong).at(line));
                    }
                    continue;
                }
                Some(_) => {}
                None => self.set_aside(finds, line),
            }
            finds.values.truncate(before);
            (prose_bytes, prose_lines) = (prose_bytes + line.len(), prose_lines + 1);
            if prose_bytes > MAX_PROSE || prose_lines > MAX_PROSE_LINES {
                return Err(Cause::TooMuchText.at(line));
            }
        }
        self.check_text(finds, text)
    }

    fn push(&mut self, line: &Line<'a>, offset: usize, len: usize) {
        self.only_blanks &= line.only_blanks;
        if len > 1 {
            self.separator = line.separator;
        }
        if self.labels.len() < 2 {
            self.labels.extend(line.label);
        }
        // The limit on the input keeps all three within `u32`.
        self.rows.push(Row { offset: offset as u32, len: len as u32, indent: line.indent as u32 });
    }

    /// Whether a row of `len` values belongs to the sheet. A lone number under `Output:` does not.
    fn continues_with(&self, len: usize) -> Result<bool, Fault<'a>> {
        let (Some(line), Some(last)) = (self.below.first(), self.rows.last()) else {
            return Ok(true);
        };
        if len == 1 && (last.len > 1 || line.trim_end().ends_with(':')) {
            Ok(false)
        } else if prose::resembles_row(line, self.width()) {
            Err(prose::typo(line, self.labelled))
        } else {
            Err(prose::interruption(line))
        }
    }

    fn set_aside<V>(&mut self, finds: &mut Finds<'a, V>, line: &'a str) {
        if fields::is_rule(line) || trim(line).starts_with("sep=") {
            finds.skipped.insert(Skipped::Decoration);
            if let Some(ruled) = self.ruled_after.get_mut(self.rows.len()) {
                *ruled = true;
            }
        } else if Fields::of(line).all(str::is_empty) {
            // A spreadsheet's empty row.
        } else if self.rows.is_empty() {
            self.above.push(line);
        } else {
            self.below.push(line);
        }
    }

    /// Makes sure that there are rows, and that none is among the lines set aside.
    fn check_text<V: Value>(
        &self,
        finds: &mut Finds<'a, V>,
        text: &'a str,
    ) -> Result<(), Fault<'a>> {
        if self.rows.is_empty() {
            return Err(prose::no_grid(&self.above).unwrap_or(Cause::Empty.at(text)));
        }
        let mut neighbours = self.above.last().into_iter().chain(self.below.first());
        if let Some(line) = neighbours.find(|line| prose::is_ellipsis(line)) {
            return Err(Cause::Elided.at(line));
        }
        let has_header = headings::header(self).is_some();
        let above = &self.above[..self.above.len() - usize::from(headings::is_surely_header(self))];
        let mut lines = above.iter().chain(&self.below);
        if let Some(line) = lines.find(|line| prose::resembles_row(line, self.width())) {
            return Err(prose::typo(line, self.labelled));
        }
        finds.skip_if(self.above.len() > has_header.into(), Skipped::TextAbove);
        finds.skip_if(has_header, Skipped::Header);
        finds.skip_if(!self.below.is_empty(), Skipped::TextBelow);
        Ok(())
    }

    /// How many fields the last row has, its label counted.
    pub fn width(&self) -> usize {
        self.rows.last().map_or(0, |row| row.len()) + usize::from(self.labelled)
    }

    /// Whether the first row, unlike the second, has a rule under it, as a header would.
    pub fn has_ruled_off_first_row(&self) -> bool {
        matches!(self.ruled_after, [_, true, false]) && self.rows.len() > 1
    }

    /// All the rows as one grid.
    pub fn block<V>(&self, finds: &Finds<'a, V>) -> Result<Block, Fault<'a>> {
        let size = rectangle(&self.rows, finds.text)?;
        let start = self.start;
        Ok(Block { size, start })
    }
}

/// The size of `rows`, if they line up.
pub fn rectangle<'a>(rows: &[Row], text: &'a str) -> Result<Size, Fault<'a>> {
    let first = rows[0];
    for row in rows {
        if row.indent != first.indent {
            let gapped = if row.indent > first.indent { row } else { &first };
            return Err(Cause::EmptyCell.at(gapped.place(text)));
        }
        if row.len != first.len {
            let (found, expected) = (row.len(), first.len());
            return Err(Cause::Ragged { found, expected }.at(row.place(text)));
        }
    }
    Size::new(rows.len(), first.len()).map_err(|error| Cause::from(error).at(first.place(text)))
}

/// The line in which semicolons end rows, as in `1 2; 3 4`. It is the only one with semicolons.
fn line_of_rows(text: &str) -> Option<&str> {
    let first = memchr::memchr(b';', text.as_bytes())?;
    let start = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..first]).map_or(0, |end| end + 1);
    let line = fields::lines(&text[start..]).next()?;
    let is_row = |part| {
        let fields = Fields::of(part);
        fields.first_text().is_none() && fields.count() > 1
    };
    let alone = !text[start + line.len()..].contains(';');
    (alone && line.len() <= MAX_PROSE && is_row(&text[start..first])).then_some(line)
}

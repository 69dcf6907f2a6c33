//! Finds the run of lines that are rows of numbers, amid the text above and below it.

use super::error::{Cause, Fault, offset};
use super::fields::{self, Fields, is_blank, trim};
use super::finds::{Block, Finds, Skipped};
use super::number::{self, Value};
use super::{MAX_GRIDS, headings, plain, prose};
use crate::format::style::Separator;
use crate::model::Size;

/// The most lines that are neither rows nor blank.
const MAX_TEXT_LINES: usize = MAX_GRIDS;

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
    /// How many rows are above each of the first few rules between rows.
    pub rules_after: Vec<usize>,
    pub above: Vec<&'a str>,
    below: Vec<&'a str>,
    labelled: bool,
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
        let split = line_of_rows(text).map(str::as_ptr);
        let rows = fields::lines(text).flat_map(move |line| {
            let most = if Some(line.as_ptr()) == split {
                usize::MAX
            } else {
                1
            };
            line.splitn(most, ';')
        });
        Self::from_lines(finds, text, rows)
    }

    /// Like [`Self::find`], for a `text` that is already split into `lines`.
    pub fn from_lines<V: Value>(
        finds: &mut Finds<'a, V>,
        text: &'a str,
        lines: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, Fault<'a>> {
        let skipped = finds.skipped.clone();
        let mut bare = Self::new(finds, false);
        let Err(fault) = bare.fill(finds, text, lines.clone()) else {
            return Ok(bare);
        };
        if bare.above.is_empty() || bare.rows.len() > bare.above.len() {
            return Err(fault);
        }
        // Perhaps the lines that looked like text are rows with labels.
        finds.values.truncate(bare.start);
        finds.skipped = skipped;
        let mut labelled = Self::new(finds, true);
        let outcome = labelled.fill(finds, text, lines);
        // One label alone may be a typo, unless it is a caption or stands under a header.
        let convincing = match labelled.labels[..] {
            [] => false,
            [label] if finds.text[offset(finds.text, label) + label.len()..].starts_with(':') => {
                outcome.is_ok()
            }
            [_] => outcome.is_ok() && headings::has_corner(&labelled),
            _ => true,
        };
        if !convincing {
            return Err(fault);
        }
        finds.skipped.insert(Skipped::Labels);
        outcome.map(|()| labelled)
    }

    fn new<V>(finds: &Finds<'a, V>, labelled: bool) -> Self {
        Self {
            start: finds.values.len(),
            only_blanks: !labelled,
            labelled,
            ..Self::default()
        }
    }

    fn fill<V: Value>(
        &mut self,
        finds: &mut Finds<'a, V>,
        text: &'a str,
        lines: impl Iterator<Item = &'a str>,
    ) -> Result<(), Fault<'a>> {
        let mut text_lines = 0;
        for line in lines.filter(|line| !line.chars().all(is_blank)) {
            finds.reach(line)?;
            let before = finds.values.len();
            if let Some(indent) = self.read_row(finds, line)? {
                // The limit on the input keeps all three within `u32`.
                let row = Row {
                    offset: offset(finds.text, line) as u32,
                    len: (finds.values.len() - before) as u32,
                    indent: indent as u32,
                };
                if self.continues_with(row)? {
                    self.rows.push(row);
                    continue;
                }
            } else {
                self.set_aside(finds, line);
            }
            finds.values.truncate(before);
            text_lines += 1;
            if text_lines > MAX_TEXT_LINES {
                return Err(Cause::TooMuchText(MAX_TEXT_LINES).at(line));
            }
        }
        self.check_text(finds, text)
    }

    /// Appends the values of `line`, and returns its indent if it turns out to be a row.
    fn read_row<V: Value>(
        &mut self,
        finds: &mut Finds<'a, V>,
        line: &'a str,
    ) -> Result<Option<usize>, Fault<'a>> {
        let before = finds.values.len();
        if !self.labelled
            && let Some(separator) = plain::read(line, &mut finds.values)
        {
            self.note_separator(separator, finds.values.len() - before);
            return Ok(Some(0));
        }
        let caption = fields::split_caption(line).filter(|_| self.labelled);
        let mut fields = Fields::of(caption.map_or(line, |(_, rest)| rest));
        let indent = fields.skip_indent();
        let label = match caption {
            Some((caption, _)) => Some(caption),
            None if self.labelled => fields.next().filter(|field| self.is_label(field, &fields)),
            None => None,
        };
        // `Level 4` and `Output: 4` are not rows of one value.
        let least = if self.labelled && fields.separator == Separator::Space {
            2
        } else {
            1
        };
        if label.is_some() != self.labelled || fields.clone().nth(least - 1).is_none() {
            return Ok(None);
        }

        for field in fields.clone() {
            let Some(number) = fields.number(field) else {
                return Ok(None);
            };
            match V::new(number, field) {
                Ok(value) => finds.push(value, field)?,
                Err(_) if fields.clone().any(|field| fields.number(field).is_none()) => {
                    return Ok(None);
                }
                Err(fault) => return Err(fault),
            }
            if number::without_mark(field).len() < field.len() {
                finds.skipped.insert(Skipped::Marks);
            }
        }
        if let Some(label) = label {
            headings::refuse_totals(label)?;
            self.labels.extend((self.labels.len() < 2).then_some(label));
        }
        if fields.bracketed {
            finds.skipped.insert(Skipped::Decoration);
        }
        self.only_blanks &= !fields.bracketed && !line.contains([',', ';']);
        self.note_separator(fields.separator, finds.values.len() - before);
        Ok(Some(indent))
    }

    fn is_label(&self, field: &str, fields: &Fields) -> bool {
        let heads_the_labels = self.rows.is_empty()
            && headings::is_corner(field)
            && (fields.separator != Separator::Space || field.contains(['/', '\\']));
        !heads_the_labels && !number::starts_like_one(field) && fields.number(field).is_none()
    }

    fn note_separator(&mut self, separator: Separator, len: usize) {
        self.only_blanks &= separator.is_blank();
        if len > 1 {
            self.separator = separator;
        }
    }

    /// Whether `row` belongs to the sheet. A lone number under `Output:` does not.
    fn continues_with(&self, row: Row) -> Result<bool, Fault<'a>> {
        match (self.below.first(), self.rows.last()) {
            (Some(line), Some(_)) if prose::resembles_row(line, self.width()) => {
                Err(prose::typo(line, self.labelled))
            }
            (Some(line), Some(last)) if row.len > 1 || (last.len == 1 && !line.contains(':')) => {
                Err(prose::interruption(line))
            }
            (below, _) => Ok(below.is_none()),
        }
    }

    fn set_aside<V>(&mut self, finds: &mut Finds<'a, V>, line: &'a str) {
        if fields::is_rule(line) || trim(line).starts_with("sep=") {
            finds.skipped.insert(Skipped::Decoration);
            if (1..=2).contains(&self.rows.len()) {
                self.rules_after.push(self.rows.len());
            }
        } else if Fields::of(line).all(|field| number::undress(field).is_empty()) {
            // A spreadsheet's empty row.
        } else if self.rows.is_empty() {
            self.above.push(line);
        } else {
            self.below.push(line);
        }
    }

    /// Makes sure that there are rows, and that none is among the lines set aside.
    fn check_text<V>(&self, finds: &mut Finds<'a, V>, text: &'a str) -> Result<(), Fault<'a>> {
        if self.rows.is_empty() {
            if let Some(line) = self
                .above
                .iter()
                .find(|line| prose::resembles_any_row(line))
            {
                return Err(prose::typo(line, false));
            }
            finds
                .skipped
                .extend(self.above.first().map(|_| Skipped::TextAbove));
            return Err(self
                .above
                .first()
                .map_or(Cause::Empty.at(text), |line| Cause::NoGrid.at(line)));
        }
        let header = headings::header(self);
        let titles = &self.above[..self.above.len() - usize::from(header.is_some())];
        let unexplained = header.filter(|line| !headings::is_ruler(line, self.labelled));
        let mut lines = titles.iter().chain(&unexplained).chain(&self.below);
        if let Some(line) = lines.find(|line| prose::resembles_row(line, self.width())) {
            return Err(prose::typo(line, self.labelled));
        }
        finds
            .skipped
            .extend(titles.first().map(|_| Skipped::TextAbove));
        finds.skipped.extend(header.map(|_| Skipped::Header));
        finds
            .skipped
            .extend(self.below.first().map(|_| Skipped::TextBelow));
        Ok(())
    }

    /// How many fields the last row has, its label counted.
    pub fn width(&self) -> usize {
        self.rows.last().map_or(0, |row| row.len()) + usize::from(self.labelled)
    }

    pub fn is_rectangle(&self) -> bool {
        self.rows.iter().all(|row| row.len == self.rows[0].len)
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
            let gapped = if row.indent > first.indent {
                row
            } else {
                &first
            };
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
        fields
            .clone()
            .take(2)
            .filter(|field| fields.number(field).is_some())
            .count()
            == 2
    };
    let alone = !text[start + line.len()..].contains(';');
    (alone && is_row(&text[start..first])).then_some(line)
}

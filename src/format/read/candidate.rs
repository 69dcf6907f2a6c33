//! The rows in one pair of brackets, while it is not yet known whether they are a grid or code.

use super::error::{Cause, Fault};
use super::fields::Fields;
use super::finds::{Block, Finds};
use super::number::Value;
use super::{plain, syntax};
use crate::format::style::Separator;
use crate::model::Size;

/// Past the first fault only the share of numbers matters, and so many fields tell it.
const SAMPLE: usize = 1000;

#[derive(Default)]
pub struct Candidate<'a> {
    start: usize,
    rows: usize,
    cols: usize,
    numbers: usize,
    non_numbers: usize,
    /// Lists that stand where a row should, but have lists inside.
    deep_rows: usize,
    /// Whether something other than a row stands among the rows.
    strays: bool,
    fault: Option<Fault<'a>>,
}

pub enum Verdict<'a> {
    Grid(Block),
    /// A grid with a mistake in it.
    Mistake(Fault<'a>),
    /// More like code than a grid, as `[[0] * n]` is. It is the error if there is nothing better.
    Doubtful(Fault<'a>),
    Code,
}

impl<'a> Candidate<'a> {
    /// Its values will begin at `start`.
    pub fn new(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn is_one_row(&self) -> bool {
        self.rows == 1 && !self.strays
    }

    pub fn has_pairs(&self) -> bool {
        self.cols == 2
    }

    /// Takes back its values, so that an outer list can read them as one of its rows.
    pub fn withdraw<V>(self, finds: &mut Finds<V>) {
        finds.values.truncate(self.start);
    }

    /// Appends the values of `row`, the text between a pair of brackets.
    pub fn row<V: Value>(
        &mut self,
        finds: &mut Finds<'a, V>,
        row: &'a str,
        may_use_semicolons: bool,
    ) -> Result<(), Fault<'a>> {
        let (before, start) = (self.numbers + self.non_numbers, finds.values.len());
        if plain::read(row, &mut finds.values).is_some() {
            self.numbers += finds.values.len() - start;
        } else {
            // The `3` of `{length: 3}` is no field by itself.
            let separator = if row.contains([',', ':', '=']) {
                Separator::Comma
            } else if may_use_semicolons && row.contains(';') {
                Separator::Semicolon
            } else {
                Separator::Space
            };
            // OCaml's arrays are `[|1; 2|]`, and Markdown escapes its brackets.
            self.fields(finds, &Fields::split(row.trim_matches(['|', '\\']), separator))?;
        }
        let found = self.numbers + self.non_numbers - before;
        if self.rows == 0 {
            self.cols = found;
        }
        let expected = self.cols;
        if found != expected {
            self.blame(row, || Cause::Ragged { found, expected });
        }
        self.rows += 1;
        Ok(())
    }

    fn fields<V: Value>(
        &mut self,
        finds: &mut Finds<'a, V>,
        fields: &Fields<'a>,
    ) -> Result<(), Fault<'a>> {
        for field in fields.clone() {
            let number = fields.number(syntax::without_suffix(field));
            self.numbers += usize::from(number.is_some());
            self.non_numbers += usize::from(number.is_none());
            match number {
                _ if self.fault.is_some() && self.numbers + self.non_numbers > SAMPLE => break,
                None => self.blame(field, || Cause::for_text(field)),
                Some(number) => match V::new(number, field) {
                    Ok(value) => finds.push(value, field)?,
                    Err(fault) => self.blame(field, || fault.cause),
                },
            }
        }
        Ok(())
    }

    /// Notes `text`, which stands among the rows but is not one.
    pub fn stray(&mut self, text: &'a str) {
        self.strays = true;
        self.blame(text, || Cause::for_stray(text));
    }

    pub fn deep_row(&mut self, text: &'a str) {
        self.deep_rows += 1;
        self.stray(text);
    }

    /// Keeps `cause`, unless there was an earlier one.
    pub fn blame(&mut self, place: &'a str, cause: impl FnOnce() -> Cause) {
        self.fault.get_or_insert_with(|| cause().at(place));
    }

    /// The text ends inside the bracket at `place`, which explains any other fault.
    pub fn cut_off(&mut self, place: &'a str) {
        self.fault = Some(Cause::Unclosed.at(place));
    }

    /// `literal` is the whole of the text judged.
    pub fn verdict(self, literal: &'a str) -> Verdict<'a> {
        let mostly_numbers = self.numbers >= self.non_numbers.max(1);
        let mostly_rows = !self.strays || self.rows + self.deep_rows > 1;
        match self.fault {
            Some(fault) if mostly_numbers && mostly_rows => Verdict::Mistake(fault),
            Some(fault) if self.numbers > 0 => Verdict::Doubtful(fault),
            Some(_) => Verdict::Code,
            None if self.cols == 0 => Verdict::Doubtful(Cause::NoCells.at(literal)),
            None => match Size::new(self.rows, self.cols) {
                Ok(size) => Verdict::Grid(Block { size, start: self.start }),
                Err(error) => Verdict::Mistake(Cause::from(error).at(literal)),
            },
        }
    }
}

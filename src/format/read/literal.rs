//! Finds lists of lists of numbers, in any language and amid any code or prose.

use memchr::{memchr3, memmem};

use super::brackets::{self, Role};
use super::error::{Cause, Fault, offset};
use super::fields::{Fields, trim};
use super::finds::{Block, Finds, Skipped};
use super::number::Value;
use super::{Layout, plain};
use crate::format::style::{Brackets, Separator};
use crate::format::{Form, Style};
use crate::model::Size;

const MAX_DEPTH: usize = 16;

pub fn find<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    text: &'a str,
) -> Result<Option<Layout>, Fault<'a>> {
    if memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let before = finds.values.len();
    let mut scanner = Scanner {
        finds,
        text,
        at: 0,
        blocks: Vec::new(),
        style: Form::Json.into(),
        doubt: None,
        covered: 0,
    };
    if !scanner.keyed()? {
        scanner.everything()?;
    }
    let Scanner {
        blocks,
        style,
        doubt,
        covered,
        ..
    } = scanner;
    if blocks.is_empty() {
        finds.values.truncate(before);
        return doubt.map_or(Ok(None), Err);
    }
    finds.skipped.extend(doubt.map(|_| Skipped::OtherBrackets));
    let is_content = |byte: &u8| !byte.is_ascii_whitespace();
    if !finds.skipped.contains(&Skipped::OtherKeys)
        && text.bytes().filter(is_content).count() > covered
    {
        finds.skipped.insert(Skipped::TextAround);
    }
    Ok(Some(Layout { style, blocks }))
}

struct Scanner<'s, 'a, V> {
    finds: &'s mut Finds<'a, V>,
    text: &'a str,
    at: usize,
    blocks: Vec<Block>,
    style: Style,
    /// The first list of lists that was more like code than a grid. It is the error if there is
    /// nothing better.
    doubt: Option<Fault<'a>>,
    /// How many bytes, blanks aside, lie inside the grids found.
    covered: usize,
}

/// What a pair of brackets turned out to be.
enum Group<'a> {
    /// An index or a call, which is just part of the text around it.
    Inline,
    /// A list with no list inside, and the text between its brackets.
    Flat(&'a str),
    Nested,
}

/// The rows in one pair of brackets, while it is not yet known whether they are a grid.
#[derive(Default)]
struct Candidate<'a> {
    rows: usize,
    cols: usize,
    numbers: usize,
    non_numbers: usize,
    /// Whether something other than a row stands among the rows.
    strays: bool,
    fault: Option<Fault<'a>>,
}

impl<'a> Candidate<'a> {
    fn blame(&mut self, cause: impl FnOnce() -> Cause, place: &'a str) {
        self.fault.get_or_insert_with(|| cause().at(place));
    }

    fn stray(&mut self, text: &'a str) {
        self.strays = true;
        let cause = || match Cause::for_text(text) {
            Cause::Elided => Cause::Elided,
            _ => Cause::NotARow(text.into()),
        };
        self.blame(cause, text);
    }

    /// Whether this is a grid with a mistake in it, rather than code such as `[[0] * n]`.
    fn was_meant(&self) -> bool {
        self.numbers >= self.non_numbers.max(1) && (self.rows > 1 || !self.strays)
    }
}

impl<'a, V: Value> Scanner<'_, 'a, V> {
    /// Reads the value of each [`Value::KEY`], and says whether there was any.
    fn keyed(&mut self) -> Result<bool, Fault<'a>> {
        let text = self.text;
        for key in memmem::find_iter(text.as_bytes(), V::KEY) {
            let value = text[key + V::KEY.len()..]
                .trim_start_matches(['"', '\'', ':', ' ', '\t', '\r', '\n']);
            let (open, found) = (offset(text, value), self.blocks.len());
            if key >= self.at
                && value.starts_with('[')
                && brackets::ends_with_key(&text[..open], V::KEY)
            {
                self.at = open;
                self.group(Brackets::Square, &text[open..open], 1)?;
                if self.blocks.len() == found {
                    return Err(self.doubt.take().unwrap_or(Cause::NoLiteral.at(value)));
                }
                self.finds.skipped.insert(Skipped::OtherKeys);
            }
        }
        Ok(!self.blocks.is_empty())
    }

    fn everything(&mut self) -> Result<(), Fault<'a>> {
        let (mut gap_start, mut after_row) = (0, false);
        while let Some(byte) = self.seek_bracket() {
            let gap = &self.text[gap_start..self.at];
            if let Some(brackets) = Brackets::opened_by(byte) {
                match self.group(brackets, gap, 1)? {
                    Group::Inline => continue,
                    Group::Flat(inside) => {
                        after_row = inside.contains(|c: char| c.is_ascii_digit())
                    }
                    Group::Nested => after_row = false,
                }
            } else if after_row
                && byte != b')'
                && trim(gap).is_empty()
                && self.text.as_bytes()[gap_start - 1] == byte
            {
                // In `[[1]], [2]]` the first literal is not the whole grid.
                return Err(Cause::Unmatched.at(&self.text[self.at..]));
            } else {
                self.at += 1;
                after_row = false;
            }
            gap_start = self.at;
        }
        Ok(())
    }

    /// Moves to the next bracket, or else to the end.
    fn seek_bracket(&mut self) -> Option<u8> {
        let rest = &self.text.as_bytes()[self.at..];
        let is_bracket = |byte: &u8| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
        self.at += rest.iter().position(is_bracket).unwrap_or(rest.len());
        self.text.as_bytes().get(self.at).copied()
    }

    /// Reads from an opening bracket, which follows the text `before`, to just past its partner.
    fn group(
        &mut self,
        kind: Brackets,
        before: &'a str,
        depth: usize,
    ) -> Result<Group<'a>, Fault<'a>> {
        let (text, open) = (self.text, self.at);
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep(MAX_DEPTH).at(&text[open..]));
        }
        self.finds.reach(&text[open..])?;
        self.at += 1;
        let role = Role::of(kind, before, &text[self.at..]);
        let start = self.finds.values.len();
        let mut candidate = Candidate::default();
        let (mut gap_start, mut last_row) = (self.at, None);

        while let Some(inner) = self.seek_bracket().and_then(Brackets::opened_by) {
            let (gap, child) = (&text[gap_start..self.at], self.at);
            let group = self.group(inner, gap, depth + 1)?;
            if matches!(group, Group::Inline) {
                continue;
            }
            match (group, brackets::stray(gap)) {
                (Group::Flat(row), None) if role != Role::Call => {
                    // Only a language that puts semicolons between rows puts them between values.
                    let semicolons = gap.contains(';') || text[self.at..].starts_with(';');
                    self.row(&mut candidate, row, semicolons)?;
                    last_row = Some((row, inner));
                }
                (_, stray) => candidate.stray(stray.unwrap_or(&text[child..self.at])),
            }
            gap_start = self.at;
        }

        let (gap, closer) = (&text[gap_start..self.at], &text[self.at..]);
        self.at = text.len().min(self.at + 1);
        let closed = closer.as_bytes().first() == Some(&kind.pair().1);
        if gap_start == open + 1 {
            match role {
                Role::Call | Role::Index => return Ok(Group::Inline),
                _ if closed => return Ok(Group::Flat(gap)),
                _ => return Ok(Group::Nested),
            }
        }
        let Some((row, row_kind)) = last_row else {
            return Ok(Group::Nested);
        };
        if let Some(stray) = brackets::stray(gap) {
            candidate.stray(stray);
        }
        if !closed {
            candidate.fault = Some(match closer {
                "" => Cause::Unclosed.at(&text[open..]),
                _ => candidate
                    .fault
                    .take()
                    .unwrap_or(Cause::Unmatched.at(closer)),
            });
        }
        let converts = row_kind != Brackets::Round || before.contains("new ");
        if candidate.rows == 1 && !candidate.strays && closed {
            let zeroed = kind == Brackets::Curly && trim(row) == "0" && before.contains("] =");
            // `np.array([1, 2])` is one row, `x[[1]]` an index, and C's `{{0}}` has any size.
            if role == Role::Index || zeroed || (role == Role::Constructor && converts) {
                self.finds.values.truncate(start);
                return Ok(if role == Role::Constructor {
                    Group::Flat(row)
                } else {
                    Group::Nested
                });
            }
        }
        if brackets::extends(&text[self.at..]) {
            candidate.stray(trim(
                super::fields::lines(&text[self.at..])
                    .next()
                    .unwrap_or(closer),
            ));
        }
        self.conclude(candidate, kind, start, &text[open..self.at])?;
        Ok(Group::Nested)
    }

    fn row(
        &mut self,
        candidate: &mut Candidate<'a>,
        row: &'a str,
        semicolons: bool,
    ) -> Result<(), Fault<'a>> {
        let before = candidate.numbers + candidate.non_numbers;
        let start = self.finds.values.len();
        if plain::read(row, &mut self.finds.values).is_some() {
            candidate.numbers += self.finds.values.len() - start;
        } else {
            let separator = match row {
                _ if row.contains(',') => Separator::Comma,
                _ if semicolons && row.contains(';') => Separator::Semicolon,
                _ => Separator::Space,
            };
            let fields = Fields::split(row.trim_matches('|'), separator);
            for field in fields.clone() {
                let Some(number) = fields.number(brackets::without_suffix(field)) else {
                    candidate.non_numbers += 1;
                    candidate.blame(|| Cause::for_text(field), field);
                    continue;
                };
                candidate.numbers += 1;
                match V::new(number, field) {
                    Ok(value) => self.finds.push(value, field)?,
                    Err(fault) => candidate.blame(|| fault.cause, field),
                }
            }
        }
        let found = candidate.numbers + candidate.non_numbers - before;
        if candidate.rows == 0 {
            candidate.cols = found;
        }
        let expected = candidate.cols;
        if found != expected {
            candidate.blame(|| Cause::Ragged { found, expected }, row);
        }
        candidate.rows += 1;
        Ok(())
    }

    /// Takes `literal` as a grid, refuses it, or passes over it as code.
    fn conclude(
        &mut self,
        mut candidate: Candidate<'a>,
        kind: Brackets,
        start: usize,
        literal: &'a str,
    ) -> Result<(), Fault<'a>> {
        if candidate.cols == 0 {
            candidate.blame(|| Cause::NoCells, literal);
        }
        let was_meant = candidate.was_meant();
        match candidate.fault {
            Some(fault) if was_meant => Err(fault),
            Some(fault) => {
                if candidate.numbers > 0 || candidate.non_numbers == 0 {
                    self.doubt.get_or_insert(fault);
                }
                Ok(())
            }
            None => {
                let size = Size::new(candidate.rows, candidate.cols);
                let size = size.map_err(|error| Cause::from(error).at(literal))?;
                if self.blocks.is_empty() {
                    self.style.brackets = kind;
                }
                if literal.contains(char::is_alphabetic) {
                    self.finds.skipped.insert(Skipped::Decoration);
                }
                self.covered += literal
                    .bytes()
                    .filter(|byte| !byte.is_ascii_whitespace())
                    .count();
                self.finds
                    .admit(&mut self.blocks, Block { size, start }, literal)
            }
        }
    }
}

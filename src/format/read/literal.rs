//! Finds lists of lists of numbers, in any language and amid any code or prose.

use memchr::memmem;

use super::candidate::{Candidate, Verdict};
use super::error::{Cause, Fault, offset};
use super::fields::trim;
use super::finds::{Block, Finds, MAX_VALUES, Skipped};
use super::layout::Layout;
use super::number::Value;
use super::syntax::{self, Role};
use crate::format::style::Brackets;
use crate::format::{Form, Style};

const MAX_DEPTH: usize = 16;

pub fn find<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    text: &'a str,
) -> Result<Option<Layout>, Fault<'a>> {
    let before = finds.values.len();
    let mut scanner = Scanner {
        finds,
        text,
        at: 0,
        groups: 0,
        blocks: Vec::new(),
        style: Form::Json.into(),
        doubt: None,
        last_grid_end: 0,
        keyed: true,
    };
    scanner.read_keys()?;
    if scanner.blocks.is_empty() {
        scanner.keyed = false;
        scanner.read_all()?;
    }
    if scanner.blocks.is_empty() {
        scanner.finds.values.truncate(before);
        return scanner.doubt.map_or(Ok(None), Err);
    }
    scanner.skip_to(text.len());
    let Scanner { finds, style, blocks, doubt, .. } = scanner;
    finds.skip_if(doubt.is_some(), Skipped::OtherBrackets);
    Ok(Some(Layout { style, blocks }))
}

struct Scanner<'s, 'a, V> {
    finds: &'s mut Finds<'a, V>,
    text: &'a str,
    at: usize,
    groups: usize,
    blocks: Vec<Block>,
    style: Style,
    doubt: Option<Fault<'a>>,
    last_grid_end: usize,
    /// Whether only the values of a key are being read.
    keyed: bool,
}

/// What a pair of brackets turned out to be.
enum Group<'a> {
    /// An index or a call, which is just part of the text around it.
    Inline,
    /// A list with no list inside. `wrong_end` is where its closing bracket should have been.
    Flat {
        inside: &'a str,
        wrong_end: Option<&'a str>,
    },
    Nested,
}

impl<'a, V: Value> Scanner<'_, 'a, V> {
    /// Reads the value of each [`Value::KEY`].
    fn read_keys(&mut self) -> Result<(), Fault<'a>> {
        let text = self.text;
        for key in memmem::find_iter(text.as_bytes(), V::KEY) {
            let value = syntax::value_of_key(text, key..key + V::KEY.len());
            if let Some(value) = value.filter(|value| key >= self.at && value.starts_with('[')) {
                let found = self.blocks.len();
                self.at = offset(text, value);
                self.group(Brackets::Square, "", 1)?;
                if self.blocks.len() == found {
                    return Err(self.doubt.take().unwrap_or(Cause::NoLiteral.at(value)));
                }
            }
        }
        Ok(())
    }

    fn read_all(&mut self) -> Result<(), Fault<'a>> {
        let (mut gap_start, mut row_closer) = (0, None);
        while let Some(bracket) = self.seek_bracket() {
            let gap = &self.text[gap_start..self.at];
            row_closer = match Brackets::opened_by(bracket) {
                Some(kind) => match self.group(kind, gap, 1)? {
                    Group::Inline => continue,
                    Group::Flat { inside, .. } if inside.contains(char::is_numeric) => {
                        (kind != Brackets::Round).then_some(kind.pair().1)
                    }
                    _ => None,
                },
                // In `[[1]], [2]]` the first literal is not the whole grid.
                None if row_closer == Some(bracket) && trim(gap).is_empty() => {
                    return Err(Cause::Unmatched.at(&self.text[self.at..]));
                }
                None => {
                    self.step_past_bracket(0)?;
                    None
                }
            };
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
        before: &str,
        depth: usize,
    ) -> Result<Group<'a>, Fault<'a>> {
        let (text, open) = (self.text, self.at);
        self.step_past_bracket(depth)?;
        let role = Role::of(kind, before, &text[self.at..]);
        let mut candidate = Candidate::new(self.finds.values.len());
        let (gap, last_row) = self.children(&mut candidate, kind, role, depth)?;

        let end = &text[self.at..];
        let wrong_end = (end.as_bytes().first() != Some(&kind.pair().1)).then_some(end);
        self.at = text.len().min(self.at + 1);
        let Some((row, row_kind)) = last_row else {
            return Ok(match role {
                _ if offset(text, gap) > open + 1 => Group::Nested,
                Role::Call | Role::Index => Group::Inline,
                Role::List | Role::Constructor => Group::Flat { inside: gap, wrong_end },
            });
        };

        let arithmetic = syntax::operator(&text[..open]).or(syntax::extension(&text[self.at..]));
        if let Some(stray) = syntax::stray(gap).or(arithmetic) {
            candidate.stray(stray);
        }
        match wrong_end {
            Some("") => candidate.cut_off(&text[open..]),
            Some(end) => candidate.blame(end, || Cause::Unmatched),
            None if !candidate.is_one_row() => {}
            None if role == Role::Constructor && syntax::converts(before, row_kind) => {
                candidate.withdraw(self.finds);
                return Ok(Group::Flat { inside: row, wrong_end });
            }
            // `x[[1]]` is an index, and C's `a[9][9] = {{0}}` has some other size.
            None if role == Role::Index || (trim(row) == "0" && before.contains("] =")) => {
                return Ok(Group::Nested);
            }
            None => {}
        }
        self.conclude(candidate, kind, open)?;
        Ok(Group::Nested)
    }

    fn step_past_bracket(&mut self, depth: usize) -> Result<(), Fault<'a>> {
        let place = &self.text[self.at..];
        self.at += 1;
        self.groups += 1;
        if depth > MAX_DEPTH {
            Err(Cause::TooDeep(MAX_DEPTH).at(place))
        } else if self.groups > MAX_VALUES {
            Err(Cause::TooManyBrackets.at(place))
        } else {
            self.finds.reach(place)
        }
    }

    /// Gives `candidate` all up to the next closing bracket. Returns the text after the last
    /// list, and the last row.
    fn children(
        &mut self,
        candidate: &mut Candidate<'a>,
        kind: Brackets,
        role: Role,
        depth: usize,
    ) -> Result<(&'a str, Option<LastRow<'a>>), Fault<'a>> {
        let (text, mut gap_start, mut last_row) = (self.text, self.at, None);
        while let Some(inner) = self.seek_bracket().and_then(Brackets::opened_by) {
            let (gap, open) = (&text[gap_start..self.at], self.at);
            let group = self.group(inner, gap, depth + 1)?;
            if matches!(group, Group::Inline) {
                continue;
            }
            match (syntax::stray(gap), group) {
                (Some(stray), _) => candidate.stray(stray),
                (None, Group::Flat { inside, wrong_end }) if role != Role::Call => {
                    // Only a language that puts semicolons between rows puts them between values.
                    let semicolons = gap.contains(';') || text[self.at..].starts_with(';');
                    candidate.row(self.finds, inside, semicolons)?;
                    if let Some(end) = wrong_end {
                        candidate.blame(end, || Cause::Unmatched);
                    }
                    last_row = Some((inside, inner));
                }
                _ if kind == Brackets::Square => candidate.deep_row(&text[open..self.at]),
                _ => candidate.stray(&text[open..self.at]),
            }
            gap_start = self.at;
        }
        Ok((&text[gap_start..self.at], last_row))
    }

    /// Passes over the text from the last grid to `end`.
    fn skip_to(&mut self, end: usize) {
        if self.keyed {
            self.finds.skipped.insert(Skipped::OtherKeys);
        } else {
            self.finds.skip_around(&self.text[self.last_grid_end..end]);
        }
    }

    /// Takes the literal from `open` to the cursor as a grid, refuses it, or passes over it.
    fn conclude(
        &mut self,
        candidate: Candidate<'a>,
        kind: Brackets,
        open: usize,
    ) -> Result<(), Fault<'a>> {
        let literal = &self.text[open..self.at];
        let (pairs, one_row) = (candidate.has_pairs(), candidate.is_one_row());
        let mut verdict = candidate.verdict(literal);
        if matches!(verdict, Verdict::Grid(_) | Verdict::Mistake(_)) {
            let before = &self.text[self.last_grid_end.min(open)..open];
            if let Some(name) = syntax::other_name(before, V::RESULTS, pairs) {
                verdict = Verdict::Doubtful(Cause::OtherName(name.into()).at(name));
            } else if one_row && kind != Brackets::Round && literal[1..].starts_with('(') {
                // A queue or a heap starts as `[(0, 0)]`.
                verdict = Verdict::Doubtful(Cause::OneTuple.at(literal));
            }
        }
        match verdict {
            Verdict::Grid(block) => {
                self.skip_to(open);
                self.last_grid_end = self.at;
                self.style.brackets = kind;
                let has_names = literal.bytes().any(|byte| byte.is_ascii_alphabetic());
                self.finds.skip_if(has_names, Skipped::Decoration);
                self.finds.admit(&mut self.blocks, block, literal)?;
            }
            Verdict::Mistake(fault) => return Err(fault),
            Verdict::Doubtful(fault) => self.doubt = self.doubt.take().or(Some(fault)),
            Verdict::Code => {}
        }
        Ok(())
    }
}

/// The text inside a row's brackets, and their kind.
type LastRow<'a> = (&'a str, Brackets);

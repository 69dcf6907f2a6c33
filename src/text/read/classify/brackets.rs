//! Finds the lists of lists in any language, amid any code or prose. It reads no numbers.

use super::syntax::{self, BracketRole};
use crate::model::MAX_SIDE;
use crate::text::form::Brackets;
use crate::text::read::strings::{find_any, span, trim};
use crate::text::read::{Cause, Context, MAX_DEPTH, Refusal, Result};

/// A pair of brackets with at least one flat list in it.
#[derive(Default)]
pub struct NestedList<'a> {
    pub text: &'a str,
    pub brackets: Brackets,
    /// The insides of its flat lists, up to one more than a grid may have.
    pub rows: Vec<&'a str>,
    pub row_brackets: Brackets,
    /// Whether semicolons part its rows. Only then may they part the values too.
    pub has_semicolons: bool,
    /// Whether a list stands where a row should, but has lists inside.
    pub has_deep_row: bool,
    /// The first thing among the rows that is not one.
    pub non_row: Option<&'a str>,
    /// The first bracket that is unclosed or has the wrong partner.
    pub mismatch: Option<Refusal>,
}

impl NestedList<'_> {
    pub fn is_one_row(&self) -> bool {
        self.rows.len() == 1 && self.non_row.is_none()
    }
}

/// What a pair of brackets turned out to be.
enum BracketGroup<'a> {
    /// An index or a call, which is just part of the text around it.
    Inline,
    /// A list with no list inside.
    Flat { inside: &'a str, brackets: Brackets, mismatch: Option<Refusal> },
    /// Anything with a list inside.
    Deep,
}

struct BracketScanner<'a, 's> {
    cx: Context<'s>,
    text: &'a str,
    at: usize,
    visit: &'s mut dyn FnMut(NestedList<'a>) -> Result<()>,
}

/// Passes each [`NestedList`] in `text` to `visit` as it closes.
pub fn scan<'a>(
    cx: Context,
    text: &'a str,
    visit: &mut dyn FnMut(NestedList<'a>) -> Result<()>,
) -> Result<()> {
    let mut scanner = BracketScanner { cx, text, at: 0, visit };
    let mut gap_start = 0;
    // The closing bracket of the last group, if that could be a row.
    let mut row_closer = None;
    while let Some(bracket) = scanner.seek_bracket() {
        let gap = &text[gap_start..scanner.at];
        if let Some(brackets) = Brackets::opened_by(bracket) {
            let is_row = match scanner.group(brackets, gap, 1)? {
                BracketGroup::Inline => continue,
                BracketGroup::Flat { inside, .. } => {
                    brackets != Brackets::Round && inside.contains(char::is_numeric)
                }
                BracketGroup::Deep => false,
            };
            row_closer = is_row.then_some(brackets.closer());
        } else {
            // In `[[1]], [2]]` the first literal is not the whole grid.
            if row_closer == Some(bracket) && trim(gap).is_empty() {
                return Err(cx.input.refuse(Cause::Unmatched, &text[scanner.at..]));
            }
            scanner.at += 1;
            row_closer = None;
        }
        gap_start = scanner.at;
    }
    Ok(())
}

impl<'a> BracketScanner<'a, '_> {
    /// Moves to the next bracket, or else to the end.
    fn seek_bracket(&mut self) -> Option<u8> {
        self.at = find_any(self.text, self.at, b"[]{}()").unwrap_or(self.text.len());
        self.text.as_bytes().get(self.at).copied()
    }

    /// Scans from an opening bracket, which follows the text `before`, to just past its partner.
    fn group(
        &mut self,
        brackets: Brackets,
        before: &str,
        depth: usize,
    ) -> Result<BracketGroup<'a>> {
        let text = self.text;
        let open = self.at;
        if depth > MAX_DEPTH {
            return Err(self.cx.input.refuse(Cause::TooDeep, &text[open..]));
        }
        self.cx.report_progress(&text[open..])?;
        self.at += 1;
        let role = BracketRole::of(brackets, before, &text[self.at..]);
        let mut list = NestedList { brackets, ..NestedList::default() };
        let tail = self.children(&mut list, role, depth)?;
        self.close(&mut list, open);

        let Some(&last_row) = list.rows.last() else {
            let has_lists_inside = span(text, tail).start > open + 1;
            return Ok(if has_lists_inside {
                BracketGroup::Deep
            } else if matches!(role, BracketRole::Call | BracketRole::Index) {
                BracketGroup::Inline
            } else {
                BracketGroup::Flat { inside: tail, brackets, mismatch: list.mismatch }
            });
        };

        list.non_row = list
            .non_row
            .or_else(|| syntax::unexpected_text(tail))
            .or_else(|| syntax::operator_before(&text[..open]))
            .or_else(|| syntax::operator_after(&text[self.at..]));
        if list.is_one_row() && list.mismatch.is_none() {
            let brackets = list.row_brackets;
            if role == BracketRole::Constructor && syntax::is_conversion(before, brackets) {
                return Ok(BracketGroup::Flat { inside: last_row, brackets, mismatch: None });
            }
            // `x[[1]]` is an index, and C's `a[9][9] = {{0}}` has some other size.
            if role == BracketRole::Index || (trim(last_row) == "0" && before.contains("] =")) {
                return Ok(BracketGroup::Deep);
            }
        }
        list.text = &text[open..self.at];
        (self.visit)(list)?;
        Ok(BracketGroup::Deep)
    }

    /// Steps past the bracket that should close `list`, which was opened at the offset `open`.
    fn close(&mut self, list: &mut NestedList, open: usize) {
        let Some(&closer) = self.text.as_bytes().get(self.at) else {
            list.mismatch = Some(self.cx.input.refuse(Cause::Unclosed, &self.text[open..]));
            return;
        };
        if closer != list.brackets.closer() && list.mismatch.is_none() {
            list.mismatch = Some(self.cx.input.refuse(Cause::Unmatched, &self.text[self.at..]));
        }
        self.at += 1;
    }

    /// Adds to `list` all up to the next closing bracket. Returns the text after its last child.
    fn children(
        &mut self,
        list: &mut NestedList<'a>,
        role: BracketRole,
        depth: usize,
    ) -> Result<&'a str> {
        let text = self.text;
        let mut gap_start = self.at;
        while let Some(child_brackets) = self.seek_bracket().and_then(Brackets::opened_by) {
            let open = self.at;
            let gap = &text[gap_start..open];
            let child = self.group(child_brackets, gap, depth + 1)?;
            if matches!(child, BracketGroup::Inline) {
                continue;
            }
            gap_start = self.at;
            if let Some(unexpected) = syntax::unexpected_text(gap) {
                list.non_row.get_or_insert(unexpected);
                continue;
            }
            // A browser's console prints each row after its length, as `(2) [5, 6]`.
            if let BracketGroup::Flat { inside, brackets, mismatch } = child
                && role != BracketRole::Call
                && (list.rows.is_empty() || brackets == list.row_brackets || gap.contains(','))
            {
                if list.rows.len() <= MAX_SIDE {
                    list.rows.push(inside);
                }
                list.row_brackets = brackets;
                list.mismatch = list.mismatch.take().or(mismatch);
                list.has_semicolons |= gap.contains(';') || text[self.at..].starts_with(';');
            } else {
                list.has_deep_row |= list.brackets == Brackets::Square;
                list.non_row.get_or_insert(&text[open..self.at]);
            }
        }
        Ok(&text[gap_start..self.at])
    }
}

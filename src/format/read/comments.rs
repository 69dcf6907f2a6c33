//! Blanks out comments, so that no later step meets their brackets and numbers.

use memchr::{memchr2, memmem};

use super::error::Cause;
use super::number::is_one_of;
use super::{MAX_PROSE_LINES, ReadError, page};
use crate::format::SIGNATURE;

/// No error that a spreadsheet shows in a cell is longer.
const LONGEST_CELL: usize = 16;
const LONGEST_TITLE: usize = 32;
const TITLES: [&str; 8] =
    ["case", "dungeon", "example", "grid", "input", "matrix", "sample", "test"];

#[derive(Default)]
pub struct Comments {
    /// Where each of our own comment lines begins.
    pub signatures: Vec<usize>,
    /// Where each comment such as `# case 2` begins.
    pub titles: Vec<usize>,
    pub by_the_user: bool,
}

/// Overwrites `#`, `//` and `/* */` comments with spaces. All else stays where it was, and so
/// do the words of a [`page`]'s headings.
pub fn blank_out(text: String) -> Result<(String, Comments), ReadError> {
    let mut comments = Comments::default();
    if memchr2(b'#', b'/', text.as_bytes()).is_none() {
        return Ok((text, comments));
    }
    let mut bytes = text.into_bytes();
    let last_block_end = memmem::rfind(&bytes, b"*/").unwrap_or(0);
    let (mut at, mut count) = (0, 0);
    while let Some(skipped) = memchr2(b'#', b'/', &bytes[at..]) {
        at += skipped;
        let (before, rest) = bytes.split_at_mut(at);
        let to_line_end = || memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let mut length = match &*rest {
            [b'#', after @ ..] if hash_is_comment(before, after) => to_line_end(),
            [b'/', b'/', ..] if !before.ends_with(b":") => to_line_end(),
            [b'/', b'*', after @ ..] if at + 2 <= last_block_end => {
                memmem::find(after, b"*/").map_or(0, |inside| inside + 4)
            }
            _ => {
                at += 1;
                continue;
            }
        };
        count += 1;
        if count > MAX_PROSE_LINES {
            return Err(ReadError::overall(Cause::TooManyComments));
        }
        if is_signature(before, &rest[..length]) {
            comments.signatures.push(at);
        } else {
            comments.by_the_user = true;
            comments.titles.extend(is_title(before, &rest[..length]).then_some(at));
            length = heading_mark(before, &rest[..length]).unwrap_or(length);
        }
        for byte in rest[..length].iter_mut().filter(|byte| !ends_line(**byte)) {
            *byte = b' ';
        }
        at += length;
    }
    let text = String::from_utf8(bytes).expect("only whole characters were overwritten");
    Ok((text, comments))
}

fn hash_is_comment(before: &[u8], after: &[u8]) -> bool {
    let previous = before.last().copied().unwrap_or(b'\n');
    let after = &after[after.iter().take(LONGEST_CELL).take_while(|&&b| b == b'#').count()..];
    let code =
        after.iter().take(LONGEST_CELL).take_while(|b| matches!(b, b'A'..=b'Z' | b'/' | b'0'));
    match after.split_at(code.count()) {
        // A spreadsheet's broken cell, which must not take its row away with it.
        (b"N/A", _) | ([_, ..], [b'!' | b'?', ..]) => false,
        // The heading of a column of row numbers, or a spreadsheet's cell that was too narrow.
        ([], [b',' | b';' | b'\t', ..] | [b' ', b'|', ..]) => false,
        // The same at the end of a row, or a wall in a map.
        ([], [] | [b'\n' | b'\r', ..]) => starts_line(before),
        // `Case #1`, `C#`, and lists such as `#(1 2)`.
        _ => {
            let in_a_phrase = matches!(after, [b'0'..=b'9' | b'(' | b'[', ..]);
            ends_line(previous) || !(in_a_phrase || previous.is_ascii_alphabetic())
        }
    }
}

fn is_signature(before: &[u8], comment: &[u8]) -> bool {
    comment.starts_with(SIGNATURE.as_bytes()) && starts_line(before)
}

/// Whether `comment` is a line that names a grid and gives it a number.
fn is_title(before: &[u8], comment: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&comment[..comment.len().min(LONGEST_TITLE)]);
    let words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words = words.peekable();
    let named = words.peek().is_some_and(|word| is_one_of(word, &TITLES));
    let after_name = words.find(|word| !is_one_of(word, &TITLES));
    named && after_name.is_some_and(|word| word.parse::<u32>().is_ok()) && starts_line(before)
}

/// The length of the hashes, if `comment` is a heading such as Markdown's `## Input`.
fn heading_mark(before: &[u8], comment: &[u8]) -> Option<usize> {
    let hashes = comment.iter().take_while(|&&byte| byte == b'#').count();
    let title = str::from_utf8(&comment[hashes..]).ok()?;
    (hashes > 0 && page::is_heading(title) && starts_line(before)).then_some(hashes)
}

fn starts_line(before: &[u8]) -> bool {
    let mut unindented = before.iter().rev().skip_while(|b| matches!(b, b' ' | b'\t'));
    unindented.next().is_none_or(|&b| ends_line(b))
}

fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

//! String helpers.

use std::iter;
use std::ops::Range;

/// Where `part` lies in `text`, as the unstable `str::substr_range` has it. Panics unless `part`
/// was borrowed from `text`.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    assert!(start <= text.len() && part.len() <= text.len() - start, "not a part of the text");
    start..start + part.len()
}

/// The lines of `text` that are not empty, however they end.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        text = &text[text.bytes().take_while(|&byte| ends_line(byte)).count()..];
        let (line, rest) = text.split_at(line_length(text));
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}

/// The length of the first line of `text`.
pub fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// Where the last line of `text` begins.
pub fn last_line_start(text: &str) -> usize {
    memchr::memrchr2(b'\n', b'\r', text.as_bytes()).map_or(0, |end| end + 1)
}

pub fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn count_line_ends(text: &str) -> usize {
    let pairs = text.as_bytes().windows(2).filter(|&pair| pair == b"\r\n").count();
    text.bytes().filter(|&byte| ends_line(byte)).count() - pairs
}

/// White space, and the invisible characters that come along from a web page.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}' | '\u{200e}' | '\u{2060}' | '\u{feff}')
}

pub fn trim(text: &str) -> &str {
    // Trimming the end first leaves an all-blank field at its own offset.
    text.trim_end_matches(is_blank).trim_start_matches(is_blank)
}

/// The runs of letters and digits in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The offset of the next of the `wanted` bytes, at `from` or after it.
pub fn find_any(text: &str, from: usize, wanted: &[u8]) -> Option<usize> {
    /// So many bytes are checked directly, because `memchr` is slow to start on dense matches.
    const NEAR: usize = 2;
    /// `memchr` takes three bytes at most. The window keeps the search for three rare ones from
    /// running far past a common one.
    const WINDOW: usize = 1024;

    let rest = &text.as_bytes()[from..];
    let is_wanted = |byte: &u8| wanted.iter().any(|other| other == byte);
    if let Some(near) = rest.iter().take(NEAR).position(is_wanted) {
        return Some(from + near);
    }
    for (index, window) in rest.chunks(WINDOW).enumerate() {
        let find =
            |few: &[u8]| memchr::memchr3(few[0], few[few.len() / 2], few[few.len() - 1], window);
        let matches = wanted.chunks(3).filter_map(find);
        if let Some(first) = matches.min() {
            return Some(from + index * WINDOW + first);
        }
    }
    None
}

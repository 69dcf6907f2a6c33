//! A judge's page, whose samples each lie between an `Input` heading and an `Output` heading.

use super::MAX_PROSE_LINES;
use super::error::offset;
use super::fields::{is_blank, lines};
use super::number::is_one_of;

const INPUTS: [&str; 3] = ["input", "stdin", "输入"];
const OUTPUTS: [&str; 6] = ["output", "stdout", "expected", "answer", "result", "输出"];
/// What else a heading may say. `Copy` is a button that comes along with the text.
const FILLERS: [&str; 5] = ["sample", "example", "test", "your", "copy"];
const LONGEST_HEADING: usize = 32;

#[derive(PartialEq)]
enum Heading {
    Input,
    Output,
}

/// The text under each `Input` heading. A page has two headings at least, and no more lines of
/// prose than are allowed.
pub fn samples(text: &str) -> Vec<&str> {
    // One quick search spares plain numbers a second walk through their lines.
    if memchr::memchr3(b'n', b'N', "输".as_bytes()[0], text.as_bytes()).is_none() {
        return Vec::new();
    }
    let mut prose =
        lines(text).filter(|line| !line.starts_with(|c: char| c == '-' || c.is_ascii_digit()));
    let headings: Vec<_> = (prose.by_ref().take(MAX_PROSE_LINES))
        .filter_map(|line| Some((offset(text, line), heading(line)?)))
        .skip_while(|(_, (kind, _))| *kind == Heading::Output)
        .collect();
    if headings.len() < 2 || prose.next().is_some() {
        return Vec::new();
    }
    let ends = headings[1..].iter().map(|(start, _)| *start).chain([text.len()]);
    (headings.iter().zip(ends))
        .filter(|((_, (kind, _)), _)| *kind == Heading::Input)
        .map(|((_, (_, rest)), end)| &text[offset(text, rest)..end])
        .collect()
}

/// Whether `line` is a heading and no more, as `Input` and `Expected 4` are.
pub fn is_heading(line: &str) -> bool {
    heading(line).is_some_and(|(_, rest)| rest.chars().all(is_blank))
}

/// What `Sample Input 2` or `**Output:** 7` heads, and the rest of its line.
fn heading(line: &str) -> Option<(Heading, &str)> {
    let colon = line.char_indices().take(LONGEST_HEADING).find(|(_, c)| matches!(c, ':' | '：'));
    let (title, rest) = match colon {
        Some((at, colon)) => (&line[..at], line[at + colon.len_utf8()..].trim_start_matches('*')),
        None if line.len() <= LONGEST_HEADING => line.split_at(line.len()),
        None => return None,
    };
    let words = title.split(|c| is_blank(c) || "*#".contains(c));
    let (mut kind, mut numbers) = (None, 0);
    for word in words.map(|word| word.trim_end_matches("Copy")).filter(|word| !word.is_empty()) {
        if is_one_of(word, &INPUTS) {
            kind = Some(Heading::Input);
        } else if is_one_of(word, &OUTPUTS) {
            kind = Some(Heading::Output);
        } else if word.parse::<u32>().is_ok() {
            numbers += 1;
        } else if !is_one_of(word, &FILLERS) {
            return None;
        }
    }
    // Two numbers are a row with a label.
    Some((kind.filter(|_| numbers < 2)?, rest))
}

//! What the user is told about the text that a reading skipped.

use std::ops::Range;

use super::classify::lines::is_rule;
use super::strings::{self, is_blank, trim};
use super::vocabulary::DELIMITERS;
use super::{Found, InputText, MAX_PROSE_LINES};

/// How many lines a note quotes from above the first grid, and how many from below it.
const MAX_QUOTED_LINES: usize = 2;

/// What follows the size in a note, if there is anything to say.
pub fn describe(input: &InputText, found: &Found) -> Option<String> {
    let lines =
        lines_outside(input, input.text(), &found.parts).filter(|line| !is_decoration(line));
    let is_above = |line: &&str| input.span(line).start < found.parts[0].start;
    let (above, below): (Vec<_>, Vec<_>) = lines.take(MAX_PROSE_LINES).partition(is_above);
    let nearest = above[above.len().saturating_sub(MAX_QUOTED_LINES)..].iter();
    let nearest = nearest.chain(below.iter().take(MAX_QUOTED_LINES));

    let mut skipped =
        Vec::from_iter(found.mark.as_ref().map(|mark| format!("marks such as {mark}")));
    skipped.extend(nearest.map(|line| input.quote(line)));
    skipped.extend(found.labels.as_ref().map(|[first, last]| match first == last {
        true => format!("the label {first}"),
        false => format!("the labels {first} to {last}"),
    }));
    skipped.extend((above.len().max(below.len()) > MAX_QUOTED_LINES).then(|| "other text".into()));
    skipped.dedup();
    let source = if found.is_in_comment { ", from a comment or a string" } else { "" };
    match &skipped[..] {
        [] => found.is_in_comment.then(|| source.into()),
        [only] => Some(format!("{source}; skipped {only}")),
        [most @ .., last] => Some(format!("{source}; skipped {} and {last}", most.join(", "))),
    }
}

/// The lines of `text`, a part of the input, that are outside all of `parts`.
pub fn lines_outside<'a>(
    input: &'a InputText,
    text: &str,
    parts: &[Range<usize>],
) -> impl Iterator<Item = &'a str> {
    let whole = input.span(text);
    let starts = [whole.start].into_iter().chain(parts.iter().map(|part| part.end));
    let ends = parts.iter().map(|part| part.start).chain([whole.end]);
    starts
        .zip(ends)
        .filter_map(|(start, end)| input.text().get(start..end))
        .flat_map(strings::lines)
}

fn is_decoration(line: &str) -> bool {
    let is_punctuation = |c| is_blank(c) || DELIMITERS.contains(&c) || "()*'\\".contains(c);
    line.chars().all(is_punctuation)
        || is_rule(line)
        || ["```", "sep="].iter().any(|start| trim(line).starts_with(start))
}

//! The text between the parts of an input that hold its grids.

use crate::text::read::classify::plain;
use crate::text::read::recognise::page::JudgePage;
use crate::text::read::{Found, InputText, MAX_PROSE_LINES, strings};

/// The lines of `whole` that are outside all of `parts`.
fn lines_outside<'a>(whole: &'a str, parts: &[&str]) -> impl Iterator<Item = &'a str> {
    let spans = parts.iter().map(move |part| strings::span(whole, part));
    let starts = [0].into_iter().chain(spans.clone().map(|span| span.end));
    let ends = spans.map(|span| span.start).chain([whole.len()]);
    starts.zip(ends).filter_map(|(start, end)| whole.get(start..end)).flat_map(strings::lines)
}

/// Notes the text of `whole` that is outside `parts`.
pub fn note_text_around(found: &mut Found, input: &InputText, whole: &str, parts: &[&str]) {
    let lines = lines_outside(whole, parts).filter(|line| line.contains(char::is_alphanumeric));
    let is_above = |line: &&str| input.span(line).start < input.span(parts[0]).start;
    let (above, below): (Vec<_>, Vec<_>) = lines.take(MAX_PROSE_LINES).partition(is_above);
    found.notes.skip_lines(input, &above, &below);
}

/// The first row of several plain numbers in `whole` that is in none of `parts`, and no output.
pub fn stray_row<'a>(whole: &'a str, parts: &[&str], page: &JudgePage) -> Option<&'a str> {
    lines_outside(whole, parts).find(|line| {
        // R prints a list of rows as `[[1]]`, which is no grid, and then `[1] 5 6`.
        let mut values = Vec::new();
        plain::read(line.trim_start_matches("[1]"), &mut values);
        values.len() > 1 && !page.is_output(line)
    })
}

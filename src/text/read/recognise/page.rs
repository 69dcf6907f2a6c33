//! A judge's page, whose samples each lie between an `Input` heading and the next heading.

use std::ops::Range;

use crate::text::read::classify::heading::Heading;
use crate::text::read::classify::plain;
use crate::text::read::strings::{self, find_any, span, trim};
use crate::text::read::{InputText, MAX_PROSE_LINES, notes};

pub struct JudgePage<'a> {
    text: &'a str,
    pub samples: Vec<&'a str>,
    /// Where it has what a program printed or should print, in order.
    outputs: Vec<Range<usize>>,
}

struct HeadingLine<'a> {
    heading: Heading,
    line: &'a str,
    /// What follows the heading on its line.
    rest: &'a str,
}

impl<'a> JudgePage<'a> {
    /// `text`, with any headings in it ignored.
    pub fn plain(text: &'a str) -> Self {
        Self { text, samples: Vec::new(), outputs: Vec::new() }
    }

    /// A text that is no page has no samples and no outputs.
    pub fn of(text: &'a str) -> Self {
        let mut page = Self::plain(text);
        let headings = heading_lines(text);
        for (index, current) in headings.iter().enumerate() {
            let next = headings.get(index + 1);
            let end = next.map_or(text.len(), |next| span(text, next.line).start);
            let section = &text[span(text, current.rest).start..end];
            let precedes_output = next.is_some_and(|next| next.heading == Heading::Output);
            if current.heading == Heading::Input {
                page.samples.push(section);
            } else if precedes_output || is_stdout(current.line) {
                page.outputs.push(span(text, section));
            } else {
                // The last output has no heading to end it.
                page.outputs.push(span(text, first_paragraph(section)));
            }
        }
        page
    }

    /// The first row of several plain numbers that is in none of `parts`, and in no output.
    pub fn stray_row<'i>(&self, input: &'i InputText, parts: &[Range<usize>]) -> Option<&'i str> {
        notes::lines_outside(input, self.text, parts).find(|line| {
            // R prints a list of rows as `[[1]]`, which is no grid, and then `[1] 5 6`.
            let mut values = Vec::new();
            plain::read(line.trim_start_matches("[1]"), &mut values);
            values.len() > 1 && !self.is_output(line)
        })
    }

    /// Whether `part` of the text begins inside an output.
    pub fn is_output(&self, part: &str) -> bool {
        let start = span(self.text, part).start;
        let index = self.outputs.partition_point(|output| output.end <= start);
        self.outputs.get(index).is_some_and(|output| output.contains(&start))
    }
}

/// The headings from the first `Input` or `Stdout` on. There are none unless there are two, and
/// the text is within [`MAX_PROSE_LINES`].
fn heading_lines(text: &str) -> Vec<HeadingLine<'_>> {
    // Every word for input has one of these bytes, so plain numbers are not walked line by line.
    if find_any(text, 0, &[b'n', b'N', "输".as_bytes()[0]]).is_none() {
        return Vec::new();
    }
    let starts_as_row =
        |line: &str| line.trim_start().starts_with(|c: char| c == '-' || c.is_ascii_digit());
    let mut headings = Vec::new();
    for (index, line) in strings::lines(text).filter(|line| !starts_as_row(line)).enumerate() {
        if index == MAX_PROSE_LINES {
            return Vec::new();
        }
        if let Some((heading, rest)) = Heading::split(line)
            && (!headings.is_empty() || heading == Heading::Input || is_stdout(line))
        {
            headings.push(HeadingLine { heading, line, rest });
        }
    }
    if headings.len() < 2 { Vec::new() } else { headings }
}

/// Whether `line` heads what a program printed, which may be anything.
fn is_stdout(line: &str) -> bool {
    strings::words(line).next().is_some_and(|word| word.eq_ignore_ascii_case("stdout"))
}

/// `section` as far as an empty line, or a later line that starts with a word.
fn first_paragraph(section: &str) -> &str {
    let mut end = 0;
    for line in strings::lines(section).filter(|line| !trim(line).is_empty()) {
        let start = span(section, line).start;
        let after_gap = end > 0 && strings::count_line_ends(&section[end..start]) > 1;
        if after_gap || (start > 0 && trim(line).starts_with(char::is_alphabetic)) {
            break;
        }
        end = start + line.len();
    }
    &section[..end]
}

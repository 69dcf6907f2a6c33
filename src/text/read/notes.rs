//! What the user is told about the text that a reading skipped.

use super::InputText;

/// The most skipped things that a note lists.
const MAX_LISTED: usize = 6;
/// How many lines a note quotes from above the grid, and how many from below.
const MAX_QUOTED_LINES: usize = 2;

#[derive(Debug, Default)]
pub struct Notes {
    /// Noun phrases, each with a quotation.
    skipped: Vec<String>,
    /// Whether more text was skipped than is listed.
    skipped_more: bool,
    /// Whether there are borders, rules or fences. They get no note.
    pub has_rules: bool,
    /// Whether a value has a mark such as `(K)`.
    pub has_marks: bool,
    pub is_in_comment: bool,
}

impl Notes {
    pub fn skip(&mut self, what: String) {
        if self.skipped.contains(&what) {
            return;
        }
        if self.skipped.len() < MAX_LISTED {
            self.skipped.push(what);
        } else {
            self.skipped_more = true;
        }
    }

    /// Quotes the nearest of the lines `above` a grid and `below` it.
    pub fn skip_lines(&mut self, input: &InputText, above: &[&str], below: &[&str]) {
        let quoted_above = &above[above.len().saturating_sub(MAX_QUOTED_LINES)..];
        for line in quoted_above.iter().chain(below.iter().take(MAX_QUOTED_LINES)) {
            if line.trim_start().starts_with("```") {
                self.has_rules = true;
            } else {
                self.skip(input.quote(line));
            }
        }
        self.skipped_more |= above.len().max(below.len()) > MAX_QUOTED_LINES;
    }

    pub fn append(&mut self, other: Self) {
        for what in other.skipped {
            self.skip(what);
        }
        self.skipped_more |= other.skipped_more;
        self.has_rules |= other.has_rules;
    }

    pub fn is_empty(&self) -> bool {
        !self.has_rules && self.describe().is_none()
    }

    /// What follows the size in a note, if there is anything to say.
    pub fn describe(&self) -> Option<String> {
        let source = if self.is_in_comment { ", from a comment or a string" } else { "" };
        let mut skipped = self.skipped.clone();
        skipped.extend(self.skipped_more.then(|| "other text".into()));
        match &skipped[..] {
            [] => self.is_in_comment.then(|| source.into()),
            [only] => Some(format!("{source}; skipped {only}")),
            [most @ .., last] => Some(format!("{source}; skipped {} and {last}", most.join(", "))),
        }
    }
}

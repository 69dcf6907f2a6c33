//! A line to its fields.

use crate::text::form::Separator;
use crate::text::read::number::{self, Number};
use crate::text::read::strings::{find_any, is_blank, span, trim};
use crate::text::read::vocabulary::{BULLETS, GROUP_MARKS, PIPES};

const EMPTY_QUOTES: &str = "\"\"";

/// Splits `row 1: 5 6`, `1. 5 6` or `dp[1] = [5, 6]` into the caption and what follows it.
pub fn split_caption(line: &str) -> Option<(&str, &str)> {
    if let Some(item) = split_list_item(trim(line)) {
        return Some(item);
    }
    let sign = find_any(line, 0, b":=")?;
    let caption = &line[..sign];
    let rest = &line[sign + 1..];
    let is_time_or_ratio =
        rest.starts_with(|c: char| c.is_ascii_digit()) && !caption.ends_with(char::is_alphabetic);
    if is_time_or_ratio || trim(caption).is_empty() {
        return None;
    }
    Some((caption, rest))
}

/// Splits `1. 5 6`, `1) 5 6`, `- 5, 6` or R's `[1,] 5 6` into the marker and what follows it.
fn split_list_item(line: &str) -> Option<(&str, &str)> {
    let (marker, rest) = line.split_once([' ', '\t'])?;
    // Between tabs, it is a cell.
    if line[marker.len()..].starts_with('\t') && (rest.contains('\t') || !rest.contains(' ')) {
        return None;
    }
    let is_bullet = marker.strip_prefix(BULLETS) == Some("") && rest.contains([',', ';']);
    let is_from_r = marker.starts_with('[') && marker.ends_with(",]");
    if (is_bullet || is_from_r) && number::starts_like_number(rest.trim_start()) {
        return Some((marker, rest));
    }
    let ordinal = marker.strip_suffix(['.', ')'])?;
    // numpy's `1. 5. 6.` is three values.
    let is_item = ordinal.bytes().all(|byte| byte.is_ascii_digit()) && !rest.contains('.');
    (is_item && !ordinal.is_empty()).then_some((ordinal, rest))
}

/// The fields of one line, trimmed.
#[derive(Clone, Default)]
pub struct LineFields<'a> {
    pub separator: Separator,
    /// Whether the line was enclosed as a whole, as `[1, 2],` and `| 1 2 |` are.
    pub enclosed: bool,
    /// How many empty fields were passed over at the start.
    pub indent: usize,
    line: &'a str,
    rest: Option<&'a str>,
    spaced_commas: bool,
}

impl<'a> LineFields<'a> {
    /// Splits `line` at the separator that it appears to use. Empty fields at its ends are dropped.
    pub fn of(line: &'a str) -> Self {
        Self::new(line, None)
    }

    /// Like [`Self::of`], but as if `line` were one of some rows that use `row_separator`.
    pub fn like_rows(line: &'a str, row_separator: Separator) -> Self {
        Self::new(line, Some(row_separator))
    }

    fn new(line: &'a str, row_separator: Option<Separator>) -> Self {
        let has_tab = line.contains('\t');
        let line = line.trim_end_matches(|c| is_blank(c) || c == ',' || c == ';');
        let inside = inside_enclosure(trim(line));
        let line = inside.unwrap_or(line);
        let mut separator = detect_separator(trim(line));
        if let Some(row_separator) = row_separator {
            if !row_separator.is_blank() || (row_separator == Separator::Tab && has_tab) {
                separator = row_separator;
            } else if !separator.is_blank() {
                separator = Separator::Space;
            }
        }
        let line = match separator {
            Separator::Pipe => trim(line).strip_prefix(PIPES).unwrap_or(line),
            _ => line,
        };
        let mut fields = Self::split(line, separator);
        fields.enclosed = inside.is_some();
        fields.spaced_commas = separator == Separator::Comma && line.contains(", ");
        while fields.clone().next() == Some("") {
            fields.next();
            fields.indent += 1;
        }
        fields
    }

    /// Splits `line` at `separator`, with no regard for borders or indents.
    pub fn split(mut line: &'a str, separator: Separator) -> Self {
        loop {
            line = line.trim_end_matches(|c| is_blank(c) || separates(separator, c));
            match line.strip_suffix(EMPTY_QUOTES) {
                Some(rest) if rest.ends_with(|c| separates(separator, c)) => line = rest,
                _ => break,
            }
        }
        let rest = (!line.is_empty()).then_some(line);
        Self { separator, line, rest, ..Self::default() }
    }

    /// The text of the fields that are still to come.
    pub fn remainder(&self) -> &'a str {
        self.rest.unwrap_or(&self.line[self.line.len()..])
    }

    /// The field at `position`, counting the empty ones at the start.
    pub fn at(&self, position: usize) -> Option<&'a str> {
        self.clone().nth(position.checked_sub(self.indent)?)
    }

    /// The number in `field`, one of these fields.
    pub fn number(&self, field: &str) -> Option<Number> {
        if self.may_end_a_larger_number(field) {
            return Some(Number::MaybeThousands);
        }
        number::parse(field, self.separator)
    }

    pub fn are_numbers(&self) -> bool {
        self.clone().all(|field| self.number(field).is_some())
    }

    /// True of the `000` in `1,000` or `1 000`, and of the `500` in `1,500, 2`.
    fn may_end_a_larger_number(&self, field: &str) -> bool {
        if !field.chars().all(char::is_numeric) || field.chars().count() != 3 {
            return false;
        }
        let mut before = self.line[..span(self.line, field).start].chars();
        let mark = before.next_back();
        let follows_digit = |text: &str| text.ends_with(char::is_numeric);
        match mark {
            Some(',') if follows_digit(before.as_str().trim_end()) => {
                self.spaced_commas || field.starts_with(['0', '０'])
            }
            Some(' ') => follows_digit(before.as_str()) && field == "000",
            Some(mark) => follows_digit(before.as_str()) && GROUP_MARKS.contains(&mark),
            None => false,
        }
    }
}

impl<'a> Iterator for LineFields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let separator = self.separator;
        let is_padding = |c| is_blank(c) && (c != '\t' || separator != Separator::Tab);
        let rest = self.rest?.trim_start_matches(is_padding);
        let mut end = end_of_field(rest, quoted_length(rest), separator);
        // A mark such as `(K)` belongs to the number before it.
        if separator == Separator::Space
            && let after = rest[end..].trim_start_matches(is_padding)
            && after.trim_start_matches('\\').starts_with('(')
        {
            let marked = end_of_field(rest, rest.len() - after.len(), separator);
            if number::without_mark(&rest[..marked]).len() == end {
                end = marked;
            }
        }
        let mut after = rest[end..].chars();
        let has_more = after.next().is_some();
        self.rest = has_more.then_some(after.as_str());
        let field = trim(&rest[..end]);
        Some(if field == EMPTY_QUOTES { &field[..0] } else { field })
    }
}

/// The length of the quoted string that `text` starts with, or 0.
fn quoted_length(text: &str) -> usize {
    match text.strip_prefix('"').and_then(|rest| rest.find('"')) {
        Some(length) => length + EMPTY_QUOTES.len(),
        None => 0,
    }
}

fn end_of_field(text: &str, from: usize, separator: Separator) -> usize {
    match text[from..].find(|c| separates(separator, c)) {
        Some(length) => from + length,
        None => text.len(),
    }
}

fn separates(separator: Separator, character: char) -> bool {
    match separator {
        Separator::Space => is_blank(character),
        Separator::Pipe => PIPES.contains(&character),
        _ => character == char::from(separator.byte()),
    }
}

/// Separators that rarely occur inside a field are tried first.
fn detect_separator(line: &str) -> Separator {
    if line.contains(PIPES) {
        Separator::Pipe
    } else if line.contains(';') {
        Separator::Semicolon
    } else if line.contains('\t') && !line.contains(",\t") {
        let mixed = line.contains(' ') && line.split('\t').any(number::is_several_integers);
        if mixed { Separator::Space } else { Separator::Tab }
    } else if line.contains(',') && has_unquoted_comma(line) {
        Separator::Comma
    } else if line.contains('&') {
        Separator::Ampersand
    } else {
        Separator::Space
    }
}

fn has_unquoted_comma(line: &str) -> bool {
    line.split('"').step_by(2).any(|part| part.contains(','))
}

/// What is inside `[1, 2]`, which may be an item of a YAML list, or inside `| 1 2 |`.
fn inside_enclosure(line: &str) -> Option<&str> {
    let mut characters = line.strip_prefix("- ").unwrap_or(line).chars();
    let first = characters.next()?;
    let last = characters.next_back()?;
    let inside = characters.as_str();
    let encloses = match (first, last) {
        ('[', ']') | ('{', '}') | ('⎡', '⎤') | ('⎢', '⎥') | ('⎣', '⎦') => true,
        // To an accountant, `(5)` is minus five.
        ('(', ')') => inside.contains(", "),
        _ => first == last && PIPES.contains(&first) && !inside.contains(PIPES),
    };
    encloses.then_some(inside)
}

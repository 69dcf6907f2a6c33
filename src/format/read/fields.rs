//! Text to lines, and a line to fields.

use std::iter;

use super::error::offset;
use super::number::{self, Number};
use crate::format::style::Separator;

const PIPES: [char; 6] = ['|', '│', '┆', '┃', '║', '¦'];
const EMPTY_QUOTES: &str = "\"\"";

/// The lines of `text` that are not empty, however they end.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let ends = text.bytes().take_while(|byte| matches!(byte, b'\n' | b'\r'));
        text = &text[ends.count()..];
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let line = (!text.is_empty()).then_some(&text[..end]);
        text = &text[end..];
        line
    })
}

/// White space, and the invisible characters that come along from a web page.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}' | '\u{200e}' | '\u{2060}' | '\u{feff}')
}

pub fn trim(text: &str) -> &str {
    // Trimming the end first keeps an all-blank field at its place.
    text.trim_end_matches(is_blank).trim_start_matches(is_blank)
}

/// Whether `line` is only a border, or the rule under a header.
pub fn is_rule(line: &str) -> bool {
    let drawn = |c| matches!(c, '\u{2500}'..='\u{257f}') && !PIPES.contains(&c);
    let spare = |c| is_blank(c) || PIPES.contains(&c) || "-=_+:".contains(c);
    line.chars().all(|c| drawn(c) || spare(c))
        && (line.contains(drawn)
            || ["--", "==", "__", ":-", "|-|", "+-"].iter().any(|s| line.contains(s)))
}

/// Splits `row 1: 5 6`, `1. 5 6` or `dp[1] = [5, 6]` into the caption and what follows it.
pub fn split_caption(line: &str) -> Option<(&str, &str)> {
    if let Some(item) = split_list_item(line) {
        return Some(item);
    }
    let (caption, rest) = line.split_once([':', '='])?;
    // With no gap, it is a time or a ratio.
    let apart =
        !rest.starts_with(|c: char| c.is_ascii_digit()) || caption.ends_with(char::is_alphabetic);
    (apart && !trim(caption).is_empty()).then_some((caption, rest))
}

fn split_list_item(line: &str) -> Option<(&str, &str)> {
    let (ordinal, rest) = trim(line).split_once(['.', ')'])?;
    // numpy's `1. 5. 6.` is three values.
    let is_item = rest.starts_with(' ') && !rest.contains('.') && ordinal.parse::<u32>().is_ok();
    is_item.then_some((ordinal, rest))
}

/// The fields of one line, trimmed. Each is a slice of the line, so it knows its place.
#[derive(Clone)]
pub struct Fields<'a> {
    pub separator: Separator,
    /// Whether the line was enclosed as a whole, as `[1, 2],` and `| 1 2 |` are.
    pub enclosed: bool,
    /// How many empty fields were passed over at the start.
    pub indent: usize,
    line: &'a str,
    rest: Option<&'a str>,
    spaced_commas: bool,
}

impl<'a> Fields<'a> {
    /// Splits `line` at the separator that it appears to use. Empty fields at its ends are dropped.
    pub fn of(line: &'a str) -> Self {
        let line = line.trim_end_matches(|c| is_blank(c) || c == ',' || c == ';');
        let inside = inside_enclosure(trim(line));
        let line = inside.unwrap_or(line);
        let separator = separator(trim(line));
        let line = match separator {
            Separator::Pipe => trim(line).strip_prefix(PIPES).unwrap_or(line),
            _ => line,
        };
        let mut fields = Self::split(line, separator);
        fields.enclosed = inside.is_some();
        fields.spaced_commas = separator == Separator::Comma && line.contains(", ");
        // A run of bare separators can be very long, so it is passed over in one step.
        let unindented = fields.line.trim_start_matches(char::from(separator.byte()));
        if separator != Separator::Space {
            fields.indent = fields.line.len() - unindented.len();
            fields.rest = fields.rest.and(Some(unindented));
        }
        while fields.clone().next() == Some("") {
            fields.next();
            fields.indent += 1;
        }
        fields
    }

    pub fn split(mut line: &'a str, separator: Separator) -> Self {
        loop {
            line = line.trim_end_matches(|c| is_blank(c) || separates(separator, c));
            match line.strip_suffix(EMPTY_QUOTES) {
                Some(rest) if rest.ends_with(|c| separates(separator, c)) => line = rest,
                _ => break,
            }
        }
        Self {
            separator,
            enclosed: false,
            indent: 0,
            line,
            rest: (!line.is_empty()).then_some(line),
            spaced_commas: false,
        }
    }

    /// The number in `field`, one of these fields.
    pub fn number(&self, field: &str) -> Option<Number> {
        if self.may_end_a_larger_number(field) {
            return Some(Number::MaybeThousands);
        }
        number::parse(field, self.separator)
    }

    /// The first of the remaining fields that is no number.
    pub fn first_text(&self) -> Option<&'a str> {
        self.clone().find(|field| self.number(field).is_none())
    }

    /// True of the `000` in `1,000` or `1 000`, and of the `500` in `1,500, 2`.
    fn may_end_a_larger_number(&self, field: &str) -> bool {
        if field.len() != 3 || !field.bytes().all(|byte| byte.is_ascii_digit()) {
            return false;
        }
        let mut before = self.line[..offset(self.line, field)].chars().rev();
        match (before.next(), before.next()) {
            (Some(','), Some('0'..='9')) => self.spaced_commas || field.starts_with('0'),
            (Some(' '), Some('0'..='9')) => field == "000",
            (Some(mark), Some('0'..='9')) => number::GROUP_MARKS.contains(&mark),
            _ => false,
        }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let separator = self.separator;
        let padding = |c| is_blank(c) && (c != '\t' || separator != Separator::Tab);
        let rest = self.rest?.trim_start_matches(padding);
        let quoted = rest.strip_prefix('"').and_then(|inside| inside.find('"'));
        let mut end = end_of_field(rest, quoted.map_or(0, |length| length + 2), separator);
        if separator == Separator::Space {
            // A mark such as `(K)` belongs to the number before it.
            let after = rest[end..].trim_start_matches(is_blank);
            if after.starts_with('(') {
                let marked = end_of_field(rest, offset(rest, after), separator);
                if number::without_mark(&rest[..marked]).len() == end {
                    end = marked;
                }
            }
        }
        let mut after = rest[end..].chars();
        self.rest = after.next().map(|_| after.as_str());
        let field = trim(&rest[..end]);
        Some(if field == EMPTY_QUOTES { &field[..0] } else { field })
    }
}

fn end_of_field(text: &str, from: usize, separator: Separator) -> usize {
    let length = text[from..].find(|c| separates(separator, c));
    length.map_or(text.len(), |length| from + length)
}

fn separates(separator: Separator, character: char) -> bool {
    match separator {
        Separator::Space => is_blank(character),
        Separator::Pipe => PIPES.contains(&character),
        _ => character == char::from(separator.byte()),
    }
}

/// The rarer a separator is inside a field, the stronger its claim.
fn separator(line: &str) -> Separator {
    let commas_outside_quotes = || line.split('"').step_by(2).any(|part| part.contains(','));
    if line.contains(PIPES) {
        Separator::Pipe
    } else if line.contains(';') {
        Separator::Semicolon
    } else if line.contains('\t') && !line.contains(",\t") {
        let mixed = line.contains(' ') && line.split('\t').any(is_several_integers);
        if mixed { Separator::Space } else { Separator::Tab }
    } else if line.contains(',') && commas_outside_quotes() {
        Separator::Comma
    } else if line.contains('&') {
        Separator::Ampersand
    } else {
        Separator::Space
    }
}

/// True of `1 -2`, but not of `1 500`, which may be one number.
fn is_several_integers(field: &str) -> bool {
    let field = field.trim_matches(' ');
    field.contains(' ')
        && (field.split_ascii_whitespace()).all(|word| word.parse::<i64>().is_ok())
        && !number::is_grouped(field.trim_start_matches('-'), &[' '])
}

/// What is inside `[1, 2]`, which may be an item of a YAML list, or inside `| 1 2 |`.
fn inside_enclosure(line: &str) -> Option<&str> {
    let mut characters = line.strip_prefix("- ").unwrap_or(line).chars();
    let ends = (characters.next()?, characters.next_back()?);
    let inside = characters.as_str();
    let encloses = match ends {
        ('[', ']') | ('{', '}') | ('⎡', '⎤') | ('⎢', '⎥') | ('⎣', '⎦') => true,
        // To an accountant, `(5)` is minus five.
        ('(', ')') => inside.contains(", "),
        (left, right) => left == right && PIPES.contains(&left) && !inside.contains(PIPES),
    };
    encloses.then_some(inside)
}

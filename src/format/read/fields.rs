//! Text to lines, and a line to fields.

use std::iter;

use super::error::offset;
use super::number::{self, Number};
use crate::format::style::{Brackets, Separator};

const PIPES: [char; 5] = ['|', '│', '┃', '║', '¦'];

/// The lines of `text`, however they end. CR LF gives an empty line between the two.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let line = (!text.is_empty()).then_some(&text[..end]);
        text = text.get(end + 1..).unwrap_or_default();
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
            || ["--", "==", "__", ":-", "|-|", "+-"]
                .iter()
                .any(|s| line.contains(s)))
}

/// Splits `row 1: 5 6` or `dp[1] = [5, 6]` into the caption and what follows it.
pub fn split_caption(line: &str) -> Option<(&str, &str)> {
    let (caption, rest) = line.split_once([':', '='])?;
    // With no gap, it is a time or a ratio.
    let apart =
        !rest.starts_with(|c: char| c.is_ascii_digit()) || caption.ends_with(char::is_alphabetic);
    (apart && !trim(caption).is_empty()).then_some((caption, rest))
}

/// The fields of one line, trimmed. Each is a slice of the line, so it knows its place.
#[derive(Clone)]
pub struct Fields<'a> {
    pub separator: Separator,
    /// Whether the line was a list, such as `[1, 2],`.
    pub bracketed: bool,
    line: &'a str,
    rest: Option<&'a str>,
    spaced_commas: bool,
}

impl<'a> Fields<'a> {
    /// Splits `line` at the separator that it appears to use.
    pub fn of(line: &'a str) -> Self {
        let list = inside_brackets(line);
        let line = list.unwrap_or(line);
        let core = line.trim_end_matches(|c| is_blank(c) || c == ',' || c == ';');
        let separator = separator(trim(core));
        let core = match separator {
            Separator::Tab => core,
            Separator::Pipe => trim(core).strip_prefix(PIPES).unwrap_or(core),
            _ => trim(core),
        };
        Self {
            bracketed: list.is_some(),
            spaced_commas: separator == Separator::Comma && core.contains(", "),
            ..Self::split(core, separator)
        }
    }

    pub fn split(line: &'a str, separator: Separator) -> Self {
        let line = line.trim_end_matches(|c| is_blank(c) || separates(separator, c));
        Self {
            separator,
            bracketed: false,
            line,
            rest: (!line.is_empty()).then_some(line),
            spaced_commas: false,
        }
    }

    /// Passes over the empty fields at the start, and counts them.
    pub fn skip_indent(&mut self) -> usize {
        let indent = self.clone().take_while(|field| field.is_empty()).count();
        self.take(indent).count()
    }

    /// The number in `field`, one of these fields.
    pub fn number(&self, field: &str) -> Option<Number> {
        let before = &self.line.as_bytes()[..offset(self.line, field)];
        // The `000` of `1,000`, or the `500` of `1,500, 2`.
        let cut_from_a_number = matches!(before, [.., b'0'..=b'9', b','])
            && field.len() == 3
            && field.bytes().all(|byte| byte.is_ascii_digit())
            && (self.spaced_commas || field.starts_with('0'));
        match cut_from_a_number {
            true => Some(Number::MaybeThousands),
            false => number::parse(field, self.separator),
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
        Some(trim(&rest[..end]))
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
        match line.split('\t').any(is_several_integers) {
            true => Separator::Space,
            false => Separator::Tab,
        }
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

/// What is inside `[1, 2],`, which may be an item of a YAML list.
fn inside_brackets(line: &str) -> Option<&str> {
    let list = trim(trim(line).trim_end_matches([',', ';']));
    let list = list.strip_prefix("- ").unwrap_or(list);
    let brackets = Brackets::opened_by(*list.as_bytes().first()?)?;
    let inside = list[1..].strip_suffix(char::from(brackets.pair().1))?;
    // To an accountant, `(5)` is minus five.
    (brackets != Brackets::Round || inside.contains(", ")).then_some(inside)
}

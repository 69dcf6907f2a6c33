//! Hides comments, and the brackets in strings, so that no later stage takes them for a grid.

use std::ops::Range;

use crate::text::SIGNATURE;
use crate::text::read::classify::heading::Heading;
use crate::text::read::input::{Comment, CommentKind};
use crate::text::read::strings::{self, ends_line, find_any, line_length};
use crate::text::read::{Cause, InputText, MAX_PROSE_LINES, Result};

/// The longest error code that a spreadsheet shows in a cell, such as `#DIV/0!`.
const MAX_ERROR_CODE_LEN: usize = 16;

/// The delimiters of the comments that may span lines.
const BLOCK_COMMENTS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];

/// Blanks only the delimiters of the comment at `span`.
pub fn remove_delimiters(input: &mut InputText, span: Range<usize>) {
    let comment = &input.text()[span.clone()];
    let body = if let Some(rest) = comment.strip_prefix("/*") {
        rest[..rest.len() - 1].trim_end_matches('*').trim_start_matches(['*', '!'])
    } else if let Some(rest) = comment.strip_prefix("<!--") {
        &rest[..rest.len() - "-->".len()]
    } else {
        comment.trim_start_matches(['#', '/', '!'])
    };
    let body = strings::span(input.text(), body);
    input.blank(span.start..body.start);
    input.blank(body.end..span.end);
}

/// Blanks `#`, `//`, `/* */` and `<!-- -->` comments, and lists them in `input`. If it
/// `hides_strings`, it does the same to the brackets in strings.
pub fn hide(input: &mut InputText, hides_strings: bool) -> Result<()> {
    let mut next = 0;
    // Once a block comment has no end, no later one of its kind has, so it is not sought again.
    let mut block_comments = BLOCK_COMMENTS.to_vec();
    // The last character before `looked_at` that is not a space or a tab. Hidden comments leave
    // long runs of spaces, so looking back over them each time would take quadratic time.
    let mut previous = '\n';
    let mut looked_at = 0;
    while let Some(start) = find_any(input.text(), next, b"#/<\"'") {
        let (before, rest) = input.text().split_at(start);
        if let Some(last) = before[looked_at..].trim_end_matches([' ', '\t']).chars().next_back() {
            previous = last;
        }
        looked_at = start;
        let starts_line = matches!(previous, '\n' | '\r');

        next = start + 1;
        if let Some(inside) = quoted_string(before, previous, rest) {
            let span = next..next + inside.len();
            next = span.end + 1;
            if hides_strings {
                hide_brackets(input, span);
            }
        } else if starts_line_comment(before, starts_line, rest) {
            next = start + line_length(rest);
            hide_comment(input, start..next, starts_line);
        } else if let Some(length) = block_comment_length(rest, &mut block_comments) {
            next = start + length;
            hide_comment(input, start..next, starts_line);
        }
        if input.comments.len() > MAX_PROSE_LINES {
            return Err(Cause::TooMuchText.at(start));
        }
    }
    Ok(())
}

/// The length of the block comment that `text` starts with. A kind of comment that is never closed
/// is removed from `delimiters`.
fn block_comment_length(text: &str, delimiters: &mut Vec<(&str, &str)>) -> Option<usize> {
    let index = delimiters.iter().position(|(opener, _)| text.starts_with(opener))?;
    let (opener, closer) = delimiters[index];
    let Some(length) = text[opener.len()..].find(closer) else {
        delimiters.remove(index);
        return None;
    };
    Some(opener.len() + length + closer.len())
}

/// Of a Markdown heading such as `## Input`, only the hashes are hidden.
fn hide_comment(input: &mut InputText, span: Range<usize>, starts_line: bool) {
    let comment = &input.text()[span.clone()];
    // An HTML comment counts as leading wherever it stands, since tags make the lines.
    let kind = if !starts_line && !comment.starts_with("<!--") {
        CommentKind::Trailing
    } else if comment.starts_with(SIGNATURE) {
        CommentKind::Signature
    } else {
        CommentKind::Leading
    };
    let words = comment.trim_start_matches('#');
    let is_heading = kind != CommentKind::Trailing && Heading::alone(words).is_some();
    let end = if is_heading { span.end - words.len() } else { span.end };
    input.blank(span.start..end);
    input.comments.push(Comment { kind, span });
}

fn hide_brackets(input: &mut InputText, span: Range<usize>) {
    let inside = &input.text()[span.clone()];
    if inside.contains(['[', ']', '{', '}']) || inside.contains("((") {
        let hidden = inside.replace(['[', ']', '{', '}', '(', ')'], "_");
        input.overwrite(span.clone(), &hidden);
        input.comments.push(Comment { kind: CommentKind::String, span });
    }
}

/// The inside of the string that `rest` opens, if it ends on the same line.
fn quoted_string<'a>(before: &str, previous: char, rest: &'a str) -> Option<&'a str> {
    let quote = rest.as_bytes()[0];
    let opens_string = match quote {
        b'"' => !before.ends_with('\\'),
        // Anywhere else it is an apostrophe.
        b'\'' => matches!(previous, '{' | '[' | '(' | ',' | ':' | '='),
        _ => false,
    };
    if !opens_string {
        return None;
    }
    let mut escaped = false;
    for (at, byte) in rest.bytes().enumerate().skip(1) {
        if ends_line(byte) {
            break;
        }
        if byte == quote && !escaped {
            return Some(&rest[1..at]);
        }
        escaped = byte == b'\\' && !escaped;
    }
    None
}

fn starts_line_comment(before: &str, starts_line: bool, rest: &str) -> bool {
    match rest.as_bytes() {
        [b'#', ..] => hash_is_comment(before, starts_line, rest),
        // After a colon, it is part of a URL.
        [b'/', b'/', ..] => !before.ends_with(':'),
        _ => false,
    }
}

fn hash_is_comment(before: &str, starts_line: bool, rest: &str) -> bool {
    let hashes = rest.bytes().take(MAX_ERROR_CODE_LEN).take_while(|&byte| byte == b'#').count();
    let after = &rest.as_bytes()[hashes..];
    // A spreadsheet's broken cell must not hide the rest of its row.
    if starts_with_error_code(after) {
        return false;
    }
    match after {
        // The heading of a column of row numbers, or a spreadsheet's cell that was too narrow.
        [b',' | b';' | b'\t' | b'<', ..] => false,
        [b' ', b'|', ..] => starts_line && rest[..line_length(rest)].ends_with('|'),
        // The same at the end of a row, or a wall in a map.
        [] | [b'\n' | b'\r', ..] => starts_line,
        // `Case #1`, and lists such as `#(1 2)`.
        [b'0'..=b'9' | b'(' | b'[', ..] => before.bytes().next_back().is_none_or(ends_line),
        // `C#`, `color=#fff` and `&#x2212;` are no comments.
        _ => !before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '=' || c == '&'),
    }
}

/// True of `N/A`, `REF!` and `NAME?`.
fn starts_with_error_code(text: &[u8]) -> bool {
    let is_in_code = |byte: &&u8| matches!(byte, b'A'..=b'Z' | b'/' | b'0');
    let length = text.iter().take(MAX_ERROR_CODE_LEN).take_while(is_in_code).count();
    let (code, after) = text.split_at(length);
    code == b"N/A" || (!code.is_empty() && matches!(after, [b'!' | b'?', ..]))
}

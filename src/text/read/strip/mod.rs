//! Blanks out what is not content: comments, HTML tags and line prefixes. Also replaces full-width
//! punctuation with ASCII.

mod comments;
mod html;

use std::ops::Range;

use super::input::{Comment, CommentKind};
use super::strings::{self, find_any, is_blank};
use super::vocabulary::{FULL_WIDTH, PREFIXES};
use super::{InputText, MAX_PROSE_LINES, Result, number};

pub fn all(input: &mut InputText) -> Result<()> {
    comments::hide(input, true)?;
    remove_markup(input);
    Ok(())
}

/// Restores the text, and strips it again with its comments kept as content. Returns the span of
/// each group of adjacent comments.
pub fn uncomment(input: &mut InputText) -> Result<Vec<Range<usize>>> {
    let hidden = std::mem::take(&mut input.comments);
    *input = input.unstripped();
    let mut groups: Vec<Range<usize>> = Vec::new();
    for Comment { kind, span } in hidden {
        match kind {
            CommentKind::Signature | CommentKind::Trailing => continue,
            CommentKind::Leading => comments::remove_delimiters(input, span.clone()),
            CommentKind::String => {}
        }
        if let Some(group) = groups.last_mut()
            && input.text()[group.end..span.start].trim().is_empty()
        {
            group.end = span.end;
        } else {
            groups.push(span);
        }
    }

    for group in &groups {
        remove_prefixes(input, group.clone());
    }
    comments::hide(input, false)?;
    remove_markup(input);
    Ok(groups)
}

fn remove_markup(input: &mut InputText) {
    remove_prefixes(input, 0..input.text().len());
    html::to_text(input);
    narrow_punctuation(input);
}

/// Full-width digits and signs stay, as they are just another way to spell a number.
fn narrow_punctuation(input: &mut InputText) {
    // In UTF-8, each character of `FULL_WIDTH` is three bytes that begin with one of these.
    const FIRST_BYTES: &[u8] = b"\xe3\xef";
    const LENGTH: usize = 3;

    let mut next = 0;
    while let Some(start) = find_any(input.text(), next, FIRST_BYTES) {
        next = start + LENGTH;
        let rest = &input.text()[start..];
        if let Some((_, ascii)) = FULL_WIDTH.iter().find(|(wide, _)| rest.starts_with(*wide)) {
            input.overwrite(start..next, ascii);
        }
    }
}

/// Blanks the `>` of a quotation, and then the ` * ` of a comment.
fn remove_prefixes(input: &mut InputText, span: Range<usize>) {
    for strip in [without_quote_marks, without_comment_mark] {
        for prefix in shared_prefixes(input.text(), span.clone(), strip) {
            input.blank(prefix);
        }
    }
}

/// The prefixes that `strip` removes from the lines in `span`, if every line of numbers has one.
fn shared_prefixes(text: &str, span: Range<usize>, strip: fn(&str) -> &str) -> Vec<Range<usize>> {
    let part = &text[span];
    let is_one_line = strings::lines(part).nth(1).is_none();
    let mut prefixes = Vec::new();
    for line in strings::lines(part).take(MAX_PROSE_LINES) {
        // A hidden comment leaves a line of spaces, which may be very long.
        if line.trim_ascii_start().is_empty() {
            continue;
        }
        let prefix = strings::trim(&line[..line.len() - strip(line).len()]);
        if prefix.is_empty() {
            if number::starts_like_number(line.trim_start()) {
                return Vec::new();
            }
            continue;
        }
        // On one line alone, an unindented symbol may stand for a value.
        let may_be_cell = is_one_line && line.starts_with(prefix) && prefix != ">";
        if !may_be_cell {
            prefixes.push(strings::span(text, prefix));
        }
    }
    prefixes
}

fn without_quote_marks(line: &str) -> &str {
    let mut rest = line.trim_start_matches('>').trim_start_matches(is_blank);
    // After the start of the line, `>5` is a cell.
    while let Some(after) = rest.strip_prefix('>')
        && !after.starts_with(char::is_numeric)
    {
        rest = after.trim_start_matches(is_blank);
    }
    rest
}

fn without_comment_mark(line: &str) -> &str {
    let unindented = line.trim_start_matches(is_blank);
    for &mark in PREFIXES {
        let Some(rest) = unindented.strip_prefix(mark) else {
            continue;
        };
        // A star needs no space after it, unless it is Markdown's emphasis or a comment's end.
        let needs_space = mark != "*" || rest.contains(['*', '/']);
        if !needs_space || rest.chars().next().is_none_or(is_blank) {
            return rest;
        }
    }
    line
}

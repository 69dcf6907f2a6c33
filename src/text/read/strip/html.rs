//! Turns HTML into the text that it shows, with pipes between the cells of a table.

use crate::text::read::InputText;
use crate::text::read::strings::find_any;
use crate::text::read::vocabulary::{HTML_BREAKS, HTML_STYLES, is_one_of};

/// The longest entity, `&CounterClockwiseContourIntegral;`.
const MAX_ENTITY_LEN: usize = 33;
/// The tags that open a table or a part of one.
const TABLE_TAGS: &[&str] = &["table", "tr", "td", "th"];

pub fn to_text(input: &mut InputText) {
    // The last of `TABLE_TAGS`, or `/table`.
    let mut last_table_tag = String::new();
    let mut next = 0;
    while let Some(start) = find_any(input.text(), next, b"<&") {
        // In a table only the tags end lines.
        let content = &input.text()[next..start];
        if TABLE_TAGS.contains(&last_table_tag.as_str()) && content.contains(['\n', '\r']) {
            let one_line = content.replace(['\n', '\r'], " ");
            input.overwrite(next..start, &one_line);
        }

        next = start + 1;
        let (before, rest) = input.text().split_at(start);
        if let Some((length, shown)) = entity(rest) {
            next = start + length;
            // Aligned right, so that a minus sign stays against its digits.
            input.overwrite(start..next, &(" ".repeat(length - shown.len()) + &shown));
        } else if let Some((name, after)) = split_tag(rest) {
            let is_in_number =
                before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
            let Some(replacement) = replacement(&name, &last_table_tag, is_in_number) else {
                continue;
            };
            next = input.text().len() - after.len();
            input.overwrite(start..next, replacement);
            if TABLE_TAGS.contains(&name.as_str()) || name == "/table" {
                last_table_tag = name;
            }
        }
    }
}

/// The length of the entity that `text` starts with, and what it shows. A digit or a thin space
/// stays an entity, as padding would split its number.
fn entity(text: &str) -> Option<(usize, String)> {
    let name = text.strip_prefix('&')?.bytes().take(MAX_ENTITY_LEN);
    let length = 2 + name.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count();
    let shown = html_escape::decode_html_entities(text.get(..length)?);
    let is_in_number = |c: char| c.is_numeric() || matches!(c, '\u{2009}' | '\u{202f}');
    let is_decoded = shown.len() < length && !shown.contains(is_in_number);
    is_decoded.then(|| (length, shown.replace('\u{a0}', " ")))
}

/// The text that stands for the tag `name`, or `None` if the tag must stay as it is.
fn replacement(name: &str, last_table_tag: &str, is_in_number: bool) -> Option<&'static str> {
    match (last_table_tag, name) {
        // Some text must separate two tables, or their rows would be one grid.
        ("/table", "table") => return Some("\ntable"),
        // Headings get a rule under them, or a colon after them.
        ("th", "tr") => return Some("\n--\n"),
        ("th", "td") => return Some(":|"),
        (_, "tr" | "table" | "/table") => return Some("\n"),
        (_, "td" | "th") => return Some("|"),
        _ => {}
    }
    let element = name.trim_start_matches('/');
    let is_break = is_one_of(element, HTML_BREAKS);
    if is_break && !TABLE_TAGS.contains(&last_table_tag) {
        Some("\n")
    } else if is_in_number {
        // `1<b>2</b>` is not two numbers.
        None
    } else if is_break || is_one_of(element, HTML_STYLES) {
        Some("")
    } else {
        None
    }
}

/// The name of the tag that `text` starts with, with the slash of an end tag, and what follows it.
fn split_tag(text: &str) -> Option<(String, &str)> {
    let rest = text.strip_prefix('<')?;
    let (inside, after) = rest.split_at(rest.find(['<', '>'])?);
    let after = after.strip_prefix('>')?;
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    // `a<b && c>d` is code.
    if !matches!(attributes.trim(), "" | "/") && !attributes.contains('=') {
        return None;
    }
    Some((name.trim_end_matches('/').to_ascii_lowercase(), after))
}

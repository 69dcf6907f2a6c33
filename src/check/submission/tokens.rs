//! Splits source code into words and marks, leaving out comments and quoted text.

use super::Language;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes, from the start of the source.
    pub offset: usize,
    /// How many braces are open before it.
    pub depth: usize,
}

pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let (mut tokens, mut offset, mut depth) = (Vec::new(), 0, 0_usize);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        if let Some(length) = skipped_length(rest, language) {
            offset += length;
            continue;
        }
        // An apostrophe inside a number only groups its digits.
        let goes_on = |c| in_word(c) || (c == '\'' && first.is_ascii_digit());
        let word = rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
        let text = &rest[..word.max(first.len_utf8())];
        if !first.is_whitespace() {
            tokens.push(Token { text, offset, depth });
        }
        match first {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        offset += text.len();
    }
    tokens
}

fn in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The length of the comment or quoted text that `rest` starts with.
fn skipped_length(rest: &str, language: Language) -> Option<usize> {
    let comments: &[_] = match language {
        Language::Python => &[("#", "\n")],
        Language::Cpp | Language::Java => &[("//", "\n"), ("/*", "*/")],
    };
    if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
        let inside = rest[open.len()..].find(close);
        return Some(inside.map_or(rest.len(), |inside| open.len() + inside + close.len()));
    }
    let quotes = ["\"\"\"", "'''", "\"", "'"];
    let quote = quotes.into_iter().find(|quote| rest.starts_with(quote))?;
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((index, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            // A quote left open spoils only its own line.
            '\n' if quote.len() == 1 => return Some(index),
            _ if rest[index..].starts_with(quote) => return Some(index + quote.len()),
            _ => {}
        }
    }
    Some(rest.len())
}

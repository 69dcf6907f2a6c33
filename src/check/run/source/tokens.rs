//! Splits source code into words and punctuation, leaving out comments and quoted text.

use std::ops::Range;

/// A language's lexical rules, as far as they tell code from what only looks like it.
#[derive(Clone, Copy)]
pub struct Syntax {
    /// What opens and what closes each kind of comment, or of text without escapes.
    pub comments: &'static [(&'static str, &'static str)],
    /// Quotes around text that may run over several lines. They are tried first.
    pub long_quotes: &'static [&'static str],
    /// Quotes around text that ends with its line.
    pub quotes: &'static [&'static str],
    /// Whether an apostrophe may stand before a name with none after it, as in `&'a str`.
    pub lifetimes: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes, from the start of the source.
    pub offset: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| in_word(first) && !first.is_ascii_digit())
    }
}

const LONG_OPERATORS: [&str; 3] = ["::", "->", "=>"];

pub fn tokens<'a>(source: &'a str, syntax: &Syntax) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let mut offset = 0;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        if let Some(length) = skipped_length(rest, syntax) {
            offset += length;
            continue;
        }
        let text = &rest[..token_length(rest, first)];
        if !first.is_whitespace() {
            tokens.push(Token { text, offset });
        }
        offset += text.len();
    }
    tokens
}

/// The length of the token at the start of `rest`, whose first character is `first`.
fn token_length(rest: &str, first: char) -> usize {
    if in_word(first) {
        // An apostrophe inside a number only groups its digits.
        let continues = |c| in_word(c) || (c == '\'' && first.is_ascii_digit());
        return rest.find(|c| !continues(c)).unwrap_or(rest.len());
    }
    let operator = LONG_OPERATORS.into_iter().find(|operator| rest.starts_with(operator));
    operator.map_or(first.len_utf8(), str::len)
}

fn in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The length of the comment or quoted text that `rest` starts with.
fn skipped_length(rest: &str, syntax: &Syntax) -> Option<usize> {
    if let Some((open, close)) = syntax.comments.iter().find(|(open, _)| rest.starts_with(open)) {
        let inside = rest[open.len()..].find(close);
        return Some(inside.map_or(rest.len(), |inside| open.len() + inside + close.len()));
    }
    let quote = syntax.long_quotes.iter().chain(syntax.quotes).find(|q| rest.starts_with(**q))?;
    if syntax.lifetimes && *quote == "'" {
        let name = rest[1..].find(|c| !in_word(c)).unwrap_or(0);
        if name > 0 && !rest[1 + name..].starts_with('\'') {
            return Some(1 + name);
        }
    }
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((index, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == '\n' && !syntax.long_quotes.contains(quote) {
            // A quote left open spoils only its own line.
            return Some(index);
        } else if rest[index..].starts_with(quote) {
            return Some(index + quote.len());
        }
    }
    Some(rest.len())
}

/// Where `tokens` read as `phrase`, which has a space between one token and the next.
pub fn find(tokens: &[Token], phrase: &str) -> impl Iterator<Item = usize> {
    let words = phrase.split(' ');
    let runs = tokens.windows(words.clone().count()).enumerate();
    runs.filter(move |(_, run)| run.iter().map(|token| token.text).eq(words.clone()))
        .map(|(index, _)| index)
}

pub fn has(tokens: &[Token], phrase: &str) -> bool {
    find(tokens, phrase).next().is_some()
}

pub fn has_any(tokens: &[Token], phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| has(tokens, phrase))
}

/// The text of the token at `index`, which is empty past either end.
pub fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// The bytes from the first of `tokens` to the last. There must be at least one.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].offset..tokens[tokens.len() - 1].end()
}

/// The texts of `tokens`, with a space between one and the next.
pub fn spaced(tokens: &[Token]) -> String {
    let texts: Vec<_> = tokens.iter().map(|token| token.text).collect();
    texts.join(" ")
}

/// How a token changes the number of open brackets.
fn nesting(token: &Token) -> isize {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// The index of the bracket that closes the one at `open`, or of the last token if none does.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(open) {
        depth += nesting(token);
        if depth <= 0 {
            return index;
        }
    }
    tokens.len() - 1
}

/// The index of each token that is in no brackets. An opening bracket counts as outside.
pub fn outermost(tokens: &[Token]) -> Vec<usize> {
    let mut found = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        found.push(index);
        index = closing(tokens, index) + 1;
    }
    found
}

/// The items in the brackets that open at `open`.
pub fn items<'t, 'a>(tokens: &'t [Token<'a>], open: usize) -> Vec<&'t [Token<'a>]> {
    split_items(tokens.get(open + 1..closing(tokens, open)).unwrap_or_default())
}

/// Splits `tokens` at each comma that is neither in brackets nor between `<` and `>`.
pub fn split_items<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let items = tokens.split(|token| {
        depth += match token.text {
            "<" => 1,
            ">" => -1,
            _ => nesting(token),
        };
        depth == 0 && token.text == ","
    });
    items.filter(|item| !item.is_empty()).collect()
}

/// What comes before the first `separator`, and what comes after it.
pub fn split_at<'t>(tokens: &'t [Token], separator: &str) -> (&'t [Token<'t>], &'t [Token<'t>]) {
    let mut parts = tokens.splitn(2, |token| token.text == separator);
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

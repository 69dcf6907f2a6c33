//! GCC and the judges take `int dp[m][n] = {0};` with sizes known only at run time. Clang does not.

use std::ops::Range;

use crate::check::run::source::outline::Outline;
use crate::check::run::source::tokens::{self, Token};

pub const COMPLAINT: &str = "variable-sized object may not be initialized";

/// The source, with each such initializer done by a second variable in the same declaration.
pub fn filled_by_hand(outline: &Outline) -> String {
    let mut text = outline.text.to_owned();
    for name in (1..outline.tokens.len()).rev() {
        if let Some((span, replacement)) = rewritten(&outline.tokens, name) {
            text.replace_range(span, &replacement);
        }
    }
    text
}

/// The initializer of the array that the token `name` declares, and what to put in its place.
/// Only one with a single value, or none, is rewritten.
fn rewritten(tokens: &[Token], name: usize) -> Option<(Range<usize>, String)> {
    let array = tokens[name].text;
    let before = &tokens[name - 1];
    let follows_type = before.text == "," || (before.is_name() && before.text != "else");
    // As in `new long long[n]{}`.
    let is_allocated = tokens::has(&tokens[name.saturating_sub(3)..name], "new");
    let is_declared = tokens[name].is_name() && follows_type && !is_allocated;
    let mut first_element = array.to_owned();
    let mut start = name + 1;
    while tokens::text_at(tokens, start) == "[" && tokens::text_at(tokens, start + 1) != "]" {
        first_element += "[0]";
        start = tokens::closing(tokens, start) + 1;
    }
    let open = start + usize::from(tokens::text_at(tokens, start) == "=");
    if !is_declared || start == name + 1 || tokens::text_at(tokens, open) != "{" {
        return None;
    }
    let close = tokens::closing(tokens, open);
    let inside = tokens[open..=close].iter().map(|token| token.text);
    let value: String = inside.filter(|text| !matches!(*text, "{" | "}")).collect();
    let fill =
        format!("__builtin_memset({array}, 0, sizeof {array}), {first_element} = {value} + 0");
    let replacement = format!(", minpoints_{array} = ({fill})");
    (!value.contains(',')).then(|| (tokens::span(&tokens[start..=close]), replacement))
}

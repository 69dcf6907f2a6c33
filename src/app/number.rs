//! A whole number, typed one key at a time and parsed like a number in a file.

use crate::text::{is_grouped, narrow, read_value};

/// Longer than any dp value with its commas.
const MAX_LENGTH: usize = 24;
/// Too small to overflow `i64` when the values of a route are added.
const MAX_POINTS: i64 = 10i64.pow(17);

/// The ASCII form of a typeset or full-width character, as input methods type them.
pub fn to_ascii(character: char) -> char {
    match narrow(character) {
        ascii @ ' '..='~' => ascii,
        '、' => ',',
        '。' => '.',
        _ if is_minus_sign(character) => '-',
        _ => character,
    }
}

fn is_minus_sign(character: char) -> bool {
    read_value(&format!("{character}1")) == Ok(-1)
}

pub fn is_digit(character: char) -> bool {
    to_ascii(character).is_ascii_digit()
}

/// Whether `character` can start a number of either sign.
pub fn can_start(character: char) -> bool {
    matches!(to_ascii(character), '0'..='9' | '-' | '+' | '(')
}

/// Whether `character` becomes part of a number being typed. If the punctuation were ignored, `1.5`
/// or `1/2` would silently become another number.
pub fn can_continue(character: char) -> bool {
    is_digit(character) || "-+,.e'_/()*^:;".contains(to_ascii(character))
}

pub fn push(text: &mut String, character: char) {
    if text.len() < MAX_LENGTH {
        text.push(character);
    }
}

/// Parses a cell's value, or returns why `text` is not one.
pub fn parse_value(text: &str) -> Result<i32, String> {
    if !text.contains(|character: char| character.is_ascii_digit()) {
        return Err("a number needs a digit".into());
    }
    // People type `1, 2, 3` too.
    let number = text.strip_suffix(',').unwrap_or(text);
    let number = move_sign_to_front(number);
    // A file may have a decimal comma, but at the keyboard `-50,0` is as likely two values.
    let digits = number.trim_matches(['-', '+', '(', ')']);
    if digits.contains(',') && !is_grouped(digits, &[',']) {
        return Err(format!("{text} has a comma; a space goes between two values"));
    }
    read_value(&number).map_err(|reason| format!("{text} is {reason}"))
}

/// Parses a number of points, which may be larger than any cell's value.
pub fn parse_points(text: &str) -> Result<i64, String> {
    let digits = if is_grouped(text, &[',']) { text.replace(',', "") } else { text.into() };
    match digits.parse::<i64>() {
        Ok(points) if (-MAX_POINTS..MAX_POINTS).contains(&points) => Ok(points),
        _ => parse_value(text).map(i64::from),
    }
}

/// A sign typed last replaces any in front, so that `Enter` `-` turns a gain into a loss.
fn move_sign_to_front(text: &str) -> String {
    let Some(rest) = text.strip_suffix(['-', '+']) else { return text.into() };
    let sign = &text[rest.len()..];
    let digits = rest.trim_start_matches(['-', '+']);
    format!("{sign}{digits}")
}

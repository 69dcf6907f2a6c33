//! One field to one number, however it is spelled. Nothing is ever rounded.

use super::vocabulary::{GROUP_MARKS, INFINITIES, MINUS_SIGNS, TYPE_SUFFIXES, is_one_of};
use crate::model::{MAX_VALUE, cell_value};
use crate::text::form::Separator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// Saturates at the ends of `i128`, which also stand for infinity.
    Whole(i128),
    Fraction,
    /// Such as `1.000`, in a text that could come from a country where that is a thousand.
    MaybeThousands,
}

/// Why a text is not the value of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValueError {
    #[error("not a whole number")]
    NotWhole,
    #[error("out of range; use -{MAX_VALUE} to {MAX_VALUE}")]
    OutOfRange,
}

/// Reads the text of one cell, in any spelling that a quoted cell of a file may have.
pub fn read_value(text: &str) -> Result<i32, ValueError> {
    match parse(text.trim(), Separator::Comma) {
        Some(Number::Whole(number)) => {
            i64::try_from(number).ok().and_then(cell_value).ok_or(ValueError::OutOfRange)
        }
        _ => Err(ValueError::NotWhole),
    }
}

/// The number in `field`, if it holds one. `separator` is the clue to what a comma in it means.
pub fn parse(field: &str, separator: Separator) -> Option<Number> {
    // Most fields are plain integers, which a spreadsheet may have put in quotes.
    let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    if let Ok(number) = inside.unwrap_or(field).parse::<i64>() {
        return Some(Number::Whole(number.into()));
    }
    if !field.is_ascii() && field.contains(|c| narrow(c) != c) {
        return parse(&field.chars().map(narrow).collect::<String>(), separator);
    }
    let (sign, text) = split_sign(unquoted(without_mark(field)));
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return is_one_of(text, INFINITIES).then_some(Number::Whole(sign * i128::MAX));
    }
    let (text, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<i16>().ok()?),
        None => (text, 0),
    };
    let has_groups = |marks: &[char]| exponent == 0 && is_grouped(text, marks);
    let may_be_thousands = match separator {
        Separator::Semicolon => has_groups(&['.', ',']),
        Separator::Tab => has_groups(&['.']),
        _ => false,
    };
    if may_be_thousands {
        return Some(Number::MaybeThousands);
    }
    if has_groups(&[',']) {
        return Some(evaluate(sign, text, "", 0));
    }
    let (whole, fraction) = text.split_once('.').or(text.split_once(',')).unwrap_or((text, ""));
    let whole_is_valid =
        is_digits(whole) || is_grouped(whole, &[',']) || is_grouped(whole, GROUP_MARKS);
    if !whole_is_valid || !is_digits(fraction) || (whole.is_empty() && fraction.is_empty()) {
        return None;
    }
    Some(evaluate(sign, whole, fraction, exponent))
}

/// The sign of `text`, as 1 or -1, and the rest of it.
pub fn split_sign(text: &str) -> (i128, &str) {
    // Markdown escapes a sign with a backslash, and exporters with an apostrophe.
    let unescaped = text.strip_prefix(['\\', '\'']).filter(|rest| rest.starts_with(['-', '+']));
    let text = unescaped.unwrap_or(text);
    match text.strip_prefix(MINUS_SIGNS) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// The ASCII form of a full-width character. Unicode's own folding would also turn `2²` into `22`.
pub fn narrow(character: char) -> char {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - DISTANCE).unwrap_or(character),
        _ => character,
    }
}

/// Whether `field` begins as a number does, whatever follows.
pub fn starts_like_number(field: &str) -> bool {
    let unsigned = unquoted(field).trim_start_matches(|c| c == '+' || MINUS_SIGNS.contains(&c));
    unsigned.starts_with(char::is_numeric) || starts_negative(field)
}

/// Whether `field` begins as a negative number does, whatever follows.
pub fn starts_negative(field: &str) -> bool {
    let (sign, rest) = split_sign(unquoted(field));
    sign < 0 && rest.starts_with(char::is_numeric)
}

/// `field` without a mark such as the `(K)` of `-2 (K)`, or Markdown's `\(K\)`.
pub fn without_mark(field: &str) -> &str {
    let Some((value, mark)) = field.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) else {
        return field;
    };
    let value = value.strip_suffix('\\').unwrap_or(value);
    let mark = mark.strip_suffix('\\').unwrap_or(mark);
    let is_mark = !mark.is_empty() && mark.chars().all(char::is_alphabetic);
    // `float(inf)` is a call.
    let is_call = value.ends_with(char::is_alphabetic);
    if is_mark && !is_call { value.trim_end() } else { field }
}

/// `text` without quotes, Markdown emphasis, LaTeX dollars or a cast such as `np.int64(…)`.
pub fn unquoted(text: &str) -> &str {
    let mut text = without_cast(text);
    while let [first @ (b'"' | b'\'' | b'*' | b'`' | b'$'), .., last] = text.as_bytes()
        && first == last
    {
        text = text[1..text.len() - 1].trim();
    }
    text
}

fn without_cast(text: &str) -> &str {
    let Some((name, inside)) = text.strip_suffix(')').and_then(|rest| rest.split_once('(')) else {
        return text;
    };
    let name = name.trim_start_matches("np.");
    if name.starts_with("int") || name.starts_with("float") { inside } else { text }
}

/// `field` without a type suffix, as in `5L` or `5_i64`.
pub fn without_suffix(field: &str) -> &str {
    let Some(bare) = TYPE_SUFFIXES.iter().find_map(|suffix| field.strip_suffix(suffix)) else {
        return field;
    };
    let bare = bare.trim_end_matches('_');
    if bare.ends_with(|c: char| c.is_ascii_digit()) { bare } else { field }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// True of `1 -2`, but not of `1 500`, which may be one number.
pub fn is_several_integers(field: &str) -> bool {
    let field = field.trim_matches(' ');
    let mut words = field.split_ascii_whitespace().filter(|word| !word.ends_with(')'));
    words.clone().nth(1).is_some()
        && words.all(|word| word.parse::<i64>().is_ok())
        && !is_grouped(field.trim_start_matches('-'), &[' '])
}

/// Whether `text` is digits in thousands, with `marks` between them.
pub fn is_grouped(text: &str, marks: &[char]) -> bool {
    if text.len() < "1,000".len() {
        return false;
    }
    let Some((first, rest)) = text.split_once(marks) else {
        return false;
    };
    matches!(first.as_bytes(), [b'1'..=b'9', ..])
        && first.len() <= 3
        && is_digits(first)
        && rest.split(marks).all(|group| group.len() == 3 && is_digits(group))
}

/// The value of `whole.fraction` times ten to the `exponent`.
fn evaluate(sign: i128, whole: &str, fraction: &str, exponent: i16) -> Number {
    let whole = whole.bytes().filter(u8::is_ascii_digit);
    let places = whole.clone().count().saturating_add_signed(exponent.into());
    let mut digits = whole.chain(fraction.bytes()).map(|digit| i128::from(digit - b'0'));
    let mut number = 0_i128;
    for _ in 0..places {
        let digit = digits.next();
        // More zeros would change neither of these.
        if digit.is_none() && (number == 0 || number == i128::MAX) {
            break;
        }
        number = number.saturating_mul(10).saturating_add(digit.unwrap_or(0));
    }
    if digits.all(|digit| digit == 0) { Number::Whole(sign * number) } else { Number::Fraction }
}

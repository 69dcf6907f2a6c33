//! The lean path, for a row of nothing but plain integers. It never decides what a row means:
//! whatever is in any way unusual is left to the general path.

use std::array;

use super::finds::MAX_VALUES;
use super::number::Value;
use crate::format::style::Separator;
use crate::model::cell_value;

/// One in each byte of a word.
const EACH: u64 = u64::from_le_bytes([1; 8]);
const HIGH_BITS: u64 = 0x80 * EACH;
/// Blanks and the comma come before this in ASCII, and the digits after.
const MINUS: u8 = b'-';

/// Appends the values of `row` and returns their separator, or else appends nothing.
pub fn read<V: Value>(row: &str, values: &mut Vec<V>) -> Option<Separator> {
    let row = row.trim_matches(' ').as_bytes();
    let separator = match row.iter().find(|&&byte| byte < MINUS) {
        None | Some(b' ') => Separator::Space,
        Some(b'\t') => Separator::Tab,
        Some(b',') => Separator::Comma,
        Some(_) => return None,
    };
    let before = values.len();
    let read = append(row, separator.byte(), values);
    if read.is_none() {
        values.truncate(before);
    }
    read.map(|()| separator)
}

fn append<V: Value>(mut row: &[u8], separator: u8, values: &mut Vec<V>) -> Option<()> {
    for _ in values.len()..MAX_VALUES {
        let (value, length) = match row.first_chunk() {
            Some(chunk) => first_number(chunk),
            None => first_number(&array::from_fn(|i| row.get(i).copied().unwrap_or(0))),
        }?;
        values.push(value.into());
        row = match &row[length..] {
            [] => return Some(()),
            [next, rest @ ..] if *next == separator => rest,
            _ => return None,
        };
        while separator == b' '
            && let [b' ', rest @ ..] = row
        {
            row = rest;
        }
    }
    None
}

/// The number that `chunk` starts with, and its length. This works on eight bytes at once,
/// because a branch on each sign and digit would be mispredicted about once a number.
#[inline(always)]
fn first_number(chunk: &[u8; 16]) -> Option<(i32, usize)> {
    let both = u128::from_le_bytes(*chunk);
    let (head, tail) = (both as u64, (both >> 64) as u64);
    let sign = u32::from(head as u8 == MINUS);
    // The minus sign becomes a leading zero.
    let unsigned = head + u64::from(sign) * u64::from(b'0' - MINUS);
    let mut length = length_of_first(head);
    let mut magnitude = digits(unsigned, length)?;
    if length == 8
        && let more @ 1.. = length_of_first(tail)
    {
        magnitude = magnitude * 10_i64.pow(more) + digits(tail, more)?;
        length += more;
    }
    // A zero that leads other digits may be the middle of `1,000`.
    let zero_led = ((head >> (8 * sign)) as u8 == b'0') & (length > sign + 1);
    if zero_led | (length == sign) {
        return None;
    }
    let value = cell_value(if sign == 1 { -magnitude } else { magnitude })?;
    Some((value, length as usize))
}

/// How many bytes of `word` come before the first separator.
fn length_of_first(word: u64) -> u32 {
    let below_minus = word.wrapping_sub(u64::from(MINUS) * EACH) & !word & HIGH_BITS;
    below_minus.trailing_zeros() / 8
}

/// The value of the first `count` bytes of `word`, if there are any and all are digits.
fn digits(word: u64, count: u32) -> Option<i64> {
    // The last digit goes to the top byte, which leaves zeros before the first.
    let ones = (word ^ (u64::from(b'0') * EACH)).checked_shl(64 - 8 * count)?;
    let above_nine = (ones.wrapping_add((0x80 - 10) * EACH) | ones) & HIGH_BITS;
    // Each step joins neighbours: digits into pairs, pairs into fours, fours into the whole.
    let join = |parts: u64, scale: u64, bits: u32| parts.wrapping_mul((scale << bits) + 1) >> bits;
    let pairs = join(ones, 10, 8) & 0x00ff_00ff_00ff_00ff;
    let fours = join(pairs, 100, 16) & 0x0000_ffff_0000_ffff;
    (above_nine == 0).then_some(join(fours, 10_000, 32) as i64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::oracle::config;

    proptest! {
        #![proptest_config(config(2048))]

        #[test]
        fn exactly_the_plain_integers_are_taken(
            words in prop::collection::vec("-?[1-9][0-9]{0,17}|0|[-0-9./:é]{1,4}", 1..5),
        ) {
            let value = |word: &String| {
                let digits = word.trim_start_matches('-');
                cell_value(word.parse().ok()?).filter(|_| digits == "0" || !digits.starts_with('0'))
            };
            let expected: Option<Vec<i32>> = words.iter().map(value).collect();
            let mut values = Vec::<i32>::new();
            prop_assert_eq!(read(&words.join(" "), &mut values).is_some(), expected.is_some());
            prop_assert_eq!(values, expected.unwrap_or_default());
        }
    }
}

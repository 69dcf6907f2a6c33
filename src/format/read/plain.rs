//! The lean path, for a row of nothing but plain integers. It never decides what a row means:
//! whatever is in any way unusual is left to the general path.

use super::finds::MAX_VALUES;
use super::number::Value;
use crate::format::style::Separator;
use crate::model::cell_value;

/// Appends the values of `row` and returns their separator, or else appends nothing.
pub fn read<V: Value>(row: &str, values: &mut Vec<V>) -> Option<Separator> {
    let row = row.trim_matches(' ').as_bytes();
    let separator = match row.iter().find(|&&byte| ends_number(byte)) {
        None | Some(b' ') => Separator::Space,
        Some(b'\t') => Separator::Tab,
        Some(b',') => Separator::Comma,
        Some(_) => return None,
    };
    let before = values.len();
    let room = MAX_VALUES.saturating_sub(before);
    let read = append(row, separator.byte(), values, room);
    if read.is_none() {
        values.truncate(before);
    }
    read.map(|()| separator)
}

fn append<V: Value>(mut row: &[u8], separator: u8, values: &mut Vec<V>, room: usize) -> Option<()> {
    for _ in 0..room {
        let (value, length) = (row.first_chunk().and_then(short)).or_else(|| any_length(row))?;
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

/// Blanks and the comma all come before the minus sign and the digits in ASCII.
const fn ends_number(byte: u8) -> bool {
    byte < b'-'
}

/// The number that `row` starts with, and its length.
fn any_length(row: &[u8]) -> Option<(i32, usize)> {
    let negative = row.first() == Some(&b'-');
    let digits = &row[usize::from(negative)..];
    let (mut number, mut count) = (0, 0);
    for &digit in digits.iter().take(10).take_while(|d| d.is_ascii_digit()) {
        number = number * 10 + i64::from(digit - b'0');
        count += 1;
    }
    // A leading zero may be the middle of `1,000`.
    if count == 0 || (count > 1 && digits[0] == b'0') {
        return None;
    }
    let value = cell_value(if negative { -number } else { number })?;
    Some((value, usize::from(negative) + count))
}

/// [`any_length`] for a number that ends within `chunk`. It works on all eight bytes at once,
/// because a branch on each sign and digit is mispredicted about once a number.
#[inline]
fn short(chunk: &[u8; 8]) -> Option<(i32, usize)> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    const HIGH_BITS: u64 = 0x80 * EACH;
    let word = u64::from_le_bytes(*chunk);
    let ends = word.wrapping_sub(u64::from(b'-') * EACH) & !word & HIGH_BITS;
    let length = ends.trailing_zeros() / 8;
    let sign = u32::from(chunk[0] == b'-');
    if length == 8 || length == sign {
        return None;
    }
    let (unsigned, count) = (
        (word ^ (u64::from(b'0') * EACH)) >> (8 * sign),
        length - sign,
    );
    // The last digit goes to the top byte, which leaves zeros before the first.
    let digits = unsigned << (8 * (8 - count));
    let above_nine = (digits.wrapping_add((0x80 - 10) * EACH) | digits) & HIGH_BITS != 0;
    if above_nine | ((count > 1) & (unsigned & 0xff == 0)) {
        return None;
    }
    let twos = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    let magnitude = (fours * 10_000 + (fours >> 32)) as i32;
    Some((magnitude * (1 - 2 * sign as i32), length as usize))
}

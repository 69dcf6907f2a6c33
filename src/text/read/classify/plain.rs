//! The fast path, for a row of nothing but plain integers. It never decides what a row means:
//! whatever is in any way unusual is left to the general path.

use crate::model::cell_value;
use crate::text::form::Separator;
use crate::text::read::MAX_VALUES;

/// The smallest plain number with each count of digits. A leading zero is not plain, because it may
/// be the middle of `1,000`.
#[rustfmt::skip]
const MIN_WITH_DIGITS: [i64; 11] = [
    i64::MAX, 0, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000,
];

/// Appends the values of `row` and returns their separator, or else appends nothing.
pub fn read(row: &str, values: &mut Vec<i32>) -> Option<Separator> {
    let row = row.trim_matches(' ').as_bytes();
    let separator = match row.iter().find(|&&byte| byte != b'-' && !byte.is_ascii_digit()) {
        None | Some(b' ') => Separator::Space,
        Some(b'\t') => Separator::Tab,
        Some(b',') => Separator::Comma,
        Some(_) => return None,
    };
    let old_len = values.len();
    if append(row, separator.byte(), values).is_none() {
        values.truncate(old_len);
        return None;
    }
    Some(separator)
}

/// Stops with `None` at the first field that is not a plain integer.
fn append(row: &[u8], separator: u8, values: &mut Vec<i32>) -> Option<()> {
    let mut at = 0;
    while at < row.len() {
        // Arithmetic rather than a branch, since signs cannot be predicted.
        let negative = row[at] == b'-';
        at += usize::from(negative);
        let start = at;
        let mut magnitude = 0_i64;
        while at < row.len() && row[at].is_ascii_digit() {
            magnitude = magnitude.wrapping_mul(10).wrapping_add((row[at] - b'0').into());
            at += 1;
        }
        let digits = at - start;
        if at < row.len() && row[at] != separator {
            return None;
        }
        at += 1;
        let is_plain = MIN_WITH_DIGITS.get(digits).is_some_and(|&min| min <= magnitude);
        if is_plain && values.len() < MAX_VALUES {
            let value = if negative { -magnitude } else { magnitude };
            values.push(cell_value(value)?);
        } else if digits > 0 || negative || separator != b' ' {
            // Only spaces may come in runs.
            return None;
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::oracle::config;

    proptest! {
        #![proptest_config(config(512))]

        #[test]
        fn exactly_the_plain_integers_are_taken(
            words in prop::collection::vec("-?[1-9][0-9]{0,22}|0|[-0-9./:é]{1,4}", 1..5),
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

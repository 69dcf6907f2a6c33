//! Tells a line of text, which may be skipped, from a row with a typo in it, which may not.

use super::error::{Cause, Fault};
use super::fields::{Fields, split_caption};
use super::number;

/// So many fields are enough to judge a line by.
const SAMPLE: usize = 200_000;
/// What programs print for a missing value.
const MISSING: [&str; 5] = ["nan", "null", "none", "nil", "undefined"];

/// Whether `line` could be meant as a row of a grid that is `width` fields wide.
pub fn resembles_row(line: &str, width: usize) -> bool {
    if let Some((caption, rest)) = split_caption(line)
        && caption.contains(char::is_alphabetic)
    {
        // `Output: 4` is text, but `Input: 1 2 3` may hold the first row.
        let after = Tally::of(rest);
        return after.numeric == after.fields && after.fields >= width.max(2);
    }
    let tally = Tally::of(line);
    let mostly_numbers = 2 * tally.numeric > tally.fields && tally.numbers > 0;
    let only_symbols = line.contains(char::is_numeric) && !line.contains(char::is_alphabetic);
    let fills_a_row = tally.fields == width
        && (2 * (tally.numeric + tally.missing) >= width
            || tally.words == 0 && (tally.numeric > 0 || width == 1 && tally.letters));
    mostly_numbers || only_symbols || fills_a_row
}

/// Whether `line` would resemble a row of a grid as wide as itself.
pub fn resembles_any_row(line: &str) -> bool {
    resembles_row(line, Tally::of(line).fields.max(2))
}

/// Points at what keeps `line` from being a row. Its first field is passed over if `labelled`.
pub fn typo(line: &str, labelled: bool) -> Fault<'_> {
    let mut fields = Fields::of(line);
    fields.skip_indent();
    let mut cells = fields.clone().skip(labelled.into());
    match cells.find(|field| fields.number(field).is_none()) {
        Some(field) => Cause::for_text(field).at(field),
        None => Cause::Unlabelled.at(line),
    }
}

/// Points at `line`, which is text between two rows.
pub fn interruption(line: &str) -> Fault<'_> {
    match Fields::of(line).next().map(Cause::for_text) {
        Some(Cause::Elided) => Cause::Elided.at(line),
        _ => Cause::Interrupted.at(line),
    }
}

#[derive(Default)]
struct Tally {
    fields: usize,
    numbers: usize,
    /// Numbers, and fields that start like one.
    numeric: usize,
    missing: usize,
    /// Fields with too many letters to be a slip of the finger.
    words: usize,
    letters: bool,
}

impl Tally {
    fn of(line: &str) -> Self {
        let (mut tally, mut fields) = (Self::default(), Fields::of(line));
        fields.skip_indent();
        for field in fields.clone().take(SAMPLE) {
            let is_number = fields.number(field).is_some();
            let letters = field.chars().filter(|c| c.is_alphabetic()).take(3).count();
            let missing = field.starts_with('#')
                || MISSING.iter().any(|name| field.eq_ignore_ascii_case(name));
            tally.fields += 1;
            tally.numbers += usize::from(is_number);
            tally.numeric += usize::from(is_number || number::starts_like_one(field));
            tally.missing += usize::from(missing);
            tally.words += usize::from(letters == 3 && !is_number && !missing);
            tally.letters |= letters > 0;
        }
        tally
    }
}

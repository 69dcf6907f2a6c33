//! Tells a line of text, which may be skipped, from a row with a typo in it, which may not.

use super::error::{Cause, ELLIPSES, Fault};
use super::fields::{Fields, is_blank, split_caption, trim};
use super::number::{self, is_one_of};
use super::page;
use crate::format::style::Separator;
use crate::model::MAX_SIDE;

/// So many fields are enough to judge a line by: it is then wider than any row.
const SAMPLE: usize = MAX_SIDE + 2;
/// What people and programs write for a missing value.
const MISSING: [&str; 9] = ["-", "?", "na", "n/a", "nan", "nil", "none", "null", "undefined"];
const COMPARISONS: [&str; 6] = ["≤", "≥", "<=", ">=", " < ", " > "];

/// Whether `line` could be meant as a row of a grid that is `width` fields wide.
pub fn resembles_row(line: &str, width: usize) -> bool {
    if holds_row(line, width) {
        return true;
    }
    if let Some((caption, rest)) = split_caption(line)
        && caption.contains(char::is_alphabetic)
    {
        // `Output: 4` is text, but `Input: 1 2 3` may hold the first row.
        let after = Tally::of(rest);
        return after.numeric == after.fields && after.fields >= width.max(2);
    }
    if is_constraint(line) || page::is_heading(line) {
        return false;
    }
    let tally = Tally::of(line);
    let outweighs_words = 2 * tally.numeric > tally.fields || tally.words == 0;
    let only_symbols = tally.digits && !tally.letters;
    let fills_a_row = 2 * (tally.numeric + tally.missing) >= width
        || (tally.words == 0 && (tally.numeric > 0 || (width == 1 && tally.letters)));
    (tally.numbers > 0 && outweighs_words) || only_symbols || (tally.fields == width && fills_a_row)
}

/// Whether a whole row stands among the words, as in `5 6 7 is the last row`.
fn holds_row(line: &str, width: usize) -> bool {
    let words = line.split(|c| is_blank(c) || ",;|".contains(c)).filter(|word| !word.is_empty());
    let is_number = |word| number::parse(word, Separator::Space).is_some();
    let numbers: Vec<_> = words.take(SAMPLE).map(is_number).collect();
    width > 1 && numbers.split(|&is_number| !is_number).any(|run| run.len() == width)
}

/// True of `1 ≤ R, C ≤ 500`.
fn is_constraint(line: &str) -> bool {
    line.contains(char::is_alphabetic) && COMPARISONS.iter().any(|sign| line.contains(sign))
}

/// Why `lines`, none of them a row, hold no grid.
pub fn no_grid<'a>(lines: &[&'a str]) -> Option<Fault<'a>> {
    let is_code =
        |line: &str| trim(line).starts_with(char::is_alphabetic) && line.contains(['(', '[', '{']);
    let near_miss =
        |line: &&&str| resembles_row(line, Tally::of(line).fields.max(2)) && !is_code(line);
    match lines.iter().find(near_miss) {
        Some(line) => Some(typo(line, false)),
        None => lines.first().map(|line| Cause::NoGrid.at(line)),
    }
}

/// Points at what keeps `line` from being a row. Its first field is passed over if `labelled`.
pub fn typo(line: &str, labelled: bool) -> Fault<'_> {
    let mut fields = Fields::of(line);
    if labelled {
        fields.next();
    }
    match fields.first_text() {
        Some(field) => Cause::for_text(field).at(field),
        None => Cause::Unlabelled.at(line),
    }
}

/// Whether `line` only stands for rows that were left out.
pub fn is_ellipsis(line: &str) -> bool {
    Fields::of(line).all(|field| ELLIPSES.contains(&field))
}

/// Points at `line`, which is text between two rows.
pub fn interruption(line: &str) -> Fault<'_> {
    if Fields::of(line).next().is_some_and(|field| ELLIPSES.contains(&field)) {
        Cause::Elided.at(line)
    } else {
        Cause::Interrupted.at(line)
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
    digits: bool,
}

impl Tally {
    fn of(line: &str) -> Self {
        let (mut tally, fields) = (Self::default(), Fields::of(line));
        for field in fields.clone().take(SAMPLE) {
            let is_number = fields.number(field).is_some();
            let letters = field.chars().filter(|c| c.is_alphabetic()).take(3).count();
            let missing = (field.starts_with('#') && field != "#") || is_one_of(field, &MISSING);
            let is_phrase = letters == 3 && field.contains(' ');
            tally.fields += 1;
            tally.numbers += usize::from(is_number);
            tally.numeric +=
                usize::from(is_number || (number::starts_like_one(field) && !is_phrase));
            tally.missing += usize::from(missing);
            tally.words += usize::from(letters == 3 && !is_number && !missing);
            tally.letters |= letters > 0;
            tally.digits |= field.contains(char::is_numeric);
        }
        tally
    }
}

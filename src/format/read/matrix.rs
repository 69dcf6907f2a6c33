//! Matrices as MATLAB and LaTeX have them: rows with an end mark, inside one pair of delimiters.

use memchr::{memchr_iter, memchr2};

use super::error::{Cause, Fault, offset};
use super::fields::{lines, trim};
use super::finds::Finds;
use super::headings;
use super::layout::Layout;
use super::number::{self, Value};
use super::sheet::Sheet;
use crate::format::Form;

const MATLAB_ROW_ENDS: [char; 3] = [';', '\n', '\r'];
const BEGIN: &str = r"\begin{";
const ENVIRONMENTS: [&str; 3] = ["matrix", "array", "tabular"];
const RULES: [&str; 4] = [r"\hline", r"\toprule", r"\midrule", r"\bottomrule"];

pub fn find<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    text: &'a str,
) -> Result<Option<Layout>, Fault<'a>> {
    let (mut blocks, mut last_end) = (Vec::new(), 0);
    let mut add = |finds: &mut Finds<'a, V>, sheet, body: &'a str| {
        let start = offset(text, body);
        finds.skip_around(&text[last_end.min(start)..start]);
        last_end = start + body.len();
        let block = headings::body(&sheet, finds)?;
        finds.admit(&mut blocks, block, body)
    };
    for body in text.split(BEGIN).skip(1).filter_map(latex_body) {
        let body = body?;
        let sheet = Sheet::from_lines(finds, body, body.split(r"\\").map(without_rules))?;
        add(finds, sheet, body)?;
    }
    let openings = memchr_iter(b'[', text.as_bytes());
    for body in openings.filter_map(|open| matlab_body(text, open)) {
        // Where lines end in commas, this is one long list that happens to be wrapped.
        if !body.contains(';') && lines(body).next().is_some_and(|line| trim(line).ends_with(',')) {
            return Err(Cause::FlatList.at(body));
        }
        let sheet = Sheet::from_lines(finds, body, body.split(MATLAB_ROW_ENDS))?;
        add(finds, sheet, body)?;
    }
    if let Some(closer) = listed_rows(text) {
        let rows = text.split_inclusive(closer).map(|row| row.trim_start_matches(','));
        let sheet = Sheet::from_lines(finds, text, rows)?;
        add(finds, sheet, text)?;
    }
    if blocks.is_empty() {
        return Ok(None);
    }
    finds.skip_around(&text[last_end..]);
    let style = Form::Json.into();
    Ok(Some(Layout { style, blocks }))
}

/// What ends each row, if `text` is one line of rows that lacks only the outer brackets.
fn listed_rows(text: &str) -> Option<char> {
    let text = trim(text);
    let closer = if text.starts_with('[') { ']' } else { text.starts_with('{').then_some('}')? };
    let mut later = text.split(closer).skip(1).filter(|row| !row.is_empty()).peekable();
    let is_list = later.peek().is_some() && later.all(|row| row.starts_with(','));
    (is_list && !text.contains(MATLAB_ROW_ENDS)).then_some(closer)
}

/// The rows of the environment whose name `text` starts with, if it is one for tables.
fn latex_body(text: &str) -> Option<Result<&str, Fault<'_>>> {
    let (name, rest) = text.split_once('}')?;
    ENVIRONMENTS.iter().find(|kind| name.ends_with(*kind))?;
    let columns = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let body = columns.map_or(rest, |(_, rest)| rest).split_once(r"\end{");
    Some(body.map(|(body, _)| body).ok_or(Cause::Unclosed.at(text)))
}

fn without_rules(mut row: &str) -> &str {
    while let Some(rest) = RULES.iter().find_map(|rule| trim(row).strip_prefix(rule)) {
        row = rest;
    }
    trim(row)
}

/// What is inside the bracket at `open`, if that is several rows of numbers.
fn matlab_body(text: &str, open: usize) -> Option<&str> {
    let (before, rest) = (&text[..open], &text[open + 1..]);
    let end = memchr2(b'[', b']', rest.as_bytes()).filter(|&end| rest[end..].starts_with(']'))?;
    let body = trim(&rest[..end]);
    // Rust's `vec![0; 3]` is no column.
    let is_code = before.ends_with(|c: char| c == '!' || c.is_alphanumeric());
    (!is_code && number::starts_like_one(body) && body.contains(MATLAB_ROW_ENDS)).then_some(body)
}

//! Matrices as MATLAB and LaTeX have them: rows with an end mark, inside one pair of delimiters.

use crate::text::read::classify::syntax::has_transpose_mark;
use crate::text::read::strings::{lines, trim};
use crate::text::read::vocabulary::{LATEX_RULES, LATEX_TABLES};
use crate::text::read::{Cause, InputText, Result, number};

const MATLAB_ROW_ENDS: [char; 3] = [';', '\n', '\r'];

pub struct Matrix<'a> {
    /// All that is inside its delimiters.
    pub body: &'a str,
    pub rows: Box<dyn Iterator<Item = &'a str> + 'a>,
}

pub fn all<'a>(input: &InputText, text: &'a str) -> impl Iterator<Item = Result<Matrix<'a>>> {
    let latex = text.split(r"\begin{").skip(1).filter_map(|rest| latex(input, rest));
    let matlab = text.match_indices('[').filter_map(|(open, _)| matlab(input, text, open));
    latex.chain(matlab).chain(listed_rows(text).map(Ok))
}

/// The environment whose name `text` starts with, if it is one for tables.
fn latex<'a>(input: &InputText, text: &'a str) -> Option<Result<Matrix<'a>>> {
    let (name, mut rest) = text.split_once('}')?;
    if !LATEX_TABLES.iter().any(|ending| name.ends_with(ending)) {
        return None;
    }
    // The alignment of the columns, such as `{rrr}`.
    if rest.starts_with('{')
        && let Some((_, after)) = rest.split_once('}')
    {
        rest = after;
    }
    let Some((body, _)) = rest.split_once(r"\end{") else {
        return Some(Err(input.refuse(Cause::Unclosed, text)));
    };
    Some(Ok(Matrix { body, rows: Box::new(body.split(r"\\").map(without_rules)) }))
}

fn without_rules(mut row: &str) -> &str {
    while let Some(rest) = LATEX_RULES.iter().find_map(|rule| trim(row).strip_prefix(rule)) {
        row = rest;
    }
    trim(row)
}

/// What is inside the bracket at `open`, if that is several rows of numbers.
fn matlab<'a>(input: &InputText, text: &'a str, open: usize) -> Option<Result<Matrix<'a>>> {
    // Rust's `vec![0; 3]` is no column.
    if text[..open].ends_with(|c: char| c == '!' || c.is_alphanumeric()) {
        return None;
    }
    let rest = &text[open + 1..];
    let (inside, after) = rest.split_at(rest.find(['[', ']'])?);
    let body = trim(inside);
    let after = after.strip_prefix(']').filter(|_| number::starts_like_number(body))?;
    if has_transpose_mark(&text[..open], after) {
        return Some(Err(input.refuse(Cause::Transposed, after)));
    }
    if !body.contains(MATLAB_ROW_ENDS) {
        return None;
    }
    if body.contains(';') {
        // This is a flat list with a semicolon typed for a value.
        if body.split(';').any(ends_with_comma) {
            return None;
        }
    } else if lines(body).next().is_some_and(ends_with_comma) {
        // This is one long list that happens to be wrapped.
        return Some(Err(input.refuse(Cause::FlatList, body)));
    }
    Some(Ok(Matrix { body, rows: Box::new(body.split(MATLAB_ROW_ENDS)) }))
}

fn ends_with_comma(row: &str) -> bool {
    trim(row).ends_with(',')
}

/// All of `text`, if it is one line of rows that lacks only the outer brackets.
fn listed_rows(text: &str) -> Option<Matrix<'_>> {
    let body = trim(text);
    let closer = match body.chars().next()? {
        '[' => ']',
        '{' => '}',
        _ => return None,
    };
    let mut later_rows = body.split(closer).skip(1).filter(|row| !row.is_empty()).peekable();
    let is_list = later_rows.peek().is_some() && later_rows.all(|row| row.starts_with(','));
    if !is_list || body.contains(MATLAB_ROW_ENDS) {
        return None;
    }
    let rows = body.split_inclusive(closer).map(|row| row.trim_start_matches(','));
    Some(Matrix { body, rows: Box::new(rows) })
}

//! Matrices as MATLAB and LaTeX have them: rows with an end mark, inside one pair of delimiters.

use super::error::{Cause, Fault};
use super::fields::trim;
use super::finds::{Finds, Skipped};
use super::number::{self, Value};
use super::sheet::Sheet;
use super::{Layout, headings};
use crate::format::Form;

const BEGIN: &str = r"\begin{";
const ENVIRONMENTS: [&str; 3] = ["matrix", "array", "tabular"];
const RULES: [&str; 4] = [r"\hline", r"\toprule", r"\midrule", r"\bottomrule"];

pub fn find<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    text: &'a str,
) -> Result<Option<Layout>, Fault<'a>> {
    let mut blocks = Vec::new();
    let mut add = |finds: &mut Finds<'a, V>, sheet, body| {
        let block = headings::body(&sheet, finds)?;
        finds.skipped.insert(Skipped::TextAround);
        finds.admit(&mut blocks, block, body)
    };
    // Searching for one byte is much the faster way to rule out a large plain file.
    if text.contains('\\') {
        for body in text.split(BEGIN).skip(1).filter_map(latex_body) {
            let body = body?;
            let rows = body.split(r"\\").map(without_rules);
            let sheet = Sheet::from_lines(finds, body, rows)?;
            add(finds, sheet, body)?;
        }
    }
    for body in text.split('[').skip(1).filter_map(matlab_body) {
        let sheet = Sheet::from_lines(finds, body, body.split([';', '\n', '\r']))?;
        add(finds, sheet, body)?;
    }
    let style = Form::Json.into();
    Ok((!blocks.is_empty()).then_some(Layout { style, blocks }))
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

/// What `text` holds before its closing bracket, if that is several rows of numbers.
fn matlab_body(text: &str) -> Option<&str> {
    let body = trim(text.split_once(']')?.0);
    (number::starts_like_one(body) && body.contains([';', '\n', '\r'])).then_some(body)
}

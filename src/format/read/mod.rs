//! Text to grid. One reader serves files, standard input and paste:
//!
//! 1. [`decode`] the bytes, and blank out the [`comments`].
//! 2. Take each [`literal`] of nested brackets, or else each MATLAB or LaTeX [`matrix`].
//! 3. Or else split the lines into [`fields`], and find the [`sheet`] of rows amid the [`prose`].
//!    It is one grid under its [`headings`], or the sizes and grids of a [`judge`].
//!
//! Nothing is guessed: where two readings fit, or a line might be a row with a typo, it is an error.

mod candidate;
mod comments;
mod decode;
mod error;
mod fields;
mod finds;
mod headings;
mod judge;
mod line;
mod literal;
mod matrix;
mod number;
mod plain;
mod prose;
mod sheet;
mod syntax;
mod table;
#[cfg(test)]
mod tests;

pub use error::ReadError;
pub use table::read_table;

use self::error::{Cause, Fault};
use self::finds::{Block, Finds, Skipped};
use self::number::Value;
use self::sheet::Sheet;
use super::style::{LineEnd, Style};
use super::{Fingerprint, Form};
use crate::model::{Grid, Progress};

/// The longest input.
pub const MAX_BYTES: usize = 512 << 20;
/// The most grids in one input. Together they may have as many cells as one grid may.
const MAX_GRIDS: usize = 1_000_000;
/// The most bytes of titles, rules and other text among rows, and in one line that is not plain
/// integers. Such text is slow to judge, so without a limit junk would be slow to refuse.
const MAX_PROSE: usize = 16 << 20;
/// The most comments, and the most lines of other text.
const MAX_PROSE_LINES: usize = 1_000_000;

/// What a text holds.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Never empty.
    pub grids: Vec<Grid>,
    pub style: Style,
    /// What was skipped, as lower-case phrases.
    pub notes: Vec<String>,
    /// Whether writing the first grid back in `style` would drop nothing.
    pub lossless: bool,
    pub fingerprint: Fingerprint,
}

/// One way to cut the values found into grids.
struct Layout {
    style: Style,
    blocks: Vec<Block>,
}

/// Reads the grids in `bytes`, as `form` or else as whichever one form fits.
pub fn read(bytes: Vec<u8>, form: Option<Form>, progress: &Progress) -> Result<Reading, ReadError> {
    let fingerprint = Fingerprint::of(&bytes);
    let (text, encoding) = decode::decode(bytes)?;
    let line_end = LineEnd::of(&text);
    let (text, comments) = comments::blank_out(text)?;

    let mut finds = Finds::new(&text, progress);
    let layouts = match form {
        Some(Form::Json | Form::Sized | Form::Multi) => layouts(&mut finds, &text, form),
        _ => signed_layouts(&mut finds, &comments.signatures, form),
    };
    let layouts = layouts.map_err(|fault| fault.locate(&text))?;
    let ambiguity = ambiguity(&text, &layouts).map(|fault| fault.locate(&text));
    let (notes, lossless) = (
        finds.notes(),
        finds.skipped.is_empty() && !comments.by_the_user,
    );
    let values = finds.values;
    // The text, the values and the grids never all take memory at once.
    drop(text);

    let reading = |Layout { style, blocks }| Reading {
        grids: blocks.iter().map(|block| block.grid(&values)).collect(),
        style: Style {
            line_end,
            encoding,
            ..style
        },
        notes: notes.clone(),
        lossless: lossless && blocks.len() == 1,
        fingerprint,
    };
    let mut readings: Vec<_> = layouts.into_iter().map(reading).collect();
    match ambiguity {
        Some(error) => Err(error.with_choices(readings)),
        None => Ok(readings.swap_remove(0)),
    }
}

/// Like [`layouts`], but each of our own comment lines starts a grid of plain rows.
fn signed_layouts<'a>(
    finds: &mut Finds<'a, i32>,
    signatures: &[usize],
    form: Option<Form>,
) -> Result<Vec<Layout>, Fault<'a>> {
    let text = finds.text;
    let Some(&first) = signatures.first() else {
        return layouts(finds, text, form);
    };
    let mut all = match layouts(finds, &text[..first], form) {
        Ok(mut fits) => match ambiguity(text, &fits) {
            Some(fault) => return Err(fault),
            None => fits.swap_remove(0).blocks,
        },
        Err(fault) if matches!(fault.cause, Cause::Empty | Cause::NoGrid) => {
            finds.skip_if(fault.cause == Cause::NoGrid, Skipped::TextAbove);
            Vec::new()
        }
        Err(fault) => return Err(fault),
    };
    let mut style = Style::default();
    let ends = signatures[1..].iter().copied().chain([text.len()]);
    for (&start, end) in signatures.iter().zip(ends) {
        let sheet = Sheet::find(finds, &text[start..end])?;
        style.separator = sheet.separator;
        let block = headings::body(&sheet, finds)?;
        finds.admit(&mut all, block, &text[start..])?;
    }
    Ok(vec![Layout { style, blocks: all }])
}

/// Every way to read `text` that gives different grids. There is at least one.
fn layouts<'a>(
    finds: &mut Finds<'a, i32>,
    text: &'a str,
    form: Option<Form>,
) -> Result<Vec<Layout>, Fault<'a>> {
    if matches!(form, None | Some(Form::Json))
        && let Some(layout) = enclosed(finds, text)?
    {
        return match finds.loose_row {
            Some(row) if form.is_none() => Err(Cause::LooseRow.at(row)),
            _ => Ok(vec![layout]),
        };
    }
    if form == Some(Form::Json) {
        return Err(Cause::NoLiteral.at(text.trim_start()));
    }
    let sheet = Sheet::find(finds, text)?;
    sheet_layouts(finds, &sheet, form)
}

fn sheet_layouts<'a>(
    finds: &mut Finds<'a, i32>,
    sheet: &Sheet<'a>,
    form: Option<Form>,
) -> Result<Vec<Layout>, Fault<'a>> {
    let as_rows = |block| Layout {
        style: Style::separated_by(sheet.separator),
        blocks: vec![block],
    };

    let (mut fits, mut likeliest_fault) = (Vec::<Layout>::new(), None);
    for judged in [Form::Sized, Form::Multi] {
        if form.map_or(sheet.only_blanks, |form| form == judged) {
            match judge::blocks(sheet, finds, judged) {
                Ok(blocks) if fits.iter().any(|fit| fit.blocks == blocks) => {}
                Ok(blocks) => fits.push(Layout {
                    style: judged.into(),
                    blocks,
                }),
                Err(misfit) if form.is_some() => return Err(misfit.fault),
                Err(misfit) if misfit.began_well => likeliest_fault = Some(misfit.fault),
                Err(_) => {}
            }
        }
    }
    if fits.is_empty() {
        let body = headings::body(sheet, finds);
        fits.push(as_rows(
            body.map_err(|fault| likeliest_fault.unwrap_or(fault))?,
        ));
    } else if let (None, Ok(block)) = (form, sheet.block(finds)) {
        fits.insert(0, as_rows(block));
    }
    Ok(fits)
}

/// The grids whose start and end are marked in `text`, if there are any.
fn enclosed<'a, V: Value>(
    finds: &mut Finds<'a, V>,
    text: &'a str,
) -> Result<Option<Layout>, Fault<'a>> {
    if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(None);
    }
    match literal::find(finds, text)? {
        Some(layout) => Ok(Some(layout)),
        None => matrix::find(finds, text),
    }
}

fn ambiguity<'a>(text: &'a str, layouts: &[Layout]) -> Option<Fault<'a>> {
    let name = |Layout { style, blocks }: &Layout| match blocks[..] {
        [block] => format!("{} ({})", style.form.name(), block.size),
        _ => format!("{} ({} grids)", style.form.name(), blocks.len()),
    };
    let names: Vec<_> = layouts.iter().map(name).collect();
    (names.len() > 1).then(|| Cause::Ambiguous(names.join(" or ")).at(text.trim_start()))
}

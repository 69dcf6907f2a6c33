//! Chooses among the ways to read a text.

use super::error::{Cause, Fault, offset};
use super::finds::{Block, Finds, Skipped};
use super::number::{self, Value};
use super::sheet::Sheet;
use super::{headings, judge, literal, matrix, page};
use crate::format::{Form, Style};

/// The most `Input` headings with only prose under them.
const MAX_DESCRIPTIONS: usize = 4;

/// One way to cut the values found into grids.
pub struct Layout {
    pub style: Style,
    pub blocks: Vec<Block>,
}

/// Every way to read the input as `form`, or as any form. There is at least one.
/// `signatures` are where our own comment lines begin.
pub fn find<'a>(
    finds: &mut Finds<'a, i32>,
    signatures: &[usize],
    form: Option<Form>,
) -> Result<Vec<Layout>, Fault<'a>> {
    let may_be_rows = matches!(form, None | Some(Form::Rows | Form::Csv));
    if may_be_rows && !signatures.is_empty() {
        Ok(vec![signed(finds, signatures, form)?])
    } else {
        layouts(finds, finds.text, form)
    }
}

/// Whatever is above the first signature, and then a grid of plain rows under each.
fn signed<'a>(
    finds: &mut Finds<'a, i32>,
    signatures: &[usize],
    form: Option<Form>,
) -> Result<Layout, Fault<'a>> {
    let text = finds.text;
    let mut all = match layouts(finds, &text[..signatures[0]], form) {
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
    Ok(Layout { style, blocks: all })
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
    if let Some(fits) = sampled(finds, text, form)? {
        return Ok(fits);
    }
    let sheet = Sheet::find(finds, text)?;
    sheet_layouts(finds, &sheet, form)
}

/// The ways to read the samples in `text`, if it is a judge's page.
fn sampled<'a>(
    finds: &mut Finds<'a, i32>,
    text: &'a str,
    form: Option<Form>,
) -> Result<Option<Vec<Layout>>, Fault<'a>> {
    let mut samples = page::samples(text).into_iter().enumerate().peekable();
    let Some(&(_, first)) = samples.peek() else {
        return Ok(None);
    };
    let (mut all, mut fits, mut last_end) = (Vec::new(), Vec::new(), 0);
    while let Some((index, sample)) = samples.next() {
        let sheet = match Sheet::find(finds, sample) {
            // The statement describes the input under the same heading, before any sample.
            Err(fault)
                if matches!(fault.cause, Cause::Empty | Cause::NoGrid)
                    && all.is_empty()
                    && index < MAX_DESCRIPTIONS
                    && !number::starts_like_one(sample.trim_start()) =>
            {
                continue;
            }
            sheet => sheet?,
        };
        finds.skip_around(&text[last_end..offset(text, sample)]);
        last_end = offset(text, sample) + sample.len();
        fits = sheet_layouts(finds, &sheet, form)?;
        let is_alone = all.is_empty() && samples.peek().is_none();
        if let Some(fault) = ambiguity(sample, &fits).filter(|_| !is_alone) {
            return Err(fault);
        }
        for &block in &fits[0].blocks {
            finds.admit(&mut all, block, sample)?;
        }
    }
    finds.skip_around(&text[last_end..]);
    match (&mut fits[..], finds.loose_row) {
        ([], _) => return Err(Cause::NoGrid.at(first.trim_start())),
        (_, Some(row)) => return Err(Cause::OutsideSample.at(row)),
        ([only], None) => only.blocks = all,
        _ => {}
    }
    Ok(Some(fits))
}

fn sheet_layouts<'a>(
    finds: &mut Finds<'a, i32>,
    sheet: &Sheet<'a>,
    form: Option<Form>,
) -> Result<Vec<Layout>, Fault<'a>> {
    let as_rows =
        |block| Layout { style: Style::separated_by(sheet.separator), blocks: vec![block] };

    let (mut fits, mut likeliest_fault) = (Vec::<Layout>::new(), None);
    for judged in [Form::Sized, Form::Multi] {
        if form.map_or(sheet.only_blanks, |form| form == judged) {
            match judge::blocks(sheet, finds, judged) {
                Ok(blocks) if fits.iter().any(|fit| fit.blocks == blocks) => {}
                Ok(blocks) => fits.push(Layout { style: judged.into(), blocks }),
                Err(misfit) if form.is_some() => return Err(misfit.fault),
                Err(misfit) if misfit.began_well => likeliest_fault = Some(misfit.fault),
                Err(_) => {}
            }
        }
    }
    if fits.is_empty() {
        let body = headings::body(sheet, finds);
        if body.is_err() && form.is_none() && judge::blocks(sheet, finds, Form::Sized).is_ok() {
            return Err(Cause::MaybeSized.at(sheet.rows[0].place(finds.text)));
        }
        fits.push(as_rows(body.map_err(|fault| likeliest_fault.unwrap_or(fault))?));
    } else if let (None, Ok(block)) = (form, sheet.block(finds)) {
        fits.insert(0, as_rows(block));
    }
    Ok(fits)
}

/// The grids whose start and end are marked in `text`, if there are any.
pub fn enclosed<'a, V: Value>(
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

/// The error for `layouts`, if there are several.
pub fn ambiguity<'a>(text: &'a str, layouts: &[Layout]) -> Option<Fault<'a>> {
    let name = |Layout { style, blocks }: &Layout| match blocks[..] {
        [block] => format!("{} ({})", style.form.name(), block.size),
        _ => format!("{} ({} grids)", style.form.name(), blocks.len()),
    };
    let names: Vec<_> = layouts.iter().map(name).collect();
    (names.len() > 1).then(|| Cause::Ambiguous(names.join(" or ")).at(text.trim_start()))
}

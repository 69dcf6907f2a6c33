//! Reads a dp table as somebody's program printed it.

use super::error::{Cause, Fault};
use super::finds::{Block, Finds};
use super::number::Value;
use super::sheet::Sheet;
use super::{MAX_BYTES, ReadError, comments, headings, layout};
use crate::model::Progress;

/// What a cell needs, or `None` for infinity.
#[derive(Clone, Copy, PartialEq)]
struct Need(Option<i64>);

impl From<i32> for Need {
    fn from(number: i32) -> Self {
        Self(Some(number.into()))
    }
}

impl Value for Need {
    const KEY: &str = "dp";

    fn whole(number: i64, _: &str) -> Result<Self, Cause> {
        Ok(Self((number < i64::MAX).then_some(number)))
    }

    fn vast(negative: bool, field: &str) -> Result<Self, Cause> {
        if negative { Err(Cause::FarBelowZero(field.into())) } else { Ok(Self(None)) }
    }
}

/// The rectangular table in `text`, with `None` for infinity and for `i64::MAX` and beyond.
/// Its first line is never taken for a size.
pub fn read_table(text: &str) -> Result<Vec<Vec<Option<i64>>>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::overall(Cause::TooLong));
    }
    let (text, _) = comments::blank_out(text.to_owned())?;
    let unwatched = Progress::default();
    let mut finds = Finds::new(&text, &unwatched);
    let block = find(&mut finds).map_err(|fault| fault.locate(&text))?;
    let rows = block.of(&finds.values).chunks(block.size.cols());
    Ok(rows.map(|row| row.iter().map(|need| need.0).collect()).collect())
}

fn find<'a>(finds: &mut Finds<'a, Need>) -> Result<Block, Fault<'a>> {
    let text = finds.text;
    if let Some(layout) = layout::enclosed(finds, text)? {
        return match (&layout.blocks[..], finds.loose_row) {
            (&[block], None) => Ok(block),
            (_, row) => Err(Cause::SeveralTables.at(row.unwrap_or(text))),
        };
    }
    let mut sheet = Sheet::find(finds, text)?;
    // A program that prints its table tends to print its answer next.
    if let [.., before, last] = sheet.rows[..]
        && last.len() == 1
        && before.len() > 1
    {
        sheet.rows.pop();
    }
    headings::body(&sheet, finds)
}

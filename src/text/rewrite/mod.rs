//! Puts a grid back into the text that it came from, changing as little as it can.

mod alignment;
mod fields;
mod reshape;
#[cfg(test)]
mod tests;
mod values;

use super::read::Area;
use super::{Location, Reading, Style, read};
use crate::model::{Grid, Progress};

#[derive(Debug)]
pub struct Rewritten {
    /// The new content, or `None` if the text holds the grid already.
    pub bytes: Option<Vec<u8>>,
    pub location: Location,
    pub style: Style,
    /// As [`Reading::holds_only_grid`].
    pub holds_only_grid: bool,
}

/// Why a grid needs a file of its own. Each message follows the name of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RewriteError {
    #[error("holds more than this grid, so only its values can change there, and not its shape")]
    AmongOtherText,
    #[error("would not open as this grid")]
    NotReadBack,
    #[error("does not show which of its numbers are this grid's")]
    NotFound,
    #[error("has changed on disk, so it is not sure which of its grids is this one")]
    Moved,
    #[error("has bytes that are not text, which saving would change")]
    Inexact,
}

/// `bytes` with `grid` in place of the one at `location`. `style` has the separator to use if a
/// single column gains another.
pub fn rewrite(
    bytes: Vec<u8>,
    location: Location,
    grid: &Grid,
    style: Style,
) -> Result<Rewritten, RewriteError> {
    let index = location.index.unwrap_or(0);
    let readings = |bytes| match read(bytes, location.options, &Progress::default()) {
        Ok(readings) => readings.all,
        Err(_) => Vec::new(),
    };
    let is_located =
        |reading: &Reading| reading.location(index) == location && index < reading.areas.len();
    let old = readings(bytes).into_iter().find(is_located).ok_or(RewriteError::NotFound)?;
    let area = old.areas[index];
    let text = if area.size == grid.size() {
        values::replace(&old, area, grid)
    } else {
        Some(reshape::layout(&old, grid, style).ok_or(RewriteError::AmongOtherText)?.text(grid))
    };
    let Some(text) = text else {
        return Ok(Rewritten::new(None, &old, index));
    };
    if !old.input.is_exact {
        return Err(RewriteError::Inexact);
    }
    let bytes = old.input.encoding.encode(text);
    let count = old.areas.len();
    drop(old);

    let has_grid = |new: &Reading| new.areas.len() == count && holds(new, new.areas[index], grid);
    let new =
        readings(bytes.clone()).into_iter().find(has_grid).ok_or(RewriteError::NotReadBack)?;
    Ok(Rewritten::new(Some(bytes), &new, index))
}

impl Rewritten {
    fn new(bytes: Option<Vec<u8>>, reading: &Reading, index: usize) -> Self {
        let holds_only_grid = reading.holds_only_grid();
        Self { bytes, location: reading.location(index), style: reading.style(), holds_only_grid }
    }
}

fn holds(reading: &Reading, area: Area, grid: &Grid) -> bool {
    area.size == grid.size() && area.rows(&reading.found.values).eq(grid.rows())
}

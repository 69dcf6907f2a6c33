//! The forms in which judges feed a program: `sized` and `multi`.

use super::error::{Cause, Fault};
use super::finds::{Block, Finds, within_limits};
use super::sheet::{Row, Sheet};
use crate::format::Form;
use crate::model::Size;

/// Why a sheet is not in a judge's form.
pub struct Misfit<'a> {
    pub fault: Fault<'a>,
    /// Whether a size matched the row after it, so that this form was probably meant.
    pub began_well: bool,
}

/// The grids in `sheet`, if it is in `form`.
pub fn blocks<'a>(
    sheet: &Sheet,
    finds: &Finds<'a, i32>,
    form: Form,
) -> Result<Vec<Block>, Misfit<'a>> {
    let attempt = |square| {
        let mut cursor = Cursor {
            finds,
            rows: &sheet.rows,
            last: sheet.rows[0],
            one_line: sheet.rows.len() == 1,
            next: sheet.start,
            square,
            began_well: false,
        };
        cursor.grids(form).map_err(|cause| Misfit {
            fault: cause.at(cursor.last.place(finds.text)),
            began_well: cursor.began_well && !cursor.one_line,
        })
    };
    attempt(false).or_else(|oblong| {
        attempt(true).map_err(
            |square| {
                if square.began_well && !oblong.began_well { square } else { oblong }
            },
        )
    })
}

/// Walks through the values, and minds where the lines end unless there is only one.
struct Cursor<'s, 'a> {
    finds: &'s Finds<'a, i32>,
    /// The rows not yet taken.
    rows: &'s [Row],
    /// The row to blame.
    last: Row,
    one_line: bool,
    /// The index of the next value.
    next: usize,
    /// Whether a size is the one number `N`.
    square: bool,
    began_well: bool,
}

impl Cursor<'_, '_> {
    fn grids(&mut self, form: Form) -> Result<Vec<Block>, Cause> {
        let count = match form {
            Form::Multi => self.counts().ok_or(Cause::NoCount).map(|[count]| count)?,
            _ => 1,
        };
        let (mut blocks, mut cells) = (Vec::new(), 0);
        while blocks.len() < count {
            if self.is_done() {
                return Err(Cause::FewerGrids(count, blocks.len()));
            }
            let block = self.grid()?;
            cells += block.size.cells();
            blocks.push(block);
            within_limits(blocks.len(), cells)?;
        }
        if self.is_done() {
            return Ok(blocks);
        }
        self.last = *self.rows.first().unwrap_or(&self.last);
        Err(Cause::Surplus)
    }

    fn grid(&mut self) -> Result<Block, Cause> {
        let [rows, cols] = self.sides().ok_or(Cause::NoSize)?;
        let size_line = self.last;
        let size = Size::new(rows, cols).inspect_err(|_| self.began_well |= !self.square)?;
        let start = self.next;
        if self.take(size.cells()) {
            self.began_well = true;
            return Ok(Block { size, start });
        }
        for _ in 0..rows {
            if self.take(cols) {
                self.began_well = true;
            } else if self.one_line || self.is_done() {
                self.last = size_line;
                return Err(Cause::EndsEarly(size));
            } else {
                return Err(Cause::RowAgainstSize(size, self.last.len()));
            }
        }
        Ok(Block { size, start })
    }

    fn sides(&mut self) -> Option<[usize; 2]> {
        if self.square {
            return self.counts().map(|[side]| [side, side]);
        }
        if self.one_line || self.rows.first()?.len() == 2 {
            return self.counts();
        }
        let ([rows], [cols]) = (self.counts()?, self.counts()?);
        Some([rows, cols])
    }

    /// Takes a line of `N` positive numbers.
    fn counts<const N: usize>(&mut self) -> Option<[usize; N]> {
        let numbers = self.finds.values[self.next..].first_chunk::<N>();
        let numbers = numbers.filter(|_| self.take(N))?;
        let positive = numbers.iter().all(|&number| number > 0);
        positive.then(|| numbers.map(|number| number.unsigned_abs() as usize))
    }

    /// Takes the next line if it has `count` values.
    fn take(&mut self, count: usize) -> bool {
        let fits = match self.rows {
            _ if self.one_line => self.next + count <= self.finds.values.len(),
            [] => false,
            [row, ..] => {
                self.last = *row;
                row.len() == count
            }
        };
        if fits {
            self.rows = self.rows.get(1..).unwrap_or_default();
            self.next += count;
        }
        fits
    }

    fn is_done(&self) -> bool {
        self.next == self.finds.values.len()
    }
}

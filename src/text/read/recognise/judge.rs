//! The forms in which judges feed a program: `sized` and `multi`.

use crate::model::Size;
use crate::text::Form;
use crate::text::read::{Area, Cause, InputLine, InputText, LineKind, Refusal, Result, RowRun};

/// The first run of rows, in which a size may be written `2 x 3`.
pub fn find_rows<'a>(input: &'a InputText, lines: &'a [InputLine]) -> Option<RowRun<'a>> {
    RowRun::first(input, lines, |index| match lines[index].kind {
        LineKind::Row => true,
        LineKind::Size => lines.get(index + 1).is_some_and(|next| next.kind == LineKind::Row),
        LineKind::Labelled | LineKind::Text => false,
    })
}

/// Each form in which every value of `run` is a count, a size or a cell, with its grids. If there
/// is none, the refusal is tentative unless a size matched the row after it.
pub fn fits(run: RowRun, values: &[i32], named: Option<Form>) -> Result<Vec<(Form, Vec<Area>)>> {
    let values = &values[..run.last_row().values().end];
    let next_value = run.rows[0].values().start;
    let mut fits = Vec::new();
    let mut furthest: Option<Refusal> = None;
    for form in named.map_or(vec![Form::Sized, Form::Multi], |form| vec![form]) {
        for is_square in [false, true] {
            let mut parser =
                Parser { run, values, is_square, next_row: 0, next_value, has_matched: false };
            match parser.grids(form) {
                Ok(areas) => {
                    if fits.iter().all(|(_, other)| *other != areas) {
                        fits.push((form, areas));
                    }
                    break;
                }
                Err(refusal) if parser.has_matched && !parser.is_one_line() => {
                    furthest.take_if(|other| other.is_tentative || other.offset <= refusal.offset);
                    furthest.get_or_insert(refusal);
                }
                Err(refusal) => furthest = furthest.or(Some(refusal.tentative())),
            }
        }
    }
    furthest.filter(|_| fits.is_empty()).map_or(Ok(fits), Err)
}

/// Consumes the values in order. Line ends must fall in the right places, unless all the values are
/// on one line.
struct Parser<'a> {
    run: RowRun<'a>,
    values: &'a [i32],
    /// Whether a size is the one number `N`, and not `R C` on one line or two.
    is_square: bool,
    next_row: usize,
    next_value: usize,
    /// Whether enough has matched to show that this form was meant.
    has_matched: bool,
}

impl<'a> Parser<'a> {
    fn grids(&mut self, form: Form) -> Result<Vec<Area>> {
        let mut count = 1;
        if form == Form::Multi {
            let no_count = self.refuse(Cause::NoCount);
            [count] = self.take_positive().ok_or(no_count)?;
        }
        let mut areas = Vec::new();
        while !self.is_at_end() {
            if areas.len() == count {
                return Err(self.refuse(Cause::Surplus));
            }
            areas.push(self.grid()?);
        }
        if areas.len() < count {
            return Err(self.refuse(Cause::FewerGrids(count, areas.len())));
        }
        Ok(areas)
    }

    fn grid(&mut self) -> Result<Area> {
        let input = self.run.input;
        let size_line = self.line();
        let sides = self.take_sides();
        let [mut rows, mut cols] =
            sides.ok_or_else(|| input.refuse(Cause::NoSize, size_line.text))?;
        // `3 x 2` may give the width first.
        if size_line.kind == LineKind::Size && cols > 1 && self.line().count() == rows {
            std::mem::swap(&mut rows, &mut cols);
        }
        let size = Size::new(rows, cols).map_err(|error| {
            // Two numbers that are too large for a size were still meant as one.
            self.has_matched |= !self.is_square;
            input.refuse(error, size_line.text)
        })?;

        let area = Area::new(self.next_value, size);
        // The cells are all on one line, or each row is.
        let is_flat = self.is_one_line() || self.line().count() == size.cells();
        let values_per_line = if is_flat { size.cells() } else { size.cols() };
        for _ in 0..size.cells() / values_per_line {
            if self.line().kind == LineKind::Row && self.take(values_per_line) {
                self.has_matched = true;
            } else if is_flat || self.is_at_end() {
                return Err(input.refuse(Cause::EndsEarly(size), size_line.text));
            } else {
                return Err(self.refuse(Cause::RowAgainstSize(size, self.line().count())));
            }
        }
        Ok(area)
    }

    fn take_sides(&mut self) -> Option<[usize; 2]> {
        if !self.is_square && (self.is_one_line() || self.line().count() == 2) {
            return self.take_positive();
        }
        let [rows] = self.take_positive()?;
        let [cols] = if self.is_square { [rows] } else { self.take_positive()? };
        Some([rows, cols])
    }

    /// Consumes a line of `N` positive numbers.
    fn take_positive<const N: usize>(&mut self) -> Option<[usize; N]> {
        let numbers = *self.values[self.next_value..].first_chunk::<N>()?;
        let is_taken = self.take(N) && numbers.iter().all(|&number| number > 0);
        is_taken.then(|| numbers.map(|number| number.unsigned_abs() as usize))
    }

    /// Consumes the next line if it has `count` values.
    fn take(&mut self, count: usize) -> bool {
        let fills_line = self.is_one_line() || self.line().count() == count;
        if !fills_line || self.next_value + count > self.values.len() {
            return false;
        }
        self.next_row += 1;
        self.next_value += count;
        true
    }

    fn is_one_line(&self) -> bool {
        self.run.rows.len() == 1
    }

    fn is_at_end(&self) -> bool {
        self.next_value == self.values.len()
    }

    /// The next line, or else the last.
    fn line(&self) -> &'a InputLine<'a> {
        self.run.rows.get(self.next_row).unwrap_or(self.run.last_row())
    }

    fn refuse(&self, cause: Cause) -> Refusal {
        self.run.input.refuse(cause, self.line().text)
    }
}

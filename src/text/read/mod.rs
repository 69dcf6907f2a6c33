//! Text to grid. One reader serves files, standard input and paste, in five stages:
//!
//! 1. [`strip`] comments, HTML and line prefixes.
//! 2. [`classify`] each line and each pair of brackets.
//! 3. [`recognise`] each layout that a grid can have.
//! 4. [`resolve`] those to what was [`found`], with its doubts, or refuse the text.
//! 5. List the [`readings`] that the doubts allow.
//!
//! If the text holds no grid, its comments go through the same stages. The words that the stages
//! know are in [`vocabulary`].

mod classify;
mod error;
mod found;
mod input;
mod notes;
pub(super) mod number;
mod readings;
mod recognise;
mod resolve;
pub(super) mod strings;
mod strip;
#[cfg(test)]
pub(super) mod tests;
mod vocabulary;

pub(super) use self::classify::fields::LineFields;
use self::classify::fields::split_caption;
use self::classify::lines::{InputLine, LineKind};
use self::classify::run::RowRun;
pub use self::error::ReadError;
use self::error::{Cause, Refusal, Result};
pub(super) use self::found::{Area, Found, RowSpan};
pub(super) use self::input::InputText;
use self::number::Number;
pub use self::number::{is_grouped, narrow, read_value};
pub use self::readings::{Reading, Readings, read};
pub(super) use self::vocabulary::PIPES;
use super::Form;
use crate::model::{MAX_CELLS, Progress, cell_value};

/// The longest input.
pub const MAX_BYTES: usize = 512 << 20;
/// The most grids in one input. Together they may have as many cells as one grid may.
const MAX_GRIDS: usize = 1_000_000;
/// The most cells, with room for a judge's count and sizes.
const MAX_VALUES: usize = MAX_CELLS + 2 * MAX_GRIDS + 1;
/// The most bytes of titles, rules and other text among rows, and in one line that is not plain
/// integers. Such text is slow to classify, so without a limit junk would be slow to refuse.
const MAX_PROSE: usize = 16 << 20;
/// The most comments, and the most lines of other text.
const MAX_PROSE_LINES: usize = 1_000_000;
/// The deepest that brackets may nest.
const MAX_DEPTH: usize = 16;

/// The rectangular dp table in `text`, with `None` for infinity and for `i64::MAX` and beyond.
/// Its first line is never taken for a size, and every number in its rows is a value.
pub fn read_table(text: &str) -> Result<Vec<Vec<Option<i64>>>, ReadError> {
    let mut input = InputText::new(text.into())?;
    let progress = Progress::default();
    let (form, target) = (Some(Form::Rows), Target::DpTable);
    let table = strip::all(&mut input).and_then(|()| {
        resolve::dp_table(Context { input: &input, progress: &progress, form, target })
    });
    table.map_err(|refusal| refusal.locate(&input))
}

/// The grids in the text itself or, if it has none, in its comments.
fn find_grids(input: &mut InputText, form: Option<Form>, progress: &Progress) -> Result<Found> {
    strip::all(input)?;
    let refusal = match resolve::grids(Context { input, progress, form, target: Target::Grid }) {
        Err(refusal) if refusal.is_tentative && !input.comments.is_empty() => refusal,
        result => return result,
    };
    let comments = strip::uncomment(input)?;
    let cx = Context { input, progress, form, target: Target::Grid };
    let found = resolve::grids_in_comments(cx, &comments)?;
    if found.areas.is_empty() { Err(refusal) } else { Ok(found) }
}

/// What is being read, and what is sought in it.
#[derive(Clone, Copy)]
struct Context<'a> {
    input: &'a InputText,
    progress: &'a Progress,
    /// The form, if it is known.
    form: Option<Form>,
    target: Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Grid,
    /// A grid under our signature, whose rows are not in doubt.
    SignedGrid,
    DpTable,
}

impl Context<'_> {
    /// Reports that reading has come to `place`, and fails if it was cancelled.
    fn report_progress(self, place: &str) -> Result<()> {
        let reported = self.progress.report(self.input.span(place).start, self.input.text().len());
        reported.map_err(|cancelled| self.input.refuse(cancelled, place))
    }

    /// The value of `field`, given the number in it. A dp table's are clamped here, and read again
    /// from their fields once the table is found.
    fn value(self, number: Option<Number>, field: &str) -> Result<i32> {
        let cause = match number {
            Some(Number::Whole(number)) if self.target == Target::DpTable => {
                return Ok(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
            }
            Some(Number::Whole(number)) => match i64::try_from(number).ok().and_then(cell_value) {
                Some(value) => return Ok(value),
                None => Cause::OutOfRange,
            },
            Some(Number::Fraction) => Cause::Fraction,
            Some(Number::MaybeThousands) => Cause::Thousands,
            None => Cause::NotANumber,
        };
        Err(self.input.refuse_field(cause, field))
    }
}

//! One step of a method, described once for every medium. Whoever draws a [`Slide`] needs to know
//! nothing of the method.

mod calls;
mod costs;
mod forward;
mod one_row;
mod picture;
mod search;
mod slides;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use costs::costs;
pub use picture::{Array, Guide, Picture, SearchRange, Slot, TextRow, TextTable, Tree, TreeRow};
pub use slides::Slides;
pub use table::neighbours;

use super::listing::{Language, Listing, Statement};
use super::overlay::{Mark, Overlay};
use crate::model::{Derivation, Method, Pos, Solution};

/// A method just after one of its steps. Nothing in it grows with the number of cells.
pub struct Slide<'a> {
    pub method: Method,
    pub overlay: Overlay<'a>,
    /// The steps taken, from 0 to `last`.
    pub number: u64,
    pub last: u64,
    /// What the step does, in a few words.
    pub title: String,
    /// The same in a sentence or two, with the real numbers.
    pub sentence: String,
    /// The dp value that the step works out.
    pub derivation: Option<Derivation>,
    /// The work so far, as in `19 calls`.
    pub cost: String,
    /// For the headline: the answer of the user's whole grid, once it is known.
    pub answer: Option<i64>,
    /// What the listing marks as running.
    pub statement: Statement,
    /// The row and column that the listing calls `i` and `j`.
    pub indices: Option<Pos>,
    /// What stands beside the grid, the most important first.
    pub pictures: Vec<Picture<'a>>,
}

/// The grid that a method runs on: the user's, or its corner near the goal.
#[derive(Clone, Copy)]
struct Part<'a> {
    solution: &'a Solution,
    /// Where it begins in the user's grid.
    origin: Pos,
}

impl Part<'_> {
    /// What to call `pos` in a sentence.
    fn in_whole(self, pos: Pos) -> Pos {
        pos.shifted(self.origin)
    }
}

impl<'a> Slide<'a> {
    /// For a method to fill in.
    fn new(method: Method, solution: &'a Solution) -> Self {
        Self {
            method,
            overlay: Overlay::new(solution),
            number: 0,
            last: 0,
            title: String::new(),
            sentence: String::new(),
            derivation: None,
            cost: String::new(),
            answer: None,
            statement: Statement::Start,
            indices: None,
            pictures: Vec::new(),
        }
    }

    /// The code that `statement` is in.
    pub fn listing(&self, language: Language) -> Listing {
        match self.statement {
            Statement::Trace(_) => Listing::of_tracing(language),
            _ => Listing::of(self.method, language),
        }
    }

    /// The line of [`Self::listing`] that this step runs.
    pub fn running_line(&self, language: Language) -> Option<usize> {
        self.listing(language).line_of(self.statement)
    }

    fn work_on(&mut self, pos: Pos, mark: Mark) {
        self.overlay.focus_on(pos, mark);
        self.indices = Some(pos);
    }

    /// Shows the recurrence at work on one cell.
    fn derive(&mut self, cell: Derivation) {
        self.work_on(cell.pos, Mark::Current);
        self.overlay.arrow = cell.winner().map(|step| (cell.pos, step));
        self.overlay.mark_neighbours(&cell);
        self.derivation = Some(cell);
    }

    /// This slide of a corner that begins at `origin`, as one of the whole grid.
    fn placed_in(self, whole: &'a Solution, origin: Pos) -> Self {
        Self {
            overlay: self.overlay.placed_in(whole, origin),
            derivation: self.derivation.map(|cell| whole.derivation(cell.pos.shifted(origin))),
            indices: self.indices.map(|pos| pos.shifted(origin)),
            ..self
        }
    }
}

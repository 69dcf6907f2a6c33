//! What a document holds. It is checked whole, but written a grid at a time, so a refusal writes
//! nothing and a long document takes little memory.

use std::fmt;

use super::answers::AnswerTable;
use super::series::Series;
use super::sheet::Sheet;
use super::{ExportError, GridProblem, MAX_COLS, MAX_ROWS, MAX_SLIDES, Medium, Stage, Steps};
use super::{board, deck, figure, html, latex, markdown, svg, text};
use crate::model::{Grid, Method, Solution};
use crate::text::{printable, shorten};

const UNTITLED: &str = "Dungeon Game";
/// A longer title would push the grid off its page.
const MAX_TITLE_CHARS: usize = 80;

/// One or more grids, ready to be written by [`fmt::Display`].
#[derive(Debug)]
pub struct Document<'a> {
    pub(super) title: String,
    pub(super) grids: &'a [Grid],
    medium: Medium,
    stage: Stage,
}

impl<'a> Document<'a> {
    /// An empty `title` is replaced by the name of the problem.
    pub fn new(
        title: &str,
        grids: &'a [Grid],
        medium: Medium,
        stage: Stage,
    ) -> Result<Self, ExportError> {
        let title = match title.trim() {
            "" => UNTITLED.into(),
            title => shorten(&printable(title), MAX_TITLE_CHARS),
        };
        let document = Self { title, grids, medium, stage };
        for (number, grid) in document.numbered() {
            check_fit(grid).map_err(|problem| ExportError::Grid { number, problem })?;
        }
        if let Stage::Steps(steps) = stage {
            document.check_steps(steps)?;
        }
        Ok(document)
    }

    fn check_steps(&self, steps: Steps) -> Result<(), ExportError> {
        let is_deck = self.medium == Medium::Html;
        if !is_deck && steps.method != Method::Table {
            return Err(ExportError::NeedsDeck(steps.method));
        }
        let mut count = 0;
        for (number, grid) in self.numbered() {
            let last = Series::new(grid, steps).last();
            match steps.only {
                None => count += last + 1,
                Some(step) if step <= last => count += 1,
                Some(step) => {
                    let problem = GridProblem::NoSuchStep { step, last };
                    return Err(ExportError::Grid { number, problem });
                }
            }
        }
        if count <= MAX_SLIDES || (steps.only.is_some() && !is_deck) {
            return Ok(());
        }
        let advice = match steps.only {
            Some(_) => "fewer grids",
            None if self.grids.len() > 1 => "fewer grids, smaller ones, or another method",
            None => "a smaller grid, or another method",
        };
        Err(ExportError::TooManySlides { method: steps.method, count, advice })
    }

    /// Each grid with its number, from 1. A single grid has no number.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (Option<usize>, &Grid)> {
        let is_set = self.grids.len() > 1;
        (1..).zip(self.grids).map(move |(number, grid)| (is_set.then_some(number), grid))
    }

    /// Only the key of a set has one.
    pub(super) fn answer_table(&self) -> Option<AnswerTable> {
        let is_key_of_set = self.stage == Stage::Solved && self.grids.len() > 1;
        is_key_of_set.then(|| AnswerTable::new(&self.title, self.grids))
    }

    pub(super) fn sheets(&self) -> impl Iterator<Item = Sheet> {
        self.numbered().flat_map(|(number, grid)| {
            let heading = match number {
                Some(number) => format!("{}, grid {number} of {}", self.title, self.grids.len()),
                None => self.title.clone(),
            };
            match self.stage {
                Stage::Blank => vec![Sheet::worksheet(heading, grid)],
                Stage::Solved => vec![Sheet::key(heading, &Solution::new(grid.clone()))],
                Stage::Steps(steps) => Series::new(grid, steps)
                    .slides()
                    .map(|slide| Sheet::step(heading.clone(), &slide, steps.order))
                    .collect(),
            }
        })
    }
}

impl fmt::Display for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.medium, self.stage) {
            (Medium::Text, _) => text::write(f, self),
            (Medium::Markdown, _) => markdown::write(f, self),
            (Medium::Latex, _) => latex::write(f, self),
            (Medium::Svg, _) => svg::write(f, self),
            (Medium::Html, Stage::Steps(steps)) => deck::write(f, self, steps),
            (Medium::Html, _) => html::write(f, self),
        }
    }
}

fn check_fit(grid: &Grid) -> Result<(), GridProblem> {
    let size = grid.size();
    if size.rows() > MAX_ROWS || size.cols() > MAX_COLS {
        return Err(GridProblem::TooLarge(size));
    }
    let cols = figure::cols_that_fit(board::number_width(grid));
    if size.cols() > cols {
        return Err(GridProblem::TooWide { size, cols });
    }
    Ok(())
}

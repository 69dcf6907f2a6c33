//! Handouts: a grid with its table and route, or a method's steps, as a document.
//!
//! A [`sheet::Sheet`] holds the content for one grid, and each medium only lays it out. Steps in HTML are
//! the exception: they are a deck of the slides that the app shows.

mod answers;
mod board;
mod deck;
mod document;
mod figure;
mod html;
mod latex;
mod markdown;
mod page;
mod palette;
mod series;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use crate::model::{FillOrder, Method, Size};
pub use document::Document;

/// The largest grid that is still legible on a printed page.
const MAX_ROWS: usize = 16;
const MAX_COLS: usize = 20;
/// A browser takes seconds to open more than this, and nobody would step through them.
const MAX_SLIDES: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Text,
    Markdown,
    Latex,
    Svg,
    Html,
}

impl Medium {
    pub const ALL: [Self; 5] = [Self::Text, Self::Markdown, Self::Latex, Self::Svg, Self::Html];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Markdown => "markdown",
            Self::Latex => "latex",
            Self::Svg => "svg",
            Self::Html => "html",
        }
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Markdown => "md",
            Self::Latex => "tex",
            Self::Svg | Self::Html => self.name(),
        }
    }
}

/// How much of the solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The key: every dp value, the route and the answer.
    Solved,
    /// The worksheet: none of them.
    Blank,
    Steps(Steps),
}

/// Steps of a method, numbered as the app numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps {
    pub method: Method,
    /// Applies only to `Method::Table`.
    pub order: FillOrder,
    /// The one step to show, in place of all.
    pub only: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    /// The grid has a `number` if it is one of several.
    #[error("{} {problem}", .number.map_or("the grid".into(), |number| format!("grid {number}")))]
    Grid { number: Option<usize>, problem: GridProblem },
    #[error(
        "the method {} takes {count} slides here, but a document holds at most {MAX_SLIDES}; \
         export {advice}",
        .method.name()
    )]
    TooManySlides { method: Method, count: u64, advice: &'static str },
    #[error("only html shows the steps of {}; the other formats show the table's", .0.name())]
    NeedsDeck(Method),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridProblem {
    #[error("is {0}, but a page holds at most {MAX_ROWS}×{MAX_COLS}; export a smaller one")]
    TooLarge(Size),
    #[error(
        "is {size}, but a page holds at most {MAX_ROWS}×{cols} with numbers this long; \
         use fewer columns or smaller values"
    )]
    TooWide { size: Size, cols: usize },
    #[error("has no step {step}; choose one from 0 to {last}")]
    NoSuchStep { step: u64, last: u64 },
}

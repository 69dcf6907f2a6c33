//! Where each sheet goes on paper. Lengths are in points, and fit both A4 and US Letter.

use super::Document;
use super::figure::Figure;
use super::sheet::Sheet;

/// The text block, as in `preamble.tex`.
pub const WIDTH: usize = 510;
const HEIGHT: usize = 720;
const HALF_HEIGHT: usize = 342;
/// The most that a sheet's words take.
const WORDS_HEIGHT: usize = 160;

const MAX_SCALE: f32 = 1.8;
/// A figure gets more room rather than shrink below this.
const MIN_SCALE: f32 = 0.85;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Area {
    UpperHalf,
    LowerHalf,
    Whole,
    Sideways,
}

impl Area {
    /// Its class in `worksheet.css`, and its environment in `preamble.tex`.
    pub fn name(self) -> &'static str {
        match self {
            Self::UpperHalf => "upperhalf",
            Self::LowerHalf => "lowerhalf",
            Self::Whole => "whole",
            Self::Sideways => "sideways",
        }
    }
}

pub struct PlacedSheet {
    pub sheet: Sheet,
    pub figure: Figure,
    pub area: Area,
    /// The figure's.
    pub scale: f32,
}

/// Small sheets go two to a page, so that it can be cut across the middle.
pub fn place(document: &Document) -> impl Iterator<Item = PlacedSheet> {
    let is_alone = document.sheets().nth(1).is_none();
    let mut previous = Area::Whole;
    document.sheets().map(move |sheet| {
        let figure = Figure::new(&sheet.board);
        let half = scale_to_fit(&figure, WIDTH, HALF_HEIGHT);
        let whole = scale_to_fit(&figure, WIDTH, HEIGHT);
        let sideways = scale_to_fit(&figure, HEIGHT, WIDTH);
        let (area, scale) = if half >= MIN_SCALE && !is_alone {
            (if previous == Area::UpperHalf { Area::LowerHalf } else { Area::UpperHalf }, half)
        } else if whole >= MIN_SCALE.min(sideways) {
            (Area::Whole, whole)
        } else {
            (Area::Sideways, sideways)
        };
        previous = area;
        PlacedSheet { sheet, figure, area, scale }
    })
}

fn scale_to_fit(figure: &Figure, width: usize, height: usize) -> f32 {
    let across = width as f32 / figure.width as f32;
    let down = (height - WORDS_HEIGHT) as f32 / figure.height as f32;
    across.min(down).min(MAX_SCALE)
}

//! A board as graphics, which LaTeX and SVG both draw.
//!
//! Lengths are in points, for 10-point type. The origin is the top-left corner.

use super::board::{Board, BoardCell, Role};
use super::page;
use super::palette::{Colour, FAINT, FOCUS, GAIN, INK, LOSS, ON_DEEP, ON_PALE, READ, ROUTE, TILE};
use crate::model::{Move, Pos};

/// A wider figure would be illegible once scaled to fit a page turned sideways.
const MAX_WIDTH: usize = 1000;
/// Around the tiles, for the row and column numbers and the words `start` and `goal`.
const MARGIN: usize = 12;
const GAP: usize = 7;
const TILE_HEIGHT: usize = 27;
const DIGIT_WIDTH: usize = 6;
/// On each side of the numbers: at the least, and where the caption `dp` has room.
const MIN_PADDING: usize = 3;
const MAX_PADDING: usize = 13;
/// The baselines of a tile's two numbers, from its top.
const VALUE_BASELINE: usize = 11;
const DP_BASELINE: usize = 23;
/// The route's breadth where it crosses a gap.
const RIBBON: usize = 15;

pub struct Figure {
    pub width: usize,
    pub height: usize,
    /// From the back to the front.
    pub graphics: Vec<Graphic>,
}

pub enum Graphic {
    Fill(Rect, Colour),
    /// A hairline in [`FAINT`].
    Outline(Rect),
    /// The point is the middle of the text's baseline.
    Label(Point, LabelStyle, Colour, String),
    /// An arrowhead in [`ON_DEEP`], centred on the point.
    Arrow(Point, Move),
}

#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Copy)]
pub enum LabelStyle {
    Value,
    Dp,
    Caption,
}

/// How many columns a page holds when each number takes `number_width` characters.
pub fn cols_that_fit(number_width: usize) -> usize {
    MAX_WIDTH / (number_width * DIGIT_WIDTH + 2 * MIN_PADDING + GAP)
}

impl Figure {
    /// Tiles give up their padding to keep the figure within an upright page.
    pub fn new(board: &Board) -> Self {
        let digits_width = board.number_width * DIGIT_WIDTH;
        let column_width = (page::WIDTH - 2 * MARGIN + GAP) / board.size.cols();
        let padding = column_width.saturating_sub(digits_width + GAP) / 2;
        let padding = padding.clamp(MIN_PADDING, MAX_PADDING);
        let width = digits_width + 2 * padding;
        let tile_at = |pos: Pos| Rect {
            x: MARGIN + pos.col * (width + GAP),
            y: MARGIN + pos.row * (TILE_HEIGHT + GAP),
            width,
            height: TILE_HEIGHT,
        };

        let corner = tile_at(board.size.goal()).at(width, TILE_HEIGHT);
        let mut figure =
            Self { width: corner.x + MARGIN, height: corner.y + MARGIN, graphics: Vec::new() };
        for cell in board.rows().flatten() {
            let tile = tile_at(cell.pos);
            if let Role::Route(Some(step)) = cell.role {
                figure.add_ribbon(tile, step);
            }
            figure.add_tile(cell, tile, padding == MAX_PADDING);
            figure.add_coordinates(cell.pos, tile);
        }
        figure.add_caption(MARGIN - 2, MARGIN - 4, "start");
        figure.add_caption(corner.x - 8, corner.y + 8, "goal");
        figure
    }

    /// Joins `tile` to the next. The ribbon's ends lie under the two tiles.
    fn add_ribbon(&mut self, tile: Rect, step: Move) {
        let middle = match step {
            Move::Right => tile.at(tile.width + GAP / 2, tile.height / 2),
            Move::Down => tile.at(tile.width / 2, tile.height + GAP / 2),
        };
        self.graphics.push(Graphic::Fill(Rect::around(middle, RIBBON, RIBBON), ROUTE));
        self.graphics.push(Graphic::Arrow(middle, step));
    }

    fn add_tile(&mut self, cell: &BoardCell, tile: Rect, has_caption: bool) {
        let sign_colour = match cell.value.chars().next() {
            Some('+') => GAIN,
            Some('-') => LOSS,
            _ => INK,
        };
        let (ground, value_colour, dp_colour, caption_colour) = match cell.role {
            // A worksheet is written on, and printed for a whole class.
            Role::ToFill => (Graphic::Outline(tile), INK, INK, FAINT),
            Role::Plain => (Graphic::Fill(tile, TILE), sign_colour, INK, FAINT),
            Role::Read => (Graphic::Fill(tile, TILE), sign_colour, ON_DEEP, FAINT),
            Role::Route(_) => (Graphic::Fill(tile, ROUTE), ON_DEEP, ON_DEEP, ON_DEEP),
            Role::Written => (Graphic::Fill(tile, FOCUS), ON_PALE, ON_PALE, ON_PALE),
        };
        self.graphics.push(ground);
        let middle = tile.width / 2;
        self.add_label(
            tile.at(middle, VALUE_BASELINE),
            LabelStyle::Value,
            value_colour,
            &cell.value,
        );
        if has_caption {
            self.add_label(tile.at(7, DP_BASELINE), LabelStyle::Caption, caption_colour, "dp");
        }
        let Some(dp) = cell.dp.map(|dp| dp.to_string()) else { return };
        if cell.role == Role::Read {
            let badge =
                Rect::around(tile.at(middle, DP_BASELINE - 3), dp.len() * DIGIT_WIDTH + 4, 11);
            self.graphics.push(Graphic::Fill(badge, READ));
        }
        self.add_label(tile.at(middle, DP_BASELINE), LabelStyle::Dp, dp_colour, &dp);
    }

    /// The column's number above the first row, and the row's beside the first column.
    fn add_coordinates(&mut self, pos: Pos, tile: Rect) {
        if pos.row == 0 {
            self.add_caption(tile.x + tile.width / 2, MARGIN - 4, &pos.col.to_string());
        }
        if pos.col == 0 {
            self.add_caption(MARGIN / 2, tile.y + tile.height / 2 + 3, &pos.row.to_string());
        }
    }

    fn add_caption(&mut self, x: usize, y: usize, text: &str) {
        self.add_label(Point { x, y }, LabelStyle::Caption, FAINT, text);
    }

    fn add_label(&mut self, at: Point, style: LabelStyle, colour: Colour, text: &str) {
        self.graphics.push(Graphic::Label(at, style, colour, text.into()));
    }
}

impl Rect {
    fn around(middle: Point, width: usize, height: usize) -> Self {
        Self { x: middle.x - width / 2, y: middle.y - height / 2, width, height }
    }

    /// The point this far from the top-left corner.
    pub fn at(self, right: usize, down: usize) -> Point {
        Point { x: self.x + right, y: self.y + down }
    }
}

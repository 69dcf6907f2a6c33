//! One SVG image, with its text kept as text. Lengths are those of a [`Figure`].

use std::fmt;

use super::Document;
use super::answers::AnswerTable;
use super::figure::{Figure, Graphic, Ink, LabelStyle, Pen, Point, Rect};
use super::sheet::{Element, FIELD_WIDTH, Sheet};
use crate::model::Move;

const MARGIN: usize = 14;
/// Keeps the text from wrapping narrowly around a small grid.
const MIN_TEXT_WIDTH: usize = 410;
/// How far a small figure is enlarged towards that width.
const MAX_SCALE: f32 = 1.6;
const ELEMENT_GAP: usize = 4;
/// For programs that place the image without scaling it.
const PIXELS_PER_POINT: usize = 2;
/// A character's width, in percent of the font size. The viewer picks the font, so allow for a
/// wide one.
const PLAIN_WIDTH: usize = 61;
const BOLD_WIDTH: usize = 75;

/// Font sizes.
const HEADING_SIZE: usize = 14;
const ANSWER_SIZE: usize = 12;
const NORMAL_SIZE: usize = 10;
const PROSE_SIZE: usize = 9;
const LEGEND_SIZE: usize = 8;

const MONOSPACE: &str = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace""#;
const BOLD: &str = r#"font-weight="bold""#;

/// One sheet, laid out from the top down.
struct Tile {
    width: usize,
    height: usize,
    markup: String,
}

/// Tiles the sheets in reading order under the answers, on white so that they show on a dark slide.
pub fn write(f: &mut fmt::Formatter, document: &Document) -> fmt::Result {
    // The image states its size first, so each sheet is laid out twice and none is kept.
    let tiles = || document.sheets().map(|sheet| Tile::new(&sheet));
    let mut count: usize = 0;
    let mut tile_width = 0;
    let mut tile_height = 0;
    for tile in tiles() {
        count += 1;
        tile_width = tile_width.max(tile.width + 2 * MARGIN);
        tile_height = tile_height.max(tile.height + 2 * MARGIN);
    }
    // The square root, rounded up, because slides are wide.
    let across = count.saturating_sub(1).isqrt() + 1;
    let width = tile_width * across;
    let answers = document.answer_table().map(|table| Tile::of_answers(&table, width - 2 * MARGIN));
    let top = answers.as_ref().map_or(0, |tile| tile.height + 2 * MARGIN);
    let height = top + tile_height * count.div_ceil(across);
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="10">
<rect width="{width}" height="{height}" fill="white"/>"#,
        width * PIXELS_PER_POINT,
        height * PIXELS_PER_POINT,
    )?;
    if let Some(answers) = answers {
        f.write_str(&translated(MARGIN, MARGIN, &answers.markup))?;
    }
    for (index, tile) in tiles().enumerate() {
        let x = MARGIN + index % across * tile_width;
        let y = top + MARGIN + index / across * tile_height;
        f.write_str(&translated(x, y, &tile.markup))?;
    }
    writeln!(f, "</svg>")
}

/// `figure` alone, as an element of an HTML page.
pub fn inline(figure: &Figure) -> String {
    let view = format!("0 0 {} {}", figure.width, figure.height);
    format!("<svg viewBox=\"{view}\" font-size=\"{NORMAL_SIZE}\">\n{}</svg>\n", group(figure, 1.0))
}

fn group(figure: &Figure, scale: f32) -> String {
    let mut group =
        format!("<g transform=\"scale({scale:.3})\" {MONOSPACE} text-anchor=\"end\">\n");
    for graphic in &figure.graphics {
        group += &graphic_markup(graphic);
        group += "\n";
    }
    group + "</g>\n"
}

impl Tile {
    fn of_answers(answers: &AnswerTable, width: usize) -> Self {
        let mut tile = Self { width, height: 0, markup: String::new() };
        tile.add_text(&answers.heading, HEADING_SIZE, BOLD);
        tile.height += ELEMENT_GAP;
        let widths = answers.widths().map(|chars| chars * NORMAL_SIZE * PLAIN_WIDTH / 100);
        for row in &answers.rows {
            let baseline = tile.height + NORMAL_SIZE;
            let mut left = 0;
            for (col, text) in row.iter().enumerate() {
                let place = if col < AnswerTable::NUMBER_COLUMNS {
                    format!(r#"x="{}" text-anchor="end""#, left + widths[col])
                } else {
                    format!(r#"x="{left}""#)
                };
                tile.markup +=
                    &format!("<text {place} y=\"{baseline}\" {MONOSPACE}>{text}</text>\n");
                left += widths[col] + MARGIN;
            }
            tile.height += line_height(NORMAL_SIZE);
        }
        tile
    }

    fn new(sheet: &Sheet) -> Self {
        let figure = Figure::new(&sheet.board);
        let mut tile =
            Self { width: figure.width.max(MIN_TEXT_WIDTH), height: 0, markup: String::new() };
        for element in &sheet.elements {
            match element {
                Element::Heading(text) => tile.add_text(text, HEADING_SIZE, BOLD),
                Element::Prose(text) => tile.add_text(text, PROSE_SIZE, ""),
                Element::Board => tile.add_figure(&figure),
                Element::Legend(text) => tile.add_text(text, LEGEND_SIZE, &fill(Ink::FAINT)),
                Element::Formula(text) => tile.add_line(text, MONOSPACE),
                Element::Sentence(text) => tile.add_line(text, ""),
                Element::Answer(text) => tile.add_text(text, ANSWER_SIZE, BOLD),
                Element::Field(label) => {
                    tile.height += 2 * ELEMENT_GAP;
                    let text = format!("{label} {}", "_".repeat(FIELD_WIDTH));
                    tile.add_text(&text, NORMAL_SIZE, BOLD);
                }
            }
            tile.height += ELEMENT_GAP;
        }
        tile
    }

    /// Wraps `text`, which SVG does not do by itself.
    fn add_text(&mut self, text: &str, size: usize, style: &str) {
        let percent_of_size = if style == BOLD { BOLD_WIDTH } else { PLAIN_WIDTH };
        let chars_per_line = self.width * 100 / (size * percent_of_size);
        for line in textwrap::wrap(text, chars_per_line) {
            let baseline = self.height + size;
            let line = escape(&line);
            self.markup +=
                &format!("<text y=\"{baseline}\" font-size=\"{size}\" {style}>{line}</text>\n");
            self.height += line_height(size);
        }
    }

    /// Long text gets smaller type in place of a second line, so that every step is equally tall.
    fn add_line(&mut self, text: &str, style: &str) {
        let top = self.height;
        let size_that_fits = self.width * 100 / (text.len() * PLAIN_WIDTH);
        self.add_text(text, NORMAL_SIZE.min(size_that_fits), style);
        self.height = top + line_height(NORMAL_SIZE);
    }

    fn add_figure(&mut self, figure: &Figure) {
        let scale = (self.width as f32 / figure.width as f32).min(MAX_SCALE);
        let width = (figure.width as f32 * scale) as usize;
        let height = (figure.height as f32 * scale) as usize;
        let left = (self.width - width) / 2;
        self.markup += &translated(left, self.height, &group(figure, scale));
        self.height += height + ELEMENT_GAP;
    }
}

fn line_height(font_size: usize) -> usize {
    font_size * 4 / 3
}

fn graphic_markup(graphic: &Graphic) -> String {
    match *graphic {
        Graphic::Tint(area, ink) => rect(area, &format!(r#"{} fill-opacity="0.1""#, fill(ink))),
        Graphic::Frame(area, Pen { ink, width, dashed }) => {
            let mut pen = format!(r##"stroke="#{}" stroke-width="{width}""##, ink.hex);
            if dashed {
                pen += r#" stroke-dasharray="3""#;
            }
            rect(area, &format!(r#"fill="none" {pen}"#))
        }
        Graphic::Label(Point { x, y }, style, ref text) => {
            let style = match style {
                LabelStyle::Value => String::new(),
                LabelStyle::Dp => format!(" {BOLD}"),
                LabelStyle::Caption => format!(r#" font-size="7" {}"#, fill(Ink::FAINT)),
            };
            format!(r#"<text x="{x}" y="{y}"{style}>{text}</text>"#)
        }
        Graphic::Arrow(Point { x, y }, step) => {
            let triangle = match step {
                Move::Right => "m3 0l-6 4v-8z",
                Move::Down => "m0 3l-4 -6h8z",
            };
            format!(r#"<path d="M{x} {y}{triangle}" {}/>"#, fill(Ink::ROUTE))
        }
    }
}

fn rect(area: Rect, style: &str) -> String {
    let size = format!(r#"width="{}" height="{}""#, area.width, area.height);
    format!(r#"<rect x="{}" y="{}" {size} {style}/>"#, area.x, area.y)
}

fn fill(ink: Ink) -> String {
    format!(r##"fill="#{}""##, ink.hex)
}

fn translated(x: usize, y: usize, markup: &str) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{markup}</g>\n")
}

/// `text` as the content of an SVG or HTML element. It is not safe in an attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        // XML has no way to write these two.
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

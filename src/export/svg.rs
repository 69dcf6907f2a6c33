//! One SVG image, with its text kept as text. Lengths are those of a [`Figure`].

use std::fmt;

use super::Document;
use super::answers::AnswerTable;
use super::figure::{Figure, Graphic, LabelStyle, Point, Rect};
use super::palette::{self, Colour, INK, ON_DEEP, PAGE};
use super::sheet::{Element, FIELD_WIDTH, Sheet};
use crate::model::Move;

const MARGIN: usize = 14;
/// Keeps the text from wrapping narrowly around a small grid.
const MIN_TEXT_WIDTH: usize = 410;
/// How far a small figure is enlarged towards that width.
const MAX_SCALE: f32 = 2.0;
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

const MONOSPACE: &str = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace""#;
const BOLD: &str = r#"font-weight="bold""#;

/// One sheet, laid out from the top down.
struct Panel {
    width: usize,
    height: usize,
    markup: String,
}

/// Sets the sheets in reading order under the answers. The image has a ground of its own, so it
/// shows on any slide.
pub fn write(f: &mut fmt::Formatter, document: &Document) -> fmt::Result {
    // The image states its size first, so each sheet is laid out twice and none is kept.
    let panels = || document.sheets().map(|sheet| Panel::new(&sheet));
    let mut count: usize = 0;
    let mut panel_width = 0;
    let mut panel_height = 0;
    for panel in panels() {
        count += 1;
        panel_width = panel_width.max(panel.width + 2 * MARGIN);
        panel_height = panel_height.max(panel.height + 2 * MARGIN);
    }
    // The square root, rounded up, because slides are wide.
    let across = count.saturating_sub(1).isqrt() + 1;
    let width = panel_width * across;
    let answers =
        document.answer_table().map(|table| Panel::of_answers(&table, width - 2 * MARGIN));
    let top = answers.as_ref().map_or(0, |panel| panel.height + 2 * MARGIN);
    let height = top + panel_height * count.div_ceil(across);
    let style = palette::css(|name, hex| format!(".{name} {{ fill: #{hex} }} "));
    let ink = fill(INK);
    let ground = fill(PAGE);
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="10" {ink}>
<style>
{style}</style>
<rect width="{width}" height="{height}" {ground}/>"#,
        width * PIXELS_PER_POINT,
        height * PIXELS_PER_POINT,
    )?;
    if let Some(answers) = answers {
        f.write_str(&translated(MARGIN, MARGIN, &answers.markup))?;
    }
    for (index, panel) in panels().enumerate() {
        let x = MARGIN + index % across * panel_width;
        let y = top + MARGIN + index / across * panel_height;
        f.write_str(&translated(x, y, &panel.markup))?;
    }
    writeln!(f, "</svg>")
}

/// `figure` alone, as an element of an HTML page.
pub fn inline(figure: &Figure) -> String {
    let view = format!("0 0 {} {}", figure.width, figure.height);
    format!("<svg viewBox=\"{view}\" font-size=\"{NORMAL_SIZE}\">\n{}</svg>\n", group(figure, 1.0))
}

fn group(figure: &Figure, scale: f32) -> String {
    let graphics: String = figure.graphics.iter().map(|each| graphic_markup(each) + "\n").collect();
    format!(
        "<g transform=\"scale({scale:.3})\" {MONOSPACE} text-anchor=\"middle\">\n{graphics}</g>\n"
    )
}

impl Panel {
    fn of_answers(answers: &AnswerTable, width: usize) -> Self {
        let mut panel = Self { width, height: 0, markup: String::new() };
        panel.add_text(&answers.heading, HEADING_SIZE, BOLD);
        panel.height += ELEMENT_GAP;
        for line in answers.lines() {
            panel.add_line(&line, &format!(r#"{MONOSPACE} xml:space="preserve""#));
        }
        panel
    }

    fn new(sheet: &Sheet) -> Self {
        let figure = Figure::new(&sheet.board);
        let mut panel =
            Self { width: figure.width.max(MIN_TEXT_WIDTH), height: 0, markup: String::new() };
        for element in &sheet.elements {
            match element {
                Element::Heading(text) => panel.add_text(text, HEADING_SIZE, BOLD),
                Element::Prose(text) => panel.add_text(text, PROSE_SIZE, ""),
                Element::Board => panel.add_figure(&figure),
                Element::Formula(text) => panel.add_line(text, MONOSPACE),
                Element::Sentence(text) => panel.add_line(text, ""),
                Element::Answer(text) => panel.add_text(text, ANSWER_SIZE, BOLD),
                Element::Field(label) => {
                    panel.height += 2 * ELEMENT_GAP;
                    let text = format!("{label} {}", "_".repeat(FIELD_WIDTH));
                    panel.add_text(&text, NORMAL_SIZE, BOLD);
                }
            }
            panel.height += ELEMENT_GAP;
        }
        panel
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
        let size_that_fits = self.width * 100 / (text.chars().count() * PLAIN_WIDTH);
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
        Graphic::Fill(area, colour) => rect(area, &fill(colour)),
        Graphic::Outline(area) => rect(area, r#"fill="none" stroke="grey" stroke-width="0.5""#),
        Graphic::Label(Point { x, y }, style, colour, ref text) => {
            let style = match style {
                LabelStyle::Value => "",
                LabelStyle::Dp => BOLD,
                LabelStyle::Caption => r#"font-size="6.5""#,
            };
            format!(r#"<text x="{x}" y="{y}" {} {style}>{text}</text>"#, fill(colour))
        }
        Graphic::Arrow(Point { x, y }, step) => {
            let triangle = match step {
                Move::Right => "m2.5 .5l-4 2.5v-5z",
                Move::Down => "m.5 2.5l-2.5 -4h5z",
            };
            format!(r#"<path d="M{x} {y}{triangle}" {}/>"#, fill(ON_DEEP))
        }
    }
}

fn rect(Rect { x, y, width, height }: Rect, style: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" {style}/>"#)
}

/// The class is for a dark screen, and the attribute for programs that read no CSS.
fn fill(Colour { name, light, .. }: Colour) -> String {
    format!(r##"class="{name}" fill="#{light}""##)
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

//! LaTeX that needs only pdflatex, its own fonts and the recommended packages.

use std::fmt;

use super::Document;
use super::answers::AnswerTable;
use super::figure::{Figure, Graphic, Ink, LabelStyle, Pen, Point};
use super::sheet::{Element, Sheet};
use crate::model::Move;

pub const PREAMBLE: &str = include_str!("../../assets/preamble.tex");

/// The sides of the preamble's text block, in points.
const SHORT_SIDE: f32 = 510.0;
const LONG_SIDE: f32 = 700.0;
/// The most height that a sheet's text takes.
const MAX_TEXT_HEIGHT: f32 = 150.0;

/// The largest scale of a figure that is alone in its document.
const MAX_SCALE_ALONE: f32 = 1.8;
/// The largest scale in a set, where small figures share a page.
const MAX_SCALE_IN_SET: f32 = 1.1;
/// Below this scale, a figure goes on a landscape page if it is larger there.
const MIN_PORTRAIT_SCALE: f32 = 0.8;

/// What pdflatex's default fonts lack between `À` and `ž`.
const MISSING_LETTERS: &str = "ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų÷";

pub fn write(f: &mut fmt::Formatter, document: &Document) -> fmt::Result {
    f.write_str(PREAMBLE)?;
    for Ink { name, hex } in Ink::ALL {
        writeln!(f, "\\definecolor{{{name}}}{{HTML}}{{{hex}}}")?;
    }
    writeln!(f, "\n\\begin{{document}}")?;
    if let Some(answers) = document.answer_table() {
        f.write_str(&answer_table(&answers))?;
    }
    let is_alone = document.sheets().nth(1).is_none();
    let max_scale = if is_alone { MAX_SCALE_ALONE } else { MAX_SCALE_IN_SET };
    for sheet in document.sheets() {
        f.write_str(&oriented_sheet(&sheet, max_scale))?;
    }
    writeln!(f, "\\end{{document}}")
}

fn answer_table(answers: &AnswerTable) -> String {
    let mut rows = String::new();
    for (index, row) in answers.rows.iter().enumerate() {
        let cells: Vec<_> = row.iter().map(|cell| escape(cell)).collect();
        let end = if index == 0 { "\\hline" } else { "" };
        rows += &format!("{}\\\\{end}\n", cells.join(" & "));
    }
    command("heading", &answers.heading) + &environment("answers", &rows)
}

/// The sheet in portrait, or in landscape if its figure needs that.
fn oriented_sheet(sheet: &Sheet, max_scale: f32) -> String {
    let figure = Figure::new(&sheet.board);
    let portrait = scale_to_fit(&figure, SHORT_SIDE, LONG_SIDE).min(max_scale);
    let landscape = scale_to_fit(&figure, LONG_SIDE, SHORT_SIDE).min(max_scale);
    if portrait < MIN_PORTRAIT_SCALE && portrait < landscape {
        environment("landscape", &scaled_sheet(sheet, &figure, landscape))
    } else {
        scaled_sheet(sheet, &figure, portrait)
    }
}

fn scale_to_fit(figure: &Figure, page_width: f32, page_height: f32) -> f32 {
    let across = page_width / figure.width as f32;
    let down = (page_height - MAX_TEXT_HEIGHT) / figure.height as f32;
    across.min(down)
}

fn scaled_sheet(sheet: &Sheet, figure: &Figure, scale: f32) -> String {
    let mut body = String::new();
    for element in &sheet.elements {
        body += &match element {
            Element::Heading(text) => command("heading", text),
            Element::Prose(text) | Element::Sentence(text) => format!("{}\\par\n", escape(text)),
            Element::Board => picture(figure, scale),
            Element::Legend(text) => command("legend", text),
            Element::Formula(text) => command("formula", text),
            Element::Answer(text) => command("answer", text),
            Element::Field(label) => command("field", label),
        };
    }
    environment("sheet", &body)
}

fn picture(figure: &Figure, scale: f32) -> String {
    let Figure { width, height, graphics } = figure;
    let mut objects = String::new();
    for graphic in graphics {
        let (Point { x, y }, object) = picture_object(graphic);
        // A picture's y axis points up.
        objects += &format!("\\put({x},{}){{{object}}}\n", height - y);
    }
    format!(
        "\\centerline{{\\scalebox{{{scale:.3}}}{{\\begin{{picture}}({width},{height})\n\
         {objects}\\end{{picture}}}}}}\\par\n"
    )
}

/// Where to put a graphic, and what to put there.
fn picture_object(graphic: &Graphic) -> (Point, String) {
    match *graphic {
        Graphic::Tint(rect, ink) => {
            let tint = format!("\\tint{{{}}}{{{}}}{{{}}}", ink.name, rect.width, rect.height);
            (rect.at(0, rect.height), tint)
        }
        Graphic::Frame(rect, Pen { ink, width, dashed }) => {
            let pen = format!("\\pen{{{}}}{{{width}}}", ink.name);
            let kind = if dashed { "dashbox{3}" } else { "framebox" };
            let frame = format!("{pen}\\{kind}({},{}){{}}", rect.width, rect.height);
            (rect.at(0, rect.height), frame)
        }
        Graphic::Label(end, style, ref text) => {
            let command = match style {
                LabelStyle::Value => "cellvalue",
                LabelStyle::Dp => "celldp",
                LabelStyle::Caption => "cellcaption",
            };
            // A hyphen is too short to pass for a minus sign in print.
            (end, format!("\\{command}{{{}}}", text.replace('-', "$-$")))
        }
        Graphic::Arrow(centre, Move::Right) => (centre, "\\arrow{0}".into()),
        Graphic::Arrow(centre, Move::Down) => (centre, "\\arrow{-90}".into()),
    }
}

fn command(name: &str, text: &str) -> String {
    format!("\\{name}{{{}}}\n", escape(text))
}

fn environment(name: &str, body: &str) -> String {
    format!("\\begin{{{name}}}\n{body}\\end{{{name}}}\n")
}

/// LaTeX that prints `text`.
fn escape(text: &str) -> String {
    let escaped: String = text.chars().map(escape_char).collect();
    // Two hyphens would join into a dash.
    escaped.replace("--", "-{}-{}")
}

/// A character that the fonts lack is printed as its code point, since pdflatex would stop at it.
fn escape_char(character: char) -> String {
    match character {
        // The typewriter font is the one that has all of ASCII.
        '"' | '#' | '$' | '%' | '&' | '<' | '>' | '\\' | '^' | '_' | '`' | '{'..='~' => {
            format!("\\texttt{{\\symbol{{{}}}}}", u32::from(character))
        }
        '×' => "$\\times$".into(),
        '→' => "${\\rightarrow}$".into(),
        '↓' => "${\\downarrow}$".into(),
        ' '..='z' | '–' | '—' | '‘' | '’' | '“' | '”' | '…' => character.into(),
        'À'..='ž' if !MISSING_LETTERS.contains(character) => character.into(),
        _ => format!("[U+{:04X}]", u32::from(character)),
    }
}

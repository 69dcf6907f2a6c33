//! LaTeX that needs only pdflatex, its own fonts and the recommended packages.

use std::fmt;

use super::Document;
use super::answers::AnswerTable;
use super::figure::{Figure, Graphic, LabelStyle, Point};
use super::page::{self, PlacedSheet};
use super::palette::Colour;
use super::sheet::Element;
use crate::model::Move;

pub const PREAMBLE: &str = include_str!("../../assets/preamble.tex");

/// What pdflatex's default fonts lack between `À` and `ž`.
const MISSING_LETTERS: &str = "ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų÷";

pub fn write(f: &mut fmt::Formatter, document: &Document) -> fmt::Result {
    writeln!(f, "{PREAMBLE}\n\\begin{{document}}")?;
    if let Some(answers) = document.answer_table() {
        f.write_str(&answer_table(&answers))?;
    }
    for PlacedSheet { sheet, figure, area, scale } in page::place(document) {
        writeln!(f, "\\begin{{{}}}", area.name())?;
        for element in &sheet.elements {
            f.write_str(&match element {
                Element::Heading(text) => command("heading", text),
                Element::Prose(text) | Element::Sentence(text) => command("prose", text),
                Element::Board => picture(&figure, scale),
                Element::Formula(text) => command("formula", text),
                Element::Answer(text) => command("answer", text),
                Element::Field(label) => command("field", label),
            })?;
        }
        writeln!(f, "\\end{{{}}}", area.name())?;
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
    let heading = command("heading", &answers.heading);
    format!("{heading}\\begin{{answers}}\n{rows}\\end{{answers}}\n")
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
        Graphic::Fill(rect, Colour { name, .. }) => {
            let tile = format!("\\tile{{{name}}}{{{}}}{{{}}}", rect.width, rect.height);
            (rect.at(0, rect.height), tile)
        }
        Graphic::Outline(rect) => {
            (rect.at(0, rect.height), format!("\\outline{{{}}}{{{}}}", rect.width, rect.height))
        }
        Graphic::Label(at, style, Colour { name, .. }, ref text) => {
            let command = match style {
                LabelStyle::Value => "cellvalue",
                LabelStyle::Dp => "celldp",
                LabelStyle::Caption => "cellcaption",
            };
            // A hyphen is too short to pass for a minus sign in print.
            (at, format!("\\{command}{{{name}}}{{{}}}", text.replace('-', "$-$")))
        }
        Graphic::Arrow(centre, Move::Right) => (centre, "\\arrow{0}".into()),
        Graphic::Arrow(centre, Move::Down) => (centre, "\\arrow{-90}".into()),
    }
}

fn command(name: &str, text: &str) -> String {
    format!("\\{name}{{{}}}\n", escape(text))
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

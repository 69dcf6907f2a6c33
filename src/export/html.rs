//! Sheets as one HTML page, for a browser to print.

use std::fmt;

use super::Document;
use super::page::{self, PlacedSheet};
use super::sheet::Element;
use super::svg::{self, escape};

const STYLE: &str = include_str!("../../assets/worksheet.css");

pub fn write(f: &mut fmt::Formatter, document: &Document) -> fmt::Result {
    write_page(f, &document.title, STYLE, page::place(document).map(section), "")
}

/// The style sheet scales the figure.
fn section(PlacedSheet { sheet, figure, area, .. }: PlacedSheet) -> String {
    let class = area.name();
    let mut markup = format!("<section class=\"{class}\" style=\"--height:{}\">\n", figure.height);
    for element in &sheet.elements {
        markup += &match element {
            Element::Heading(text) => format!("<h1>{}</h1>\n", escape(text)),
            Element::Board => svg::inline(&figure),
            Element::Field(label) => format!("<p class=\"field\">{label}</p>\n"),
            Element::Prose(text)
            | Element::Formula(text)
            | Element::Sentence(text)
            | Element::Answer(text) => paragraph(text),
        };
    }
    markup + "</section>\n"
}

pub fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", escape(text))
}

/// Writes a page that needs no other file. `tail` is markup to follow the `sections`.
pub fn write_page(
    f: &mut fmt::Formatter,
    title: &str,
    style: &str,
    sections: impl Iterator<Item = String>,
    tail: &str,
) -> fmt::Result {
    let title = escape(title);
    writeln!(
        f,
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>"#
    )?;
    for section in sections {
        f.write_str(&section)?;
    }
    writeln!(f, "</main>\n{tail}</body>\n</html>")
}

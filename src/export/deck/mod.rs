//! One HTML page with every slide in it. Its script only chooses which one is shown.

mod blocks;
mod grid;
mod layout;

use std::fmt;

use self::layout::SlideLayout;
use super::series::Series;
use super::svg::escape;
use super::{Document, Steps, html, palette};
use crate::explain::overlay::Mark;
use crate::explain::slide::Slide;
use crate::explain::words::{HEADLINE, RULES};

const STYLE: &str = include_str!("../../../assets/deck/deck.css");
const SCRIPT: &str = include_str!("../../../assets/deck/deck.js");
const CONTROLS: &str = include_str!("../../../assets/deck/controls.html");

const QUESTION: &str = "How few points can you start with?";

pub fn write(f: &mut fmt::Formatter, document: &Document, steps: Steps) -> fmt::Result {
    let sections = document.numbered().map(|(number, grid)| {
        let mut heading = format!("<h1>{}</h1>", escape(&document.title));
        let mut grid_address = String::new();
        if let Some(number) = number {
            let count = document.grids.len();
            heading += &format!(r#" <span class="which">grid {number} of {count}</span>"#);
            grid_address = format!("{number}.");
        }
        let series = Series::new(grid, steps);
        let layout = SlideLayout::of(grid, &series);
        series.slides().map(|slide| section(&slide, &heading, &grid_address, &layout)).collect()
    });
    let tail = format!("{CONTROLS}<script type=\"module\">\n{SCRIPT}</script>\n");
    let style = palette::css(|name, hex| format!(":root {{ --{name}: #{hex} }} ")) + STYLE;
    html::write_page(f, &document.title, &style, sections, &tail)
}

/// `heading` is markup.
fn section(slide: &Slide, heading: &str, grid_address: &str, layout: &SlideLayout) -> String {
    let Slide { number, last, .. } = slide;
    let class = if layout.is_large { "slide large" } else { "slide" };
    let style = &layout.style;
    let method = slide.method.name();
    let answer = slide.answer.map_or("?".into(), |answer| answer.to_string());
    let figure = grid::figure(slide, layout);
    let listing = blocks::listing(slide);
    let cost = escape(&slide.cost);

    let story;
    let details;
    if slide.number == 0 {
        story = format!("<h2>{QUESTION}</h2><p>{RULES}</p>");
        details = blocks::introduction(slide);
    } else {
        story = format!("<h2>{}</h2><p>{}</p>", escape(&slide.title), escape(&slide.sentence));
        details = blocks::working(slide, layout);
    }

    format!(
        r#"<section class="{class}" style="{style}" data-address="{grid_address}{number}">
<header>{heading} <span class="method">{method}</span> <p class="answer">{HEADLINE} <b>{answer}</b></p></header>
<div class="story">{story}</div>
{figure}
<div class="details">{details}{listing}</div>
<footer><span class="step">Step {number} of {last}</span> <span>{cost}</span></footer>
</section>
"#
    )
}

/// The style sheet's name for a mark.
fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Plain => "",
        Mark::Current => "current",
        Mark::Neighbour => "neighbour",
        Mark::Repeat => "repeat",
        Mark::Lost => "lost",
        Mark::Faded => "faded",
    }
}

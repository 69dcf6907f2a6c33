//! What a handout says about one grid, in any medium.

use super::board::Board;
use crate::explain::overlay::{Label, Overlay};
use crate::explain::slide::Slide;
use crate::explain::words::{DP_MEANING, HEADLINE, RECURRENCE, RULES, equation};
use crate::model::{FillOrder, Grid, Solution, WhatIf};

const TASK: &str = "Fill in the dp under each number, then the answer.";
const FILL_LEGEND: &str = "Each step writes one cell, from the neighbours that are marked.";
const ROUTE_LEGEND: &str = "The route so far is marked.";

/// The length of the line after an [`Element::Field`], in characters.
pub const FIELD_WIDTH: usize = 20;

pub struct Sheet {
    pub board: Board,
    /// From the top of the page down.
    pub elements: Vec<Element>,
}

pub enum Element {
    Heading(String),
    Prose(String),
    /// Where the board goes.
    Board,
    Formula(String),
    /// Takes the place of a formula, and must be no taller.
    Sentence(String),
    Answer(String),
    /// A label, then a line to write on.
    Field(&'static str),
}

impl Sheet {
    /// The grid is never solved, so there is no answer to leak.
    pub fn worksheet(heading: String, grid: &Grid) -> Self {
        Self {
            board: Board::blank(grid),
            elements: vec![
                Element::Heading(heading),
                Element::Field("Name:"),
                Element::Prose(format!("{RULES} {DP_MEANING} {TASK}")),
                Element::Board,
                Element::Field(HEADLINE),
            ],
        }
    }

    pub fn key(heading: String, solution: &Solution) -> Self {
        let points = solution.route().points(solution.answer());
        let points: Vec<_> = points.map(|held| held.to_string()).collect();
        let route =
            format!("A cheapest route is marked. Points after each cell: {}.", points.join(", "));
        let mut notes = vec![Element::Prose(route)];
        if has_ties(solution) {
            let answer = solution.answer();
            notes.push(Element::Prose(format!(
                "Other routes tie: any route that survives on a start of {answer} is right."
            )));
        }
        let mut overlay = Overlay::new(solution);
        overlay.set_labels(|pos| Label::number(solution.dp(pos)));
        overlay.show_cheapest_route();
        Self::with_notes(heading, Board::of_overlay(&overlay), notes)
    }

    /// A slide of the table. Every step is equally tall, so that a series keeps one size.
    pub fn step(heading: String, slide: &Slide, order: FillOrder) -> Self {
        let (legend, task, working) = if slide.overlay.cheapest_route.is_none() {
            let formula = slide.derivation.as_ref().map_or(RECURRENCE.into(), equation);
            (FILL_LEGEND, order.name().into(), Element::Formula(formula))
        } else {
            (ROUTE_LEGEND, slide.title.to_lowercase(), Element::Sentence(slide.sentence.clone()))
        };
        let progress = format!("Step {} of {}, {task}:", slide.number, slide.last);
        let notes = vec![Element::Prose(legend.into()), Element::Prose(progress), working];
        Self::with_notes(heading, Board::of_overlay(&slide.overlay), notes)
    }

    /// The heading, the board, the `notes`, and the answer if the board shows it.
    fn with_notes(heading: String, board: Board, notes: Vec<Element>) -> Self {
        let answer = board.answer().map_or("?".into(), |dp| dp.to_string());
        let mut elements =
            vec![Element::Heading(heading), Element::Prose(DP_MEANING.into()), Element::Board];
        elements.extend(notes);
        elements.push(Element::Answer(format!("{HEADLINE} {answer}")));
        Self { board, elements }
    }
}

/// Whether another route is as cheap as the marked one. This is known of any grid that fits a page.
pub fn has_ties(solution: &Solution) -> bool {
    solution.what_if().is_some_and(WhatIf::has_other_routes)
}

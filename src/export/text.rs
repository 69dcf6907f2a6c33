//! Plain text, with a box around each cell.

use std::fmt;

use super::Document;
use super::board::{Board, BoardCell, Role};
use super::sheet::{Element, FIELD_WIDTH, Sheet};
use crate::model::Move;

const PROSE_WIDTH: usize = 76;
/// The width of the row numbers.
const GUTTER: usize = 3;
/// Between two boxes: an arrow, with a space on each side.
const GAP: usize = 3;
const DP_CAPTION: &str = "dp ";
const BOX_HEIGHT: usize = 4;
/// The line of a box that shows the cell's value.
const VALUE_LINE: usize = 1;

pub fn write(f: &mut fmt::Formatter, document: &Document) -> fmt::Result {
    let mut separator = "";
    if let Some(answers) = document.answer_table() {
        writeln!(f, "{}\n", heading(&answers.heading))?;
        answers.lines().try_for_each(|line| writeln!(f, "{line}"))?;
        separator = "\n\n";
    }
    for Sheet { board, elements } in document.sheets() {
        for element in elements {
            let paragraph = match element {
                Element::Heading(text) => heading(&text),
                Element::Prose(text) | Element::Sentence(text) => {
                    textwrap::fill(&text, PROSE_WIDTH)
                }
                Element::Board => boxes(&board),
                Element::Formula(text) => format!("    {text}"),
                Element::Answer(text) => text,
                Element::Field(label) => format!("{label} {}", "_".repeat(FIELD_WIDTH)),
            };
            writeln!(f, "{separator}{paragraph}")?;
            separator = "\n";
        }
        separator = "\n\n";
    }
    Ok(())
}

fn heading(text: &str) -> String {
    let underline = "=".repeat(textwrap::core::display_width(text));
    format!("{text}\n{underline}")
}

fn boxes(board: &Board) -> String {
    let inner_width = DP_CAPTION.len() + board.number_width;
    let mut col_numbers = " ".repeat(GUTTER);
    for col in 0..board.size.cols() {
        col_numbers += &format!(" {col:^inner_width$} {:GAP$}", "");
    }
    let mut lines = vec![col_numbers];
    for (row, cells) in board.rows().enumerate() {
        let boxes: Vec<_> = cells.iter().map(|cell| box_lines(cell, inner_width)).collect();
        for index in 0..BOX_HEIGHT {
            let label = if index == VALUE_LINE { format!("{row} ") } else { String::new() };
            let line: String = boxes.iter().map(|lines| lines[index].as_str()).collect();
            lines.push(format!("{label:>GUTTER$}{line}"));
        }
    }
    let trimmed: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    trimmed.join("\n")
}

/// The lines of one box, each with the gap that follows it.
fn box_lines(cell: &BoardCell, inner_width: usize) -> [String; BOX_HEIGHT] {
    let [top_left, top_right, bottom_left, bottom_right, edge, side] = match cell.role {
        Role::ToFill | Role::Plain => ['┌', '┐', '└', '┘', '─', '│'],
        Role::Route(_) => ['┏', '┓', '┗', '┛', '━', '┃'],
        Role::Written => ['╔', '╗', '╚', '╝', '═', '║'],
        Role::Read => ['┌', '┐', '└', '┘', '╌', '╎'],
    };
    let mut bottom = vec![edge; inner_width];
    let mut right = ' ';
    match cell.role {
        Role::Route(Some(Move::Down)) => bottom[inner_width / 2] = Move::Down.arrow(),
        Role::Route(Some(Move::Right)) => right = Move::Right.arrow(),
        _ => {}
    }
    let top = edge.to_string().repeat(inner_width);
    let bottom = String::from_iter(bottom);
    let dp = cell.dp.map(|dp| dp.to_string()).unwrap_or_default();
    let dp_width = inner_width - DP_CAPTION.len();
    let gap = " ".repeat(GAP);
    [
        format!("{top_left}{top}{top_right}{gap}"),
        format!("{side}{:>inner_width$}{side}{right:^GAP$}", cell.value),
        format!("{side}{DP_CAPTION}{dp:>dp_width$}{side}{gap}"),
        format!("{bottom_left}{bottom}{bottom_right}{gap}"),
    ]
}

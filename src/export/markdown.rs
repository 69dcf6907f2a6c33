//! Markdown, as GitHub renders it.

use std::fmt;

use super::Document;
use super::answers::AnswerTable;
use super::board::{Board, BoardCell, Role};
use super::sheet::{Element, FIELD_WIDTH, Sheet};

pub fn write(f: &mut fmt::Formatter, document: &Document) -> fmt::Result {
    if let Some(answers) = document.answer_table() {
        writeln!(f, "{}\n", answer_table(&answers))?;
    }
    let mut separator = "";
    for Sheet { board, elements } in document.sheets() {
        for element in elements {
            let paragraph = match element {
                Element::Heading(text) => format!("## {}", escape(&text)),
                Element::Prose(text) | Element::Sentence(text) => text,
                Element::Board => table(&board),
                Element::Formula(text) => format!("`{text}`"),
                Element::Answer(text) => format!("**{text}**"),
                Element::Field(label) => format!("{label} {}", blank(FIELD_WIDTH)),
            };
            writeln!(f, "{separator}{paragraph}")?;
            separator = "\n";
        }
    }
    Ok(())
}

fn answer_table(answers: &AnswerTable) -> String {
    let mut lines: Vec<_> =
        answers.rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
    lines.insert(1, "|--:|--:|:--|:--|".into());
    format!("## {}\n\n{}", escape(&answers.heading), lines.join("\n"))
}

fn table(board: &Board) -> String {
    let cols = board.size.cols();
    let col_numbers: String = (0..cols).map(|col| format!(" {col} |")).collect();
    let mut table = format!("| |{col_numbers}\n|--:|{}", ":-:|".repeat(cols));
    for (row, cells) in board.rows().enumerate() {
        table += &format!("\n| **{row}** |");
        for cell in cells {
            table += &format!(" {} |", table_cell(cell, board.number_width));
        }
    }
    table
}

fn table_cell(cell: &BoardCell, number_width: usize) -> String {
    let dp = cell.dp.map_or(blank(number_width), |dp| dp.to_string());
    let numbers = format!("{}<br>dp&nbsp;{dp}", cell.value);
    match cell.role {
        Role::ToFill | Role::Plain => numbers,
        Role::Route(Some(step)) => format!("**{numbers}**<br>{}", step.arrow()),
        Role::Route(None) => format!("**{numbers}**<br>*goal*"),
        Role::Written => format!("**{numbers}**<br>*written*"),
        Role::Read => format!("{numbers}<br>*read*"),
    }
}

/// A line to write on.
fn blank(width: usize) -> String {
    escape(&"_".repeat(width))
}

/// Any ASCII punctuation may take a backslash. In a heading, commas and hyphens need none.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_ascii_punctuation() && !matches!(character, ',' | '-') {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

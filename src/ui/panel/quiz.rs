//! Quiz: the question, the hints and the result.

use super::Panel;
use crate::app::command::{GridCommand, QuizCommand, TypingCommand};
use crate::app::keymap::key;
use crate::app::mode::{HINT_STAGES, Quiz, SlipTally};
use crate::explain::slide::neighbours;
use crate::explain::slip::Slip;
use crate::explain::words::{dp_name, edge_case};
use crate::model::{Derivation, Size};
use crate::text::counted;
use crate::ui::text::bar;

pub fn write(panel: &mut Panel, quiz: &Quiz, cell: &Derivation, size: Size) {
    if quiz.is_done() {
        write_result(panel, quiz);
        return;
    }
    match quiz.obstacle() {
        None => write_question(panel, quiz, cell),
        Some(obstacle) => {
            let how =
                format!("{} goes to a cell that you can fill now.", key(QuizCommand::PickCell));
            panel.section().strong(obstacle).text(how);
        }
    }

    let theme = panel.theme;
    let blanks = quiz.blanks;
    let progress = format!("Filled: {} of {}", blanks.filled(), counted(blanks.total(), "cell"));
    panel.section().faint(progress);
    panel.line(bar(blanks.filled(), blanks.total(), panel.width, theme));
    if blanks.total() < size.cells() {
        let part = format!("On a grid this large you fill only {}.", blanks.block);
        panel.section().faint(part);
    }
}

fn write_question(panel: &mut Panel, quiz: &Quiz, cell: &Derivation) {
    let theme = panel.theme;
    let question = format!("What is {}?", dp_name(cell.pos));
    let how = format!(
        "Type the least that you can enter this cell with, then {}.",
        key(TypingCommand::Commit(None))
    );
    let taken = quiz.hints_taken();
    let hint =
        (taken > 0).then(|| format!("Hint {taken} of {HINT_STAGES}: {}", hints(cell)[taken - 1]));

    // In a small window only the first section shows.
    panel.heading(question);
    if let Some(feedback) = &quiz.feedback {
        panel.styled(&feedback.text, theme.tone(feedback.tone));
    } else if hint.is_none() {
        panel.text(how);
    }
    if let Some(hint) = hint {
        panel.text(hint);
    }
    panel.section().table(&neighbours(cell, false));
}

/// From a nudge to the answer.
fn hints(cell: &Derivation) -> [String; HINT_STAGES] {
    let onward = edge_case(cell).unwrap_or(Slip::LargerNeighbour.advice());
    [
        format!(
            "{onward} Take what you must leave with, subtract this cell's number, and never \
             go below 1."
        ),
        format!("Work out {}.", cell.expression()),
        format!("{}, so type {}.", cell.formula(), cell.dp),
    ]
}

fn write_result(panel: &mut Panel, quiz: &Quiz) {
    let theme = panel.theme;
    let total = quiz.blanks.total();
    let slips = quiz.slips();
    let score = format!("Score: {} of {total}", quiz.score);
    let next = key(GridCommand::Practice);
    let offer = match slips.len() {
        0 => format!("{next} deals a grid with every usual trap."),
        1 => format!("{next} deals a grid to practise this."),
        _ => format!("{next} deals a grid to practise these."),
    };
    let mut findings: Vec<_> = slips.iter().map(finding).collect();
    match quiz.unexplained() {
        0 if slips.is_empty() => findings.push("No wrong answers.".into()),
        0 => {}
        count => {
            findings.push(format!("No usual slip explains {}.", counted(count, "wrong answer")))
        }
    }

    panel.section().styled(score, theme.good);
    panel.faint("One point for each cell that took one try and no hint.");
    panel.line(bar(quiz.score, total, panel.width, theme));
    panel.section();
    for finding in findings {
        panel.text(finding);
    }
    panel.section().strong(offer);
    if let Some(main_slip) = slips.first() {
        panel.section().faint("To keep in mind").text(main_slip.slip.advice());
    }
}

fn finding(tally: &SlipTally) -> String {
    let subject = if tally.is_sure { "You" } else { "Perhaps you" };
    let times = match tally.count {
        1 => "once".into(),
        2 => "twice".into(),
        count => format!("{count} times"),
    };
    format!("{subject} {} ({times}).", tally.slip.description())
}

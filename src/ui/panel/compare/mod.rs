//! Compare: each method's answer, and where the selected one goes wrong.

mod method;
mod yours;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub use yours::write_verdict;

use super::Panel;
use super::chart::Chart;
use crate::app::command::{CompareCommand, ViewCommand};
use crate::app::keymap::key;
use crate::app::mode::{Compare, Subject};
use crate::app::program::UserProgram;
use crate::model::{Pos, Solution, WrongMethod};
use crate::text::counted;
use crate::ui::caption::describe;
use crate::ui::text::POINTER;

pub fn write_hidden(panel: &mut Panel) {
    let show = key(ViewCommand::Hide);
    let notice = format!("Compare would give the answer away. Press {show} to show it.");
    panel.section().text(notice);
}

pub fn write(
    panel: &mut Panel,
    compare: &Compare,
    solution: &Solution,
    program: Option<&UserProgram>,
    is_introduced: bool,
) {
    write_answers(panel, compare, solution.answer(), program);
    match (compare.subject, program, &compare.pasted) {
        (Subject::Method(method), ..) => {
            let trial = compare.trial(method);
            match compare.reached {
                Some(at) => method::write_move(panel, solution, method, trial, at),
                None => method::write(panel, solution, method, trial),
            }
        }
        (Subject::Program, Some(program), _) => {
            yours::write_program(panel, solution, program, compare.cursor)
        }
        (Subject::Pasted, _, Some(table)) => {
            yours::write_pasted(panel, solution, table, compare.cursor)
        }
        (Subject::Program | Subject::Pasted, ..) => {}
    }
    if let Subject::Method(method) = compare.subject
        && !is_introduced
    {
        panel.section().faint(describe(method));
    }
    if program.is_none() && compare.pasted.is_none() {
        panel
            .section()
            .faint("For your own code, paste its dp table or run: minpoints check FILE --open");
    }
}

/// The points on the selected method's route, for someone who starts with the answer.
pub fn write_chart(panel: &mut Panel, compare: &Compare, answer: i64) {
    if let Subject::Method(method) = compare.subject {
        let mut chart = Chart::new(&compare.trial(method).route, answer, panel.theme.other);
        chart.lowest = Some("lowest");
        panel.heading(format!("Points on its route, from {answer}")).chart(&chart);
    }
}

struct Row {
    subject: Subject,
    name: &'static str,
    answer: String,
    verdict: Span<'static>,
}

fn write_answers(
    panel: &mut Panel,
    compare: &Compare,
    correct: i64,
    program: Option<&UserProgram>,
) {
    let theme = panel.theme;
    let mut rows = Vec::new();
    for method in WrongMethod::ALL {
        let trial = compare.trial(method);
        let verdict = match trial.blunder {
            Some(_) => Span::styled("wrong", theme.bad),
            None => Span::raw("right by luck"),
        };
        let subject = Subject::Method(method);
        let answer = trial.answer.to_string();
        rows.push(Row { subject, name: method.name(), answer, verdict });
    }
    if let Some(program) = program {
        let (answer, verdict) = yours::verdict(program, correct, theme);
        rows.push(Row { subject: Subject::Program, name: "yours", answer, verdict });
    }
    if let Some(table) = &compare.pasted {
        let verdict = match table.differences {
            0 => Span::styled("every cell right", theme.good),
            count => Span::styled(format!("has {}", counted(count, "bad cell")), theme.bad),
        };
        let answer = table.get(Pos::START).to_string();
        rows.push(Row { subject: Subject::Pasted, name: "your table", answer, verdict });
    }

    let width = rows.iter().map(|row| row.answer.len()).max().unwrap_or(1);
    let name_width = rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
    let line = |is_selected: bool, name: &str, answer: &str, verdict: Span<'static>| {
        let pointer = if is_selected { POINTER } else { "  " };
        let style = if is_selected { theme.other.line } else { Style::new() };
        let name = Span::styled(format!("{pointer}{name:name_width$}  {answer:>width$}  "), style);
        Line::from(vec![name, verdict])
    };
    panel.heading("Each method's answer");
    let always = Span::styled("always right", theme.route.line);
    panel.line(line(false, "table", &correct.to_string(), always));
    for Row { subject, name, answer, verdict } in rows {
        panel.line(line(subject == compare.subject, name, &answer, verdict));
        panel.link(CompareCommand::Show(subject));
    }
}

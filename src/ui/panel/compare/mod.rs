//! Compare: each method's answer, and where the selected one goes wrong.

mod method;
mod yours;

use ratatui::style::Style;
use ratatui::text::Span;

pub use yours::write_verdict;

use super::Panel;
use super::chart::{Chart, MIN_HEIGHT_FOR_CHART};
use crate::app::command::{CompareCommand, ViewCommand};
use crate::app::keymap::key;
use crate::app::mode::{Compare, Subject};
use crate::app::program::UserProgram;
use crate::model::{Pos, Solution, WrongMethod};
use crate::text::counted;
use crate::ui::text::POINTER;

pub fn write_hidden(panel: &mut Panel) {
    let show = key(ViewCommand::Hide);
    panel.section().text(format!("Compare would give the answer away. Press {show} to show it."));
}

pub fn write(
    panel: &mut Panel,
    compare: &Compare,
    solution: &Solution,
    program: Option<&UserProgram>,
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
    if program.is_none() && compare.pasted.is_none() {
        panel
            .section()
            .faint("For your own code, paste its dp table or run: minpoints check FILE --open");
    }
    if let Subject::Method(method) = compare.subject
        && panel.height >= MIN_HEIGHT_FOR_CHART
    {
        let answer = solution.answer();
        let chart = Chart::new(&compare.trial(method).route, answer, panel.theme.other);
        panel.heading(format!("Points on its route, from {answer}")).chart(&chart);
    }
}

fn write_answers(
    panel: &mut Panel,
    compare: &Compare,
    correct: i64,
    program: Option<&UserProgram>,
) {
    let theme = panel.theme;
    let always = Span::styled("always right", theme.route.line);
    let mut rows = vec![(None, "table", correct.to_string(), always)];
    for method in WrongMethod::ALL {
        let trial = compare.trial(method);
        let verdict = match trial.blunder {
            Some(_) => Span::styled("wrong", theme.bad),
            None => Span::raw("right by luck"),
        };
        rows.push((
            Some(Subject::Method(method)),
            method.name(),
            trial.answer.to_string(),
            verdict,
        ));
    }
    if let Some(program) = program {
        let (answer, verdict) = yours::verdict(program, correct, theme);
        rows.push((Some(Subject::Program), "yours", answer, verdict));
    }
    if let Some(table) = &compare.pasted {
        let verdict = match table.wrong_cells.len() {
            0 => Span::styled("every cell right", theme.good),
            count => Span::styled(format!("has {}", counted(count, "bad cell")), theme.bad),
        };
        let answer = table.get(Pos::START).to_string();
        rows.push((Some(Subject::Pasted), "your table", answer, verdict));
    }

    let width = rows.iter().map(|(_, _, answer, _)| answer.len()).max().unwrap_or(0);
    let name_width = rows.iter().map(|(_, name, ..)| name.len()).max().unwrap_or(0);
    panel.heading("Each method's answer");
    for (subject, name, answer, verdict) in rows {
        let is_selected = subject == Some(compare.subject);
        let (pointer, style) =
            if is_selected { (POINTER, theme.other.line) } else { ("  ", Style::new()) };
        let text = format!("{pointer}{name:name_width$}  {answer:>width$}  ");
        panel.line(vec![Span::styled(text, style), verdict]);
        if let Some(subject) = subject {
            panel.link(CompareCommand::Show(subject));
        }
    }
}

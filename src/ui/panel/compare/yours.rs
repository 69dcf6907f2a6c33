//! How the user's own program, or its pasted table, differs from the correct one.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::program::{MAX_PROGRAM_CELLS, ProgramState, UserProgram};
use crate::app::{ProgramAnswer, ProgramFailure};
use crate::check::{PrintedTable, TableAccount, UserTable, UserValue};
use crate::explain::slip::Slip;
use crate::explain::words::{dp_name, equation};
use crate::model::{Count, Pos, Solution};
use crate::text::counted;
use crate::ui::Theme;
use crate::ui::panel::Panel;
use crate::ui::text::wrap;

const TABLE_ADVICE: &str = "If it fills a dp table, print that to see it here.";
/// A larger table of some other quantity would not fit the panel.
const MAX_LISTED_CELLS: usize = 36;

/// The program's answer, if it has given one, and a word or two on it.
pub fn verdict(program: &UserProgram, expected: i64, theme: &Theme) -> (String, Span<'static>) {
    let (answer, words, style) = match &program.state {
        ProgramState::Running => (None, "running", theme.faint),
        ProgramState::TooLarge => (None, "not run", theme.faint),
        ProgramState::Ran { result: Err(failure), .. } => (None, failure.verdict, theme.bad),
        ProgramState::Ran { result: Ok(given), .. } if given.answer == expected => {
            (Some(given.answer), "right", theme.good)
        }
        ProgramState::Ran { result: Ok(given), .. } => (Some(given.answer), "wrong", theme.bad),
    };
    (answer.map(|answer| answer.to_string()).unwrap_or_default(), Span::styled(words, style))
}

/// One line, so that an edit's effect on the program is seen without leaving Edit.
pub fn write_verdict(panel: &mut Panel, program: &UserProgram, expected: i64) {
    let (answer, verdict) = verdict(program, expected, panel.theme);
    let label = if answer.is_empty() { "yours: ".into() } else { format!("yours: {answer}, ") };
    panel.section().line(vec![Span::raw(label), verdict]);
}

pub fn write_program(panel: &mut Panel, solution: &Solution, program: &UserProgram, cursor: Pos) {
    let name = &program.name;
    let (result, is_within_limits) = match &program.state {
        ProgramState::Ran { result, is_within_limits } => (result, *is_within_limits),
        ProgramState::Running => {
            panel.section().text(format!("Running {name} on this grid…"));
            return;
        }
        ProgramState::TooLarge => {
            let max = Count::from(MAX_PROGRAM_CELLS);
            panel.section().text(format!("{name} is run only on grids of up to {max} cells."));
            return;
        }
    };
    let is_correct = matches!(result, Ok(given) if given.answer == solution.answer());
    if !is_within_limits && !is_correct {
        panel.section().text("This grid is outside the limits of the check.");
    }
    match result {
        Err(failure) => write_failure(panel, failure),
        Ok(ProgramAnswer { answer, table: Some(printed) }) => {
            write_printed(panel, solution, printed, *answer);
        }
        Ok(ProgramAnswer { table: None, .. }) => {
            panel.section().text(TABLE_ADVICE);
        }
    }
    if let Some(mistake) = program.mistake {
        panel.section().strong(format!("Mistake: {}", mistake.name()));
    }
    if let Some(table) = program.table() {
        write_cursor(panel, solution, table, cursor);
    }
    if let Some(mistake) = program.mistake {
        panel.section().text(mistake.cause());
    }
}

fn write_printed(panel: &mut Panel, solution: &Solution, printed: &PrintedTable, answer: i64) {
    let mut account = "It printed a table.".to_owned();
    if let Some(table) = printed.as_dp().filter(|table| !table.wrong_cells.is_empty()) {
        account =
            format!("Its table has {}, marked ≠.", counted(table.wrong_cells.len(), "wrong cell"));
    }
    let TableAccount { text, formula, remark } = printed.explain(solution, answer);
    panel.section().text(format!("{account} {text}"));
    if let Some(formula) = formula {
        panel.strong(formula);
    }
    if let Some(remark) = remark {
        panel.text(remark);
    }

    let size = solution.size();
    if printed.as_dp().is_none() && size.cells() <= MAX_LISTED_CELLS {
        let cells: Vec<_> =
            size.positions().map(|pos| printed.table.get(pos).to_string()).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(0) + 1;
        panel.section();
        for row in cells.chunks(size.cols()) {
            panel.line(row.iter().map(|cell| format!("{cell:>width$}")).collect::<String>());
        }
    }
}

pub fn write_pasted(panel: &mut Panel, solution: &Solution, table: &UserTable, cursor: Pos) {
    let Some(first) = table.first_difference else {
        let good = panel.theme.good;
        panel.section().styled("Your table is right in every cell.", good);
        panel.text("If a judge still fails it, try: minpoints check FILE");
        return;
    };
    let cell = solution.derivation(first);
    panel.section().text(format!(
        "{}, marked ≠. The first in fill order is {first}, where you have {}.",
        counted(table.wrong_cells.len(), "wrong cell"),
        table.get(first),
    ));
    panel.section().strong(equation(&cell));
    let slips = match table.get(first) {
        UserValue::Number(given) => Slip::explaining(&cell, given),
        UserValue::Infinity => Vec::new(),
    };
    panel.text(Slip::diagnosis(&slips));
    write_cursor(panel, solution, table, cursor);
}

fn write_failure(panel: &mut Panel, failure: &ProgramFailure) {
    // A section that does not fit is left out whole, so the output takes only what room is left.
    let room = panel.height.saturating_sub(panel.line_count());
    let mut lines = wrap(&failure.reason, panel.width, panel.theme.strong);
    for line in &failure.output {
        lines.extend(wrap(line, panel.width, Style::new()));
    }
    lines.truncate(room);
    panel.section().lines(lines);
}

fn write_cursor(panel: &mut Panel, solution: &Solution, table: &UserTable, cursor: Pos) {
    if table.first_difference.is_some_and(|first| first != cursor) {
        let expected = solution.dp(cursor);
        let given = table.get(cursor);
        panel.section().text(format!("{} is {expected}; you have {given}.", dp_name(cursor)));
    }
}

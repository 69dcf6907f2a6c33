//! Edit: why the cursor's cell has its dp value, whether it matters, and how the route fares.

use ratatui::text::{Line, Span};

use super::chart::Chart;
use super::{Panel, compare};
use crate::app::command::ViewCommand;
use crate::app::keymap::key;
use crate::app::{Context, Tab};
use crate::explain::words::{dp_name, in_words, one_less, signed};
use crate::model::{Count, Derivation, MAX_WHAT_IF_CELLS, Move, Pos, Solution};
use crate::ui::text::pack;

pub fn write(panel: &mut Panel, cx: &Context, solution: &Solution) {
    let cursor = cx.cursor;
    let cell = solution.derivation(cursor);
    if let Some(program) = &cx.program {
        compare::write_verdict(panel, program, solution.answer());
    }
    let heading = format!("Why {} is {}", dp_name(cursor), cell.dp);
    panel.heading(heading);
    write_needs(panel, &cell);
    panel.text(in_words(&cell)).strong(cell.formula());

    write_what_if(panel, solution, cursor);
    if cx.view.overlays.route() {
        write_route(panel, solution);
    }
}

/// `↓ needs 6   → needs 5, the cheaper`
fn write_needs(panel: &mut Panel, cell: &Derivation) {
    let mut needs = Vec::new();
    for step in [Move::Down, Move::Right] {
        let Some(need) = cell.need(step) else { continue };
        let text = format!("{} needs {need}", step.arrow());
        let is_cheaper = cell.need(step.other()).is_some_and(|other| need < other);
        needs.push(Line::from(if is_cheaper {
            Span::styled(format!("{text}, the cheaper "), panel.theme.cursor)
        } else {
            Span::raw(format!("{text} "))
        }));
    }
    panel.lines(pack(needs, panel.width));
}

fn write_what_if(panel: &mut Panel, solution: &Solution, pos: Pos) {
    let Some(what_if) = solution.what_if() else {
        let limit = Count::from(MAX_WHAT_IF_CELLS);
        panel
            .section()
            .faint(format!("Which cells matter is said for grids of up to {limit} cells."));
        return;
    };
    let value = signed(solution.grid().get(pos));
    panel.heading(format!("What if this {value} changed?"));
    panel.text(match what_if.loss_that_matters(pos) {
        Some(loss) => format!("Lower it by {loss}: the answer rises."),
        None => "No loss here changes the answer.".into(),
    });
    panel.text(match what_if.gain_that_matters(pos) {
        Some(gain) => format!("Raise it by {gain}: the answer falls."),
        None => "No gain here changes the answer.".into(),
    });
}

fn write_route(panel: &mut Panel, solution: &Solution) {
    let heading = match solution.what_if().map(|what_if| what_if.has_other_routes()) {
        Some(false) => "Points on the only cheapest route",
        Some(true) => "Points on this route; others tie",
        None => "Points on a cheapest route",
    };
    let route = solution.route();
    let mut chart = Chart::new(route, solution.answer(), panel.theme.route);
    chart.note = Some(one_less(solution));
    panel.heading(heading).chart(&chart);
}

pub fn write_hidden(panel: &mut Panel) {
    let walk = key(Tab::Walk);
    let show = key(ViewCommand::Hide);
    panel.heading("How few points can you start with?");
    panel.section().text(format!("Press {walk} to try a start, or {show} to see the answer."));
}

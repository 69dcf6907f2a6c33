//! Walk: the points in hand, and how the attempt ended.

use super::Panel;
use super::chart::Chart;
use crate::app::command::{TypingCommand, WalkCommand};
use crate::app::keymap::key;
use crate::app::mode::{Attempt, Walk};
use crate::explain::words::signed;
use crate::model::{Grid, Move, Route, Solution};
use crate::text::counted;

pub fn write(
    panel: &mut Panel,
    walk: &Walk,
    grid: &Grid,
    revealed: Option<&Solution>,
    typed: Option<&str>,
) {
    let theme = panel.theme;
    let route = &walk.route;
    let attempt = walk.attempt(grid.size(), revealed);
    let start = match (typed, walk.start(revealed)) {
        (None, Some(start)) => start,
        (typed, _) => {
            ask_for_start(panel, typed, attempt);
            return;
        }
    };
    let mut chart = Chart::new(route, start, theme.own);
    let held = start + route.total();
    let heading = format!("Points in hand: {held}");
    panel.section().strong(&heading);

    let (verdict, style, story) = match (attempt, revealed) {
        (Attempt::RanOut(_), _) => {
            let verdict = format!("You ran out at {}.", route.end());
            let story = if let Some(solution) = revealed {
                why_it_ran_out(solution, route, start)
            } else {
                format!("To get this far takes a start of {}.", route.need())
            };
            (verdict, theme.bad, story)
        }
        (Attempt::Arrived(_), None) => {
            let story = format!("You started with {start}. This route needs {}.", route.need());
            ("You arrived.".into(), theme.strong, story)
        }
        (Attempt::Arrived(_), Some(solution)) if start == solution.answer() => {
            let story = format!(
                "This route needs {start}, and no route needs less. {}",
                own_way(solution, route)
            );
            ("You arrived on the fewest points.".into(), theme.good, story)
        }
        (Attempt::Arrived(_), Some(solution)) => (
            "You arrived, with points to spare.".into(),
            theme.strong,
            surplus(solution, route, start),
        ),
        (Attempt::Walking(_) | Attempt::NoStart, _) => {
            let options = options(grid, route, held).join("\n");
            panel.summary = format!("{heading}, at {}\n{options}", route.end());
            write_underway(panel, grid, revealed, route, start, &chart);
            return;
        }
    };
    panel.summary = format!("{verdict} {story}");
    panel.section().styled(verdict, style).text(story);
    chart.lowest = Some(if held < 1 { "out" } else { "tightest" });
    panel.section().faint("Type a number to try another start.");
    panel.heading("Points on your route").chart(&chart);
}

fn ask_for_start(panel: &mut Panel, typed: Option<&str>, attempt: Attempt) {
    let theme = panel.theme;
    let typed = format!("{}_", typed.unwrap_or_default());
    let enter = key(TypingCommand::Commit(None));
    let [right, down] = Move::BOTH.map(WalkCommand::Go).map(key);
    let (heading, advice) = match attempt {
        Attempt::NoStart => (
            "Choose a start",
            format!(
                "Type the points to start with, and press {enter}. Then steer with \
                 {right} and {down}, and never fall below 1."
            ),
        ),
        _ => ("Try another start", format!("{enter} walks again from the first cell.")),
    };
    panel.summary = format!("{heading}. Start with: {typed}");
    panel.section().strong(heading);
    panel.section().styled(format!("Start with: {typed}"), theme.cursor);
    panel.section().text(advice);
}

fn write_underway(
    panel: &mut Panel,
    grid: &Grid,
    revealed: Option<&Solution>,
    route: &Route,
    start: i64,
    chart: &Chart,
) {
    let remark = if revealed.map(Solution::answer) == Some(start) { ", the answer" } else { "" };
    panel.section().text(format!("You started with {start}{remark}."));
    panel.text(format!("You are on {}, its value counted.", route.end()));
    panel.section();
    for option in options(grid, route, start + route.total()) {
        panel.text(option);
    }
    panel.section().strong("Points on your route").chart(chart);
}

fn options(grid: &Grid, route: &Route, held: i64) -> Vec<String> {
    let mut options = Vec::new();
    for step in Move::BOTH {
        let Some(next) = grid.size().neighbour(route.end(), step) else { continue };
        let value = i64::from(grid.get(next));
        let left = held + value;
        options.push(format!("{} {step:5} adds {}, leaves {left}", step.arrow(), signed(value)));
    }
    options
}

fn why_it_ran_out(solution: &Solution, route: &Route, start: i64) -> String {
    let answer = solution.answer();
    let need = route.need();
    match solution.fatal_move(route, start).filter(|_| start >= answer) {
        Some((from, step)) => format!(
            "That was certain once you went {step} from {from}: you held {}, and {} needs {}. \
             To get this far takes a start of {need}.",
            start + route.total_at(from),
            from.after(step),
            solution.dp(from.after(step)),
        ),
        None if need == answer => {
            format!("A start of {start} is too low for any route: the answer is {answer}.")
        }
        None => format!(
            "A start of {start} is too low for any route: the answer is {answer}. \
             Just to get this far takes {need}."
        ),
    }
}

fn own_way(solution: &Solution, route: &Route) -> &'static str {
    if route == solution.route() { "" } else { "It is not the drawn route, and just as cheap." }
}

fn surplus(solution: &Solution, route: &Route, start: i64) -> String {
    let answer = solution.answer();
    let need = route.need();
    let against_best = match need - answer {
        0 => "which is the answer".into(),
        more => format!("{} more than the answer, {answer}", counted(more, "point")),
    };
    format!("You started with {start}. This route needs {need}, {against_best}.")
}

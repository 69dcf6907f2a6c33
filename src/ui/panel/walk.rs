//! Walk: the points in hand, and what the walk shows about its start.

use super::chart::Chart;
use super::{Panel, walker};
use crate::app::command::{TypingCommand, WalkCommand};
use crate::app::keymap::key;
use crate::app::mode::{Stage, Walk, Walker};
use crate::model::{Grid, Move, Solution};
use crate::text::counted;

pub fn write(
    panel: &mut Panel,
    walk: &Walk,
    grid: &Grid,
    revealed: Option<&Solution>,
    typed: Option<&str>,
) {
    let (Some(walker), None) = (walk.walker(revealed), typed) else {
        return ask_for_start(panel, typed.unwrap_or_default());
    };
    walker::write_points(panel, walker, grid);
    let start = walker.start;
    let remark = if revealed.map(Solution::answer) == Some(start) { ", the answer" } else { "" };
    let started = format!("You started with {start}{remark}.");
    match walker.stage() {
        Stage::Walking => {
            walker::write_moves(panel, walker, grid);
            panel.section().text(started)
        }
        Stage::RanOut => panel.section().text(why_it_ran_out(walker, revealed)),
        Stage::Arrived => {
            panel.section().text(format!("{started} {}", judge_route(walker, revealed)))
        }
    };
    let chart = Chart::new(&walker.route, start, panel.theme.own);
    panel.heading("Points on your route").chart(&chart);
}

fn ask_for_start(panel: &mut Panel, typed: &str) {
    let enter = key(TypingCommand::Commit(None));
    let [right, down] = Move::BOTH.map(WalkCommand::Go).map(key);
    panel.heading("Choose a start");
    let style = panel.theme.cursor;
    panel.section().styled(format!("Start with: {typed}_"), style);
    panel.section().text(format!(
        "Type the points to start with, and press {enter}. Then steer with {right} and {down}, \
         and never fall below 1."
    ));
}

fn why_it_ran_out(walker: &Walker, revealed: Option<&Solution>) -> String {
    let Walker { start, ref route, .. } = *walker;
    let so_far = format!("To get this far takes a start of {}.", route.need());
    let Some(solution) = revealed else { return so_far };
    let answer = solution.answer();
    match solution.fatal_move(route, start).filter(|_| start >= answer) {
        Some((from, step)) => format!(
            "That was certain once you went {step} from {from}: you held {}, and {} needs {}. \
             {so_far}",
            start + route.total_at(from),
            from.after(step),
            solution.dp(from.after(step)),
        ),
        None => format!("A start of {start} is too low for any route: the answer is {answer}."),
    }
}

fn judge_route(walker: &Walker, revealed: Option<&Solution>) -> String {
    let need = walker.route.need();
    let Some(solution) = revealed else { return format!("This route needs {need}.") };
    let answer = solution.answer();
    if need > answer {
        let more = counted(need - answer, "point");
        format!("This route needs {need}, {more} more than the answer, {answer}.")
    } else if walker.route == *solution.route() {
        format!("This route needs {need}, and no route needs less.")
    } else {
        format!("This route needs {need}: it is not the drawn route, and just as cheap.")
    }
}

//! Where a wrong method goes wrong.

use crate::app::command::CompareCommand;
use crate::app::keymap::key;
use crate::explain::two_routes::TwoRoutes;
use crate::explain::words::signed;
use crate::model::{Blunder, Move, Pos, Solution, Trial, WrongMethod};
use crate::ui::panel::Panel;

pub fn write(panel: &mut Panel, solution: &Solution, method: WrongMethod, trial: &Trial) {
    if let Some(routes) = TwoRoutes::of_blunder(solution, trial) {
        panel.section().two_routes(&routes);
    } else if let Some(Blunder::Turn { from, step }) = trial.blunder {
        write_turn(panel, solution, method, trial, from, step);
    } else {
        let offer = format!("Press {} for a grid that breaks it.", key(CompareCommand::Break));
        panel.section().strong("Here it is right only by luck.").text(offer);
    }
}

fn write_turn(
    panel: &mut Panel,
    solution: &Solution,
    method: WrongMethod,
    trial: &Trial,
    from: Pos,
    step: Move,
) {
    let taken = from.after(step);
    let passed = from.after(step.other());
    let taken_value = signed(solution.grid().get(taken));
    let passed_value = signed(solution.grid().get(passed));
    let reason = if method != WrongMethod::Greedy {
        let total = signed(trial.route.total());
        format!("A total of {total} beats {}", signed(solution.route().total()))
    } else if taken_value == passed_value {
        format!("Both are {taken_value}")
    } else {
        format!("{taken_value} beats {passed_value}")
    };

    panel.section().strong(format!("At {from} it wrongly goes {step}.")).text(format!(
        "{reason}. But start with the answer, {}, and you hold {} there. Going {step} needs {}; \
         going {} needs only {}.",
        solution.answer(),
        solution.answer() + trial.route.total_at(from),
        solution.dp(taken),
        step.other(),
        solution.dp(passed),
    ));
}

/// One cell of the method's route, and the move that it makes from there.
pub fn write_move(
    panel: &mut Panel,
    solution: &Solution,
    method: WrongMethod,
    trial: &Trial,
    at: Pos,
) {
    let route = &trial.route;
    let count = route.cells().len();
    let title = format!("{} at {at}, cell {} of {count}", method.name(), at.diagonal() + 1);
    let story = format!(
        "Its total so far is {}, and the way here takes a start of {}. {}",
        signed(route.total_at(at)),
        route.up_to(at).need(),
        choice(solution, method, trial, at)
    );
    panel.section().strong(title).text(story);
    if let Some(Blunder::Turn { from, step }) = trial.blunder
        && from == at
    {
        write_turn(panel, solution, method, trial, from, step);
    }
}

fn choice(solution: &Solution, method: WrongMethod, trial: &Trial, at: Pos) -> String {
    let Some(step) = trial.route.move_from(at) else { return "It has arrived.".into() };
    let Some(other) = solution.size().neighbour(at, step.other()) else {
        return format!("The only way on is {step}.");
    };
    if method != WrongMethod::Greedy {
        return format!("It goes {step}, for a total of {}.", signed(trial.route.total()));
    }
    let taken = signed(solution.grid().get(at.after(step)));
    let passed = signed(solution.grid().get(other));
    format!("It goes {step}, to {taken}, and passes over {passed}.")
}

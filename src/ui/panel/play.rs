//! Play: the walk, the notes, how the puzzle ended, and the score.

use super::chart::{Chart, MIN_HEIGHT_FOR_CHART};
use super::{Panel, record, walker};
use crate::app::command::PlayCommand;
use crate::app::keymap::Hint;
use crate::app::mode::{Play, Stage, Walker};
use crate::app::{Context, sentence};
use crate::model::{Derivation, Fork, Move, Puzzle, Solution};
use crate::storage::record::Record;
use crate::text::counted;
use crate::ui::caption;
use crate::ui::footer::hint_line;

pub fn write(panel: &mut Panel, play: &Play, cx: &Context, is_introduced: bool) {
    if play.shows_record {
        return record::write(panel, &cx.record, cx.today);
    }
    let Play { walker, solution, .. } = play;
    if play.is_taking_notes {
        write_notes(panel, play);
    } else if play.attempt.is_won() {
        walker::write_points(panel, walker, solution.grid());
        write_ending(panel, play, &cx.record);
    } else if play.is_over() {
        panel.heading("You gave up");
        panel.text("The route that gets through always steps to the smaller dp.");
        write_ending(panel, play, &cx.record);
    } else {
        write_walk(panel, play, is_introduced);
    }
    write_score(panel, play, cx);
    if panel.height >= MIN_HEIGHT_FOR_CHART && !play.is_taking_notes && !play.is_explained {
        let chart = Chart::new(&walker.route, walker.start, panel.theme.own);
        panel.heading("Points on your route").chart(&chart);
    }
}

fn write_walk(panel: &mut Panel, play: &Play, is_introduced: bool) {
    let Play { walker, solution, .. } = play;
    walker::write_points(panel, walker, solution.grid());
    if !is_introduced && walker.moves_made() == 0 {
        panel.section().text(caption::play_start(play));
    }
    if walker.stage() == Stage::RanOut {
        panel.section().text(Walker::how_to_go_back());
    } else if play.has_hint_on(walker.route.end()) {
        write_hint(panel, &solution.derivation(walker.route.end()), walker.points());
    } else {
        walker::write_moves(panel, walker, solution.grid());
    }
}

fn write_hint(panel: &mut Panel, cell: &Derivation, points: i64) {
    panel.section();
    for step in Move::BOTH {
        if let Some(need) = cell.need(step) {
            let next = cell.pos.after(step);
            panel.text(format!("{} {next} needs {need} to get through", step.arrow()));
        }
    }
    if points < cell.onward() {
        panel.text(format!("You hold only {points}, so you turned wrong earlier."));
    }
}

/// The working uses the player's own notes, and never says whether they are right.
fn write_notes(panel: &mut Panel, play: &Play) {
    let pos = play.cursor;
    let size = play.solution.size();
    panel.heading("Notes");
    panel.text(format!("What is the least that you can enter {pos} with, and still finish?"));

    let value = play.solution.grid().get(pos);
    let mut notes = Vec::new();
    for step in Move::BOTH {
        notes.extend(
            size.neighbour(pos, step).map(|next| play.hinted_need(next).or(play.note(next))),
        );
    }
    let notes: Option<Vec<i64>> = notes.into_iter().collect();
    let advice = match notes.map(|notes| notes.into_iter().min()) {
        None => "Note the cells to its right and below it first: work from the goal back.".into(),
        Some(least) => {
            let (leave, why) = match least {
                Some(least) => (least, "the least note to its right or below"),
                None => (1, "as it is the goal"),
            };
            let change = match value {
                ..0 => format!("Add the {} that it takes.", -value),
                _ => format!("Take off the {value} that it gives, but stay at 1 or more."),
            };
            format!("You must leave it with {leave}, {why}. {change}")
        }
    };
    panel.section().text(advice);
}

fn write_ending(panel: &mut Panel, play: &Play, record: &Record) {
    panel.section();
    let attempt = play.as_recorded(record);
    if attempt.puzzle.is_daily() {
        panel.strong(record.result(attempt)).section();
    } else if attempt.is_won() {
        panel.strong(sentence(attempt.verdict())).section();
    }
    panel.text(why_it_was_hard(&play.trap(), &play.solution));
    let wrong_notes = play.wrong_notes();
    if let Some(&first) = wrong_notes.first() {
        let count = counted(wrong_notes.len(), "wrong note");
        let dp = play.solution.dp(first);
        panel.styled(format!("{count}: {first} needs {dp}."), panel.theme.bad);
    }
}

fn why_it_was_hard(fork: &Fork, solution: &Solution) -> String {
    let Fork { at, wrong_move, moves, by_right_move, by_wrong_move } = *fork;
    let ahead = if moves == 1 { String::new() } else { format!(" {moves} moves ahead") };
    let best = if moves == 1 { "" } else { "at best " };
    format!(
        "The trap was at {at}: going {wrong_move} looks richer{ahead}, with {best}{by_wrong_move} \
         points to {by_right_move}, but runs out at {}.",
        fork.tempting_route(solution).end()
    )
}

fn write_score(panel: &mut Panel, play: &Play, cx: &Context) {
    let record = &cx.record;
    let score = record::score(record);
    panel.section().strong(score);
    match play.puzzle() {
        Puzzle::Practice(..) => panel.faint("Practice: not for streak or level"),
        Puzzle::Daily(date) => panel.text(format!("Days in a row: {}", record.days_in_a_row(date))),
        Puzzle::Dealt(level, _) => {
            let to_go = Record::WINS_TO_RISE.saturating_sub(record.clean_wins[level as usize]);
            match level.harder() {
                Some(harder) if to_go > 0 => panel.faint(format!(
                    "{} to reach {}",
                    counted(to_go, "clean win"),
                    harder.name()
                )),
                Some(harder) if play.attempt.is_won() && record.level == harder => panel
                    .styled(format!("Level up! Next comes {}.", harder.name()), panel.theme.good),
                _ => panel.faint(format!("Best streak: {}", record.best_streak)),
            }
        }
    };

    let daily = Puzzle::Daily(cx.today);
    panel.section();
    if play.puzzle() != daily && record.finished(daily).is_none() {
        offer(panel, PlayCommand::Daily, "today's daily");
    }
    offer(panel, PlayCommand::Record, "your record");
}

/// A key for which the footer has no room.
fn offer(panel: &mut Panel, command: PlayCommand, label: &'static str) {
    let line = hint_line(&Hint::new(command, label), panel.theme);
    panel.line(line).link(command);
}

//! Which puzzle is played next.

use crate::app::context::Context;
use crate::model::{Level, Puzzle};
use crate::storage::record::{Attempt, RecordEvent};

/// The puzzle that was under way last, or else a new one.
pub fn resume(cx: &mut Context) -> Puzzle {
    match cx.record.attempts.last() {
        Some(attempt) if !attempt.is_over() => attempt.puzzle,
        _ => deal(None, cx),
    }
}

/// Deals a puzzle at `level`, which becomes the record's. If the player put a dealt puzzle aside for
/// a daily or a practice, and its level fits, returns that one instead.
pub fn deal(level: Option<Level>, cx: &mut Context) -> Puzzle {
    if let Some(level) = level {
        cx.add_to_record(RecordEvent::LevelChosen(level));
    }
    match cx.record.dealt() {
        Some(waiting) if level.is_none_or(|level| level == waiting.level()) => return waiting,
        Some(waiting) => cx.add_to_record(RecordEvent::Left(waiting)),
        None => {}
    }
    let puzzle = Puzzle::deal(cx.record.level, &mut cx.rng);
    cx.add_to_record(RecordEvent::Played(Attempt::new(puzzle, false)));
    puzzle
}

//! Play: get through a puzzle on exactly enough points.

pub mod choose;
mod notes;

use std::time::Duration;

use super::Mode;
use super::walker::{Stage, Walker};
use crate::app::command::{Direction, Motion, PlayCommand, TypingCommand, WalkCommand};
use crate::app::context::Context;
use crate::app::document::Batch;
use crate::app::effect::Effect;
use crate::app::keymap::{Hint, Scope, key};
use crate::model::{Fork, Level, Move, Pos, Puzzle, Solution};
use crate::storage::record::{Attempt, Ending, Record, RecordEvent};

#[derive(Debug)]
pub struct Play {
    /// What the record keeps. Its moves are those of the walker.
    pub attempt: Attempt,
    pub solution: Solution,
    pub walker: Walker,
    pub is_taking_notes: bool,
    /// The cell that a note goes to.
    pub cursor: Pos,
    /// Whether the table and the tempting route are on show.
    pub is_explained: bool,
    pub shows_record: bool,
    /// The puzzle that was left unfinished for this one.
    previous: Option<Attempt>,
}

impl Play {
    /// Takes `puzzle` up where the record has it.
    pub fn open(puzzle: Puzzle, cx: &mut Context) -> Self {
        let mut is_late = false;
        if let Puzzle::Daily(date) = puzzle {
            is_late = date < cx.today;
            cx.daily = Some(puzzle);
        }
        let stored = cx.record.attempt(puzzle).cloned();
        Self::of(stored.unwrap_or(Attempt::new(puzzle, is_late)))
    }

    fn of(attempt: Attempt) -> Self {
        let solution = attempt.puzzle.solution();
        let mut walker = Walker::new(&solution, solution.answer());
        for letter in attempt.moves.chars() {
            let step = if letter == Move::Right.letter() { Move::Right } else { Move::Down };
            // Only a record that was edited by hand holds a move that is refused.
            let _ = walker.handle(WalkCommand::Go(step), &solution);
        }
        Self {
            cursor: solution.size().goal(),
            is_explained: attempt.ending == Some(Ending::GaveUp),
            is_taking_notes: false,
            shows_record: false,
            previous: None,
            attempt,
            solution,
            walker,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.attempt.puzzle
    }

    pub fn is_over(&self) -> bool {
        self.attempt.is_over()
    }

    /// Of a finished puzzle, the record also knows what was done in another copy of the app.
    pub fn as_recorded<'a>(&'a self, record: &'a Record) -> &'a Attempt {
        record.finished(self.puzzle()).unwrap_or(&self.attempt)
    }

    /// The fork that makes the puzzle hard.
    pub fn trap(&self) -> Fork {
        let fork = Fork::most_tempting(&self.solution, self.puzzle().level().look_ahead());
        fork.expect("at every level, the larger neighbour is the wrong one somewhere")
    }

    /// Whether a hint was taken on `pos`, which tells what the cells after it need.
    pub fn has_hint_on(&self, pos: Pos) -> bool {
        self.attempt.hints.contains(&self.solution.size().index_of(pos))
    }

    /// What `pos` needs, if a hint has told it.
    pub fn hinted_need(&self, pos: Pos) -> Option<i64> {
        let mut before = Move::BOTH.into_iter().filter_map(|step| pos.before(step));
        before.any(|cell| self.has_hint_on(cell)).then(|| self.solution.dp(pos))
    }

    pub fn handle(&mut self, command: PlayCommand, cx: &mut Context) {
        self.shows_record = command == PlayCommand::Record && !self.shows_record;
        match (command, self.is_over()) {
            (PlayCommand::Record, _) => {}
            (PlayCommand::Another | PlayCommand::Next, _) => {
                // The puzzle after a practice is at the same level, unless one is waiting.
                let keeps_level = self.puzzle().is_practice() && cx.record.dealt().is_none();
                let level = keeps_level.then(|| self.puzzle().level());
                self.leave_for(cx, |cx| Self::open(choose::deal(level, cx), cx));
            }
            (PlayCommand::Choose(level), _) => {
                self.leave_for(cx, |cx| Self::open(choose::deal(Some(level), cx), cx));
            }
            (PlayCommand::Daily, _) if self.puzzle() == Puzzle::Daily(cx.today) => {
                cx.say("This is today's daily.");
            }
            (PlayCommand::Daily, is_over) => match cx.record.finished(Puzzle::Daily(cx.today)) {
                // A look at the result must not cost the streak.
                Some(daily) if !is_over => cx.say(cx.record.result(daily)),
                _ => self.leave_for(cx, |cx| Self::open(Puzzle::Daily(cx.today), cx)),
            },
            (PlayCommand::Previous, _) => self.return_to_previous(cx),

            (PlayCommand::Hint, false) => self.hint(cx),
            (PlayCommand::Notes, false) => self.is_taking_notes = !self.is_taking_notes,
            (PlayCommand::MoveCursor(motion), false) => self.move_cursor(motion),
            (PlayCommand::EraseNote, false) => self.set_note(None, cx),
            (PlayCommand::GiveUp, false) => {
                self.attempt.ending = Some(Ending::GaveUp);
                self.is_taking_notes = false;
                self.is_explained = true;
                self.save(cx);
            }
            (_, false) => cx.say("Finish the puzzle first, or give it up."),

            (PlayCommand::Explain, true) => self.is_explained = !self.is_explained,
            (PlayCommand::Copy, true) => {
                let text = cx.record.result(self.as_recorded(&cx.record));
                cx.emit(Effect::Copy { text, what: "your result" });
            }
            (PlayCommand::Edit, true) => {
                cx.open(Batch::named(self.puzzle().to_string(), self.solution.grid().clone()), "");
            }
            (_, true) => say_is_over(cx),
        }
    }

    pub fn walk(&mut self, command: WalkCommand, cx: &mut Context) {
        self.shows_record = false;
        if self.is_over() {
            return say_is_over(cx);
        }
        let moves_before = self.walker.moves_made();
        if let Err(reason) = self.walker.handle(command, &self.solution) {
            return cx.say(reason);
        }
        if self.walker.moves_made() == moves_before {
            return;
        }
        let attempt = &mut self.attempt;
        attempt.moves = self.walker.route.moves().map(Move::letter).collect();
        attempt.moves_taken_back += moves_before.saturating_sub(self.walker.moves_made());
        match self.walker.stage() {
            Stage::Walking => {}
            Stage::RanOut => attempt.times_run_out += 1,
            Stage::Arrived => attempt.ending = Some(Ending::Won),
        }
        self.save(cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        if let Err(reason) = self.walker.check_can_go_on() {
            return cx.say(reason);
        }
        self.attempt.hints.insert(self.solution.size().index_of(self.walker.route.end()));
        self.save(cx);
    }

    fn save(&self, cx: &mut Context) {
        cx.add_to_record(RecordEvent::Played(self.attempt.clone()));
    }

    /// A slip of the finger must not lose a page of notes, so the player can come back.
    fn leave_for(&mut self, cx: &mut Context, next: impl FnOnce(&mut Context) -> Self) {
        let streak = cx.record.streak;
        cx.add_to_record(RecordEvent::Left(self.puzzle()));
        let Self { attempt: left, previous, .. } = std::mem::replace(self, next(cx));
        if left.is_over() {
            return;
        }
        if left == Attempt::new(left.puzzle, left.is_late) {
            self.previous = previous.or(Some(left));
            return;
        }
        let cost = if cx.record.streak < streak { ", which ends your streak" } else { "" };
        let back = key(PlayCommand::Previous);
        cx.say(format!("You left {}{cost}. {back} returns to it.", left.puzzle));
        self.previous = Some(left);
    }

    fn return_to_previous(&mut self, cx: &mut Context) {
        let Some(attempt) = self.previous.take() else {
            return cx.say("You have left no puzzle to return to.");
        };
        self.leave_for(cx, |_| Self::of(attempt));
        self.save(cx);
    }
}

fn say_is_over(cx: &mut Context) {
    cx.say(format!("This puzzle is over: {} deals the next.", key(PlayCommand::Next)));
}

impl Mode for Play {
    fn scopes(&self, cx: &Context) -> &'static [Scope] {
        if cx.typed.is_some() {
            &[Scope::Typing, Scope::TypingCell, Scope::Play]
        } else if self.is_taking_notes {
            &[Scope::Notes, Scope::Play]
        } else if self.is_over() {
            &[Scope::PlayOver, Scope::Play]
        } else {
            &[Scope::Play]
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        if cx.typed.is_some() {
            return vec![Hint::new(TypingCommand::Commit(None), "keep")];
        }
        if self.is_taking_notes {
            return vec![
                Hint::new(PlayCommand::Notes, "back to walking"),
                Hint::digits("note"),
                Hint::group(Motion::ARROWS.map(PlayCommand::MoveCursor), "move"),
                Hint::new(PlayCommand::EraseNote, "erase"),
            ];
        }
        let mut hints = if self.is_over() {
            vec![
                Hint::new(PlayCommand::Next, "next puzzle"),
                Hint::new(PlayCommand::Explain, if self.is_explained { "hide" } else { "explain" }),
                Hint::new(PlayCommand::Copy, "copy"),
                Hint::new(PlayCommand::Edit, "edit"),
            ]
        } else {
            let mut hints = self.walker.hints();
            hints.push(Hint::new(PlayCommand::Hint, "hint"));
            hints.push(Hint::new(PlayCommand::Notes, "notes"));
            hints.push(Hint::new(PlayCommand::GiveUp, "give up"));
            hints.push(Hint::new(PlayCommand::Another, "another"));
            hints
        };
        let [easiest, .., hardest] = Level::ALL.map(PlayCommand::Choose);
        hints.push(Hint::range(easiest, hardest, "level"));
        hints
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        if self.is_taking_notes {
            self.cursor = pos;
        } else {
            self.walk(WalkCommand::To(pos), cx);
        }
    }

    fn commit_number(&mut self, text: String, motion: Option<Motion>, cx: &mut Context) {
        if self.take_note(&text, cx) {
            self.move_cursor(motion.unwrap_or(Motion::Reading(Direction::Forward)));
        }
    }

    fn interrupt_number(&mut self, text: String, cx: &mut Context) {
        self.take_note(&text, cx);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.walker.tick_interval()
    }

    fn tick(&mut self, elapsed: Duration) {
        self.walker.tick(elapsed);
    }

    fn end_animation(&mut self) {
        self.walker.end_animation();
    }
}

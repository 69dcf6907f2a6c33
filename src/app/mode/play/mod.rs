//! Play: find the one cheapest route of a graded puzzle.

mod commentary;
mod temptation;

pub use commentary::Commentary;
use temptation::Temptation;

use super::Mode;
use super::walk::{AT_EDGE, CLICK_A_NEIGHBOUR};
use crate::app::command::PlayCommand;
use crate::app::context::Context;
use crate::app::document::Batch;
use crate::app::effect::Effect;
use crate::app::keymap::{Hint, Scope, key};
use crate::model::{Level, Move, Pos, Progress, Recipe, Route, Solution};
use crate::storage::record::RecordEvent;

/// One puzzle, and how far the player has come with it.
#[derive(Debug)]
pub struct Play {
    pub level: Level,
    pub seed: u64,
    pub solution: Solution,
    pub route: Route,
    pub temptation: Temptation,
    /// What each try that missed needed.
    misses: Vec<i64>,
    /// How many diagonals show their dp values, from the goal back.
    hints: usize,
    has_given_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayPhase {
    Walking,
    Missed,
    Won,
    GaveUp,
}

impl Play {
    /// By default a random puzzle, at the record's level. A level that is named becomes the record's.
    pub fn deal(level: Option<Level>, seed: Option<u64>, cx: &mut Context) -> Self {
        cx.emit(Effect::UpdateRecord(level.map(RecordEvent::LevelChosen)));
        let level = level.unwrap_or(cx.record.level);
        let seed = seed.unwrap_or_else(|| cx.rng.seed());
        let generated = Recipe::of_level(level, seed).generate(&Progress::default());
        let solution = Solution::new(generated.expect("a level's own size has room").grid);
        Self {
            level,
            seed,
            route: Route::start(solution.grid()),
            temptation: Temptation::of(level, &solution),
            solution,
            misses: Vec::new(),
            hints: 0,
            has_given_up: false,
        }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.level.name(), self.seed)
    }

    pub fn handle(&mut self, command: PlayCommand, cx: &mut Context) {
        let next_seed = Some(self.seed.wrapping_add(1));
        match (command, self.is_over()) {
            (PlayCommand::Choose(level), _) => *self = Self::deal(Some(level), next_seed, cx),
            (PlayCommand::Continue, true) => *self = Self::deal(None, next_seed, cx),
            (PlayCommand::Edit, true) => {
                cx.open(Batch::named(self.name(), self.solution.grid().clone()), "");
            }
            (_, true) => {
                let next = key(PlayCommand::Continue);
                cx.say(format!("This puzzle is over: {next} deals the next."));
            }
            (PlayCommand::Edit, false) => cx.say("Finish the puzzle first, or give it up."),
            (PlayCommand::Continue, false) => self.route = Route::start(self.solution.grid()),
            (PlayCommand::Go(step), false) => self.advance(step, cx),
            (PlayCommand::TakeBack, false) => self.route.retreat(),
            (PlayCommand::Hint, false) => self.hint(cx),
            (PlayCommand::GiveUp, false) => {
                self.has_given_up = true;
                cx.add_to_record(RecordEvent::StreakEnded);
            }
        }
    }

    pub fn phase(&self) -> PlayPhase {
        if self.has_given_up {
            PlayPhase::GaveUp
        } else if self.route.end() != self.solution.size().goal() {
            PlayPhase::Walking
        } else if self.route.need() > self.solution.answer() {
            PlayPhase::Missed
        } else {
            PlayPhase::Won
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), PlayPhase::Won | PlayPhase::GaveUp)
    }

    /// Whether any dp value is on show.
    pub fn shows_table(&self) -> bool {
        self.shows_dp(self.solution.size().goal())
    }

    pub fn shows_dp(&self, pos: Pos) -> bool {
        self.is_over() || pos.diagonal() + self.hints > self.max_hints()
    }

    /// Whether a win would be at the first try, and without help.
    fn is_clean(&self) -> bool {
        self.misses.is_empty() && self.hints == 0
    }

    /// One for each diagonal but the start's, whose dp is the answer.
    fn max_hints(&self) -> usize {
        self.solution.size().goal().diagonal()
    }

    fn advance(&mut self, step: Move, cx: &mut Context) {
        if self.phase() == PlayPhase::Missed {
            let again = key(PlayCommand::Continue);
            let back = key(PlayCommand::TakeBack);
            return cx.say(format!("{again} starts again, and {back} takes a move back."));
        }
        if self.solution.size().neighbour(self.route.end(), step).is_none() {
            return cx.say(AT_EDGE);
        }
        self.route.advance(self.solution.grid(), step);
        match self.phase() {
            PlayPhase::Won => {
                cx.add_to_record(RecordEvent::Won { level: self.level, is_clean: self.is_clean() });
            }
            PlayPhase::Missed => {
                self.misses.push(self.route.need());
                cx.add_to_record(RecordEvent::StreakEnded);
            }
            PlayPhase::Walking | PlayPhase::GaveUp => {}
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.hints == self.max_hints() {
            return cx.say("That was the last hint: the start's dp is the answer itself.");
        }
        self.hints += 1;
        cx.add_to_record(RecordEvent::StreakEnded);
    }
}

impl Mode for Play {
    fn scopes(&self, _: &Context) -> &'static [Scope] {
        &[Scope::Play]
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let [easiest, .., hardest] = Level::ALL.map(PlayCommand::Choose);
        let level = Hint::range(easiest, hardest, "level");
        if self.is_over() {
            let next = Hint::new(PlayCommand::Continue, "next puzzle");
            return vec![next, Hint::new(PlayCommand::Edit, "open in Edit"), level];
        }
        let first = if self.phase() == PlayPhase::Missed {
            Hint::new(PlayCommand::Continue, "try again")
        } else {
            Hint::group(Move::BOTH.map(PlayCommand::Go), "move")
        };
        let back = Hint::new(PlayCommand::TakeBack, "back");
        let hint = Hint::new(PlayCommand::Hint, "hint");
        vec![first, back, hint, level, Hint::new(PlayCommand::GiveUp, "give up")]
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        if let Some(step) = self.route.end().move_to(pos) {
            return self.handle(PlayCommand::Go(step), cx);
        }
        if self.is_over() {
            return;
        }
        if !self.route.contains(pos) {
            return cx.say(CLICK_A_NEIGHBOUR);
        }
        self.route = self.route.up_to(pos);
    }
}

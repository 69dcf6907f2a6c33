//! Walk: try a start and a route on your own grid.

use std::time::Duration;

use super::Mode;
use super::walker::{Stage, Walker};
use crate::app::command::{Motion, TypingCommand, ViewCommand, WalkCommand};
use crate::app::context::Context;
use crate::app::keymap::{Hint, Scope, key};
use crate::app::number;
use crate::model::recurrence::MIN_POINTS;
use crate::model::{Pos, Solution};

#[derive(Debug)]
pub struct Walk {
    /// Starts with the answer, until the user chooses a start.
    walker: Walker,
    has_chosen_start: bool,
}

impl Walk {
    pub(super) fn new(solution: &Solution) -> Self {
        Self { walker: Walker::new(solution, solution.answer()), has_chosen_start: false }
    }

    pub fn start_with(&mut self, start: i64, solution: &Solution) {
        *self = Self { walker: Walker::new(solution, start), has_chosen_start: true };
    }

    /// `None` if the answer is hidden, and the user has yet to choose a start.
    pub fn walker(&self, revealed: Option<&Solution>) -> Option<&Walker> {
        (self.has_chosen_start || revealed.is_some()).then_some(&self.walker)
    }

    pub fn handle(&mut self, command: WalkCommand, cx: &mut Context) {
        if self.walker(cx.unless_hidden()).is_none() {
            cx.say("First type the points that you would start with.");
        } else if command == WalkCommand::Cheapest && cx.unless_hidden().is_none() {
            let show = key(ViewCommand::Hide);
            cx.say(format!("That would give the answer away: {show} shows it."));
        } else if let Err(reason) = self.walker.handle(command, cx.solution()) {
            cx.say(reason);
        }
    }
}

impl Mode for Walk {
    fn restart(&mut self, cx: &Context) {
        *self = Self::new(cx.solution());
    }

    fn scopes(&self, cx: &Context) -> &'static [Scope] {
        if cx.typed.is_some() { &[Scope::Typing, Scope::Walk] } else { &[Scope::Walk] }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        if cx.typed.is_some() {
            return vec![Hint::new(TypingCommand::Commit(None), "keep")];
        }
        let mut hints = self.walker(cx.unless_hidden()).map(Walker::hints).unwrap_or_default();
        if cx.unless_hidden().is_some() && self.walker.stage() == Stage::Walking {
            hints.push(Hint::new(WalkCommand::Cheapest, "cheapest"));
        }
        hints.push(Hint::digits("start"));
        hints
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        self.handle(WalkCommand::To(pos), cx);
    }

    /// The start counts only once it is committed: half a guess must not end the walk.
    fn commit_number(&mut self, text: String, _: Option<Motion>, cx: &mut Context) {
        match number::parse_points(&text) {
            Ok(start @ MIN_POINTS..) => self.start_with(start, cx.solution()),
            Ok(_) => cx.fail("Not taken: everyone starts with 1 point or more."),
            Err(reason) => cx.fail(format!("Not taken: {reason}. Type another number.")),
        }
    }

    fn interrupt_number(&mut self, text: String, cx: &mut Context) {
        self.commit_number(text, None, cx);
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

//! Walk: try a start and a route for yourself.

use super::Mode;
use crate::app::command::{Motion, TypingCommand, ViewCommand, WalkCommand};
use crate::app::context::Context;
use crate::app::keymap::{Hint, Scope, key};
use crate::app::number;
use crate::model::{Move, Pos, Route, Size, Solution};

pub const AT_EDGE: &str = "That is the edge of the grid: take the other move.";
pub const CLICK_A_NEIGHBOUR: &str = "Click the cell to your right, or the one below you.";

#[derive(Debug)]
pub struct Walk {
    /// The starting points that the user has typed.
    pub chosen_start: Option<i64>,
    pub route: Route,
}

/// The state of the walk. All but the first variant hold the starting points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The answer is hidden, so the user has to choose a start.
    NoStart,
    Walking(i64),
    RanOut(i64),
    Arrived(i64),
}

impl Attempt {
    pub fn is_over(self) -> bool {
        matches!(self, Self::RanOut(_) | Self::Arrived(_))
    }
}

impl Walk {
    pub(super) fn new(solution: &Solution) -> Self {
        Self { chosen_start: None, route: Route::start(solution.grid()) }
    }

    pub fn handle(&mut self, command: WalkCommand, cx: &mut Context) {
        match command {
            WalkCommand::Go(step) => self.advance(Some(step), cx),
            WalkCommand::Cheapest => match cx.revealed() {
                Some(solution) => self.advance(solution.derivation(self.route.end()).winner(), cx),
                None => {
                    let show = key(ViewCommand::Hide);
                    cx.say(format!("That would give the answer away: {show} shows it."));
                }
            },
            WalkCommand::TakeBack => self.route.retreat(),
            WalkCommand::Restart => self.route = Route::start(cx.solution().grid()),
        }
    }

    /// The user's start, or else the answer if that is on show.
    pub fn start(&self, revealed: Option<&Solution>) -> Option<i64> {
        self.chosen_start.or(revealed.map(Solution::answer))
    }

    pub fn attempt(&self, size: Size, revealed: Option<&Solution>) -> Attempt {
        match self.start(revealed) {
            None => Attempt::NoStart,
            Some(start) if start + self.route.total() < 1 => Attempt::RanOut(start),
            Some(start) if self.route.end() == size.goal() => Attempt::Arrived(start),
            Some(start) => Attempt::Walking(start),
        }
    }

    fn advance(&mut self, step: Option<Move>, cx: &mut Context) {
        let from = self.route.end();
        let step = step.filter(|&step| cx.size().neighbour(from, step).is_some());
        match (self.attempt(cx.size(), cx.revealed()), step) {
            (Attempt::NoStart, _) => cx.say("First type the points that you would start with."),
            (Attempt::RanOut(_), _) => cx.say(format!(
                "No points left: {} takes a move back, a digit starts anew.",
                key(WalkCommand::TakeBack)
            )),
            (Attempt::Arrived(_), _) => cx.say(format!(
                "You have arrived: {} walks again, a digit starts anew.",
                key(WalkCommand::Restart)
            )),
            (Attempt::Walking(_), None) => cx.say(AT_EDGE),
            (Attempt::Walking(_), Some(step)) => self.route.advance(cx.solution().grid(), step),
        }
    }
}

fn parse_start(text: &str) -> Result<i64, String> {
    let start = number::parse_points(text)?;
    if start < 1 {
        return Err("everyone starts with 1 point or more".into());
    }
    Ok(start)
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
        let attempt = self.attempt(cx.size(), cx.revealed());
        let is_walking = matches!(attempt, Attempt::Walking(_));
        let mut hints = Vec::new();
        if is_walking {
            hints.push(Hint::group(Move::BOTH.map(WalkCommand::Go), "move"));
        }
        if attempt != Attempt::NoStart && self.route.cells().len() > 1 {
            hints.push(Hint::new(WalkCommand::TakeBack, "back"));
        }
        if is_walking && cx.revealed().is_some() {
            hints.push(Hint::new(WalkCommand::Cheapest, "cheapest"));
        }
        if attempt.is_over() {
            hints.push(Hint::new(WalkCommand::Restart, "again"));
        }
        hints.push(Hint::digits("start"));
        hints
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        match self.route.end().move_to(pos) {
            Some(step) => self.advance(Some(step), cx),
            None => cx.say(CLICK_A_NEIGHBOUR),
        }
    }

    /// The start counts only once it is committed: half a guess must not end the attempt.
    fn commit_number(&mut self, text: String, _: Option<Motion>, cx: &mut Context) {
        match parse_start(&text) {
            Ok(start) => {
                self.chosen_start = Some(start);
                self.route = Route::start(cx.solution().grid());
            }
            Err(reason) => cx.fail(format!("Not taken: {reason}. Type another number.")),
        }
    }
}

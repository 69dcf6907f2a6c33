//! Walk: try a start and a route for yourself.

use super::{Mode, number};
use crate::app::command::{TypingCommand, WalkCommand};
use crate::app::{App, Overlays};
use crate::model::{Move, Pos, Route, Solution};

#[derive(Debug)]
pub struct Walk {
    /// `None` in the puzzle game, until the user has guessed.
    pub start: Option<i64>,
    pub route: Route,
    pub(super) typed: Option<String>,
}

/// How the attempt stands. All but the first come with the starting points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Guessing,
    Walking(i64),
    RanOut(i64),
    Arrived(i64),
}

impl Fate {
    pub fn is_over(self) -> bool {
        matches!(self, Self::RanOut(_) | Self::Arrived(_))
    }
}

impl Walk {
    pub(super) fn new(solution: &Solution, overlays: Overlays) -> Self {
        let start = overlays.answer().then(|| solution.answer());
        Self { start, route: Route::start(solution.grid()), typed: None }
    }

    pub fn fate(&self, solution: &Solution) -> Fate {
        match self.start {
            None => Fate::Guessing,
            Some(start) if start + self.route.total() < 1 => Fate::RanOut(start),
            Some(start) if self.route.end() == solution.size().destination() => {
                Fate::Arrived(start)
            }
            Some(start) => Fate::Walking(start),
        }
    }

    fn advance(&mut self, solution: &Solution, step: Option<Move>) -> Result<(), &'static str> {
        let open = |&step: &Move| solution.size().neighbour(self.route.end(), step).is_some();
        match (self.fate(solution), step.filter(open)) {
            (Fate::Guessing, _) => Err("First type the points that you would start with."),
            (Fate::RanOut(_), _) => {
                Err("No points left: ← takes a move back, a digit starts anew.")
            }
            (Fate::Arrived(_), _) => Err("You have arrived: Home walks again, r deals a puzzle."),
            (Fate::Walking(_), None) => Err("That is the edge of the grid: take the other move."),
            (Fate::Walking(_), Some(step)) => {
                self.route.advance(solution.grid(), step);
                Ok(())
            }
        }
    }
}

impl App {
    pub(in crate::app) fn run_walk(&mut self, command: WalkCommand) {
        let Mode::Walk(walk) = &mut self.mode else {
            return;
        };
        let solution = self.document.solution();
        let mut outcome = Ok(());
        match command {
            WalkCommand::Go(step) => outcome = walk.advance(solution, Some(step)),
            WalkCommand::Cheapest if self.view.overlays.answer() => {
                outcome = walk.advance(solution, solution.derivation(walk.route.end()).winner());
            }
            WalkCommand::Cheapest => {
                outcome = Err("That would give the puzzle away: o ends the game.")
            }
            WalkCommand::TakeBack => walk.route.retreat(),
            WalkCommand::Restart => walk.route = Route::start(solution.grid()),
        }
        if let Err(refusal) = outcome {
            self.say(refusal);
        }
    }

    pub(in crate::app) fn click_in_walk(&mut self, pos: Pos) {
        let Mode::Walk(walk) = &self.mode else { return };
        match walk.route.end().move_to(pos) {
            Some(step) => self.run_walk(WalkCommand::Go(step)),
            None => self.say("Click the cell to your right, or the one below you."),
        }
    }

    /// The start counts only once it is kept: half a guess must not end the attempt.
    pub(super) fn type_start(&mut self, command: TypingCommand) {
        let Mode::Walk(walk) = &mut self.mode else {
            return;
        };
        if !number::is_finished_by(command) {
            return number::amend(walk.typed.get_or_insert_default(), command);
        }
        match walk.typed.take().unwrap_or_default().parse() {
            Ok(start @ 1..) => {
                walk.start = Some(start);
                walk.route = Route::start(self.document.solution().grid());
            }
            _ => self.fail("Not taken: everyone starts with 1 point or more. Type another number."),
        }
    }
}

//! Walking a grid on a given start, in Walk and in Play.

use std::time::Duration;

use crate::app::command::WalkCommand;
use crate::app::keymap::{Hint, key};
use crate::model::recurrence::MIN_POINTS;
use crate::model::{Move, Pos, Route, Solution};

const FRAME: Duration = Duration::from_millis(25);
/// How long the bar of points takes to follow a move.
const SLIDE_TIME: Duration = Duration::from_millis(200);
/// How long a light takes to run along a route that has reached the goal.
const CELEBRATION_TIME: Duration = Duration::from_millis(800);

#[derive(Debug)]
pub struct Walker {
    /// The points before the first cell.
    pub start: i64,
    pub route: Route,
    goal: Pos,
    /// The points before the last command, from which the bar slides.
    previous_points: i64,
    since_command: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Walking,
    RanOut,
    Arrived,
}

impl Walker {
    /// Stands on the first cell, with its value counted.
    pub fn new(solution: &Solution, start: i64) -> Self {
        Self {
            start,
            route: Route::start(solution.grid()),
            goal: solution.size().goal(),
            previous_points: start,
            since_command: Duration::ZERO,
        }
    }

    pub fn points(&self) -> i64 {
        self.start + self.route.total()
    }

    pub fn moves_made(&self) -> usize {
        self.route.end().diagonal()
    }

    pub fn stage(&self) -> Stage {
        if self.points() < MIN_POINTS {
            Stage::RanOut
        } else if self.route.end() == self.goal {
            Stage::Arrived
        } else {
            Stage::Walking
        }
    }

    /// Carries out `command`, or returns why not.
    pub fn handle(&mut self, command: WalkCommand, solution: &Solution) -> Result<(), String> {
        let points = self.points();
        let here = self.route.end();
        match command {
            WalkCommand::Go(step) => self.advance(step, solution)?,
            WalkCommand::Cheapest => {
                let step = solution.derivation(here).winner();
                self.advance(step.unwrap_or(Move::Right), solution)?;
            }
            WalkCommand::TakeBack => self.route.retreat(),
            WalkCommand::Restart => self.route = self.route.up_to(Pos::START),
            WalkCommand::To(pos) if self.route.contains(pos) => self.route = self.route.up_to(pos),
            WalkCommand::To(pos) => {
                let step =
                    here.move_to(pos).ok_or("Click the cell to your right, or below you.")?;
                self.advance(step, solution)?;
            }
        }
        if self.route.end() != here {
            self.previous_points = points;
            self.since_command = Duration::ZERO;
        }
        Ok(())
    }

    fn advance(&mut self, step: Move, solution: &Solution) -> Result<(), String> {
        self.check_can_go_on()?;
        if solution.size().neighbour(self.route.end(), step).is_none() {
            return Err("That is the edge of the grid: take the other move.".into());
        }
        self.route.advance(solution.grid(), step);
        Ok(())
    }

    /// Returns why no move can be made, if none can.
    pub fn check_can_go_on(&self) -> Result<(), String> {
        let again = key(WalkCommand::Restart);
        match self.stage() {
            Stage::Walking => Ok(()),
            Stage::RanOut => Err(format!("No points left: {}", Self::how_to_go_back())),
            Stage::Arrived => Err(format!("You are at the goal: {again} starts again.")),
        }
    }

    pub fn how_to_go_back() -> String {
        let back = key(WalkCommand::TakeBack);
        let again = key(WalkCommand::Restart);
        format!("{back} takes the move back, and {again} starts again.")
    }

    /// The footer's hints for walking.
    pub fn hints(&self) -> Vec<Hint> {
        let back = Hint::new(WalkCommand::TakeBack, "back");
        match self.stage() {
            Stage::Walking => vec![Hint::group(Move::BOTH.map(WalkCommand::Go), "move"), back],
            Stage::RanOut | Stage::Arrived => vec![back, Hint::new(WalkCommand::Restart, "again")],
        }
    }

    /// The points that the bar shows at this moment.
    pub fn sliding_points(&self) -> f64 {
        let progress = self.since_command.div_duration_f64(SLIDE_TIME).min(1.0);
        self.previous_points as f64 + progress * (self.points() - self.previous_points) as f64
    }

    /// The cell that the light has reached, just after arriving.
    pub fn lit_cell(&self) -> Option<Pos> {
        let cells = self.route.cells();
        let index = self.since_command.div_duration_f64(CELEBRATION_TIME) * cells.len() as f64;
        cells.get(index as usize).copied().filter(|_| self.stage() == Stage::Arrived)
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        (self.since_command < SLIDE_TIME || self.lit_cell().is_some()).then_some(FRAME)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.since_command = self.since_command.saturating_add(elapsed);
    }

    pub fn end_animation(&mut self) {
        self.since_command = Duration::MAX;
    }
}

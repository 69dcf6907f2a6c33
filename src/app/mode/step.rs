//! Step: the fill, one cell at a time, and then the route.

use std::time::Duration;

use super::Mode;
use crate::app::App;
use crate::app::command::{Direction, StepCommand};
use crate::model::{FillOrder, Pos, Solution};

/// The first speed is chosen so that any grid plays in about this time, or less.
const PLAY_SECONDS: usize = 24;
const FRAME: Duration = Duration::from_millis(33);

#[derive(Debug)]
pub struct Step {
    pub taken: usize,
    /// One step for each cell, then one for each cell of the route.
    pub total: usize,
    cells: usize,
    pub playing: bool,
    /// Steps a second.
    pub speed: usize,
    /// The part of a step that has come due but was not yet taken.
    owed: f64,
}

/// What the latest step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Empty,
    Filled(Pos),
    Traced(Pos),
}

impl Step {
    pub(super) fn new(solution: &Solution) -> Self {
        let cells = solution.size().cells();
        let total = cells + solution.route().cells().len();
        let speed = (total / PLAY_SECONDS).next_power_of_two().max(2);
        Self { taken: 0, total, cells, playing: false, speed, owed: 0.0 }
    }

    pub fn filled(&self) -> usize {
        self.taken.min(self.cells)
    }

    /// How many cells of the route are drawn.
    pub fn traced(&self) -> usize {
        self.taken - self.filled()
    }

    pub fn moment(&self, solution: &Solution, order: FillOrder) -> Moment {
        match (self.filled(), self.traced()) {
            (0, _) => Moment::Empty,
            (filled, 0) => Moment::Filled(order.cell(solution.size(), filled - 1)),
            (_, traced) => Moment::Traced(solution.route().cells()[traced - 1]),
        }
    }

    pub(in crate::app) fn seek(&mut self, taken: usize) {
        (self.taken, self.playing) = (taken, false);
    }

    pub(in crate::app) fn tick_interval(&self) -> Option<Duration> {
        let until_next = (1.0 - self.owed) / self.speed as f64;
        self.playing.then(|| Duration::from_secs_f64(until_next).max(FRAME))
    }

    pub(in crate::app) fn tick(&mut self, elapsed: Duration) {
        if self.playing {
            let due = self.owed + elapsed.as_secs_f64() * self.speed as f64;
            self.taken = Direction::Forward.shift(self.taken, due as usize, self.total);
            self.owed = due.fract();
            self.playing = self.taken < self.total;
        }
    }

    fn toggle_play(&mut self) {
        self.playing ^= true;
        self.owed = 0.0;
        if self.playing {
            self.taken = self.taken % self.total + 1;
        }
    }
}

impl App {
    pub(in crate::app) fn run_step(&mut self, command: StepCommand) {
        let row = self.solution().size().cols();
        let Mode::Step(step) = &mut self.mode else {
            return;
        };
        match command {
            StepCommand::Go(direction, leap) => {
                step.seek(direction.shift(step.taken, leap.distance(1, row), step.total));
            }
            StepCommand::Play => step.toggle_play(),
            StepCommand::Speed(Direction::Back) => step.speed = (step.speed / 2).max(1),
            StepCommand::Speed(Direction::Forward) => {
                step.speed = (step.speed * 2).min(step.total.next_power_of_two());
            }
            StepCommand::Order => self.order = self.order.next(),
        }
    }
}

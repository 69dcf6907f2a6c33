//! Moving the cursor.

use super::App;
use super::command::{Command, CursorCommand, DialogCommand, Direction, Leap, Motion, StepCommand};
use super::dialog::{Dialog, Field, Prompt, Purpose, parse_pair};
use super::mode::{Ask, Mode};
use crate::model::{Axis, Pos};

impl App {
    pub(super) fn run_cursor(&mut self, command: CursorCommand) {
        let (route, stride) = (self.solution().route(), self.view.port.stride);
        match command {
            CursorCommand::Go(motion) => self.go(motion),
            CursorCommand::AskForCell => {
                let fields = vec![Field::text("row,col", "")];
                self.dialogs.push(Dialog::Prompt(Prompt::new(
                    Purpose::GoTo,
                    "Go to a cell",
                    fields,
                )));
            }
            _ if !self.view.overlays.route() => self.say("The route is hidden: o shows it."),
            CursorCommand::Tightest => self.cursor = route.tightest(),
            CursorCommand::AlongRoute(direction, leap) => {
                let distance = leap.distance(stride.row.max(stride.col), usize::MAX);
                let last = route.end().diagonal();
                self.cursor =
                    route.cells()[direction.shift(self.cursor.diagonal(), distance, last)];
            }
        }
    }

    pub(super) fn go(&mut self, motion: Motion) {
        let (size, port, cursor) = (self.solution().size(), self.view.port, self.cursor);
        self.cursor = match motion {
            Motion::Across(axis, direction, leap) => {
                let stride = axis.of(port.stride);
                let distance = leap.distance(stride, stride * axis.of(port.page));
                axis.with(cursor, direction.shift(axis.of(cursor), distance, size.count(axis) - 1))
            }
            Motion::Reading(direction) => {
                let index = direction.cycle(cursor.row * size.cols() + cursor.col, size.cells());
                Pos::new(index / size.cols(), index % size.cols())
            }
        };
    }

    pub(super) fn go_to(&mut self, text: &str) -> Result<(), String> {
        let size = self.solution().size();
        let typed = parse_pair(text).map(|(row, col)| Pos::new(row, col));
        self.cursor = typed.filter(|&pos| size.contains(pos)).ok_or_else(|| {
            let Pos { row, col } = size.destination();
            format!("Type a cell from 0,0 to {row},{col}.")
        })?;
        Ok(())
    }

    pub(super) fn click(&mut self, pos: Pos) {
        let size = self.solution().size();
        if !self.dialogs.is_empty() || !size.contains(pos) {
            return;
        }
        self.settle();
        match &mut self.mode {
            Mode::Edit(_) | Mode::Compare(_) => self.cursor = pos,
            Mode::Step(step) => step.seek(self.order.index(size, pos) + 1),
            Mode::Walk(_) => self.click_in_walk(pos),
            Mode::Quiz(_) => self.click_in_quiz(pos),
        }
    }

    /// Scrolls or moves, but never answers a question or takes a move as an arrow key would.
    pub(super) fn wheel(&mut self, axis: Axis, direction: Direction) {
        let command = match (self.dialogs.last(), &self.mode) {
            (Some(Dialog::Help { .. } | Dialog::Menu(_)), _) => {
                Command::Dialog(DialogCommand::Go(direction, Leap::One))
            }
            (Some(_), _) | (None, Mode::Walk(_)) => return,
            (None, Mode::Quiz(quiz)) if quiz.ask != Ask::Cell => return,
            (None, Mode::Step(_)) => Command::Step(StepCommand::Go(direction, Leap::One)),
            (None, _) => {
                Command::Cursor(CursorCommand::Go(Motion::Across(axis, direction, Leap::One)))
            }
        };
        self.run(command);
    }
}

//! The five modes, each with its own state and its own file.

mod compare;
mod edit;
mod number;
mod quiz;
mod slip;
mod step;
mod user_table;
mod walk;

pub use compare::{Compare, Subject};
pub use edit::Typing;
pub use quiz::{Ask, HINT_STAGES, Quiz};
pub use slip::Slip;
pub use step::{Moment, Step};
pub use user_table::UserTable;
pub use walk::{Fate, Walk};

use super::App;
use super::command::TypingCommand;
use crate::model::Method;

#[derive(Debug)]
pub enum Mode {
    Edit(Option<Typing>),
    Step(Step),
    Walk(Walk),
    Quiz(Quiz),
    Compare(Box<Compare>),
}

/// A mode without its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Edit,
    Step,
    Walk,
    Quiz,
    Compare,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Edit, Self::Step, Self::Walk, Self::Quiz, Self::Compare];

    pub fn name(self) -> &'static str {
        match self {
            Self::Edit => "Edit",
            Self::Step => "Step",
            Self::Walk => "Walk",
            Self::Quiz => "Quiz",
            Self::Compare => "Compare",
        }
    }
}

impl Default for Mode {
    fn default() -> Self {
        Self::Edit(None)
    }
}

impl Mode {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Edit(_) => Tab::Edit,
            Self::Step(_) => Tab::Step,
            Self::Walk(_) => Tab::Walk,
            Self::Quiz(_) => Tab::Quiz,
            Self::Compare(_) => Tab::Compare,
        }
    }

    /// The number being typed, in whichever mode.
    pub fn typed(&self) -> Option<&str> {
        match self {
            Self::Edit(typing) => typing.as_ref().map(|typing| typing.text.as_str()),
            Self::Walk(walk) => walk.typed.as_deref(),
            Self::Quiz(quiz) => quiz.typed.as_deref(),
            Self::Step(_) | Self::Compare(_) => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.typed().is_some()
    }
}

impl App {
    /// Whether the screen may give the answer away.
    pub fn shows_answer(&self) -> bool {
        let (solution, overlays) = (self.solution(), self.view.overlays);
        match &self.mode {
            Mode::Edit(_) | Mode::Compare(_) => overlays.answer(),
            Mode::Step(step) => step.filled() == solution.size().cells(),
            Mode::Walk(walk) => overlays.answer() || walk.fate(solution).is_over(),
            Mode::Quiz(quiz) => quiz.filled == solution.size().cells(),
        }
    }

    pub(super) fn switch(&mut self, tab: Tab) {
        if tab != self.mode.tab() {
            self.enter(tab);
        }
    }

    /// Begins the present mode afresh, as it must after any change to the grid.
    pub(super) fn restart_mode(&mut self) {
        self.enter(self.mode.tab());
    }

    fn enter(&mut self, tab: Tab) {
        let solution = self.document.solution();
        let (method, cursor) = match &self.mode {
            Mode::Compare(compare) => (compare.method, self.cursor),
            Mode::Quiz(quiz) => (Method::Forward, solution.size().clamp(quiz.origin)),
            _ => (Method::Forward, self.cursor),
        };
        self.cursor = cursor;
        match tab {
            Tab::Edit => self.mode = Mode::default(),
            Tab::Step => self.mode = Mode::Step(Step::new(solution)),
            Tab::Walk => self.mode = Mode::Walk(Walk::new(solution, self.view.overlays)),
            Tab::Quiz => self.start_quiz(),
            Tab::Compare => self.show_comparison(Compare::new(solution, method)),
        }
    }

    pub(super) fn run_typing(&mut self, command: TypingCommand) {
        match self.mode {
            Mode::Edit(_) => self.type_value(command),
            Mode::Walk(_) => self.type_start(command),
            Mode::Quiz(_) => self.type_answer(command),
            Mode::Step(_) | Mode::Compare(_) => {}
        }
    }

    /// Ends typing as `Enter` would, because some other key was pressed. An answer in the quiz
    /// is never handed in that way.
    pub(super) fn keep_typing(&mut self) {
        if self.mode.is_typing() && self.mode.tab() != Tab::Quiz {
            self.run_typing(TypingCommand::Keep);
        }
    }

    pub(super) fn cancel_typing(&mut self) {
        match &mut self.mode {
            Mode::Edit(_) => self.restore_cell(),
            Mode::Walk(Walk { typed, .. }) | Mode::Quiz(Quiz { typed, .. }) => *typed = None,
            Mode::Step(_) | Mode::Compare(_) => {}
        }
    }
}

//! The lesson: ten short steps, each of which sets up the real app and waits for one action.

mod topic;

use std::mem;

use topic::Topic;

use super::command::{Command, Direction, LessonCommand, Tab};
use super::context::Context;
use super::document::GridVersion;
use super::keymap::key;
use super::mode::Modes;
use super::view::View;
use crate::model::Pos;

#[derive(Default)]
pub struct Lesson {
    /// The current step, or the one to resume at.
    index: usize,
    /// The place that the record has been told of.
    recorded_place: usize,
    open: Option<OpenLesson>,
}

struct OpenLesson {
    /// The step's grid, as it was set up.
    grid: GridVersion,
    task: TaskState,
    user_state: UserState,
}

enum TaskState {
    /// With what the step asks for now.
    Waiting(String),
    InOtherMode,
    /// The grid or the mode's settings no longer match the step's text.
    Changed,
    /// With the step's conclusion, which stays whatever the user tries next.
    Done(String),
}

/// What to restore when the lesson closes. The document keeps the user's grid.
struct UserState {
    modes: Modes,
    view: View,
    cursor: Pos,
    tab: Tab,
}

/// The text that the lesson shows now.
pub struct LessonPage<'a> {
    /// The step's number, from 1.
    pub number: usize,
    pub title: &'static str,
    pub text: &'a str,
    pub task: String,
    pub is_done: bool,
}

impl Lesson {
    pub const STEPS: usize = Topic::ALL.len();

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn page(&self) -> Option<LessonPage<'_>> {
        let state = &self.open.as_ref()?.task;
        let text = match state {
            TaskState::Done(conclusion) => conclusion,
            _ => self.topic().explanation(),
        };
        Some(LessonPage {
            number: self.index + 1,
            title: self.topic().title(),
            text,
            task: self.instruction(state),
            is_done: matches!(state, TaskState::Done(_)),
        })
    }

    /// What the user should do next.
    fn instruction(&self, state: &TaskState) -> String {
        match state {
            TaskState::Waiting(task) => task.clone(),
            TaskState::InOtherMode => {
                let tab = self.topic().tab();
                let tab_key = if tab == Tab::Edit { key(Command::Back) } else { key(tab) };
                format!("Press {tab_key} to come back to {}.", tab.name())
            }
            TaskState::Changed => {
                let back = key(LessonCommand::Go(Direction::Back));
                format!("Press capital {back} to set this step up again.")
            }
            TaskState::Done(_) => {
                let next = key(LessonCommand::Continue);
                if self.is_at_last_step() {
                    format!("Press capital {} for a puzzle, or {next} to finish.", key(Tab::Play))
                } else {
                    format!("Press {next} for the next step.")
                }
            }
        }
    }

    /// Returns the commands that set up the new step, if there is one.
    pub(super) fn handle(
        &mut self,
        command: LessonCommand,
        modes: &mut Modes,
        cx: &mut Context,
    ) -> Vec<Command> {
        match command {
            LessonCommand::Toggle => {
                if self.is_open() {
                    self.leave(modes, cx);
                    return Vec::new();
                }
            }
            LessonCommand::Go(Direction::Forward) | LessonCommand::Continue => {
                if self.is_at_last_step() {
                    self.finish(modes, cx);
                    return Vec::new();
                }
                self.index += 1;
            }
            LessonCommand::Go(Direction::Back) => {
                // A step whose setup has changed starts again instead.
                if !matches!(self.open, Some(OpenLesson { task: TaskState::Changed, .. })) {
                    self.index = self.index.saturating_sub(1);
                }
            }
        }
        self.start_step(modes, cx)
    }

    /// Restores the user's grid, modes, view and cursor, if the lesson is open.
    pub(super) fn close(&mut self, modes: &mut Modes, cx: &mut Context) {
        self.index = self.place();
        let Some(OpenLesson { user_state, .. }) = self.open.take() else { return };
        cx.document.unstash();
        cx.cursor = user_state.cursor;
        *modes = user_state.modes;
        cx.tab = user_state.tab;
        cx.view = View { large_digits: cx.view.large_digits, ..user_state.view };
    }

    /// Updates the state of the step's task. Called after every action.
    pub(super) fn check_progress(&mut self, modes: &mut Modes, cx: &mut Context) {
        let topic = self.topic();
        let Some(open) = &mut self.open else { return };
        let state = task_state(topic, open.grid, modes, cx);
        // A task that is done stays done, though its conclusion may be updated.
        if matches!(state, TaskState::Done(_)) || !matches!(open.task, TaskState::Done(_)) {
            open.task = state;
        }
    }

    /// Takes the place that the record has, unless the lesson is open.
    pub(super) fn resume_at(&mut self, place: usize) {
        if !self.is_open() {
            self.index = place.min(Self::STEPS - 1);
            self.recorded_place = self.index;
        }
    }

    /// The old place and the new, if it has changed since the last call.
    pub(super) fn take_new_place(&mut self) -> Option<(usize, usize)> {
        let place = self.place();
        let old = mem::replace(&mut self.recorded_place, place);
        (old != place).then_some((old, place))
    }

    /// The step to resume at: the first again, once the last is done.
    fn place(&self) -> usize {
        if self.is_at_last_step() && self.is_step_done() { 0 } else { self.index }
    }

    pub(super) fn is_step_done(&self) -> bool {
        matches!(self.open, Some(OpenLesson { task: TaskState::Done(_), .. }))
    }

    fn topic(&self) -> Topic {
        Topic::ALL[self.index]
    }

    fn is_at_last_step(&self) -> bool {
        self.index + 1 == Self::STEPS
    }

    fn start_step(&mut self, modes: &mut Modes, cx: &mut Context) -> Vec<Command> {
        let topic = self.topic();
        let old_cursor = cx.cursor;
        if !self.is_open() {
            cx.document.stash();
        }
        cx.document.open(topic.batch());
        cx.cursor = Pos::START;
        cx.document.clear_history();
        let old_modes = mem::replace(modes, Modes::new(cx.document.solution()));
        let view = View { large_digits: cx.view.large_digits, ..topic.view() };
        let old_view = mem::replace(&mut cx.view, view);

        let user_state = match self.open.take() {
            Some(open) => open.user_state,
            None => UserState { modes: old_modes, view: old_view, cursor: old_cursor, tab: cx.tab },
        };
        let grid = cx.document.version();
        let task = TaskState::Waiting(topic.task(modes));
        self.open = Some(OpenLesson { grid, task, user_state });
        topic.setup()
    }

    fn leave(&mut self, modes: &mut Modes, cx: &mut Context) {
        self.close(modes, cx);
        let toggle = key(LessonCommand::Toggle);
        let number = self.index + 1;
        cx.say(format!("Your grid is back. {toggle} resumes the lesson at step {number}."))
    }

    fn finish(&mut self, modes: &mut Modes, cx: &mut Context) {
        self.close(modes, cx);
        self.index = 0;
        let play = key(Tab::Play);
        cx.say(format!("That was the lesson, and your grid is back. {play} is for puzzles."))
    }
}

fn task_state(topic: Topic, grid: GridVersion, modes: &Modes, cx: &Context) -> TaskState {
    if cx.document.version() != grid {
        return TaskState::Changed;
    }
    if cx.tab != topic.tab() {
        return TaskState::InOtherMode;
    }
    if !topic.is_set_up(modes, &cx.view) {
        return TaskState::Changed;
    }
    match topic.conclusion(modes, cx.document.solution(), cx.cursor) {
        Some(conclusion) => TaskState::Done(conclusion),
        None => TaskState::Waiting(topic.task(modes)),
    }
}

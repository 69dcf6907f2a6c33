//! The modes, each a type with its own state.

mod compare;
mod edit;
pub mod lesson;
mod play;
mod playback;
mod quiz;
mod step;
mod walk;
mod walker;

use std::time::Duration;

pub use compare::Compare;
pub use edit::{Edit, extend};
pub use play::{Play, choose};
pub use quiz::{HINT_STAGES, Quiz, SlipTally};
pub use step::Step;
pub use walk::Walk;
pub use walker::{Stage, Walker};

pub use super::command::Subject;
use super::command::{Motion, Tab};
use super::context::Context;
use super::document::GridVersion;
use super::keymap::{Hint, Scope};
use crate::model::{FillOrder, Pos, Solution};
use lesson::Lesson;

const HAS_PUZZLE: &str = "Play is entered only with a puzzle";

/// What every mode implements. Each also has a `handle` method for its own commands.
pub trait Mode {
    /// Resets the mode for a new grid. Settings that do not depend on the grid are kept.
    fn restart(&mut self, _: &Context) {}

    /// The active groups of keys, in order of priority.
    fn scopes(&self, cx: &Context) -> &'static [Scope];

    /// The mode's hints for the footer, most useful first.
    fn hints(&self, cx: &Context) -> Vec<Hint>;

    fn click(&mut self, pos: Pos, cx: &mut Context);

    fn cursor(&self, cx: &Context) -> Pos {
        cx.cursor
    }

    /// Called only in a mode with the cursor's keys.
    fn move_cursor(&mut self, pos: Pos, cx: &mut Context) {
        self.click(pos, cx);
    }

    /// Follows a change to [`Context::typed`].
    fn preview_number(&mut self, _: &mut Context) {}

    /// Takes a number that the user has ended, with `Enter` or with a `Motion`.
    fn commit_number(&mut self, _text: String, _: Option<Motion>, _: &mut Context) {}

    /// Takes a number that some other command has ended. By default it is dropped, as an answer is
    /// submitted only on purpose.
    fn interrupt_number(&mut self, _text: String, _: &mut Context) {}

    /// How soon the mode needs a [`Self::tick`], if at all.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _elapsed: Duration) {}

    /// Called for every key, so that nobody has to wait for an animation.
    fn end_animation(&mut self) {}
}

/// Only the active mode is sure to match the grid: the others restart when they are entered.
pub struct Modes {
    pub edit: Edit,
    pub step: Step,
    pub walk: Walk,
    pub quiz: Quiz,
    pub compare: Compare,
    pub lesson: Lesson,
    /// `None` until a puzzle has been dealt.
    pub(super) play: Option<Play>,
    /// The grid that each mode last started on.
    started_on: [Option<GridVersion>; Tab::ALL.len()],
}

impl Modes {
    pub(super) fn new(solution: &Solution) -> Self {
        Self {
            edit: Edit::default(),
            step: Step::new(solution),
            walk: Walk::new(solution),
            quiz: Quiz::new(solution.size(), FillOrder::default(), Pos::START),
            compare: Compare::new(solution),
            lesson: Lesson::new(),
            play: None,
            started_on: Default::default(),
        }
    }

    /// Panics unless a puzzle has been dealt, as it has while Play is the active mode.
    pub fn play(&self) -> &Play {
        self.play.as_ref().expect(HAS_PUZZLE)
    }

    pub(super) fn play_mut(&mut self) -> &mut Play {
        self.play.as_mut().expect(HAS_PUZZLE)
    }

    pub fn active(&self, tab: Tab) -> &dyn Mode {
        match tab {
            Tab::Edit => &self.edit,
            Tab::Step => &self.step,
            Tab::Walk => &self.walk,
            Tab::Quiz => &self.quiz,
            Tab::Compare => &self.compare,
            Tab::Play => self.play(),
            Tab::Lesson => &self.lesson,
        }
    }

    pub(super) fn active_mut(&mut self, tab: Tab) -> &mut dyn Mode {
        match tab {
            Tab::Edit => &mut self.edit,
            Tab::Step => &mut self.step,
            Tab::Walk => &mut self.walk,
            Tab::Quiz => &mut self.quiz,
            Tab::Compare => &mut self.compare,
            Tab::Play => self.play_mut(),
            Tab::Lesson => &mut self.lesson,
        }
    }

    /// Restarts the active mode if the grid is no longer the one that it started on.
    pub(super) fn restart_if_stale(&mut self, cx: &Context) {
        let version = cx.document.version();
        if self.started_on[cx.tab as usize].replace(version) != Some(version) {
            self.active_mut(cx.tab).restart(cx);
        }
    }
}

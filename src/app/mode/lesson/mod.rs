//! The lesson: five steps on a grid of its own, each a few pages that ask for one thing.

pub mod pages;

use pages::{Board, GRID, OWN_NEED, OWN_NEED_HINT, PAGES, Page, Question, TOO_FEW_POINTS, Task};

use super::Mode;
use super::walker::{Stage, Walker};
use crate::app::command::{Direction, LessonCommand, Motion, Tab, TypingCommand, WalkCommand};
use crate::app::context::Context;
use crate::app::keymap::{Hint, Scope};
use crate::app::number;
use crate::app::status::{Status, Tone};
use crate::explain::words::in_words;
use crate::model::{Grid, Pos, Solution};
use crate::storage::record::RecordEvent;

pub struct Lesson {
    pub solution: Solution,
    pub walker: Walker,
    /// The verdict on the last answer, or a hint.
    pub feedback: Option<Status>,
    /// An index into [`PAGES`].
    index: usize,
    has_had_hint: bool,
}

impl Lesson {
    pub(super) fn new() -> Self {
        let solution = Solution::new(Grid::from_rows(&GRID).expect("it is a rectangle"));
        let walker = Walker::new(&solution, TOO_FEW_POINTS);
        Self { solution, walker, feedback: None, index: 0, has_had_hint: false }
    }

    pub fn page(&self) -> &'static Page {
        &PAGES[self.index]
    }

    pub fn question(&self) -> Option<Question> {
        match self.page().task {
            Task::Ask(question) => Some(question),
            Task::OwnNeed => Some(Question {
                text: OWN_NEED,
                hint: OWN_NEED_HINT,
                answer: self.walker.route.need(),
            }),
            Task::RunOut | Task::Read => None,
        }
    }

    /// Whether the learner has filled the table.
    pub fn has_answer(&self) -> bool {
        matches!(self.page().board, Board::Code(_) | Board::Solved)
    }

    /// Goes to the step that the record has, unless it is there already.
    pub fn resume(&mut self, cx: &Context) {
        if self.page().step != cx.record.lesson {
            *self = Self { index: first_page(cx.record.lesson) % PAGES.len(), ..Self::new() };
        }
    }

    /// Returns whether the lesson is over.
    pub fn handle(&mut self, command: LessonCommand, cx: &mut Context) -> bool {
        let step = self.page().step;
        let index = match command {
            LessonCommand::Hint => {
                self.give_hint();
                return false;
            }
            LessonCommand::Continue if self.question().is_some() => {
                cx.say("Type your answer first.");
                return false;
            }
            LessonCommand::Continue => self.index + 1,
            LessonCommand::Go(Direction::Forward) => first_page(step + 1),
            LessonCommand::Go(Direction::Back) if self.index > first_page(step) => first_page(step),
            LessonCommand::Go(Direction::Back) => first_page(step.saturating_sub(1)),
        };
        self.turn_to(index % PAGES.len(), cx);
        index == PAGES.len()
    }

    pub fn walk(&mut self, command: WalkCommand, cx: &mut Context) {
        if let Err(reason) = self.walker.handle(command, &self.solution) {
            cx.say(reason);
        } else if self.walker.stage() == Stage::RanOut {
            self.turn_to(self.index + 1, cx);
        }
        self.walker.end_animation();
    }

    fn turn_to(&mut self, index: usize, cx: &mut Context) {
        let from = self.page().step;
        if index == 0 {
            *self = Self::new();
        }
        self.index = index;
        self.feedback = None;
        self.has_had_hint = false;
        if self.page().step != from {
            cx.add_to_record(RecordEvent::LessonMoved { from, to: self.page().step });
        }
    }

    /// The second hint is the answer.
    fn give_hint(&mut self) {
        let Some(Question { hint, answer, .. }) = self.question() else { return };
        let text =
            if self.has_had_hint { format!("{hint} So type {answer}.") } else { hint.into() };
        self.feedback = Some(Status::new(Tone::Plain, text));
        self.has_had_hint = true;
    }

    /// What to say of a right answer.
    fn praise(&self, answer: i64) -> String {
        match self.page().board {
            Board::Filling(pos) => format!("Yes. {}", in_words(&self.solution.derivation(pos))),
            _ => format!("Yes, {answer}."),
        }
    }
}

/// The index of the first page of `step`, or the number of pages if there is no such step.
fn first_page(step: usize) -> usize {
    PAGES.partition_point(|page| page.step < step)
}

impl Mode for Lesson {
    fn scopes(&self, cx: &Context) -> &'static [Scope] {
        match self.page().task {
            _ if cx.typed.is_some() => &[Scope::Typing, Scope::Lesson],
            Task::RunOut => &[Scope::LessonWalk, Scope::Lesson],
            Task::OwnNeed | Task::Ask(_) => &[Scope::LessonQuestion, Scope::Lesson],
            Task::Read => &[Scope::Lesson],
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = match self.page().task {
            _ if cx.typed.is_some() => {
                return vec![Hint::new(TypingCommand::Commit(None), "answer")];
            }
            Task::RunOut => self.walker.hints(),
            Task::OwnNeed | Task::Ask(_) => {
                vec![Hint::digits("type"), Hint::new(LessonCommand::Hint, "hint")]
            }
            Task::Read => vec![Hint::new(LessonCommand::Continue, "go on")],
        };
        hints.push(Hint::new(LessonCommand::Go(Direction::Forward), "skip step"));
        hints.push(Hint::new(LessonCommand::Go(Direction::Back), "step back"));
        hints.push(Hint::new(Tab::Edit, "leave"));
        hints
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        if let Task::RunOut = self.page().task {
            self.walk(WalkCommand::To(pos), cx);
        }
    }

    fn commit_number(&mut self, text: String, _: Option<Motion>, cx: &mut Context) {
        let Some(Question { hint, answer, .. }) = self.question() else { return };
        match number::parse_points(&text) {
            Ok(given) if given == answer => {
                let praise = self.praise(answer);
                self.turn_to(self.index + 1, cx);
                self.feedback = Some(Status::new(Tone::Good, praise));
            }
            Ok(given) => {
                self.feedback = Some(Status::new(Tone::Bad, format!("Not {given}. {hint}")));
                self.has_had_hint = true;
            }
            Err(reason) => cx.fail(format!("Not taken: {reason}.")),
        }
    }
}

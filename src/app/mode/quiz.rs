//! Quiz: the student fills the table.

use std::collections::BTreeMap;

use super::{Mode, Slip, number};
use crate::app::command::{QuizCommand, TypingCommand};
use crate::app::{App, Status, Tone};
use crate::model::{Derivation, FillOrder, Move, Pos, Size, Solution};

/// A grid of more cells than this is asked about in one short run.
const WHOLE_GRID_CELLS: usize = 20;
const SHORT_RUN: usize = 8;
pub const HINT_STAGES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Cell,
    Neighbour,
    Value,
    Done,
}

#[derive(Debug)]
pub struct Quiz {
    /// Where the cursor was before the quiz, which is where a short run begins.
    pub(super) origin: Pos,
    /// The cells asked about, as indices into the fill order.
    pub run: std::ops::Range<usize>,
    /// How many cells show their dp value.
    pub filled: usize,
    pub ask: Ask,
    pub(super) typed: Option<String>,
    /// Hints taken on this question.
    pub hints: usize,
    missed: bool,
    /// On the latest answer.
    pub feedback: Option<Status>,
    /// Questions answered at the first try and without a hint, of those answered.
    pub score: usize,
    pub answered: usize,
    slips: BTreeMap<Slip, usize>,
}

impl Quiz {
    fn new(size: Size, order: FillOrder, origin: Pos) -> Self {
        let run = if size.cells() <= WHOLE_GRID_CELLS {
            0..size.cells()
        } else {
            let first = order.index(size, origin).min(size.cells() - SHORT_RUN);
            first..first + SHORT_RUN
        };
        Self {
            origin,
            filled: run.start,
            run,
            ask: Ask::Cell,
            typed: None,
            hints: 0,
            missed: false,
            feedback: None,
            score: 0,
            answered: 0,
            slips: BTreeMap::new(),
        }
    }

    /// The cell in question, or at the end the last one.
    pub fn cell(&self, solution: &Solution, order: FillOrder) -> Derivation {
        solution.derivation(order.cell(solution.size(), self.filled.min(self.run.end - 1)))
    }

    /// The slips that fit the most wrong answers, and how many those are.
    pub fn commonest_slips(&self) -> Option<(Vec<Slip>, usize)> {
        let most = *self.slips.values().max()?;
        let commonest = self.slips.iter().filter(|&(_, &count)| count == most);
        Some((commonest.map(|(&slip, _)| slip).collect(), most))
    }

    fn pass(&mut self, next: Ask, praise: String) {
        self.answered += 1;
        self.score += usize::from(!self.missed && self.hints == 0);
        (self.ask, self.missed, self.hints) = (next, false, 0);
        self.feedback = Some(Status::new(Tone::Good, praise));
    }

    fn miss(&mut self, slips: &[Slip], reason: String) {
        self.missed = true;
        for &slip in slips {
            *self.slips.entry(slip).or_default() += 1;
        }
        self.feedback = Some(Status::new(Tone::Bad, reason));
    }

    fn pick_cell(&mut self, size: Size, order: FillOrder, cell: &Derivation, picked: Pos) {
        if picked == cell.pos {
            let next = if cell.has_choice() { Ask::Neighbour } else { Ask::Value };
            return self.pass(next, format!("Yes, {picked} is next."));
        }
        let is_filled = |pos| order.index(size, pos) < self.filled;
        let mut neighbours = Move::BOTH.into_iter().filter_map(|step| size.neighbour(picked, step));
        let reason = match neighbours.find(|&pos| !is_filled(pos)) {
            Some(empty) => format!("Not {picked}: it reads {empty}, which is still empty."),
            None if is_filled(picked) => format!("Not {picked}: it is filled already."),
            None => format!("{picked} could be filled now, but this order takes another first."),
        };
        self.miss(&[Slip::OutOfOrder], reason);
    }

    fn pick_neighbour(&mut self, cell: &Derivation, step: Move) {
        if cell.is_tie() {
            self.pass(Ask::Value, format!("Yes. Both need {}, so either will do.", cell.onward()));
        } else if cell.winner() == Some(step) {
            self.pass(Ask::Value, format!("Yes, {step} needs only {}.", cell.onward()));
        } else {
            let slip = Slip::LargerNeighbour;
            self.miss(&[slip], format!("No, {step} needs more. {}", slip.advice()));
        }
    }

    fn give_value(&mut self, cell: &Derivation, given: i64) {
        if given == cell.dp {
            self.filled += 1;
            let next = if self.filled == self.run.end { Ask::Done } else { Ask::Cell };
            self.pass(next, format!("Yes: {}.", cell.formula()));
        } else {
            let slips = Slip::explaining(cell, given);
            let next = if slips.len() == 1 { "" } else { " Space gives a hint." };
            self.miss(&slips, format!("Not {given}. {}{next}", Slip::diagnosis(&slips)));
        }
    }
}

impl App {
    pub(super) fn start_quiz(&mut self) {
        let size = self.solution().size();
        let quiz = Quiz::new(size, self.order, self.cursor);
        // On the last filled cell, so that the cursor does not answer the first question.
        self.cursor =
            quiz.filled.checked_sub(1).map_or(Pos::START, |last| self.order.cell(size, last));
        self.mode = Mode::Quiz(quiz);
    }

    pub(in crate::app) fn run_quiz(&mut self, command: QuizCommand) {
        let Mode::Quiz(quiz) = &mut self.mode else {
            return;
        };
        let solution = self.document.solution();
        let cell = quiz.cell(solution, self.order);
        match command {
            QuizCommand::PickCell => {
                quiz.pick_cell(solution.size(), self.order, &cell, self.cursor)
            }
            QuizCommand::PickNeighbour(step) => quiz.pick_neighbour(&cell, step),
            QuizCommand::Hint => quiz.hints = (quiz.hints + 1).min(HINT_STAGES),
            QuizCommand::Order => {
                self.order = self.order.next();
                self.restart_mode();
                self.say(format!("The quiz begins again: {}.", self.order.name()));
            }
            QuizCommand::TooSoon => {
                self.say("The value comes later: first answer with the arrows.")
            }
            QuizCommand::Restart => self.restart_mode(),
        }
    }

    pub(in crate::app) fn click_in_quiz(&mut self, pos: Pos) {
        let Mode::Quiz(quiz) = &self.mode else { return };
        match (quiz.ask, self.cursor.move_to(pos)) {
            (Ask::Cell, _) => {
                self.cursor = pos;
                self.run_quiz(QuizCommand::PickCell);
            }
            (Ask::Neighbour, Some(step)) => self.run_quiz(QuizCommand::PickNeighbour(step)),
            _ => {}
        }
    }

    pub(super) fn type_answer(&mut self, command: TypingCommand) {
        let Mode::Quiz(quiz) = &mut self.mode else {
            return;
        };
        if !number::is_finished_by(command) {
            return number::amend(quiz.typed.get_or_insert_default(), command);
        }
        match quiz.typed.take().unwrap_or_default().parse() {
            Ok(given) => quiz.give_value(&quiz.cell(self.document.solution(), self.order), given),
            Err(_) => self.fail("Not taken: a number needs a digit."),
        }
    }
}

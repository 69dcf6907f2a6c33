//! Quiz: the student fills the table, one value for each cell.

mod blanks;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

pub use blanks::Blanks;

use super::Mode;
use crate::app::command::{CursorCommand, GridCommand, Motion, QuizCommand, TypingCommand};
use crate::app::context::Context;
use crate::app::keymap::{Hint, Scope, key};
use crate::app::number;
use crate::app::status::{Status, Tone};
use crate::explain::slip::Slip;
use crate::explain::words::{dp_name, equation};
use crate::model::{Derivation, FillOrder, Pos, Size};

pub const HINT_STAGES: usize = 3;

#[derive(Debug)]
pub struct Quiz {
    /// Where the cursor goes after a right answer. The student may choose another cell.
    pub order: FillOrder,
    pub cursor: Pos,
    pub blanks: Blanks,
    /// The verdict on the latest answer.
    pub feedback: Option<Status>,
    /// Cells that were filled at the first try and without a hint.
    pub score: usize,
    hints_by_cell: HashMap<Pos, usize>,
    /// The cells that have had a wrong answer.
    missed: HashSet<Pos>,
    /// For each wrong answer, the slips that fit it.
    wrong_answers: Vec<Vec<Slip>>,
}

/// How often a slip was made.
pub struct SlipTally {
    pub slip: Slip,
    pub count: usize,
    /// Some wrong answer fits no other slip.
    pub is_sure: bool,
}

impl Quiz {
    /// On a large grid, the quiz covers a block that starts at `from`.
    pub fn new(size: Size, order: FillOrder, from: Pos) -> Self {
        let blanks = Blanks::new(size, from);
        Self {
            order,
            cursor: blanks.block.last(),
            blanks,
            feedback: None,
            score: 0,
            hints_by_cell: HashMap::new(),
            missed: HashSet::new(),
            wrong_answers: Vec::new(),
        }
    }

    pub fn handle(&mut self, command: QuizCommand, cx: &mut Context) {
        match command {
            QuizCommand::PickCell | QuizCommand::Hint if !self.blanks.is_ready(self.cursor) => {
                self.go_to_next();
            }
            QuizCommand::PickCell => {
                cx.say(format!("Type the value of {} first.", dp_name(self.cursor)));
            }
            QuizCommand::Hint => {
                self.hints_by_cell.insert(self.cursor, HINT_STAGES.min(self.hints_taken() + 1));
                self.feedback = None;
            }
            QuizCommand::Order => {
                self.order = self.order.next();
                self.restart(cx);
                cx.say(format!("The quiz begins again: {}.", self.order.name()));
            }
            QuizCommand::Restart => self.restart(cx),
        }
    }

    pub fn is_done(&self) -> bool {
        self.blanks.filled() == self.blanks.total()
    }

    /// How many hints were given for the cell under the cursor.
    pub fn hints_taken(&self) -> usize {
        self.hints_by_cell.get(&self.cursor).copied().unwrap_or(0)
    }

    /// Why the cell under the cursor cannot be filled now, if it cannot.
    pub fn obstacle(&self) -> Option<String> {
        let name = dp_name(self.cursor);
        if self.blanks.shows(self.cursor) {
            return Some(format!("{name} is filled already."));
        }
        if !self.blanks.is_blank(self.cursor) {
            return Some(format!("{name} is not part of this quiz."));
        }
        let neighbours = self.blanks.blank_neighbours(self.cursor);
        if neighbours.is_empty() {
            return None;
        }
        let neighbours: Vec<_> = neighbours.into_iter().map(dp_name).collect();
        Some(format!("{name} has to wait for {}.", neighbours.join(" and ")))
    }

    /// The slips that fit some wrong answer: the sure ones first, and then by how often they fit.
    pub fn slips(&self) -> Vec<SlipTally> {
        let mut tallies = Vec::new();
        for slip in Slip::ALL {
            let count = self.wrong_answers.iter().filter(|slips| slips.contains(&slip)).count();
            let is_sure = self.wrong_answers.iter().any(|slips| *slips == [slip]);
            if count > 0 {
                tallies.push(SlipTally { slip, count, is_sure });
            }
        }
        tallies.sort_by_key(|tally| Reverse((tally.is_sure, tally.count)));
        tallies
    }

    /// How many wrong answers fit no slip.
    pub fn unexplained(&self) -> usize {
        self.wrong_answers.iter().filter(|slips| slips.is_empty()).count()
    }

    /// The slips that were made. After a clean run, all of them.
    pub fn slips_to_practise(&self) -> Vec<Slip> {
        let made: Vec<_> = self.slips().iter().map(|tally| tally.slip).collect();
        if made.is_empty() { Slip::ALL.into() } else { made }
    }

    fn go_to_next(&mut self) {
        if let Some(pos) = self.blanks.next(self.order) {
            self.cursor = pos;
        }
    }

    fn accept_answer(&mut self, cell: &Derivation) {
        if !self.missed.contains(&cell.pos) && self.hints_taken() == 0 {
            self.score += 1;
        }
        self.feedback = Some(Status::new(Tone::Good, format!("Yes: {}", equation(cell))));
        self.blanks.fill(cell.pos);
        self.go_to_next();
    }

    fn reject_answer(&mut self, cell: &Derivation, given: i64) {
        let slips = Slip::explaining(cell, given);
        let mut verdict =
            format!("{} is not {given}. {}", dp_name(cell.pos), Slip::diagnosis(&slips));
        if slips.len() != 1 {
            verdict += &format!(" {} gives a hint.", key(QuizCommand::Hint));
        }
        self.feedback = Some(Status::new(Tone::Bad, verdict));
        self.missed.insert(cell.pos);
        self.wrong_answers.push(slips);
    }
}

impl Mode for Quiz {
    fn restart(&mut self, cx: &Context) {
        *self = Self::new(cx.size(), self.order, cx.cursor);
    }

    fn scopes(&self, cx: &Context) -> &'static [Scope] {
        if cx.typed.is_some() {
            &[Scope::Typing, Scope::QuizOpen, Scope::Quiz]
        } else if self.is_done() {
            &[Scope::QuizDone, Scope::Quiz]
        } else {
            &[Scope::QuizOpen, Scope::Quiz, Scope::Cursor]
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let arrows = Hint::group(CursorCommand::ARROWS, "other cell");
        let order = Hint::new(QuizCommand::Order, "other order");
        if cx.typed.is_some() {
            vec![Hint::new(TypingCommand::Commit(None), "answer")]
        } else if self.is_done() {
            let again = Hint::new(QuizCommand::Restart, "again");
            vec![Hint::new(GridCommand::Practice, "next grid"), again, order]
        } else if self.blanks.is_ready(self.cursor) {
            vec![Hint::digits("type"), Hint::new(QuizCommand::Hint, "hint"), arrows, order]
        } else {
            vec![Hint::new(QuizCommand::PickCell, "next question"), arrows, order]
        }
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        if pos != self.cursor {
            self.cursor = pos;
            cx.typed = None;
        }
    }

    fn cursor(&self, _: &Context) -> Pos {
        self.cursor
    }

    fn preview_number(&mut self, cx: &mut Context) {
        if let Some(obstacle) = self.obstacle() {
            cx.typed = None;
            cx.fail(obstacle);
        }
    }

    fn commit_number(&mut self, text: String, _: Option<Motion>, cx: &mut Context) {
        let cell = cx.solution().derivation(self.cursor);
        match number::parse_points(&text) {
            Ok(given) if given == cell.dp => self.accept_answer(&cell),
            Ok(given) => self.reject_answer(&cell, given),
            Err(reason) => cx.fail(format!("Not taken: {reason}.")),
        }
    }
}

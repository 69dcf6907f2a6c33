//! What the player has done on one puzzle.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::model::Puzzle;
use crate::text::counted;

/// Cells are numbered in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// A daily that was begun after its day, and so adds nothing to the streak of days.
    pub is_late: bool,
    /// The route so far, such as `RRD`.
    pub moves: String,
    pub notes: BTreeMap<usize, i64>,
    /// The cells on which a hint was taken.
    pub hints: BTreeSet<usize>,
    pub moves_taken_back: usize,
    pub times_run_out: usize,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    GaveUp,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, is_late: bool) -> Self {
        Self {
            puzzle,
            is_late,
            moves: String::new(),
            notes: BTreeMap::new(),
            hints: BTreeSet::new(),
            moves_taken_back: 0,
            times_run_out: 0,
            ending: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    /// Whether it is a clean win, or can still become one.
    pub fn is_clean(&self) -> bool {
        self.hints.is_empty()
            && self.moves_taken_back == 0
            && self.times_run_out == 0
            && self.ending != Some(Ending::GaveUp)
    }

    /// How a finished puzzle went, such as `won, with 1 dead end, 2 take-backs`.
    pub fn verdict(&self) -> String {
        if !self.is_won() {
            return "gave up".into();
        }
        if self.is_clean() {
            return "a clean win".into();
        }
        let costs = [
            (self.times_run_out, "dead end"),
            (self.moves_taken_back, "take-back"),
            (self.hints.len(), "hint"),
        ];
        let paid = costs.into_iter().filter(|&(count, _)| count > 0);
        let paid: Vec<_> = paid.map(|(count, noun)| counted(count, noun)).collect();
        format!("won, with {}", paid.join(", "))
    }

    /// Takes on what was learnt about the same puzzle in another copy of the app.
    pub(super) fn merge(&mut self, other: &Self) {
        self.hints.extend(&other.hints);
        self.moves_taken_back = self.moves_taken_back.max(other.moves_taken_back);
        self.times_run_out = self.times_run_out.max(other.times_run_out);
    }
}

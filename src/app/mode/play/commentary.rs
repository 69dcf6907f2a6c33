//! What Play says. Until the puzzle is over, none of it gives the answer away.

use super::{Play, PlayPhase};
use crate::app::command::PlayCommand;
use crate::app::keymap::key;
use crate::app::status::{Status, Tone};
use crate::explain::words::{DP_MEANING, dp_name, in_words};
use crate::model::{Pos, WrongMethod};
use crate::storage::record::Record;
use crate::text::counted;

const TASK: &str = "Find the route that needs the fewest starting points. Only one does.";
const RULE: &str = "Each cell adds its value to your points, which must stay at 1 or more.";

pub struct Commentary {
    pub headline: Status,
    /// The paragraphs under the headline, the most important first.
    pub paragraphs: Vec<String>,
    /// Said if this win has raised the level.
    pub promotion: Option<String>,
    pub score: String,
    /// What there is to aim for: the next level, or else the best streak.
    pub progress: String,
}

impl Play {
    /// What to know before reading the grid.
    pub fn introduction(&self) -> String {
        if self.is_over() {
            DP_MEANING.into()
        } else if self.shows_table() {
            format!("{TASK}\n{DP_MEANING}")
        } else {
            format!("{TASK}\n{RULE}")
        }
    }

    pub fn commentary(&self, record: &Record) -> Commentary {
        let (headline, paragraphs) = match self.phase() {
            PlayPhase::Walking => self.while_walking(),
            PlayPhase::Missed => self.after_a_miss(),
            PlayPhase::Won => self.after_a_win(),
            PlayPhase::GaveUp => self.after_giving_up(),
        };
        let Record { solved, streak, .. } = record;
        Commentary {
            headline,
            paragraphs,
            promotion: self.promotion(record),
            score: format!("Try {}    Solved: {solved}    Streak: {streak}", self.try_number()),
            progress: self.progress(record),
        }
    }

    fn try_number(&self) -> usize {
        match self.phase() {
            PlayPhase::Walking | PlayPhase::Won => self.misses.len() + 1,
            PlayPhase::Missed | PlayPhase::GaveUp => self.misses.len().max(1),
        }
    }

    fn while_walking(&self) -> (Status, Vec<String>) {
        let need = self.route.need();
        let held = need + self.route.total();
        let mut standing = format!("On that start you hold {held} here.");
        if let Some(best) = self.misses.iter().min() {
            standing += &format!("\nYour best try needed {best}: beat that.");
        }
        let mut paragraphs = vec![standing];
        paragraphs.extend(self.latest_hint());
        (Status::new(Tone::Plain, format!("Your route needs {need} so far")), paragraphs)
    }

    fn after_a_miss(&self) -> (Status, Vec<String>) {
        let mut paragraphs = vec![format!("A cheaper route exists.\n{}", self.cause_of_miss())];
        paragraphs.extend(self.latest_hint());
        (Status::new(Tone::Bad, format!("Your route needs {}", self.route.need())), paragraphs)
    }

    fn after_a_win(&self) -> (Status, Vec<String>) {
        let cheer = if self.is_clean() {
            "A clean win: first try, no hint!".into()
        } else if self.hints > 0 {
            "You found it, with help.".into()
        } else {
            format!("You found it, at try {}.", self.try_number())
        };
        let routes = self.solution.size().route_count();
        let answer = self.solution.answer();
        let verdict = format!("Your route needs {answer}: best of {routes} routes.");
        (Status::new(Tone::Good, cheer), vec![verdict, self.temptation.why_it_fails.clone()])
    }

    fn after_giving_up(&self) -> (Status, Vec<String>) {
        let headline = format!("The cheapest route needs {}", self.solution.answer());
        let method = "It always steps to the smaller dp.".to_owned();
        (Status::new(Tone::Plain, headline), vec![method, self.temptation.why_it_fails.clone()])
    }

    /// Names the shortcut that the route follows, if it follows one.
    fn cause_of_miss(&self) -> String {
        let grid = self.solution.grid();
        let dip = self.route.tightest();
        let is_richest = self.route.total() == WrongMethod::MaxSum.route(grid).total();
        let route = match (self.route.is_greedy(grid), is_richest) {
            (true, true) => "the greedy route, which is also the richest",
            (true, false) => "the greedy route, never to the smaller neighbour",
            (false, true) => "the richest route, of the largest total",
            (false, false) if self.route == WrongMethod::Forward.route(grid) => {
                "the forward route, into each cell by the way that is cheapest so far"
            }
            (false, false) => return format!("Your points dip too low at {dip}."),
        };
        format!("You took {route}, and its dip at {dip} is too deep.")
    }

    /// How one of the newest dp values was found.
    fn latest_hint(&self) -> Option<String> {
        if self.hints == 0 {
            return None;
        }
        if self.hints == self.max_hints() {
            return Some("Hint: from the start, always step to the smaller dp.".into());
        }
        let diagonal = self.max_hints() + 1 - self.hints;
        let cells: Vec<Pos> = self.solution.size().diagonal(diagonal).collect();
        let cell = self.solution.derivation(cells[cells.len() / 2]);
        let mut hint = format!("Hint: {} is {}. ", dp_name(cell.pos), cell.dp);
        if let (Some(right), Some(down)) = (cell.right, cell.down) {
            hint += &format!("Its neighbours need {right} and {down}. ");
        }
        Some(hint + &in_words(&cell))
    }

    fn promotion(&self, record: &Record) -> Option<String> {
        let has_risen = self.phase() == PlayPhase::Won
            && self.is_clean()
            && record.clean_wins_at(self.level) == Record::WINS_TO_RISE
            && self.level.harder() == Some(record.level);
        let next = key(PlayCommand::Continue);
        has_risen.then(|| format!("Level up! {next} takes you to {}.", record.level.name()))
    }

    fn progress(&self, record: &Record) -> String {
        let to_go = Record::WINS_TO_RISE.saturating_sub(record.clean_wins_at(self.level));
        match self.level.harder() {
            Some(harder) if to_go > 0 => {
                format!("{} to reach {}", counted(to_go, "more clean win"), harder.name())
            }
            _ => format!("Best streak: {}", record.best_streak),
        }
    }
}

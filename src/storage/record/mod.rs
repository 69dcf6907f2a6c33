//! The player's record, and the rules of the score.

mod attempt;
mod file;
#[cfg(test)]
mod tests;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, Ending};
pub use file::{RecordFile, RecordProblem};

use crate::model::{Level, Puzzle};

/// Its fields are those of the file, so every later release must go on reading them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub solved: u32,
    /// Clean wins in a row.
    pub streak: u32,
    pub best_streak: u32,
    /// The level of the next puzzle.
    pub level: Level,
    /// Of dealt puzzles at each level, from the easiest. Version 1 did not count these.
    #[serde(default)]
    pub wins: [u32; Level::ALL.len()],
    pub clean_wins: [u32; Level::ALL.len()],
    /// How many steps of the lesson come before the one to resume at.
    pub lesson: usize,
    /// The puzzles under way, and the finished ones that must not count again. The latest is last.
    #[serde(default)]
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordEvent {
    Played(Attempt),
    /// The player asked for another puzzle.
    Left(Puzzle),
    LevelChosen(Level),
    LessonMoved {
        from: usize,
        to: usize,
    },
}

impl Record {
    /// This many clean wins at a level raise it.
    pub const WINS_TO_RISE: u32 = 3;

    pub fn apply(&mut self, event: RecordEvent) {
        match event {
            RecordEvent::Played(attempt) => self.store(attempt),
            RecordEvent::Left(puzzle) => self.leave(puzzle),
            RecordEvent::LevelChosen(level) => self.level = level,
            RecordEvent::LessonMoved { from, to } => {
                let other_copy_is_ahead = self.lesson > from;
                self.lesson = if other_copy_is_ahead { self.lesson.max(to) } else { to };
            }
        }
    }

    pub fn attempt(&self, puzzle: Puzzle) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.puzzle == puzzle)
    }

    pub fn finished(&self, puzzle: Puzzle) -> Option<&Attempt> {
        self.attempt(puzzle).filter(|attempt| attempt.is_over())
    }

    /// A line to share about a finished puzzle. It gives no route away.
    pub fn result(&self, attempt: &Attempt) -> String {
        let Attempt { puzzle, .. } = attempt;
        let verdict = attempt.verdict();
        let Puzzle::Daily(date) = *puzzle else { return format!("minpoints {puzzle}: {verdict}") };
        let line = format!("minpoints {puzzle} ({}): {verdict}", puzzle.level().name());
        match self.days_in_a_row(date) {
            days @ 2.. => format!("{line}; {days} days in a row"),
            _ => line,
        }
    }

    /// The dealt puzzle that is under way, if one is.
    pub fn dealt(&self) -> Option<Puzzle> {
        let under_way = self.attempts.iter().filter(|attempt| !attempt.is_over());
        under_way.map(|attempt| attempt.puzzle).rfind(|puzzle| matches!(puzzle, Puzzle::Dealt(..)))
    }

    /// On how many days in a row, up to `day`, the daily was won. A streak stands until its next
    /// daily is given up or missed.
    pub fn days_in_a_row(&self, day: Date) -> usize {
        let is_open = self.finished(Puzzle::Daily(day)).is_none();
        let days = std::iter::successors(Some(day), |day| day.yesterday().ok());
        let counts = |&day: &Date| {
            self.finished(Puzzle::Daily(day)).is_some_and(|daily| daily.is_won() && !daily.is_late)
        };
        days.skip(is_open.into()).take_while(counts).count()
    }

    fn store(&mut self, mut attempt: Attempt) {
        let puzzle = attempt.puzzle;
        let mut was_clean = true;
        if let Some(stored) = self.attempt(puzzle) {
            if stored.is_over() {
                return;
            }
            was_clean = stored.is_clean();
            attempt.merge(stored);
        }
        if was_clean && !attempt.is_clean() && !puzzle.is_practice() {
            self.streak = 0;
        }
        if attempt.is_won() {
            self.count_win(&attempt);
        }

        self.attempts.retain(|stored| stored.puzzle != puzzle);
        if attempt.is_over() {
            if puzzle.is_practice() {
                return;
            }
            // Besides the dailies, only the latest is kept: another copy may still be playing it.
            self.attempts.retain(|stored| stored.puzzle.is_daily() || !stored.is_over());
            attempt.notes.clear();
        }
        self.attempts.push(attempt);
    }

    fn count_win(&mut self, attempt: &Attempt) {
        self.solved = self.solved.saturating_add(1);
        if attempt.is_clean() && !attempt.puzzle.is_practice() {
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        }
        let Puzzle::Dealt(level, _) = attempt.puzzle else { return };
        let wins = &mut self.wins[level as usize];
        *wins = wins.saturating_add(1);
        if attempt.is_clean() {
            let clean_wins = &mut self.clean_wins[level as usize];
            *clean_wins = clean_wins.saturating_add(1);
            // Each level rises once, so that whoever goes back to one can stay there.
            if *clean_wins == Self::WINS_TO_RISE && self.level == level {
                self.level = level.harder().unwrap_or(level);
            }
        }
    }

    /// A daily waits as it was left, so that it cannot be begun afresh.
    fn leave(&mut self, puzzle: Puzzle) {
        let Some(attempt) = self.attempt(puzzle).filter(|attempt| !attempt.is_over()) else {
            return;
        };
        if !attempt.moves.is_empty() && !puzzle.is_practice() {
            self.streak = 0;
        }
        if !puzzle.is_daily() {
            self.attempts.retain(|stored| stored.puzzle != puzzle);
        }
    }
}

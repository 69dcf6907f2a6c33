//! Play's page of wins at each level, and of recent dailies.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::Panel;
use crate::model::{Level, Puzzle};
use crate::storage::record::{Ending, Record};

const RECENT_DAILIES: usize = 7;

pub fn score(record: &Record) -> String {
    format!("Solved: {}   Streak: {}", record.solved, record.streak)
}

pub fn write(panel: &mut Panel, record: &Record, today: Date) {
    panel.heading("Your record");
    panel.text(format!("{}   Best: {}", score(record), record.best_streak));
    panel.section().faint("dealt    wins  clean");
    for level in Level::ALL {
        let wins = record.wins[level as usize];
        let clean_wins = record.clean_wins[level as usize];
        panel.text(format!("{:7}{wins:6}{clean_wins:7}", level.name()));
    }

    let mut dailies = Vec::new();
    for attempt in &record.attempts {
        if let Puzzle::Daily(date) = attempt.puzzle {
            dailies.push((date, attempt));
        }
    }
    dailies.sort_by_key(|&(date, _)| Reverse(date));
    panel.heading(format!("Dailies: {} in a row", record.days_in_a_row(today)));
    for (date, attempt) in dailies.into_iter().take(RECENT_DAILIES) {
        let result = match attempt.ending {
            None => "under way",
            Some(Ending::GaveUp) => "gave up",
            Some(Ending::Won) if attempt.is_clean() => "clean win",
            Some(Ending::Won) => "won",
        };
        let late = if attempt.is_late { ", late" } else { "" };
        panel.text(format!("{date}  {:8}{result}{late}", attempt.puzzle.level().name()));
    }
}

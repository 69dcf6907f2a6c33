//! Keeps a held key from piling up when each press takes longer than the key's repeat.

use std::time::{Duration, Instant};

use crate::app::{Action, Key};

/// Faster presses than this keep up with any keyboard.
const SLOW: Duration = Duration::from_millis(20);
const STALE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Backlog {
    last_key: Option<Key>,
    was_slow: bool,
}

impl Backlog {
    /// Turns away a repeat of a slow key that has waited long. Never one that spells a number.
    pub fn admits(&mut self, action: &Action, arrived: Instant) -> bool {
        let key = match action {
            Action::Key(Key::Char('0'..='9') | Key::Backspace) => None,
            Action::Key(key) => Some(*key),
            _ => None,
        };
        let repeated = key.is_some() && key == self.last_key;
        self.last_key = key;
        !(repeated && self.was_slow && arrived.elapsed() > STALE)
    }

    /// Notes how long the admitted action took.
    pub fn took(&mut self, time: Duration) {
        self.was_slow = time > SLOW;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_stale_repeats_of_a_slow_key_are_dropped() {
        let second_press_is_admitted = |first, second, cost, waited| {
            let mut backlog = Backlog::default();
            assert!(backlog.admits(&Action::Key(Key::Char(first)), Instant::now()));
            backlog.took(cost);
            backlog.admits(&Action::Key(Key::Char(second)), Instant::now() - waited)
        };
        let long = Duration::from_secs(1);
        assert!(!second_press_is_admitted('a', 'a', long, long));
        assert!(second_press_is_admitted('a', 'a', Duration::ZERO, long));
        assert!(second_press_is_admitted('a', 'u', long, long));
        assert!(second_press_is_admitted('0', '0', long, long));
    }
}

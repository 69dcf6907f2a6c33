//! Keeps a held key from piling up when each press takes longer than the key's repeat.

use std::time::{Duration, Instant};

use crate::app::{Action, Key};

/// Faster presses than this keep up with any keyboard.
const SLOW: Duration = Duration::from_millis(20);
/// No hand presses one key twice this quickly, so the key is being held.
const REPEAT: Duration = Duration::from_millis(100);
const STALE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Backlog {
    last: Option<(Key, Instant)>,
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
        let last = std::mem::replace(&mut self.last, key.map(|key| (key, arrived)));
        let held = last.is_some_and(|(last, then)| key == Some(last) && arrived - then < REPEAT);
        !(held && self.was_slow && arrived.elapsed() > STALE)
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
        let second_is_admitted = |first, second, cost, gap| {
            let (mut backlog, long_ago) = (Backlog::default(), Instant::now() - 10 * STALE);
            assert!(backlog.admits(&Action::Key(Key::Char(first)), long_ago));
            backlog.took(cost);
            backlog.admits(&Action::Key(Key::Char(second)), long_ago + gap)
        };
        let (slow, held) = (2 * SLOW, REPEAT / 3);
        assert!(!second_is_admitted('a', 'a', slow, held));
        assert!(second_is_admitted('a', 'a', slow, 2 * REPEAT));
        assert!(second_is_admitted('a', 'a', Duration::ZERO, held));
        assert!(second_is_admitted('a', 'u', slow, held));
        assert!(second_is_admitted('0', '0', slow, held));
    }
}

//! Tells a paste from typing where the terminal does not mark it, as on Windows. Text is held back
//! until it stops coming, so that not even the first letter of a paste runs as a command.

use std::time::{Duration, Instant};

use super::{SPLIT_TIMEOUT, UserInput, keys};

/// Nobody types this fast. The Windows console delivers a paste less evenly.
const FIRST_GAP: Duration = Duration::from_millis(if cfg!(windows) { 25 } else { 8 });
/// After this many bytes at that pace, it takes [`LATER_GAP`] to end the burst.
const MIN_RUN: usize = 4;
const LATER_GAP: Duration = Duration::from_millis(if cfg!(windows) { 75 } else { 25 });
/// Fewer characters than this at once are type-ahead.
const MIN_PASTE_CHARS: usize = 12;
/// So are any number that come from holding this many keys, one after another.
const MAX_HELD_KEYS: usize = 4;
/// A paste of more bytes than this takes several packets, and a network may stall between them.
const PACKET_BYTES: usize = 500;
const LONG_PASTE_TIMEOUT: Duration = Duration::from_millis(400);
/// A key that repeats without a gap still acts this often.
const MAX_HOLD: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Burst {
    text: String,
    /// When the text began to come.
    pub start: Option<Instant>,
    last_text: Option<Instant>,
    /// When the last control key, arrow or click came.
    last_key: Option<Instant>,
    /// Such a key came together with the text.
    has_key: bool,
    /// The terminal has marked a paste, so whatever it does not mark is typed.
    marks_pastes: bool,
}

impl Burst {
    /// The silence after which to call [`Self::end`], if any text is held back.
    pub fn timeout(&self) -> Option<Duration> {
        if self.text.is_empty() {
            None
        } else if self.text.len() < MIN_RUN {
            Some(FIRST_GAP)
        } else if !self.is_paste() {
            Some(LATER_GAP)
        } else if self.text.len() < PACKET_BYTES {
            Some(SPLIT_TIMEOUT)
        } else {
            Some(LONG_PASTE_TIMEOUT)
        }
    }

    /// Keeps the text back, and passes the rest on in order. The inputs came at `now`.
    pub fn feed(&mut self, inputs: Vec<UserInput>, now: Instant) -> Vec<UserInput> {
        let is_recent = |time: Option<Instant>| time.is_some_and(|time| now - time < LATER_GAP);
        let mut ready = Vec::new();
        for input in inputs {
            match input {
                UserInput::Text(character) => {
                    self.text.push(character);
                    self.start.get_or_insert(now);
                    self.last_text = Some(now);
                    self.has_key |= is_recent(self.last_key);
                    continue;
                }
                UserInput::Key(_) | UserInput::Click { .. } => {
                    self.last_key = Some(now);
                    self.has_key |= is_recent(self.last_text);
                }
                // On Windows the mark is our own, and the console's pastes still come as keys.
                UserInput::Paste(_) => self.marks_pastes = !cfg!(windows),
                _ => {}
            }
            if !matches!(input, UserInput::Resize | UserInput::Background(_)) {
                ready.extend(self.end());
            }
            ready.push(input);
        }
        let overdue = self.start.is_some_and(|start| now - start > MAX_HOLD);
        if overdue && ends_in_repeats(&self.text) && !self.is_paste() {
            ready.extend(self.end());
        }
        ready
    }

    pub fn end(&mut self) -> Vec<UserInput> {
        let is_paste = self.is_paste();
        let text = std::mem::take(&mut self.text);
        self.start = None;
        self.has_key = false;
        if is_paste {
            vec![UserInput::Burst(text)]
        } else {
            keys(&text).into_iter().map(UserInput::Key).collect()
        }
    }

    fn is_paste(&self) -> bool {
        if self.marks_pastes || !looks_pasted(&self.text) {
            return false;
        }
        // A slow link delivers typing in one piece too, but nobody types this much ahead.
        !self.has_key || self.text.len() >= PACKET_BYTES || is_bracket_literal(self.text.trim())
    }
}

fn looks_pasted(text: &str) -> bool {
    if text.chars().nth(MIN_PASTE_CHARS - 1).is_none() {
        return is_bracket_literal(text.trim());
    }
    let mut changes = text.chars().zip(text.chars().skip(1)).filter(|(one, next)| one != next);
    changes.nth(MAX_HELD_KEYS - 1).is_some() && !is_one_number(text.trim_end())
}

fn ends_in_repeats(text: &str) -> bool {
    let last = text.chars().next_back();
    text.chars().rev().take(MIN_RUN).all(|character| Some(character) == last)
}

/// Such as `[[-3,5]]`, which makes no sense as keys.
fn is_bracket_literal(text: &str) -> bool {
    text.starts_with(['[', '{'])
        && text.ends_with([']', '}'])
        && text.contains(|character: char| character.is_ascii_digit())
}

/// A value, such as `-1,234,567,890`, is meant for the cell.
fn is_one_number(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '+']);
    digits.len() <= "1,000,000,000".len()
        && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
        && digits.split(',').skip(1).all(|group| group.len() == 3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Key;

    fn text(text: &str) -> Vec<UserInput> {
        text.chars().map(UserInput::Text).collect()
    }

    #[test]
    fn long_text_is_a_paste_whether_or_not_it_holds_a_grid() {
        for pasted in [
            "[[-6,2,-1],[3,-8,4],[-2,5,-7]]",
            "[[-3,5]]\r",
            "0 0 0\r0 0 0\r",
            "1,2,3,4,5,6,7",
            "Add a Dungeon",
            "----------------\rDad",
        ] {
            let mut burst = Burst::default();
            assert_eq!(burst.feed(text(pasted), Instant::now()), []);
            assert_eq!(burst.end(), [UserInput::Burst(pasted.into())]);
        }
    }

    #[test]
    fn held_keys_type_ahead_and_one_number_are_keys() {
        let held = "j".repeat(40) + &"l".repeat(40);
        for typed in ["r5\rqn", "-777\r", "[[]]", "-1234567890\r", "-1,000,000,000\r", &held] {
            assert!(!looks_pasted(typed), "{typed:?}");
        }
        let mut burst = Burst::default();
        let inputs = [text("5\r\n"), vec![UserInput::Key(Key::Left)]].concat();
        let expected = [Key::Char('5'), Key::Enter, Key::Left].map(UserInput::Key);
        assert_eq!(burst.feed(inputs, Instant::now()), expected);
    }

    const ROW: &str = "-12\t30\t-45\t6\r";

    /// Whether a paste is guessed, where `second` comes `gap` after `first`.
    fn guesses_paste(first: &[UserInput], gap: Duration, second: &[UserInput]) -> bool {
        let mut burst = Burst::default();
        let start = Instant::now();
        let mut inputs = burst.feed(first.to_vec(), start);
        inputs.extend(burst.feed(second.to_vec(), start + gap));
        inputs.extend(burst.end());
        inputs.iter().any(|input| matches!(input, UserInput::Burst(_)))
    }

    #[test]
    fn text_that_comes_with_a_key_is_typing() {
        for key in [Key::Ctrl('s'), Key::Left, Key::Backspace, Key::Esc] {
            let key = [UserInput::Key(key)];
            for (gap, is_paste) in [(Duration::ZERO, false), (2 * LATER_GAP, true)] {
                assert_eq!(guesses_paste(&text(ROW), gap, &key), is_paste);
                assert_eq!(guesses_paste(&key, gap, &text(ROW)), is_paste);
            }
            assert!(guesses_paste(&text(&ROW.repeat(50)), Duration::ZERO, &key));
            assert!(guesses_paste(&text("[[1,2],[3,4]]"), Duration::ZERO, &key));
        }
    }

    #[cfg(unix)]
    #[test]
    fn nothing_is_guessed_once_the_terminal_has_marked_a_paste() {
        let marked = [UserInput::Paste("1".into())];
        assert!(!guesses_paste(&marked, Duration::from_secs(60), &text(ROW)));
    }

    #[test]
    fn only_a_paste_is_held_back_for_long() {
        let released = |piece| {
            let mut burst = Burst::default();
            let start = Instant::now();
            burst.feed(text(piece), start);
            burst.feed(text(piece), start + 2 * MAX_HOLD).len()
        };
        assert_eq!(released("jjjjjjjj"), 16);
        assert_eq!(released("1 2 3 4\r"), 0);
        assert_eq!(released("Dad "), 0, "it may yet become a paste");
    }
}

//! From what the terminal sends to the app's actions: bytes are decoded into [`UserInput`], and text
//! that comes faster than anyone types is collected into a paste.

mod burst;
#[cfg(any(windows, test))]
mod console;
mod decode;
mod sequence;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::time::{Duration, Instant};

use burst::Burst;
use decode::Decoder;
use system::Keyboard;

use crate::app::dialog::Dialog;
use crate::app::{Action, App, Direction, Key};
use crate::model::Axis;
use crate::ui::{Background, Screen};

/// The pieces of one sequence or paste may be this far apart: a network splits them.
const SPLIT_TIMEOUT: Duration = Duration::from_millis(75);

#[derive(Clone, Debug, PartialEq)]
pub enum UserInput {
    Key(Key),
    /// A character, a tab or a line end, which may have been typed or pasted.
    Text(char),
    /// Text that the terminal marked as pasted.
    Paste(String),
    /// The end of a marked paste is overdue. Until it comes, keys count as part of the paste.
    PasteStalled,
    /// The user gave up on a stalled paste.
    PasteDropped,
    /// Text that came too fast to have been typed.
    Burst(String),
    Click {
        x: u16,
        y: u16,
    },
    Drag {
        x: u16,
        y: u16,
    },
    Wheel(Axis, Direction),
    Resize,
    /// The terminal has said what its background is.
    Background(Background),
}

impl UserInput {
    pub fn into_actions(self, app: &App, screen: &Screen) -> Vec<Action> {
        let prompting = matches!(app.dialog(), Some(Dialog::Prompt(_)));
        match self {
            Self::Key(key) => vec![Action::Key(key)],
            Self::Text(character) => typed(&character.to_string()),
            // In a prompt no letter is a command, and the line's Tab and Enter should work.
            Self::Burst(text) if prompting && is_one_line(&text) => typed(&text),
            Self::Burst(text) | Self::Paste(text) => vec![Action::Paste(text)],
            Self::PasteStalled => {
                vec![Action::Warn("Waiting for the rest of a paste. Esc drops it.".into())]
            }
            Self::PasteDropped => vec![Action::Warn("Dropped the unfinished paste.".into())],
            Self::Click { x, y } => screen.click(x, y).into_iter().collect(),
            Self::Drag { x, y } => screen.cell_at(x, y).map(Action::Drag).into_iter().collect(),
            Self::Wheel(axis, direction) => vec![Action::Wheel(axis, direction)],
            Self::Resize | Self::Background(_) => Vec::new(),
        }
    }
}

fn typed(text: &str) -> Vec<Action> {
    keys(text).into_iter().map(Action::Key).collect()
}

fn is_one_line(text: &str) -> bool {
    let line = text.strip_suffix('\n').unwrap_or(text);
    !line.strip_suffix('\r').unwrap_or(line).contains(['\r', '\n'])
}

/// The keys that type `text`.
fn keys(text: &str) -> Vec<Key> {
    text.replace("\r\n", "\r").chars().map(key_for).collect()
}

fn key_for(character: char) -> Key {
    match character {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        _ => Key::Char(character),
    }
}

pub struct InputReader {
    keyboard: Keyboard,
    decoder: Decoder,
    burst: Burst,
    last_read: Instant,
}

impl InputReader {
    pub fn open() -> io::Result<Self> {
        Ok(Self {
            keyboard: Keyboard::open()?,
            decoder: Decoder::default(),
            burst: Burst::default(),
            last_read: Instant::now(),
        })
    }

    /// Reads from the terminal once. If no input is incomplete, it waits for at most
    /// `idle_timeout`. Returns the inputs, and when the first of them came. An error means that the
    /// terminal is gone.
    pub fn read(&mut self, idle_timeout: Duration) -> io::Result<(Vec<UserInput>, Instant)> {
        let held_since = self.burst.start;
        let timeout = self.decoder.timeout().max(self.burst.timeout());
        if let Some(bytes) = self.keyboard.read(timeout.unwrap_or(idle_timeout))? {
            self.last_read = Instant::now();
            let inputs = self.burst.feed(self.decoder.feed(&bytes), self.last_read);
            return Ok((inputs, held_since.unwrap_or(self.last_read)));
        }
        let mut inputs = self.burst.feed(self.decoder.time_out(), self.last_read);
        inputs.extend(self.burst.end());
        Ok((inputs, held_since.unwrap_or(self.last_read)))
    }
}

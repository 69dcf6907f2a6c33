//! Copying, by the system's clipboard and by asking the terminal.

use std::sync::mpsc;
use std::time::Duration;
use std::{env, io, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

/// A stale `DISPLAY` can take minutes to fail.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Clipboard {
    /// Kept open, because on Linux the program that copied serves each paste.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    /// Returns whether `text` is known to be copied. A terminal never says whether it has obeyed,
    /// but it is asked in any case: its copy outlasts the app, and works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<bool> {
        if self.system.is_none() {
            self.system = connect();
        }
        let is_copied = self.system.as_mut().is_some_and(|system| system.set_text(text).is_ok());
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        Ok(is_copied)
    }
}

fn connect() -> Option<arboard::Clipboard> {
    // Over SSH, this system's clipboard is not the user's.
    if env::var_os("SSH_CONNECTION").is_some() {
        return None;
    }
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        // Nobody receives a connection that comes too late.
        let _ = sender.send(arboard::Clipboard::new());
    });
    receiver.recv_timeout(CONNECT_TIMEOUT).ok()?.ok()
}

//! One queue for everything that can wake the app, so that it sleeps while idle.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::input::{InputReader, UserInput};
use crate::app::Action;

/// How often the input thread checks whether the queue still exists.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub enum LoopEvent {
    /// With the time at which it was read.
    Input(UserInput, Instant),
    /// A signal that asks us to end.
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    /// News from another thread.
    Action(Action),
    /// The app cannot continue, for this reason.
    Fatal(&'static str),
}

pub struct EventQueue {
    sender: Arc<Sender<LoopEvent>>,
    receiver: Receiver<LoopEvent>,
}

impl EventQueue {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender: Arc::new(sender), receiver }
    }

    pub fn sender(&self) -> Sender<LoopEvent> {
        Sender::clone(&self.sender)
    }

    pub fn wait(&self, timeout: Option<Duration>) -> Option<LoopEvent> {
        self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok()
    }

    /// What was typed ahead is read before this returns, so it is dated before the first frame.
    pub fn listen_for_input(&self) -> io::Result<()> {
        let sender = Arc::downgrade(&self.sender);
        let mut reader = InputReader::open()?;
        forward_once(&mut reader, &sender, Duration::ZERO)?;
        thread::spawn(move || {
            if forward_input(reader, &sender).is_err()
                && let Some(sender) = sender.upgrade()
            {
                let _ = sender.send(LoopEvent::Fatal("the terminal was closed"));
            }
        });
        Ok(())
    }

    #[cfg(unix)]
    pub fn listen_for_signals(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
        use signal_hook::iterator::Signals;

        // With a handler, a write past the file size limit fails in place of killing the process.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
        let sender = self.sender();
        thread::spawn(move || {
            for signal in signals.forever() {
                let event = match signal {
                    SIGWINCH => LoopEvent::Input(UserInput::Resize, Instant::now()),
                    _ => LoopEvent::Signal(signal),
                };
                if sender.send(event).is_err() {
                    break;
                }
            }
        });
        Ok(())
    }

    #[cfg(not(unix))]
    pub fn listen_for_signals(&self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs until the queue is dropped or the terminal is lost.
fn forward_input(mut reader: InputReader, sender: &Weak<Sender<LoopEvent>>) -> io::Result<()> {
    while sender.strong_count() > 0 {
        forward_once(&mut reader, sender, POLL_INTERVAL)?;
    }
    Ok(())
}

fn forward_once(
    reader: &mut InputReader,
    sender: &Weak<Sender<LoopEvent>>,
    timeout: Duration,
) -> io::Result<()> {
    let (inputs, arrived) = reader.read(timeout)?;
    for input in inputs {
        if let Some(sender) = sender.upgrade() {
            let _ = sender.send(LoopEvent::Input(input, arrived));
        }
    }
    Ok(())
}

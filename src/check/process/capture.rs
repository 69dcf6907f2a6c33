//! Collects the end of a child's output, without ever waiting for it.

use std::io::{self, ErrorKind, Read};
use std::process::Stdio;

use super::system;

/// This much of the end is kept. It is also the most that a pipe holds.
const KEPT_BYTES: usize = 1 << 20;

pub struct Capture {
    source: system::Source,
    bytes: Vec<u8>,
}

impl Capture {
    /// Hands the writing end to `attach`.
    pub fn open<T>(attach: impl FnOnce(Stdio) -> T) -> io::Result<Self> {
        let (source, sink) = system::channel()?;
        attach(sink);
        let bytes = Vec::new();
        Ok(Self { source, bytes })
    }

    /// Takes what has arrived, but returns even from a flood. Gives the number of bytes taken.
    pub fn drain(&mut self) -> io::Result<usize> {
        if self.bytes.len() > 2 * KEPT_BYTES {
            self.bytes.drain(..self.bytes.len() - KEPT_BYTES);
        }
        let before = self.bytes.len();
        let mut batch = self.source.by_ref().take(KEPT_BYTES as u64);
        match batch.read_to_end(&mut self.bytes) {
            Err(error) if error.kind() != ErrorKind::WouldBlock => Err(error),
            _ => Ok(self.bytes.len() - before),
        }
    }

    pub fn into_text(self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

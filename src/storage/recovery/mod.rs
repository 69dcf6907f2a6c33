//! Keeps unsaved edits in the user's state folder, where the next start finds them.
//!
//! The app sends a journal of its changes to a thread with its own copy of the grids. So a
//! keystroke costs one small message, however large the grid, and never waits for the disk.

mod file;
mod slot;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use slot::RecoverySlot;

use crate::storage::draft::{Draft, GridId, JournalEntry, Replica};
use crate::storage::file::FileId;

/// Changes that come within this time of the first are written together.
const WRITE_DELAY: Duration = Duration::from_millis(250);

/// The recovery file of a run that has ended, locked so that no other run offers it too.
pub struct Offer(RecoverySlot);

/// What earlier runs left behind.
#[derive(Default)]
pub struct FoundDrafts {
    pub offer: Option<(Offer, Vec<Draft>)>,
    /// Files that were left alone because they could not be read.
    pub unreadable: Vec<(PathBuf, io::Error)>,
}

/// Finds the newest drafts that no running copy owns. Given a `file`, it passes over a run whose
/// drafts are all of other files.
pub fn find(folder: &Path, file: Option<&Path>) -> FoundDrafts {
    let is_of_file = |draft: &Draft| file.is_none_or(|file| is_draft_of(draft, file));
    let is_wanted = |draft: &Draft| draft.origin.file.is_none() || is_of_file(draft);
    let mut found = FoundDrafts::default();
    for slot in RecoverySlot::abandoned(folder) {
        match file::read(&slot.path()) {
            Ok(mut drafts) if drafts.iter().any(is_wanted) => {
                // The last is the one shown.
                drafts.sort_by_key(is_of_file);
                found.offer = Some((Offer(slot), drafts));
                break;
            }
            Ok(_) => {}
            Err(error) => found.unreadable.push((slot.path(), error)),
        }
    }
    found
}

fn is_draft_of(draft: &Draft, file: &Path) -> bool {
    draft.origin.file.as_ref().is_some_and(|link| FileId::of(&link.path) == FileId::of(file))
}

/// What is on disk after a flush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flushed {
    NothingToKeep,
    Drafts,
    Failed,
}

enum WriterMessage {
    Entry(JournalEntry),
    DropOffer(Offer),
    Flush { discarded: Vec<GridId>, reply: Sender<Flushed> },
}

/// This run's recovery file. Dropping it writes any pending changes.
pub struct Recovery {
    writer: Option<(Sender<WriterMessage>, JoinHandle<()>)>,
}

impl Recovery {
    /// `on_failure` is called when a write fails, but not again until one has succeeded.
    pub fn start(
        folder: io::Result<PathBuf>,
        on_failure: impl Fn(&io::Error) + Send + 'static,
    ) -> Self {
        let (sender, messages) = mpsc::channel();
        let writer = RecoveryWriter {
            folder,
            slot: None,
            replica: Replica::default(),
            deadline: None,
            failed: false,
            on_failure: Box::new(on_failure),
        };
        let thread = thread::spawn(move || writer.run(&messages));
        Self { writer: Some((sender, thread)) }
    }

    pub fn note(&self, entry: JournalEntry) {
        self.send(WriterMessage::Entry(entry));
    }

    /// Deletes an earlier run's file, but only once every entry so far has been written to ours.
    pub fn drop_offer(&self, offer: Offer) {
        self.send(WriterMessage::DropOffer(offer));
    }

    /// Writes any pending changes now. Unless that fails, the grids in `discarded` are forgotten.
    pub fn flush(&self, discarded: &[GridId]) -> Flushed {
        let (reply, done) = mpsc::channel();
        self.send(WriterMessage::Flush { discarded: discarded.to_vec(), reply });
        done.recv().unwrap_or(Flushed::Failed)
    }

    fn send(&self, message: WriterMessage) {
        if let Some((sender, _)) = &self.writer {
            // The thread only ends early by a panic, which has been reported already.
            let _ = sender.send(message);
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

struct RecoveryWriter {
    folder: io::Result<PathBuf>,
    /// Made at the first write, so that a run without edits leaves no trace.
    slot: Option<RecoverySlot>,
    replica: Replica,
    /// When to write the pending changes, if there are any.
    deadline: Option<Instant>,
    /// The last write failed.
    failed: bool,
    on_failure: Box<dyn Fn(&io::Error) + Send>,
}

impl RecoveryWriter {
    fn run(mut self, messages: &Receiver<WriterMessage>) {
        loop {
            let timeout = match self.deadline {
                Some(deadline) => deadline.saturating_duration_since(Instant::now()),
                None => Duration::MAX,
            };
            match messages.recv_timeout(timeout) {
                Ok(message) => self.handle(message),
                Err(RecvTimeoutError::Timeout) => self.write_pending(&[]),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.write_pending(&[]);
    }

    fn handle(&mut self, message: WriterMessage) {
        match message {
            WriterMessage::Entry(entry) => {
                if self.replica.apply(entry) {
                    self.deadline.get_or_insert(Instant::now() + WRITE_DELAY);
                }
            }
            WriterMessage::DropOffer(Offer(slot)) => {
                self.write_pending(&[]);
                if !self.failed {
                    let _ = slot.clear();
                }
            }
            WriterMessage::Flush { discarded, reply } => {
                let _ = reply.send(self.flush(&discarded));
            }
        }
    }

    fn flush(&mut self, discarded: &[GridId]) -> Flushed {
        self.write_pending(discarded);
        let has_drafts = !self.replica.drafts(discarded).is_empty();
        if has_drafts && self.failed {
            return Flushed::Failed;
        }
        self.replica.forget(discarded);
        if has_drafts { Flushed::Drafts } else { Flushed::NothingToKeep }
    }

    /// Writes the drafts that are not `discarded`, unless the file is up to date.
    fn write_pending(&mut self, discarded: &[GridId]) {
        if self.deadline.is_none() && !self.failed && discarded.is_empty() {
            return;
        }
        self.deadline = None;
        let outcome = self.write(discarded);
        if let Err(error) = &outcome
            && !self.failed
        {
            (self.on_failure)(error);
        }
        self.failed = outcome.is_err();
    }

    fn write(&mut self, discarded: &[GridId]) -> io::Result<()> {
        let drafts = self.replica.drafts(discarded);
        if drafts.is_empty() {
            return self.slot.take().map_or(Ok(()), RecoverySlot::clear);
        }
        let folder = self.folder.as_ref().map_err(|error| io::Error::other(error.to_string()))?;
        let slot = match &self.slot {
            Some(slot) => slot,
            None => self.slot.insert(RecoverySlot::create(folder)?),
        };
        slot.write(&drafts)
    }
}

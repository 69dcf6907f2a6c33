//! How far a long job has come, and whether anyone still wants it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// Shared between a job and whoever watches it. Without a watcher, pass a default one.
#[derive(Debug, Default)]
pub struct Progress {
    percent: AtomicUsize,
    cancelled: AtomicBool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Progress {
    /// The job calls this now and then, and stops on an error.
    pub fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let percent = done.saturating_mul(100) / total.max(1);
        self.percent.store(percent.min(100), Relaxed);
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    pub fn percent(&self) -> usize {
        self.percent.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

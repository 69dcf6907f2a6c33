//! Reports from a thread of its own when the main thread has been busy for long.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Dropping it ends its thread.
pub struct Watchdog {
    /// A piece of work sends here when it begins, and again when it ends.
    signals: Sender<()>,
    was_late: mpsc::Receiver<bool>,
}

impl Watchdog {
    /// `alert` is called once during each piece of work that lasts longer than `timeout`.
    pub fn start(timeout: Duration, alert: impl Fn() + Send + 'static) -> Self {
        let (signals, received) = mpsc::channel();
        let (verdicts, was_late) = mpsc::channel();
        thread::spawn(move || {
            while received.recv().is_ok() {
                let is_late = received.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout);
                if is_late {
                    alert();
                    let _ = received.recv();
                }
                let _ = verdicts.send(is_late);
            }
        });
        Self { signals, was_late }
    }

    /// Does `work` on this thread, and returns whether the alert was called meanwhile. It never
    /// returns in the middle of one.
    pub fn watch(&self, work: impl FnOnce()) -> bool {
        let _ = self.signals.send(());
        work();
        let _ = self.signals.send(());
        self.was_late.recv().unwrap_or(false)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Receiver};
    use std::thread::ThreadId;

    use super::*;

    /// Each alert sends the id of the thread that it runs on.
    fn start(timeout: Duration) -> (Watchdog, Receiver<ThreadId>) {
        let (sender, alerts) = mpsc::channel();
        let watchdog =
            Watchdog::start(timeout, move || sender.send(thread::current().id()).unwrap());
        (watchdog, alerts)
    }

    #[test]
    fn one_thread_alerts_once_during_each_slow_piece_of_work() {
        let (watchdog, alerts) = start(Duration::from_millis(1));
        let mut threads = Vec::new();
        for _ in 0..3 {
            assert!(watchdog.watch(|| threads.push(alerts.recv().unwrap())));
        }
        assert_eq!(threads, [threads[0]; 3]);
        drop(watchdog);
        assert!(alerts.recv().is_err());
    }

    #[test]
    fn quick_work_gives_no_alert() {
        let (watchdog, alerts) = start(Duration::from_secs(3600));
        assert!(!watchdog.watch(|| {}));
        drop(watchdog);
        assert!(alerts.recv().is_err());
    }
}

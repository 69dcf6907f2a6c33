//! Job objects, and output through files, because an anonymous pipe cannot be polled.

use std::ffi::c_int;
use std::fs::File;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

const POLL_INTERVAL: Duration = Duration::from_millis(1);

pub fn exit_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}

pub type OutputReader = NamedTempFile;
pub type OutputWriter = File;

pub fn channel() -> io::Result<(OutputReader, OutputWriter)> {
    let file = NamedTempFile::new()?;
    let writer = file.reopen()?;
    Ok((file, writer))
}

/// Pauses briefly. Most answers come well within the interval, so at first this only yields.
pub fn wait_for_output<'a>(_: impl Iterator<Item = &'a OutputReader>, waited: Duration) {
    if waited < POLL_INTERVAL { thread::yield_now() } else { thread::sleep(POLL_INTERVAL) }
}

/// Safe code cannot ask which job a process is in.
pub fn is_in_group(_process: u32, _group: u32) -> bool {
    false
}

/// A child in a job of its own, which ends when this is dropped or this process dies.
pub struct ProcessTree {
    child: Box<dyn ChildWrapper>,
}

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let child = CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        Ok(Self { child })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Polls the child alone. The job would wait for its descendants too.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // A folder cannot be removed while a process is still in it, hence the wait.
        if self.child.start_kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

/// A Windows console has no `Ctrl-Z` that stops a job.
pub fn now() -> Instant {
    Instant::now()
}

/// A program that dies of an exception seldom says why.
pub fn describe(status: ExitStatus) -> String {
    const ACCESS_VIOLATION: u32 = 0xc000_0005;
    const ILLEGAL_INSTRUCTION: u32 = 0xc000_001d;
    const STACK_OVERFLOW: u32 = 0xc000_00fd;
    let usual_cause = match status.code().map(i32::cast_unsigned) {
        Some(ACCESS_VIOLATION) => " (often a bad index)",
        Some(ILLEGAL_INSTRUCTION) => " (often an overflow, a bad index, or a missing return)",
        Some(STACK_OVERFLOW) => " (often a recursion that never ends)",
        _ => "",
    };
    format!("{status}{usual_cause}")
}

//! Process groups, and pipes that do not block.

use std::ffi::c_int;
use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use nix::unistd::{getpgid, getpgrp, getsid};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{raise, signal_name};

const POLL_INTERVAL: Timespec = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };

pub fn exit_signals() -> Vec<c_int> {
    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT];
    if !ignores_hangup() {
        signals.push(SIGHUP);
    }
    signals
}

/// Whether we run under `nohup`. Safe code cannot ask for a signal's action, but a child
/// inherits an ignored signal, and so survives it.
fn ignores_hangup() -> bool {
    let child = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

pub type OutputReader = PipeReader;
pub type OutputWriter = PipeWriter;

pub fn channel() -> io::Result<(OutputReader, OutputWriter)> {
    let (reader, writer) = io::pipe()?;
    rustix::io::ioctl_fionbio(&reader, true)?;
    Ok((reader, writer))
}

/// Pauses until one of `sources` can be read, but for a few milliseconds at most.
pub fn wait_for_output<'a>(sources: impl Iterator<Item = &'a OutputReader>, waited: Duration) {
    let mut sources: Vec<_> = sources.map(|source| PollFd::new(source, PollFlags::IN)).collect();
    if sources.is_empty() {
        // A child that closed its output is most likely about to exit.
        thread::sleep((waited / 20).min(Duration::from_millis(1)));
    } else {
        // A signal may cut the pause short, which does no harm.
        let _ = poll(&mut sources, Some(&POLL_INTERVAL));
    }
}

/// An orphan has lost its ancestors, but not its group.
pub fn is_in_group(process: u32, group: u32) -> bool {
    let pid = |id: u32| nix::unistd::Pid::from_raw(id.cast_signed());
    getpgid(Some(pid(process))) == Ok(pid(group))
}

/// A child in a process group of its own, which is killed when this is dropped.
pub struct ProcessTree {
    child: Child,
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        static WATCH_FOR_STOPS: Once = Once::new();
        WATCH_FOR_STOPS.call_once(pass_on_stops);
        let mut jobs = jobs();
        let child = command.process_group(0).spawn()?;
        jobs.groups.push(Pid::from_child(&child));
        Ok(Self { child })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        jobs().groups.retain(|&other| other != group);
        // These fail only for processes that are already gone.
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

struct Jobs {
    /// The process groups of all our children.
    groups: Vec<Pid>,
    /// How long `Ctrl-Z` has stopped us and them.
    stopped: Duration,
}

fn jobs() -> MutexGuard<'static, Jobs> {
    static JOBS: Mutex<Jobs> = Mutex::new(Jobs { groups: Vec::new(), stopped: Duration::ZERO });
    JOBS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The time on a clock that stands still while `Ctrl-Z` has stopped us.
pub fn now() -> Instant {
    let jobs = jobs();
    Instant::now() - jobs.stopped
}

/// `Ctrl-Z` stops only our own process group, so we have to stop our children first.
fn pass_on_stops() {
    // In the session leader's group no shell would continue us, and the system drops the signal.
    if getsid(None) == Ok(getpgrp()) {
        return;
    }
    let mut signals = Signals::new([SIGTSTP]).expect("SIGTSTP can be caught");
    thread::spawn(move || {
        for _ in signals.forever() {
            let mut jobs = jobs();
            let started = Instant::now();
            for &group in &jobs.groups {
                let _ = kill_process_group(group, Signal::STOP);
            }
            let _ = raise(SIGSTOP);
            for &group in &jobs.groups {
                let _ = kill_process_group(group, Signal::CONT);
            }
            jobs.stopped += started.elapsed();
        }
    });
}

pub fn describe(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(signal_name)) {
        (Some(code), _) => format!("exit status {code}"),
        (_, Some(name)) => format!("signal {name}{}", usual_cause(name)),
        _ => status.to_string(),
    }
}

/// A program that dies of a signal seldom says why.
fn usual_cause(signal: &str) -> &'static str {
    match signal {
        "SIGSEGV" | "SIGBUS" => " (often a bad index, or recursion that never ends)",
        "SIGABRT" => " (often a bad index, or an uncaught exception)",
        "SIGILL" | "SIGTRAP" => " (often an overflow, a bad index, or a missing return)",
        "SIGFPE" => " (often a division by zero)",
        _ => "",
    }
}

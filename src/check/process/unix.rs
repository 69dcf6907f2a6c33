//! Process groups, and pipes that do not block.

use std::ffi::c_int;
use std::io::{self, PipeReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::low_level::signal_name;

pub const STOP_SIGNALS: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];

pub type Source = PipeReader;

pub fn channel() -> io::Result<(Source, Stdio)> {
    let (reader, writer) = io::pipe()?;
    rustix::io::ioctl_fionbio(&reader, true)?;
    Ok((reader, writer.into()))
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

pub fn kill_descendants(child: &Child) {
    // Fails if none is left.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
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
        "SIGILL" | "SIGTRAP" => " (often a function that ends without a return)",
        "SIGFPE" => " (often a division by zero)",
        _ => "",
    }
}

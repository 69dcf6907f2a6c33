//! Runs a child that may misbehave: it cannot hang us, flood us, fill the memory or outlive its run.

mod cancel;
mod capture;
mod launch;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod usage;

use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

pub use cancel::{Cancel, defer_signals};
pub use launch::{DEFAULT_MEMORY_MB, Launch};
pub use system::describe;

use self::capture::Capture;
use self::usage::Usage;
use crate::check::CheckError;

/// What a driver puts before each message to us. A line break ends the message.
const MESSAGE_PREFIX: &[u8] = b"\x1eminpoints ";

/// Why we stopped listening to a child.
#[derive(Debug)]
pub enum StopReason {
    Exit(ExitStatus),
    /// With whether it used little CPU time.
    Timeout {
        was_idle: bool,
    },
    /// It reached this limit, in MB.
    Memory(u64),
    /// A driver sent this, and waits for its next request.
    Message(String),
}

/// The end of what a child printed since we last listened.
#[derive(Debug)]
pub struct ChildOutput {
    pub stop: StopReason,
    pub stdout: String,
    pub stderr: String,
    pub elapsed: Duration,
}

impl ChildOutput {
    pub fn succeeded(&self) -> bool {
        self.exit_code() == Some(0)
    }

    /// `None` unless it exited by itself.
    pub fn exit_code(&self) -> Option<i32> {
        match self.stop {
            StopReason::Exit(status) => status.code(),
            _ => None,
        }
    }
}

/// Runs a child on `input` until it ends or the time is up, then kills all that it started.
/// Also tells whether it read any of the input.
pub fn run(
    launch: &Launch,
    input: &[u8],
    timeout: Duration,
    cancel: &Cancel,
) -> Result<(ChildOutput, bool), CheckError> {
    let mut input = as_file(input).map_err(CheckError::Scratch)?;
    let stdin = input.try_clone().map_err(CheckError::Scratch)?;
    let output = Process::spawn(launch, stdin.into())?.listen(timeout, cancel, |_| None)?;
    // The child's handle shares its position with ours.
    Ok((output, input.stream_position().map_err(CheckError::Scratch)? > 0))
}

/// Unlike a pipe, a file never makes us wait for a child that does not read.
fn as_file(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

/// One of our drivers, which answers each request on its stdin with one message on its stdout.
pub struct Driver {
    process: Process,
    requests: io::PipeWriter,
}

impl Driver {
    pub fn spawn(launch: &Launch) -> Result<Self, CheckError> {
        let (stdin, requests) = io::pipe().map_err(CheckError::Supervise)?;
        Ok(Self { process: Process::spawn(launch, stdin.into())?, requests })
    }

    /// Until its first message, `request` must be empty. From then on the driver reads all of a
    /// request before it runs the user's code again, so sending cannot block for long.
    pub fn ask(
        &mut self,
        request: &[u8],
        timeout: Duration,
        cancel: &Cancel,
    ) -> Result<ChildOutput, CheckError> {
        match self.requests.write_all(request) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(CheckError::Supervise(error))
            }
            // If it has died, listening will tell how.
            _ => self.process.listen(timeout, cancel, take_message),
        }
    }
}

fn take_message(stdout: &mut Vec<u8>) -> Option<String> {
    let start = memchr::memmem::find(stdout, MESSAGE_PREFIX)?;
    let end = start + memchr::memchr(b'\n', &stdout[start..])?;
    let message =
        String::from_utf8_lossy(&stdout[start + MESSAGE_PREFIX.len()..end]).trim_end().to_owned();
    stdout.drain(start..=end);
    Some(message)
}

/// A child with its descendants, all killed when this is dropped.
struct Process {
    tree: system::ProcessTree,
    stdout: Capture,
    stderr: Capture,
    memory_mb: u64,
    /// The last sample.
    usage: Usage,
}

impl Process {
    fn spawn(launch: &Launch, stdin: Stdio) -> Result<Self, CheckError> {
        let (stdout, stdout_sink) = Capture::open().map_err(CheckError::Supervise)?;
        let (stderr, mut stderr_sink) = Capture::open().map_err(CheckError::Supervise)?;
        if launch.merges_output {
            stderr_sink = stdout_sink.try_clone().map_err(CheckError::Supervise)?;
        }
        let mut command = launch.command();
        command.stdin(stdin).stdout(stdout_sink).stderr(stderr_sink);
        let name = command.get_program().display().to_string();
        let tree = system::ProcessTree::spawn(command).map_err(|cause| spawn_error(name, cause))?;
        Ok(Self { tree, stdout, stderr, memory_mb: launch.memory_mb, usage: Usage::at_start() })
    }

    fn listen(
        &mut self,
        timeout: Duration,
        cancel: &Cancel,
        take_message: fn(&mut Vec<u8>) -> Option<String>,
    ) -> Result<ChildOutput, CheckError> {
        let started = system::now();
        let mut halfway: Option<Usage> = None;
        let root = self.tree.id();
        let stop = loop {
            cancel.check()?;
            // The clock is read first and the output last, so that no pause of ours makes a
            // finished child late, or loses the end of its output.
            let elapsed = system::now() - started;
            let status = self.tree.try_wait().map_err(CheckError::Supervise)?;
            let mut received = self.stdout.drain().map_err(CheckError::Supervise)?;
            received += self.stderr.drain().map_err(CheckError::Supervise)?;
            if self.usage.exceeds(self.memory_mb, root) {
                break StopReason::Memory(self.memory_mb);
            } else if let Some(message) = take_message(&mut self.stdout.bytes) {
                break StopReason::Message(message);
            } else if let Some(status) = status {
                break StopReason::Exit(status);
            } else if elapsed >= timeout {
                let was_idle = halfway.is_some_and(|usage| usage.has_been_idle(root));
                break StopReason::Timeout { was_idle };
            } else if halfway.is_none() && elapsed >= timeout / 2 {
                halfway = Some(Usage::of(root));
            } else if received == 0 {
                let sources = [self.stdout.open_source(), self.stderr.open_source()];
                system::wait_for_output(sources.into_iter().flatten(), elapsed);
            }
        };
        Ok(ChildOutput {
            stop,
            stdout: self.stdout.take_text(),
            stderr: self.stderr.take_text(),
            elapsed: system::now() - started,
        })
    }
}

fn spawn_error(program: String, cause: io::Error) -> CheckError {
    match cause.kind() {
        ErrorKind::NotFound if program.contains(' ') => CheckError::QuotedCommand(program),
        ErrorKind::NotFound => CheckError::MissingCommand(program),
        ErrorKind::PermissionDenied => CheckError::NotExecutable(program),
        _ => CheckError::Start(program, cause),
    }
}

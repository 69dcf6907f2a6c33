//! Runs a child that may misbehave: it cannot hang us, flood us or outlive its run.

mod capture;
mod interrupt;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

pub use interrupt::Interrupt;
pub use system::describe;

use self::capture::Capture;
use super::Error;

/// How long to sleep while the child has nothing to say.
const TICK: Duration = Duration::from_millis(1);

pub struct Finished {
    /// `None` after a time-out.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command` on `input` until it ends or the time is up, then kills all that it started.
pub fn run(
    command: &mut Command,
    input: &[u8],
    timeout: Duration,
    interrupt: &Interrupt,
) -> Result<Finished, Error> {
    let mut stdout = Capture::open(|end| command.stdout(end)).map_err(Error::Supervise)?;
    let mut stderr = Capture::open(|end| command.stderr(end)).map_err(Error::Supervise)?;
    command.stdin(as_file(input).map_err(Error::Scratch)?);
    let mut family = Family::spawn(command)?;
    let started = Instant::now();
    let status = loop {
        interrupt.check()?;
        // The clock is read first and the output last, so that no pause of ours makes a finished
        // child late, or loses its last words.
        let late = started.elapsed() >= timeout;
        let status = family.0.try_wait().map_err(Error::Supervise)?;
        let heard =
            stdout.drain().map_err(Error::Supervise)? + stderr.drain().map_err(Error::Supervise)?;
        if status.is_some() || late {
            break status;
        }
        if heard == 0 {
            thread::sleep(TICK);
        }
    };
    Ok(Finished { status, stdout: stdout.into_text(), stderr: stderr.into_text() })
}

/// Unlike a pipe, a file never makes us wait for a child that does not read.
fn as_file(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

/// A child with its descendants, all killed when this is dropped.
struct Family(Child);

impl Family {
    fn spawn(command: &mut Command) -> Result<Self, Error> {
        system::spawn(command).map(Self).map_err(|cause| {
            let name = command.get_program().display().to_string();
            match cause.kind() {
                ErrorKind::NotFound if name.contains(' ') => Error::QuotedCommand(name),
                ErrorKind::NotFound => Error::MissingCommand(name),
                ErrorKind::PermissionDenied => Error::NotExecutable(name),
                _ => Error::Start(name, cause),
            }
        })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        system::kill_descendants(&self.0);
        // These fail only for a child that is already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

//! The fallback outside Unix: output goes through files, and only the child itself is killed.

use std::ffi::c_int;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

pub const STOP_SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

pub type Source = NamedTempFile;

pub fn channel() -> io::Result<(Source, Stdio)> {
    let file = NamedTempFile::new()?;
    let writer = file.reopen()?;
    Ok((file, writer.into()))
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn kill_descendants(_: &Child) {}

pub fn describe(status: ExitStatus) -> String {
    status.to_string()
}

//! How to start a program, kept so that it can be started many times.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

/// Just under the most that macOS allows.
const STACK_KIB: u32 = 65_500;
pub const DEFAULT_MEMORY_MB: u64 = 2048;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    program: OsString,
    args: Vec<OsString>,
    env: Vec<(&'static str, OsString)>,
    /// Where it runs, if not where we do.
    pub folder: Option<PathBuf>,
    /// Sends stderr to stdout, which keeps the two in order.
    pub merges_output: bool,
    /// The limit for it and its children together.
    pub memory_mb: u64,
}

impl Launch {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self { program: program.as_ref().into(), memory_mb: DEFAULT_MEMORY_MB, ..Self::default() }
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name, value.as_ref().into()));
        self
    }

    /// On Unix, gives the main thread a stack of about 64 MiB, if the system allows it.
    pub fn with_large_stack(mut self) -> Self {
        if cfg!(unix) {
            let script = format!("ulimit -s {STACK_KIB} 2>/dev/null; exec \"$0\" \"$@\"");
            let program = std::mem::replace(&mut self.program, "/bin/sh".into());
            self.args.splice(..0, ["-c".into(), script.into(), program]);
        }
        self
    }

    pub(super) fn command(&self) -> Command {
        // By itself, `Command` would miss the `.bat` and `.cmd` shims of Windows.
        let program = which::which(&self.program).unwrap_or_else(|_| self.program.clone().into());
        let mut command = Command::new(program);
        // Into anything but a console, Python on Windows writes the ANSI code page, and so crashes
        // on an arrow or a tick.
        command.env("PYTHONIOENCODING", "utf-8");
        command.args(&self.args).envs(self.env.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

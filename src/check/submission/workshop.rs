//! The temporary folder in which one submission is built and run.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use tempfile::TempDir;

use crate::check::{Error, Feed, Interrupt, excerpt, process};

const BUILD_TIMEOUT: Duration = Duration::from_secs(120);
/// The exit status of a driver whose method takes parameters that it cannot supply.
const CANNOT_CALL: i32 = 97;

pub struct Workshop<'a> {
    folder: TempDir,
    /// The user's file as they named it, and as it is found from the folder.
    named: PathBuf,
    absolute: PathBuf,
    /// Text of ours that can turn up in messages, with what to show in its place.
    aliases: Vec<(String, String)>,
    interrupt: &'a Interrupt,
}

impl<'a> Workshop<'a> {
    pub fn new(path: &Path, interrupt: &'a Interrupt) -> Result<Self, Error> {
        let absolute = std::path::absolute(path).map_err(|e| Error::Read(path.into(), e))?;
        Ok(Self {
            folder: TempDir::with_prefix("minpoints-").map_err(Error::Scratch)?,
            aliases: vec![(absolute.display().to_string(), path.display().to_string())],
            named: path.into(),
            absolute,
            interrupt,
        })
    }

    pub fn source(&self) -> &Path {
        &self.absolute
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let path = self.path(name);
        fs::write(&path, text).map_err(Error::Scratch)?;
        Ok(path)
    }

    /// Makes messages show `theirs` wherever they would show `ours`.
    pub fn alias(&mut self, ours: impl Display, theirs: impl Display) {
        self.aliases.push((ours.to_string(), theirs.to_string()));
    }

    /// Writes the user's source under another name, which messages will not show.
    pub fn write_copy(&mut self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let (path, named) = (self.write(name, text)?, self.named.display().to_string());
        self.alias(path.display(), &named);
        self.alias(format_args!("({name}:"), format_args!("({named}:"));
        Ok(path)
    }

    /// A command whose files, temporary or not, go away with the folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder);
        command.env("TMPDIR", self.folder.path());
        command
    }

    /// Runs the first of `tools` that is installed, and gives its stdout.
    pub fn compile(
        &self,
        tools: &[&'static str],
        arguments: impl Fn(&mut Command) -> &mut Command,
    ) -> Result<String, Error> {
        for tool in tools {
            // In the user's folder, which is where version managers look for their settings.
            let mut command = Command::new(tool);
            arguments(command.env("TMPDIR", self.folder.path()));
            let finished = match process::run(&mut command, &[], BUILD_TIMEOUT, self.interrupt) {
                Err(Error::MissingCommand(_)) => continue,
                finished => finished?,
            };
            let messages = match finished.status {
                Some(status) if status.success() => return Ok(finished.stdout),
                Some(_) => excerpt::start(&self.in_users_terms(&finished.stderr)),
                None => format!("{tool} was stopped after {BUILD_TIMEOUT:?}"),
            };
            let path = self.named.clone();
            return Err(Error::Compile { path, messages });
        }
        Err(Error::MissingTool(tools[0]))
    }

    /// Fails if a run ended because the driver could not call the method.
    pub fn check_call(&self, feed: Feed, status: Option<ExitStatus>) -> Result<(), Error> {
        match (feed, status.and_then(|status| status.code())) {
            (Feed::Call(_), Some(CANNOT_CALL)) => Err(Error::NothingToRun(self.named.clone())),
            _ => Ok(()),
        }
    }

    pub fn in_users_terms(&self, messages: &str) -> String {
        let replace = |text: String, (ours, theirs): &(String, String)| text.replace(ours, theirs);
        self.aliases.iter().fold(messages.into(), replace)
    }
}

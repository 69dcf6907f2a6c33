//! The temporary folder in which one submission is built and run.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

use super::Submission;
use crate::check::run::languages::SourceLanguage;
use crate::check::run::process::{self, Cancel, ChildOutput, Launch, StopReason};
use crate::check::{CheckError, excerpt};

const BUILD_TIMEOUT: Duration = Duration::from_secs(120);

pub struct BuildDir {
    folder: TempDir,
    /// The user's file as they named it, and as it is found from the folder.
    pub named: PathBuf,
    pub source: PathBuf,
    language: &'static SourceLanguage,
    /// Text of ours that can turn up in messages, with what to show in its place.
    aliases: Vec<(String, String)>,
    cancel: Cancel,
    /// What the user should know of how the file was built.
    pub notes: Vec<String>,
    /// Whether the file could be Python 2 or 3, and whether to build it as the less likely one.
    pub is_either_python: bool,
    pub swaps_python: bool,
    /// For a program that is slow to start, a driver that runs it afresh for each request, on the
    /// file that `MINPOINTS_INPUT` names.
    pub repeater: Option<Launch>,
    /// A runtime that the build has not tried, and a run of it that succeeds if it works. It is
    /// run once, after the first crash.
    pub runtime_test: Option<(&'static str, Launch)>,
}

impl BuildDir {
    pub fn new(submission: &Submission, cancel: &Cancel) -> Result<Self, CheckError> {
        let path = &submission.path;
        let source =
            std::path::absolute(path).map_err(|cause| CheckError::Read(path.into(), cause))?;
        let mut parent = env::temp_dir();
        // On macOS it is behind a link, and Node's messages have the resolved path. On Windows a
        // resolved path has a prefix that compilers refuse.
        if cfg!(unix) {
            parent = parent.canonicalize().map_err(CheckError::Scratch)?;
        }
        Ok(Self {
            folder: TempDir::with_prefix_in("minpoints-", parent).map_err(CheckError::Scratch)?,
            aliases: vec![(source.display().to_string(), path.display().to_string())],
            named: path.into(),
            source,
            language: submission.language,
            cancel: cancel.clone(),
            notes: Vec::new(),
            is_either_python: false,
            swaps_python: submission.swaps_python,
            repeater: None,
            runtime_test: None,
        })
    }

    /// Where helper files are looked for.
    pub fn source_folder(&self) -> &Path {
        self.source.parent().unwrap_or(&self.source)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> Result<PathBuf, CheckError> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name("")).map_err(CheckError::Scratch)?;
        fs::write(&path, text).map_err(CheckError::Scratch)?;
        Ok(path)
    }

    /// Makes messages show `theirs` wherever they would show `ours`.
    pub fn alias(&mut self, ours: impl Display, theirs: impl Display) {
        self.aliases.push((ours.to_string(), theirs.to_string()));
    }

    /// Writes the user's source under another name, which messages will not show.
    pub fn write_copy(&mut self, name: &str, text: &str) -> Result<PathBuf, CheckError> {
        let path = self.write(name, text)?;
        self.alias(path.display(), self.named.display().to_string());
        Ok(path)
    }

    /// A program whose files, temporary or not, go away with the folder.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Launch {
        let mut launch = self.tool(program);
        launch.folder = Some(self.folder.path().into());
        launch
    }

    /// A tool runs in the user's folder, which is where version managers look for their settings.
    pub fn tool(&self, name: impl AsRef<OsStr>) -> Launch {
        Launch::new(name).env("TMPDIR", self.folder.path())
    }

    /// Runs one step of a build. Gives `None` if its program is not installed.
    pub fn run(&self, step: &Launch) -> Result<Option<ChildOutput>, CheckError> {
        self.run_within(step, BUILD_TIMEOUT)
    }

    pub fn run_within(
        &self,
        step: &Launch,
        timeout: Duration,
    ) -> Result<Option<ChildOutput>, CheckError> {
        match process::run(step, &[], timeout, &self.cancel) {
            Ok((output, _)) => Ok(Some(output)),
            Err(CheckError::MissingCommand(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Runs the first of `tools` that is installed and works, and gives its stdout.
    pub fn compile(
        &self,
        tools: &[&'static str],
        arguments: impl Fn(Launch) -> Launch,
    ) -> Result<String, CheckError> {
        let mut error = CheckError::MissingTool(tools[0]);
        for &tool in tools {
            let Some(output) = self.run(&arguments(self.tool(tool)))? else { continue };
            match self.compiled(output) {
                Err(CheckError::Compile { messages, .. }) if self.is_stub(tool, &messages)? => {
                    error = CheckError::BrokenTool { tool, messages };
                }
                compiled => return compiled,
            }
        }
        Err(error)
    }

    /// Whether `tool`, which failed with `messages`, cannot even tell its version. macOS and
    /// version managers put such stubs on the path.
    fn is_stub(&self, tool: &str, messages: &str) -> Result<bool, CheckError> {
        if messages.contains(&self.named.display().to_string()) {
            return Ok(false);
        }
        for flag in ["--version", "-version"] {
            if self.run(&self.tool(tool).arg(flag))?.is_some_and(|output| output.succeeded()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The stdout of a step that went well.
    pub fn compiled(&self, output: ChildOutput) -> Result<String, CheckError> {
        let messages = match output.stop {
            StopReason::Exit(status) if status.success() => return Ok(output.stdout),
            StopReason::Timeout { .. } => {
                format!("the compiler was stopped after {BUILD_TIMEOUT:?}")
            }
            StopReason::Memory(limit) => {
                format!("the compiler was stopped at {limit} MB of memory")
            }
            _ => excerpt::start(&self.with_user_paths(&output.stderr)),
        };
        Err(CheckError::Compile { path: self.named.clone(), messages })
    }

    /// Fails if a run that failed with `output` did so for want of a module or a working runtime.
    pub fn rule_out_setup(&mut self, output: &str) -> Result<(), CheckError> {
        let messages = excerpt::end(output);
        if let Some(name) = (self.language.missing_module)(output).map(String::from) {
            return Err(CheckError::MissingModule { path: self.named.clone(), name, messages });
        }
        if let Some((tool, test)) = self.runtime_test.take()
            && !self.run(&test)?.is_some_and(|output| output.succeeded())
        {
            return Err(CheckError::BrokenTool { tool, messages });
        }
        Ok(())
    }

    /// See [`SourceLanguage::explain_crash`].
    pub fn explain_crash(&self, output: &mut String) -> Option<String> {
        (self.language.explain_crash)(output, &self.named.display().to_string())
    }

    /// `messages` with the user's file in place of our copies of it.
    pub fn with_user_paths(&self, messages: &str) -> String {
        let mut messages = messages.to_owned();
        for (ours, theirs) in &self.aliases {
            messages = messages.replace(ours, theirs);
        }
        messages
    }
}

//! Runs one built program on grids.

use std::fs;
use std::process::ExitStatus;
use std::time::Duration;

use super::Feed;
use super::answer::last_integer;
use crate::check::run::process::{self, Cancel, ChildOutput, Driver, Launch, StopReason};
use crate::check::run::source::{Build, Repeater};
use crate::check::{CheckError, Reply, RunResult, excerpt};
use crate::model::Grid;
use crate::text::printable;

/// Starting a driver is no part of any grid's time. It may take this much longer than a grid.
const LOAD_TIME: Duration = Duration::from_secs(15);

pub struct ProgramRunner {
    /// Declared first, so that it dies before its files go.
    driver: Option<Driver>,
    launch: Launch,
    /// If set, a `main` runs through this and not through `launch`.
    pub repeater: Option<Repeater>,
    pub build: Option<Build>,
    pub feed: Feed,
    pub timeout: Duration,
    cancel: Cancel,
    /// Whether any run so far has read from its stdin.
    pub has_read: bool,
}

impl ProgramRunner {
    pub fn new(launch: Launch, feed: Feed, timeout: Duration, cancel: &Cancel) -> Self {
        Self {
            driver: None,
            launch,
            repeater: None,
            build: None,
            feed,
            timeout,
            cancel: cancel.clone(),
            has_read: false,
        }
    }

    pub fn restart(&mut self) {
        self.driver = None;
    }

    pub fn run(&mut self, grid: &Grid) -> Result<RunResult, CheckError> {
        let input = self.feed.input(grid);
        if let Feed::Call(function) = &self.feed {
            return self.call(function.clone(), &input);
        }
        let ChildOutput { stop, stdout, stderr, elapsed } = self.run_main(&input)?;
        let run = RunResult { stderr: self.with_user_paths(stderr), ..read_answer(&stdout).into() };
        self.ended(RunResult { stdout, elapsed, ..run }, &stop)
    }

    fn run_main(&mut self, input: &[u8]) -> Result<ChildOutput, CheckError> {
        if let Some(Repeater { launch, input_file }) = self.repeater.clone() {
            fs::write(input_file, input).map_err(CheckError::Scratch)?;
            return self.ask_driver(&launch, b"\n");
        }
        let (output, has_read) = process::run(&self.launch, input, self.timeout, &self.cancel)?;
        self.has_read |= has_read;
        Ok(output)
    }

    /// What the function returned takes the place of stdout, and all that it printed of stderr.
    fn call(&mut self, function: String, request: &[u8]) -> Result<RunResult, CheckError> {
        let output = self.ask_driver(&self.launch.clone(), request)?;
        let stderr = self.with_user_paths(output.stdout);
        let run = RunResult { stderr, elapsed: output.elapsed, ..Reply::Unreadable.into() };
        let StopReason::Message(message) = &output.stop else {
            return self.ended(run, &output.stop);
        };
        let Some(value) = message.strip_prefix("value ") else {
            self.restart();
            self.rule_out_setup(&run.stderr)?;
            return Err(CheckError::CannotCall { function, messages: excerpt::end(&run.stderr) });
        };
        Ok(RunResult { reply: read_answer(value), stdout: value.into(), ..run })
    }

    /// Makes `run` a crash or a time-out, if that is how it stopped.
    fn ended(&mut self, run: RunResult, stop: &StopReason) -> Result<RunResult, CheckError> {
        Ok(match *stop {
            StopReason::Exit(status) if !status.success() => {
                self.rule_out_setup(&run.stderr)?;
                self.crashed(run, status)
            }
            StopReason::Timeout { was_idle } => {
                RunResult { reply: Reply::Timeout, was_idle, ..run }
            }
            StopReason::Exit(_) | StopReason::Message(_) => run,
        })
    }

    fn rule_out_setup(&mut self, output: &str) -> Result<(), CheckError> {
        self.build.as_mut().map_or(Ok(()), |build| build.rule_out_setup(output))
    }

    /// Starts a driver if none is running, and keeps it only if it replies.
    fn ask_driver(&mut self, launch: &Launch, request: &[u8]) -> Result<ChildOutput, CheckError> {
        let mut driver = if let Some(driver) = self.driver.take() {
            driver
        } else {
            let mut driver = Driver::spawn(launch)?;
            let timeout = self.timeout.saturating_add(LOAD_TIME);
            let loaded = driver.listen(timeout, &self.cancel)?;
            match &loaded.stop {
                StopReason::Message(message) if message == "ready" => driver,
                StopReason::Timeout { .. } => return Err(CheckError::SlowToLoad(timeout)),
                _ => return Ok(loaded),
            }
        };
        driver.send(request)?;
        let output = driver.listen(self.timeout, &self.cancel)?;
        if let StopReason::Message(_) = output.stop {
            self.driver = Some(driver);
        }
        Ok(output)
    }

    fn crashed(&self, mut run: RunResult, status: ExitStatus) -> RunResult {
        let mut how = process::describe(status);
        if let Some(build) = &self.build
            && let Some(explained) = build.explain_crash(&mut run.stderr)
        {
            // It was read from what the program printed, so it could be anything.
            how = printable(&explained);
        }
        RunResult { reply: Reply::Crash(how), ..run }
    }

    fn with_user_paths(&self, printed: String) -> String {
        match &self.build {
            Some(build) if !printed.is_empty() => build.with_user_paths(&printed),
            _ => printed,
        }
    }
}

fn read_answer(text: &str) -> Reply {
    last_integer(text).map_or(Reply::Unreadable, Reply::Answer)
}

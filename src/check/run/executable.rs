//! Runs one built program on grids.

use std::time::Duration;

use super::answer::last_integer;
use super::process::{self, Cancel, ChildOutput, Driver, Launch, StopReason};
use super::source::build_dir::BuildDir;
use super::{InputMode, MACHINE, Spec};
use crate::check::{CheckError, Limits, Program, Reply, RunResult, excerpt};
use crate::model::Grid;
use crate::text::{Form, printable};

/// Starting a driver is no part of any grid's time. It may take this much longer than a grid.
const LOAD_TIME: Duration = Duration::from_secs(15);
/// The file from which a repeater gives a program its stdin.
const INPUT_FILE: &str = "minpoints-input.txt";

/// Dropping it kills its processes and removes its files.
pub struct Executable {
    /// Declared first, so that it dies before its files go.
    driver: Option<Driver>,
    launch: Launch,
    /// If set, a `main` runs through this and not through `launch`.
    pub(super) repeater: Option<Launch>,
    /// `None` for a command.
    pub(super) dir: Option<BuildDir>,
    pub input_mode: InputMode,
    /// The limits that its grids should keep to.
    pub limits: Limits,
    /// What the user should know of how it is run, in sentences.
    pub notes: Vec<String>,
    pub(super) timeout: Duration,
    /// Whether the next time-out counts only if it repeats, with no other program running.
    pub confirms_timeout: bool,
    pub(super) has_company: bool,
    cancel: Cancel,
    /// Whether any run so far has read from its stdin.
    pub(super) has_read: bool,
}

impl Program for Executable {
    fn run(&mut self, grid: &Grid) -> Result<RunResult, CheckError> {
        let shared = MACHINE.read();
        let run = self.run_once(grid)?;
        drop(shared);
        if run.reply != Reply::Timeout || !self.confirms_timeout {
            return Ok(run);
        }
        let _alone = MACHINE.write();
        let run = self.run_once(grid)?;
        // The verdict is then settled, and each further wait would hold up the whole class.
        self.confirms_timeout = run.reply != Reply::Timeout;
        Ok(run)
    }

    fn restart(&mut self) {
        self.driver = None;
    }

    fn keeps_state(&self) -> bool {
        matches!(self.input_mode, InputMode::Call(_))
    }

    fn reads_count(&self) -> bool {
        matches!(self.input_mode, InputMode::Stdin(layout) if layout.form() == Form::Multi)
    }
}

impl Executable {
    /// A program that reads its stdin.
    pub(super) fn new(
        mut launch: Launch,
        spec: &Spec,
        cancel: &Cancel,
    ) -> Result<Self, CheckError> {
        launch.memory_mb = spec.memory_mb;
        Ok(Self {
            driver: None,
            launch,
            repeater: None,
            dir: None,
            input_mode: InputMode::stdin(spec.given_form()),
            limits: spec.limits.applied_to(spec.judge.unwrap_or_default())?,
            notes: Vec::new(),
            timeout: spec.timeout,
            confirms_timeout: false,
            has_company: spec.has_company,
            cancel: cancel.clone(),
            has_read: false,
        })
    }

    /// Whether [`Spec::swaps_python`] would give another program.
    pub fn is_either_python(&self) -> bool {
        self.dir.as_ref().is_some_and(|dir| dir.is_either_python)
    }

    fn run_once(&mut self, grid: &Grid) -> Result<RunResult, CheckError> {
        let input = self.input_mode.encode(grid);
        if let InputMode::Call(function) = &self.input_mode {
            return self.call(function.clone(), &input);
        }
        let ChildOutput { stop, stdout, stderr, elapsed } = self.run_main(&input)?;
        let reply = read_answer(&stdout);
        self.ended(RunResult { reply, stdout, stderr, elapsed, was_idle: false }, &stop)
    }

    fn run_main(&mut self, input: &[u8]) -> Result<ChildOutput, CheckError> {
        if let (Some(mut repeater), Some(dir)) = (self.repeater.clone(), &self.dir) {
            repeater.memory_mb = self.launch.memory_mb;
            let file = dir.write(INPUT_FILE, input)?;
            return self.ask_driver(&repeater.env("MINPOINTS_INPUT", file), b"\n");
        }
        let (output, has_read) = process::run(&self.launch, input, self.timeout, &self.cancel)?;
        self.has_read |= has_read;
        Ok(output)
    }

    /// What the function returned takes the place of stdout, and all that it printed of stderr.
    fn call(&mut self, function: String, request: &[u8]) -> Result<RunResult, CheckError> {
        let ChildOutput { stop, stdout: printed, elapsed, .. } =
            self.ask_driver(&self.launch.clone(), request)?;
        let mut run = RunResult { stderr: printed, elapsed, ..Reply::Unreadable.into() };
        if let StopReason::Message(message) = &stop {
            let Some(value) = message.strip_prefix("value ") else {
                return Err(self.cannot_call(function, &run.stderr));
            };
            run.reply = read_answer(value);
            run.stdout = value.into();
        }
        self.ended(run, &stop)
    }

    fn cannot_call(&mut self, function: String, printed: &str) -> CheckError {
        self.restart();
        let dir = self.dir.as_mut().expect("a function comes from a file");
        let printed = dir.with_user_paths(printed);
        let otherwise = CheckError::CannotCall { function, messages: excerpt::end(&printed) };
        dir.rule_out_setup(&printed).err().unwrap_or(otherwise)
    }

    /// Makes `run` a crash or a time-out, if that is how it stopped.
    fn ended(&mut self, mut run: RunResult, stop: &StopReason) -> Result<RunResult, CheckError> {
        if let Some(dir) = &self.dir {
            run.stderr = dir.with_user_paths(&run.stderr);
        }
        match *stop {
            StopReason::Exit(status) if !status.success() => {
                let mut how = None;
                if let Some(dir) = &mut self.dir {
                    dir.rule_out_setup(&run.stderr)?;
                    // It is read from what the program printed, so it could be anything.
                    how = dir.explain_crash(&mut run.stderr).as_deref().map(printable);
                }
                run.reply = Reply::Crash(how.unwrap_or_else(|| process::describe(status)));
            }
            StopReason::Memory(limit) => {
                run.reply = Reply::Crash(format!("over {limit} MB of memory in use (--memory)"));
            }
            StopReason::Timeout { was_idle } => {
                run.reply = Reply::Timeout;
                run.was_idle = was_idle;
            }
            StopReason::Exit(_) | StopReason::Message(_) => {}
        }
        Ok(run)
    }

    /// Starts a driver if none is running, and keeps it only if it replies.
    fn ask_driver(&mut self, launch: &Launch, request: &[u8]) -> Result<ChildOutput, CheckError> {
        let mut driver = if let Some(driver) = self.driver.take() {
            driver
        } else {
            let mut driver = Driver::spawn(launch)?;
            let timeout = self.timeout.saturating_add(LOAD_TIME);
            let loaded = driver.ask(b"", timeout, &self.cancel)?;
            match &loaded.stop {
                StopReason::Message(message) if message == "ready" => driver,
                StopReason::Timeout { .. } => return Err(CheckError::SlowToLoad(timeout)),
                _ => return Ok(loaded),
            }
        };
        let output = driver.ask(request, self.timeout, &self.cancel)?;
        if let StopReason::Message(_) = output.stop {
            self.driver = Some(driver);
        }
        Ok(output)
    }
}

fn read_answer(text: &str) -> Reply {
    last_integer(text).map_or(Reply::Unreadable, Reply::Answer)
}

//! Builds and runs the user's program on a thread of its own, so that it never holds up a key.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use crate::app::{Action, ProgramAnswer, ProgramEvent, ProgramFailure};
use crate::check::{
    Cancel, CheckError, Executable, Mistake, Observation, PrintedTable, Program, Reply, RunResult,
    Spec, Target, Watcher,
};
use crate::model::Grid;
use crate::text::printable;
use crate::text::shorten;

/// A watched file is read whole at each poll.
const MAX_WATCHED_BYTES: u64 = 1 << 20;
/// How much is kept of what a failed run printed.
const LAST_LINES: usize = 3;
const MAX_LINE_CHARS: usize = 200;

/// A program to bring into the app.
pub struct ProgramSource {
    name: String,
    pub spec: Spec,
    watcher: Option<Watcher>,
    pub mistake: Option<Mistake>,
}

/// Dropping it ends the program's processes and removes its files.
pub struct Worker {
    requests: Sender<RunRequest>,
    stop: Cancel,
    thread: Option<JoinHandle<()>>,
}

struct RunRequest {
    number: u64,
    grid: Grid,
}

struct ProgramServer<OnEvent> {
    spec: Spec,
    requests: Receiver<RunRequest>,
    on_event: OnEvent,
}

impl ProgramSource {
    /// Make it before the check, so that a save during the check is noticed.
    pub fn new(spec: Spec) -> Self {
        let source = source_of(&spec);
        let name = match (&source, &spec.target) {
            (Some(path), _) | (None, Target::File(path)) => path.as_path(),
            (None, Target::Command(program, _)) => Path::new(program),
        };
        let name = name.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, spec, watcher: source.as_deref().map(Watcher::new), mistake: None }
    }

    /// Tells the app of the program.
    pub(super) fn action(&self) -> Action {
        Action::ProgramAttached { name: self.name.clone(), mistake: self.mistake }
    }
}

/// The file to watch. A command's is its script, as in `ruby solve.rb`, or else itself.
fn source_of(spec: &Spec) -> Option<PathBuf> {
    let (program, args) = match &spec.target {
        Target::File(path) => return Some(path.clone()),
        Target::Command(program, args) => (program, args),
    };
    let is_source = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_WATCHED_BYTES)
    };
    args.iter().chain([program]).map(PathBuf::from).find(is_source)
}

impl Worker {
    pub fn start(source: ProgramSource, on_event: impl Fn(ProgramEvent) + Send + 'static) -> Self {
        let ProgramSource { spec, watcher, .. } = source;
        let (sender, requests) = mpsc::channel();
        let server = ProgramServer { spec, requests, on_event };
        let stop = Cancel::default();
        let thread = thread::spawn({
            let stop = stop.clone();
            move || server.run(watcher, &stop)
        });
        Self { requests: sender, stop, thread: Some(thread) }
    }

    pub fn run(&self, number: u64, grid: Grid) {
        // The thread ends early only by a panic, which ends the app too.
        let _ = self.requests.send(RunRequest { number, grid });
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.raise();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl<OnEvent: Fn(ProgramEvent)> ProgramServer<OnEvent> {
    /// Serves requests until `stop` is raised, and builds again after each save.
    fn run(self, watcher: Option<Watcher>, stop: &Cancel) {
        let Some(mut watcher) = watcher else {
            return self.serve(stop);
        };
        while let Ok(None) = watcher.until_saved(stop, |cancel| self.serve(cancel)) {
            (self.on_event)(ProgramEvent::Saved);
        }
    }

    /// Builds the source as it now is, and answers requests until `cancel` is raised.
    fn serve(&self, cancel: &Cancel) {
        let mut built = Executable::build(&self.spec, cancel).map_err(cannot_run);
        while let Some(RunRequest { number: request, grid }) = self.wait(cancel) {
            let result = match &mut built {
                Ok(program) => {
                    let result = self.run_on(program, &grid);
                    // Between runs, nothing would watch its memory.
                    program.restart();
                    result
                }
                Err(failure) => Err(failure.clone()),
            };
            if cancel.is_raised() {
                return;
            }
            let is_within_limits =
                built.as_ref().ok().is_none_or(|program| program.limits.allows(&grid));
            (self.on_event)(ProgramEvent::Ran { request, result, is_within_limits });
        }
    }

    /// The latest request. Those before it are about grids that are gone.
    fn wait(&self, cancel: &Cancel) -> Option<RunRequest> {
        while !cancel.is_raised() {
            match self.requests.recv_timeout(Watcher::INTERVAL) {
                Ok(request) => return Some(self.requests.try_iter().last().unwrap_or(request)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        None
    }

    /// In a fresh process, so that no earlier grid affects it.
    fn run_on(
        &self,
        program: &mut Executable,
        grid: &Grid,
    ) -> Result<ProgramAnswer, ProgramFailure> {
        let seen = Observation::of_fresh_process(program, grid).map_err(cannot_run)?;
        let RunResult { reply, stdout, stderr, .. } = &seen.run;
        let (verdict, reason, printed) = match reply {
            Reply::Answer(answer) => {
                let limits = program.limits;
                let table = PrintedTable::read(program, &seen, &limits).map_err(cannot_run)?;
                return Ok(ProgramAnswer { answer: *answer, table });
            }
            Reply::Crash(how) => ("crashes", format!("It crashed: {how}."), stderr),
            Reply::Timeout => {
                ("too slow", format!("It was still running after {:?}.", self.spec.timeout), stderr)
            }
            Reply::Unreadable => ("no answer", "It gave no integer.".into(), stdout),
        };
        let lines: Vec<_> = lines_with_words(printed).collect();
        Err(failure(verdict, &reason, &lines[lines.len().saturating_sub(LAST_LINES)..]))
    }
}

fn cannot_run(error: CheckError) -> ProgramFailure {
    if let CheckError::Compile { messages, .. } = &error {
        let lines: Vec<_> = lines_with_words(messages).collect();
        return failure("does not compile", "It does not compile:", &lines);
    }
    let message = format!("It cannot be run: {:#}", anyhow::Error::new(error));
    let lines: Vec<_> = lines_with_words(&message).collect();
    failure("cannot run", lines[0], &lines[1..])
}

/// The panel is narrow and wraps, so margins go, and lines that only point at a column.
fn lines_with_words(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(|line| line.trim_start_matches([' ', '│']).trim());
    lines.filter(|line| line.contains(char::is_alphanumeric))
}

fn failure(verdict: &'static str, reason: &str, output: &[&str]) -> ProgramFailure {
    let safe = |line: &&str| printable(&shorten(&line.replace('\t', " "), MAX_LINE_CHARS));
    ProgramFailure { verdict, reason: printable(reason), output: output.iter().map(safe).collect() }
}

//! Runs the app in a terminal: events in, frames and effects out.

mod backlog;
mod clipboard;
mod events;
mod input;
pub mod job;
mod output;
mod profile;
mod session;
mod watchdog;
mod worker;

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::bail;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use backlog::Backlog;
use clipboard::Clipboard;
use events::{EventQueue, LoopEvent};
use input::UserInput;
use job::RunningJob;
pub use profile::Profile;
use session::Session;
use watchdog::Watchdog;
pub use worker::ProgramSource;
use worker::Worker;

use crate::app::command::{GridCommand, ViewCommand};
use crate::app::dialog::Dialog;
use crate::app::{Action, App, Command, Effect, Start, keymap};
use crate::model::SeededRng;
use crate::storage::file::Source;
use crate::storage::record::RecordFile;
use crate::storage::recovery::{self, Flushed, FoundDrafts, Offer, Recovery};
use crate::storage::state_folder;
use crate::text::printable;
use crate::ui::{self, Screen};

/// While events keep coming, a frame is still drawn this often.
const MAX_FRAME_INTERVAL: Duration = Duration::from_millis(50);
/// The footer says "Working..." when the next frame is this late.
const BUSY_AFTER: Duration = Duration::from_millis(200);
/// A signal that came while we were stopped reaches the queue within this time.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);
/// The first frame waits this long to learn the terminal's background. A later reply still counts.
const BACKGROUND_DELAY: Duration = Duration::from_millis(20);

/// How the app ended.
pub struct AppExit {
    /// Unsaved edits wait in the recovery file.
    pub kept_drafts: bool,
    pub daily_result: Option<String>,
    signal: Option<i32>,
}

impl AppExit {
    /// If a signal ended the app, ends the process by that signal, as its sender expects.
    pub fn reraise_signal(&self) -> io::Result<()> {
        if let Some(signal) = self.signal {
            signal_hook::low_level::emulate_default_handler(signal)?;
        }
        Ok(())
    }
}

enum ExitReason {
    Quit,
    Signal(i32),
    Failure(String),
}

struct EventLoop {
    app: App,
    profile: Profile,
    session: Session,
    screen: Screen,
    clipboard: Clipboard,
    recovery: Recovery,
    record: RecordFile,
    /// Whether the record has events that have not been tried on its file.
    record_changed: bool,
    offer: Option<Offer>,
    job: Option<RunningJob>,
    worker: Option<Worker>,
    backlog: Backlog,
    /// When the open question was drawn, if it has been since the last input.
    asked_at: Option<Instant>,
    needs_redraw: bool,
    suspending: bool,
    exit: Option<ExitReason>,
}

pub fn run(
    start: Start,
    program: Option<ProgramSource>,
    profile: Profile,
) -> anyhow::Result<AppExit> {
    let session = Session::new(profile);
    let events = EventQueue::new();
    let sender = events.sender();
    let recovery = Recovery::start(state_folder::path(), move |error| {
        let save = keymap::key(GridCommand::Save);
        let warning = format!("Edits cannot be kept for recovery ({error}). Save with {save}.");
        let _ = sender.send(LoopEvent::Action(Action::Warn(printable(&warning))));
    });
    let mut event_loop = EventLoop {
        app: App::new(SeededRng::fresh_seed()),
        profile,
        session,
        screen: Screen::default(),
        clipboard: Clipboard::default(),
        recovery,
        record: RecordFile::open(state_folder::path().ok()),
        record_changed: false,
        offer: None,
        job: None,
        worker: None,
        backlog: Backlog::default(),
        asked_at: None,
        needs_redraw: true,
        suspending: false,
        exit: None,
    };
    // Before entering the alternate screen, so that a bad file is refused without a flicker.
    if profile.large_digits {
        event_loop.dispatch(Action::Run(ViewCommand::LargeDigits.into()));
    }
    event_loop.begin(start);
    if let Some(program) = program {
        event_loop.start_worker(program, &events);
    }
    let outcome = event_loop.run(&events);
    let exit = event_loop.exit.take();
    if !matches!(exit, Some(ExitReason::Quit)) {
        // A signal or a lost terminal keeps what Ctrl-C would.
        event_loop.dispatch(Action::Run(Command::Interrupt));
    }
    event_loop.sync_record();
    let daily_result = event_loop.app.daily_result();
    let kept_drafts = event_loop.recovery.flush(&[]) == Flushed::Drafts;
    match exit {
        Some(ExitReason::Failure(message)) => bail!(message),
        Some(ExitReason::Signal(signal)) => {
            Ok(AppExit { kept_drafts, daily_result, signal: Some(signal) })
        }
        Some(ExitReason::Quit) | None => {
            outcome?;
            Ok(AppExit { kept_drafts, daily_result, signal: None })
        }
    }
}

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

fn find_drafts(file: Option<&Path>) -> FoundDrafts {
    match state_folder::path() {
        Ok(folder) => recovery::find(&folder, file),
        Err(_) => FoundDrafts::default(),
    }
}

impl EventLoop {
    fn begin(&mut self, start: Start) {
        let found = match &start {
            Start::Load(Source::File(path), ..) => find_drafts(Some(path)),
            _ => find_drafts(None),
        };
        if let Some((offer, drafts)) = found.offer {
            self.offer = Some(offer);
            self.dispatch(Action::DraftsFound(drafts));
        }
        self.dispatch(Action::Record(self.record.record().clone(), None));
        self.dispatch(Action::Today(today()));
        self.dispatch(Action::Start(start));
        if let Some((path, error)) = found.unreadable.first() {
            let warning = format!("Could not read the recovery file {}: {error}.", path.display());
            self.dispatch(Action::Warn(printable(&warning)));
        }
    }

    fn start_worker(&mut self, program: ProgramSource, events: &EventQueue) {
        let action = program.action();
        let sender = events.sender();
        self.worker = Some(Worker::start(program, move |event| {
            let _ = sender.send(LoopEvent::Action(Action::Program(event)));
        }));
        self.dispatch(action);
    }

    fn run(&mut self, events: &EventQueue) -> io::Result<()> {
        if self.exit.is_some() {
            return Ok(());
        }
        events.listen_for_signals()?;
        session::set_panic_hook(events.sender());
        self.session.enter()?;
        events.listen_for_input()?;
        let watchdog = Watchdog::start(BUSY_AFTER, Session::show_busy);
        if self.profile.asks_for_background()
            && let Some(event) = events.wait(Some(BACKGROUND_DELAY))
        {
            self.handle(event);
        }

        while self.exit.is_none() {
            let start = Instant::now();
            let tick_interval = self.app.tick_interval();
            if self.needs_redraw {
                self.draw()?;
            }
            // After the frame, so that no move waits for the disk.
            if self.record_changed {
                self.sync_record();
                continue;
            }
            let timeout =
                if self.job.is_some() { Some(job::PROGRESS_INTERVAL) } else { tick_interval };
            let first = events.wait(timeout);
            let showed_busy = watchdog.watch(|| {
                if let Some(first) = first {
                    self.handle_batch(first, events);
                }
                self.poll_job(Duration::ZERO);
            });
            if showed_busy {
                self.session.invalidate()?;
            }
            if self.suspending {
                self.suspending = false;
                self.suspend(events)?;
            } else if tick_interval.is_some() {
                self.dispatch(Action::Tick(start.elapsed()));
            }
        }
        Ok(())
    }

    /// Handles `first` and whatever else is queued, so that one frame covers them all.
    fn handle_batch(&mut self, first: LoopEvent, events: &EventQueue) {
        let start = Instant::now();
        self.dispatch(Action::Today(today()));
        self.handle(first);
        while self.exit.is_none()
            && start.elapsed() < MAX_FRAME_INTERVAL
            && let Some(event) = events.wait(Some(Duration::ZERO))
        {
            self.handle(event);
        }
    }

    fn sync_record(&mut self) {
        if std::mem::take(&mut self.record_changed) {
            let problem = self.record.sync();
            self.dispatch(Action::Record(self.record.record().clone(), problem));
        }
    }

    fn suspend(&mut self, events: &EventQueue) -> io::Result<()> {
        self.sync_record();
        self.recovery.flush(&[]);
        self.session.suspend()?;
        // `kill %1` wakes us in the background, where entering raw mode would stop us again.
        while self.exit.is_none()
            && let Some(event) = events.wait(Some(SIGNAL_DELAY))
        {
            self.handle(event);
        }
        if self.exit.is_none() {
            self.session.enter()?;
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        if self.app.dialog().is_some_and(Dialog::is_question) {
            self.asked_at.get_or_insert_with(Instant::now);
        }
        let theme = self.profile.theme();
        self.session.draw(|buffer| self.screen = ui::draw(&self.app, &theme, buffer))?;
        self.dispatch(Action::Drawn(self.screen.viewport));
        self.needs_redraw = false;
        Ok(())
    }

    fn handle(&mut self, event: LoopEvent) {
        match event {
            LoopEvent::Input(UserInput::Resize, _) => self.needs_redraw = true,
            LoopEvent::Input(UserInput::Background(background), _) => {
                self.profile.background = Some(background);
                self.needs_redraw = true;
            }
            LoopEvent::Input(input, arrived) => {
                for action in input.into_actions(&self.app, &self.screen) {
                    if !self.is_early_answer(&action, arrived)
                        && self.backlog.accepts(&action, arrived)
                    {
                        self.asked_at = None;
                        let start = Instant::now();
                        self.dispatch(action);
                        self.backlog.record_duration(start.elapsed());
                    }
                }
            }
            LoopEvent::Action(action) => self.dispatch(action),
            LoopEvent::Signal(signal) => self.exit = Some(ExitReason::Signal(signal)),
            LoopEvent::Fatal(what) => self.exit = Some(ExitReason::Failure(what.into())),
        }
    }

    /// A key that was typed or pasted before a question could be seen must not answer it.
    fn is_early_answer(&self, action: &Action, arrived: Instant) -> bool {
        let is_answer = matches!(action, &Action::Key(key) if self.app.is_answer(key));
        is_answer && self.asked_at.is_none_or(|asked| arrived < asked)
    }

    fn dispatch(&mut self, action: Action) {
        self.needs_redraw = true;
        for effect in self.app.update(action) {
            if let Err(error) = self.perform(effect) {
                self.exit = Some(ExitReason::Failure(format!("the terminal failed: {error}")));
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Journal(entry) => self.recovery.note(entry),
            Effect::Run(job) => {
                let timeout = job::progress_delay(&job);
                self.job = Some(RunningJob::start(job));
                self.poll_job(timeout);
            }
            Effect::CancelJob => self.job = None,
            Effect::RunProgram { request, grid } => {
                if let Some(worker) = &self.worker {
                    worker.run(request, grid);
                }
            }
            Effect::Save(request) => self.dispatch(job::save(request)),
            Effect::UpdateRecord(event) => {
                self.record.add(event);
                self.record_changed = true;
            }
            Effect::Copy { text, what } => {
                let is_known = self.clipboard.copy(&text)?;
                self.dispatch(Action::Copied { what, is_known });
            }
            Effect::DropOffer => {
                if let Some(offer) = self.offer.take() {
                    self.recovery.drop_offer(offer);
                }
            }
            Effect::Redraw => self.session.invalidate()?,
            Effect::CheckFiles { grids, asks } => self.dispatch(job::check_files(grids, asks)),
            Effect::Suspend => self.suspending = true,
            Effect::Quit { discarded } => match self.recovery.flush(&discarded) {
                Flushed::Failed => self.dispatch(Action::DraftsNotKept { discarded }),
                Flushed::Drafts | Flushed::NothingToKeep => self.exit = Some(ExitReason::Quit),
            },
            Effect::Fail(message) => self.exit = Some(ExitReason::Failure(message)),
        }
        Ok(())
    }

    /// Gives the app the job's result if it comes within `timeout`, or else its progress.
    fn poll_job(&mut self, timeout: Duration) {
        let Some(job) = &self.job else { return };
        let action = job.poll(timeout);
        if !matches!(action, Action::Working(..)) {
            self.job = None;
        }
        self.dispatch(action);
    }
}

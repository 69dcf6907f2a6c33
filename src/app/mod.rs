//! The app's state, and [`App::update`], the only function that changes it.
//!
//! 1. An [`Action`] comes in, such as a key press. The [`keymap`] turns a key into a [`Command`].
//! 2. The command goes to its handler, most often a mode. A handler changes only its own state,
//!    and returns an [`Outcome`]: a list of [`Request`]s for everything else.
//! 3. [`App::execute`] performs each request, such as an edit of the [`Document`].
//! 4. Nothing here touches the terminal or a file. `update` returns an [`Effect`] for that, and the
//!    result comes back as another action.

mod action;
pub mod command;
mod cursor;
pub mod dialog;
mod document;
mod editor;
mod exporting;
pub mod footer;
mod key;
pub mod keymap;
mod lesson;
pub mod mode;
mod opening;
mod outcome;
mod playing;
pub mod program;
mod puzzles;
mod quitting;
mod samples;
mod saving;
mod view;

use std::time::Duration;

use action::AfterSave;
pub use action::{Action, Effect, Job, Start};
pub use command::{Command, Direction, Tab};
use command::{CompareCommand, DialogCommand, Distance, GridCommand, TypingCommand};
use dialog::{Dialog, Dialogs, Prompt, Question, response};
pub use document::Document;
pub use editor::Changes;
use editor::Editor;
pub use key::Key;
use keymap::Scope;
use lesson::Workspace;
pub use lesson::{Lesson, LessonPage};
use mode::{Context, Mode, Modes};
use outcome::{Outcome, Request};
pub use outcome::{Status, Tone};
use program::UserProgram;
pub use program::{ProgramAnswer, ProgramEvent, ProgramFailure};
use puzzles::Puzzles;
pub use view::{Extent, Heat, HelpViewport, View, Viewport};

use crate::model::{Axis, Pos, Solution};
use crate::storage::record::{Record, RecordEvent};

pub struct App {
    editor: Editor,
    modes: Modes,
    view: View,
    dialogs: Dialogs,
    /// The message in the status line. The next input clears it.
    status: Option<Status>,
    puzzles: Puzzles,
    record: Record,
    lesson: Lesson,
    program: Option<UserProgram>,
    /// Collected during an update, and returned at its end.
    effects: Vec<Effect>,
}

impl App {
    /// Opens on the example. `seed` determines the seeds of all random puzzles.
    pub fn new(seed: u64) -> Self {
        let document = Document::new(samples::EXAMPLE.batch());
        let view = View::default();
        let mut app = Self {
            modes: Modes::new(document.solution()),
            editor: Editor::new(document, view.viewport.page),
            view,
            dialogs: Dialogs::default(),
            status: None,
            puzzles: Puzzles::new(seed),
            record: Record::default(),
            lesson: Lesson::default(),
            program: None,
            effects: Vec::new(),
        };
        app.sync_with_grid();
        app
    }

    /// Applies `action`, and returns the effects that the caller must perform, in order.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let outcome = self.handle_action(action);
        self.execute_all(outcome);
        let outcome = self.check_for_looking();
        self.execute_all(outcome);
        self.with_lesson(Lesson::check_progress);
        if let Some((from, to)) = self.lesson.take_new_place() {
            self.effects.push(Effect::UpdateRecord(Some(RecordEvent::LessonMoved { from, to })));
        }

        // The journal goes first, so that it is complete before a quit.
        let journal = self.editor.document.drain_journal().map(Effect::Journal);
        journal.chain(self.effects.drain(..)).collect()
    }

    fn handle_action(&mut self, action: Action) -> Outcome {
        match action {
            Action::Start(start) => opening::start(start),
            Action::Key(key) => self.handle_key(key),
            Action::Run(command) => self.handle_user_command(command),
            Action::Wheel(axis, direction) => self.handle_wheel(axis, direction),
            Action::Paste(text) => self.handle_paste(text),
            Action::Click(pos) => self.handle_click(pos),
            Action::Tick(elapsed) => {
                self.modes.active_mut().tick(elapsed);
                Outcome::NONE
            }
            Action::Drawn(viewport) => {
                self.view.viewport = viewport;
                self.editor.page = viewport.page;
                Outcome::NONE
            }
            Action::Working(job, percent) => {
                self.dialogs.show_progress(job, percent);
                Outcome::NONE
            }
            Action::Loaded { source, at_start, result } => {
                self.dialogs.hide_progress();
                opening::loaded(self.document(), &source, at_start, result)
            }
            Action::Generated(recipe, result) => {
                self.dialogs.hide_progress();
                puzzles::generated(recipe, result)
            }
            Action::Saved(request, result) => {
                saving::saved(&mut self.editor.document, *request, result)
            }
            Action::DraftsFound(drafts) => Question::Restore(drafts).into(),
            Action::RecoveryFailed(cause) => quitting::warn_of_no_recovery(&cause),
            Action::DraftsNotKept { discarded } => {
                quitting::quit_without_recovery(&mut self.editor, discarded)
            }
            Action::Record(record, problem) => self.receive_record(record, problem),
            Action::Copied { what, is_known } => Outcome::say(exporting::copied(what, is_known)),
            Action::Warn(message) => Outcome::fail(message),
            Action::ProgramAttached { name, mistake } => {
                self.program = Some(UserProgram::new(&name, mistake));
                self.modes.tab = Tab::Compare;
                Outcome::run(CompareCommand::ShowProgram)
            }
            Action::Program(event) => self.handle_program_event(event),
        }
    }

    fn handle_key(&mut self, key: Key) -> Outcome {
        if let Some(command) = keymap::command(&self.scopes(), key) {
            return self.handle_user_command(command);
        }
        keymap::layout_hint(key).map_or(Outcome::NONE, Outcome::say)
    }

    fn handle_wheel(&mut self, axis: Axis, direction: Direction) -> Outcome {
        let command = match self.dialog() {
            Some(Dialog::Help { .. } | Dialog::Menu(_)) => {
                Some(DialogCommand::Go(direction, Distance::One).into())
            }
            Some(_) => None,
            None => self.mode().wheel(axis, direction),
        };
        match command {
            Some(command) => self.handle_user_command(command),
            None => Outcome::NONE,
        }
    }

    fn handle_paste(&mut self, text: String) -> Outcome {
        if self.dialog().is_some() {
            self.status = None;
            self.dialogs.paste(&text);
            return Outcome::NONE;
        }
        self.finish_previous_input();
        match self.with_modes(|modes, cx| modes.active_mut().paste(&text, cx)) {
            Some(outcome) => outcome,
            None => opening::paste(self.document(), text, self.tab()),
        }
    }

    fn handle_click(&mut self, pos: Pos) -> Outcome {
        if self.dialog().is_some() || !self.solution().size().contains(pos) {
            return Outcome::NONE;
        }
        self.finish_previous_input();
        self.view.covered = false;
        self.with_modes(|modes, cx| modes.active_mut().click(pos, cx))
    }

    fn handle_program_event(&mut self, event: ProgramEvent) -> Outcome {
        let Some(program) = &mut self.program else { return Outcome::NONE };
        let outcome = program.receive(event);
        self.with_modes(|modes, cx| modes.compare.follow_program(cx));
        outcome
    }

    /// Runs a command that came from the user, not from another handler.
    fn handle_user_command(&mut self, command: Command) -> Outcome {
        let continues_number =
            self.is_typing() && matches!(command, Command::Typing(_) | Command::Back);
        if continues_number {
            self.status = None;
        } else {
            self.finish_previous_input();
        }
        if !matches!(command, Command::View(_) | Command::Help) {
            self.view.covered = false;
        }
        self.run_command(command)
    }

    /// Ends the number being typed, and clears the status and the highlighted dp changes.
    fn finish_previous_input(&mut self) {
        self.status = None;
        if self.is_typing() {
            self.execute_all(Outcome::run(TypingCommand::Leave));
        }
        self.editor.changes = None;
    }

    /// Passes `command` to its handler.
    fn run_command(&mut self, command: Command) -> Outcome {
        // A question before quitting is about the user's grid, not the lesson's.
        if matches!(command, Command::Quit | Command::Interrupt) {
            self.with_lesson(Lesson::close);
        }
        match command {
            Command::Typing(command) => {
                self.with_modes(|modes, cx| modes.active_mut().type_number(command, cx))
            }
            Command::Edit(command) => self.with_modes(|modes, cx| modes.edit.handle(command, cx)),
            Command::Step(command) => self.with_modes(|modes, cx| modes.step.handle(command, cx)),
            Command::Walk(command) => self.with_modes(|modes, cx| modes.walk.handle(command, cx)),
            Command::Quiz(command) => self.with_modes(|modes, cx| modes.quiz.handle(command, cx)),
            Command::Compare(command) => {
                self.with_modes(|modes, cx| modes.compare.handle(command, cx))
            }
            Command::Play(command) => self.run_play_command(command),
            Command::Cursor(command) => self.with_modes(|modes, cx| {
                let cursor = modes.active_mut().cursor_mut().unwrap_or(cx.cursor);
                cursor::handle(command, cursor, cx.solution, cx.view)
            }),
            Command::View(command) => self.view.handle(command, self.modes.tab),
            Command::Grid(command) => self.run_grid_command(command),
            Command::Dialog(command) => self.run_dialog_command(command),
            Command::Lesson(command) => {
                self.with_lesson(|lesson, workspace| lesson.handle(command, workspace))
            }
            Command::Switch(Tab::Play) => self.enter_play(),
            Command::Switch(tab) => {
                self.switch_mode(tab);
                self.warn_of_looking()
            }
            Command::Help => {
                self.dialogs.toggle_help();
                Outcome::NONE
            }
            Command::Back => self.go_back(),
            Command::Quit => quitting::quit(&mut self.editor),
            Command::Interrupt => quitting::quit_at_once(),
            Command::Suspend => Effect::Suspend.into(),
        }
    }

    fn run_grid_command(&mut self, command: GridCommand) -> Outcome {
        let size = self.solution().size();
        match command {
            GridCommand::History(direction) => self.editor.undo_or_redo(direction),
            GridCommand::Random => self.puzzles.random(size),
            GridCommand::Trap(method) => self.puzzles.trap(method, size),
            GridCommand::Practice => self.puzzles.practice(&self.modes.quiz.slips_to_practise()),
            GridCommand::ChooseRandom => self.puzzles.ask_for_recipe(size),
            GridCommand::Samples => opening::list_samples(),
            GridCommand::Sample(index) => opening::open_sample(index),
            GridCommand::Open => Prompt::open().into(),
            GridCommand::ExplainPaste => opening::explain_paste(),
            GridCommand::Cycle(direction) => opening::cycle_grids(&mut self.editor, direction),
            GridCommand::Save => saving::save(self.document(), AfterSave::Stay),
            GridCommand::SaveAs => saving::ask_for_name(self.document(), AfterSave::Stay),
            GridCommand::Copy => exporting::copy(self.solution().grid()),
            GridCommand::Export => {
                let title = &self.document().origin().name;
                exporting::ask_for_options(&self.modes, title, self.shows_answer())
            }
        }
    }

    fn run_dialog_command(&mut self, command: DialogCommand) -> Outcome {
        match command {
            DialogCommand::Go(direction, distance) => {
                self.dialogs.go(direction, distance, self.view.viewport.help);
                Outcome::NONE
            }
            DialogCommand::Pick(index) => self.dialogs.pick(index),
            DialogCommand::Field(command) => {
                self.dialogs.edit_field(command);
                Outcome::NONE
            }
            DialogCommand::Accept => match self.dialogs.close() {
                Some(dialog) => response::accept(dialog, &self.editor.document, &mut self.puzzles),
                None => Outcome::NONE,
            },
            DialogCommand::Decline => match self.dialogs.close() {
                Some(dialog) => response::decline(dialog, self.document()),
                None => Outcome::NONE,
            },
        }
    }

    fn switch_mode(&mut self, tab: Tab) {
        self.modes.tab = tab;
        self.sync_with_grid();
        let has_found_answer = self.mode().shows_answer(self.solution(), &self.view);
        self.view.enter_mode(tab, has_found_answer);
    }

    /// Leaves the innermost of: a dialog, a number being typed, a mode, the overview.
    fn go_back(&mut self) -> Outcome {
        if let Some(dialog) = self.dialogs.close() {
            return response::cancel(&dialog);
        }
        if self.is_typing() {
            return Outcome::run(TypingCommand::Cancel);
        }
        if self.tab() != Tab::Edit {
            return Outcome::run(Tab::Edit);
        }
        self.view.overview = false;
        Outcome::NONE
    }

    /// Executes the requests in order, each with all that follows from it before the next.
    fn execute_all(&mut self, outcome: Outcome) {
        self.sync_with_grid();
        for request in outcome {
            let follow_up = self.execute(request);
            self.execute_all(follow_up);
        }
    }

    fn execute(&mut self, request: Request) -> Outcome {
        match request {
            Request::Preview(value) => self.editor.preview(value),
            Request::CommitPreview => self.editor.commit_preview(),
            Request::CancelPreview => {
                self.editor.cancel_preview();
                Outcome::NONE
            }
            Request::Edit(operation) => self.editor.edit(operation),
            Request::ReportEdit(report) => match self.editor.answer_change() {
                Some(change) if self.shows_answer() => Outcome::say(format!("{report} {change}")),
                _ => Outcome::say(report),
            },
            Request::OpenBatch(batch, message) => {
                if !batch.is_practice() {
                    self.with_lesson(Lesson::close);
                }
                opening::open_batch(&mut self.editor, batch, message)
            }
            Request::ClearHistory => {
                self.editor.document.clear_history();
                Outcome::NONE
            }
            Request::Deal { level, seed } => self.deal(level, seed),
            Request::Run(command) => self.run_command(command),
            Request::SetStatus(status) => {
                self.status = Some(status);
                Outcome::NONE
            }
            Request::OpenDialog(dialog) => {
                self.dialogs.open(dialog);
                Outcome::NONE
            }
            Request::Effect(effect) => {
                self.effects.push(effect);
                Outcome::NONE
            }
        }
    }

    /// If the grid has changed, reruns the user's program and restarts the active mode.
    fn sync_with_grid(&mut self) {
        if let Some(program) = &mut self.program
            && let Some(effect) = program.follow(self.editor.document.solution().grid())
        {
            self.effects.push(effect);
        }
        self.sync_with_puzzle();
        let version = self.document().version();
        self.with_modes(|modes, cx| modes.restart_if_stale(version, cx));
    }

    /// Calls `handler` with the modes, and the other parts of the app that a mode may use.
    fn with_modes<T>(&mut self, handler: impl FnOnce(&mut Modes, &mut Context) -> T) -> T {
        let mut cx = Context {
            solution: self.editor.document.solution(),
            grid: self.editor.document.version().grid,
            view: &self.view,
            program: self.program.as_ref(),
            cursor: &mut self.editor.cursor,
        };
        handler(&mut self.modes, &mut cx)
    }

    /// Calls `handler` with the lesson, and the parts of the app that the lesson sets up.
    fn with_lesson<T>(&mut self, handler: impl FnOnce(&mut Lesson, Workspace) -> T) -> T {
        let workspace =
            Workspace { editor: &mut self.editor, modes: &mut self.modes, view: &mut self.view };
        handler(&mut self.lesson, workspace)
    }

    fn is_typing(&self) -> bool {
        self.mode().typed().is_some()
    }
}

/// Read-only access, for the screen and the terminal.
impl App {
    /// The active groups of keys, in order of priority.
    pub fn scopes(&self) -> Vec<Scope> {
        let mut scopes = Vec::new();
        match self.dialog() {
            Some(Dialog::Help { .. }) => scopes.push(Scope::Help),
            Some(Dialog::Prompt(_)) => scopes.push(Scope::Prompt),
            Some(Dialog::Menu(_)) => scopes.push(Scope::Menu),
            Some(Dialog::Question(_)) => scopes.push(Scope::Question),
            Some(Dialog::Working { .. }) => {}
            None => {
                if self.lesson.is_step_done() && !self.is_typing() {
                    scopes.push(Scope::LessonDone);
                }
                scopes.extend(self.mode().scopes());
                if self.lesson.is_open() {
                    scopes.push(Scope::Lesson);
                }
                scopes.push(Scope::AnyMode);
            }
        }
        scopes.push(Scope::Anywhere);
        scopes
    }

    /// How soon the app needs an [`Action::Tick`], if at all.
    pub fn tick_interval(&self) -> Option<Duration> {
        if self.dialog().is_some() || self.view.covered {
            return None;
        }
        self.mode().tick_interval()
    }

    /// Whether the screen may reveal the answer.
    pub fn shows_answer(&self) -> bool {
        !self.view.covered && self.mode().shows_answer(self.solution(), &self.view)
    }

    pub fn document(&self) -> &Document {
        &self.editor.document
    }

    pub fn solution(&self) -> &Solution {
        self.document().solution()
    }

    pub fn tab(&self) -> Tab {
        self.modes.tab
    }

    pub fn modes(&self) -> &Modes {
        &self.modes
    }

    pub fn mode(&self) -> &dyn Mode {
        self.modes.active()
    }

    /// The cell that edits apply to.
    pub fn cursor(&self) -> Pos {
        self.editor.cursor
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn program(&self) -> Option<&UserProgram> {
        self.program.as_ref()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.top()
    }

    pub fn status(&self) -> Option<&Status> {
        self.status.as_ref()
    }

    pub fn changes(&self) -> Option<&Changes> {
        self.editor.changes.as_ref()
    }
}

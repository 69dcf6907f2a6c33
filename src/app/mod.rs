//! The app's state, and [`App::update`], the only function that changes it.
//!
//! An [`Action`] comes in, and the [`keymap`] turns a key into a [`Command`]. Its handler works on
//! the [`Context`]. Nothing here touches the terminal or a file: an [`Effect`] goes out for that,
//! and the result comes back as another action.

mod action;
mod changes;
pub mod command;
mod context;
mod copying;
mod cursor;
pub mod dialog;
mod document;
mod editing;
mod effect;
mod exporting;
mod finding;
pub mod footer;
mod key;
pub mod keymap;
pub mod mode;
mod number;
mod opening;
pub mod program;
mod quitting;
mod random;
mod response;
mod samples;
mod saving;
mod selection;
mod status;
mod view;

use std::time::Duration;

pub use action::{Action, Start};
pub use command::{Command, Direction, Tab};
use command::{
    CompareCommand, CursorCommand, DialogCommand, Distance, GridCommand, PlayCommand, StepCommand,
    Subject, TypingCommand,
};
pub use context::Context;
use dialog::{Dialog, Prompt, Question};
use document::{Batch, Document};
use effect::AfterSave;
pub use effect::{Effect, Job, SaveContent, SaveRequest, Saved};
pub use key::Key;
use keymap::{Scope, key};
use mode::{Mode, Modes, Play, choose};
use program::UserProgram;
pub use program::{ProgramAnswer, ProgramEvent, ProgramFailure};
use samples::SAMPLES;
pub use status::{Tone, sentence};
pub use view::{Heat, HelpViewport, Hidden, Viewport};

use crate::model::{Axis, Method, Pos, Puzzle, Solution};
use crate::text::printable;

pub struct App {
    pub cx: Context,
    pub modes: Modes,
}

impl App {
    /// Opens on the example. `seed` determines the seeds of all random grids and puzzles.
    pub fn new(seed: u64) -> Self {
        let cx = Context::new(Document::new(samples::EXAMPLE.batch()), seed);
        Self { modes: Modes::new(cx.solution()), cx }
    }

    /// Applies `action`, and returns the effects that the caller must perform, in order.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        self.handle(action);
        self.follow_grid();

        // The journal goes first, so that it is complete before a quit.
        let journal = self.cx.document.drain_journal().map(Effect::Journal);
        journal.chain(self.cx.effects.drain(..)).collect()
    }

    fn handle(&mut self, action: Action) {
        let cx = &mut self.cx;
        match action {
            Action::Start(start) => self.start(start),
            Action::Key(key) => self.press(key),
            Action::Run(command) => self.run_input(command),
            Action::Wheel(axis, direction) => self.scroll(axis, direction),
            Action::Paste(text) => self.paste(text),
            Action::Click(pos) => {
                if self.dialog().is_none() && self.solution().size().contains(pos) {
                    self.finish_previous_input();
                    self.cx.view.uncover();
                    self.modes.active_mut(self.cx.tab).click(pos, &mut self.cx);
                }
            }
            Action::Drag(pos) => {
                if self.scopes().contains(&Scope::Edit)
                    && pos != self.cx.cursor
                    && self.cx.size().contains(pos)
                {
                    self.finish_previous_input();
                    mode::extend(&mut self.cx, pos);
                }
            }
            Action::Tick(elapsed) => self.modes.active_mut(cx.tab).tick(elapsed),
            Action::Drawn(viewport) => cx.view.viewport = viewport,
            Action::Working(job, percent) => cx.dialogs.show_progress(job, percent),
            Action::Loaded { source, at_start, result } => {
                cx.dialogs.hide_progress();
                opening::loaded(cx, &source, at_start, result);
            }
            Action::Generated(recipe, result) => {
                cx.dialogs.hide_progress();
                random::generated(cx, recipe, result);
            }
            Action::Saved(request, result) => saving::saved(cx, *request, result),
            Action::DraftsFound(drafts) => {
                cx.dialogs.open(Dialog::Question(Question::Restore(drafts)));
            }
            Action::FilesChecked { changed, asks } => quitting::files_checked(cx, &changed, asks),
            Action::DraftsNotKept { discarded } => quitting::quit_without_recovery(cx, discarded),
            Action::Record(record, problem) => {
                cx.record = record;
                if let Some(problem) = problem {
                    cx.fail(printable(&sentence(problem)));
                }
            }
            Action::Copied { what, is_known } => cx.say(copying::copied(what, is_known)),
            Action::Today(date) => cx.today = date,
            Action::Warn(message) => cx.fail(message),
            Action::ProgramAttached { name, mistake } => {
                cx.program = Some(UserProgram::new(&name, mistake));
                self.switch_mode(Tab::Compare);
                self.run(CompareCommand::Show(Subject::Program).into());
            }
            Action::Program(event) => {
                if let Some(message) = cx.program.as_mut().and_then(|it| it.receive(event)) {
                    cx.say(message);
                }
                if cx.tab == Tab::Compare {
                    self.modes.compare.follow_program(cx);
                }
            }
        }
    }

    fn start(&mut self, start: Start) {
        let cx = &mut self.cx;
        match start {
            Start::Example => cx.say(format!(
                "Type over any cell, or paste a grid. New to this? {} is a lesson, {} a puzzle.",
                key(Tab::Lesson),
                key(Tab::Play)
            )),
            Start::Play { level, seed } => {
                let puzzle = match (level, seed) {
                    (_, Some(seed)) => Puzzle::Practice(level.unwrap_or(cx.record.level), seed),
                    (Some(_), None) => choose::deal(level, cx),
                    (None, None) => choose::resume(cx),
                };
                self.play(puzzle);
            }
            Start::Daily(date) => self.play(Puzzle::Daily(date)),
            Start::Passed => cx.say(format!(
                "Your solution passed. Try it on grids of your own: {} edits this one.",
                key(Command::Back)
            )),
            Start::Load(source, options) => {
                cx.emit(Effect::Run(Job::Load { source, options, at_start: true }));
            }
            Start::Counterexample(grid) => {
                let batch = Batch::named("counterexample", grid);
                let copy = key(GridCommand::Copy);
                cx.open(batch, format!("Your solution fails on this grid. {copy} copies it."));
                cx.document.clear_history();
            }
        }
    }

    fn play(&mut self, puzzle: Puzzle) {
        self.modes.play = Some(Play::open(puzzle, &mut self.cx));
        self.switch_mode(Tab::Play);
    }

    fn press(&mut self, key: Key) {
        self.modes.active_mut(self.cx.tab).end_animation();
        if let Some(command) = keymap::command(&self.scopes(), key) {
            self.run_input(command);
        } else if self.dialog().is_none() {
            self.cx.say(keymap::unbound_hint(key));
        }
    }

    /// The wheel scrolls or moves, but never answers a question or takes a move.
    fn scroll(&mut self, axis: Axis, direction: Direction) {
        let command = self.scopes().into_iter().find_map(|scope| match scope {
            Scope::Help | Scope::Menu => Some(DialogCommand::Go(direction, Distance::One).into()),
            Scope::Step => Some(StepCommand::Go(direction, Distance::One).into()),
            Scope::Cursor => Some(CursorCommand::across(axis, direction, Distance::One).into()),
            _ => None,
        });
        if let Some(command) = command {
            self.run_input(command);
        }
    }

    fn paste(&mut self, text: String) {
        match self.cx.dialogs.top_mut() {
            Some(Dialog::Prompt(prompt)) => return prompt.paste(&text),
            Some(_) => return,
            None => self.finish_previous_input(),
        }
        if self.cx.tab != Tab::Compare {
            return opening::paste(&mut self.cx, text);
        }
        match self.modes.compare.paste_table(&text, &self.cx) {
            Ok(message) => self.cx.say(message),
            Err(error) => self.cx.fail(error),
        }
    }

    /// Runs a command that came from a key or a click.
    fn run_input(&mut self, command: Command) {
        if command == Command::Redraw {
            return self.run(command);
        }
        if self.cx.typed.is_some() && matches!(command, Command::Typing(_) | Command::Back) {
            self.cx.status = None;
        } else {
            self.finish_previous_input();
            // The user must see that a number was refused, so the key that ended it does nothing.
            let was_refused = self.cx.status.as_ref().is_some_and(|it| it.tone == Tone::Bad);
            if was_refused && command != Command::Interrupt {
                return;
            }
        }
        if matches!(
            command,
            Command::Step(_) | Command::Quiz(_) | Command::Typing(_) | Command::Cursor(_)
        ) {
            self.cx.view.uncover();
        }
        self.run(command);
    }

    /// Ends the number being typed, and clears the status and the highlighted dp changes.
    fn finish_previous_input(&mut self) {
        self.cx.status = None;
        if let Some(text) = self.cx.typed.take() {
            self.modes.active_mut(self.cx.tab).interrupt_number(text, &mut self.cx);
        }
        self.cx.changes = None;
    }

    /// Passes `command` to its handler.
    fn run(&mut self, command: Command) {
        let Self { cx, modes } = self;
        match command {
            Command::Typing(command) => type_number(cx, modes.active_mut(cx.tab), command),
            Command::Edit(command) => modes.edit.handle(command, cx),
            Command::Step(command) => modes.step.handle(command, cx),
            Command::Walk(command) if cx.tab == Tab::Play => modes.play_mut().walk(command, cx),
            Command::Walk(command) if cx.tab == Tab::Lesson => modes.lesson.walk(command, cx),
            Command::Walk(command) => modes.walk.handle(command, cx),
            Command::Quiz(command) => modes.quiz.handle(command, cx),
            Command::Compare(command) => {
                if let Some(method) = modes.compare.handle(command, cx) {
                    self.watch(method);
                }
            }
            Command::Play(command) => modes.play_mut().handle(command, cx),
            Command::Cursor(command) => {
                let mode = modes.active_mut(cx.tab);
                if let Some(pos) = cursor::handle(cx, command, mode.cursor(cx)) {
                    mode.move_cursor(pos, cx);
                }
            }
            Command::View(command) => cx.change_view(command),
            Command::Grid(command) => self.run_grid_command(command),
            Command::Dialog(command) => self.run_dialog_command(command),
            Command::Lesson(command) => {
                if modes.lesson.handle(command, cx) {
                    self.switch_mode(Tab::Play);
                    let notes = key(PlayCommand::Notes);
                    self.cx.say(format!(
                        "To be sure before you move, press {notes} and fill in the dp values."
                    ));
                }
            }
            Command::Switch(tab) => self.switch_mode(tab),
            Command::Help => cx.dialogs.toggle_help(),
            Command::Back => self.go_back(),
            Command::Quit => quitting::quit(cx, true),
            Command::Interrupt => quitting::quit(cx, false),
            Command::Suspend => cx.emit(Effect::Suspend),
            Command::Redraw => cx.emit(Effect::Redraw),
        }
    }

    fn run_grid_command(&mut self, command: GridCommand) {
        if self.cx.tab.has_own_grid() && command.acts_on_current_grid() {
            let back = key(Command::Back);
            return self.cx.say(format!("That key is for your own grid: {back} returns to it."));
        }
        let shows_answer = self.revealed().is_some();
        let cx = &mut self.cx;
        match command {
            GridCommand::History(direction) => editing::undo_or_redo(cx, direction),
            GridCommand::Random => random::randomise(cx),
            GridCommand::ChooseRandom => {
                let recipe = random::next_recipe(cx);
                cx.dialogs.open(Prompt::recipe(recipe));
            }
            GridCommand::Trap(method) => random::trap(cx, method),
            GridCommand::Practice => random::practice(cx, &self.modes.quiz.slips_to_practise()),
            GridCommand::Samples => opening::list_samples(cx),
            GridCommand::Sample(index) => cx.open(SAMPLES[index].batch(), SAMPLES[index].lesson()),
            GridCommand::Open => cx.dialogs.open(Prompt::open()),
            GridCommand::ExplainPaste => {
                cx.say(
                    "Paste with your terminal's own key: usually Ctrl-Shift-V, or Cmd-V on a Mac.",
                );
            }
            GridCommand::Cycle(direction) => opening::cycle_grids(cx, direction),
            GridCommand::Save => saving::save(cx, AfterSave::Stay),
            GridCommand::SaveAs => cx.dialogs.open(Prompt::save_as(AfterSave::Stay)),
            GridCommand::Copy => copying::copy(cx),
            GridCommand::Export => exporting::ask_for_options(cx, &self.modes.step, shows_answer),
        }
    }

    fn switch_mode(&mut self, tab: Tab) {
        if tab == Tab::Play {
            let cx = &mut self.cx;
            self.modes.play.get_or_insert_with(|| Play::open(choose::resume(cx), cx));
        } else if tab == Tab::Lesson {
            self.modes.lesson.resume(&self.cx);
        }
        self.cx.view.overview &= !tab.has_own_grid();
        self.cx.tab = tab;
        self.cx.selection = None;
        self.cx.typed = None;
        self.cx.view.uncover();
        self.follow_grid();
        if tab == Tab::Compare {
            self.modes.compare.follow_program(&self.cx);
        }
        // While the answer is hidden, Step or Quiz opens covered if it has found it already.
        if self.cx.view.hidden == Hidden::Answer && !tab.has_own_grid() && self.revealed().is_some()
        {
            self.cx.view.hidden = Hidden::Everything;
        }
    }

    /// Opens Step on `method`, at the cell where Compare's table first goes wrong if there is one.
    fn watch(&mut self, method: Method) {
        let wrong_cell = self.modes.compare.first_wrong_cell(self.cx.program.as_ref());
        self.switch_mode(Tab::Step);
        self.run(StepCommand::Choose(method).into());
        match wrong_cell {
            Some(pos) if method == Method::Table => self.modes.step.click(pos, &mut self.cx),
            _ => self.modes.step.playback.seek(0),
        }
    }

    /// Leaves the innermost of: a dialog, a number being typed, a selection, a mode, the overview.
    fn go_back(&mut self) {
        if let Some(dialog) = self.cx.dialogs.close() {
            self.cancel(&dialog);
        } else if self.cx.typed.take().is_some() {
            editing::cancel_preview(&mut self.cx);
        } else if self.cx.selection.is_some() {
            self.cx.selection = None;
        } else if self.cx.tab != Tab::Edit {
            self.switch_mode(Tab::Edit);
        } else {
            self.cx.view.overview = false;
        }
    }

    /// If the grid has changed, reruns the user's program and restarts the active mode.
    fn follow_grid(&mut self) {
        let Context { program, document, effects, .. } = &mut self.cx;
        if let Some(program) = program {
            effects.extend(program.follow(document.solution().grid()));
        }
        self.modes.restart_if_stale(&self.cx);
    }
}

fn type_number(cx: &mut Context, mode: &mut dyn Mode, command: TypingCommand) {
    let mut text = cx.typed.take().unwrap_or_default();
    match command {
        TypingCommand::Type(character) => number::push(&mut text, character),
        TypingCommand::Erase => _ = text.pop(),
        TypingCommand::Commit(motion) => return mode.commit_number(text, motion, cx),
    }
    cx.typed = Some(text);
    mode.preview_number(cx);
}

/// What the screen and the terminal ask.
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
                scopes.extend(self.modes.active(self.cx.tab).scopes(&self.cx));
                scopes.push(Scope::AnyMode);
            }
        }
        scopes.push(Scope::Anywhere);
        scopes
    }

    /// Whether `key` would answer a question that is open.
    pub fn is_answer(&self, key: Key) -> bool {
        let command = keymap::command(&self.scopes(), key);
        let decides = matches!(
            command,
            Some(Command::Dialog(
                DialogCommand::Accept | DialogCommand::Answer(_) | DialogCommand::Pick(_)
            ))
        );
        decides && self.dialog().is_some_and(Dialog::is_question)
    }

    /// How soon the app needs an [`Action::Tick`], if at all.
    pub fn tick_interval(&self) -> Option<Duration> {
        if self.dialog().is_some() || self.cx.view.hidden == Hidden::Everything {
            return None;
        }
        self.modes.active(self.cx.tab).tick_interval()
    }

    /// The grid on show.
    pub fn solution(&self) -> &Solution {
        match self.cx.tab {
            Tab::Play => &self.modes.play().solution,
            Tab::Lesson => &self.modes.lesson.solution,
            _ => self.cx.solution(),
        }
    }

    /// The solution, if the screen may reveal it.
    pub fn revealed(&self) -> Option<&Solution> {
        let is_found = match self.cx.tab {
            Tab::Edit | Tab::Walk | Tab::Compare => return self.cx.unless_hidden(),
            Tab::Step => self.modes.step.has_answer(),
            Tab::Quiz => self.modes.quiz.blanks.shows(Pos::START),
            // The answer is what the player starts with.
            Tab::Play => true,
            Tab::Lesson => self.modes.lesson.has_answer(),
        };
        (is_found && self.cx.view.hidden != Hidden::Everything).then(|| self.solution())
    }

    /// What to print on quitting.
    pub fn daily_result(&self) -> Option<String> {
        let record = &self.cx.record;
        Some(record.result(record.finished(self.cx.daily?)?))
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.cx.dialogs.top()
    }
}

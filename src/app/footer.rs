//! Chooses the keys that the footer shows.

use super::App;
use super::command::Direction::{Back, Forward};
use super::command::{
    Command, CursorCommand, DialogCommand, Distance, EditCommand, FieldCommand, GridCommand, Tab,
    TypingCommand, ViewCommand,
};
use super::dialog::{Dialog, Prompt, Question};
use super::keymap::{self, Hint, Scope};
use super::view::{Hidden, View};

/// A grid with a longer side does not fit on a common screen.
const MAX_SMALL_SIDE: usize = 10;

/// The keys that work now, most useful first.
pub fn hints(app: &App) -> Vec<Hint> {
    if let Some(dialog) = app.dialog() {
        return dialog_hints(dialog);
    }
    if app.cx.view.hidden == Hidden::Everything {
        return vec![Hint::new(ViewCommand::Hide, "show answer")];
    }
    let mut mode_hints = app.modes.active(app.cx.tab).hints(&app.cx);
    if app.cx.typed.is_some() {
        mode_hints.push(Hint::new(TypingCommand::Erase, "erase"));
        return mode_hints;
    }

    if app.cx.tab.has_own_grid() || app.cx.selection.is_some() {
        return mode_hints;
    }

    let mut hints = Vec::new();
    if app.cx.view.overview {
        hints.push(Hint::new(ViewCommand::Zoom, "zoom in"));
    } else if has_large_grid(app) {
        hints.push(Hint::new(ViewCommand::Zoom, "heat map"));
    }
    if app.cx.document.batch().len() > 1 {
        hints.push(Hint::group([Back, Forward].map(GridCommand::Cycle), "grid"));
    }
    hints.extend(mode_hints);
    if app.cx.tab == Tab::Edit {
        hints.extend(shared_hints_in_edit(app));
    } else {
        hints.extend(shared_hints_elsewhere(app));
    }
    hints.push(Hint::new(GridCommand::Export, "export"));
    hints.extend(route_hints(app));
    hints
}

fn shared_hints_in_edit(app: &App) -> Vec<Hint> {
    let is_unsaved = app.cx.document.is_unsaved();
    let mut hints = Vec::new();
    if is_unsaved {
        hints.push(Hint::new(GridCommand::History(Back), "undo"));
        hints.push(Hint::new(GridCommand::Save, "save"));
    }
    hints.push(Hint::new(GridCommand::Random, "random"));
    hints.push(Hint::new(GridCommand::Samples, "samples"));
    hints.push(Hint::new(EditCommand::Blank, "new"));
    hints.push(hide_hint(app));
    if !is_unsaved {
        hints.push(Hint::new(GridCommand::History(Back), "undo"));
    }
    if has_large_grid(app) {
        hints.push(Hint::new(CursorCommand::AskForCell, "go to"));
        hints.push(Hint::new(CursorCommand::Find, "find"));
    }
    hints.push(Hint::group([-1, 1].map(EditCommand::Nudge), "nudge"));
    hints
}

fn shared_hints_elsewhere(app: &App) -> Vec<Hint> {
    let random = Hint::new(GridCommand::Random, "random");
    let mut hints = if app.cx.tab == Tab::Walk || is_hidden(app) {
        vec![hide_hint(app), random]
    } else {
        vec![random, hide_hint(app)]
    };
    if app.scopes().contains(&Scope::Cursor) && has_large_grid(app) {
        hints.push(Hint::new(CursorCommand::AskForCell, "go to"));
    }
    hints
}

fn is_hidden(app: &App) -> bool {
    app.cx.view.hidden == View::most_hidden(app.cx.tab)
}

fn hide_hint(app: &App) -> Hint {
    Hint::new(ViewCommand::Hide, if is_hidden(app) { "show answer" } else { "hide answer" })
}

fn route_hints(app: &App) -> Vec<Hint> {
    if !app.scopes().contains(&Scope::Route) {
        return Vec::new();
    }
    let mut hints = vec![Hint::new(ViewCommand::Overlays, "overlays")];
    if !is_hidden(app) && app.cx.view.overlays.route() {
        let back = CursorCommand::AlongRoute(Back, Distance::One);
        let forward = CursorCommand::AlongRoute(Forward, Distance::One);
        hints.push(Hint::group([back, forward], "along the route"));
        hints.push(Hint::new(CursorCommand::Tightest, "tightest"));
    }
    hints
}

fn has_large_grid(app: &App) -> bool {
    let size = app.solution().size();
    size.rows().max(size.cols()) > MAX_SMALL_SIDE
}

fn dialog_hints(dialog: &Dialog) -> Vec<Hint> {
    let next = DialogCommand::Go(Forward, Distance::One);
    let previous = DialogCommand::Go(Back, Distance::One);
    match dialog {
        Dialog::Help { .. } => vec![
            Hint::group([next, previous], "scroll"),
            Hint::new(DialogCommand::Go(Forward, Distance::Page), "page"),
        ],
        Dialog::Prompt(prompt) => prompt_hints(prompt),
        Dialog::Menu(_) => {
            vec![Hint::group([next, previous], "choose"), Hint::new(DialogCommand::Accept, "open")]
        }
        Dialog::Question(_) => vec![
            Hint::new(DialogCommand::Answer(true), "yes"),
            Hint::new(DialogCommand::Answer(false), "no"),
        ],
        Dialog::Working { .. } => Vec::new(),
    }
}

fn prompt_hints(prompt: &Prompt) -> Vec<Hint> {
    let fields = prompt.fields();
    let mut hints = vec![Hint::new(DialogCommand::Accept, "go ahead")];
    if fields.len() > 1 {
        hints.push(Hint::new(DialogCommand::NextField(Forward), "next field"));
    }
    if fields[prompt.active].is_choice() {
        let previous = FieldCommand::Move(Back, Distance::One);
        let next = FieldCommand::Move(Forward, Distance::One);
        hints.push(Hint::group([previous, next], "choose"));
    }
    hints
}

/// The hints at the end of the footer, which are the last to be dropped when room runs out.
pub fn pinned(app: &App) -> Vec<Hint> {
    let mut candidates = Vec::new();
    if app.dialog().is_some() || app.cx.typed.is_some() {
        candidates.push((Command::Back, "cancel"));
    }
    candidates.push((Command::Help, "help"));
    if !matches!(app.dialog(), Some(Dialog::Question(Question::SaveBeforeQuit(_)))) {
        candidates.push((Command::Quit, "quit"));
    }

    // In a prompt, `?` and `q` are text.
    let scopes = app.scopes();
    candidates
        .into_iter()
        .filter(|&(command, _)| keymap::command(&scopes, keymap::key(command)) == Some(command))
        .map(|(command, label)| Hint::new(command, label))
        .collect()
}

/// The most used of the keys that work in every mode.
pub fn global_hints() -> Vec<Hint> {
    vec![
        Hint::new(Tab::Lesson, "lesson"),
        Hint::new(Tab::Play, "play"),
        Hint::new(ViewCommand::Hide, "hide answer"),
        Hint::new(GridCommand::Random, "random"),
        Hint::new(GridCommand::Samples, "samples"),
        Hint::new(GridCommand::History(Back), "undo"),
        Hint::new(ViewCommand::Zoom, "heat map"),
        Hint::new(ViewCommand::LargeDigits, "large digits"),
        Hint::new(GridCommand::Open, "open"),
        Hint::new(GridCommand::Save, "save"),
        Hint::new(GridCommand::Export, "export"),
        Hint::new(Command::Back, "back"),
        Hint::new(Command::Quit, "quit"),
    ]
}

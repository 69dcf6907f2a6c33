//! When an entry of the footer is worth showing.

use crate::app::App;
use crate::app::dialog::{Dialog, Prompt, Question};
use crate::app::mode::{Ask, Fate, Mode};

pub fn in_edit(app: &App) -> bool {
    matches!(app.mode(), Mode::Edit(_))
}

/// In Edit, and not in the middle of a number.
pub fn editing(app: &App) -> bool {
    matches!(app.mode(), Mode::Edit(None))
}

pub fn in_step_or_quiz(app: &App) -> bool {
    matches!(app.mode(), Mode::Step(_) | Mode::Quiz(_))
}

pub fn playing(app: &App) -> bool {
    matches!(app.mode(), Mode::Step(step) if step.playing)
}

pub fn fate(app: &App) -> Option<Fate> {
    match app.mode() {
        Mode::Walk(walk) if !app.mode().is_typing() => Some(walk.fate(app.solution())),
        _ => None,
    }
}

pub fn walking(app: &App) -> bool {
    matches!(fate(app), Some(Fate::Walking(_)))
}

pub fn has_moved(app: &App) -> bool {
    matches!(app.mode(), Mode::Walk(walk) if walk.route.cells().len() > 1)
}

pub fn quiz_done(app: &App) -> bool {
    matches!(app.mode(), Mode::Quiz(quiz) if quiz.ask == Ask::Done)
}

pub fn overview(app: &App) -> bool {
    app.view().overview
}

/// The grid is too large to be seen whole on a common screen.
pub fn is_large(app: &App) -> bool {
    const LARGE_SIDE: usize = 10;
    let size = app.solution().size();
    !overview(app) && size.rows().max(size.cols()) > LARGE_SIDE
}

pub fn route_shown(app: &App) -> bool {
    app.view().overlays.route() && !app.mode().is_typing()
}

/// `Esc` would end a dialog or a number, not the mode.
pub fn cancels(app: &App) -> bool {
    app.dialog().is_some() || app.mode().is_typing()
}

pub fn asks_to_quit(app: &App) -> bool {
    matches!(app.dialog(), Some(Dialog::Question(Question::SaveBeforeQuit)))
}

fn prompt(app: &App) -> Option<&Prompt> {
    match app.dialog()? {
        Dialog::Prompt(prompt) => Some(prompt),
        _ => None,
    }
}

pub fn several_fields(app: &App) -> bool {
    prompt(app).is_some_and(|prompt| prompt.fields.len() > 1)
}

pub fn has_choices(app: &App) -> bool {
    prompt(app).is_some_and(|prompt| !prompt.fields[prompt.active].choices.is_empty())
}

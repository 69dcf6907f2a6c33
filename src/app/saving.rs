//! Saving a grid, and asking first if that would lose anything.

use std::path::PathBuf;

use super::command::GridCommand;
use super::context::Context;
use super::dialog::{Dialog, Prompt, Question};
use super::effect::{AfterSave, Effect, SaveContent, SaveRequest, Saved};
use super::keymap::key;
use super::quitting;
use crate::storage::file::{FileLink, Origin, SaveError};
use crate::text::printable;

pub fn save(cx: &mut Context, after: AfterSave) {
    match &cx.document.origin().file {
        Some(link) => save_to(cx, link.path.clone(), after),
        None => cx.dialogs.open(Prompt::save_as(after)),
    }
}

pub fn save_to(cx: &mut Context, path: PathBuf, after: AfterSave) {
    let grid = cx.document.solution().grid().clone();
    let content = SaveContent::Grid { grid, opened: cx.document.origin().file.clone(), after };
    cx.emit(Effect::Save(Box::new(SaveRequest { path, content, may_replace: false })));
}

/// Handles the result of an [`Effect::Save`].
pub fn saved(cx: &mut Context, request: SaveRequest, result: Result<Saved, SaveError>) {
    let name = match cx.document.origin() {
        Origin { name, file: Some(link) } if link.path == request.path => name.clone(),
        _ => printable(&request.path.to_string_lossy()),
    };
    match (result, &request.content) {
        (Ok(Saved::Handout(id, fingerprint)), _) => {
            cx.document.note_file_content(&id, fingerprint);
            cx.say(format!("Exported to {name}."));
        }
        (Ok(Saved::Grid(link, after)), _) => {
            cx.say(format!("Saved {name}."));
            mark_saved(cx, name, link, request.may_replace);
            if after == AfterSave::Quit {
                quitting::quit(cx, true);
            }
        }
        (Err(SaveError::NeedsOwnFile(cause)), &SaveContent::Grid { after, .. }) => {
            let mut prompt = Prompt::save_as(after);
            prompt.note = Some(format!("{name} {cause}. Type a new name."));
            cx.dialogs.open(prompt);
        }
        (Err(SaveError::Io(cause)), SaveContent::Grid { .. }) => {
            let advice =
                format!("Your edits are still here: {} saves elsewhere.", key(GridCommand::SaveAs));
            cx.fail(format!("Could not write {name}: {cause}. {advice}"));
        }
        (Err(SaveError::Io(cause)), SaveContent::Handout(_)) => {
            let export = key(GridCommand::Export);
            cx.fail(format!("Could not write {name}: {cause}. {export} tries again."));
        }
        (Err(conflict), _) => {
            if matches!(conflict, SaveError::Changed) {
                cx.document.mark_unsaved(cx.document.version().grid);
            }
            let question = Question::Replace(format!("{name}: {conflict}."), Box::new(request));
            cx.dialogs.open(Dialog::Question(question));
        }
    }
}

/// Unless the file `was_replaced`, it still holds the other grids that it held.
fn mark_saved(cx: &mut Context, name: String, link: FileLink, was_replaced: bool) {
    if let Some(old) = cx.document.origin().file.clone().filter(|_| !was_replaced) {
        cx.document.relink_others(&old, &link);
    }
    if let Some(id) = &link.id {
        cx.document.note_file_content(id, link.fingerprint);
    }
    cx.document.mark_saved(Origin { name, file: Some(link) });
}

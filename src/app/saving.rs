//! Saving a grid, and asking first if that would lose anything.

use std::path::{Path, PathBuf};

use super::command::GridCommand;
use super::context::Context;
use super::dialog::{Dialog, Prompt, Question};
use super::effect::{AfterSave, Effect, SaveContent, SaveRequest};
use super::keymap::key;
use super::quitting;
use crate::storage::file::{FileId, FileLink, Fingerprint, Origin, Overwrite, SaveError};
use crate::text::{self, Style, printable};

pub fn save(cx: &mut Context, after: AfterSave) {
    match &cx.document.origin().file {
        Some(link) if link.lossless => save_to(cx, link.path.clone(), after),
        _ => ask_for_name(cx, after),
    }
}

pub fn ask_for_name(cx: &mut Context, after: AfterSave) {
    let origin = cx.document.origin();
    let mut prompt = Prompt::save_as(after);
    if origin.file.as_ref().is_some_and(|link| !link.lossless) {
        prompt.note = Some(format!(
            "{} holds more than this grid, and saving there would drop the rest. Type a new name.",
            origin.name
        ));
    }
    cx.dialogs.open(prompt);
}

pub fn save_to(cx: &mut Context, path: PathBuf, after: AfterSave) {
    let link = cx.document.origin().file.as_ref();
    let overwrite = match link {
        Some(link) if link.lossless && link.path == path => Overwrite::Unchanged(link.fingerprint),
        _ => Overwrite::Nothing,
    };
    let style = style_for(&path, link);
    let (bytes, written) = text::write(cx.document.solution().grid(), &style);
    let content = SaveContent::Grid { requested: style.form(), written, after };
    cx.emit(Effect::Save(Box::new(SaveRequest { path, bytes, overwrite, content })));
}

/// The opened file's style, unless the new name has another extension.
fn style_for(path: &Path, opened: Option<&FileLink>) -> Style {
    match opened {
        Some(link) if link.path.extension() == path.extension() => link.style.clone(),
        _ => Style::for_file(path),
    }
}

/// Handles the result of an [`Effect::Save`].
pub fn saved(cx: &mut Context, request: SaveRequest, result: Result<FileId, SaveError>) {
    let name = match cx.document.origin() {
        Origin { name, file: Some(link) } if link.path == request.path => name.clone(),
        _ => printable(&request.path.to_string_lossy()),
    };
    match result {
        Ok(id) => finish_save(cx, request, id, name),
        Err(SaveError::Io(cause)) => {
            let advice = advice_after_failure(&request.content);
            cx.fail(format!("Could not write {name}: {cause}. {advice}"));
        }
        Err(conflict) => {
            if matches!(conflict, SaveError::Changed) {
                cx.document.mark_unsaved(cx.document.version().grid);
            }
            let question = Question::Replace(format!("{name}: {conflict}."), Box::new(request));
            cx.dialogs.open(Dialog::Question(question));
        }
    }
}

fn advice_after_failure(content: &SaveContent) -> String {
    match content {
        SaveContent::Grid { .. } => {
            format!("Your edits are still here: {} saves elsewhere.", key(GridCommand::SaveAs))
        }
        SaveContent::Handout => format!("{} tries again.", key(GridCommand::Export)),
    }
}

fn finish_save(cx: &mut Context, request: SaveRequest, id: FileId, name: String) {
    let SaveRequest { path, bytes, content, .. } = request;
    let fingerprint = Fingerprint::of(&bytes);
    cx.document.note_file_content(&id, fingerprint);
    let SaveContent::Grid { requested, written, after } = content else {
        return cx.say(format!("Exported to {name}."));
    };
    let message = if written.form() == requested {
        format!("Saved {name}.")
    } else {
        format!(
            "Saved {name} as {}: as {} it could be read in two ways.",
            written.form().name(),
            requested.name()
        )
    };
    let link = FileLink { path, id: Some(id), style: written, lossless: true, fingerprint };
    cx.document.mark_saved(Origin { name, file: Some(link) });
    cx.say(message);
    if after == AfterSave::Quit {
        quitting::quit(cx, true);
    }
}

//! Copying the grid to the clipboard, and exporting it as a handout or a deck.

use super::command::{GridCommand, Tab};
use super::context::Context;
use super::dialog::Prompt;
use super::dialog::fields::ExportFields;
use super::effect::{Effect, SaveContent, SaveRequest};
use super::keymap::key;
use super::mode::Step;
use super::status::sentence;
use crate::export::{Document, Medium, Stage, Steps};
use crate::model::Method;
use crate::text::literal;

/// Terminals silently drop a longer text. tmux's limit is 1 MB once encoded.
const MAX_CLIPBOARD_BYTES: usize = 700_000;

pub fn copy(cx: &mut Context) {
    let grid = cx.solution().grid();
    // Each cell takes at least a byte, so a huge grid is refused without being formatted.
    if grid.size().cells() < MAX_CLIPBOARD_BYTES {
        let text = literal(grid);
        if text.len() <= MAX_CLIPBOARD_BYTES {
            return cx.emit(Effect::Copy { text, what: "the grid as a bracket literal" });
        }
    }
    cx.fail(format!(
        "Too large for a terminal's clipboard. {} saves it: end the name in .json.",
        key(GridCommand::SaveAs)
    ));
}

/// What to say after an [`Effect::Copy`].
pub fn copied(what: &str, is_known: bool) -> String {
    if is_known {
        format!("Copied {what}.")
    } else {
        format!("Asked the terminal to copy {what}; not all do.")
    }
}

/// Opens the export prompt. It suggests what is on screen: in Step, the method's deck, and
/// elsewhere the solved grid or the worksheet.
pub fn ask_for_options(cx: &mut Context, step: &Step, shows_answer: bool) {
    let in_step = cx.tab == Tab::Step;
    let table_steps = Steps { order: step.order, ..Steps::default() };

    let mut stages = vec![(Stage::Solved, "solved"), (Stage::Blank, "worksheet")];
    if !shows_answer && !in_step {
        stages.reverse();
    }
    if in_step && step.method() == Method::Table {
        let this_step = Steps { only: Some(step.playback.position), ..table_steps };
        stages.insert(0, (Stage::Steps(this_step), "this step"));
    }
    stages.push((Stage::Steps(table_steps), "all steps of the table"));

    let medium = if in_step { Medium::Html } else { Medium::Svg };
    let deck = Steps { method: step.method(), ..table_steps };
    cx.dialogs.open(Prompt::export(medium, stages, deck, &cx.document.origin().name));
}

/// Renders the handout and asks for it to be written, or returns why it cannot be rendered.
pub fn export(cx: &mut Context, fields: &ExportFields) -> Result<(), String> {
    let grids = std::slice::from_ref(cx.solution().grid());
    let document =
        Document::new(fields.title.value(), grids, fields.medium.value(), fields.stage());
    let request = SaveRequest {
        path: fields.path()?,
        content: SaveContent::Handout(document.map_err(sentence)?.to_string().into()),
        may_replace: false,
    };
    cx.emit(Effect::Save(Box::new(request)));
    Ok(())
}

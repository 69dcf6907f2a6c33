//! Copying the grid to the clipboard, and exporting it as a handout or a deck.

use super::action::{Effect, SaveContent, SaveRequest};
use super::command::{GridCommand, Tab};
use super::dialog::{Handout, Prompt};
use super::keymap::key;
use super::mode::Modes;
use super::outcome::{Outcome, sentence};
use crate::export::{Document, Medium, Stage, Steps};
use crate::model::{Grid, Method};
use crate::storage::file::Overwrite;
use crate::text::literal;

/// Terminals silently drop a longer text. tmux's limit is 1 MB once encoded.
const MAX_CLIPBOARD_BYTES: usize = 700_000;

pub fn copy(grid: &Grid) -> Outcome {
    // Each cell takes at least a byte, so a huge grid is refused without being formatted.
    if grid.size().cells() < MAX_CLIPBOARD_BYTES {
        let text = literal(grid);
        if text.len() <= MAX_CLIPBOARD_BYTES {
            return Effect::Copy { text, what: "the grid as a bracket literal" }.into();
        }
    }
    Outcome::fail(format!(
        "Too large for a terminal's clipboard. {} saves it: end the name in .json.",
        key(GridCommand::SaveAs)
    ))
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
pub fn ask_for_options(modes: &Modes, title: &str, shows_answer: bool) -> Outcome {
    let step = &modes.step;
    let in_step = modes.tab == Tab::Step;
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
    Prompt::export(medium, stages, deck, title).into()
}

/// Renders `handout` and asks for it to be written, or returns why it cannot be rendered.
pub fn export(handout: Handout, grid: &Grid) -> Result<Outcome, String> {
    let Handout { medium, stage, path, title } = handout;
    let document = Document::new(&title, std::slice::from_ref(grid), medium, stage);
    let request = SaveRequest {
        path,
        bytes: document.map_err(sentence)?.to_string().into(),
        overwrite: Overwrite::Nothing,
        content: SaveContent::Handout,
    };
    Ok(Effect::Save(Box::new(request)).into())
}

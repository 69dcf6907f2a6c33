//! Exporting the grid as a handout or a deck.

use super::command::Tab;
use super::context::Context;
use super::dialog::Prompt;
use super::dialog::fields::ExportFields;
use super::effect::{Effect, SaveContent, SaveRequest};
use super::mode::Step;
use super::status::sentence;
use crate::export::{Document, Medium, Stage, Steps};
use crate::model::Method;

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

//! Quitting without losing work. Every unsaved grid ends up in its file or in recovery, or is
//! discarded by the answer to a question that named it.

use super::context::Context;
use super::dialog::{Dialog, Question, UnsavedGrids};
use super::effect::Effect;
use crate::storage::draft::GridId;

/// Begins to quit. A grid is safe only if its file still holds it, so the files are looked at first.
pub fn quit(cx: &mut Context, asks: bool) {
    cx.emit(Effect::CheckFiles { grids: cx.document.relying_on_files(), asks });
}

/// Quits, after a question about the current batch if `asks` is set. Every other unsaved grid goes
/// to recovery.
pub fn files_checked(cx: &mut Context, changed: &[GridId], asks: bool) {
    for &id in changed {
        cx.document.mark_unsaved(id);
    }
    let unsaved = if asks { cx.document.at_risk_in_batch() } else { Vec::new() };
    ask_or_quit(cx, unsaved, Vec::new());
}

/// Recovery could not be written, so asks about every unsaved grid that is not yet `discarded`.
pub fn quit_without_recovery(cx: &mut Context, discarded: Vec<GridId>) {
    let mut unsaved = cx.document.at_risk();
    unsaved.retain(|id| !discarded.contains(id));
    ask_or_quit(cx, unsaved, discarded);
}

fn ask_or_quit(cx: &mut Context, unsaved: Vec<GridId>, mut discarded: Vec<GridId>) {
    let Some((&first, others)) = unsaved.split_first() else {
        return cx.emit(Effect::Quit { discarded });
    };
    // "Yes" saves the current grid.
    if first != cx.document.version().grid {
        cx.switch_to(first);
    }
    cx.show_document();
    discarded.extend(&unsaved);
    let question = Question::SaveBeforeQuit(UnsavedGrids {
        current: cx.document.origin().name.clone(),
        others: others.iter().map(|&id| cx.document.origin_of(id).name.clone()).collect(),
        discarded,
    });
    cx.emit(Effect::CancelJob);
    cx.dialogs.open(Dialog::Question(question));
}

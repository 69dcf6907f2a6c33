//! Quitting without losing work. Every unsaved grid ends up in its file or in recovery, or is
//! discarded by the answer to a question that named it.

use super::context::Context;
use super::dialog::{Dialog, Question, UnsavedGrids};
use super::effect::Effect;
use crate::storage::draft::GridId;

/// Asks about the unsaved grids of the current batch. Those of earlier batches go to recovery.
pub fn quit(cx: &mut Context) {
    ask_or_quit(cx, cx.document.at_risk_in_batch(), Vec::new());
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
    cx.leave_play();
    discarded.extend(&unsaved);
    let question = Question::SaveBeforeQuit(UnsavedGrids {
        current: cx.document.origin().name.clone(),
        others: others.iter().map(|&id| cx.document.origin_of(id).name.clone()).collect(),
        discarded,
    });
    cx.emit(Effect::CancelJob);
    cx.dialogs.open(Dialog::Question(question));
}

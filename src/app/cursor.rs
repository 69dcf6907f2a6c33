//! Moving the cursor, in whichever mode has one.

use super::command::{CursorCommand, Motion, ViewCommand};
use super::context::Context;
use super::dialog::Prompt;
use super::keymap::key;
use crate::model::Pos;

/// The cell that `command` leads to from `cursor`, if it moves at once.
pub fn handle(cx: &mut Context, command: CursorCommand, cursor: Pos) -> Option<Pos> {
    let route = cx.unless_hidden().filter(|_| cx.view.overlays.route()).map(|it| it.route());
    match (command, route) {
        (CursorCommand::Go(motion), _) => return Some(target(cx, motion, cursor)),
        (CursorCommand::AskForCell, _) => cx.dialogs.open(Prompt::go_to()),
        (CursorCommand::Find, _) => cx.dialogs.open(Prompt::find(&cx.query)),
        (CursorCommand::Tightest, Some(route)) => return Some(route.tightest()),
        (CursorCommand::AlongRoute(direction, distance), Some(route)) => {
            let stride = cx.view.viewport.stride;
            let cells = distance.amount(stride.rows().max(stride.cols()), usize::MAX);
            // A route has one cell on each diagonal.
            let index = direction.shift(cursor.diagonal(), cells, route.end().diagonal());
            return Some(route.cells()[index]);
        }
        (_, None) => {
            let show = cx.unless_hidden().map_or(ViewCommand::Hide, |_| ViewCommand::Overlays);
            cx.say(format!("The route is hidden: {} shows it.", key(show)));
        }
    }
    None
}

/// The cell that `motion` leads to from `cursor`.
pub fn target(cx: &Context, motion: Motion, cursor: Pos) -> Pos {
    let size = cx.size();
    match motion {
        Motion::Across(axis, direction, distance) => {
            let stride = cx.view.viewport.stride.count(axis);
            let cells = distance.amount(stride, stride * cx.view.viewport.page.count(axis));
            let index = direction.shift(axis.of(cursor), cells, size.count(axis) - 1);
            axis.with(cursor, index)
        }
        Motion::Reading(direction) => {
            size.position(direction.cycle(size.index_of(cursor), size.cells()))
        }
    }
}

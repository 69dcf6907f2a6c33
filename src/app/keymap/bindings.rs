//! Every key: where it works, what it does, and how the help and the footer put that.

use super::conditions::*;
use super::{Binding, Hint, Keys, Scope};
use crate::app::App;
use crate::app::Key::{self, *};
use crate::app::command::Direction::{Back, Forward};
use crate::app::command::Leap::{All, One, Page};
use crate::app::command::{
    Command, CompareCommand, CursorCommand, DialogCommand, Direction, EditCommand, GridCommand,
    Leap, Motion, QuizCommand, StepCommand, TypingCommand, ViewCommand, WalkCommand,
};

use crate::app::mode::{self, Fate};
use crate::model::Axis::{self, Col, Row};
use crate::model::Move;

const SPACE: Key = Char(' ');

/// One binding a line, in the order of the help. The number in a hint is its rank in the footer.
#[rustfmt::skip]
pub(super) static BINDINGS: &[Binding] = {
    use Command::{Compare, Cursor, Dialog, Edit, Grid, Quiz, Step, Switch, Typing, View, Walk};
    &[
    signed(Scope::Edit, "type over the cell; table and route follow each key", &[when(11, "0-9", "type", editing)]),
    keys(Scope::Edit, &[(Enter, Edit(EditCommand::Amend)), (Backspace, Edit(EditCommand::Amend))], "amend the value", &[]),
    keys(Scope::Edit, &[(Delete, Edit(EditCommand::Clear))], "set the value to 0", &[]),
    keys(Scope::Edit, &[(Char('>'), Edit(EditCommand::Nudge(1))), (ShiftUp, Edit(EditCommand::Nudge(1)))], "add 1", &[when(12, "<>", "nudge", |app| editing(app) && !app.document().is_unsaved())]),
    keys(Scope::Edit, &[(Char('<'), Edit(EditCommand::Nudge(-1))), (ShiftDown, Edit(EditCommand::Nudge(-1)))], "take 1", &[]),
    keys(Scope::Edit, &[(Tab, read(Forward)), (SPACE, read(Forward)), (BackTab, read(Back))], "next cell; with Shift, the one before", &[]),
    keys(Scope::Edit, &[(Char('i'), Edit(EditCommand::Insert(Row, Back))), (Char('a'), Edit(EditCommand::Insert(Row, Forward)))], "insert a row above; add one below", &[]),
    keys(Scope::Edit, &[(Char('I'), Edit(EditCommand::Insert(Col, Back))), (Char('A'), Edit(EditCommand::Insert(Col, Forward)))], "insert a column to the left; add one to the right", &[]),
    keys(Scope::Edit, &[(Char('d'), Edit(EditCommand::Remove(Row))), (Char('D'), Edit(EditCommand::Remove(Col)))], "delete the row; the column", &[]),
    keys(Scope::Edit, &[(Char('='), Edit(EditCommand::Resize))], "resize", &[]),
    keys(Scope::Edit, &[(Char('n'), Edit(EditCommand::Blank))], "new blank grid", &[]),

    keys(Scope::Step, &[(Right, Step(StepCommand::Go(Forward, One))), (SPACE, Step(StepCommand::Go(Forward, One)))], "one step forward", &[hint(1, "→", "forward")]),
    keys(Scope::Step, &[(Left, Step(StepCommand::Go(Back, One)))], "one step back", &[hint(2, "←", "back")]),
    keys(Scope::Step, &[(PageUp, Step(StepCommand::Go(Back, Page))), (PageDown, Step(StepCommand::Go(Forward, Page)))], "a row's worth of steps back; forward", &[]),
    keys(Scope::Step, &[(Home, Step(StepCommand::Go(Back, All))), (End, Step(StepCommand::Go(Forward, All)))], "first step; last step", &[hint(30, "Home End", "first, last")]),
    keys(Scope::Step, &[(Enter, Step(StepCommand::Play))], "play or pause", &[when(3, "Enter", "play", |app| !playing(app)), when(3, "Enter", "pause", playing)]),
    keys(Scope::Step, &[(Char('+'), Step(StepCommand::Speed(Forward))), (Char('-'), Step(StepCommand::Speed(Back)))], "faster; slower", &[hint(4, "+-", "speed")]),
    keys(Scope::Step, &[(Tab, Step(StepCommand::Order))], "another fill order", &[hint(5, "Tab", "order")]),

    keys(Scope::Walk, &[(Right, Walk(WalkCommand::Go(Move::Right))), (Down, Walk(WalkCommand::Go(Move::Down)))], "move right; down", &[when(3, "→↓", "move", walking)]),
    keys(Scope::Walk, &[(Left, Walk(WalkCommand::TakeBack)), (Up, Walk(WalkCommand::TakeBack)), (Backspace, Walk(WalkCommand::TakeBack))], "take the move back", &[when(4, "←", "back", has_moved)]),
    keys(Scope::Walk, &[(SPACE, Walk(WalkCommand::Cheapest))], "take a cheapest move", &[when(5, "Space", "cheapest", |app| walking(app) && app.shows_answer())]),
    keys(Scope::Walk, &[(Home, Walk(WalkCommand::Restart))], "back to the first cell", &[when(5, "Home", "again", |app| fate(app).is_some_and(Fate::is_over))]),
    Binding { scope: Scope::Walk, keys: Keys::Class("0-9", |c| c.is_ascii_digit(), typed), help: "type the starting points", hints: &[hint(6, "0-9", "start")] },

    keys(Scope::QuizCell, &[(Enter, Quiz(QuizCommand::PickCell))], "answer with the cell under the cursor", &[hint(11, "Enter", "this cell")]),
    keys(Scope::QuizNeighbour, &[(Right, Quiz(QuizCommand::PickNeighbour(Move::Right))), (Down, Quiz(QuizCommand::PickNeighbour(Move::Down)))], "answer with the right neighbour; the lower one", &[hint(11, "→↓", "neighbour")]),
    signed(Scope::QuizValue, "type the dp value, then Enter", &[hint(11, "0-9", "type")]),
    keys(Scope::QuizOpen, &[(SPACE, Quiz(QuizCommand::Hint))], "a hint; the third gives the answer", &[hint(12, "Space", "hint")]),
    Binding { scope: Scope::QuizOpen, keys: Keys::Class("0-9", |c| c.is_ascii_digit(), |_| Quiz(QuizCommand::TooSoon)), help: "before the value is asked for: a reminder of the question", hints: &[] },
    keys(Scope::Quiz, &[(Tab, Quiz(QuizCommand::Order))], "begin again in another fill order", &[hint(13, "Tab", "other order")]),
    keys(Scope::Quiz, &[(Char('t'), Quiz(QuizCommand::Restart))], "begin again; on a large grid, from where the cursor was", &[when(12, "t", "again", quiz_done)]),

    keys(Scope::Compare, &[(Tab, Compare(CompareCommand::Select(Forward))), (BackTab, Compare(CompareCommand::Select(Back)))], "next method; the one before", &[when(1, "Tab", "method", App::shows_answer)]),
    keys(Scope::Compare, &[(Char('b'), Compare(CompareCommand::Break))], "deal a grid that breaks this method", &[when(2, "b", "break it", App::shows_answer)]),

    keys(Scope::AnyMode, &[(Char('s'), Switch(mode::Tab::Step))], "Step: watch the table being filled", &[when(13, "s", "step", editing)]),
    keys(Scope::AnyMode, &[(Char('w'), Switch(mode::Tab::Walk))], "Walk: try a start and a route; with no overlays, a game", &[when(20, "w", "walk", editing)]),
    keys(Scope::AnyMode, &[(Char('t'), Switch(mode::Tab::Quiz))], "Quiz (test me): fill the table yourself", &[when(20, "t", "quiz", editing)]),
    keys(Scope::AnyMode, &[(Char('c'), Switch(mode::Tab::Compare))], "Compare: wrong methods, or a dp table that you paste", &[when(20, "c", "compare", editing)]),
    keys(Scope::AnyMode, &[(Char('o'), View(ViewCommand::Overlays))], "overlays: dp and route, dp only, route only, none", &[when(22, "o", "overlays", |app| !in_step_or_quiz(app))]),
    keys(Scope::AnyMode, &[(Char('z'), View(ViewCommand::Zoom))], "zoom out to a heat map of the whole grid, or back in", &[when(0, "z", "zoom in", overview), when(8, "z", "overview", is_large)]),
    keys(Scope::AnyMode, &[(Char('v'), View(ViewCommand::Heat))], "colour the heat map by values or by dp", &[]),
    keys(Scope::AnyMode, &[(Char('r'), Grid(GridCommand::Random))], "a new random puzzle of this size", &[when(14, "r", "random", |app| !app.mode().is_typing())]),
    keys(Scope::AnyMode, &[(Char('R'), Grid(GridCommand::ChooseRandom))], "choose its size, range, seed and kind", &[]),
    keys(Scope::AnyMode, &[(Char('e'), Grid(GridCommand::Samples))], "open one of the samples", &[when(23, "e", "samples", editing)]),
    keys(Scope::AnyMode, &[(Char('u'), Grid(GridCommand::History(Back))), (Ctrl('r'), Grid(GridCommand::History(Forward)))], "undo; redo", &[when(15, "u", "undo", editing)]),
    keys(Scope::AnyMode, &[(Ctrl('o'), Grid(GridCommand::Open))], "open a file (or just paste a grid)", &[]),
    keys(Scope::AnyMode, &[(Char(','), Grid(GridCommand::Turn(Back))), (Char('.'), Grid(GridCommand::Turn(Forward)))], "previous grid of several; next", &[when(9, ",.", "grid", |app| app.document().place().1 > 1)]),
    keys(Scope::AnyMode, &[(Ctrl('s'), Grid(GridCommand::Save)), (Char('S'), Grid(GridCommand::SaveAs))], "save; save as", &[when(16, "Ctrl-S", "save", |app| editing(app) && app.document().is_unsaved())]),
    keys(Scope::AnyMode, &[(Char('y'), Grid(GridCommand::Copy))], "copy the grid as a bracket literal", &[]),
    keys(Scope::AnyMode, &[(Char('E'), Grid(GridCommand::Export))], "export a handout or a worksheet", &[when(24, "E", "export", editing)]),

    keys(Scope::Cursor, &[(Left, go(Col, Back, One)), (Down, go(Row, Forward, One)), (Up, go(Row, Back, One)), (Right, go(Col, Forward, One))], "move; a click or the wheel does too", &[hint(10, "←↓↑→", "move")]),
    keys(Scope::Cursor, &[(Char('h'), go(Col, Back, One)), (Char('j'), go(Row, Forward, One)), (Char('k'), go(Row, Back, One)), (Char('l'), go(Col, Forward, One))], "left; down; up; right", &[]),
    keys(Scope::Cursor, &[(Home, go(Col, Back, All)), (End, go(Col, Forward, All))], "first column; last column", &[]),
    keys(Scope::Cursor, &[(PageUp, go(Row, Back, Page)), (PageDown, go(Row, Forward, Page))], "a page up; down", &[]),
    keys(Scope::Cursor, &[(Char('g'), Cursor(CursorCommand::AskForCell))], "go to a cell: type row,col and Enter", &[when(26, "g", "go to", is_large)]),
    keys(Scope::Route, &[(Char('['), Cursor(CursorCommand::AlongRoute(Back, One))), (Char(']'), Cursor(CursorCommand::AlongRoute(Forward, One)))], "back along the route; onward", &[when(25, "[]", "route", route_shown)]),
    keys(Scope::Route, &[(Char('{'), Cursor(CursorCommand::AlongRoute(Back, All))), (Char('}'), Cursor(CursorCommand::AlongRoute(Forward, All)))], "to the start; to the destination", &[]),
    keys(Scope::Route, &[(Char('!'), Cursor(CursorCommand::Tightest))], "to the route's tightest cell", &[when(25, "!", "tightest", route_shown)]),

    keys(Scope::Typing, &[(Enter, Typing(TypingCommand::Keep))], "keep the number", &[when(1, "Enter", "keep", |app| !in_step_or_quiz(app)), when(1, "Enter", "answer", in_step_or_quiz)]),
    keys(Scope::Typing, &[(Tab, keep(Motion::Reading(Forward))), (SPACE, keep(Motion::Reading(Forward))), (BackTab, keep(Motion::Reading(Back)))], "keep it; in Edit, go to the next cell or the one before", &[when(2, "Tab", "next cell", in_edit)]),
    keys(Scope::Typing, &[(Backspace, Typing(TypingCommand::Erase))], "erase a digit", &[hint(3, "Backspace", "erase")]),
    keys(Scope::TypingCell, &[(Left, keep(Motion::Across(Col, Back, One))), (Down, keep(Motion::Across(Row, Forward, One))), (Up, keep(Motion::Across(Row, Back, One))), (Right, keep(Motion::Across(Col, Forward, One)))], "keep it and move", &[]),

    Binding { scope: Scope::Prompt, keys: Keys::Class("text", |_| true, |c| Dialog(DialogCommand::Type(c))), help: "type; this replaces a suggestion", hints: &[] },
    keys(Scope::Prompt, &[(Backspace, Dialog(DialogCommand::Erase)), (Ctrl('u'), Dialog(DialogCommand::EraseAll))], "erase a character; all of them", &[]),
    keys(Scope::Prompt, &[(Tab, item(Forward, One)), (Down, item(Forward, One)), (BackTab, item(Back, One)), (Up, item(Back, One))], "another field", &[when(2, "Tab", "next field", several_fields)]),
    keys(Scope::Prompt, &[(Left, Dialog(DialogCommand::Choose(Back))), (Right, Dialog(DialogCommand::Choose(Forward)))], "another of the field's choices", &[when(3, "←→", "choose", has_choices)]),
    keys(Scope::Prompt, &[(Enter, Dialog(DialogCommand::Accept))], "go ahead", &[hint(1, "Enter", "go ahead")]),
    keys(Scope::Menu, &[(Down, item(Forward, One)), (Up, item(Back, One)), (Char('j'), item(Forward, One)), (Char('k'), item(Back, One))], "another item of a list", &[hint(1, "↓↑", "choose")]),
    keys(Scope::Menu, &[(Enter, Dialog(DialogCommand::Accept))], "open the item", &[hint(2, "Enter", "open")]),
    keys(Scope::Question, &[(Char('y'), Dialog(DialogCommand::Accept)), (Char('n'), Dialog(DialogCommand::Decline))], "answer yes; no", &[hint(1, "y", "yes"), hint(2, "n", "no")]),

    keys(Scope::Help, &[(Down, item(Forward, One)), (Up, item(Back, One)), (Char('j'), item(Forward, One)), (Char('k'), item(Back, One))], "scroll a line", &[hint(1, "↓↑", "scroll")]),
    keys(Scope::Help, &[(PageDown, item(Forward, Page)), (SPACE, item(Forward, Page)), (PageUp, item(Back, Page))], "scroll a page", &[hint(2, "Space", "page")]),
    keys(Scope::Help, &[(Home, item(Back, All)), (End, item(Forward, All))], "to the top; to the end", &[]),

    keys(Scope::Anywhere, &[(Esc, Command::Back)], "cancel, restore what you typed over, or go back to Edit", &[when(90, "Esc", "cancel", cancels), when(90, "Esc", "edit", |app| !cancels(app) && !in_edit(app))]),
    keys(Scope::Anywhere, &[(Char('?'), Command::Help)], "this help", &[hint(91, "?", "help")]),
    keys(Scope::Anywhere, &[(Char('q'), Command::Quit)], "quit; asks first if that would lose your edits", &[when(92, "q", "quit", |app| !asks_to_quit(app))]),
    keys(Scope::Anywhere, &[(Ctrl('c'), Command::Interrupt)], "quit at once; unsaved edits are offered at the next start", &[]),
    keys(Scope::Anywhere, &[(Ctrl('z'), Command::Suspend)], "suspend; fg returns", &[]),
    ]
};

const fn keys(
    scope: Scope,
    keys: &'static [(Key, Command)],
    help: &'static str,
    hints: &'static [Hint],
) -> Binding {
    Binding { scope, keys: Keys::Each(keys), help, hints }
}

/// The keys that type a number of either sign.
const fn signed(scope: Scope, help: &'static str, hints: &'static [Hint]) -> Binding {
    let keys = Keys::Class("0-9 - +", |c| matches!(c, '0'..='9' | '-' | '+'), typed);
    Binding { scope, keys, help, hints }
}

const fn hint(rank: u8, keys: &'static str, word: &'static str) -> Hint {
    when(rank, keys, word, |_| true)
}

const fn when(rank: u8, keys: &'static str, word: &'static str, applies: fn(&App) -> bool) -> Hint {
    Hint { rank, keys, word, applies }
}

const fn go(axis: Axis, direction: Direction, leap: Leap) -> Command {
    Command::Cursor(CursorCommand::Go(Motion::Across(axis, direction, leap)))
}

const fn read(direction: Direction) -> Command {
    Command::Cursor(CursorCommand::Go(Motion::Reading(direction)))
}

const fn keep(motion: Motion) -> Command {
    Command::Typing(TypingCommand::KeepAndGo(motion))
}

const fn item(direction: Direction, leap: Leap) -> Command {
    Command::Dialog(DialogCommand::Go(direction, leap))
}

fn typed(character: char) -> Command {
    Command::Typing(TypingCommand::Type(character))
}

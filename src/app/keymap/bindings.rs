//! The table of keys. Within a scope, the order here is the order of the help.

use super::{Binding, Scope};
use crate::app::command::Direction::{Back, Forward};
use crate::app::command::Distance::{All, One, Page};
use crate::app::command::{
    Command, CompareCommand, CursorCommand, DialogCommand, EditCommand, FieldCommand, GridCommand,
    LessonCommand, Motion, PlayCommand, QuizCommand, StepCommand, Tab, TypingCommand, ViewCommand,
    WalkCommand,
};
use crate::app::key::Key;
use crate::app::number;
use crate::app::selection::Shape;
use crate::model::Axis::{Col, Row};
use crate::model::{Level, Method, Move, WrongMethod};

const SPACE: Key = Key::Char(' ');

pub fn all() -> Vec<Binding> {
    let groups = [
        edit(),
        step(),
        walking(Scope::Walk),
        walk(),
        quiz(),
        compare(),
        walking(Scope::Play),
        play(),
        walking(Scope::LessonWalk),
        lesson(),
        any_mode(),
        cursor(),
        anywhere(),
        typing(),
        dialogs(),
    ];
    groups.into_iter().flatten().collect()
}

fn bind(scope: Scope, help: &'static str) -> Binding {
    Binding { scope, help, keys: Vec::new(), class: None }
}

fn type_into_number(character: char) -> Command {
    TypingCommand::Type(number::to_ascii(character)).into()
}

fn edit() -> Vec<Binding> {
    use EditCommand::*;
    let extend = |axis, direction| Extend(Motion::Across(axis, direction, One));
    vec![
        bind(Scope::Edit, "type over the cell or the selection; table and route follow each key")
            .class("0-9 - +", number::can_start, type_into_number),
        bind(Scope::Edit, "amend the value")
            .key(Key::Enter, AmendOrEndRow)
            .key(Key::Backspace, Amend),
        bind(Scope::Edit, "set to 0; add 1; take 1")
            .key(Key::Delete, Clear)
            .key('>', Nudge(1))
            .key('<', Nudge(-1)),
        bind(Scope::Edit, "select; a drag does too")
            .key(Key::ShiftLeft, extend(Col, Back))
            .key(Key::ShiftDown, extend(Row, Forward))
            .key(Key::ShiftUp, extend(Row, Back))
            .key(Key::ShiftRight, extend(Col, Forward)),
        bind(Scope::Edit, "select from here; whole rows; all")
            .key('v', Select(Shape::Cells))
            .key('V', Select(Shape::Rows))
            .key(Key::Ctrl('a'), Select(Shape::All)),
        bind(Scope::Edit, "put the copy at the cursor").key('p', PutCopy),
        bind(Scope::Edit, "next cell; with Shift, the one before")
            .key(Key::Tab, Next(Forward))
            .key(SPACE, Separate)
            .key(Key::BackTab, Next(Back)),
        bind(Scope::Edit, "insert a row above; add one below")
            .key('i', Insert(Row, Back))
            .key('a', Insert(Row, Forward)),
        bind(Scope::Edit, "insert a column to the left; add one to the right")
            .key('I', Insert(Col, Back))
            .key('A', Insert(Col, Forward)),
        bind(Scope::Edit, "delete the rows; the columns")
            .key('d', Remove(Row))
            .key('D', Remove(Col)),
        bind(Scope::Edit, "resize").key('=', Resize),
        bind(Scope::Edit, "new blank grid").key('n', Blank),
    ]
}

fn step() -> Vec<Binding> {
    use StepCommand::*;
    let mut methods = bind(Scope::Step, "recursion; memo; table; one-row; binary-search; forward");
    for (digit, method) in ('1'..).zip(Method::ALL) {
        methods = methods.key(digit, Choose(method));
    }
    vec![
        bind(Scope::Step, "one step forward")
            .key(Key::Right, Go(Forward, One))
            .key(SPACE, Go(Forward, One)),
        bind(Scope::Step, "one step back").key(Key::Left, Go(Back, One)),
        bind(Scope::Step, "a row's worth of steps, or a pass of the search, back; forward")
            .key(Key::PageUp, Go(Back, Page))
            .key(Key::PageDown, Go(Forward, Page)),
        bind(Scope::Step, "first step; last step")
            .key(Key::Home, Go(Back, All))
            .key(Key::End, Go(Forward, All)),
        bind(Scope::Step, "play or pause").key(Key::Enter, Play),
        bind(Scope::Step, "faster; slower").key('+', Speed(Forward)).key('-', Speed(Back)),
        methods,
        bind(Scope::Step, "list the methods, with their cost on this grid").key('m', ListMethods),
        bind(Scope::Step, "the listing in pseudocode, Python, C++ or Java").key('p', Language),
        bind(Scope::Step, "scroll the listing")
            .key(Key::Up, Scroll(Back))
            .key(Key::Down, Scroll(Forward)),
        bind(Scope::Step, "a grid on which forward is wrong")
            .key('b', GridCommand::Trap(WrongMethod::Forward)),
        bind(Scope::Step, "another order to fill the table in").key(Key::Tab, Order),
    ]
}

/// The keys that Walk, Play and the lesson share.
fn walking(scope: Scope) -> Vec<Binding> {
    use WalkCommand::*;
    vec![
        bind(scope, "move right; down")
            .key(Key::Right, Go(Move::Right))
            .key(Key::Down, Go(Move::Down)),
        bind(scope, "take the move back")
            .key(Key::Left, TakeBack)
            .key(Key::Up, TakeBack)
            .key(Key::Backspace, TakeBack),
        bind(scope, "start again").key(Key::Enter, Restart).key(Key::Home, Restart),
    ]
}

fn walk() -> Vec<Binding> {
    vec![
        bind(Scope::Walk, "take a cheapest move").key(SPACE, WalkCommand::Cheapest),
        bind(Scope::Walk, "type the starting points").class(
            "0-9",
            number::is_digit,
            type_into_number,
        ),
    ]
}

fn quiz() -> Vec<Binding> {
    use QuizCommand::*;
    vec![
        bind(Scope::QuizOpen, "type the dp value of the cell under the cursor, then Enter").class(
            "0-9 - +",
            number::can_start,
            type_into_number,
        ),
        bind(Scope::QuizOpen, "go to a cell that can be filled now").key(Key::Enter, PickCell),
        bind(Scope::QuizOpen, "a hint; the third gives the answer").key(SPACE, Hint),
        bind(Scope::QuizDone, "at the end: a next grid, to practise your slips")
            .key('n', GridCommand::Practice),
        bind(Scope::Quiz, "begin again in another fill order").key(Key::Tab, Order),
        bind(Scope::Quiz, "begin again; on a large grid, from Edit's cursor").key('t', Restart),
    ]
}

fn compare() -> Vec<Binding> {
    use CompareCommand::*;
    vec![
        bind(Scope::Compare, "next method; the one before")
            .key(Key::Tab, Select(Forward))
            .key(Key::BackTab, Select(Back)),
        bind(Scope::Compare, "step through this method on this grid").key(Key::Enter, StepThrough),
        bind(Scope::Compare, "deal a grid that breaks this method").key('b', Break),
    ]
}

fn play() -> Vec<Binding> {
    use PlayCommand::*;
    let mut levels = bind(Scope::Play, "a puzzle that is easy; medium; hard; expert");
    for (digit, level) in ('1'..).zip(Level::ALL) {
        levels = levels.key(digit, Choose(level));
    }
    let mut arrows = bind(Scope::Notes, "in notes: move");
    for (key, motion) in [Key::Left, Key::Down, Key::Up, Key::Right].into_iter().zip(Motion::ARROWS)
    {
        arrows = arrows.key(key, MoveCursor(motion));
    }
    let onward = MoveCursor(Motion::Reading(Forward));
    vec![
        bind(Scope::Play, "a hint: what each of the next two cells needs").key(SPACE, Hint),
        bind(Scope::Play, "take notes, or go back to walking").key('n', Notes),
        bind(Scope::Play, "give up").key('x', GiveUp),
        bind(Scope::Play, "another puzzle; today's daily").key('r', Another).key('D', Daily),
        levels,
        bind(Scope::Play, "back to the puzzle that you left").key('u', Previous),
        bind(Scope::Play, "your record").key(Key::Tab, Record),
        bind(Scope::Play, "copy the result; open the finished puzzle in Edit")
            .key('y', Copy)
            .key('e', Edit),
        bind(Scope::PlayOver, "at the end: the next puzzle").key(Key::Enter, Next),
        bind(Scope::PlayOver, "at the end: the table and the tempting route")
            .key(SPACE, Explain)
            .key('o', Explain),
        arrows,
        bind(Scope::Notes, "in notes: pencil a number under the value").class(
            "0-9",
            number::is_digit,
            type_into_number,
        ),
        bind(Scope::Notes, "in notes: on to the cell before")
            .key(Key::Enter, onward)
            .key(SPACE, onward),
        bind(Scope::Notes, "in notes: erase")
            .key(Key::Backspace, EraseNote)
            .key(Key::Delete, EraseNote),
        bind(Scope::Notes, "in notes: back to walking").key(Key::Esc, Notes),
    ]
}

fn lesson() -> Vec<Binding> {
    use LessonCommand::*;
    vec![
        bind(Scope::LessonQuestion, "type an answer, then Enter").class(
            "0-9 -",
            number::can_start,
            type_into_number,
        ),
        bind(Scope::Lesson, "a hint; the second gives the answer").key(SPACE, Hint).key('x', Hint),
        bind(Scope::Lesson, "go on").key(Key::Enter, Continue),
        bind(Scope::Lesson, "skip this step; take it again, or the one before")
            .key('N', Go(Forward))
            .key('B', Go(Back)),
        bind(Scope::Lesson, "leave").key('L', Tab::Edit),
    ]
}

fn any_mode() -> Vec<Binding> {
    use GridCommand::*;
    use ViewCommand::*;
    vec![
        bind(Scope::AnyMode, "Step: watch the table being filled").key('s', Tab::Step),
        bind(Scope::AnyMode, "Walk: try a start and a route").key('w', Tab::Walk),
        bind(Scope::AnyMode, "Quiz (test me): fill the table yourself").key('t', Tab::Quiz),
        bind(Scope::AnyMode, "Compare: wrong methods, your program, or a pasted dp table")
            .key('c', Tab::Compare),
        bind(Scope::AnyMode, "Play: deal a puzzle, or resume the one under way")
            .key('P', Tab::Play),
        bind(Scope::AnyMode, "the lesson: begin or resume it").key('L', Tab::Lesson),
        bind(Scope::AnyMode, "hide or show all that gives the answer away").key('x', Hide),
        bind(Scope::AnyMode, "overlays: dp and route, dp only, route only, none")
            .key('o', Overlays),
        bind(Scope::AnyMode, "zoom out to a heat map of the whole grid, or back in").key('z', Zoom),
        bind(Scope::AnyMode, "colour the heat map by values or by dp").key('v', Heat),
        bind(Scope::AnyMode, "large digits, for the back row").key('Z', ViewCommand::LargeDigits),
        bind(Scope::AnyMode, "a random grid of this size").key('r', Random),
        bind(Scope::AnyMode, "choose its size, range, seed, and kind or level")
            .key('R', ChooseRandom),
        bind(Scope::AnyMode, "open one of the samples").key('e', Samples),
        bind(Scope::AnyMode, "undo; redo")
            .key('u', History(Back))
            .key(Key::Ctrl('r'), History(Forward)),
        bind(Scope::AnyMode, "open a file").key(Key::Ctrl('o'), Open),
        bind(Scope::AnyMode, "paste a grid, on Windows; elsewhere use the terminal's own key")
            .key(Key::Ctrl('v'), ExplainPaste),
        bind(Scope::AnyMode, "previous grid of several; next")
            .key(',', Cycle(Back))
            .key('.', Cycle(Forward)),
        bind(Scope::AnyMode, "save; save as").key(Key::Ctrl('s'), Save).key('S', SaveAs),
        bind(Scope::AnyMode, "copy the selection, or else the grid as a bracket literal")
            .key('y', Copy),
        bind(Scope::AnyMode, "export a deck of slides, a handout or a worksheet").key('E', Export),
    ]
}

fn cursor() -> Vec<Binding> {
    use CursorCommand::{AlongRoute, AskForCell, Find, Tightest};
    let [left, down, up, right] = CursorCommand::ARROWS;
    vec![
        bind(Scope::Cursor, "move; a click or the wheel does too")
            .key(Key::Left, left)
            .key(Key::Down, down)
            .key(Key::Up, up)
            .key(Key::Right, right),
        bind(Scope::Cursor, "left; down; up; right")
            .key('h', left)
            .key('j', down)
            .key('k', up)
            .key('l', right),
        bind(Scope::Cursor, "first column; last column")
            .key(Key::Home, CursorCommand::across(Col, Back, All))
            .key(Key::End, CursorCommand::across(Col, Forward, All)),
        bind(Scope::Cursor, "a page up; down")
            .key(Key::PageUp, CursorCommand::across(Row, Back, Page))
            .key(Key::PageDown, CursorCommand::across(Row, Forward, Page)),
        bind(Scope::Cursor, "go to a cell: type row,col and Enter").key('g', AskForCell),
        bind(Scope::Cursor, "find a value, min or max; again with Enter for the next")
            .key('/', Find),
        bind(Scope::Route, "back along the route; onward")
            .key('[', AlongRoute(Back, One))
            .key(']', AlongRoute(Forward, One)),
        bind(Scope::Route, "to the start; to the goal")
            .key('{', AlongRoute(Back, All))
            .key('}', AlongRoute(Forward, All)),
        bind(Scope::Route, "to the route's tightest cell").key('!', Tightest),
    ]
}

fn anywhere() -> Vec<Binding> {
    vec![
        bind(Scope::Anywhere, "cancel, restore what you typed over, or go back to Edit")
            .key(Key::Esc, Command::Back),
        bind(Scope::Anywhere, "this help").key('?', Command::Help),
        bind(Scope::Anywhere, "quit; asks first if that would lose your edits")
            .key('q', Command::Quit),
        bind(Scope::Anywhere, "quit at once; unsaved edits are offered at the next start")
            .key(Key::Ctrl('c'), Command::Interrupt),
        bind(Scope::Anywhere, "suspend; fg returns").key(Key::Ctrl('z'), Command::Suspend),
        bind(Scope::Anywhere, "redraw the screen").key(Key::Ctrl('l'), Command::Redraw),
    ]
}

fn typing() -> Vec<Binding> {
    use TypingCommand::*;
    let across = |axis, direction| Commit(Some(Motion::Across(axis, direction, One)));
    vec![
        bind(Scope::Typing, "go on, as in -1,000 or 1e9").class(
            "0-9 , . e",
            number::can_continue,
            type_into_number,
        ),
        bind(Scope::Typing, "keep the number; after Tab, or among new cells, go on")
            .key(Key::Enter, Commit(None)),
        bind(Scope::Typing, "keep it; in Edit, go to the next cell or the one before")
            .key(Key::Tab, Commit(Some(Motion::Reading(Forward))))
            .key(SPACE, Commit(Some(Motion::Reading(Forward))))
            .key(Key::BackTab, Commit(Some(Motion::Reading(Back)))),
        bind(Scope::Typing, "erase a digit").key(Key::Backspace, Erase),
        bind(Scope::TypingCell, "keep it and move")
            .key(Key::Left, across(Col, Back))
            .key(Key::Down, across(Row, Forward))
            .key(Key::Up, across(Row, Back))
            .key(Key::Right, across(Col, Forward)),
    ]
}

fn dialogs() -> Vec<Binding> {
    use DialogCommand::{Accept, Answer, Go, NextField};
    use FieldCommand::{Erase, EraseAll, Move, Type};
    let next = NextField(Forward);
    let previous = NextField(Back);
    vec![
        bind(Scope::Prompt, "type; this replaces a suggestion").class(
            "text",
            |_| true,
            |character| Type(character).into(),
        ),
        bind(Scope::Prompt, "erase before the caret; after it; all")
            .key(Key::Backspace, Erase(Back))
            .key(Key::Delete, Erase(Forward))
            .key(Key::Ctrl('u'), EraseAll),
        bind(Scope::Prompt, "another field")
            .key(Key::Tab, next)
            .key(Key::Down, next)
            .key(Key::BackTab, previous)
            .key(Key::Up, previous),
        bind(Scope::Prompt, "move the caret, or take another of the field's choices")
            .key(Key::Left, Move(Back, One))
            .key(Key::Right, Move(Forward, One))
            .key(Key::Home, Move(Back, All))
            .key(Key::End, Move(Forward, All)),
        bind(Scope::Prompt, "go ahead").key(Key::Enter, Accept),
        bind_up_and_down(Scope::Menu, "another item of a list"),
        bind(Scope::Menu, "open the item").key(Key::Enter, Accept),
        bind(Scope::Menu, "open the item at this place").class(
            "1-9",
            |digit| matches!(digit, '1'..='9'),
            pick_item,
        ),
        bind(Scope::Question, "answer yes; no").key('y', Answer(true)).key('n', Answer(false)),
        bind_up_and_down(Scope::Help, "scroll a line"),
        bind(Scope::Help, "scroll a page")
            .key(SPACE, Go(Forward, Page))
            .key(Key::PageDown, Go(Forward, Page))
            .key(Key::PageUp, Go(Back, Page)),
        bind(Scope::Help, "to the top; to the end")
            .key(Key::Home, Go(Back, All))
            .key(Key::End, Go(Forward, All)),
    ]
}

fn bind_up_and_down(scope: Scope, help: &'static str) -> Binding {
    let down = DialogCommand::Go(Forward, One);
    let up = DialogCommand::Go(Back, One);
    bind(scope, help).key(Key::Down, down).key(Key::Up, up).key('j', down).key('k', up)
}

/// `1` picks the first item of a menu.
fn pick_item(digit: char) -> Command {
    DialogCommand::Pick(digit as usize - '1' as usize).into()
}

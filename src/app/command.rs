//! What a key can ask for. The keymap says which key asks for which.

use super::mode::Tab;
use crate::model::{Axis, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Back,
    Quit,
    Interrupt,
    Suspend,
    Switch(Tab),
    Cursor(CursorCommand),
    View(ViewCommand),
    Grid(GridCommand),
    Edit(EditCommand),
    Typing(TypingCommand),
    Step(StepCommand),
    Walk(WalkCommand),
    Quiz(QuizCommand),
    Compare(CompareCommand),
    Dialog(DialogCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// `index` moved by `distance`, stopping at 0 and at `last`.
    pub fn shift(self, index: usize, distance: usize, last: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(distance),
            Self::Forward => index.saturating_add(distance),
        }
        .min(last)
    }

    /// The next of `count` places in a ring.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }
}

/// How far to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leap {
    One,
    Page,
    All,
}

impl Leap {
    pub fn distance(self, one: usize, page: usize) -> usize {
        match self {
            Self::One => one,
            Self::Page => page,
            Self::All => usize::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// To another row, or another column.
    Across(Axis, Direction, Leap),
    /// One cell in reading order.
    Reading(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorCommand {
    Go(Motion),
    AlongRoute(Direction, Leap),
    Tightest,
    AskForCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    Overlays,
    Zoom,
    Heat,
}

/// What works on the grid as a whole, in any mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridCommand {
    /// Undo or redo.
    History(Direction),
    Random,
    ChooseRandom,
    Samples,
    Open,
    /// To another grid of the same input.
    Turn(Direction),
    Save,
    SaveAs,
    Copy,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Amend,
    Clear,
    Nudge(i32),
    Insert(Axis, Direction),
    Remove(Axis),
    Resize,
    Blank,
}

/// Entering a number: a cell's value, the starting points, or an answer in the quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypingCommand {
    Type(char),
    Erase,
    Keep,
    KeepAndGo(Motion),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepCommand {
    Go(Direction, Leap),
    Play,
    Speed(Direction),
    Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkCommand {
    Go(Move),
    Cheapest,
    TakeBack,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizCommand {
    PickCell,
    PickNeighbour(Move),
    Hint,
    /// A number, while the question is about a cell or a neighbour.
    TooSoon,
    Order,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompareCommand {
    Select(Direction),
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogCommand {
    /// To another field, item or line.
    Go(Direction, Leap),
    /// To another of a field's choices.
    Choose(Direction),
    Type(char),
    Erase,
    EraseAll,
    Accept,
    Decline,
}

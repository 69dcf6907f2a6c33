//! The commands that keys are bound to, grouped by their handler.

use super::selection::Shape;
use crate::model::{Axis, Level, Method, Move, Pos, WrongMethod};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::From)]
pub enum Command {
    Help,
    Back,
    Quit,
    Interrupt,
    Suspend,
    Redraw,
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
    Play(PlayCommand),
    Lesson(LessonCommand),
    Dialog(DialogCommand),
}

/// Names a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Edit,
    Step,
    Walk,
    Quiz,
    Compare,
    Play,
    Lesson,
}

impl Tab {
    pub const ALL: [Self; 7] =
        [Self::Edit, Self::Step, Self::Walk, Self::Quiz, Self::Compare, Self::Play, Self::Lesson];

    pub fn name(self) -> &'static str {
        match self {
            Self::Edit => "Edit",
            Self::Step => "Step",
            Self::Walk => "Walk",
            Self::Quiz => "Quiz",
            Self::Compare => "Compare",
            Self::Play => "Play",
            Self::Lesson => "Lesson",
        }
    }

    /// Whether the mode shows the answer only once it has been worked out there.
    pub fn finds_the_answer(self) -> bool {
        matches!(self, Self::Step | Self::Quiz | Self::Play | Self::Lesson)
    }

    /// Whether the mode shows a grid of its own, in place of the user's.
    pub fn has_own_grid(self) -> bool {
        matches!(self, Self::Play | Self::Lesson)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// `index` moved by `distance`, stopping at 0 and at `last`.
    pub fn shift(self, index: usize, distance: usize, last: usize) -> usize {
        let shifted = match self {
            Self::Back => index.saturating_sub(distance),
            Self::Forward => index.saturating_add(distance),
        };
        shifted.min(last)
    }

    /// `index` moved by one, wrapping around within `0..count`.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }
}

/// How far a movement goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Distance {
    One,
    Page,
    All,
}

impl Distance {
    /// The distance as a number, given those for `One` and `Page`.
    pub fn amount(self, one: usize, page: usize) -> usize {
        match self {
            Self::One => one,
            Self::Page => page,
            Self::All => usize::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    /// To another row or column.
    Across(Axis, Direction, Distance),
    /// One cell in reading order.
    Reading(Direction),
}

impl Motion {
    /// Left, down, up and right.
    pub const ARROWS: [Self; 4] = [
        Self::Across(Axis::Col, Direction::Back, Distance::One),
        Self::Across(Axis::Row, Direction::Forward, Distance::One),
        Self::Across(Axis::Row, Direction::Back, Distance::One),
        Self::Across(Axis::Col, Direction::Forward, Distance::One),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CursorCommand {
    Go(Motion),
    AlongRoute(Direction, Distance),
    Tightest,
    AskForCell,
    Find,
}

impl CursorCommand {
    /// Left, down, up and right.
    pub const ARROWS: [Self; 4] = [
        Self::across(Axis::Col, Direction::Back, Distance::One),
        Self::across(Axis::Row, Direction::Forward, Distance::One),
        Self::across(Axis::Row, Direction::Back, Distance::One),
        Self::across(Axis::Col, Direction::Forward, Distance::One),
    ];

    pub const fn across(axis: Axis, direction: Direction, distance: Distance) -> Self {
        Self::Go(Motion::Across(axis, direction, distance))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewCommand {
    /// Hides everything that reveals the answer, or shows it again.
    Hide,
    Overlays,
    Zoom,
    Heat,
    LargeDigits,
}

/// Commands on the grid as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GridCommand {
    /// Undo or redo.
    History(Direction),
    Random,
    /// A random grid on which this method fails.
    Trap(WrongMethod),
    /// A random grid on which the slips of the last quiz go wrong.
    Practice,
    ChooseRandom,
    Samples,
    /// Opens the sample with this index.
    Sample(usize),
    Open,
    /// Switches to another grid of the current batch.
    Cycle(Direction),
    Save,
    SaveAs,
    Copy,
    /// Says how to paste. Where this key does paste, the app gets the text in its place.
    ExplainPaste,
    Export,
}

impl GridCommand {
    /// The others open another grid, or only say something.
    pub fn acts_on_current_grid(self) -> bool {
        use GridCommand::*;
        matches!(self, History(_) | Cycle(_) | Save | SaveAs | Copy | Export)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditCommand {
    /// Starts typing from the cell's current value.
    Amend,
    /// Like `Amend`, except that right after a number and `Tab` it ends the row.
    AmendOrEndRow,
    /// To the next cell in reading order, or the one before.
    Next(Direction),
    /// To the next cell, unless the end of a number has just moved there: two spaces count as one.
    Separate,
    /// Moves the cursor, and takes the selection with it.
    Extend(Motion),
    /// Starts a selection, or ends one of this shape.
    Select(Shape),
    PutCopy,
    Clear,
    Nudge(i32),
    Insert(Axis, Direction),
    Remove(Axis),
    Resize,
    Blank,
}

/// Entering a number: a cell's value, the starting points, or an answer in the quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypingCommand {
    Type(char),
    Erase,
    /// Ends the number, and moves if that is the key's own meaning.
    Commit(Option<Motion>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepCommand {
    Go(Direction, Distance),
    Play,
    Speed(Direction),
    Order,
    /// Resumes this method where it was left, or restarts it if it is the current one.
    Choose(Method),
    ListMethods,
    Language,
    Scroll(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WalkCommand {
    Go(Move),
    /// To a neighbour, or back to a cell of the route.
    To(Pos),
    Cheapest,
    TakeBack,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QuizCommand {
    /// To a cell that can be filled now.
    PickCell,
    Hint,
    Order,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CompareCommand {
    Select(Direction),
    Show(Subject),
    StepThrough,
    Break,
}

/// What Compare sets beside the right method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Method(WrongMethod),
    Program,
    Pasted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayCommand {
    Hint,
    /// Begins or ends taking notes.
    Notes,
    MoveCursor(Motion),
    EraseNote,
    GiveUp,
    Another,
    /// Like `Another`, with a key that means this only once the puzzle is over.
    Next,
    /// Deals a puzzle of this level.
    Choose(Level),
    Daily,
    /// Returns to the puzzle that was left for this one.
    Previous,
    /// Shows or hides the page of the record.
    Record,
    /// Shows or hides the table and the tempting route.
    Explain,
    Copy,
    /// Opens a finished puzzle in Edit.
    Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LessonCommand {
    /// To another step.
    Go(Direction),
    /// To the next page.
    Continue,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DialogCommand {
    /// To another item of a list, or line of the help.
    Go(Direction, Distance),
    /// Opens this item of a list, or goes to this field of a prompt.
    Pick(usize),
    /// To another field of a prompt.
    NextField(Direction),
    Field(FieldCommand),
    Accept,
    /// Yes or no.
    Answer(bool),
}

/// Editing the active field of a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldCommand {
    Type(char),
    /// Moves the caret, or selects another of the field's options.
    Move(Direction, Distance),
    Erase(Direction),
    EraseAll,
}

impl From<FieldCommand> for Command {
    fn from(command: FieldCommand) -> Self {
        Self::Dialog(DialogCommand::Field(command))
    }
}

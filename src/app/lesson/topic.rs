//! What each step of the lesson shows, says and waits for.

use crate::app::command::Direction::Forward;
use crate::app::command::{
    Command, CompareCommand, CursorCommand, Distance, QuizCommand, StepCommand, Tab, TypingCommand,
    WalkCommand,
};
use crate::app::document::Batch;
use crate::app::keymap::key;
use crate::app::mode::{Modes, Stage, Subject, Walker};
use crate::app::view::{Hidden, View};
use crate::explain::listing::Language;
use crate::model::{Grid, Method, Move, Pos, Solution, WrongMethod};

/// The answer is 7.
const EXAMPLE: [&[i32]; 3] = [&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]];
/// Each of the three tempting methods is wrong on it.
const TRAP: [&[i32]; 3] = [&[1, 1, -2, -2], &[-6, -3, 0, -6], &[5, 4, 4, -6]];
/// It has both edges, a choice either way, and a gain that covers the need.
const DRILL: [&[i32]; 2] = [&[-3, 5, -2], &[1, -4, -1]];
/// One point less than the example needs.
const TOO_LOW_START: i64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Guess,
    RunOut,
    Backwards,
    Recursion,
    Memo,
    Table,
    OneRow,
    Tempting,
    Fill,
    Write,
}

impl Topic {
    pub const ALL: [Self; 10] = [
        Self::Guess,
        Self::RunOut,
        Self::Backwards,
        Self::Recursion,
        Self::Memo,
        Self::Table,
        Self::OneRow,
        Self::Tempting,
        Self::Fill,
        Self::Write,
    ];

    pub fn batch(self) -> Batch {
        let rows: &[_] = match self {
            Self::Tempting => &TRAP,
            Self::Fill => &DRILL,
            _ => &EXAMPLE,
        };
        Batch::named("lesson", Grid::from_rows(rows).expect("the lesson's grids are rectangular"))
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Guess | Self::RunOut => Tab::Walk,
            Self::Tempting => Tab::Compare,
            Self::Backwards => Tab::Edit,
            Self::Recursion | Self::Memo | Self::Table | Self::OneRow | Self::Write => Tab::Step,
            Self::Fill => Tab::Quiz,
        }
    }

    fn method(self) -> Option<Method> {
        match self {
            Self::Recursion => Some(Method::Recursion),
            Self::Memo => Some(Method::Memo),
            Self::Table => Some(Method::Table),
            Self::OneRow | Self::Write => Some(Method::OneRow),
            _ => None,
        }
    }

    pub fn view(self) -> View {
        let hidden = match self {
            Self::Guess | Self::RunOut => Hidden::Answer,
            _ => Hidden::Nothing,
        };
        View { hidden, ..View::default() }
    }

    /// The commands that set this step up, from fresh modes.
    pub fn setup(self) -> Vec<Command> {
        let mut commands = vec![self.tab().into()];
        if let Some(method) = self.method() {
            commands.push(StepCommand::Choose(method).into());
        }
        match self {
            Self::RunOut => {
                for digit in TOO_LOW_START.to_string().chars() {
                    commands.push(TypingCommand::Type(digit).into());
                }
                commands.push(TypingCommand::Commit(None).into());
            }
            Self::Write => {
                // A page for each row reaches the last cell, where the listing is at the recurrence.
                let next_page = Command::from(StepCommand::Go(Forward, Distance::Page));
                commands.extend([next_page; EXAMPLE.len()]);
            }
            _ => {}
        }
        commands
    }

    /// Whether the mode is still set up as the step's text assumes.
    pub fn is_set_up(self, modes: &Modes, view: &View) -> bool {
        match self {
            Self::Guess => view.hidden != Hidden::Nothing,
            Self::RunOut => modes.walk.walker(None).is_some_and(|it| it.start == TOO_LOW_START),
            Self::Tempting | Self::Backwards => view.hidden == Hidden::Nothing,
            _ => self.method().is_none_or(|method| method == modes.step.method()),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Guess => "The problem",
            Self::RunOut => "Running out",
            Self::Backwards => "Ask it backwards",
            Self::Recursion => "Recursion",
            Self::Memo => "Memo",
            Self::Table => "Table",
            Self::OneRow => "One row",
            Self::Tempting => "Why not from the top-left",
            Self::Fill => "Your turn",
            Self::Write => "Write it",
        }
    }

    /// The one thing that the step says.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Guess => {
                "Go from start to goal, moving right or down. Each cell adds its number to your \
                 points, which must stay at 1 or more."
            }
            Self::RunOut => {
                "Your points count after every cell, not only at the goal. Suppose that you start \
                 with 6."
            }
            Self::Backwards => {
                "What is the least that you can enter a cell with, and still finish? That is its \
                 dp. The goal's is the easiest."
            }
            Self::Recursion => {
                "To find its dp, a cell asks both neighbours for theirs, and they ask in turn. \
                 Watch for cells that are asked again."
            }
            Self::Memo => {
                "The same recursion, but each cell remembers its answer. Asked again, it answers \
                 at once."
            }
            Self::Table => {
                "A cell needs only the answers to its right and below it. So skip the asking, and \
                 fill the cells backwards from the goal."
            }
            Self::OneRow => {
                "A cell reads only its own row and the one below. So keep one row, and write each \
                 new value over the old."
            }
            Self::Tempting => {
                "It is tempting to keep the cheapest way into each cell, or to take the richest \
                 route, or the best next cell."
            }
            Self::Fill => {
                "For each cell, take the smaller dp of its right and lower neighbours (1 at the \
                 goal), subtract its number, and never go below 1."
            }
            Self::Write => "In code, it all comes down to two loops around one formula.",
        }
    }

    /// The one action that the step asks for.
    pub fn task(self, modes: &Modes) -> String {
        let enter = key(TypingCommand::Commit(None));
        match self {
            Self::Guess if modes.walk.walker(None).is_none() => {
                format!("Guess how many you need: type it and press {enter}.")
            }
            Self::Guess | Self::RunOut => {
                let [right, down] = Move::BOTH.map(|step| key(WalkCommand::Go(step)));
                format!("Walk with {right} and {down} as far as you can.")
            }
            Self::Tempting => {
                let next = key(CompareCommand::Select(Forward));
                format!("Press {next} to see each of the three fail.")
            }
            Self::Backwards => {
                let [_, down, _, right] = CursorCommand::ARROWS.map(key);
                format!("Move to the goal with {right} and {down}.")
            }
            Self::Recursion | Self::Memo | Self::Table | Self::OneRow => {
                let step = key(StepCommand::Go(Forward, Distance::One));
                let play = key(StepCommand::Play);
                format!("Step to the end with {step}, or play it with {play}.")
            }
            Self::Fill => {
                format!("Type each dp and press {enter}. {} gives a hint.", key(QuizCommand::Hint))
            }
            Self::Write => format!("Press {} for Python, C++ or Java.", key(StepCommand::Language)),
        }
    }

    /// The step's closing text, or `None` until its task is done.
    pub fn conclusion(self, modes: &Modes, solution: &Solution, cursor: Pos) -> Option<String> {
        let walker = modes.walk.walker(None);
        let text = match self {
            Self::Guess => return judge_walk(walker?, solution.answer()),
            Self::RunOut if walker?.stage() == Stage::RanOut => {
                "Every route runs out on 6, and the +30 comes too late to help. It takes 7. How \
                 do you find that without trying every route?"
            }
            Self::Tempting if modes.compare.subject == Subject::Method(WrongMethod::Greedy) => {
                "All three fail. Seen from the start, a route has two numbers: what it needed, \
                 and what it holds. Neither alone says which route is better."
            }
            Self::Backwards if cursor == solution.size().goal() => {
                "The goal takes 5 and must leave you 1, so its dp is 6. Every other dp follows \
                 from the cheaper neighbour's, and the start's is the answer."
            }
            Self::Recursion if modes.step.is_at_end() => {
                "That took 19 calls for 9 cells, as the same work was done again and again. A \
                 10×10 grid takes 184,755."
            }
            Self::Memo if modes.step.is_at_end() => {
                "13 calls in place of 19, and each cell was worked out only once. That is dynamic \
                 programming: a 10×10 grid takes 181."
            }
            Self::Table if modes.step.is_at_end() => {
                "One step for each cell, and no stack of calls. The cheapest route comes free: \
                 from the start, always take the smaller dp."
            }
            Self::OneRow if modes.step.is_at_end() => {
                "The same answer from 3 values kept, not 9. The price is the route, which went \
                 with the forgotten rows."
            }
            Self::Fill if modes.quiz.is_done() => {
                "You solved that grid by hand, just as a program would. The last value that you \
                 typed is the answer."
            }
            Self::Write if modes.step.language != Language::Pseudocode => {
                let next = key(StepCommand::Language);
                return Some(format!(
                    "That is the whole method, and {next} shows it in the next language. Now, can \
                     you find a cheapest route by eye?"
                ));
            }
            _ => return None,
        };
        Some(text.into())
    }
}

/// `None` until the walk is over.
fn judge_walk(walker: &Walker, answer: i64) -> Option<String> {
    let start = walker.start;
    Some(match walker.stage() {
        Stage::Walking => return None,
        Stage::RanOut if start < answer => {
            format!("You ran out: a start of {start} is too little, whichever way you go.")
        }
        Stage::RanOut => {
            format!("You ran out, but another route gets across on {start}. Could less do?")
        }
        Stage::Arrived => format!("A start of {start} got you across. But could less do?"),
    })
}

//! What the lesson shows, says and asks, in the order in which a person finds the idea.

use crate::model::Move::{self, Down, Right};
use crate::model::Pos;

/// Filling it from the top-left fails, and its table has a fork each way and a gain that covers
/// the need.
pub const GRID: [[i32; 3]; 3] = [[-1, -4, 8], [1, -3, 4], [7, -5, -9]];
/// One point fewer than [`GRID`] needs.
pub const TOO_FEW_POINTS: i64 = 5;
/// Two ways to one cell. The lower is cheaper so far, and the upper is the cheapest in the end.
pub const LOWER_ROUTE: [Move; 4] = [Down, Right, Right, Down];
pub const UPPER_ROUTE: [Move; 4] = [Right, Right, Down, Down];
/// Python, with lines that fit beside the grid.
pub const CODE: &str = include_str!("../../../../assets/lesson.txt");

pub const STEP_TITLES: [&str; 5] =
    ["Walk", "From the top-left", "From the goal", "The code", "A puzzle"];

pub struct Page {
    /// An index into [`STEP_TITLES`].
    pub step: usize,
    pub board: Board,
    pub text: &'static str,
    pub task: Task,
}

/// What lies over the grid.
#[derive(Clone, Copy)]
pub enum Board {
    /// The learner's own route.
    Walk,
    /// The first moves of the two routes: this many of each.
    Routes {
        lower: usize,
        upper: usize,
    },
    /// The dp values that come before this cell's, which is asked for.
    Filling(Pos),
    /// The whole table beside the code, and a cell to think about.
    Code(Pos),
    Solved,
}

pub enum Task {
    /// Walk until the points run out.
    RunOut,
    /// Give the start that the learner's route needs, as far as it went.
    OwnNeed,
    Ask(Question),
    Read,
}

#[derive(Clone, Copy)]
pub struct Question {
    pub text: &'static str,
    pub hint: &'static str,
    pub answer: i64,
}

const fn ask(text: &'static str, hint: &'static str, answer: i64) -> Task {
    Task::Ask(Question { text, hint, answer })
}

pub const OWN_NEED: &str = "What is the least start that would have got you through this cell?";
pub const OWN_NEED_HINT: &str = "You must hold 1 or more here. How many points short are you?";

const FORK_HINT: &str = "You choose the way on, so take the smaller of the two marked needs. Then \
    allow for this cell's own number.";

pub const PAGES: [Page; 23] = [
    Page {
        step: 0,
        board: Board::Walk,
        text: "Cross from start to goal, moving right or down. Each cell adds its number to your \
            points, the first too, and you must always hold 1 or more.\n\nYou start with 5. How far \
            can you get?",
        task: Task::RunOut,
    },
    Page { step: 0, board: Board::Walk, text: "You started with 5.", task: Task::OwnNeed },
    Page {
        step: 0,
        board: Board::Walk,
        text: "Every route runs out on 5: step back to try another. So what is the least start that \
            gets across?\n\nYou could try all 6 routes here, but a 20×20 grid has 35 billion. We \
            need a method.",
        task: Task::Read,
    },
    Page {
        step: 1,
        board: Board::Routes { lower: 3, upper: 0 },
        text: "The natural plan: work from the top-left, and keep for each cell only the cheapest \
            way into it. Here is one way into the +4.",
        task: ask(
            "What is the least start that gets you along it?",
            "Add the cells up as you go. The lowest total is -3, and you must still hold 1 there.",
            4,
        ),
    },
    Page {
        step: 1,
        board: Board::Routes { lower: 3, upper: 3 },
        text: "The lower route needs 4 so far. The upper route is another way into the +4.",
        task: ask(
            "What start does the upper route need?",
            "The +8 comes too late to help with the -1 and the -4.",
            6,
        ),
    },
    Page {
        step: 1,
        board: Board::Routes { lower: 4, upper: 3 },
        text: "4 beats 6, so the plan keeps the lower route and drops the upper. On a start of 4 \
            it leaves the +4 with 5 points. Then comes the -9.",
        task: ask(
            "What start does the lower route need, to finish?",
            "The -9 needs 10, so 5 points are 5 short. Add those to the start of 4.",
            9,
        ),
    },
    Page {
        step: 1,
        board: Board::Routes { lower: 4, upper: 4 },
        text: "The kept route needs 9. Now finish the dropped one. On a start of 6 it leaves the \
            +4 with 13 points.",
        task: ask(
            "What start does the upper route need, to finish?",
            "13 points are enough for the -9, so it needs no more than it did.",
            6,
        ),
    },
    Page {
        step: 1,
        board: Board::Routes { lower: 4, upper: 4 },
        text: "The plan dropped the better route: it needs 6, and the kept one 9.\n\nWhich way \
            into a cell is better depends on what comes after it. From the top-left you have not \
            seen that yet. So begin where nothing comes after.",
        task: Task::Read,
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(2, 2)),
        text: "Ask of each cell: with how few points can I enter it, and still finish? Call that \
            its dp. The goal is easiest.",
        task: ask(
            "How few can you enter the goal with?",
            "It takes 9, and you must have 1 left.",
            10,
        ),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(2, 1)),
        text: "In the last row the only way on is right. So you must leave this cell with the 10 \
            that the goal needs.",
        task: ask("How few can you enter it with?", "It takes 5, and 10 must be left.", 15),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(2, 0)),
        text: "One number now stands for all that lies ahead. This cell gives you points.",
        task: ask("What is its dp?", "You must leave with 15, and it gives you 7 of them.", 8),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(1, 2)),
        text: "In the last column the only way on is down.",
        task: ask("What is this cell's dp?", "You must leave with 10, and it gives you 4.", 6),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(1, 1)),
        text: "A fork: you may go right or down. This time you know what each way needs, all the \
            way to the goal.",
        task: ask("What is this cell's dp?", FORK_HINT, 9),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(1, 0)),
        text: "Take the way that needs less. No later cell can make you regret it.",
        task: ask("What is this cell's dp?", FORK_HINT, 7),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(0, 2)),
        text: "Take care: this cell gives more than you need.",
        task: ask("What is its dp?", "You can never hold less than 1, even before a gain.", 1),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::new(0, 1)),
        text: "Two to go.",
        task: ask("What is this cell's dp?", FORK_HINT, 5),
    },
    Page {
        step: 2,
        board: Board::Filling(Pos::START),
        text: "The first cell's dp answers the whole question.",
        task: ask("How few points can you start with?", FORK_HINT, 6),
    },
    Page {
        step: 2,
        board: Board::Solved,
        text: "So 6 is the least start, and no route had to be tried.\n\nThe table also gives the \
            route: from the start, always step to the smaller dp.",
        task: Task::Read,
    },
    Page {
        step: 3,
        board: Board::Code(Pos::START),
        text: "This Python does what you did, for m rows and n columns. The first line makes a \
            step off the grid need infinity, so min never takes it.",
        task: Task::Read,
    },
    Page {
        step: 3,
        board: Board::Code(Pos::new(1, 0)),
        text: "At the marked cell, i is 1 and j is 0.",
        task: ask(
            "What is the variable leave there?",
            "It is the smaller of the dp values below and to the right.",
            8,
        ),
    },
    Page {
        step: 3,
        board: Board::Code(Pos::new(0, 1)),
        text: "A common bug is max in place of min.",
        task: ask(
            "From these neighbours, what would that give the marked cell?",
            "leave would be the larger of the two. Then subtract the -4.",
            13,
        ),
    },
    Page {
        step: 3,
        board: Board::Code(Pos::new(1, 1)),
        text: "Suppose both loops lost reversed.",
        task: ask(
            "On reaching this cell, how many of down and right would be filled?",
            "The loops would have been above it and to its left. Does it read those?",
            0,
        ),
    },
    Page {
        step: 4,
        board: Board::Solved,
        text: "A cell needs the cells after it, so the table is filled backwards. That is dynamic \
            programming: each answer is found once, and used again.\n\nNow a puzzle. It tells you \
            the start, so you could also work forwards: on a known start, more points are always \
            better.",
        task: Task::Read,
    },
];

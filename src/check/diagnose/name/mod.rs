//! The mistakes that people make. A name covers a family of programs.

mod backward_rule;
mod forward_rule;
mod identify;
mod pool;
mod variant;

pub use identify::{hidden_method, identify, slip_beside_method};

use crate::explain::words::RECURRENCE;
use crate::model::{Method, WrongMethod};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A whole method, with a route of its own.
    Method(WrongMethod),
    TotalOnly,
    Mirrored,
    LastCell,
    ClampZero,
    ZeroAlive,
    OpenBorder,
    EndsIgnored,
    SwappedSize,
    /// With the number that stands for infinity.
    SmallInfinity(i64),
    /// With the greatest answer that it gives.
    CappedSearch(i64),
    NoMemo,
    LeftoverState,
}

impl Mistake {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Method(method) => method.name(),
            Self::TotalOnly => "total-only",
            Self::LastCell => "last-cell",
            Self::ClampZero => "clamp-zero",
            Self::ZeroAlive => "zero-alive",
            Self::OpenBorder => "open-border",
            Self::EndsIgnored => "ends-ignored",
            Self::SwappedSize => "swapped-size",
            Self::Mirrored => "mirrored",
            Self::SmallInfinity(_) => "small-infinity",
            Self::CappedSearch(_) => "capped-search",
            Self::NoMemo => "no-memo",
            Self::LeftoverState => "leftover-state",
        }
    }

    pub const fn wrong_method(self) -> Option<WrongMethod> {
        match self {
            Self::Method(method) => Some(method),
            _ => None,
        }
    }

    /// The right method that shows the most about this mistake.
    pub const fn method_to_study(self) -> Method {
        match self {
            Self::NoMemo => Method::Recursion,
            Self::LeftoverState => Method::Memo,
            Self::CappedSearch(_) => Method::BinarySearch,
            _ => Method::Table,
        }
    }

    /// What the program does wrong.
    pub fn cause(self) -> String {
        let cause = match self {
            Self::Method(WrongMethod::Forward) => {
                "It fills from the top-left, and keeps one way into each cell. But a way has both \
                 a need and points in hand, and which matters more shows only later."
            }
            Self::Method(WrongMethod::MaxSum) => {
                "It takes the route with the largest total. The start is set by a route's lowest \
                 point, and gains after that point come too late."
            }
            Self::Method(WrongMethod::Greedy) => {
                "It steps to the larger neighbour, and so cannot see what lies behind it."
            }
            Self::TotalOnly => {
                "It looks only at the largest total, but the points must last after every cell."
            }
            Self::Mirrored => {
                "It runs the right recurrence from the top-left, and so answers for the trip from \
                 the goal back to the start."
            }
            Self::LastCell => "It lets a positive goal need less than 1.",
            Self::ClampZero => "It clamps at 0, which lets a cell be entered with no points.",
            Self::ZeroAlive => "It treats 0 points as alive, so it is one too low.",
            Self::OpenBorder => {
                "It lets a route end before the goal, as if it could leave over the edge."
            }
            Self::EndsIgnored => "It takes the first cell, the last cell, or both as 0.",
            Self::SwappedSize => "It mixes up the number of rows and the number of columns.",
            Self::SmallInfinity(infinity) => {
                return format!(
                    "It uses about {infinity} for infinity, and real needs exceed that."
                );
            }
            Self::CappedSearch(cap) => {
                return format!("It is right up to an answer of {cap}, and never gives more.");
            }
            Self::NoMemo => {
                "It is right, but its time grows with the number of routes: it was quick on as \
                 many cells in a thin grid, which has few."
            }
            Self::LeftoverState => {
                "It is right on this grid alone, and fails on it after another. A judge runs all \
                 its tests in one process, so what is global or static lasts from one to the next."
            }
        };
        cause.into()
    }

    pub fn fix(self) -> String {
        let fix = match self {
            Self::Method(_) | Self::TotalOnly | Self::Mirrored => {
                return format!("Fill a table backward from the goal, with\n{RECURRENCE}.");
            }
            Self::LastCell => "Clamp the goal like any other cell: max(1, 1 - value).",
            Self::ClampZero => "Write max(1, ...) in place of max(0, ...).",
            Self::ZeroAlive => "Keep at least 1 point after every cell, or add 1 to the result.",
            Self::OpenBorder => {
                "Let only the goal end a route, in the base case and in any padding. Outside the \
                 grid the need is infinity, but for a 1 next to the goal."
            }
            Self::EndsIgnored => "Count both like any other cell.",
            Self::SwappedSize => "Take the first size as the rows, and the second as the columns.",
            Self::SmallInfinity(_) => {
                "Use more than a route can lose: (rows + cols) × the worst loss."
            }
            Self::CappedSearch(_) => {
                "Search up to all that a route can lose: (rows + cols) × the worst loss."
            }
            Self::NoMemo => {
                "Remember each cell's need, keyed by the cell alone, or fill a table. If you do, see \
                 that no real need looks like \"not yet known\"."
            }
            Self::LeftoverState => "Make the memo or table anew in each call, or clear it first.",
        };
        fix.into()
    }
}

//! The mistakes that people make, each as the answer that it gives.

mod identify;
mod near_miss;
mod recurrence;

pub use identify::identify;

use self::recurrence::Recurrence;
use crate::format::words::RECURRENCE;
use crate::model::{Grid, Method, Pos, Size, answer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A whole method, with a route of its own. The others are slips.
    Method(Method),
    TotalOnly,
    LastCell,
    ClampZero,
    ZeroAlive,
    OpenBorder,
    EndsIgnored,
    SwappedSize,
}

impl Mistake {
    pub const ALL: [Self; 10] = [
        Self::Method(Method::Forward),
        Self::Method(Method::MaxSum),
        Self::Method(Method::Greedy),
        Self::TotalOnly,
        Self::LastCell,
        Self::ClampZero,
        Self::ZeroAlive,
        Self::OpenBorder,
        Self::EndsIgnored,
        Self::SwappedSize,
    ];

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
        }
    }

    pub const fn method(self) -> Option<Method> {
        match self {
            Self::Method(method) => Some(method),
            _ => None,
        }
    }

    /// What a program with this mistake says of `grid`.
    pub fn answer(self, grid: &Grid) -> i64 {
        match self {
            Self::Method(method) => method.route(grid).need(),
            Self::TotalOnly => (1 - Method::MaxSum.route(grid).total()).max(1),
            Self::LastCell => Recurrence::LAST_CELL.answer(grid),
            Self::ClampZero => Recurrence::CLAMP_ZERO.answer(grid),
            Self::ZeroAlive => answer(grid) - 1,
            Self::OpenBorder => Recurrence::OPEN_BORDER.answer(grid),
            Self::EndsIgnored => answer(&zeroed(grid, &[Pos::START, grid.size().destination()])),
            Self::SwappedSize => {
                let values: Vec<_> = grid.rows().flatten().collect();
                answer(&Grid::from_row_major(turned(grid.size()), &values))
            }
        }
    }

    /// A grid of at most 9 cells that exposes it.
    pub fn trap(self) -> Grid {
        let rows: &[&[i32]] = match self {
            Self::Method(Method::Forward) => &[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]],
            Self::Method(Method::MaxSum) => &[&[0, -1, 2], &[0, 0, 0]],
            Self::Method(Method::Greedy) => &[&[0, 0], &[0, -1], &[0, 0]],
            Self::TotalOnly | Self::LastCell | Self::ClampZero => &[&[-1, 1]],
            Self::ZeroAlive | Self::EndsIgnored => &[&[-1]],
            Self::OpenBorder => &[&[0, -1]],
            Self::SwappedSize => &[&[0, 0, 0], &[-1, -1, 0]],
        };
        Grid::from_rows(rows).expect("a trap is within the limits")
    }

    /// What the program does wrong.
    pub const fn cause(self) -> &'static str {
        match self {
            Self::Method(Method::Forward) => {
                "It fills from the top-left and keeps, in each cell, the route that has needed \
                 least so far. A route that needed more but holds more can still win later."
            }
            Self::Method(Method::MaxSum) => {
                "It takes the route with the largest total. The start is set by a route's lowest \
                 point, and gains after that point come too late."
            }
            Self::Method(Method::Greedy) => {
                "It steps to the larger neighbour, and so cannot see what lies behind it."
            }
            Self::TotalOnly => {
                "It looks only at the largest total, but the points must last after every cell."
            }
            Self::LastCell => "It lets a positive destination need less than 1.",
            Self::ClampZero => "It clamps at 0, which lets a cell be entered with no points.",
            Self::ZeroAlive => "It treats 0 points as alive, so it is always one too low.",
            Self::OpenBorder => {
                "A neighbour outside the grid needs only 1, so routes leave over the edge."
            }
            Self::EndsIgnored => "It takes the first and the last cell as 0.",
            Self::SwappedSize => "It mixes up the number of rows and the number of columns.",
        }
    }

    pub fn fix(self) -> String {
        let fix = match self {
            Self::Method(_) | Self::TotalOnly => {
                return format!("Fill a table backward from the destination, with\n{RECURRENCE}.");
            }
            Self::LastCell => "Clamp the destination like any other cell: max(1, 1 - value).",
            Self::ClampZero => "Write max(1, ...) in place of max(0, ...).",
            Self::ZeroAlive => "Keep at least 1 point after every cell, or add 1 to the result.",
            Self::OpenBorder => "Pad with infinity, and put 1 only next to the destination.",
            Self::EndsIgnored => {
                "Count both like any other cell, unless your judge promises that they are 0."
            }
            Self::SwappedSize => "Take the first size as the rows, and the second as the columns.",
        };
        fix.into()
    }
}

fn zeroed(grid: &Grid, cells: &[Pos]) -> Grid {
    let mut grid = grid.clone();
    cells.iter().for_each(|&pos| grid.set(pos, 0));
    grid
}

fn turned(size: Size) -> Size {
    Size::new(size.cols(), size.rows()).expect("rows and columns have the same limit")
}

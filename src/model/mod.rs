//! The problem itself. Nothing here knows of terminals or files. Start at [`recurrence`].

mod block;
mod derivation;
mod diagonals;
mod fixed_start;
mod generate;
mod geometry;
mod grid;
mod look_ahead;
pub mod method;
#[cfg(test)]
pub mod oracle;
mod order;
mod progress;
pub mod recurrence;
mod route;
mod solution;
mod summary;
mod table;
mod what_if;
mod wrong_method;

pub use block::Block;
pub use derivation::Derivation;
use fixed_start::FixedStart;
pub use generate::{GenerateError, Generated, Kind, Level, Puzzle, Recipe, SeededRng};
pub use geometry::{Axis, MAX_CELLS, MAX_SIDE, Move, Pos, Size, SizeError};
pub use grid::{Grid, MAX_VALUE, cell_value};
pub use look_ahead::Fork;
pub use method::{Count, Method};
pub use order::FillOrder;
pub use progress::{Cancelled, Progress};
pub use route::Route;
pub use solution::Solution;
pub use summary::{Extremes, Summary};
pub use table::{DpTable, answer, answer_from_rows};
pub use what_if::{MAX_WHAT_IF_CELLS, WhatIf};
pub use wrong_method::{Arrival, Blunder, Rivals, Trial, WrongMethod};

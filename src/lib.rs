//! A terminal workbench for the minimum initial points problem, also called Dungeon Game.

mod check;
mod cli;
mod format;
mod model;
mod storage;

pub use cli::run;

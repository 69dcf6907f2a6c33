//! A terminal workbench for the minimum initial points problem, also called Dungeon Game.

mod app;
mod check;
mod cli;
mod format;
mod model;
mod storage;
mod terminal;
mod ui;

pub use cli::run;

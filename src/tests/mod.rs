//! Tests of the whole app: they press keys, and check the screen and the grid.

mod board;
mod compare;
mod editing;
mod files;
mod lesson;
mod look;
mod no_lost_edit;
mod play;
mod program;
mod puzzles;
mod quiz;
mod rig;
mod screens;
mod selection;
mod step;
mod sweeps;
mod walk;

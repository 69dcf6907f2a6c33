//! The arguments of every command that reads grids.

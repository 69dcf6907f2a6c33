//! Reads grids from a file or from standard input.

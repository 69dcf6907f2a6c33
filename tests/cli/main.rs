//! Runs the real binary, as its users do.

mod check;
mod export;
mod generate;
mod harness;
mod solve;

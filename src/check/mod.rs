//! Runs a user's solution, and shrinks a failure.

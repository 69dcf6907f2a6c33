//! `minpoints generate`

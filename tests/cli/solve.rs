//! `minpoints solve`

//! `minpoints check`

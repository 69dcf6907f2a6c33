//! The reader, tested from the outside: text in, grids or a message out.

mod doubts;
pub mod embedded;
mod forms;
mod properties;
mod refusals;

use super::{ReadError, Reading, Readings, read};
use crate::model::oracle::grid;
use crate::model::{Grid, Progress};
use crate::text::{Form, ReadOptions};

fn attempt(text: impl AsRef<[u8]>, form: Option<Form>) -> Result<Reading, ReadError> {
    readings(text, ReadOptions { form, drop: None })?.only()
}

fn readings(text: impl AsRef<[u8]>, options: ReadOptions) -> Result<Readings, ReadError> {
    read(text.as_ref().to_vec(), options, &Progress::default())
}

#[track_caller]
fn reading(text: &str) -> Reading {
    attempt(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// Grids split by `|`, with rows split by `/`.
fn grids(all: &str) -> Vec<Grid> {
    all.split('|').map(grid).collect()
}

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(reading(text).grids(), grids(expected), "{text:?}");
    }
}

//! The arguments of every command that reads grids.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::anyhow;

use super::{one_of, tell};
use crate::model::Progress;
use crate::storage;
use crate::storage::file::Source;
use crate::text::{self, Edges, Form, ReadOptions, Reading, Readings};

#[derive(clap::Args)]
pub struct InputArgs {
    /// A file with one or more grids, or - for standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    reader: ReaderArgs,
}

#[derive(clap::Args)]
pub struct ReaderArgs {
    /// The form of the input [default: worked out from its content]
    #[arg(long, value_name = "FORM", value_parser = one_of(Form::ALL, Form::name))]
    input_format: Option<Form>,
    /// The edges of the numbers that are not values: first-row, last-row, first-column,
    /// last-column, with commas between; or none
    #[arg(long, value_name = "EDGES")]
    drop: Option<Edges>,
}

impl ReaderArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions { form: self.input_format, drop: self.drop }
    }
}

impl InputArgs {
    /// The file, or else standard input.
    pub fn source(&self) -> Source {
        self.file.clone().map_or(Source::Stdin, Source::from_arg)
    }

    /// The one reading of the input. Tells the user what it skipped.
    pub fn read(&self) -> anyhow::Result<Reading> {
        let source = self.source();
        tell_if_waiting(&source);
        let progress = Progress::default();
        let bytes =
            storage::load_bytes(&source).map_err(|error| anyhow!(source.describe(&error)))?;
        let reading = text::read(bytes, self.reader.options(), &progress).and_then(Readings::only);
        let reading = reading.map_err(|error| anyhow!(error.describe(&source.name())))?;
        if let Some(note) = reading.note() {
            tell(format_args!("{}: {note}", source.name()));
        }
        Ok(reading)
    }
}

/// Says what to do, if `source` is the keyboard.
pub fn tell_if_waiting(source: &Source) {
    if *source == Source::Stdin && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format_args!("waiting for a grid: type or paste it, then press {end} on a new line"));
    }
}

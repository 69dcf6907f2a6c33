//! Opening grids: from the command line, a file, a paste, recovery or the samples.

use std::io;

use super::command::{Command, Direction, GridCommand, Tab};
use super::context::Context;
use super::dialog::{Dialog, Menu, MenuItem, Selection, TextSource};
use super::document::{Batch, Operation};
use super::editing;
use super::effect::Effect;
use super::keymap::key;
use super::samples::SAMPLES;
use super::status::{first_line, sentence};
use crate::model::{Grid, Pos, Progress};
use crate::storage::draft::Draft;
use crate::storage::file::{FileId, FileLink, Fingerprint, LoadError, LoadedFile, Origin, Source};
use crate::text::{self, Form, Reading};

/// How many values of a grid the menu of readings quotes.
const QUOTED_VALUES: usize = 4;

/// Switches to the next grid of the current batch, or the previous one.
pub fn cycle_grids(cx: &mut Context, direction: Direction) {
    let batch = cx.document.batch();
    if batch.len() == 1 {
        return cx.say("There is only this one grid.");
    }
    let index = direction.cycle(cx.document.index_in_batch(), batch.len());
    cx.switch_to(batch.start + index);
}

pub fn list_samples(cx: &mut Context) {
    let items = SAMPLES.iter().enumerate().map(|(index, sample)| MenuItem {
        name: sample.name.into(),
        about: sample.topic().into(),
        selection: Selection::Run(GridCommand::Sample(index).into()),
    });
    cx.dialogs.open(Dialog::Menu(Menu::new("Samples", items.collect())));
}

pub fn restore(cx: &mut Context, drafts: Vec<Draft>) {
    let message = format!("Restored. {} saves.", key(GridCommand::Save));
    cx.open(Batch::unsaved(drafts), message);
    cx.emit(Effect::DropOffer);
}

/// Handles the result of a `Job::Load`.
pub fn loaded(cx: &mut Context, source: &Source, at_start: bool, result: io::Result<LoadedFile>) {
    let LoadedFile { reading, fingerprint, id } = match result {
        Ok(file) => file,
        Err(error) => return load_failed(cx, LoadError::Io(error), source, at_start),
    };
    let text_source = TextSource::Loaded { source: source.clone(), at_start, fingerprint, id };
    match reading {
        Ok(reading) => open_reading(cx, text_source, reading),
        Err(error) => match error.into_choices() {
            Ok(readings) => ask_which_reading(cx, &text_source, readings),
            Err(error) => load_failed(cx, LoadError::Read(error), source, at_start),
        },
    }
}

/// A bad file on the command line ends the app. Any other leaves the current grid open.
fn load_failed(cx: &mut Context, error: LoadError, source: &Source, at_start: bool) {
    let description = error.describe(source);
    if at_start {
        cx.emit(Effect::Fail(description));
    } else {
        cx.fail(first_line(&description));
    }
}

pub fn paste(cx: &mut Context, text: String) {
    let reading = match text::read(text.into(), None, &Progress::default()) {
        Ok(reading) => reading,
        Err(error) => {
            return match error.into_choices() {
                Ok(readings) => ask_which_reading(cx, &TextSource::Pasted, readings),
                Err(error) => cx.fail(first_line(&error.describe("paste"))),
            };
        }
    };
    let Some(value) = lone_number(&reading) else {
        return open_reading(cx, TextSource::Pasted, reading);
    };
    if cx.tab != Tab::Edit {
        let back = key(Command::Back);
        return cx.fail(format!("One number goes into a cell: press {back} for Edit, then paste."));
    }
    editing::set(cx, value);
}

/// The number, if the text was just one number and not a literal such as `[[5]]`.
fn lone_number(reading: &Reading) -> Option<i32> {
    match &reading.grids[..] {
        [grid] if grid.size().cells() == 1 && reading.style.form() == Form::Rows => {
            Some(grid.get(Pos::START))
        }
        _ => None,
    }
}

/// Opens a menu of the ways in which an ambiguous text can be read.
fn ask_which_reading(cx: &mut Context, source: &TextSource, readings: Vec<Reading>) {
    let items = readings.into_iter().map(|reading| MenuItem {
        name: reading.style.form().name().into(),
        about: summary(&reading),
        selection: Selection::Reading(source.clone(), Box::new(reading)),
    });
    cx.dialogs.open(Dialog::Menu(Menu::new("Which was meant?", items.collect())));
}

fn summary(reading: &Reading) -> String {
    let first = &reading.grids[0];
    let values: Vec<_> =
        first.rows().flatten().take(QUOTED_VALUES).map(|value| value.to_string()).collect();
    let grids = match reading.grids.len() {
        1 => format!("a {} grid", first.size()),
        count => format!("{count} grids, the first {}", first.size()),
    };
    format!("{grids}, starting {}", values.join(" "))
}

pub fn open_reading(cx: &mut Context, source: TextSource, mut reading: Reading) {
    let notes = notes_on(&reading);
    match source {
        TextSource::Loaded { source, at_start, fingerprint, id } => {
            let batch = loaded_batch(source, id, fingerprint, reading);
            cx.open(batch, notes);
            if at_start {
                cx.document.clear_history();
            }
        }
        TextSource::Pasted => {
            if reading.grids.len() == 1 {
                return open_pasted_grid(cx, reading.grids.remove(0), &notes);
            }
            // As in a file of several grids, each counts as unsaved only once it is edited.
            cx.open(Batch::unmodified(Origin::named("pasted"), reading.grids), notes);
        }
    }
}

/// The reader's notes, after the number of grids if there are several.
fn notes_on(reading: &Reading) -> String {
    let mut sentences = Vec::new();
    let count = reading.grids.len();
    if count > 1 {
        let next = key(GridCommand::Cycle(Direction::Forward));
        let previous = key(GridCommand::Cycle(Direction::Back));
        sentences.push(format!("{count} grids: {next} and {previous} move between them."));
    }
    sentences.extend(reading.notes.iter().map(sentence));
    sentences.join(" ")
}

fn loaded_batch(
    source: Source,
    id: Option<FileId>,
    fingerprint: Fingerprint,
    reading: Reading,
) -> Batch {
    let Reading { grids, style, lossless, .. } = reading;
    let name = source.name();
    let file = match source {
        Source::File(path) => Some(FileLink { path, id, style, lossless, fingerprint }),
        Source::Stdin => None,
    };
    Batch::unmodified(Origin { name, file }, grids)
}

fn open_pasted_grid(cx: &mut Context, grid: Grid, notes: &str) {
    let has_file = cx.document.origin().file.is_some();
    let keeps_name = has_file || cx.document.batch().len() > 1;
    let origin = if keeps_name { cx.document.origin().clone() } else { Origin::named("pasted") };

    let mut message = format!("Pasted a {} grid.", grid.size());
    if has_file {
        message += &format!(" {} would save it over the open file.", key(GridCommand::Save));
    }
    // Unsaved edits are never pasted over: their grid stays open, beside the new one.
    if cx.document.is_unsaved() {
        let batch = Batch::unsaved(vec![Draft { origin, grid }]);
        return cx.open(batch, format!("{message} {notes}").trim());
    }

    let undo = key(GridCommand::History(Direction::Back));
    message += &format!(" {undo} undoes it. {notes}");
    if keeps_name {
        cx.leave_play();
        editing::edit(cx, Operation::Rewrite(grid));
        cx.say(message);
    } else {
        cx.open(Batch::unsaved(vec![Draft { origin, grid }]), message);
    }
}

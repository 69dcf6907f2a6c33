//! Opening grids: from the command line, a file, a paste, recovery or the samples.

use std::io;

use super::command::{Command, Direction, EditCommand, GridCommand, Tab};
use super::context::{Context, Copied};
use super::dialog::{Dialog, Menu, MenuChoice, MenuItem, TextSource};
use super::document::{Batch, Operation};
use super::effect::Effect;
use super::keymap::key;
use super::samples::SAMPLES;
use super::status::{first_line, sentence};
use super::{copying, editing};
use crate::model::{Grid, Pos, Progress};
use crate::storage::draft::Draft;
use crate::storage::file::{FileLink, LoadedFile, Origin, Source};
use crate::text::{self, Form, ReadOptions, Reading, Readings};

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
        choice: MenuChoice::Run(GridCommand::Sample(index).into()),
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
    let LoadedFile { readings, fingerprint, id } = match result {
        Ok(file) => file,
        Err(error) => return load_failed(cx, source.describe(&error), at_start),
    };
    let text_source = TextSource::Loaded { source: source.clone(), at_start, fingerprint, id };
    match readings {
        Ok(readings) => open_or_ask(cx, text_source, readings),
        Err(error) => load_failed(cx, error.describe(&source.name()), at_start),
    }
}

/// A bad file on the command line ends the app. Any other leaves the current grid open.
fn load_failed(cx: &mut Context, description: String, at_start: bool) {
    if at_start {
        cx.emit(Effect::Fail(description));
    } else {
        cx.fail(first_line(&description));
    }
}

pub fn paste(cx: &mut Context, text: String) {
    let mut options = ReadOptions::default();
    // Bare cells from a spreadsheet, or from `y`, are all values if they go into a selection.
    if cx.selection.is_some() && text.chars().all(|it| "-0123456789\t\r\n".contains(it)) {
        options = ReadOptions::BARE_ROWS;
    }
    match text::read(text.into(), options, &Progress::default()) {
        Ok(readings) => open_or_ask(cx, TextSource::Pasted, readings),
        Err(error) => cx.fail(first_line(&error.describe("paste"))),
    }
}

/// Opens the one reading or, if the text is in doubt, a menu of them all.
fn open_or_ask(cx: &mut Context, source: TextSource, mut readings: Readings) {
    if readings.signs.is_empty() {
        return open_reading(cx, source, readings.all.remove(0));
    }
    let items = readings.all.into_iter().map(|reading| MenuItem {
        name: reading.describe_size(),
        about: reading.choice.to_string(),
        choice: MenuChoice::Reading(source.clone(), Box::new(reading)),
    });
    let note = Some(sentence(readings.signs.join("; ")));
    cx.dialogs.open(Dialog::Menu(Menu { note, ..Menu::new("Which was meant?", items.collect()) }));
}

pub fn open_reading(cx: &mut Context, source: TextSource, reading: Reading) {
    let mut grids = reading.grids();
    let notes = notes_on(&reading, grids.len());
    match source {
        TextSource::Loaded { source, at_start, fingerprint, id } => {
            let link = |index| match &source {
                Source::File(path) if id.is_some() => Some(FileLink {
                    path: path.clone(),
                    id: id.clone(),
                    style: reading.style(),
                    holds_only_grid: reading.holds_only_grid(),
                    fingerprint,
                    location: Some(reading.location(index)),
                }),
                Source::File(_) | Source::Stdin => None,
            };
            let origins = (0..).map(|index| Origin { name: source.name(), file: link(index) });
            let batch = Batch::unmodified(origins.zip(grids));
            // A large text is freed before its table is filled.
            drop(reading);
            cx.open(batch, notes);
            if at_start {
                cx.document.clear_history();
            }
        }
        // As in a file of several grids, each counts as unsaved only once it is edited.
        TextSource::Pasted if grids.len() > 1 => {
            let origins = std::iter::repeat(Origin::named("pasted"));
            cx.open(Batch::unmodified(origins.zip(grids)), notes);
        }
        // A literal such as `[[5]]` is a grid.
        TextSource::Pasted
            if grids[0].size().cells() == 1 && reading.style().form == Form::Rows =>
        {
            paste_number(cx, grids[0].get(Pos::START));
        }
        TextSource::Pasted => open_pasted_grid(cx, grids.remove(0), &notes),
    }
}

fn paste_number(cx: &mut Context, value: i32) {
    if cx.tab != Tab::Edit {
        let back = key(Command::Back);
        return cx.fail(format!("One number goes into a cell: press {back} for Edit, then paste."));
    }
    editing::fill(cx, value);
}

/// The reader's note, after the number of grids if there are several.
fn notes_on(reading: &Reading, count: usize) -> String {
    let mut sentences = Vec::new();
    if count > 1 {
        let next = key(GridCommand::Cycle(Direction::Forward));
        let previous = key(GridCommand::Cycle(Direction::Back));
        sentences.push(format!("{count} grids: {next} and {previous} move between them."));
    }
    sentences.extend(reading.note().map(sentence));
    sentences.join(" ")
}

fn open_pasted_grid(cx: &mut Context, grid: Grid, notes: &str) {
    if cx.selection.is_some() {
        return copying::put(cx, grid);
    }
    let has_file = cx.document.origin().file.is_some();
    let keeps_name = has_file || cx.document.batch().len() > 1;
    let origin = if keeps_name { cx.document.origin().clone() } else { Origin::named("pasted") };

    let mut message = format!("Pasted a {} grid.", grid.size());
    let cursor = cx.cursor;
    let values = (cx.tab == Tab::Edit).then(|| grid.clone());
    if values.is_some() {
        message += &format!(" {} puts it at {cursor} instead.", key(EditCommand::PutCopy));
    }
    if has_file {
        message += &format!(" {} would save it over the open file.", key(GridCommand::Save));
    }
    // Unsaved edits are never pasted over: their grid stays open, beside the new one.
    let has_edits = cx.document.is_unsaved();
    if !has_edits {
        message += &format!(" {} undoes it.", key(GridCommand::History(Direction::Back)));
    }
    let message = format!("{message} {notes}");
    if keeps_name && !has_edits {
        cx.show_document();
        editing::edit(cx, Operation::Rewrite(grid));
        cx.say(message);
    } else {
        cx.open(Batch::unsaved(vec![Draft { origin, grid }]), message.trim());
    }
    if let Some(values) = values {
        let pasted_over = Some((cx.document.version(), cursor));
        cx.copied = Some(Copied { values, is_rows: false, pasted_over });
    }
}

//! `record.json`, which carries the record from one run to the next.
//!
//! Several copies of the app may share the file. So none writes its own record: each applies its
//! [`RecordEvent`]s to what the file holds at that moment.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;

use super::{Record, RecordEvent};
use crate::storage::file::{Fingerprint, Overwrite, SaveError};
use crate::storage::{save, state_folder};

const VERSION: u64 = 2;
const FILE_NAME: &str = "record.json";
const DAMAGED_FILE_NAME: &str = "record.damaged";

#[derive(Debug, thiserror::Error)]
pub enum RecordProblem {
    #[error("your record was damaged, and is set aside as {}", .0.display())]
    Damaged(PathBuf),
    #[error("a newer minpoints wrote your record, so this one leaves it as it is")]
    Newer,
    #[error("your record cannot be kept ({0})")]
    NotKept(#[from] SaveError),
}

impl From<io::Error> for RecordProblem {
    fn from(error: io::Error) -> Self {
        Self::NotKept(error.into())
    }
}

/// One run's access to the file.
pub struct RecordFile {
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
    /// The record as this run last knew it, with the unsaved events applied.
    record: Record,
    /// Events that could not be written yet.
    unsaved: Vec<RecordEvent>,
    has_reported: bool,
}

impl RecordFile {
    /// Reads the record if it can. What is wrong with it is left for [`Self::sync`] to report,
    /// so that those who never play never hear of it.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let bytes = folder.as_ref().and_then(|folder| fs::read(folder.join(FILE_NAME)).ok());
        let record = bytes.and_then(|bytes| parse(&bytes).ok()?).unwrap_or_default();
        Self { folder, record, unsaved: Vec::new(), has_reported: false }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The event reaches the file at the next [`Self::sync`].
    pub fn add(&mut self, event: RecordEvent) {
        self.record.apply(event.clone());
        self.unsaved.push(event);
    }

    /// Catches up with the file, and writes the added events to it. Returns a problem only the
    /// first time that there is one.
    pub fn sync(&mut self) -> Option<RecordProblem> {
        let problem = loop {
            match self.merge() {
                // Another copy wrote the file after we read it.
                Err(RecordProblem::NotKept(SaveError::Exists | SaveError::Changed)) => {}
                Err(problem) => break problem,
                Ok(set_aside) => break RecordProblem::Damaged(set_aside?),
            }
        };
        if self.has_reported {
            return None;
        }
        self.has_reported = true;
        Some(problem)
    }

    /// Applies the unsaved events to the file. Returns where a damaged one was set aside.
    ///
    /// [`save`] checks under its lock that the file is still as it was read, so no event is lost.
    fn merge(&mut self) -> Result<Option<PathBuf>, RecordProblem> {
        let folder = self.folder.as_ref().ok_or(io::Error::other("there is no home folder"))?;
        let path = folder.join(FILE_NAME);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            bytes => Some(bytes?),
        };
        let mut set_aside = None;
        let stored = bytes.as_deref().map_or(Ok(Some(Record::default())), parse)?;
        let record = if let Some(mut record) = stored {
            for event in &self.unsaved {
                record.apply(event.clone());
            }
            record
        } else {
            let copy = folder.join(DAMAGED_FILE_NAME);
            save(&copy, bytes.as_deref().unwrap_or_default(), Overwrite::Anything)?;
            set_aside = Some(copy);
            self.record.clone()
        };
        if !self.unsaved.is_empty() || set_aside.is_some() {
            let as_read = bytes.as_deref().map(Fingerprint::of);
            let overwrite = as_read.map_or(Overwrite::Nothing, Overwrite::Unchanged);
            state_folder::create(folder)?;
            save(&path, &to_json(&record), overwrite)?;
        }
        self.record = record;
        self.unsaved.clear();
        Ok(set_aside)
    }
}

#[derive(Serialize)]
struct StoredRecord<'a> {
    version: u64,
    #[serde(flatten)]
    record: &'a Record,
}

/// The record in `bytes`, or `None` if it is damaged.
fn parse(bytes: &[u8]) -> Result<Option<Record>, RecordProblem> {
    let json: Value = serde_json::from_slice(bytes).unwrap_or_default();
    let record = serde_json::from_slice(bytes).ok();
    match json["version"].as_u64() {
        None | Some(0) => Ok(None),
        Some(1) => Ok(record.map(from_version_1)),
        Some(VERSION) => Ok(record),
        Some(_) => Err(RecordProblem::Newer),
    }
}

/// Version 1 counted only clean wins by level. Its lesson had ten steps, and resumes at the first of
/// today's that it had not covered.
fn from_version_1(record: Record) -> Record {
    let lesson = match record.lesson {
        // Walking, and running out.
        0..=1 => 0,
        // The backward methods, up to why not to fill from the top-left.
        2..=7 => 1,
        // Filling a table.
        8 => 2,
        // Reading the code.
        _ => 3,
    };
    Record { lesson, wins: record.clean_wins, ..record }
}

fn to_json(record: &Record) -> Vec<u8> {
    let stored = StoredRecord { version: VERSION, record };
    let mut json = serde_json::to_vec(&stored).expect("a record is only numbers and names");
    json.push(b'\n');
    json
}

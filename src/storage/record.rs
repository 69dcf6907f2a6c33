//! The player's record, which lasts from one run to the next in `record.json`.
//!
//! Several copies of the app may share the file. So none writes its own record: each applies its
//! [`RecordEvent`]s to what the file holds at that moment.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file::{Fingerprint, Overwrite, SaveError};
use super::{save, state_folder};
use crate::model::Level;

const VERSION: u32 = 2;
const FILE_NAME: &str = "record.json";
const DAMAGED_FILE_NAME: &str = "record.damaged";

/// Its fields are those of the file, so every later release must go on reading them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub solved: u32,
    /// Clean wins in a row: at the first try, and without help.
    pub streak: u32,
    pub best_streak: u32,
    /// The level of the next puzzle.
    pub level: Level,
    /// At each level, from the easiest, in a row or not.
    pub clean_wins: [u32; Level::ALL.len()],
    /// How many steps of the lesson come before the one to resume at.
    pub lesson: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordEvent {
    Won { level: Level, is_clean: bool },
    StreakEnded,
    LevelChosen(Level),
    LessonMoved { from: usize, to: usize },
}

impl Record {
    /// This many clean wins at a level raise it.
    pub const WINS_TO_RISE: u32 = 3;

    pub fn apply(&mut self, event: RecordEvent) {
        match event {
            RecordEvent::Won { level, is_clean } => {
                self.solved = self.solved.saturating_add(1);
                if is_clean {
                    self.count_clean_win(level);
                }
            }
            RecordEvent::StreakEnded => self.streak = 0,
            RecordEvent::LevelChosen(level) => self.level = level,
            RecordEvent::LessonMoved { from, to } => {
                let other_copy_is_ahead = self.lesson > from;
                self.lesson = if other_copy_is_ahead { self.lesson.max(to) } else { to };
            }
        }
    }

    pub fn clean_wins_at(&self, level: Level) -> u32 {
        self.clean_wins[level as usize]
    }

    /// Each level rises once, so that whoever goes back to one can stay there.
    fn count_clean_win(&mut self, level: Level) {
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        let wins = self.clean_wins_at(level).saturating_add(1);
        self.clean_wins[level as usize] = wins;
        if wins == Self::WINS_TO_RISE
            && let Some(harder) = level.harder()
        {
            self.level = harder;
        }
    }
}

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
    /// Reads the record if it can. What is wrong with it is left for [`Self::update`] to report,
    /// so that those who never play never hear of it.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let bytes = folder.as_ref().and_then(|folder| fs::read(folder.join(FILE_NAME)).ok());
        let record = bytes.and_then(|bytes| parse(&bytes).ok()).unwrap_or_default();
        Self { folder, record, unsaved: Vec::new(), has_reported: false }
    }

    pub fn record(&self) -> Record {
        self.record
    }

    /// Catches up with the file, and adds `event` to it. Returns a problem only the first time
    /// that there is one.
    pub fn update(&mut self, event: Option<RecordEvent>) -> Option<RecordProblem> {
        if let Some(event) = event {
            self.record.apply(event);
            self.unsaved.push(event);
        }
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
        let bytes = read_if_exists(&path)?;
        let mut set_aside = None;
        let record = match bytes.as_deref().map(parse) {
            None => self.with_unsaved(Record::default()),
            Some(Ok(stored)) => self.with_unsaved(stored),
            Some(Err(Unreadable::Newer)) => return Err(RecordProblem::Newer),
            Some(Err(Unreadable::Damaged)) => {
                let copy = folder.join(DAMAGED_FILE_NAME);
                save(&copy, bytes.as_deref().unwrap_or_default(), Overwrite::Anything)?;
                set_aside = Some(copy);
                self.record
            }
        };
        if !self.unsaved.is_empty() || set_aside.is_some() {
            let as_read = bytes.as_deref().map(Fingerprint::of);
            state_folder::create(folder)?;
            save(
                &path,
                &to_json(record),
                as_read.map_or(Overwrite::Nothing, Overwrite::Unchanged),
            )?;
        }
        self.record = record;
        self.unsaved.clear();
        Ok(set_aside)
    }

    fn with_unsaved(&self, mut record: Record) -> Record {
        for &event in &self.unsaved {
            record.apply(event);
        }
        record
    }
}

#[derive(Deserialize)]
struct RecordVersion {
    version: u32,
}

#[derive(Serialize)]
struct StoredRecord {
    version: u32,
    #[serde(flatten)]
    record: Record,
}

enum Unreadable {
    Damaged,
    Newer,
}

impl From<serde_json::Error> for Unreadable {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

fn parse(bytes: &[u8]) -> Result<Record, Unreadable> {
    let RecordVersion { version } = serde_json::from_slice(bytes)?;
    match version {
        0 => Err(Unreadable::Damaged),
        1 => Ok(from_version_1(serde_json::from_slice(bytes)?)),
        VERSION => Ok(serde_json::from_slice(bytes)?),
        _ => Err(Unreadable::Newer),
    }
}

/// Version 1's lesson had ten steps. It resumes at the first of today's that it had not covered.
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
    Record { lesson, ..record }
}

fn to_json(record: Record) -> Vec<u8> {
    let stored = StoredRecord { version: VERSION, record };
    let mut json = serde_json::to_vec(&stored).expect("a record is only numbers and a name");
    json.push(b'\n');
    json
}

fn read_if_exists(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use tempfile::{TempDir, tempdir};

    use super::*;

    const VERSION_1: &str = concat!(
        r#"{"version":1,"solved":12,"streak":3,"best_streak":5,"level":"medium","#,
        r#""clean_wins":[4,2,0,0],"lesson":4}"#,
        "\n"
    );
    const WIN: Option<RecordEvent> = Some(RecordEvent::Won { level: Level::Easy, is_clean: true });

    fn open(folder: &TempDir) -> RecordFile {
        RecordFile::open(Some(folder.path().into()))
    }

    fn folder_with(content: &str) -> TempDir {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join(FILE_NAME), content).unwrap();
        folder
    }

    fn content(folder: &TempDir, name: &str) -> String {
        fs::read_to_string(folder.path().join(name)).unwrap()
    }

    #[test]
    fn version_1_is_read_for_good() {
        let folder = folder_with(VERSION_1);
        let mut file = open(&folder);
        let record = Record {
            solved: 12,
            streak: 3,
            best_streak: 5,
            level: Level::Medium,
            clean_wins: [4, 2, 0, 0],
            lesson: 1,
        };
        assert_eq!(file.record(), record);
        assert!(file.update(Some(RecordEvent::StreakEnded)).is_none());
        assert_eq!(open(&folder).record(), Record { streak: 0, ..record });
    }

    #[test]
    fn a_second_copy_never_moves_the_lesson_backwards() {
        let folder = tempdir().unwrap();
        let mut copies = [open(&folder), open(&folder)];
        for (copy, from, to, saved) in
            [(0, 0, 3, 3), (1, 0, 1, 3), (1, 1, 0, 3), (0, 3, 2, 2), (1, 0, 4, 4), (1, 4, 0, 0)]
        {
            copies[copy].update(Some(RecordEvent::LessonMoved { from, to }));
            assert_eq!(open(&folder).record().lesson, saved);
        }
    }

    #[test]
    fn copies_that_win_at_the_same_moment_lose_no_win() {
        let folder = tempdir().unwrap();
        thread::scope(|scope| {
            for mut copy in [open(&folder), open(&folder), open(&folder)] {
                scope.spawn(move || {
                    for _ in 0..5 {
                        assert!(copy.update(WIN).is_none());
                    }
                });
            }
        });
        let expected = Record {
            solved: 15,
            streak: 15,
            best_streak: 15,
            level: Level::Medium,
            clean_wins: [15, 0, 0, 0],
            lesson: 0,
        };
        assert_eq!(open(&folder).record(), expected);
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        for damaged in ["", &VERSION_1[..30], "{\"version\":1}", &VERSION_1.replace("12", "-1")] {
            let folder = folder_with(damaged);
            let mut file = open(&folder);
            assert!(matches!(file.update(None), Some(RecordProblem::Damaged(_))));
            assert!(file.update(WIN).is_none());
            assert_eq!(content(&folder, DAMAGED_FILE_NAME), damaged);
            assert_eq!(open(&folder).record().solved, 1);
        }
    }

    #[test]
    fn a_newer_file_is_left_alone_and_reported_once() {
        let newer = "{\"version\":3,\"wins\":[]}";
        let folder = folder_with(newer);
        let mut file = open(&folder);
        assert!(matches!(file.update(WIN), Some(RecordProblem::Newer)));
        assert!(file.update(WIN).is_none());
        assert_eq!(file.record().solved, 2);
        assert_eq!(content(&folder, FILE_NAME), newer);
    }

    #[test]
    fn a_win_that_cannot_be_written_is_written_with_the_next() {
        let folder = tempdir().unwrap();
        let obstacle = folder.path().join(FILE_NAME);
        fs::create_dir(&obstacle).unwrap();
        let mut file = open(&folder);
        assert!(matches!(file.update(WIN), Some(RecordProblem::NotKept(_))));
        fs::remove_dir(obstacle).unwrap();
        assert!(file.update(WIN).is_none());
        assert_eq!(open(&folder).record().solved, 2);
    }
}

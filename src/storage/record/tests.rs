use std::{fs, thread};

use jiff::civil::date;
use tempfile::{TempDir, tempdir};

use super::*;

const VERSION_1: &str = concat!(
    r#"{"version":1,"solved":12,"streak":3,"best_streak":5,"level":"medium","#,
    r#""clean_wins":[4,2,0,0],"lesson":4}"#,
    "\n"
);
const VERSION_2: &str = concat!(
    r#"{"version":2,"solved":12,"streak":3,"best_streak":5,"level":"medium","#,
    r#""wins":[6,3,0,0],"clean_wins":[4,2,0,0],"lesson":2,"attempts":["#,
    r#"{"puzzle":{"daily":"2027-01-04"},"is_late":false,"moves":"RRRDDD","notes":{},"hints":[],"#,
    r#""moves_taken_back":2,"times_run_out":1,"ending":"won"},"#,
    r#"{"puzzle":{"practice":["hard",7]},"is_late":false,"moves":"RD","notes":{"24":6},"#,
    r#""hints":[0],"moves_taken_back":0,"times_run_out":0,"ending":null},"#,
    r#"{"puzzle":{"dealt":["easy",9]},"is_late":false,"moves":"","notes":{},"hints":[],"#,
    r#""moves_taken_back":0,"times_run_out":0,"ending":"gave_up"}]}"#,
    "\n"
);

fn open(folder: &TempDir) -> RecordFile {
    RecordFile::open(Some(folder.path().into()))
}

fn folder_with(content: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("record.json"), content).unwrap();
    folder
}

fn content(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn write(file: &mut RecordFile, event: RecordEvent) -> Option<RecordProblem> {
    file.add(event);
    file.sync()
}

fn won(puzzle: Puzzle) -> Attempt {
    Attempt { ending: Some(Ending::Won), ..Attempt::new(puzzle, false) }
}

fn win(seed: u64) -> RecordEvent {
    RecordEvent::Played(won(Puzzle::Dealt(Level::Easy, seed)))
}

#[test]
fn version_1_keeps_its_score_its_level_and_its_place_in_the_lesson() {
    for (old_place, lesson) in [0, 0, 1, 1, 1, 1, 1, 1, 2, 3].into_iter().enumerate() {
        let folder = folder_with(&VERSION_1.replace(":4}", &format!(":{old_place}}}")));
        let record = Record {
            solved: 12,
            streak: 3,
            best_streak: 5,
            level: Level::Medium,
            wins: [4, 2, 0, 0],
            clean_wins: [4, 2, 0, 0],
            lesson,
            attempts: Vec::new(),
        };
        let mut file = open(&folder);
        assert_eq!(file.record(), &record);
        assert!(write(&mut file, RecordEvent::LevelChosen(Level::Hard)).is_none());
        assert_eq!(open(&folder).record(), &Record { level: Level::Hard, ..record });
    }
}

#[test]
fn version_2_is_read_and_written_for_good() {
    let folder = folder_with(VERSION_2);
    assert!(write(&mut open(&folder), RecordEvent::LevelChosen(Level::Expert)).is_none());
    assert_eq!(content(&folder, "record.json"), VERSION_2.replace("medium", "expert"));
}

#[test]
fn a_second_copy_never_moves_the_lesson_backwards() {
    let folder = tempdir().unwrap();
    let mut copies = [open(&folder), open(&folder)];
    for (copy, from, to, saved) in
        [(0, 0, 3, 3), (1, 0, 1, 3), (1, 1, 0, 3), (0, 3, 2, 2), (1, 0, 4, 4), (1, 4, 0, 0)]
    {
        write(&mut copies[copy], RecordEvent::LessonMoved { from, to });
        assert_eq!(open(&folder).record().lesson, saved);
    }
}

#[test]
fn copies_that_win_at_the_same_moment_lose_no_win() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for seeds in [0..5, 5..10, 10..15] {
            let mut copy = open(&folder);
            scope.spawn(move || {
                for seed in seeds {
                    assert!(write(&mut copy, win(seed)).is_none());
                }
            });
        }
    });
    let record = open(&folder).record().clone();
    assert_eq!((record.solved, record.streak, record.level), (15, 15, Level::Medium));
    assert_eq!((record.wins, record.clean_wins), ([15, 0, 0, 0], [15, 0, 0, 0]));
    assert_eq!(record.attempts.len(), 1);
}

#[test]
fn a_puzzle_in_two_copies_counts_once_and_probing_in_one_spoils_it_in_the_other() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = [open(&folder), open(&folder)];
    let probe = Attempt { times_run_out: 1, ..Attempt::new(Puzzle::Dealt(Level::Easy, 1), false) };
    write(&mut first, RecordEvent::Played(probe));
    write(&mut second, win(1));
    write(&mut first, win(1));
    let record = first.record();
    assert_eq!((record.solved, record.streak, record.clean_wins), (1, 0, [0; 4]));
}

#[test]
fn the_streak_of_days_ends_at_a_daily_that_is_missed_late_or_given_up() {
    let daily = |day| won(Puzzle::Daily(date(2027, 1, day)));
    let mut record = Record::default();
    for attempt in [
        daily(1),
        daily(2),
        Attempt { moves_taken_back: 1, ..daily(3) },
        daily(5),
        Attempt { is_late: true, ..daily(6) },
        daily(7),
        Attempt { ending: Some(Ending::GaveUp), ..daily(8) },
    ] {
        record.apply(RecordEvent::Played(attempt));
    }
    let streaks: Vec<_> = (1..=9).map(|day| record.days_in_a_row(date(2027, 1, day))).collect();
    assert_eq!(streaks, [1, 2, 3, 3, 1, 0, 1, 0, 0]);
}

#[test]
fn a_damaged_file_is_set_aside() {
    for damaged in ["", &VERSION_1[..30], "{\"version\":1}", &VERSION_2.replace("12", "-1")] {
        let folder = folder_with(damaged);
        let mut file = open(&folder);
        assert!(matches!(file.sync(), Some(RecordProblem::Damaged(_))));
        assert!(write(&mut file, win(1)).is_none());
        assert_eq!(content(&folder, "record.damaged"), damaged);
        assert_eq!(open(&folder).record().solved, 1);
    }
}

#[test]
fn a_newer_file_is_left_alone_and_reported_once() {
    let newer = "{\"version\":3,\"wins\":[]}";
    let folder = folder_with(newer);
    let mut file = open(&folder);
    assert!(matches!(write(&mut file, win(1)), Some(RecordProblem::Newer)));
    assert!(write(&mut file, win(2)).is_none());
    assert_eq!(file.record().solved, 2);
    assert_eq!(content(&folder, "record.json"), newer);
}

#[test]
fn a_win_that_cannot_be_written_is_written_with_the_next() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("record.json");
    fs::create_dir(&obstacle).unwrap();
    let mut file = open(&folder);
    assert!(matches!(write(&mut file, win(1)), Some(RecordProblem::NotKept(_))));
    fs::remove_dir(obstacle).unwrap();
    assert!(write(&mut file, win(2)).is_none());
    assert_eq!(open(&folder).record().solved, 2);
}

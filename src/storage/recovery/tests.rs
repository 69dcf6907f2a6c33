use std::fs;
use std::sync::Arc;

use super::*;
use crate::model::Pos;
use crate::model::oracle::grid;
use crate::storage::draft::Change;
use crate::storage::file::{FileLink, Fingerprint, Origin};
use crate::text::Form;

fn start(folder: &Path) -> Recovery {
    Recovery::start(Ok(folder.into()), |error| panic!("{error}"))
}

fn entry(grid: GridId, at_risk: bool, change: Change) -> JournalEntry {
    let origin = Arc::new(Origin::named(format!("grid {grid}")));
    JournalEntry { grid, origin, at_risk, is_current: true, change: Some(change) }
}

fn editing(folder: &Path, rows: &str) -> Recovery {
    let recovery = start(folder);
    recovery.note(entry(1, true, Change::Grid(grid(rows))));
    assert_eq!(recovery.flush(&[]), Flushed::Drafts);
    recovery
}

fn offered(folder: &Path, file: Option<&Path>) -> Vec<String> {
    let drafts = find(folder, file).offer.map(|(_, drafts)| drafts).unwrap_or_default();
    drafts.iter().map(|draft| format!("{:?}", draft.grid)).collect()
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}

#[test]
fn every_unsaved_grid_is_offered_with_its_edits() {
    let folder = tempfile::tempdir().unwrap();
    let recovery = start(folder.path());
    recovery.note(entry(1, false, Change::Grid(grid("1 2"))));
    recovery.note(entry(1, true, Change::Block(Pos::new(0, 1), grid("-7"))));
    recovery.note(entry(2, false, Change::Grid(grid("3"))));
    recovery.note(entry(3, true, Change::Grid(grid("4 / 5"))));
    drop(recovery);
    assert_eq!(offered(folder.path(), None), ["[[1, -7]]", "[[4], [5]]"]);
}

#[test]
fn saving_or_discarding_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    editing(folder.path(), "1").note(entry(1, false, Change::Block(Pos::START, grid("0"))));
    editing(folder.path(), "2").flush(&[1]);
    assert!(is_empty(folder.path()));
}

#[test]
fn a_running_copy_keeps_its_file_to_itself() {
    let folder = tempfile::tempdir().unwrap();
    let first = editing(folder.path(), "1");
    let second = editing(folder.path(), "2");
    assert!(offered(folder.path(), None).is_empty());
    drop(first);
    second.flush(&[1]);
    drop(second);

    let (offer, drafts) = find(folder.path(), None).offer.unwrap();
    assert_eq!(drafts[0].grid, grid("1"));
    assert!(offered(folder.path(), None).is_empty(), "an offer is made to one copy at a time");
    start(folder.path()).drop_offer(offer);
    assert!(is_empty(folder.path()));
}

#[test]
fn an_unwritable_folder_is_reported_once() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (sender, failures) = mpsc::channel();
    let recovery =
        Recovery::start(Ok(not_a_folder.path().join("state")), move |_| sender.send(()).unwrap());
    for value in ["1", "2"] {
        recovery.note(entry(1, true, Change::Grid(grid(value))));
        assert_eq!(recovery.flush(&[]), Flushed::Failed);
    }
    assert_eq!(failures.try_iter().count(), 1);
}

/// As the first release wrote it. Every later release must open it.
const VERSION_1: &str = r#"{"version":1,"drafts":[{"origin":{"name":"a.csv","file":{
"path":"/grids/a.csv","style":{"form":"csv","separator":"comma","brackets":"square",
"line_end":"lf","encoding":"utf8"},"lossless":true,"fingerprint":{"length":8,"crc32":2943128391}}},
"grid":[[-9,2],[3,4]]}]}"#;

#[test]
fn version_1_opens_for_its_own_file_or_for_none() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("unsaved-a.json"), VERSION_1).unwrap();
    let link = FileLink {
        path: "/grids/a.csv".into(),
        id: None,
        style: Form::Csv.into(),
        holds_only_grid: true,
        location: None,
        fingerprint: Fingerprint::of(b"1,2\n3,4\n"),
    };
    assert_eq!(offered(folder.path(), Some(&link.path)), ["[[-9, 2], [3, 4]]"]);
    assert!(offered(folder.path(), Some(Path::new("/grids/b.csv"))).is_empty());
    let (_, drafts) = find(folder.path(), None).offer.unwrap();
    assert_eq!(drafts[0].origin, Origin { name: "a.csv".into(), file: Some(link) });
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone() {
    let truncated = &VERSION_1[..40];
    let newer = r#"{"version":2,"drafts":0}"#;
    let ragged = VERSION_1.replace("[3,4]", "[3]");
    for content in [truncated, newer, &ragged] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("unsaved-a.json");
        fs::write(&path, content).unwrap();
        let found = find(folder.path(), None);
        assert!(found.offer.is_none());
        let (reported, _) = &found.unreadable[0];
        assert_eq!(*reported, path);
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
}

//! Pasting, opening, saving, exporting and quitting.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use ratatui::style::Modifier;
use serde_json::json;
use tempfile::TempDir;

use super::rig::Rig;
use crate::app::{Action, Effect};
use crate::model::oracle::{EXAMPLE, grid};
use crate::storage::draft::Draft;
use crate::storage::file::Origin;
use crate::storage::recovery;

/// Opens a new file with this name and content. The file lasts as long as the `TempDir`.
fn opened(name: &str, content: &str) -> (TempDir, PathBuf, Rig) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    let mut rig = Rig::on_file(&path);
    rig.sized(160, 30);
    (folder, path, rig)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_paste_is_one_undo_step() {
    let mut rig = Rig::example();
    rig.paste("dungeon = [[1,-4],\r[2,3]]").has_grid("1 -4 / 2 3").shows("pasted *");
    rig.keys("Right").paste("-17\r").has_grid("1 -17 / 2 3");
    rig.keys("u").has_grid("1 -4 / 2 3").keys("u").has_grid(EXAMPLE).shows("example 3×3");
}

#[test]
fn ctrl_v_that_reaches_the_app_says_how_to_paste() {
    Rig::example().keys("C-v").shows("Paste with your terminal's own key");
}

#[test]
fn a_bad_paste_changes_nothing_and_an_ambiguous_one_asks() {
    let mut rig = Rig::example();
    rig.paste("1 2\r3 4o").shows("paste:2:3:").has_grid(EXAMPLE);
    rig.paste("2 2\r1 2\r3 4")
        .shows("Which was meant?")
        .keys("Esc")
        .has_grid(EXAMPLE)
        .shows("Nothing was opened.");
    let picked = |keys| Rig::example().paste("2 2\r1 2\r3 4").keys(keys).grid();
    let both = [picked("Enter"), picked("Down Enter")];
    assert!(both.contains(&grid("1 2 / 3 4")) && both.contains(&grid("2 2 / 1 2 / 3 4")));
}

#[test]
fn the_question_strikes_out_what_the_selected_reading_leaves_out() {
    let is_struck = |rig: &Rig, text| rig.cell(text).modifier.contains(Modifier::CROSSED_OUT);
    let mut rig = Rig::example();
    rig.paste("Floor,A,B\r71,-5,3\r72,44,-6\r73,-1,-2").shows("The first column counts up by 1.");
    assert!(is_struck(&rig, "Floor") && !is_struck(&rig, "72  44"));
    rig.keys("Down").shows("without the first column");
    assert!(is_struck(&rig, "72  44") && !is_struck(&rig, "44"));
    rig.keys("Enter").has_grid("-5 3 / 44 -6 / -1 -2");
}

#[test]
fn a_chosen_reading_is_saved_in_place() {
    let (_folder, path, mut rig) = opened("a.csv", "Floor,A,B\n1,-5,3\n2,4,-6\n");
    rig.keys("Down Enter 9 C-s Down 8 C-s").shows("Saved");
    assert_eq!(read(&path), "Floor,A,B\n1,9,3\n2,8,-6\n");
}

#[test]
fn a_file_that_holds_the_grid_is_not_written() {
    let (_folder, path, mut rig) = opened("a.txt", "3\n1 2 3 4 5 6 7 8 9");
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30);
    fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
    rig.keys("C-s").shows("Saved").keys("7 Enter u C-s").shows("Saved");
    assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), long_ago);
}

#[test]
fn one_column_of_a_csv_file_gains_commas() {
    let (_folder, path, mut rig) = opened("a.csv", "-1\r\n2\r\n");
    rig.paste("[[1,-2],[3,4]]").keys("C-s");
    assert_eq!(read(&path), "1,-2\r\n3,4\r\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_grid_from_a_pipe_has_no_file() {
    use std::io::Write;
    use std::os::fd::AsRawFd;
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(b"-1 2\n").unwrap();
    drop(writer);
    let mut rig = Rig::on_file(Path::new(&format!("/dev/fd/{}", reader.as_raw_fd())));
    rig.has_grid("-1 2").keys("5 C-s").shows("Save as");
}

/// A recovery file from before drafts had a location, and then one that this release writes.
#[test]
fn a_restored_draft_is_saved_in_place() {
    let page = "My cave\n-1 2\n3 4\n";
    let (folder, path, mut rig) = opened("a.txt", page);
    let mut link = serde_json::to_value(&rig.app.cx.document.origin().file).unwrap();
    link.as_object_mut().unwrap().remove("location").unwrap();
    let draft = json!({"origin": {"name": "a.txt", "file": link}, "grid": [[-1, 2], [3, 9]]});
    let stored = json!({"version": 1, "drafts": [draft]});
    fs::write(folder.path().join("unsaved-a.json"), stored.to_string()).unwrap();
    let (_, drafts) = recovery::find(folder.path(), None).offer.unwrap();
    rig.act(Action::DraftsFound(drafts)).keys("y C-s");
    assert_eq!(read(&path), page.replace('4', "9"));

    let (_folder, path, mut rig) = opened("set.txt", "[[1]]\n[[2]]\n");
    let origin = serde_json::to_string(rig.keys(".").app.cx.document.origin()).unwrap();
    let draft = Draft { origin: serde_json::from_str(&origin).unwrap(), grid: grid("7") };
    Rig::example().act(Action::DraftsFound(vec![draft])).keys("y C-s");
    assert_eq!(read(&path), "[[1]]\n[[7]]\n");
}

#[test]
fn saving_keeps_the_form_and_clears_the_mark() {
    for (name, before, after) in [
        ("a.csv", "1;2\r\n3;4\r\n", "9;2\r\n3;4\r\n"),
        ("a.txt", "[[1,2],[3,4]]\n", "[[9,2],[3,4]]\n"),
        ("a.in", "1 3\n1 2 3\n", "1 3\n9 2 3\n"),
        ("a.py", "assert f([[1, 2]]) == 1  # mine", "assert f([[9, 2]]) == 1  # mine"),
    ] {
        let (_folder, path, mut rig) = opened(name, before);
        rig.keys("9").shows(&format!("{name} *")).keys("C-s").shows("Saved").hides(" * ");
        assert_eq!(read(&path), after);
        rig.keys("u").shows(&format!("{name} *")).keys("C-s");
        assert_eq!(read(&path), before);
    }
}

#[test]
fn a_new_name_picks_the_form_and_a_workbook_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("a.tsv", "1\t-2\t3\n"),
        ("b.TSV", "1\t-2\t3\n"),
        ("a.csv", "1,-2,3\n"),
        ("a.json", "[[1,-2,3]]\n"),
    ] {
        let path = folder.path().join(name);
        Rig::on("1 -2 3").keys("S").name(&path);
        assert_eq!(read(&path), content);
    }
    for name in ["a.xlsx", "a.ods", "a.XLS"] {
        let path = folder.path().join(name);
        Rig::on("1 -2 3").keys("S").name(&path).shows("end the name in .csv").shows("Save as");
        assert!(!path.exists());
    }
}

#[test]
fn saving_asks_before_it_would_lose_anything() {
    let prose = "Input: dungeon = [[1,2]]\nOutput: 1\n";
    let (folder, path, mut rig) = opened("judge.txt", prose);
    rig.paste("[[5],[2]]").keys("C-s").shows("holds more than this grid");
    let copy = folder.path().join("copy.csv");
    fs::write(&copy, "").unwrap();
    rig.name(&copy).shows("it already exists").keys("y").shows("Saved");
    assert_eq!(read(&path), prose);
    assert_eq!(read(&copy), "5\n2\n");

    fs::write(&copy, "7,7\n").unwrap();
    rig.keys("6 C-s").shows("it has changed on disk").keys("Esc");
    assert_eq!(read(&copy), "7,7\n");
    rig.keys("C-s y");
    assert_eq!(read(&copy), "6\n2\n");
}

#[test]
fn replacing_a_changed_page_keeps_its_new_text() {
    let (_folder, path, mut rig) = opened("a.md", "Cave\n-1 2\n");
    fs::write(&path, "The cave\n-1 3\n").unwrap();
    rig.keys("7 C-s").shows("it has changed on disk").keys("y");
    assert_eq!(read(&path), "The cave\n7 2\n");
    fs::write(&path, "Only words now\n").unwrap();
    rig.keys("8 C-s y").shows("Type a new name");
    assert_eq!(read(&path), "Only words now\n");
}

#[test]
fn a_grid_is_unsaved_once_an_export_or_another_program_has_replaced_it() {
    let (_folder, path, mut rig) = opened("a.txt", "1 2 3\n");
    rig.keys("E text Tab Tab").name(&path).keys("y").shows("Exported").shows("a.txt *");

    let (_folder, path, mut rig) = opened("a.txt", "1 2 3\n");
    fs::write(&path, "4 5 6\n").unwrap();
    rig.keys("C-o").name(&path).hides("a.txt *").keys("u").has_grid("1 2 3").shows("a.txt *");
}

#[test]
fn a_failed_save_keeps_the_edits_and_does_not_quit() {
    let (folder, _, mut rig) = opened("a.txt", "1 2 3\n");
    drop(folder);
    rig.keys("5 q y");
    rig.shows("Could not write").shows("a.txt *").has_grid("5 2 3");
    assert!(!rig.has_quit());
}

#[test]
fn quitting_asks_only_about_the_users_own_edits() {
    for keys in ["q", "r q", "e Down Enter q", "5 Enter u q", "5 Esc q", "5 q n", "5 C-c"] {
        assert!(Rig::example().keys(keys).has_quit(), "{keys}");
    }
    for keys in ["5 q", "5 q Esc", "5 q y Esc", "> r u q"] {
        assert!(!Rig::example().keys(keys).has_quit(), "{keys}");
    }
    let mut rig = Rig::example();
    rig.keys("5 Enter").act(Action::DraftsNotKept { discarded: Vec::new() });
    assert!(!rig.shows("Unsaved edits").has_quit(), "nothing else would keep them");
}

#[test]
fn each_of_several_grids_keeps_its_edits_and_is_asked_about() {
    let (_folder, path, mut rig) = opened("set.txt", "[[1]]\n[[2]]\n[[3]]\n");
    rig.shows("3 grids").keys("7 Enter . . 9 Enter ,").shows("2/3").has_grid("2");
    rig.keys("u").shows("3/3").has_grid("3").keys("C-r . ").has_grid("7");
    assert!(!rig.keys("q y").has_grid("9").has_quit());
    assert_eq!(read(&path), "[[7]]\n[[2]]\n[[3]]\n");
    assert!(rig.keys("y").has_quit());
    assert_eq!(read(&path), "[[7]]\n[[2]]\n[[9]]\n");
    rig.keys(",").has_grid("2").hides("set.txt *");
}

#[test]
fn a_grid_is_never_saved_over_another_that_has_taken_its_place() {
    let (_folder, path, mut rig) = opened("t.py", "a = [[1,-2]]\nb = [[5,-6]]\n");
    let changed = "new = [[0,-1]]\na = [[1,-2]]\nb = [[5,-6]]\n";
    fs::write(&path, changed).unwrap();
    rig.keys("77 C-s").shows("Type a new name").name(&path).keys("y Esc").shows("t.py 1/2 *");
    assert_eq!(read(&path), changed);
}

#[test]
fn a_bad_file_ends_the_start_but_not_a_running_app() {
    let (_folder, path, rig) = opened("bad.txt", "1 2\n3 x\n");
    let Some(Effect::Fail(message)) = rig.effects.last() else { panic!("{:?}", rig.effects) };
    assert!(message.contains("bad.txt:2:3"), "{message}");
    Rig::example().keys("C-o").name(&path).shows("bad.txt:2:3").has_grid(EXAMPLE);
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_stay_text() {
    let (_folder, _, mut rig) = opened("a\x1b[2J.txt", "1 2 3\n");
    rig.keys("5 C-s").shows(r"a\u{1b}[2J.txt");
    assert!(!rig.text().contains('\x1b'));
}

#[test]
fn drafts_are_restored_as_unsaved() {
    let draft = Draft { origin: Origin::named("homework"), grid: grid("4 -9") };
    let mut rig = Rig::example();
    rig.act(Action::DraftsFound(vec![draft])).shows("unsaved edits to homework (1×2)");
    rig.keys("y").has_grid("4 -9").shows("homework *");
    assert!(matches!(rig.effects[..], [.., Effect::Journal(_), Effect::DropOffer]));
}

#[test]
fn copy_gives_a_bracket_literal() {
    let mut rig = Rig::on("1 -2 / 3 4");
    rig.keys("y");
    let Some(Effect::Copy { text, what }) = rig.effects.pop() else { panic!("nothing was copied") };
    assert_eq!(text, "[[1,-2],[3,4]]");
    rig.act(Action::Copied { what, is_known: false }).shows("Asked the terminal").hides("Copied");
    rig.act(Action::Copied { what, is_known: true }).shows("Copied the grid");
}

#[test]
fn export_writes_the_chosen_handout() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::example();
    rig.keys("E text Tab Tab").name(&folder.path().join("key"));
    assert!(read(&folder.path().join("key.txt")).contains("Minimum points required: 7"));
    rig.keys("s Right E markdown Tab Tab").name(&folder.path().join("step"));
    assert!(read(&folder.path().join("step.md")).contains("max(1, 1 - (-5)) = 6"));
    rig.keys("E Tab Tab").name(&folder.path().join("a.tex")).shows("That name is for latex");
}

#[test]
fn export_offers_the_deck_of_the_method_on_screen_with_a_title() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::example();
    rig.keys("s 2 E").shows("Writes handout.html: a deck").keys("Up Week Space <3> Up");
    rig.name(&folder.path().join("deck"));
    let deck = read(&folder.path().join("deck.html"));
    assert!(deck.contains("<h1>Week &lt;3&gt;</h1>") && deck.contains("13 calls, 4 hits"));
    rig.keys("Esc n 9x9 Enter s 1 E Enter").shows("at most 2000");
}

#[test]
fn an_exported_step_has_the_number_on_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::example();
    rig.keys("s End Left").shows("Step 13 of 14");
    rig.keys("E text Tab Tab").name(&folder.path().join("step"));
    assert!(read(&folder.path().join("step.txt")).contains("Step 13 of 14"));
}

//! The app in a pseudo-terminal.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::harness::minpoints;
use crate::pty::{Pty, eventually};

const CTRL_C: &str = "\x03";
const CTRL_S: &str = "\x13";
const CTRL_Z: &str = "\x1a";
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

/// The content of the recovery files.
fn drafts(folder: &Path) -> String {
    let mut content = String::new();
    let Ok(entries) = fs::read_dir(folder.join("state/minpoints")) else {
        return content;
    };
    for entry in entries.flatten() {
        if entry.path().extension().unwrap() == "json" {
            content += &fs::read_to_string(entry.path()).unwrap_or_default();
        }
    }
    content
}

#[test]
fn open_type_step_generate_quit() {
    let folder = tempdir().unwrap();
    let mut app = Pty::app(folder.path(), "");
    app.expect("required: 7").send("-30").expect("required: 35");
    app.send("\rs").expect("Step 0 of 14").send(RIGHT).expect("max(1, 1 - (-5)) = 6");
    app.send("\r").expect("Step 3 of 14");
    app.send("r")
        .expect("random grid")
        .send("u")
        .expect("example *")
        .send("qn")
        .expect("quitting?")
        .send("n");
    assert!(app.finish().success());
    app.assert_restored();
    assert_eq!(drafts(folder.path()), "");
}

#[test]
fn two_copies_at_play_share_the_record() {
    let folder = tempdir().unwrap();
    // The puzzle is -3 -1 -1 / 0 -9 2 / 2 -8 4.
    let winning_route = [RIGHT, RIGHT, DOWN, DOWN].concat();
    let mut first = Pty::app(folder.path(), "play --level easy --seed 42");
    let mut second = Pty::app(folder.path(), "play --seed 42");
    first.expect("easy 42").send(&winning_route).expect("Solved: 1").send("q");
    second.expect("Solved: 0").send(&winning_route).expect("Solved: 2").send("q");
    assert!(first.finish().success() && second.finish().success());

    fs::write(folder.path().join("state/minpoints/record.json"), "{").unwrap();
    let mut third = Pty::app(folder.path(), "play --seed 42");
    third.expect("easy 42").send(RIGHT).expect("Your record was damaged");
    third.send(&[RIGHT, DOWN, DOWN].concat()).expect("Solved: 1").send("q");
    assert!(third.finish().success());
}

#[test]
fn a_daily_goes_on_after_quitting_and_its_result_is_printed() {
    let folder = tempdir().unwrap();
    let mut first = Pty::app(folder.path(), "play --daily 2027-01-04");
    first.expect("daily 2027-01-04").send(" ").expect("(0,1) needs").send("q");
    assert!(first.finish().success());
    assert!(!first.screen().contains("minpoints daily"));

    let mut second = Pty::app(folder.path(), "play");
    second.expect("(0,1) needs").send("x").expect("You gave up").send("y").expect("Asked the");
    assert!(second.send("q").finish().success());
    assert!(second.screen().contains("minpoints daily 2027-01-04 (medium): gave up"));
}

#[test]
fn play_goes_on_where_no_record_can_be_kept() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("state"), "").unwrap();
    let mut app = Pty::app(folder.path(), "play --seed 42");
    app.expect("easy 42").send(RIGHT).expect("Your record cannot be kept");
    app.send(&[RIGHT, DOWN, DOWN].concat()).expect("Solved: 1").send("q");
    assert!(app.finish().success());
}

#[test]
fn a_piped_grid_opens_and_keys_still_work() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "[[-3,5]]").unwrap();
    for script in
        [r#"cat a.txt | "$MINPOINTS" -"#, r#"cat a.txt | "$MINPOINTS""#, r#""$MINPOINTS" < a.txt"#]
    {
        let mut app = Pty::run(folder.path(), script);
        app.expect("required: 4")
            .send("<")
            .expect("required: 5")
            .send("q")
            .expect("quitting?")
            .send("n");
        assert!(app.finish().success(), "{script}");
    }
}

#[test]
fn an_empty_pipe_opens_the_example_unless_it_was_named() {
    let folder = tempdir().unwrap();
    Pty::run(folder.path(), r#"true | "$MINPOINTS""#).expect("required: 7");
    assert_eq!(Pty::run(folder.path(), r#"true | "$MINPOINTS" -"#).finish().exit_code(), 2);
}

#[test]
fn a_dash_on_a_terminal_says_that_it_is_waiting() {
    let folder = tempdir().unwrap();
    let mut app = Pty::run(folder.path(), r#"exec "$MINPOINTS" -"#);
    app.expect("waiting for a grid").send("[[-3,5]]\n\x04").expect("required: 4");
}

#[test]
fn without_a_terminal_it_points_to_solve() {
    let ran = minpoints(&[], "");
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.contains("needs a terminal") && ran.stderr.contains("solve"));
}

#[test]
fn bad_input_is_refused_even_when_it_comes_after_the_first_frame() {
    let folder = tempdir().unwrap();
    let script = r#"(until [ -e go ]; do sleep 0.05; done; printf '1 2\n3 x') | "$MINPOINTS" -"#;
    let mut app = Pty::run(folder.path(), script);
    app.expect("Opening");
    fs::write(folder.path().join("go"), "").unwrap();
    assert_eq!(app.finish().exit_code(), 2);
    app.expect(":2:3:").assert_restored();
}

#[test]
fn paste_and_save() {
    let folder = tempdir().unwrap();
    let mut app = Pty::app(folder.path(), "");
    // Longer than one read of the terminal.
    app.paste(&"-1\t-1\t-1\r".repeat(300)).expect("required: 303");
    app.send(CTRL_S).expect("Save as").send("mine.csv\r").expect("Saved mine.csv.").send("q");
    assert!(app.finish().success());
    assert_eq!(
        fs::read_to_string(folder.path().join("mine.csv")).unwrap(),
        "-1,-1,-1\n".repeat(300)
    );
}

#[test]
fn a_kill_is_followed_by_recovery() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a.csv");
    fs::write(&file, "1,2\n3,4\n").unwrap();
    let mut app = Pty::app(folder.path(), "a.csv");
    app.send("-41").expect("required: 42");
    eventually(|| drafts(folder.path()).contains("[[-41,2],[3,4]]"));

    let mut second = Pty::app(folder.path(), "a.csv");
    assert!(!second.expect("q quit").screen().contains("Restore"), "the first copy still runs");
    assert!(second.send("q").finish().success());
    app.signal(Signal::KILL).finish();

    let mut app = Pty::app(folder.path(), "a.csv");
    app.expect("Restore your edits?").send("y").expect("required: 42");
    assert!(app.send(CTRL_S).expect("Saved").send("q").finish().success());
    assert_eq!(fs::read_to_string(file).unwrap(), "-41,2\n3,4\n");
    assert_eq!(fs::read_dir(folder.path().join("state/minpoints")).unwrap().count(), 0);
}

#[test]
fn signals_and_ctrl_c_keep_the_edits_and_restore_the_terminal() {
    for signal in [Some(Signal::TERM), Some(Signal::HUP), None] {
        let folder = tempdir().unwrap();
        let mut app = Pty::app(folder.path(), "");
        app.send("-77").expect("required: 82");
        match signal {
            Some(signal) => app.signal(signal),
            None => app.send(CTRL_C),
        };
        assert_eq!(app.finish().signal().is_some(), signal.is_some());
        app.expect("unsaved edits are kept").assert_restored();
        Pty::app(folder.path(), "").expect("Restore").send("y").expect("required: 82");
    }
}

#[test]
fn several_drafts_survive_being_restored_and_left_again() {
    let folder = tempdir().unwrap();
    let mut app = Pty::app(folder.path(), "");
    app.paste("[[1]] [[2]]").expect("1/2").send("-51\r.-62").expect("required: 63");
    app.send(CTRL_C).finish();

    let mut app = Pty::app(folder.path(), "");
    app.expect("Restore").send("y").expect("required: 63");
    app.send(CTRL_C).finish();
    let kept = drafts(folder.path());
    assert!(kept.contains("[[-51]]") && kept.contains("[[-62]]"), "{kept}");
}

#[test]
fn an_unwritable_state_folder_does_not_stop_the_app() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("state"), "a file, not a folder").unwrap();
    let mut app = Pty::app(folder.path(), "");
    app.send("<").expect("cannot be kept for recovery").send("<").expect("required: 9");
    assert!(app.send(CTRL_C).expect("Unsaved edits").send("n").finish().success());
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_file_and_the_edits_whole() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a.csv");
    let content = "1,2,3\n".repeat(500);
    fs::write(&file, &content).unwrap();
    let mut app = Pty::run(folder.path(), r#"ulimit -f 1; exec "$MINPOINTS" a.csv"#);
    app.expect("required: 1").send("-8\r").expect("cannot be kept for recovery");
    app.send(CTRL_S).expect("Could not write a.csv").expect("required: 9");
    assert!(app.send("q").expect("quitting?").send("n").finish().success());
    assert_eq!(fs::read_to_string(file).unwrap(), content);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "the file and the state folder");
}

#[test]
fn ctrl_z_and_fg() {
    let folder = tempdir().unwrap();
    let script = r#"set -m; "$MINPOINTS"; echo in the shell; read line; fg"#;
    let mut app = Pty::run(folder.path(), script);
    app.expect("required: 7").send(CTRL_Z).expect("in the shell").assert_restored();
    app.send("\n").expect("required: 7").send("s").expect("Step 0").send("q");
    assert!(app.finish().success());
}

#[test]
fn check_opens_its_counterexample() {
    let folder = tempdir().unwrap();
    let mut app = Pty::run(folder.path(), r#""$MINPOINTS" check --open --seed 1 -- echo 1"#);
    app.expect("counterexample").expect("required: 2").send("q");
    assert_eq!(app.finish().exit_code(), 1);
}

#[test]
fn a_key_that_came_before_a_question_does_not_answer_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Pty::app(folder.path(), "");
    app.send("<").expect("required: 8").send("question").expect("quitting?");
    app.send("\x03").finish();

    let mut app = Pty::run(folder.path(), r#"sleep 0.2; exec "$MINPOINTS""#);
    app.send("n").expect("Restore").send("\x1b").expect("The edits are kept");
}

#[test]
fn the_command_that_left_a_draft_offers_it() {
    for script in [r#"echo '[[-3,1]]' | "$MINPOINTS""#, r#""$MINPOINTS" a.json"#] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.json"), "[[-3,1]]").unwrap();
        let mut app = Pty::run(folder.path(), script);
        app.expect("required: 4").send("n\r").expect("untitled").send("-41").expect("required: 42");
        app.send("\x03").finish();
        Pty::run(folder.path(), script).expect("Restore").send("y").expect("required: 42");
    }
}

#[test]
fn ctrl_l_draws_the_whole_screen_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Pty::app(folder.path(), "");
    app.send("\x0c<").expect("required: 8").send("\x03").finish();
    assert_eq!(app.written().matches("Minimum").count(), 2);
}

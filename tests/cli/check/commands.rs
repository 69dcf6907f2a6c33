//! `check -- CMD`, and the forms of the report.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::json;

use super::{NO_TIME_LIMITS, TINY, TestDir, assert_says, json};
use crate::harness::{BINARY, minpoints};

#[test]
fn our_own_solver_passes_in_every_form() {
    for form in ["rows", "csv", "json", "sized", "multi"] {
        let flags = format!("{NO_TIME_LIMITS} {TINY} --json --format {form}");
        let ran = TestDir::new().check(&flags, &["--", BINARY, "solve", "--input-format", form]);
        let cases = json(&ran)["cases"].as_u64().unwrap();
        let passed = json!({"verdict": "passed", "cases": cases, "seed": 7});
        assert_eq!((ran.code, json(&ran)), (Some(0), passed), "{form}");
        assert!(cases > 2 && ran.stderr.is_empty(), "{ran:?}");
    }
}

#[test]
fn the_verdicts_are_told_apart() {
    for (script, verdict, got, headline) in [
        ("echo 9", "wrong", json!(9), "Wrong answer"),
        ("echo 1; exit 3", "crash", json!(null), "exit status 3"),
        ("kill -KILL $$", "crash", json!(null), "signal SIGKILL"),
        ("echo dunno", "bad-output", json!(null), "│ dunno"),
        ("echo", "bad-output", json!(null), "No output"),
    ] {
        let check = |flags| TestDir::new().check(flags, &["--", "sh", "-c", script]);
        let expected = json!({
            "verdict": verdict, "cases": 1, "seed": 7,
            "grid": [[0]], "expected": 1, "got": got, "mistake": null,
        });
        let report = json(&check("--timeout 120 --json"));
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(report.get(field), Some(value), "{field}");
        }
        assert_says(&check(NO_TIME_LIMITS), 1, &[headline, "│ 1 1\n  │ 0\n"]);
    }
}

#[test]
fn a_command_that_cannot_start_says_what_to_do() {
    let dir = TestDir::new();
    dir.write("a.py", "print(1)");
    assert_says(&dir.check("--", &["./a.py"]), 2, &["put its interpreter before it"]);
    assert_says(&dir.check("--", &["python3 a.py"]), 2, &["each argument by itself"]);
}

#[test]
fn arguments_and_messages_stay_text() {
    let script = r#"printf '\033[2J%s' "$0" >&2; exit 1"#;
    let ran = TestDir::new().check(NO_TIME_LIMITS, &["--", "sh", "-c", script, "$(a); *"]);
    assert_says(&ran, 1, &[r"│ \u{1b}[2J$(a); *"]);
}

#[test]
fn the_failing_grid_is_saved_to_open_again() {
    let dir = TestDir::new();
    dir.write("grid.json", "precious");
    for save in ["grid.txt", "grid.json --force"] {
        let flags = format!("{NO_TIME_LIMITS} {TINY} --save {save}");
        assert_says(&dir.check(&flags, &["--", "echo", "1"]), 1, &["[[-1]]"]);
    }
    assert_eq!(dir.read("grid.json"), "[[-1]]\n");
    assert_eq!(minpoints(&["solve"], dir.read("grid.txt")).stdout, "2\n");
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let dir = TestDir::new();
    let (_, writer) = std::io::pipe().unwrap();
    let mut command = dir.command(NO_TIME_LIMITS, &["--", "echo", "9"]);
    let output = command.stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), vec![]));
}

#[test]
fn a_terminal_shows_progress_and_ends_with_only_the_report() {
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.args(format!("check {NO_TIME_LIMITS} --min 0 --rows 2 -- echo 1").split(' '));
    command.env("TERM", "xterm");
    let mut check = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut shown = String::new();
    terminal.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
    assert!(check.wait().unwrap().success() && shown.contains("grid 1 of "));

    let mut screen = vt100::Parser::default();
    screen.process(shown.as_bytes());
    assert!(screen.screen().contents().starts_with("Passed"), "{shown}");
}

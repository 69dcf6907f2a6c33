//! `check` on several files or a folder, and the grids for an autograder.

use serde_json::{Value, json};

use super::shapes::filled;
use super::{NO_TIME_LIMITS, TestDir, assert_says};
use crate::harness::{Ran, has_tool, minpoints};

fn class() -> TestDir {
    let dir = TestDir::new();
    let correct = filled("a.py", "def minPoints(grid):\n WHOLE");
    dir.write("class/dee/a.py", &correct);
    dir.write("class/bo.py", &correct.replace("return need[0]", "return need[0] - 1"));
    dir.write("class/al.py", "def minPoints(grid): return 1 +");
    dir.write("class/cy.py", "def minPoints(grid): return grid[9]");
    dir.write("class/notes.txt", "");
    dir.write("class/.git/hook.py", "");
    dir
}

fn check(dir: &TestDir, flags: &str) -> Ran {
    dir.check(&format!("{NO_TIME_LIMITS} --rows 3 --cols 3 {flags}"), &[])
}

#[test]
fn each_file_gets_a_line_and_a_bad_one_stops_no_other() {
    if !has_tool("python3") {
        return;
    }
    let ran = check(&class(), "class");
    let expected = "\
class/al.py     not-checked  does not compile
class/bo.py     wrong        zero-alive      [[0]]
class/cy.py     crash        -               [[0]]
class/dee/a.py  passed

4 files: 1 passed, 1 wrong, 1 crash, 1 not-checked.
For a file's whole report, check it alone with --seed 7.
";
    assert_eq!(ran.stdout.replace('\\', "/"), expected);
    assert_says(&ran, 2, &["skipped 1 file in no known language", "notes.txt"]);
}

#[test]
fn json_has_the_report_of_each_file_in_the_order_of_the_names() {
    if !has_tool("python3") {
        return;
    }
    let dir = class();
    let ran = check(&dir, "--json class/dee/a.py class/bo.py absent.py");
    let lines: Vec<Value> = ran.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let verdicts: Vec<_> = lines.iter().map(|line| &line["verdict"]).collect();
    assert_eq!(json!(verdicts), json!(["not-checked", "wrong", "passed"]));
    assert!(lines[0]["error"].as_str().unwrap().starts_with("cannot read absent.py"));

    let mut alone = super::json(&check(&dir, "--json class/bo.py"));
    alone["file"] = json!("class/bo.py");
    assert_eq!(lines[1], alone);
    assert_eq!(check(&dir, "class/dee/a.py class/bo.py").code, Some(1));
    assert_eq!(check(&dir, "class/dee").code, Some(0));
}

#[test]
fn a_line_says_if_the_program_is_right_within_the_limits_of_spoj() {
    if has_tool("python3") {
        let dir = TestDir::new();
        dir.write("class/a.py", &filled("a.py", "def minPoints(grid):\n grid[0][0] = 0\n WHOLE"));
        assert_says(
            &check(&dir, "class"),
            1,
            &["ends-ignored    [[-1]]  only outside SPOJ's limits"],
        );
    }
}

/// `a.py` stalls once, and is then wrong if it sees `b.py` in a run. That one is in a run nearly
/// all the time, until `a.py` has answered.
#[test]
fn a_time_out_is_confirmed_with_nothing_else_running() {
    if !has_tool("python3") {
        return;
    }
    let dir = TestDir::new();
    let write = |name, body| {
        let folder = dir.folder.path();
        let head = format!("import os, time\nos.chdir({folder:?})\nhas = os.path.exists");
        dir.write(name, &filled(name, &format!("{head}\ndef minPoints(grid):\n {body}\n WHOLE")));
    };
    write(
        "a.py",
        "if not has('stalled'): os.mkdir('stalled'); time.sleep(600)\n \
         if not has('done') and (has('busy') or os.mkdir('done')): return 0",
    );
    write("b.py", "os.mkdir('busy'); time.sleep(0 if has('done') else 0.3); os.rmdir('busy')");
    let ran = dir.check("--timeout 3 --rows 3 --cols 3", &["a.py", "b.py"]);
    assert_says(&ran, 0, &["a.py  passed\nb.py  passed"]);
}

#[test]
fn a_line_gives_the_reason_without_the_advice() {
    let dir = TestDir::new();
    dir.write("a.py", "");
    let ran = check(&dir, "a.py b.py");
    let expected = "\
a.py  not-checked  found nothing to run in a.py
b.py  not-checked  cannot read b.py
";
    assert!(ran.stdout.starts_with(expected), "{ran:?}");
}

#[test]
fn a_folder_with_no_solution_is_refused() {
    assert_says(&check(&TestDir::new(), "."), 2, &["found no solution"]);
}

#[test]
fn the_suite_is_what_a_check_tries() {
    if !has_tool("python3") {
        return;
    }
    let dir = TestDir::new();
    let log = dir.folder.path().join("log");
    let record = format!("print(str(grid).replace(' ', ''), file=open({log:?}, 'a'))");
    dir.write(
        "a.py",
        &filled("a.py", &format!("def calculateMinimumHP(grid):\n {record}\n WHOLE")),
    );
    assert_says(&dir.check(NO_TIME_LIMITS, &["a.py"]), 0, &["Passed"]);

    let suite =
        |form| minpoints(&["generate", "--suite", "--seed", "7", "--format", form], "").stdout;
    assert!(suite("json").lines().eq(dir.read("log").lines()));
    let answers = ["json", "rows", "multi"].map(|form| minpoints(&["solve"], suite(form)).stdout);
    assert_eq!(answers[0].lines().count(), dir.read("log").lines().count());
    assert!(answers.iter().all(|other| *other == answers[0]));
}

//! `minpoints solve`

use std::process::{Command, Stdio};

use crate::harness::{BINARY, minpoints};

const EXAMPLE: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

#[test]
fn each_grid_gets_a_line_and_notes_go_to_stderr() {
    let ran = minpoints(&["solve"], format!("first {EXAMPLE}, then [[-1]]"));
    assert_eq!((ran.code, &*ran.stdout), (Some(0), "7\n2\n"));
    assert_eq!(
        ran.stderr,
        "minpoints: stdin: read 2 grids, the first as 3×3; skipped `first` and `, then`\n"
    );
}

#[test]
fn json_holds_the_whole_solution_and_opens_again() {
    let json = minpoints(&["solve", "--json", "-"], EXAMPLE).stdout;
    let expected = concat!(
        r#"{"answer":7,"rows":3,"cols":3,"grid":[[-2,-3,3],[-5,-10,1],[10,30,-5]],"#,
        r#""dp":[[7,5,2],[6,11,5],[1,1,6]],"route":[[0,0],[0,1],[0,2],[1,2],[2,2]],"#,
        r#""moves":"RRDD","points":[5,2,5,6,1]}"#,
        "\n"
    );
    assert_eq!(json, expected);
    assert_eq!(minpoints(&["solve", "--json"], &json).stdout, json);
}

#[test]
fn an_ambiguous_input_needs_its_form_named() {
    let text = "1 2\n-4 -5\n";
    let ran = minpoints(&["solve"], text);
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(
        ran.stderr
            .contains("for 2×2, use --input-format rows\n  for 1×2, use --input-format sized")
    );
    let answer = |form| minpoints(&["solve", "--input-format", form], text).stdout;
    assert_eq!([answer("rows"), answer("sized")], ["3\n", "10\n"]);
}

#[test]
fn drop_settles_a_doubt_in_each_command_that_reads() {
    let text = "Floor,A\n1,-5\n2,-4\n";
    let ran = minpoints(&["solve"], text);
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    let answer = |edges| minpoints(&["solve", "--drop", edges], text).stdout;
    assert_eq!([answer("none"), answer("first-column")], ["2\n", "10\n"]);
    assert_eq!(minpoints(&["export", "--format", "text", "--drop", "none"], text).code, Some(0));
    let ran = minpoints(&["solve", "--drop", "none,last-row"], "");
    assert!(ran.stderr.contains("with commas between; or none"), "{}", ran.stderr);
}

#[test]
fn a_bad_file_is_named_with_the_line_and_column() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cave.csv");
    std::fs::write(&path, "1,2\n3,4x\n").unwrap();
    let ran = minpoints(&["solve", path.to_str().unwrap()], "");
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.contains("cave.csv:2:3: `4x` is not a whole number"), "{ran:?}");
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let ran = minpoints(&["solve", "no\x1b[2J\nfile"], "");
    assert_eq!(ran.code, Some(2));
    assert!(ran.stderr.starts_with(r"minpoints: no\u{1b}[2J\nfile: "), "{ran:?}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let grid = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&grid, format!("{}\n", "-1 ".repeat(100)).repeat(100)).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut solve = Command::new(BINARY);
    solve.args(["solve", "--json"]).arg(grid.path());
    let output = solve.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

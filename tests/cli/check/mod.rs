//! `minpoints check`

mod class;
#[cfg(unix)]
mod commands;
mod files;
mod judging;
mod pch;
mod shapes;
#[cfg(unix)]
mod toolchains;
#[cfg(unix)]
mod unruly;
#[cfg(unix)]
mod watch;

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{BINARY, Ran, run, skip};

/// Few grids, though enough to tell rows from columns.
const TINY: &str = "--rows 2 --cols 1 --min -1 --max 0";
/// A dozen or so grids, for a program that takes a process for each.
const FEW: &str = "--rows 2 --cols 2 --min -1 --max 0";
/// Only `[[0]]`, whose answer is 1.
const ONE_GRID: &str = "--rows 1 --cols 1 --min 0 --max 0";
/// No run of a sound program times out, however busy the machine.
const NO_TIME_LIMITS: &str = "--timeout 120 --shrink-time 600";
/// A report has this line on MinGW, and on the releases of macOS where they hang.
const NO_SANITIZERS: &str = "The sanitizers do not work here, so a bad address may go unnoticed.\n";

/// Whether the check ran under the sanitizers. If not, what needs them is [`skip`]ped.
fn had_sanitizers(ran: &Ran) -> bool {
    let are_missing = ran.stdout.contains(NO_SANITIZERS);
    if are_missing {
        skip("the sanitizers do not work");
    }
    !are_missing
}

/// A folder to work in, and a temporary folder that every check must leave empty.
pub struct TestDir {
    folder: TempDir,
    temporary: TempDir,
}

impl TestDir {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }

    /// Splits `flags` at spaces, and passes `rest` as it is.
    fn command(&self, flags: &str, rest: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(["check", "--seed", "7"]);
        command.args(flags.split_whitespace()).args(rest);
        command.current_dir(&self.folder);
        command.env("TMPDIR", self.temporary.path());
        if rest.iter().any(|argument| argument.ends_with(".cpp")) {
            command.env("CPATH", pch::include_folder());
        }
        command
    }

    pub fn check(&self, flags: &str, rest: &[&str]) -> Ran {
        let ran = run(&mut self.command(flags, rest), "");
        self.assert_tidy();
        ran
    }

    fn assert_tidy(&self) {
        let left: Vec<_> = fs::read_dir(&self.temporary).unwrap().collect();
        assert!(left.is_empty(), "left behind: {left:?}");
    }
}

pub fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// Asserts the exit status, and that the stream which belongs to it holds every one of `parts`.
#[track_caller]
fn assert_says(ran: &Ran, code: i32, parts: &[&str]) {
    let text = if code == 2 { &ran.stderr } else { &ran.stdout };
    assert_eq!(ran.code, Some(code), "{ran:?}");
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn bad_usage_says_what_to_do() {
    let dir = TestDir::new();
    dir.write("empty.py", "# class Solution: minPoints(");
    dir.write("plain.py", "class Solution:\n def minPoints(s, g): return 1");
    for (flags, advice) in [
        ("", "<FILE>"),
        ("a.py b.py --watch", "--watch takes a single file"),
        (". --save grid.txt", "--save takes a single file"),
        ("handed-in", "cannot read handed-in"),
        ("a.py -- cat", "cannot be used with"),
        ("a.rb", "put its command after --"),
        ("absent.py", "cannot read absent.py"),
        ("empty.py", "it needs a class Solution"),
        ("plain.py --format json", "leave it out"),
        ("a.py --min 3 --max -3", "swap them"),
        ("a.py --min -2000000000", "-1000000000"),
        ("a.py --rows 0", "change --rows"),
        ("a.py --timeout 0", "more than 0"),
        ("a.py --shrink-time nan", "a number of seconds"),
        ("a.py --save empty.py", "add --force"),
        ("a.py --save absent/grid.txt", "create it first"),
        ("a.py --save . --force", "the name of a file"),
        ("-- no-such-program", "no-such-program was not found"),
    ] {
        assert_says(&dir.check(flags, &[]), 2, &[advice]);
    }
}

#[test]
#[cfg(windows)]
fn a_shim_that_is_a_batch_file_is_found_on_the_path() {
    let dir = TestDir::new();
    dir.write("shims/solver.cmd", "@echo 1\r\n");
    let mut command = dir.command(&format!("{NO_TIME_LIMITS} {ONE_GRID}"), &["--", "solver"]);
    assert_says(&run(command.env("PATH", dir.folder.path().join("shims")), ""), 0, &["Passed"]);
}

#[test]
fn the_help_warns_of_what_it_runs() {
    assert_says(&TestDir::new().check("-h", &[]), 0, &["your own rights"]);
}

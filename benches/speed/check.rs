//! `minpoints check` as a whole process: on a right solution, and on a class.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::race;

const BINARY: &str = env!("CARGO_BIN_EXE_minpoints");
const TURNS: usize = 3;

/// How the check compiles C++, less its driver.
const CPP_FLAGS: &str = "-std=gnu++20 -O1 -g1 -w -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined \
    -fno-sanitize=vptr,alignment,null,object-size,pointer-overflow -fno-sanitize-recover=all";
const CPP_MAIN: &str =
    "int main() { vector<vector<int>> g{{0}}; return Solution().calculateMinimumHP(g); }";

pub fn report() {
    for name in ["table.py", "table.java", "own_main.py", "own_main.java"] {
        report_alone(name);
    }
    report_against_compiler("table.cpp", "-include bits/stdc++.h");
    report_against_compiler("own_main.cpp", "");
    report_class(false);
    report_class(true);
}

fn report_alone(name: &str) {
    let Some(grids) = check(name) else {
        println!("check {name}: skipped, as its language is not installed");
        return;
    };
    let [time] = race(TURNS, 1, [&mut || assert!(check(name).is_some())]);
    println!("check {name}: {time:.0} ms on {grids} grids");
}

/// The class is each test solution twice over. To confirm a time-out leaves all other cores idle.
fn report_class(has_timeouts: bool) {
    let folder = tempfile::tempdir().unwrap();
    let mut files = Vec::new();
    for student in ["a", "b"] {
        for entry in fs::read_dir(solution_path("")).unwrap().map(Result::unwrap) {
            if entry.file_name() == "every_route.cpp" && !has_timeouts {
                continue;
            }
            let copy = folder.path().join(format!("{student}-{}", entry.file_name().display()));
            fs::copy(entry.path(), &copy).unwrap();
            files.push(copy);
        }
    }
    let run = |path: &Path| {
        Command::new(BINARY).args(["check", "--seed", "1"]).arg(path).output().unwrap();
    };
    let mut together = || run(folder.path());
    let mut in_turn = || files.iter().for_each(|file| run(file));
    let [together, in_turn] = race(1, 1, [&mut together, &mut in_turn]);
    println!(
        "check a class of {} files, {} time-outs: {:.2}x as fast as one after another \
         ({together:.0} ms on {} cores, against {in_turn:.0} ms)",
        files.len(),
        if has_timeouts { "two of them" } else { "with no" },
        in_turn / together,
        std::thread::available_parallelism().unwrap()
    );
}

fn report_against_compiler(name: &str, more_flags: &str) {
    let Some(grids) = check(name) else {
        println!("check {name}: skipped, as it needs g++");
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let mut source = fs::read_to_string(solution_path(name)).unwrap();
    if !source.contains("main(") {
        source = format!("using namespace std;\n{source}{CPP_MAIN}");
    }
    fs::write(folder.path().join(name), source).unwrap();
    let mut compiler = Command::new("g++");
    compiler.args(format!("{CPP_FLAGS} {more_flags} {name}").split_whitespace());
    compiler.current_dir(&folder);

    let mut ours = || assert!(check(name).is_some());
    let mut compile = || assert!(compiler.status().unwrap().success());
    let [ours, compiling] = race(TURNS, 1, [&mut ours, &mut compile]);
    println!(
        "check {name}: {:.0} ms more than compiling it ({ours:.0} ms on {grids} grids, \
         against {compiling:.0} ms)",
        ours - compiling
    );
}

fn solution_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name)
}

/// The number of grids that it passed, or `None` if it could not be checked.
fn check(name: &str) -> Option<u64> {
    let mut command = Command::new(BINARY);
    command.args(["check", "--json", "--seed", "1", "--timeout", "60"]);
    let output = command.arg(solution_path(name)).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).ok()?;
    assert_eq!(report["verdict"], "passed", "{name}");
    report["cases"].as_u64()
}

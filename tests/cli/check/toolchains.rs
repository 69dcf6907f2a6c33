//! Faults of the machine, each played by a stand-in. None may count against the solution.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::shapes::{check_within, filled};
use super::{NO_TIME_LIMITS, ONE_GRID, TestDir, assert_says};
use crate::harness::{Ran, has_tool, run};

const PYTHON: &str = "def minPoints(grid):\n WHOLE";
const JAVA: &str = "class A { int minPoints(int[][] grid) { WHOLE } }";
const JAVA_MAIN: &str =
    "class A { public static void main(String[] a) { new Scanner(System.in); } }";
const RUST: &str = "fn min_points(grid: Vec<Vec<i32>>) -> i32 { WHOLE }";
/// Right on `[[0]]`, and quick to compile.
const CPP_MAIN: &str = "#include <cstdio>\nint main() { printf(\"%d\", getchar() < 999); }";

/// Puts a shell script on the path as `tool`. In it, `real` runs the tool that it hides.
fn stand_in(dir: &TestDir, tool: &str, script: &str) {
    let real = format!("real() {{ PATH=${{PATH#*:}} exec {tool} \"$@\"; }}");
    dir.write(tool, &format!("#!/bin/sh\n{real}\n{script}\n"));
    fs::set_permissions(dir.folder.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();
}

/// A check of `files` that finds the stand-ins first.
fn command(dir: &TestDir, flags: &str, files: &[(&str, &str)]) -> Command {
    for (name, source) in files {
        dir.write(name, &filled(name, source));
    }
    let names: Vec<_> = files.iter().map(|&(name, _)| name).collect();
    let mut command = dir.command(&format!("{NO_TIME_LIMITS} {ONE_GRID} {flags}"), &names);
    let path = format!("{}:{}", dir.folder.path().display(), std::env::var("PATH").unwrap());
    command.env("PATH", path);
    command
}

fn check_with(tool: &str, script: &str, flags: &str, file: (&str, &str)) -> Ran {
    let dir = TestDir::new();
    stand_in(&dir, tool, script);
    run(&mut command(&dir, flags, &[file]), "")
}

#[track_caller]
fn assert_not_checked(ran: &Ran, parts: &[&str]) {
    assert_says(ran, 2, parts);
    assert!(!ran.stderr.contains("does not compile"), "{ran:?}");
}

#[test]
fn a_missing_module_is_named() {
    for (tool, name, source) in [
        ("python3", "a.py", "import absent\ndef minPoints(g): return absent.solve(g)"),
        ("python3", "a.py", "def minPoints(g):\n import absent\n return 1"),
        ("python3", "a.py", "import absent\nprint(input())"),
        ("node", "a.js", "const a = require('absent');\nconst minPoints = g => a.solve(g);"),
        ("node", "a.js", "import a from 'absent';\nconsole.log(a(process.stdin));"),
        ("g++", "a.cpp", "#include <absent>\nint main() { getchar(); }"),
        ("javac", "a.java", "import absent.B;\nclass A { int f(int[][] g) { return B.f(g); } }"),
        ("rustc", "a.rs", "use absent::f;\nfn min_points(g: Vec<Vec<i32>>) -> i32 { f(g) }"),
    ] {
        if has_tool(tool) {
            let ran = check_within(ONE_GRID, &[(name, source)]);
            assert_not_checked(&ran, &["needs absent, which was not found"]);
        }
    }
}

#[test]
fn a_tool_that_is_only_a_stub_is_named() {
    let stub = "echo 'Unable to locate a runtime.' >&2; exit 1";
    let dir = TestDir::new();
    for tool in ["javac", "rustc", "node", "g++", "clang++"] {
        stand_in(&dir, tool, stub);
    }
    for (tool, file) in [
        ("javac", ("a.java", JAVA)),
        ("rustc", ("a.rs", RUST)),
        ("node", ("a.js", "function minPoints(grid) { WHOLE }")),
        ("clang++", ("a.cpp", CPP_MAIN)),
    ] {
        let ran = run(&mut command(&dir, "", &[file]), "");
        assert_not_checked(&ran, &[&format!("{tool} was found, but"), "Unable to locate"]);
    }
}

#[test]
fn a_rustc_that_is_too_old_is_named() {
    let old = "case \"$*\" in *--version*) ;; *) echo 'error[E0658]: unstable' >&2; exit 1;; esac";
    let ran = check_with("rustc", old, "", ("a.rs", RUST));
    assert_not_checked(&ran, &["lacks a newer feature of Rust"]);
}

#[test]
fn a_java_that_cannot_run_what_javac_built_is_named() {
    if has_tool("javac") {
        let old = "echo java.lang.UnsupportedClassVersionError >&2; exit 1";
        for source in [JAVA, JAVA_MAIN] {
            let ran = check_with("java", old, "", ("a.java", source));
            assert_not_checked(&ran, &["java was found, but", "UnsupportedClassVersionError"]);
        }
    }
}

#[test]
fn a_python3_that_is_only_a_stub_is_passed_over() {
    if has_tool("python3") {
        let dir = TestDir::new();
        stand_in(&dir, "python3", "exit 9");
        stand_in(&dir, "python", "PATH=${PATH#*:} exec python3 \"$@\"");
        assert_says(&run(&mut command(&dir, "", &[("a.py", PYTHON)]), ""), 0, &["Passed"]);
    }
}

#[test]
fn a_print_survives_the_code_page_of_windows() {
    if has_tool("python3") {
        let dir = TestDir::new();
        let mut command = command(&dir, "", &[("a.py", "input()\nprint('→', 1)")]);
        command.args(["--format", "sized"]).env("PYTHONIOENCODING", "cp1252");
        assert_says(&run(&mut command, ""), 0, &["Passed"]);
    }
}

#[test]
fn without_python_2_its_prints_still_run() {
    if !has_tool("python3") {
        return;
    }
    let dir = TestDir::new();
    stand_in(&dir, "python2", "exit 127");
    stand_in(&dir, "python2.7", "exit 127");
    let check = |demo| run(&mut command(&dir, "", &[("a.py", &format!("{PYTHON}\n{demo}"))]), "");
    let prints = "print 'a', minPoints([[1],\n [2]]) # b\nif 1: print; print 1; print 2,";
    assert_says(&check(prints), 0, &["Passed", "print statements"]);
    assert_not_checked(&check("print 1\nx = 1 <> 2"), &["is Python 2 (see line 9)"]);
}

#[test]
fn a_compiler_without_cpp_20_serves_as_far_as_it_can() {
    if has_tool("g++") {
        let old = "case \"$*\" in *gnu++2*) \
            echo \"g++: error: unrecognized command line option '$1'\" >&2; exit 1;; esac; real \"$@\"";
        let check = |source| check_with("g++", old, "", ("a.cpp", source));
        assert_says(&check("int minPoints(vector<vector<int>>& grid) { WHOLE }"), 0, &["Passed"]);
        assert_not_checked(
            &check("consteval int f() { return 1; } int main() {}"),
            &["lacks C++20"],
        );
    }
}

#[test]
fn cpp_23_is_taken_where_the_compiler_has_it() {
    if !has_tool("g++") {
        return;
    }
    let source = "#include <cstdio>\n\
        int main() { printf(\"%d\", [](this auto&&) { return getchar() < 999; }()); }";
    let old = "case \"$*\" in *--version*) ;; *) echo 'expected identifier' >&2; exit 1;; esac";
    assert_not_checked(&check_with("g++", old, "", ("a.cpp", source)), &["lacks C++23's"]);

    // Whatever the real one has, this one takes the feature in C++23 and nowhere else.
    let new = "case \"$*\" in --version) exit;; *gnu++2b*) ;; *) echo 'needs C++23' >&2; exit 1;; esac\n\
        for file; do case $file in *.cpp) \
        sed 's/this auto&&//' \"$file\" > \"$file.new\"; mv \"$file.new\" \"$file\";; esac; done\n\
        real \"$@\"";
    assert_says(&check_with("g++", new, "--format sized", ("a.cpp", source)), 0, &["Passed"]);
}

#[test]
fn without_sanitizers_a_trap_may_be_an_overflow() {
    if !has_tool("g++") {
        return;
    }
    let dir = TestDir::new();
    let refuse = "case \"$*\" in *=address*) echo 'ld: cannot find -lasan' >&2; exit 1;; esac";
    stand_in(&dir, "g++", &format!("{refuse}\nreal \"$@\""));
    let check = |source: &str| run(&mut command(&dir, "--format sized", &[("a.cpp", source)]), "");
    // It also lacks a header that another library would bring in.
    assert_says(
        &check(&CPP_MAIN.replace("999", "INT_MAX")),
        0,
        &["Passed", "sanitizers do not work"],
    );
    let overflows = CPP_MAIN.replace("< 999", "+ 2147483647");
    assert_says(&check(&overflows), 1, &["Crash", "overflow"]);
}

#[test]
fn sanitizers_that_hang_are_not_tried_again() {
    if !has_tool("g++") {
        return;
    }
    let dir = TestDir::new();
    let hang = "case \"$*\" in *=address*) echo sanitized >> log; for program; do :; done\n\
        printf '#!/bin/sh\\nsleep 600' > \"$program\"; chmod +x \"$program\"; exit;; esac\nreal \"$@\"";
    stand_in(&dir, "g++", hang);
    // Each core may have begun a build before the first hang is known.
    let cores = std::thread::available_parallelism().unwrap().get();
    let names: Vec<_> = (0..=cores).map(|number| format!("{number}.cpp")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), CPP_MAIN)).collect();
    assert_says(&run(&mut command(&dir, "--format sized", &files), ""), 0, &["passed"]);
    assert!((1..=cores).contains(&dir.read("log").lines().count()));
}

#[test]
fn a_compiler_that_speaks_another_language_is_asked_for_english() {
    let check = |tool, script, file: (&str, &str)| {
        let dir = TestDir::new();
        stand_in(
            &dir,
            tool,
            &format!("case {script}) real \"$@\";; esac; echo Fehler >&2; exit 1"),
        );
        run(command(&dir, "--format sized", &[file]).env("LC_ALL", "de_DE.UTF-8"), "")
    };
    if has_tool("g++") {
        let lacks_header = CPP_MAIN.replace("999", "INT_MAX");
        assert_says(&check("g++", "$LC_ALL in C", ("a.cpp", &lacks_header)), 0, &["Passed"]);
    }
    if has_tool("javac") {
        let source = format!("import absent.B;\n{JAVA_MAIN}");
        let ran = check("javac", "\"$*\" in *-J-Duser.language=en*", ("a.java", &source));
        assert_not_checked(&ran, &["needs absent"]);
    }
}

#[test]
fn a_temporary_folder_behind_a_link_stays_out_of_messages() {
    if has_tool("node") {
        let dir = TestDir::new();
        let link = dir.folder.path().join("link");
        std::os::unix::fs::symlink(dir.temporary.path(), &link).unwrap();
        let mut command = command(&dir, "", &[("a.js", "function minPoints(g) { return 1 + }")]);
        assert_says(&run(command.env("TMPDIR", link), ""), 2, &["│ a.js:1"]);
    }
}

#[test]
fn an_initialized_array_of_variable_size_is_built_for_clang() {
    if !has_tool("g++") {
        return;
    }
    let clang = "for file; do case $file in *solution.cpp) grep -q '] = {0}' \"$file\" && \
        echo 'a.cpp:2: variable-sized object may not be initialized' >&2 && exit 1;; esac; done\n\
        real \"$@\"";
    let source = "#include <cstdio>\nint main() { int n = getchar(), kept[2] = {5, 6};\n\
        int a[n][n] = {0}, b[n][n] = {{-1}}; long c[n]{}; a[1][1] = {6}; new int[n]{};\n\
        printf(\"%d\", !a[9][9] && b[0][0] == -1 && !b[0][1] && !c[9] && a[1][1] == kept[1]); }";
    assert_says(&check_with("g++", clang, "--format sized", ("a.cpp", source)), 0, &["Passed"]);
}

#[test]
fn java_with_no_class_has_the_packages_of_its_base_module() {
    if has_tool("javac") {
        let source = "int minPoints(int[][] grid) { new AtomicLong(); Pattern.quote(\"\"); WHOLE }";
        assert_says(&check_within(ONE_GRID, &[("a.java", source)]), 0, &["Passed"]);
    }
}

#[test]
fn java_options_may_choose_a_collector() {
    if has_tool("javac") {
        let dir = TestDir::new();
        let check = |source| {
            let mut command = command(&dir, "", &[("a.java", source)]);
            run(command.env("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC"), "")
        };
        assert_says(&check(JAVA), 0, &["Passed"]);
        let broken = check("class A { int minPoints(int[][] g) { return x; } }");
        assert_says(&broken, 2, &["does not compile:\n  │ a.java:1: error"]);
    }
}

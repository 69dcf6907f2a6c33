//! The shapes in which people keep a right solution. In each source, `BODY` stands for statements
//! that return the answer for `grid`, which has `rows` and `cols`.

use super::{FEW, NO_TIME_LIMITS, ONE_GRID, TestDir, assert_says};
use crate::harness::{Ran, has_tool};

/// Enough to tell rows from columns, and a right method from a wrong one.
const SMALL: &str = "--rows 3 --cols 4";

const READS_STDIN: &str = "It reads stdin";

const PYTHON: &str = "\
need = [10**18] * (cols - 1) + [1, 10**18]
for r in range(rows - 1, -1, -1):
    for c in range(cols - 1, -1, -1):
        need[c] = max(1, min(need[c], need[c + 1]) - grid[r][c])
return need[0]";
const CPP: &str = "vector<int> need(cols + 1, 1 << 30); need[cols - 1] = 1; \
    for (int r = rows - 1; r >= 0; r--) for (int c = cols - 1; c >= 0; c--) \
    need[c] = max<int>(1, min(need[c], need[c + 1]) - grid[r][c]); return need[0];";
const JAVA: &str = "int[] need = new int[cols + 1]; Arrays.fill(need, 1 << 30); \
    need[cols - 1] = 1; for (int r = rows - 1; r >= 0; r--) for (int c = cols - 1; c >= 0; c--) \
    need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - grid[r][c]); return need[0];";
const JAVASCRIPT: &str = "const need = Array(cols + 1).fill(Infinity); need[cols - 1] = 1; \
    for (let r = rows - 1; r >= 0; r--) for (let c = cols - 1; c >= 0; c--) \
    need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - grid[r][c]); return need[0];";
const RUST: &str = "let mut need = vec![1 << 30; cols + 1]; need[cols - 1] = 1; \
    for r in (0..rows).rev() { for c in (0..cols).rev() { \
    need[c] = std::cmp::max(1, std::cmp::min(need[c], need[c + 1]) - grid[r][c]); } } need[0]";

/// `source` with each `BODY` filled in. `WHOLE` is the same, for a function without the sizes.
pub fn filled(name: &str, source: &str) -> String {
    let (sizes, body) = match name.rsplit('.').next().unwrap() {
        "py" => ("rows, cols = len(grid), len(grid[0])\n", PYTHON),
        "cpp" | "h" => ("int rows = grid.size(), cols = grid[0].size(); ", CPP),
        "java" => ("int rows = grid.length, cols = grid[0].length; ", JAVA),
        "js" => ("const rows = grid.length, cols = grid[0].length; ", JAVASCRIPT),
        _ => ("let rows = grid.len(); let cols = grid[0].len(); ", RUST),
    };
    let fill = |line: &str| {
        let margin = format!("\n{}", &line[..line.len() - line.trim_start().len()]);
        let line = line.replace("WHOLE", &format!("{sizes}BODY")).replace("BODY", body);
        line.replace('\n', &margin) + "\n"
    };
    source.lines().map(fill).collect()
}

/// Checks the first of `files`, on small grids.
pub fn check_files(flags: &str, files: &[(&str, &str)]) -> Ran {
    check_within(&format!("{SMALL} {flags}"), files)
}

pub fn check_within(flags: &str, files: &[(&str, &str)]) -> Ran {
    let dir = TestDir::new();
    for (name, source) in files {
        dir.write(name, &filled(name, source));
    }
    let (checked, _) = files[0];
    dir.check(&format!("{NO_TIME_LIMITS} {flags}"), &[checked])
}

/// Each source passes, with the text beside it in its report.
#[track_caller]
fn assert_pass(tool: &str, name: &str, sources: &[(&str, &str)]) {
    if has_tool(tool) {
        for (source, note) in sources {
            let limits = if *note == READS_STDIN { FEW } else { SMALL };
            assert_says(&check_within(limits, &[(name, source)]), 0, &["Passed", note]);
        }
    }
}

#[test]
fn python_functions() {
    let shapes = [
        ("def least(grid):\n WHOLE\nassert least([[1]]) == 5", "Checked least on line 1"),
        ("class A:\n class B:\n  def minPoints(self, rows, cols, grid):\n   BODY", ""),
        ("class A:\n @staticmethod\n def minPoints(grid, rows, cols):\n  BODY", ""),
        ("import no_such_module\ndef minPoints(grid):\n WHOLE\nn = int(input())", ""),
        ("class A:\n\tdef minPoints(s, grid):\n\t\tpass\n        WHOLE", "tab was read as 4"),
        ("def minPoints(grid):\n assert xrange(3)[3 / 2] < sys.maxint\n WHOLE", "Python 2's"),
        ("def minPoints(g): return 0\ndef minPoints(grid):\n WHOLE", "chooses: minPoints:1"),
        ("def least(grid):\n WHOLE\ndef least_old(g):\n len(g)\n return 0", "Checked least on"),
        ("def minPoints(grid):\n WHOLE\ndef minPoints(g): return 0", "chooses: minPoints:8"),
        ("def least(self, grid):\n WHOLE", "Checked least"),
        (" def minPoints(self, g): return self.fill(g)\n def fill(self, grid):\n  WHOLE", ""),
    ];
    assert_pass("python3", "a.py", &shapes);
}

#[test]
fn cpp_functions() {
    let shapes = [
        ("int Solution::calculateMinimumHP(vector<vector<int> > &grid) { WHOLE }", ""),
        ("int getMinimumStrength(int** grid, int rows, int cols) { BODY }", ""),
        ("int minPoints(int grid[][9], int rows, int cols) { BODY }", ""),
        (
            "typedef vector<vector<long long>> vv; namespace n { struct A { int f(vv grid) { WHOLE } }; }\n\
             int main() { cout << n::A().f({{1}}); }",
            "Checked n.A.f",
        ),
        (
            "const int FAR = 9; int n, dp[9]; int minPoints(vector<vector<int>> g) { return 0; }\n\
             const int FAR = 9; vector<int> dp; int minPoints(vector<vector<int>> grid) { dp = {FAR}; WHOLE }",
            "on line 2",
        ),
    ];
    assert_pass("g++", "a.cpp", &shapes);
}

#[test]
fn java_methods() {
    let shapes = [
        (
            "package a.b; public class Game { class In { int minPoints(int[][] grid) { WHOLE } } }",
            "",
        ),
        (
            "public class A { static int getMinimumStrength(int grid[][]) { WHOLE } }\n\
             import java.text.*;\n\
             public class B { public static void main(String[] a) { new Scanner(System.in); } }",
            "Only the function ran",
        ),
        (
            "class A { int f(ArrayList<ArrayList<Integer>> g, int rows, int cols) { int[][] grid = \
             g.stream().map(r -> r.stream().mapToInt(v -> v).toArray()).toArray(int[][]::new); \
             BODY } }",
            "",
        ),
        (
            "import org.junit.Test; class A { int minPoints(int[][] grid) { WHOLE }\n\
             @Test void one() { assertEquals(1, minPoints(null)); } }",
            "without its demos",
        ),
        ("import java.text.*;\npublic int minPoints(int[][] grid) { WHOLE }", ""),
        (
            "Scanner in = new Scanner(System.in);\nvoid main() { System.out.println(solve()); }\n\
             int solve() { int[][] grid = new int[in.nextInt()][in.nextInt()];\n\
             for (int[] row : grid) Arrays.setAll(row, i -> in.nextInt()); WHOLE }",
            READS_STDIN,
        ),
    ];
    assert_pass("javac", "any name.java", &shapes);
}

#[test]
fn javascript_functions() {
    let shapes = [
        ("var calculateMinimumHP = function (grid) { console.log(5); WHOLE };\nexpect(1);", ""),
        ("class Solution { minPoints(rows, cols, grid) { BODY } }", ""),
        ("module.exports = { calculateMinimumHP : function(grid) { WHOLE } };", ""),
        ("import os from 'node:os';\nexport const least = grid => { WHOLE }", "Checked least"),
        (
            "const [[rows, cols], ...grid] = require('fs').readFileSync(0, 'utf8').trim()\n\
             .split('\\n').map(line => line.split(' ').map(Number));\n\
             console.log((() => { BODY })());",
            READS_STDIN,
        ),
    ];
    assert_pass("node", "a.js", &shapes);
}

#[test]
fn rust_functions() {
    let shapes = [
        ("impl Solution { pub fn calculate_minimum_hp(grid: Vec<Vec<i32>>) -> i32 { WHOLE } }", ""),
        (
            "#![allow(unused)]\nstruct Solution;\nfn main() {}\n\
             impl Solution { fn min_points(grid: &[Vec<i64>], rows: usize, cols: usize) -> i64 { BODY } }",
            "",
        ),
        (
            "fn min_points(grid: Vec<Vec<i32>>) -> i32 { if let Some(_) = grid.first() && true {} WHOLE }",
            "",
        ),
        (
            "fn main() { let grid: Vec<Vec<i32>> = std::io::stdin().lines().skip(1)\n\
             .map(|l| l.unwrap().split(' ').flat_map(str::parse).collect()).collect();\n\
             println!(\"{}\", { WHOLE }); }",
            READS_STDIN,
        ),
    ];
    assert_pass("rustc", "a.rs", &shapes);
}

#[test]
fn helper_files_beside_it_are_found() {
    let python = [
        ("a.py", "from table import fill\ndef minPoints(g): return fill(g)"),
        ("table.py", "def fill(grid):\n WHOLE"),
        ("random.py", "raise SystemExit('an exercise, and not the library')"),
    ];
    let cpp = [
        ("a.cpp", "#include \"table.h\"\nint minPoints(vector<vector<int>> g) { return fill(g); }"),
        (
            "table.h",
            "#include <bits/stdc++.h>\nusing namespace std; int fill(vector<vector<int>>);",
        ),
        ("table.cpp", "#include \"table.h\"\nint fill(vector<vector<int>> grid) { WHOLE }"),
    ];
    let java = [
        ("A.java", "class A { int minPoints(int[][] g) { return Table.fill(g); } }"),
        (
            "Table.java",
            "import java.util.*; class Table { static int fill(int[][] grid) { WHOLE } }",
        ),
    ];
    let javascript = [
        ("a.js", "const fill = require('./table');\nconst minPoints = (g) => fill(g);"),
        ("table.js", "module.exports = grid => { WHOLE };"),
    ];
    let rust = [
        ("a.rs", "mod table;\nfn min_points(g: Vec<Vec<i32>>) -> i32 { table::fill(g) }"),
        ("table.rs", "pub fn fill(grid: Vec<Vec<i32>>) -> i32 { WHOLE }"),
    ];
    let all: [(_, &[_]); 5] = [
        ("python3", &python),
        ("g++", &cpp),
        ("javac", &java),
        ("node", &javascript),
        ("rustc", &rust),
    ];
    for (tool, files) in all {
        if has_tool(tool) {
            assert_says(&check_files("", files), 0, &["Passed"]);
        }
    }
}

#[test]
fn the_function_flag_chooses_between_versions() {
    if !has_tool("javac") {
        return;
    }
    let source = "class Solution { int minPoints(int[][] g) { return 1; } }\n\
        class Solution { int minPoints(int[][] grid) { WHOLE } }";
    let check = |flags| check_files(flags, &[("a.java", source)]);
    assert_says(&check(""), 0, &["on line 2, one of several"]);
    assert_says(&check("--function minPoints:1"), 1, &["Wrong answer", "on line 1"]);
    assert_says(&check("--function other"), 2, &["choose from minPoints:1, minPoints:2"]);
}

#[test]
fn a_function_that_needs_its_main_is_run_through_it() {
    let source = "def minPoints(grid):\n BODY\n\
        rows, cols = map(int, input().split())\n\
        print(minPoints([list(map(int, input().split())) for _ in range(rows)]))";
    assert_pass("python3", "a.py", &[(source, "The whole program ran")]);
}

#[test]
fn python_2_syntax_runs_under_python_2_if_that_is_installed() {
    if has_tool("python3") {
        let ran =
            check_files("", &[("a.py", "def minPoints(grid):\n WHOLE\nprint minPoints([[1]])")]);
        let python_2 = std::process::Command::new("python2").arg("--version").output();
        if python_2.is_ok_and(|python| python.status.success()) {
            assert_says(&ran, 0, &["ran under python2"]);
        } else {
            assert_says(&ran, 0, &["print statements"]);
        }
    }
}

#[test]
fn a_file_that_could_be_either_python_fails_only_if_it_fails_as_both() {
    if !has_tool("python3") {
        return;
    }
    let template = "class Solution(object):\n def calculateMinimumHP(self, grid):\n  ':rtype: int'";
    for (lines, code, is_python_2) in [
        ("a = [3, 3.0]; a[0] /= 2; a[1] /= 2; assert a == [1, 1.5]", 0, true),
        ("assert 3 / 2 == 1.5", 0, false),
        ("assert range(1) + [1]", 0, true),
        ("assert xrange and 3 / 2 == 1.5", 1, true),
        ("assert 3 / 2 == 1.5 and len(grid) == 1", 1, false),
    ] {
        let ran = check_files("", &[("a.py", &format!("{template}\n  {lines}\n  WHOLE"))]);
        assert_eq!(ran.code, Some(code), "{ran:?}");
        assert_eq!(ran.stdout.contains("Python 2's"), is_python_2, "{ran:?}");
    }
}

#[test]
fn a_main_that_ignores_its_input_gets_no_verdict() {
    for (tool, name, source) in [
        ("python3", "a.py", "grid = [[-2, -3]]\nprint(1 - sum(grid[0]))"),
        ("python3", "a.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())"),
        ("g++", "a.cpp", "#include <cstdio>\nint main() { puts(\"7\"); }"),
    ] {
        if has_tool(tool) {
            assert_says(&check_files("", &[(name, source)]), 2, &["ignores its input"]);
        }
    }
}

#[test]
fn a_function_for_one_fixed_size_is_explained() {
    let function = "int minInitialPoints(int points[2][4]) { return 1; }";
    assert_says(&check_files("", &[("a.cpp", function)]), 2, &["one fixed size"]);
}

#[test]
fn a_main_in_rust_gets_a_large_stack() {
    let source = "fn main() { std::io::stdin().lines().count(); \
        let deep = [1u8; 20 << 20]; println!(\"{}\", std::hint::black_box(&deep)[0]); }";
    if has_tool("rustc") {
        let ran = check_within(&format!("{ONE_GRID} --format sized"), &[("a.rs", source)]);
        assert_says(&ran, 0, &["Passed"]);
    }
}

/// A Python program that reads `rows`, `cols` and `grid` with `reading`.
fn reader(reading: &str) -> String {
    format!(
        "def solve():\n line = lambda: list(map(int, input().split()))\n {reading}\n BODY\nprint(solve())"
    )
}

const MULTI: &str = "input(); rows, cols = line(); grid = [line() for _ in range(rows)]";

#[test]
fn the_form_of_stdin_is_found() {
    if !has_tool("python3") {
        return;
    }
    let one_line = "rows, cols = line(); v = line(); grid = [v[r * cols:] for r in range(rows)]";
    for (reading, form) in [
        (MULTI, "as a count, then R C, then a row a line"),
        (one_line, "as R C, then all values on one line"),
        (&format!("input(); {one_line}"), "as a count, then R C, then all values on one line"),
        ("[rows], [cols] = line(), line(); grid = [line() for _ in range(rows)]", "a line each"),
        ("grid = eval(input()); rows, cols = len(grid), len(grid[0])", "nested brackets"),
    ] {
        assert_says(&check_within(FEW, &[("a.py", &reader(reading))]), 0, &["Passed", form]);
    }
}

#[test]
fn the_form_is_found_for_a_wrong_program_and_the_flag_overrides_it() {
    if has_tool("python3") {
        let wrong = reader(MULTI).replace("solve())", "solve() - 1)");
        assert_says(&check_within(FEW, &[("a.py", &wrong)]), 1, &["Wrong answer", "a count"]);
        let forced =
            check_within(&format!("{ONE_GRID} --format sized"), &[("a.py", &reader(MULTI))]);
        assert_says(&forced, 1, &["Crash"]);
    }
}

#[test]
fn a_program_that_prints_nothing_is_not_fed_a_form_that_crashes_it() {
    if has_tool("python3") {
        let silent = reader(MULTI).replace("print(solve())", "solve()");
        assert_says(&check_within(FEW, &[("a.py", &silent)]), 1, &["No output", "a count"]);
    }
}

#[test]
fn a_judge_sets_the_form_and_the_limits() {
    if has_tool("python3") {
        let source = reader(&format!("{MULTI}; grid[-1][-1] = 0; grid[1][1]"));
        let check = |flags| check_within(&format!("{FEW} {flags}"), &[("a.py", &source)]);
        assert_says(&check("--judge spoj"), 0, &["Passed"]);
        assert_says(&check(""), 1, &["--judge spoj"]);
    }
}

//! Failing where a judge would fail a solution, and nowhere else.

use serde_json::json;

use super::shapes::{check_files, check_within};
use super::{NO_TIME_LIMITS, ONE_GRID, TestDir, assert_says, json};
use crate::harness::has_tool;

#[test]
#[cfg(unix)]
fn a_sanitizer_finding_comes_with_the_users_line() {
    if !has_tool("g++") {
        return;
    }
    for (fault, finding) in [
        ("return INT_MAX - g[0][0] + 1;", "signed integer overflow"),
        ("int* a = new int[g.size()]; a[g.size()] = 1; return *a;", "heap-buffer-overflow"),
        // GCC's library checks the index, and with Clang's the address sanitizer finds it.
        ("return g[g.size()][0];", "outside a"),
    ] {
        let dir = TestDir::new();
        dir.write("a.cpp", &format!("int minPoints(vector<vector<int>>& g) {{\n{fault}\n}}"));
        let ran = dir.check(&format!("{NO_TIME_LIMITS} {ONE_GRID}"), &["a.cpp"]);
        if !super::had_sanitizers(&ran) {
            return;
        }
        assert_says(&ran, 1, &["Crash", "(a.cpp:2)"]);
        assert!(ran.stdout.replace('\n', " ").contains(finding), "{ran:?}");
        assert!(ran.stdout.lines().count() <= 24, "{}", ran.stdout);
    }
}

#[test]
fn a_function_meets_all_grids_in_one_process() {
    for (tool, name, source) in [
        (
            "python3",
            "a.py",
            "seen = []\ndef minPoints(grid):\n seen.append(1)\n if seen[1:]: return 0\n WHOLE",
        ),
        (
            "javac",
            "a.java",
            "class A { static int n; int minPoints(int[][] grid) { if (n++ > 0) return 0; WHOLE } }",
        ),
        ("node", "a.js", "let n = 0; function minPoints(grid) { if (n++) return 0; WHOLE }"),
    ] {
        if has_tool(tool) {
            assert_eq!(
                json(&check_files("--json", &[(name, source)]))["mistake"],
                "leftover-state"
            );
        }
    }
}

#[test]
fn a_main_starts_afresh_on_each_grid() {
    let source = "public class A { static int runs; static Scanner in = new Scanner(System.in);\n\
        static int solve() { int[][] grid = new int[in.nextInt()][in.nextInt()];\n\
        for (int[] row : grid) for (int i = 0; i < row.length; i++) row[i] = in.nextInt(); WHOLE }\n\
        public static void main(String[] a) { new Thread(() -> {\n\
        PrintWriter out = new PrintWriter(System.out); out.println(solve() + runs++); out.close();\n\
        }).start(); } }";
    if has_tool("javac") {
        assert_says(&check_files("", &[("a.java", source)]), 0, &["Passed"]);
    }
}

#[test]
fn a_function_that_floods_or_exits_is_stopped_and_started_again() {
    if !has_tool("python3") {
        return;
    }
    for (body, verdict) in [("while True: print(1)", "timeout"), ("os._exit(0)", "bad-output")] {
        let dir = TestDir::new();
        dir.write("a.py", &format!("import os\ndef minPoints(grid):\n {body}"));
        let timeout = if verdict == "timeout" { 0.2 } else { 120.0 };
        let ran = dir.check(&format!("{ONE_GRID} --json --timeout {timeout}"), &["a.py"]);
        assert_eq!(json(&ran)["verdict"], verdict);
    }
}

#[test]
fn faults_in_javascript_and_rust_point_at_the_users_line() {
    let rust = "fn min_points(g: Vec<Vec<i32>>) -> i32 {\nFAULT }";
    for (tool, name, source, broken, crashing) in [
        ("node", "a.js", "function minPoints(g) {\nreturn FAULT }", "1 +", "g[9][0]"),
        ("rustc", "a.rs", rust, "x", "g[9][0]"),
    ] {
        if has_tool(tool) {
            let check = |fault| check_within(ONE_GRID, &[(name, &source.replace("FAULT", fault))]);
            assert_says(&check(broken), 2, &["does not compile", &format!("{name}:2")]);
            assert_says(&check(crashing), 1, &["Crash", &format!("{name}:2")]);
        }
    }
}

#[test]
#[cfg(unix)]
fn a_finding_that_the_program_made_up_stays_text() {
    if has_tool("g++") {
        let dir = TestDir::new();
        let body = r#"cerr << "a.cpp:1:1: runtime error: \x1b[2J" << endl; exit(1);"#;
        dir.write("a.cpp", &format!("int minPoints(vector<vector<int>>& g) {{ {body} }}"));
        let ran = dir.check(&format!("{NO_TIME_LIMITS} {ONE_GRID}"), &["a.cpp"]);
        assert_says(&ran, 1, &["Crash", r"\u{1b}[2J"]);
        assert!(!ran.stdout.contains('\x1b'), "{ran:?}");
    }
}

#[test]
fn a_right_answer_in_the_wrong_place_is_pointed_out() {
    if !has_tool("python3") {
        return;
    }
    let solve = "def solve(grid):\n WHOLE\n";
    let read = "solve([list(map(int, input().split())) for _ in range(int(input().split()[0]))])";
    for (rest, flags, advice) in [
        ("def minPoints(g): print(solve(g))".into(), "", "has to return it"),
        (format!("print('needs', {read}, 'of 5000')"), "--format sized", "Print the answer last"),
    ] {
        let ran = check_files(flags, &[("a.py", &format!("{solve}{rest}"))]);
        assert_says(&ran, 1, &["It prints the answer", advice]);
    }
}

#[test]
fn a_printed_table_stands_beside_the_right_one() {
    if !has_tool("python3") {
        return;
    }
    let source = "def minPoints(g):\n dp = [[0] * len(g[0]) + [inf] for _ in g] + [[inf] * len(g[0]) + [inf]]\n \
        dp[-1][-2] = 1\n for i in reversed(range(len(g))):\n  for j in range(len(g[0]) - 1, 0, -1):\n   \
        dp[i][j] = max(1, min(dp[i + 1][j], dp[i][j + 1]) - g[i][j])\n print(dp)\n return dp[0][0]";
    let report = json(&check_files("--json", &[("a.py", source)]));
    assert_eq!((&report["grid"], &report["printed_dp"]), (&json!([[0]]), &json!([[0]])));
    let ran = check_files("", &[("a.py", source)]);
    assert_says(&ran, 1, &["Your dp[0][0] is 0, and should be max(1, 1 - 0) = 1", "initial"]);

    let silent = check_files("", &[("a.py", &source.replace("print(dp)", "pass"))]);
    assert_says(&silent, 1, &["print that and check again"]);
    assert!(!silent.stdout.contains("Your dp"), "{silent:?}");

    let unreadable = source.replace("print(dp)", "print([[x or None for x in r] for r in dp])");
    assert_says(&check_files("", &[("a.py", &unreadable)]), 1, &["No dp table was found"]);
}

#[test]
fn a_crash_on_grids_that_are_not_square_says_so() {
    if has_tool("python3") {
        let source = "def minPoints(grid):\n grid[len(grid[0]) - 1]\n WHOLE";
        let ran = check_files("", &[("a.py", source)]);
        assert_says(&ran, 1, &["IndexError", "line 2", "right on every square grid"]);
    }
}

#[test]
fn a_functions_name_chooses_the_limits_unless_a_flag_does() {
    if !has_tool("python3") {
        return;
    }
    let check = |name, flags, line| {
        check_within(flags, &[("a.py", &format!("def {name}(grid):\n {line}\n WHOLE"))])
    };
    let narrow = "assert len(grid[0]) <= 500";
    assert_says(&check("minPoints", "--rows 1", narrow), 1, &["1×501", "--judge geeksforgeeks"]);
    assert_says(&check("minPoints", "--rows 1 --judge leetcode", narrow), 0, &["1×200"]);
    assert_says(&check("calculateMinimumHP", "--rows 1", narrow), 0, &["1×200"]);
    assert_says(&check("getMinimumStrength", "--rows 2", "grid[0][0] = 0"), 0, &["2×500"]);
}

#[test]
fn the_row_numbers_of_console_table_are_no_part_of_the_table() {
    if has_tool("node") {
        let source = "function minPoints(g) {\n\
            console.table([...g, g[0]].map(row => [...row, 0].fill(7))); return 7; }";
        let report = json(&check_files("--json", &[("a.js", source)]));
        assert_eq!(report["printed_dp"], json!([[7]]));
    }
}

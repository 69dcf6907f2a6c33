//! `minpoints code`, judged by `minpoints check`.

use serde_json::Value;

use crate::check::{TestDir, json};
use crate::harness::{has_tool, minpoints};

/// What `check` says of a listing, or of the blank template.
fn check(method: &str, lang: &str, extension: &str, timeout: &str) -> Value {
    let choice = if method == "blank" { "--blank".into() } else { format!("--method={method}") };
    let code = minpoints(&["code", &choice, "--lang", lang], "");
    assert_eq!(code.code, Some(0), "{code:?}");
    let dir = TestDir::new();
    let file = format!("solution.{extension}");
    dir.write(&file, &code.stdout);
    json(&dir.check(&format!("--json --shrink-time 0 --timeout {timeout}"), &[&file]))
}

fn assert_verdicts(tool: &str, lang: &str, extension: &str) {
    if !has_tool(tool) {
        return;
    }
    for method in ["memo", "table", "one-row", "binary-search"] {
        let report = check(method, lang, extension, "120");
        assert_eq!(report["verdict"], "passed", "{method}: {report}");
    }
    assert_eq!(check("forward", lang, extension, "120")["verdict"], "wrong");
    assert_eq!(check("blank", lang, extension, "120")["verdict"], "wrong");
    assert_eq!(check("recursion", lang, extension, "1")["verdict"], "timeout");
}

#[test]
fn the_python_listings_get_the_verdicts_that_they_claim() {
    assert_verdicts("python3", "python", "py");
}

#[test]
fn the_cpp_listings_get_the_verdicts_that_they_claim() {
    assert_verdicts("g++", "cpp", "cpp");
}

#[test]
fn the_java_listings_get_the_verdicts_that_they_claim() {
    assert_verdicts("javac", "java", "java");
}

#[test]
fn an_unknown_method_gets_the_list_of_them() {
    let ran = minpoints(&["code", "--method", "greedy"], "");
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""));
    assert!(ran.stderr.contains("recursion, memo, table, one-row, binary-search, forward"));
}

#[test]
fn the_code_in_the_lesson_is_right() {
    if !has_tool("python3") {
        return;
    }
    let body = include_str!("../../assets/lesson.txt").replace('\n', "\n    ");
    let imports = "from collections import defaultdict\nfrom math import inf";
    let sizes = "m, n = len(grid), len(grid[0])";
    let dir = TestDir::new();
    dir.write(
        "lesson.py",
        &format!("{imports}\ndef solve(grid):\n    {sizes}\n    {body}return dp[0, 0]\n"),
    );
    assert_eq!(json(&dir.check("--json --timeout 120", &["lesson.py"]))["verdict"], "passed");
}

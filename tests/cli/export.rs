//! `minpoints export`

use std::fs;
use std::process::Command;

use crate::harness::{Ran, has_tool, minpoints, run};

const EXAMPLE: &str = "-2 -3 3\n-5 -10 1\n10 30 -5\n";

fn export(flags: &[&str], grids: &str) -> Ran {
    minpoints(&[&["export", "-"], flags].concat(), grids)
}

fn exported(flags: &[&str], grids: &str) -> String {
    let ran = export(flags, grids);
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
    ran.stdout
}

/// The message of a failure that wrote no part of a document.
fn refusal(flags: &[&str], grids: &str) -> String {
    let ran = export(flags, grids);
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""));
    ran.stderr
}

fn literal(rows: usize, cols: usize, value: i32) -> String {
    format!("{:?}\n", vec![vec![value; cols]; rows])
}

#[test]
fn every_format_exports_every_stage() {
    let formats = [
        ("text", "Dungeon Game\n====="),
        ("markdown", "## Dungeon Game"),
        ("latex", "\\heading{Dungeon Game}"),
        ("svg", ">Dungeon Game</text>"),
    ];
    for (format, heading) in formats {
        let at = |stage: &[&str]| exported(&[&["--format", format], stage].concat(), EXAMPLE);
        let key = at(&[]);
        let worksheet = at(&["--blank"]);
        assert!(key.contains(heading) && key.contains("Minimum points required: 7"));
        assert!(worksheet.contains("Fill in") && !worksheet.contains("required: 7"));
        assert!(at(&["--step", "0"]).contains("Step 0 of 14"));
        assert_eq!(at(&["--step", "all"]).matches(heading).count(), 15);
        assert!(at(&["--step", "3"]).contains("dp[0][2] = max(1, 5 - 3) = 2"));
    }
}

#[test]
fn the_title_is_the_files_name_unless_one_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week_3.csv");
    fs::write(&path, "-2,-3\n1,4\n").unwrap();
    let args = ["export", path.to_str().unwrap(), "--format", "markdown"];
    assert!(minpoints(&args, "").stdout.starts_with("## week\\_3\n"));
    let titled = minpoints(&[&args[..], &["--title", "Quiz"]].concat(), "");
    assert!(titled.stdout.starts_with("## Quiz\n"));
}

#[test]
fn what_cannot_be_exported_is_refused_with_the_reason() {
    let too_large = refusal(&["--format", "svg"], &literal(30, 30, 0));
    assert!(too_large.contains("is 30×30, but a page holds at most 16×20"));
    let past_the_end = refusal(&["--format", "text", "--step", "15"], EXAMPLE);
    assert!(past_the_end.contains("no step 15; choose one from 0 to 14"));
    let both = refusal(&["--format", "text", "--step", "1", "--blank"], EXAMPLE);
    assert!(both.contains("cannot be used with"));
    let too_long = refusal(&["--format", "html", "--method", "recursion"], &literal(16, 20, 0));
    assert!(too_long.contains("a document holds at most 2000"));
    assert!(refusal(&["--format", "svg", "--method", "memo"], EXAMPLE).contains("only html"));
}

/// The limit leaves room for the grids, but not for all their sheets.
#[cfg(target_os = "linux")]
#[test]
fn a_long_document_is_written_as_it_is_made() {
    const LIMIT_KB: usize = 16_000;
    let grids = literal(1, 1, -9).repeat(20_000);
    let title = "🐉".repeat(80);
    for format in ["text", "markdown", "latex", "svg", "html"] {
        let script = format!("ulimit -d {LIMIT_KB}; \"$@\" | tail -n 40");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, "sh", crate::harness::BINARY]);
        shell.args(["export", "--format", format, "--blank", "--title", &title]);
        let ran = run(&mut shell, &grids);
        assert!(ran.stdout.contains("20000 of 20000"), "{format}: {}", ran.stderr);
    }
}

#[test]
fn pdflatex_fits_every_sheet_on_its_page() {
    if !has_tool("pdflatex") {
        return;
    }
    let class_set = minpoints(&["generate", "--count", "30", "--seed", "1"], "").stdout;
    let largest = literal(16, 20, -99) + &literal(16, 12, -1_000_000_000) + &literal(16, 1, 9);
    let awkward = "--title=#$%&\\^_{}~<>|\"` é ą × Ж 地 🐉";
    let cases = [
        (&class_set, "--blank", "(15 pages"),
        (&largest, "--blank", "(3 pages"),
        (&largest, "--step=16", "(3 pages"),
        (&literal(16, 2, -1_000_000_000), "--step=all", "(50 pages"),
        (&largest, awkward, "(4 pages"),
        (&literal(1, 1, 0).repeat(100), "--title=Key", "(52 pages"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (grids, flag, pages) in cases {
        let source = exported(&["--format", "latex", flag], grids);
        fs::write(folder.path().join("handout.tex"), source).unwrap();
        let mut pdflatex = Command::new("pdflatex");
        pdflatex.args(["-interaction=nonstopmode", "handout.tex"]);
        let Ran { code, stdout, .. } = run(pdflatex.current_dir(&folder), "");
        assert_eq!(code, Some(0), "{stdout}");
        assert!(stdout.contains(pages), "{flag}: {stdout}");
        assert!(!stdout.contains("Overfull"), "{flag}: {stdout}");
    }
}

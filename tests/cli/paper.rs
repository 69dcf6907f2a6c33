//! What comes out of a printer, read back from the PDF.

use std::fs;
use std::process::Command;

use crate::deck::chromium;
use crate::harness::{has_tool, minpoints, run};

/// Lengths are in points.
struct Page {
    width: f64,
    height: f64,
    words: Vec<Word>,
}

struct Word {
    text: String,
    top: f64,
    bottom: f64,
}

impl Page {
    fn text_between(&self, top: f64, bottom: f64) -> String {
        let within = self.words.iter().filter(|word| word.top > top && word.bottom < bottom);
        within.map(|word| format!("{} ", word.text)).collect()
    }
}

/// The formats that can be printed here.
fn formats() -> Vec<&'static str> {
    let printers = [("html", "chromium"), ("latex", "pdflatex")];
    // `has_tool` asks for a version in a way that pdftotext refuses, so it only reports the lack.
    let can_read = Command::new("pdftotext").arg("-v").output().is_ok() || has_tool("pdftotext");
    let usable = printers.into_iter().filter(|(_, printer)| can_read && has_tool(printer));
    usable.map(|(format, _)| format).collect()
}

fn print(format: &str, flags: &[&str], grids: &str) -> Vec<Page> {
    let folder = tempfile::tempdir().unwrap();
    let name = if format == "html" { "out.html" } else { "out.tex" };
    let document = minpoints(&[&["export", "--format", format], flags].concat(), grids).stdout;
    fs::write(folder.path().join(name), document).unwrap();
    if format == "html" {
        chromium(folder.path(), &["--print-to-pdf=out.pdf", "--no-pdf-header-footer"], name);
    } else {
        run(Command::new("pdflatex").arg(name).current_dir(&folder), "");
    }
    let read =
        run(Command::new("pdftotext").args(["-bbox", "out.pdf", "-"]).current_dir(&folder), "");

    let mut pages = Vec::new();
    for line in read.stdout.lines().map(str::trim) {
        let numbers: Vec<f64> = line.split('"').filter_map(|part| part.parse().ok()).collect();
        if let [width, height] = numbers[..] {
            pages.push(Page { width, height, words: Vec::new() });
        } else if let [_, top, _, bottom] = numbers[..] {
            let text = line.split(['>', '<']).nth(2).unwrap().into();
            pages.last_mut().unwrap().words.push(Word { text, top, bottom });
        }
    }
    pages
}

#[test]
fn a_cut_across_the_middle_parts_two_whole_worksheets() {
    /// How far the scissors may stray.
    const SLACK: f64 = 10.0;
    let set = minpoints(&["generate", "--level", "hard", "--count", "6", "--seed", "1"], "").stdout;
    for format in formats() {
        let pages = print(format, &["--blank"], &set);
        assert_eq!(pages.len(), 3, "{format}");
        let halves = pages.iter().flat_map(|page| {
            let middle = page.height / 2.0;
            [page.text_between(0.0, middle - SLACK), page.text_between(middle + SLACK, page.height)]
        });
        for (number, half) in (1..).zip(halves) {
            let opening = format!("Dungeon Game, grid {number} of 6 Name:");
            assert!(half.starts_with(&opening), "{format}: {half}");
            assert!(half.contains("Minimum points required:"), "{format}: {half}");
        }
    }
}

#[test]
fn a_tall_worksheet_fills_an_upright_page() {
    for format in formats() {
        let pages = print(format, &["--blank"], &format!("{:?}", [[77; 12]; 16]));
        let [page] = &pages[..] else { panic!("{format}: {} pages", pages.len()) };
        assert!(page.height > page.width, "{format}");
        let values: Vec<_> = page.words.iter().filter(|word| word.text == "+77").collect();
        assert_eq!(values.len(), 16 * 12, "{format}");
        assert!(values.iter().all(|word| word.bottom - word.top > 9.0), "{format}");
        let top = values.iter().map(|word| word.top).fold(f64::MAX, f64::min);
        let bottom = values.iter().map(|word| word.bottom).fold(0.0, f64::max);
        assert!(bottom - top > 0.6 * page.height, "{format}");
    }
}

#[test]
fn a_worksheet_too_large_to_share_has_a_page_to_itself() {
    let grids = format!("[[1]] {:?} {:?} {:?}", [[-99; 20]; 16], [[9; 20]; 3], [[9; 1]; 16]);
    for format in formats() {
        let pages = print(format, &["--blank", "--title", &"W".repeat(80)], &grids);
        assert_eq!(pages.len(), 4, "{format}");
        for page in pages {
            let text = page.text_between(0.0, f64::MAX);
            assert!(text.contains("Name:") && text.contains("required:"), "{format}: {text}");
        }
    }
}

#[test]
fn a_deck_prints_a_slide_to_a_page() {
    if formats().contains(&"html") {
        assert_eq!(print("html", &[], "1 -3 3\n0 -2 0\n-3 -3 -3\n").len(), 15);
    }
}

//! A few lines of what a program printed, made safe to show.

use std::ops::Range;

use crate::text::printable;

const MAX_LINES: usize = 16;
const MAX_LINE_CHARS: usize = 200;

/// The first lines, where a compiler puts the error that matters.
pub fn start(text: &str) -> String {
    let lines = lines(text);
    quote(&lines, 0..lines.len().min(MAX_LINES))
}

/// The last lines, where a program says why it died.
pub fn end(text: &str) -> String {
    last(text, MAX_LINES)
}

pub fn last(text: &str, count: usize) -> String {
    let lines = lines(text);
    quote(&lines, lines.len().saturating_sub(count)..lines.len())
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_start_matches(['\r', '\n']).trim_end().lines().collect()
}

/// The `kept` lines behind a margin, with an ellipsis where others were left out.
fn quote(lines: &[&str], kept: Range<usize>) -> String {
    let mut shown: Vec<_> =
        lines[kept.clone()].iter().map(|line| escape_and_shorten(line)).collect();
    if kept.start > 0 {
        shown.insert(0, "…".into());
    }
    if kept.end < lines.len() {
        shown.push("…".into());
    }
    let quoted: Vec<_> = shown.iter().map(|line| format!("  │ {line}")).collect();
    quoted.join("\n")
}

/// Keeps both ends of a long line.
fn escape_and_shorten(line: &str) -> String {
    let line = line.replace('\t', "    ");
    let count = line.chars().count();
    if count <= MAX_LINE_CHARS {
        return printable(&line);
    }
    let start: String = line.chars().take(MAX_LINE_CHARS / 2).collect();
    let end: String = line.chars().skip(count - MAX_LINE_CHARS / 2).collect();
    printable(&format!("{start}…{end}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_lines_are_cut_at_the_other_end() {
        let text: String = (1..=99).map(|line| format!("{line}\n")).collect();
        assert!(start(&text).starts_with("  │ 1\n") && start(&text).ends_with(" 16\n  │ …"));
        assert!(end(&text).starts_with("  │ …\n  │ 84\n") && end(&text).ends_with(" 99"));
    }

    #[test]
    fn a_long_line_keeps_its_ends_and_loses_its_escapes() {
        let shown = end(&format!("\x1b[2J{}the end", "é".repeat(9999)));
        assert!(shown.starts_with(r"  │ \u{1b}[2Jé") && shown.ends_with("éthe end"));
        assert!(shown.chars().count() < 2 * MAX_LINE_CHARS);
    }
}

//! A small table as lines of text. One that is too wide is folded, and never cut.

use ratatui::style::Style;
use ratatui::text::Line;

use super::Theme;
use super::text::{width, wrap};
use crate::explain::slide::TextTable;

/// Each line comes with the row that it is of, if any.
pub fn lines(table: &TextTable, room: usize, theme: &Theme) -> Vec<(Line<'static>, Option<usize>)> {
    let mut lines = Vec::new();
    let mut columns: Vec<_> = (1..table.rows.first().map_or(0, |row| row.cells.len())).collect();
    // As many columns as fit go beside the names, and the rest beside the names again.
    while !columns.is_empty() {
        let fits = |&count: &usize| {
            rows(table, &columns[..count], " ").all(|(text, _)| width(&text) <= room)
        };
        let count = (1..=columns.len()).rfind(fits).unwrap_or(1);
        let is_roomy = rows(table, &columns[..count], "  ").all(|(text, _)| width(&text) <= room);
        for (text, row) in rows(table, &columns[..count], if is_roomy { "  " } else { " " }) {
            let is_strong = row.is_none_or(|row| table.rows[row].is_emphasised);
            let style = if is_strong { theme.strong } else { Style::new() };
            lines.extend(wrap(&text, room, style).into_iter().map(|line| (line, row)));
        }
        columns.drain(..count);
    }
    if !table.caption.is_empty() {
        lines.extend(wrap(&table.caption, room, Style::new()).into_iter().map(|line| (line, None)));
    }
    lines
}

/// The headings and each row, with just the names and `columns`.
fn rows(
    table: &TextTable,
    columns: &[usize],
    gap: &str,
) -> impl Iterator<Item = (String, Option<usize>)> {
    let width_of = |column: usize| {
        let cells = table.rows.iter().map(|row| &row.cells[column]);
        cells.chain(table.headings.get(column)).map(|cell| width(cell)).max().unwrap_or(0)
    };
    let line = move |cells: &[String], remark: &str| {
        let mut line = format!("{:1$}", cells[0], width_of(0));
        for &column in columns {
            line += &format!("{gap}{:>1$}", cells[column], width_of(column));
        }
        format!("{line}{gap}{remark}").trim_end().to_owned()
    };
    let headings = (!table.headings.is_empty()).then(|| (line(&table.headings, ""), None));
    let rows = table.rows.iter().enumerate();
    headings
        .into_iter()
        .chain(rows.map(move |(index, row)| (line(&row.cells, row.remark), Some(index))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::slide::TextRow;

    #[test]
    fn no_number_is_lost_or_cut_at_any_width_that_holds_one() {
        let cells = ["binary-search", "1000000001", "2000000002", "3000000003"].map(String::from);
        let table = TextTable {
            headings: ["method", "time", "memory", "on 1000×1000"].map(String::from).into(),
            rows: vec![TextRow { cells: cells.to_vec(), remark: "enough", is_emphasised: false }],
            caption: String::new(),
        };
        for room in 10..80 {
            let lines = lines(&table, room, &Theme::monochrome());
            assert!(lines.iter().all(|(line, _)| line.width() <= room));
            let text: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
            assert!(cells[1..].iter().all(|number| text.contains(number)), "{text}");
        }
    }
}

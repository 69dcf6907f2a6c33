//! The failing grid, the right table and any table that the program printed, side by side.

use super::WIDTH;
use crate::check::{PrintedTable, UserValue};
use crate::model::{Pos, Size, Solution};

/// A grid with just one row more is not cut.
const MAX_ROWS: usize = 5;
const GAP: &str = "   ";

/// As much as fits, from `corner` on if that is not all. Brackets mark the cheapest route, and a
/// star each value that is wrong.
pub fn draw(solution: &Solution, table: Option<&PrintedTable>, corner: Pos) -> String {
    let size = solution.size();
    let rows = if size.rows() == MAX_ROWS + 1 { size.rows() } else { MAX_ROWS };
    let mut part = size.at_most(rows, WIDTH / 4);
    loop {
        let row = corner.row.min(size.rows() - part.rows());
        let corner = Pos::new(row, corner.col.min(size.cols() - part.cols()));
        let drawn = draw_part(solution, table, corner, part);
        if drawn.lines().all(|line| line.chars().count() <= WIDTH) || part.cols() == 1 {
            return drawn;
        }
        part = part.at_most(part.rows(), part.cols() - 1);
    }
}

fn draw_part(solution: &Solution, table: Option<&PrintedTable>, corner: Pos, part: Size) -> String {
    let is_whole = part == solution.size();
    let title = if is_whole { "Grid".to_owned() } else { format!("Grid, {part} from {corner}") };
    let mut blocks = vec![block(&title, corner, part, |pos| {
        let value = solution.grid().get(pos);
        if solution.route().contains(pos) { format!("[{value}]") } else { format!("{value} ") }
    })];
    blocks.push(block("Right dp", corner, part, |pos| format!("{} ", solution.dp(pos))));
    if let Some(printed) = table {
        let is_dp = printed.as_dp().is_some();
        blocks.push(block(if is_dp { "Your dp" } else { "It printed" }, corner, part, |pos| {
            let given = printed.table.get(pos);
            let is_wrong = is_dp && given != UserValue::Number(solution.dp(pos));
            if is_wrong { format!("{given}*") } else { format!("{given} ") }
        }));
    }
    let mut lines = Vec::new();
    for index in 0..=part.rows() {
        let pieces: Vec<_> = blocks.iter().map(|block| block[index].as_str()).collect();
        lines.push(format!("  {}", pieces.join(GAP).trim_end()));
    }
    lines.join("\n")
}

/// A title over right-aligned cells, in lines of one width.
fn block(title: &str, corner: Pos, part: Size, cell: impl Fn(Pos) -> String) -> Vec<String> {
    let text = |pos: Pos| cell(Pos::new(corner.row + pos.row, corner.col + pos.col));
    let cells: Vec<_> = part.positions().map(text).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let mut lines = vec![title.to_owned()];
    for row in cells.chunks(part.cols()) {
        let padded: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        lines.push(padded.join(" "));
    }
    let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    lines.iter().map(|line| format!("{line:<width$}")).collect()
}

//! One line that says what each colour in sight means, and no others.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::table::{Numbers, Table};
use super::tile::{LOST, Tile, WRONG};
use crate::explain::overlay::{Content, Flag, Mark};
use crate::ui::text::{pack, put_lines};

/// What is hardest to guess comes first, and what does not fit is left out.
pub fn draw(table: &Table, tiles: &[Tile], area: Rect, buffer: &mut Buffer) {
    let mut entries = Vec::new();
    for (sample, meaning) in samples(table, tiles) {
        let meaning = Span::styled(format!(" {meaning} "), table.theme.faint);
        entries.push(Line::from(vec![sample, meaning]));
    }
    let shows_labels = tiles.iter().any(|tile| tile.label.content != Content::Blank);
    let packed = |with_meaning| {
        let first = labels_entry(table, with_meaning).filter(|_| shows_labels);
        pack(first.into_iter().chain(entries.clone()), area.width.into())
    };
    let mut lines = packed(true);
    if lines.len() > 1 {
        lines = packed(false);
    }
    lines.retain(|line| line.width() <= area.width.into());
    put_lines(buffer, area, lines);
}

/// Says what the labels are, if the grid does not.
fn labels_entry(table: &Table, with_meaning: bool) -> Option<Line<'static>> {
    let names = table.overlay.names;
    let is_named = table.numbers != Numbers::Both || table.names_labels();
    let with_meaning = with_meaning && !names.meaning.is_empty();
    if !table.overlay.has_labels() || (is_named && !with_meaning) {
        return None;
    }
    let place = if is_named { "" } else { "lower number: " };
    let meaning = if with_meaning { format!(" ({}) ", names.meaning) } else { " ".into() };
    Some(Line::from(vec![
        Span::styled(place, table.theme.faint),
        Span::styled(names.quantity, table.theme.strong),
        Span::styled(meaning, table.theme.faint),
    ]))
}

fn samples(table: &Table, tiles: &[Tile]) -> Vec<(Span<'static>, &'static str)> {
    let Table { overlay, theme, .. } = table;
    let names = overlay.names;
    let has = |test: &dyn Fn(&Tile) -> bool| tiles.iter().any(test);
    let chip = |style: Style| Span::styled(names.quantity, style);
    let bad = theme.tiles.lost.style;

    let mut samples = Vec::new();
    for (kind, route) in overlay.routes() {
        if has(&|tile| route.contains(tile.pos)) {
            samples.push((theme.accent(kind).fill.span(2), names.of_route(kind)));
        }
    }
    if has(&|tile| tile.is_lost || tile.label.mark == Mark::Lost) {
        samples.push((Span::styled(format!(" {LOST} "), bad), names.lost));
    }
    if has(&|tile| tile.label.flag == Some(Flag::Wrong)) {
        samples.push((Span::styled(format!(" {WRONG} "), bad), "yours, wrong"));
    }
    if has(&|tile| tile.label.flag == Some(Flag::Changed)) {
        samples.push((chip(theme.tiles.changed), "just changed"));
    }
    if overlay.selection.is_some() {
        samples.push((theme.tiles.selected.span(2), "selected"));
    }
    if has(&|tile| tile.fill == theme.tiles.tie) {
        samples.push((theme.tiles.tie.span(2), "also cheapest"));
    }
    for (mark, style) in [(Mark::Repeat, bad), (Mark::Neighbour, theme.tiles.read)] {
        if overlay.has_labels() && has(&|tile| tile.label.mark == mark) {
            samples.extend(names.of(mark).map(|meaning| (chip(style), meaning)));
        }
    }
    samples
}

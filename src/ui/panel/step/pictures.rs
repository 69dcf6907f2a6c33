//! A slide's pictures, as sections of the panel.

use ratatui::text::{Line, Span};

use crate::explain::overlay::Mark;
use crate::explain::slide::{Array, Guide, Picture, SearchRange, Tree, TreeRow};
use crate::ui::panel::Panel;
use crate::ui::text::{POINTER, bracketed, width};

/// In a lower panel, a tree also takes the blank lines between the sections.
const MIN_SPACED_HEIGHT: usize = 14;

pub fn write(panel: &mut Panel, picture: &Picture) {
    panel.section();
    match picture {
        Picture::Text(text) => {
            panel.text(text);
        }
        Picture::Table(table) => {
            panel.table(table);
        }
        Picture::TwoRoutes(routes) => {
            panel.two_routes(routes);
        }
        Picture::Range(range) => write_range(panel, *range),
        Picture::Array(array) => write_array(panel, array),
        Picture::Tree(tree) => write_tree(panel, tree),
    }
}

/// Takes all the lines that are left.
fn write_tree(panel: &mut Panel, tree: &Tree) {
    let is_spaced = panel.height >= MIN_SPACED_HEIGHT;
    let blank_lines = if is_spaced { panel.section_count() } else { 0 };
    let room = panel.height.saturating_sub(panel.line_count() + blank_lines);
    let rows = tree.rows(room);
    let unused = room - rows.len();
    for row in rows {
        write_call(panel, row);
    }
    panel.lines(vec![Line::default(); unused]);
}

/// Where room is short, the note goes first, and then the outer lines of the tree.
fn write_call(panel: &mut Panel, row: TreeRow) {
    let theme = panel.theme;
    let Some(room) = panel.width.checked_sub(width(POINTER) + width(&row.text)) else {
        panel.line("…");
        return;
    };
    let guides: String = row.guides.into_iter().map(Guide::text).collect();
    let excess = width(&guides).saturating_sub(room);
    let guides: String = guides.chars().skip(excess).collect();

    let pointer = if row.mark == Mark::Current { POINTER } else { "  " };
    let mut line = Line::from(vec![
        Span::styled(pointer, theme.cursor),
        Span::styled(guides, theme.faint),
        Span::styled(row.text, theme.mark(row.mark)),
    ]);
    let note_style = if row.mark == Mark::Plain { theme.faint } else { theme.mark(row.mark) };
    for count in (1..=row.notes.len()).rev() {
        let note = format!(" {}", row.notes[..count].join(", "));
        if line.width() + width(&note) <= panel.width {
            line.push_span(Span::styled(note, note_style));
            break;
        }
    }
    panel.line(line);
}

fn write_range(panel: &mut Panel, range: SearchRange) {
    let SearchRange { ceiling, low, high, guess } = range;
    let theme = panel.theme;
    let length = panel.width;
    // Each start has an equal share of the bar.
    let edge = |starts: i64| (i128::from(starts) * length as i128 / i128::from(ceiling)) as usize;
    let first = edge(low - 1);
    let end = edge(high).max(first + 1);
    let marker = guess.map(|guess| edge(guess - 1).midpoint(edge(guess)));

    let mut bar = Line::default();
    for place in 0..length {
        bar.push_span(if Some(place) == marker {
            Span::styled("▼", theme.cursor)
        } else if (first..end).contains(&place) {
            Span::styled("█", theme.faint)
        } else {
            theme.track.span(1)
        });
    }
    panel.line(bar);
    let guess = guess.map_or(String::new(), |guess| format!("guess {guess}  "));
    panel.strong(format!("low {low}  {guess}high {high}"));
}

/// As many slots as fit, around the one that is being written.
fn write_array(panel: &mut Panel, array: &Array) {
    const NAME: &str = "dp ";
    let theme = panel.theme;
    let slot_width = array.width + "[]".len();
    let count = (panel.width.saturating_sub(NAME.len()) / slot_width).clamp(1, array.len);
    let first = array.focus.saturating_sub(count / 2).min(array.len - count);

    let mut indices = Line::styled(" j ", theme.faint);
    let mut values = Line::from(Span::styled(NAME, theme.strong));
    let mut notes = Line::from(" ".repeat(NAME.len()));
    for index in first..first + count {
        let slot = array.slot(index);
        let style = theme.mark(slot.mark);
        let width = array.width;
        indices.push_span(format!(" {index:>width$} "));
        let tile = match slot.mark {
            Mark::Current => theme.tiles.cursor.style,
            Mark::Neighbour => theme.tiles.read,
            _ => theme.tiles.plain[index % 2].style.patch(style),
        };
        values.extend(bracketed(format!("{:>width$}", slot.text), tile));
        notes.push_span(Span::styled(format!(" {:>width$} ", slot.note), style));
    }
    panel.lines([indices, values, notes]);
}

//! The status line, and the keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::layout::split_top;
use super::text::{put_lines, to_u16, width, wrap};
use crate::app::App;
use crate::app::keymap::{self, Hint};

/// Sits on the last line of `area`, and grows upward rather than be cut.
pub fn draw_status(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let Some(status) = app.status().filter(|status| !status.text.is_empty()) else {
        return;
    };
    let lines = wrap(&status.text, area.width.into(), theme.tone(status.tone));
    let [_, place] = split_top(area, area.height.saturating_sub(to_u16(lines.len())));
    Clear.render(place, buffer);
    put_lines(buffer, place, lines);
}

pub fn draw_hints(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    const GAP: &str = "  ";
    let (pinned, others): (Vec<_>, Vec<_>) =
        keymap::hints(app).into_iter().partition(|h| h.is_pinned());
    let mut room = Some(usize::from(area.width) + GAP.len());
    let mut fits = |hint: &&Hint| {
        room = room
            .and_then(|room| room.checked_sub(width(hint.keys) + 1 + hint.word.len() + GAP.len()));
        room.is_some()
    };
    let pinned: Vec<_> = pinned.into_iter().take_while(&mut fits).collect();
    let shown = others.into_iter().take_while(&mut fits).chain(pinned);
    let spans =
        |hint: &Hint| [Span::styled(hint.keys, theme.key), format!(" {}{GAP}", hint.word).into()];
    shown.flat_map(spans).collect::<Line>().render(area, buffer);
}

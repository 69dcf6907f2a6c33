//! The status line, and the row of keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::area::{Buttons, split_bottom, split_left};
use super::ascii::key_names;
use super::text::{put_lines, to_u16, wrap};
use crate::app::command::ViewCommand;
use crate::app::keymap::Hint;
use crate::app::{App, Command, footer};

const GAP: u16 = 2;

/// Sits on the last line of `area`, and grows upward rather than be cut.
pub fn draw_status(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let Some(status) = app.cx.status.as_ref().filter(|status| !status.text.is_empty()) else {
        return;
    };
    let lines = wrap(&status.text, area.width.into(), theme.tone(status.tone));
    let [_, place] = split_bottom(area, to_u16(lines.len()));
    Clear.render(place, buffer);
    put_lines(buffer, place, lines);
}

/// Says at the start of `area` why the digits are not large, and returns the rest of it.
pub fn draw_large_digits_notice(theme: &Theme, area: Rect, buffer: &mut Buffer) -> Rect {
    let reason =
        if theme.is_ascii { "no large digits in ASCII" } else { "no room for large digits" };
    let notice = hint_line(&Hint::new(ViewCommand::LargeDigits, reason), theme);
    let [place, rest] = split_left(area, to_u16(notice.width()) + GAP);
    notice.render(place, buffer);
    rest
}

/// The pinned hints get their room first, and are drawn last.
pub fn draw_hints(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Buttons {
    buffer.set_style(area.outer(Margin::new(1, 0)), theme.bar);
    let mut hints = footer::pinned(app);
    let pinned_count = hints.len();
    hints.extend(footer::hints(app));
    let mut used = 0;
    hints.retain(|hint| {
        used += to_u16(hint_line(hint, theme).width()) + GAP;
        used <= area.width.saturating_add(GAP)
    });
    if hints.len() > pinned_count {
        hints.rotate_left(pinned_count);
    }

    let mut x = area.x;
    let mut buttons = Buttons::new();
    for hint in &hints {
        for (span, command) in hint_spans(hint, theme) {
            let place = Rect { x, width: to_u16(span.width()), ..area }.intersection(area);
            x = x.saturating_add(place.width);
            span.render(place, buffer);
            if let Some(command) = command {
                buttons.push((place, command));
            }
        }
        x = x.saturating_add(GAP);
    }
    buttons
}

pub fn hint_line(hint: &Hint, theme: &Theme) -> Line<'static> {
    hint_spans(hint, theme).into_iter().map(|(span, _)| span).collect()
}

/// The pieces of a hint, each with what a click on it does. The label goes with the last key.
fn hint_spans(hint: &Hint, theme: &Theme) -> Vec<(Span<'static>, Option<Command>)> {
    let mut spans = Vec::new();
    let mut last_command = None;
    for (name, command) in &hint.keys {
        // All four arrows in a row are plain enough, and long in words.
        let name = if hint.keys.len() < 4 { key_names(name, theme) } else { name.clone() };
        let gap = if name.chars().count() > 1 && !spans.is_empty() { " " } else { "" };
        spans.push((Span::styled(format!("{gap}{name}"), theme.strong), *command));
        last_command = *command;
    }
    spans.push((Span::styled(format!(" {}", hint.label), theme.faint), last_command));
    spans
}

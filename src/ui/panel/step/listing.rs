//! The listing, with its running line marked. A line that is too long is folded, and never cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::syntax::{highlight, is_comment};
use crate::app::command::Direction::{Back, Forward};
use crate::app::command::StepCommand;
use crate::app::keymap::key;
use crate::app::mode::Step;
use crate::explain::slide::Slide;
use crate::ui::Theme;
use crate::ui::area::split_top;
use crate::ui::text::{POINTER, put_lines, width, wrap_code};

/// Short of room, it leaves out what only a compiler asks for. Then it scrolls.
pub fn draw(step: &Step, slide: &Slide, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    let [top, rest] = split_top(area, u16::from(area.height > 1));
    let room = usize::from(rest.height);
    let running = slide.running_line(step.language);
    let listing = slide.listing(step.language);
    let fold = |code| folded(code, running, area.width.into(), theme);
    let mut lines = fold(listing.text.lines().enumerate().collect());
    if lines.len() > room {
        lines = fold(listing.essential_lines());
    }

    let focus = step.focused_line(slide);
    let middle = lines.iter().position(|&(number, _)| number >= focus).unwrap_or(lines.len());
    // The lines above get more of the room, since the loops around the running line begin there.
    let first = middle.saturating_sub(room * 2 / 3).min(lines.len().saturating_sub(room));
    let mut scroll_keys = String::new();
    if first > 0 {
        scroll_keys += &format!("{} ", key(StepCommand::Scroll(Back)));
    }
    if first + room < lines.len() {
        scroll_keys += &format!("{} ", key(StepCommand::Scroll(Forward)));
    }

    put_lines(buffer, top, [heading(step, slide, &scroll_keys, area.width.into(), theme)]);
    put_lines(buffer, rest, lines.into_iter().skip(first).map(|(_, line)| line));
}

/// The lines of the screen, each with the number of the line of `code` that it is part of.
fn folded(
    code: Vec<(usize, &str)>,
    running: Option<usize>,
    room: usize,
    theme: &Theme,
) -> Vec<(usize, Line<'static>)> {
    let mut lines = Vec::new();
    for (number, text) in code {
        let parts = wrap_code(text, room.saturating_sub(width(POINTER)));
        let is_comment = is_comment(text);
        for (index, part) in parts.into_iter().enumerate() {
            let line = if Some(number) == running {
                let pointer = if index == 0 { POINTER } else { "  " };
                Line::styled(format!("{pointer}{part}"), theme.cursor)
            } else if is_comment {
                Line::styled(format!("  {part}"), theme.faint)
            } else {
                highlight(&format!("  {part}"), theme)
            };
            lines.push((number, line));
        }
    }
    lines
}

/// `── Python ↓ ────── i = 1  j = 2`
fn heading(step: &Step, slide: &Slide, keys: &str, room: usize, theme: &Theme) -> Line<'static> {
    let name = format!("── {} {keys}", step.language.title());
    let indices = slide.indices.map(|pos| format!(" i = {}  j = {}", pos.row, pos.col));
    let indices = indices.filter(|text| width(&name) + text.len() <= room).unwrap_or_default();
    let rule = room - indices.len();
    Line::from(vec![
        Span::styled(format!("{name:─<rule$}"), theme.faint),
        Span::styled(indices, theme.strong),
    ])
}

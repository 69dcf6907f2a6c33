//! The help, built from the keymap: the present mode's keys, the commonest others, and then all.

use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::ascii::key_names;
use super::dialog::frame;
use super::footer::hint_line;
use super::text::{hang, pack, put_lines, width, wrap};
use crate::app::command::{DialogCommand, Distance};
use crate::app::keymap::{self, HelpSection, key};
use crate::app::{App, Direction, HelpViewport, Tab, footer};
use crate::explain::words::{DP_MEANING, RULES};

const KEY_COLUMN: usize = 19;
const WIDTH: u16 = 96;
const SELECTING: &str = "To select text, hold Shift (on a Mac, Option or Fn), or use --no-mouse.";

pub fn draw(
    app: &App,
    scroll: usize,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> HelpViewport {
    Clear.render(area.outer(Margin::new(1, 0)), buffer);
    let place = area.centered_horizontally(Constraint::Length(WIDTH));
    let frame = frame("Help", theme);
    let inner = frame.inner(place);
    let room = usize::from(inner.width);
    let page = usize::from(inner.height).max(1);

    let lines = contents(app.cx.tab, room, theme);
    let overflow = lines.len().saturating_sub(page);
    let scroll = scroll.min(overflow);
    let next = key(DialogCommand::Go(Direction::Forward, Distance::Page));
    let more = if scroll < overflow { format!(" {next}: more ") } else { String::new() };
    let more = Line::styled(more, theme.strong.not_dim()).right_aligned();
    frame.title_bottom(more).render(place, buffer);
    put_lines(buffer, inner, lines.into_iter().skip(scroll));
    HelpViewport { page, overflow }
}

fn contents(tab: Tab, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let (own, mut others): (Vec<&HelpSection>, Vec<_>) =
        HelpSection::ALL.iter().partition(|section| section.tab == Some(tab));
    // Those of every mode come before the other modes'.
    others.sort_by_key(|section| section.tab.is_some());

    let mut lines: Vec<_> = own.into_iter().flat_map(|it| section(it, room, theme)).collect();
    lines.extend(pack(footer::global_hints().iter().map(|hint| hint_line(hint, theme)), room));
    lines.extend(wrap(&format!("{SELECTING}\n\n{RULES} {DP_MEANING}\n"), room, Style::new()));
    lines.extend(others.into_iter().flat_map(|it| section(it, room, theme)));
    lines
}

fn section(section: &HelpSection, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(section.heading, theme.heading)];
    for binding in section.scopes.iter().flat_map(|&scope| keymap::bindings(scope)) {
        let mut keys = key_names(&binding.key_names().join(" "), theme);
        if width(&keys) > KEY_COLUMN {
            lines.extend(wrap(&mem::take(&mut keys), room, theme.strong));
        }
        let keys = Span::styled(format!("{keys:KEY_COLUMN$}  "), theme.strong);
        lines.extend(hang(keys, binding.help, room));
    }
    lines.push(Line::default());
    lines
}

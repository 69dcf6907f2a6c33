//! The help, built from the keymap: one screen for the present mode, then every other key.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::Theme;
use super::ascii::key_names;
use super::dialog::frame;
use super::footer::hint_line;
use super::text::{hang, pack, put_lines, wrap};
use crate::app::command::{DialogCommand, Distance};
use crate::app::keymap::{self, HelpSection, Scope, key};
use crate::app::{App, Direction, HelpViewport, Tab, footer};
use crate::explain::words::{DP_MEANING, RULES};

const KEY_COLUMN: usize = 19;
const MIN_SECTION_HEIGHT: usize = 8;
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

    let mut lines = first_screen(app.cx.tab, room, page, theme);
    lines.extend(other_keys(app.cx.tab, room, theme));
    let overflow = lines.len().saturating_sub(page);
    let scroll = scroll.min(overflow);
    let next = key(DialogCommand::Go(Direction::Forward, Distance::Page));
    let more = if scroll == overflow {
        String::new()
    } else if scroll == 0 {
        format!(" {next}: all other keys ")
    } else {
        format!(" {next}: more ")
    };
    frame
        .title_bottom(Line::styled(more, theme.key.not_dim()).right_aligned())
        .render(place, buffer);
    put_lines(buffer, inner, lines.into_iter().skip(scroll));
    HelpViewport { page, overflow }
}

/// The rules if they fit, and the mode's own keys. A tall window goes straight on with all the other
/// keys. A low one has just the commonest of them here, and the rest on later pages.
fn first_screen(tab: Tab, room: usize, page: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut rules = wrap(&format!("{RULES} {DP_MEANING}"), room, Style::new());
    rules.push(Line::default());
    let mut own = Vec::new();
    for HelpSection { heading, scopes, tab: owner } in HelpSection::ALL {
        if owner == Some(tab) {
            own.extend(section(heading, scopes, room, theme));
        }
    }
    let mut selecting = wrap(SELECTING, room, Style::new());
    if page >= rules.len() + own.len() + selecting.len() + MIN_SECTION_HEIGHT {
        selecting.push(Line::default());
        return [rules, own, selecting].concat();
    }

    let common = pack(footer::global_hints().iter().map(|hint| hint_line(hint, theme)), room);
    let mut lines = [own, common, selecting].concat();
    if rules.len() + lines.len() <= page {
        lines = [rules, lines].concat();
    } else if lines.len() > page {
        lines.retain(|line| line.width() > 0);
    }
    lines.resize(lines.len().max(page), Line::default());
    lines
}

fn other_keys(tab: Tab, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut sections: Vec<_> =
        HelpSection::ALL.into_iter().filter(|s| s.tab != Some(tab)).collect();
    // Those of every mode come before the other modes'.
    sections.sort_by_key(|section| section.tab.is_some());
    sections
        .into_iter()
        .flat_map(|HelpSection { heading, scopes, .. }| section(heading, scopes, room, theme))
        .collect()
}

fn section(
    heading: &'static str,
    scopes: &[Scope],
    room: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(heading, theme.heading)];
    for binding in scopes.iter().flat_map(|&scope| keymap::bindings(scope)) {
        let keys = key_names(&binding.key_names().join(" "), theme);
        let keys = Span::styled(format!("{keys:KEY_COLUMN$}  "), theme.key);
        lines.extend(hang(keys, binding.help, room));
    }
    lines.push(Line::default());
    lines
}

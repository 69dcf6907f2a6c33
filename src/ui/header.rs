//! The grid's name, the headline, the tabs, and Step's row of methods.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::area::{Buttons, draw_row, fits_in_row, split_top};
use super::footer::hint_line;
use super::text::{bracketed, tail, width};
use crate::app::App;
use crate::app::command::StepCommand;
use crate::app::keymap::{Hint, key};
use crate::app::{Command, Tab};
use crate::explain::words::HEADLINE;
use crate::model::{Method, Solution};
use crate::text::printable;

pub fn draw(
    app: &App,
    revealed: Option<&Solution>,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Buttons {
    let [top, below] = split_top(area, 1);
    let bar = top.outer(Margin::new(1, 0));
    buffer.set_style(bar, theme.bar);
    let headline = headline(revealed, theme, top.width.into());
    let room = usize::from(top.width).saturating_sub(headline.width());
    title(app, theme, room).render(top, buffer);
    headline.right_aligned().render(bar, buffer);

    let mut labels = tab_labels(app, true, theme);
    if !fits_in_row(&labels, below) {
        labels = tab_labels(app, false, theme);
    }
    draw_row(labels, below, buffer)
}

fn tab_labels(app: &App, with_keys: bool, theme: &Theme) -> Vec<(Line<'static>, Command)> {
    let mut labels = Vec::new();
    for tab in Tab::ALL {
        let label = if tab == app.cx.tab {
            chosen_label(tab.name(), theme.tiles.cursor.style)
        } else if !with_keys {
            Line::styled(tab.name(), theme.faint)
        } else if tab == Tab::Edit {
            hint_line(&Hint::new(Command::Back, tab.name()), theme)
        } else {
            hint_line(&Hint::new(tab, tab.name()), theme)
        };
        labels.push((label, tab.into()));
    }
    labels
}

/// Where their names do not fit, the methods that are not chosen show just their keys.
pub fn draw_methods(chosen: Method, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Buttons {
    let mut labels = method_labels(chosen, true, theme);
    if !fits_in_row(&labels, area) {
        labels = method_labels(chosen, false, theme);
    }
    draw_row(labels, area, buffer)
}

fn method_labels(chosen: Method, with_names: bool, theme: &Theme) -> Vec<(Line<'static>, Command)> {
    let mut labels = Vec::new();
    for method in Method::ALL {
        let command = StepCommand::Choose(method);
        let label = if method == chosen {
            chosen_label(format!("{} {}", key(command), method.name()), theme.tiles.read)
        } else if with_names {
            hint_line(&Hint::new(command, method.name()), theme)
        } else {
            Line::styled(key(command).to_string(), theme.faint)
        };
        labels.push((label, command.into()));
    }
    labels
}

fn chosen_label(name: impl Into<String>, style: Style) -> Line<'static> {
    Line::from_iter(bracketed(name.into(), style.bold().not_underlined()))
}

fn headline(revealed: Option<&Solution>, theme: &Theme, room: usize) -> Line<'static> {
    let answer = revealed.map_or("?".into(), |solution| solution.answer().to_string());
    let wordings = [format!("{HEADLINE} {answer}"), format!("Minimum: {answer}"), answer];
    let fitting = wordings.into_iter().find(|text| text.len() <= room);
    Span::styled(format!(" {} ", fitting.unwrap_or_default()), theme.route.fill.style.bold()).into()
}

/// Gives up the app's name, then the size, then the start of the grid's name, to fit in `room`.
fn title(app: &App, theme: &Theme, room: usize) -> Line<'static> {
    const APP: &str = "minpoints  ";
    const MIN_NAME_WIDTH: usize = 8;
    let name = grid_name(app);
    let mut size = format!("  {}", app.solution().size());
    if width(&size) + MIN_NAME_WIDTH > room {
        size.clear();
    }
    let room = room - width(&size);
    let app_name = if APP.len() + width(&name) <= room { APP } else { "" };
    Line::from(vec![
        Span::styled(app_name, theme.strong),
        Span::styled(if room > 0 { tail(&name, room) } else { String::new() }, Style::new()),
        Span::styled(size, theme.faint),
    ])
}

fn grid_name(app: &App) -> String {
    if app.cx.tab == Tab::Play {
        return app.modes.play().puzzle().to_string();
    }
    if app.cx.tab == Tab::Lesson {
        return "lesson".into();
    }
    let document = &app.cx.document;
    let mut name = printable(&document.origin().name);
    let count = document.batch().len();
    if count > 1 {
        name += &format!(" {}/{count}", document.index_in_batch() + 1);
    }
    if document.is_unsaved() {
        name += " *";
    }
    name
}

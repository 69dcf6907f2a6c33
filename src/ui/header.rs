//! The grid's name, the headline, the tabs, and Step's row of methods.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::area::{Buttons, split_left, split_top};
use super::text::{bracketed, tail, to_u16, width};
use crate::app::command::StepCommand;
use crate::app::keymap::key;
use crate::app::{App, Command, Key, Tab};
use crate::explain::words::HEADLINE;
use crate::model::{Method, Solution};
use crate::text::printable;

const GAP: usize = 2;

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

    let choices = Tab::ALL.map(|tab| {
        let command = if tab == Tab::Edit { Command::Back } else { tab.into() };
        (key(command), tab.name(), tab.into())
    });
    draw_choices(&choices, app.cx.tab.into(), theme.tiles.cursor.style, theme, below, buffer)
}

pub fn draw_methods(chosen: Method, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Buttons {
    let command = |method| Command::from(StepCommand::Choose(method));
    let choices = Method::ALL.map(|method| (key(command(method)), method.name(), command(method)));
    draw_choices(&choices, command(chosen), theme.tiles.read, theme, area, buffer)
}

/// Where their names do not fit, the choices that are not chosen show just their keys.
fn draw_choices(
    choices: &[(Key, &'static str, Command)],
    chosen: Command,
    chosen_style: Style,
    theme: &Theme,
    mut area: Rect,
    buffer: &mut Buffer,
) -> Buttons {
    let named = choices.iter().map(|(key, name, _)| format!("{key} {name}").len() + GAP);
    let has_names = named.sum::<usize>() <= usize::from(area.width) + GAP;
    let mut buttons = Buttons::new();
    for &(key, name, command) in choices {
        let mut label = Line::from(Span::styled(key.to_string(), theme.strong));
        if command == chosen {
            label = Line::from_iter(bracketed(name.into(), chosen_style.bold().not_underlined()));
        } else if has_names {
            label.push_span(Span::styled(format!(" {name}"), theme.faint));
        }
        let [place, rest] = split_left(area, to_u16(label.width() + GAP));
        label.render(place, buffer);
        buttons.push((place, command));
        area = rest;
    }
    buttons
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
        Span::raw(tail(&name, room)),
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

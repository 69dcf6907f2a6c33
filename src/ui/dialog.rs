//! Prompts, menus, questions and progress, in a box over the grid.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Widget};

use super::area::Buttons;
use super::paint::fade;
use super::text::{POINTER, bar, tail, to_u16, wrap};
use super::{Theme, preview, table};
use crate::app::command::{Command, DialogCommand};
use crate::app::dialog::{
    Dialog, FieldView, Menu, MenuChoice, MenuItem, Prompt, Question, UnsavedGrids,
};
use crate::app::keymap::key;
use crate::text::printable;

const WIDTH: u16 = 68;
const TABLE_WIDTH: u16 = 96;
/// The border and the padding, on both sides.
const SIDES: u16 = 4;

pub fn frame(title: &str, theme: &Theme) -> Block<'static> {
    Block::bordered()
        .style(theme.card)
        .border_style(theme.faint)
        .title(Span::styled(format!(" {title} "), theme.heading.not_dim()))
        .padding(Padding::horizontal(1))
}

/// The inside of a dialog's box.
struct Contents {
    title: &'static str,
    /// Each line, with the item or field that it shows.
    lines: Vec<(Line<'static>, Option<usize>)>,
    /// The line to keep in sight, if there is no room for all.
    focus: usize,
}

impl Contents {
    fn plain(title: &'static str, lines: Vec<Line<'static>>) -> Self {
        Self { title, lines: lines.into_iter().map(|line| (line, None)).collect(), focus: 0 }
    }
}

/// Returns where each item of a list, or field of a prompt, is.
pub fn draw(dialog: &Dialog, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Buttons {
    let has_table = matches!(dialog, Dialog::Menu(Menu { table: Some(_), .. }));
    let outer_width = if has_table { TABLE_WIDTH } else { WIDTH };
    let width = usize::from(outer_width.min(area.width).saturating_sub(SIDES));
    let Contents { title, lines, focus } = match dialog {
        Dialog::Prompt(prompt) => prompt_contents(prompt, width, theme),
        Dialog::Menu(menu) => menu_contents(menu, width, theme),
        Dialog::Question(question) => question_contents(question, width, theme),
        Dialog::Working { label, percent } => progress_contents(label, *percent, width, theme),
        Dialog::Help { .. } => return Buttons::new(),
    };
    let bordered_height = to_u16(lines.len() + 2);
    let padding = if bordered_height + 2 <= area.height { 1 } else { 0 };
    let frame = frame(title, theme).padding(Padding::symmetric(1, padding));
    let place = area.centered(Length(outer_width), Length(bordered_height + 2 * padding));
    let inner = frame.inner(place);
    fade(buffer, area, theme);
    Clear.render(place, buffer);
    frame.render(place, buffer);

    let scroll = (focus + 1).saturating_sub(inner.height.into());
    let mut buttons = Buttons::new();
    for (row, (line, item)) in inner.rows().zip(lines.into_iter().skip(scroll)) {
        line.render(row, buffer);
        if let Some(item) = item {
            buttons.push((row, DialogCommand::Pick(item).into()));
        }
    }
    buttons
}

fn progress_contents(label: &str, percent: usize, width: usize, theme: &Theme) -> Contents {
    let figure = format!("{percent:>4}%");
    let mut progress = bar(percent, 100, width.saturating_sub(figure.len()), theme);
    progress.push_span(figure);
    let mut lines = wrap(label, width, Style::new());
    lines.push(progress);
    Contents::plain("Working", lines)
}

fn prompt_contents(prompt: &Prompt, width: usize, theme: &Theme) -> Contents {
    let fields = prompt.fields();
    let label_width = fields.iter().map(|field| field.label.len()).max().unwrap_or(0) + 2;
    let room = width.saturating_sub(label_width + 4);
    let mut lines = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let label = format!("{:label_width$}", field.label);
        let mut line = Line::default();
        if index == prompt.active {
            line.push_span(Span::styled(label, theme.strong));
            line.extend(active_text(field, room, theme));
        } else {
            line.push_span(Span::styled(label, theme.faint));
            line.push_span(tail(&printable(field.text), room));
        }
        lines.push((line, Some(index)));
    }
    let remark = match (&prompt.error, &prompt.note) {
        (Some(error), _) => wrap(error, width, theme.bad),
        (None, Some(note)) => wrap(note, width, Style::new()),
        (None, None) => Vec::new(),
    };
    if !remark.is_empty() {
        lines.push((Line::default(), None));
        lines.extend(remark.into_iter().map(|line| (line, None)));
    }
    let focus = if prompt.error.is_some() { lines.len() - 1 } else { prompt.active };
    Contents { title: prompt.title, lines, focus }
}

/// The text scrolls so that the caret stays in sight.
fn active_text(field: &FieldView, room: usize, theme: &Theme) -> [Span<'static>; 3] {
    let style = if field.suggested { Style::new().reversed() } else { Style::new() };
    let Some(caret) = field.caret else {
        return [
            Span::styled(field.text.to_owned(), style),
            "  ".into(),
            Span::styled("←→", theme.cursor),
        ];
    };
    let before: String = field.text.chars().take(caret).collect();
    let mut after = field.text.chars().skip(caret);
    let caret = match after.next() {
        Some(under) => Span::styled(printable(&under.to_string()), theme.cursor.reversed()),
        None => Span::styled("_", theme.cursor),
    };
    [
        Span::styled(tail(&printable(&before), room), style),
        caret,
        printable(&after.collect::<String>()).into(),
    ]
}

fn menu_contents(menu: &Menu, width: usize, theme: &Theme) -> Contents {
    let width = width.saturating_sub(2);
    let mut lines = match &menu.table {
        Some(table) => table::lines(table, width, theme),
        None => item_lines(&menu.items),
    };
    for (line, item) in &mut lines {
        if *item == Some(menu.selected) {
            line.spans[0].style = theme.cursor;
            line.spans.insert(0, Span::styled(POINTER, theme.cursor));
        } else {
            line.spans.insert(0, Span::raw("  "));
        }
    }
    if let Some(note) = &menu.note {
        let note = wrap(note, width, Style::new()).into_iter().chain([Line::default()]);
        lines.splice(..0, note.map(|line| (line, None)));
    }
    if let MenuChoice::Reading(_, reading) = &menu.items[menu.selected].choice {
        lines.push((Line::default(), None));
        lines.extend(preview::lines(reading, width, theme).into_iter().map(|line| (line, None)));
    }
    let focus = lines.iter().position(|&(_, item)| item == Some(menu.selected)).unwrap_or(0);
    Contents { title: menu.title, lines, focus }
}

fn item_lines(items: &[MenuItem]) -> Vec<(Line<'static>, Option<usize>)> {
    let name_width = items.iter().map(|item| item.name.len()).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let name = format!("{:name_width$}", item.name);
        lines.push((Line::from(vec![name.into(), item.about.to_string().into()]), Some(index)));
    }
    lines
}

fn question_contents(question: &Question, width: usize, theme: &Theme) -> Contents {
    let (title, text, meanings) = match question {
        Question::SaveBeforeQuit(UnsavedGrids { current, others, .. }) => {
            let text = format!("{current} has unsaved edits. Save them before quitting?");
            if others.is_empty() {
                ("Unsaved edits", text, ["saves", "discards", "stays"])
            } else {
                let text = format!("{text} Also unsaved: {}.", tally(others));
                ("Unsaved edits", text, ["saves, and asks on", "discards them all", "stays"])
            }
        }
        Question::Replace(reason, _) => {
            ("Replace the file?", reason.clone(), ["replaces", "new name", "cancels"])
        }
        Question::Restore(drafts) => {
            let names: Vec<_> = drafts
                .iter()
                .map(|draft| format!("{} ({})", draft.origin.name, draft.grid.size()))
                .collect();
            let text = format!("An earlier run left unsaved edits to {}.", names.join(", "));
            ("Restore your edits?", text, ["restores", "discards", "later"])
        }
    };
    let keys =
        [key(DialogCommand::Answer(true)), key(DialogCommand::Answer(false)), key(Command::Back)];
    let mut answers = Line::default();
    for (key, meaning) in keys.into_iter().zip(meanings) {
        answers.push_span(Span::styled(key.to_string(), theme.strong));
        answers.push_span(format!(" {meaning}  "));
    }
    let mut lines = wrap(&printable(&text), width, Style::new());
    lines.extend([Line::default(), answers]);
    Contents::plain(title, lines)
}

/// Each name once, with a count if several grids have it.
fn tally(names: &[String]) -> String {
    let mut counts = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_insert(0) += 1;
    }
    let mut entries = Vec::new();
    for (name, count) in counts {
        entries.push(if count == 1 { name.clone() } else { format!("{count} grids of {name}") });
    }
    entries.join(", ")
}

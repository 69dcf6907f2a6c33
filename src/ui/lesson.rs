//! The lesson's caption under the tabs: what the step says, what it asks for, and the way out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::area::split_bottom;
use super::text::{POINTER, fitted, put_lines, to_u16, width, wrap};
use crate::app::command::{Command, Direction, LessonCommand};
use crate::app::keymap::key;
use crate::app::{Lesson, LessonPage};

/// Two lines of text and the task. The caption keeps this height, so that the grid does not jump.
const MIN_HEIGHT: usize = 3;
const GAP: u16 = 2;

/// How many lines the caption takes from `body`. The grid and the panel keep at least half.
pub fn height(page: &LessonPage, body: Rect) -> u16 {
    let lines = |text: &str| wrap(text, body.width.into(), Style::new()).len();
    let wanted = lines(&prose(page)) + lines(&task(page));
    to_u16(wanted.max(MIN_HEIGHT)).min(body.height / 2)
}

/// Returns where its keys are.
pub fn draw(
    page: &LessonPage,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Vec<(Rect, Command)> {
    let columns = usize::from(area.width);
    let task_lines = wrap(&task(page), columns, theme.cursor);
    let [above, below] = split_bottom(area, to_u16(task_lines.len()));

    let heading = heading(page);
    let is_roomy = above.height > 1 && width(page.text) <= columns;
    let text = if is_roomy { format!("{heading}\n{}", page.text) } else { prose(page) };
    put_lines(buffer, above, fitted(&text, columns, above.height.into()));
    let heading_area = Rect { width: to_u16(width(&heading)), height: 1, ..above };
    let heading_style = if page.is_done { theme.good } else { theme.strong };
    buffer.set_style(heading_area.intersection(above), heading_style);

    let taken = to_u16(task_lines.last().map_or(0, Line::width));
    put_lines(buffer, below, task_lines);
    let Some(row) = below.rows().next_back() else { return Vec::new() };
    draw_keys(page, theme, row, taken, buffer)
}

fn heading(page: &LessonPage) -> String {
    let place = format!("{}/{}", page.number, Lesson::STEPS);
    if page.is_done { format!("{place} Done.") } else { format!("{place} {}.", page.title) }
}

fn prose(page: &LessonPage) -> String {
    format!("{} {}", heading(page), page.text)
}

fn task(page: &LessonPage) -> String {
    format!("{POINTER}{}", page.task)
}

/// From the right end of `row`, as many as leave its first `taken` columns alone.
fn draw_keys(
    page: &LessonPage,
    theme: &Theme,
    row: Rect,
    taken: u16,
    buffer: &mut Buffer,
) -> Vec<(Rect, Command)> {
    let keys = [
        (LessonCommand::Toggle, "leave"),
        (LessonCommand::Go(Direction::Forward), if page.is_done { "next" } else { "skip" }),
        (LessonCommand::Go(Direction::Back), "back"),
    ];
    let mut end = row.right();
    let mut places = Vec::new();
    for (command, word) in keys {
        let name = Span::styled(key(command).to_string(), theme.key);
        let label = Line::from(vec![name, format!(" {word}").into()]);
        let width = to_u16(label.width());
        if end < row.x + taken + GAP + width {
            break;
        }
        let place = Rect { x: end - width, width, ..row };
        label.render(place, buffer);
        places.push((place, command.into()));
        end = place.x - GAP;
    }
    places
}

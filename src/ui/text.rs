//! Putting text on the screen without ever leaving it or cutting a number.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;

use super::Theme;

/// Stands before the line that is running, selected or to be done.
pub const POINTER: &str = "► ";

/// A length as a screen coordinate.
pub fn to_u16(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Writes at a place that may be off the screen.
pub fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        buffer.set_string(x, y, text, style);
    }
}

/// Writes `span` so that it ends just before column `end`.
pub fn put_before(buffer: &mut Buffer, end: u16, y: u16, span: &Span) {
    put(buffer, end.saturating_sub(to_u16(span.width())), y, &span.content, span.style);
}

/// Writes as many of `lines` as `area` has room for.
pub fn put_lines<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        line.render(row, buffer);
    }
}

/// `text` broken at its spaces.
pub fn wrap(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, at_spaces(width)).into_iter();
    lines.map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// A line of code, whose later parts are indented further than the first.
pub fn wrap_code(code: &str, width: usize) -> Vec<String> {
    let depth = code.len() - code.trim_start().len();
    let indent = " ".repeat((depth + 2).min(width / 2));
    let lines = textwrap::wrap(code, at_spaces(width).subsequent_indent(&indent));
    lines.into_iter().map(String::from).collect()
}

fn at_spaces(width: usize) -> Options<'static> {
    Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation)
}

/// `label` and then `text`, which wraps in a column of its own if there is room for one.
pub fn hang(label: Span<'static>, text: &str, width: usize) -> Vec<Line<'static>> {
    let indent = label.width();
    if width < 3 * indent {
        return wrap(&format!("{} {text}", label.content.trim()), width, Style::new());
    }
    let mut lines = wrap(text, width - indent, Style::new());
    for (index, line) in lines.iter_mut().enumerate() {
        let start = if index == 0 { label.clone() } else { " ".repeat(indent).into() };
        line.spans.insert(0, start);
    }
    lines
}

/// `items` side by side, two spaces apart, on as few lines as `width` allows.
pub fn pack(items: impl IntoIterator<Item = Line<'static>>, width: usize) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + item.width() <= width => {
                line.push_span("  ");
                line.extend(item.spans);
            }
            _ => lines.push(item),
        }
    }
    lines
}

/// The end of `text`, after an ellipsis if all of it does not fit in `room`.
pub fn tail(text: &str, room: usize) -> String {
    if width(text) <= room {
        return text.into();
    }
    let (end, _) = text.unicode_truncate_start(room.saturating_sub(1));
    format!("…{end}")
}

/// `part` of `whole`, as a bar of `length` characters.
pub fn bar(part: usize, whole: usize, length: usize, theme: &Theme) -> Line<'static> {
    let filled = (part.min(whole) * length).div_ceil(whole.max(1));
    let done = Span::styled("█".repeat(filled), theme.own.bar());
    Line::from(vec![done, theme.track.span(length - filled)])
}

/// `text` in brackets, which blend in where `style` has a background to set it off.
pub fn bracketed(text: String, style: Style) -> [Span<'static>; 3] {
    let bracket = |sign| Span::styled(sign, Style { fg: style.bg.or(style.fg), ..style });
    [bracket("["), Span::styled(text, style), bracket("]")]
}

//! A panel's text: written in sections, wrapped as it is added, and then laid out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::Command;
use crate::explain::slide::TextTable;
use crate::explain::two_routes::{StoryLine, TwoRoutes};
use crate::ui::area::{Buttons, split_top};
use crate::ui::text::{hang, put_lines, to_u16, wrap};
use crate::ui::{Theme, table};

/// Longer lines are hard to read.
const MAX_WIDTH: u16 = 76;

pub struct Panel<'a> {
    pub theme: &'a Theme,
    area: Rect,
    pub width: usize,
    pub height: usize,
    /// Runs of lines that belong together, the most important first.
    sections: Vec<Vec<Line<'static>>>,
    links: Vec<Link>,
}

/// What a click on a line asks for.
struct Link {
    section: usize,
    line: usize,
    command: Command,
}

impl<'a> Panel<'a> {
    pub fn new(area: Rect, theme: &'a Theme) -> Self {
        Self {
            theme,
            area,
            width: area.width.min(MAX_WIDTH).into(),
            height: area.height.into(),
            sections: Vec::new(),
            links: Vec::new(),
        }
    }

    pub fn section(&mut self) -> &mut Self {
        self.sections.push(Vec::new());
        self
    }

    /// A line that is too long loses its layout, but none of its words.
    pub fn line(&mut self, line: impl Into<Line<'static>>) -> &mut Self {
        let line = line.into();
        let Some(section) = self.sections.last_mut() else { return self };
        if line.width() <= self.width {
            section.push(line);
        } else {
            let text = line.to_string();
            let words: Vec<_> = text.split_whitespace().collect();
            section.extend(wrap(&words.join(" "), self.width, line.style));
        }
        self
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Line<'static>>) -> &mut Self {
        for line in lines {
            self.line(line);
        }
        self
    }

    pub fn styled(&mut self, text: impl AsRef<str>, style: Style) -> &mut Self {
        self.lines(wrap(text.as_ref(), self.width, style))
    }

    pub fn text(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.styled(text, Style::new())
    }

    pub fn strong(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.styled(text, self.theme.strong)
    }

    /// Begins a section.
    pub fn heading(&mut self, text: impl AsRef<str>) -> &mut Self {
        let style = self.theme.heading;
        self.section().styled(text, style)
    }

    pub fn faint(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.styled(text, self.theme.faint)
    }

    /// Makes the latest line something to click.
    pub fn link(&mut self, command: impl Into<Command>) -> &mut Self {
        if let Some(lines @ 1..) = self.sections.last().map(Vec::len) {
            let section = self.sections.len() - 1;
            self.links.push(Link { section, line: lines - 1, command: command.into() });
        }
        self
    }

    pub fn table(&mut self, table: &TextTable) -> &mut Self {
        let lines = table::lines(table, self.width, self.theme);
        self.lines(lines.into_iter().map(|(line, _)| line))
    }

    /// Each route's name has the colour that the grid gives it.
    pub fn two_routes(&mut self, routes: &TwoRoutes) -> &mut Self {
        let theme = self.theme;
        let dropped_style = if routes.harm.is_some() { theme.route.line } else { theme.faint };
        for line in routes.story() {
            let (name, style, text) = match line {
                StoryLine::Sentence(text) => {
                    self.text(text);
                    continue;
                }
                StoryLine::Kept(text) => (TwoRoutes::KEPT, theme.other.line, text),
                StoryLine::Dropped(text) => (TwoRoutes::DROPPED, dropped_style, text),
            };
            let name = Span::styled(format!("  {name:9}"), style);
            self.lines(hang(name, &text, self.width));
        }
        self
    }

    pub fn section_count(&self) -> usize {
        self.sections.len()
    }

    /// The lines written so far, without the blank ones between sections.
    pub fn line_count(&self) -> usize {
        self.sections.iter().map(Vec::len).sum()
    }

    /// Sections stay whole, with a blank line between them. If they do not fit, the blank lines go
    /// from the last one up, and then the last sections.
    pub fn render(self, buffer: &mut Buffer) -> Buttons {
        let blank_lines = self.height.saturating_sub(self.line_count());
        let mut rest = self.area;
        let mut buttons = Buttons::new();
        for (index, mut lines) in self.sections.into_iter().enumerate() {
            let room = usize::from(rest.height);
            if lines.len() > room {
                if index > 0 || room == 0 {
                    break;
                }
                // The first section must not seem to end where it is cut.
                lines[room - 1] = "…".into();
            }
            for link in self.links.iter().filter(|link| link.section == index) {
                buttons.extend(rest.rows().nth(link.line).map(|row| (row, link.command)));
            }
            let height = to_u16(lines.len() + usize::from(index < blank_lines));
            put_lines(buffer, rest, lines);
            [_, rest] = split_top(rest, height);
        }
        buttons
    }
}

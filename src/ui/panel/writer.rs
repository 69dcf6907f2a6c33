//! A panel's text: written in sections, wrapped as it is added, and then laid out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::Command;
use crate::explain::slide::TextTable;
use crate::explain::two_routes::{StoryLine, TwoRoutes};
use crate::model::Derivation;
use crate::ui::area::Buttons;
use crate::ui::layout::MIN_PANEL_WIDTH;
use crate::ui::text::{bar, fitted, hang, put_lines, to_u16, wrap};
use crate::ui::{Theme, table};

const COLUMN_GAP: u16 = 2;
/// Longer lines are hard to read.
const MAX_WIDTH: u16 = 76;

pub struct Panel<'a> {
    pub theme: &'a Theme,
    area: Rect,
    /// Of one column.
    pub width: usize,
    pub height: usize,
    pub columns: usize,
    /// Runs of lines that belong together, the most important first.
    sections: Vec<Vec<Line<'static>>>,
    links: Vec<Link>,
    /// All that is said when there is room for a line or two.
    pub summary: String,
}

/// What a click on a line asks for.
struct Link {
    section: usize,
    line: usize,
    command: Command,
}

/// Where a section begins.
#[derive(Clone, Copy)]
struct SectionStart {
    column: usize,
    line: usize,
}

impl<'a> Panel<'a> {
    pub fn new(area: Rect, theme: &'a Theme) -> Self {
        Self {
            theme,
            area,
            width: area.width.min(MAX_WIDTH).into(),
            height: area.height.into(),
            columns: 1,
            sections: Vec::new(),
            links: Vec::new(),
            summary: String::new(),
        }
    }

    /// Has no effect on a narrow panel. Call it before writing.
    pub fn allow_two_columns(&mut self) {
        let width = self.area.width.saturating_sub(COLUMN_GAP) / 2;
        if width >= MIN_PANEL_WIDTH {
            self.columns = 2;
            self.width = width.into();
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

    /// Text that also goes into the summary.
    pub fn important(&mut self, text: impl AsRef<str>) -> &mut Self {
        if !self.summary.is_empty() {
            self.summary.push('\n');
        }
        self.summary += text.as_ref();
        self.text(text)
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

    /// `part` of `whole`, across the panel.
    pub fn bar(&mut self, part: usize, whole: usize, style: Style) -> &mut Self {
        self.line(bar(part, whole, self.width, style, self.theme))
    }

    /// If it is too long for a line, the result goes on the next with its equals sign.
    pub fn formula(&mut self, cell: &Derivation) -> &mut Self {
        let formula = cell.formula();
        if formula.len() <= self.width {
            return self.strong(formula);
        }
        self.strong(cell.expression()).strong(format!("= {}", cell.dp))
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

    pub fn render_summary(&self, buffer: &mut Buffer) {
        put_lines(buffer, self.area, fitted(&self.summary, self.area.width.into(), self.height));
    }

    pub fn render(self, buffer: &mut Buffer) -> Buttons {
        let width = to_u16(self.width);
        let mut places = Vec::new();
        for (start, mut lines) in self.starts().into_iter().zip(self.sections) {
            let x = self.area.x + to_u16(start.column) * (width + COLUMN_GAP);
            let y = self.area.y + to_u16(start.line);
            let place = Rect { x, y, width, ..self.area }.intersection(self.area);
            // Only the first section can be too long. It must not seem to end where it is cut.
            if let Some(last @ 1..) = usize::from(place.height).checked_sub(1)
                && lines.len() > place.height.into()
            {
                lines[last] = "…".into();
            }
            put_lines(buffer, place, lines);
            places.push(place);
        }
        let mut buttons = Buttons::new();
        for link in self.links {
            let row = places.get(link.section).and_then(|place| place.rows().nth(link.line));
            buttons.extend(row.map(|row| (row, link.command)));
        }
        buttons
    }

    /// Sections stay whole, with a blank line between them. If they do not fit, the blank lines go
    /// from the last one up, and then the last sections.
    fn starts(&self) -> Vec<SectionStart> {
        let count = self.sections.len();
        let mut attempts = (1..=count).rev().map(|spaced| self.starts_with_spacing(spaced));
        let complete = attempts.find(|starts| starts.len() == count);
        complete.unwrap_or_else(|| self.starts_with_spacing(0))
    }

    /// The sections that fit, with blank lines between the first `spaced` of them.
    fn starts_with_spacing(&self, spaced: usize) -> Vec<SectionStart> {
        let mut starts = Vec::new();
        let mut next = SectionStart { column: 0, line: 0 };
        for (index, section) in self.sections.iter().enumerate() {
            if index > 0 && index < spaced {
                next.line += 1;
            }
            if index > 0 && next.line + section.len() > self.height {
                next = SectionStart { column: next.column + 1, line: 0 };
            }
            if next.column == self.columns {
                break;
            }
            starts.push(next);
            next.line += section.len();
        }
        starts
    }
}

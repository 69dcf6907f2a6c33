//! The points along a route, as bars with their numbers below.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Panel;
use crate::model::Route;
use crate::text::digits;
use crate::ui::theme::Accent;

/// In a lower panel, a chart that is only an extra would crowd the words.
pub const MIN_HEIGHT_FOR_CHART: usize = 20;
const MAX_BAR_WIDTH: usize = 6;
/// Lower bars would make different numbers look alike, so there are none.
const MIN_HEIGHT: usize = 3;
/// The top stands for at least this, so that a route that never holds much has low bars.
const MIN_SCALE: i64 = 6;
const MAX_HEIGHT: usize = 12;

pub struct Chart {
    /// The start, then the points after each cell.
    points: Vec<i64>,
    /// A sentence to go below, given room.
    pub note: Option<String>,
    accent: Accent,
}

/// How the bars stand side by side.
#[derive(Clone, Copy)]
struct Columns {
    count: usize,
    width: usize,
    gap: usize,
}

impl Chart {
    pub fn new(route: &Route, start: i64, accent: Accent) -> Self {
        let points = std::iter::once(start).chain(route.points(start)).collect();
        Self { points, note: None, accent }
    }

    /// A bar for every number, if `room` holds all the numbers.
    fn numbered_columns(&self, room: usize) -> Option<Columns> {
        let count = self.points.len();
        let widest = self.points.iter().map(|&held| digits(held)).max()?;
        let max_width = ((room + 1) / count).checked_sub(1)?;
        let width = max_width.min(MAX_BAR_WIDTH).max(widest);
        (width <= max_width).then_some(Columns { count, width, gap: 1 })
    }

    fn bars(&self, columns: Columns, height: usize) -> Vec<Line<'static>> {
        let halves_per_point = 2.0 * height as f64 / self.highest().max(MIN_SCALE) as f64;
        let half = self.accent.bar();
        // A background leaves no seams between lines, as a full block does in some fonts.
        let full = Style { bg: half.fg, ..half };
        let mut lines = vec![Line::default(); height];
        for bar in 0..columns.count {
            let held = self.lowest_of_bar(bar, columns.count);
            let halves = (held as f64 * halves_per_point).round() as usize;
            let halves = halves.max(usize::from(held > 0));
            for (level, line) in lines.iter_mut().rev().enumerate() {
                let (symbol, style) = match halves.saturating_sub(2 * level) {
                    0 => (" ", Style::new()),
                    1 => ("▄", half),
                    _ => ("█", full),
                };
                line.push_span(" ".repeat(columns.gap * bar.min(1)));
                line.push_span(Span::styled(symbol.repeat(columns.width), style));
            }
        }
        lines
    }

    /// Where there are more numbers than bars, a bar stands for the lowest of its share, since the
    /// dips are what counts.
    fn lowest_of_bar(&self, bar: usize, count: usize) -> i64 {
        let total = self.points.len();
        let first = bar * total / count;
        let share = &self.points[first..((bar + 1) * total / count).max(first + 1)];
        share.iter().copied().min().unwrap_or(0)
    }

    fn highest(&self) -> i64 {
        self.points.iter().copied().max().unwrap_or(0)
    }

    fn range(&self) -> String {
        let lowest = self.lowest_of_bar(0, 1);
        format!("start {}, lowest {lowest}, highest {}", self.points[0], self.highest())
    }
}

impl Panel<'_> {
    /// Takes the lines that are left, so it is the last thing to write.
    pub(super) fn chart(&mut self, chart: &Chart) -> &mut Self {
        let theme = self.theme;
        let numbered = chart.numbered_columns(self.width);
        let columns = numbered.unwrap_or(Columns { count: self.width.max(1), width: 1, gap: 0 });

        let mut below = vec![match numbered {
            Some(Columns { width, .. }) => {
                let numbers: Vec<_> =
                    chart.points.iter().map(|held| format!("{held:^width$}")).collect();
                Line::from(numbers.join(" "))
            }
            None => Line::styled(chart.range(), theme.faint),
        }];
        let unspaced = self.height.saturating_sub(self.line_count() + below.len());
        let mut height = unspaced.saturating_sub(self.section_count() - 1).max(MIN_HEIGHT);
        if unspaced < MIN_HEIGHT {
            height = 0;
        }
        if let Some(note) = chart.note.clone().filter(|_| height > MIN_HEIGHT) {
            below.push(note.into());
            height -= 1;
        }
        if height > MAX_HEIGHT / 2 {
            self.line("");
            height -= 1;
        }
        self.lines(chart.bars(columns, height.min(MAX_HEIGHT))).lines(below)
    }
}

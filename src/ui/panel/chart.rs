//! The points along a route, as numbers and as bars.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Panel;
use crate::format::words::counted;
use crate::model::Route;
use crate::ui::text::digits;

const LABEL: &str = "points ";
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_BAR: usize = 4;

/// The start, then the points after each cell.
pub fn points(route: &Route, start: i64) -> Vec<i64> {
    std::iter::once(start).chain(route.points(start)).collect()
}

impl Panel<'_> {
    /// `title`, with the route's moves if they fit, or else with their number.
    pub(super) fn moves(&mut self, title: &str, route: &Route, style: Style) -> &mut Self {
        let count = route.end().diagonal();
        let moves = match self.width.saturating_sub(title.len() + 1) / count.max(1) {
            0 => format!(" {}", counted(count, "move")),
            1 => std::iter::once(' ').chain(route.moves().map(|step| step.arrow())).collect(),
            _ => route.moves().flat_map(|step| [' ', step.arrow()]).collect(),
        };
        self.line(vec![
            Span::styled(format!("{title} "), self.theme.strong),
            Span::styled(moves, style),
        ])
    }

    /// Every number if they fit in two lines, or else their range.
    pub(super) fn listed(&mut self, points: &[i64]) -> &mut Self {
        let length: usize = points.iter().map(|&held| digits(held) + 1).sum();
        if LABEL.len() + length + digits(points[0]) < 2 * self.width {
            let numbers: Vec<_> = points.iter().map(i64::to_string).collect();
            return self.text(format!("{LABEL} {}", numbers.join(" ")));
        }
        let first = points[0];
        let (least, most) =
            points.iter().fold((first, first), |(a, b), &held| (a.min(held), b.max(held)));
        self.text(format!("start {first}, low {least}, high {most}"))
    }

    /// The numbers with a bar under each. Where there are more than columns, a bar stands for the
    /// lowest of its share, since the dips are what counts. `here` is pointed out.
    pub(super) fn chart(&mut self, points: &[i64], here: Option<usize>, style: Style) -> &mut Self {
        let most = points.iter().copied().max().unwrap_or(1);
        let widest = points.iter().map(|&held| digits(held)).max().unwrap_or(1);
        let room = self.width.saturating_sub(LABEL.len()) / points.len();
        if room > widest {
            let slot =
                if self.chart_height > 1 { room.min(WIDEST_BAR + 1) } else { 0 }.max(widest + 1);
            let numbers: String = points.iter().map(|held| format!("{held:>slot$}")).collect();
            self.line(format!("{LABEL}{numbers}"));
            return self.bars(points, most, here, (LABEL.len() + 1, slot - 1, 1), style);
        }
        self.listed(points);
        let count = points.len().min(self.width.max(1));
        let lowest = |bar: usize| {
            let share = &points[bar * points.len() / count..(bar + 1) * points.len() / count];
            share.iter().copied().min().unwrap_or(0)
        };
        let bars: Vec<_> = (0..count).map(lowest).collect();
        let here = here.map(|index| ((index + 1) * count - 1) / points.len());
        self.bars(&bars, most, here, (0, self.width / count, 0), style)
    }

    fn bars(
        &mut self,
        bars: &[i64],
        most: i64,
        here: Option<usize>,
        (indent, width, gap): (usize, usize, usize),
        style: Style,
    ) -> &mut Self {
        let full = (8 * self.chart_height) as f64;
        for level in (0..self.chart_height).rev() {
            let mut line = Line::from(" ".repeat(indent));
            for (index, &held) in bars.iter().enumerate() {
                let eighths = (held as f64 / most.max(1) as f64 * full).ceil() as usize;
                let glyph = EIGHTHS[eighths.saturating_sub(8 * level).min(8)];
                let style = if here == Some(index) { self.theme.cursor } else { style };
                line.push_span(Span::styled(glyph.repeat(width) + &" ".repeat(gap), style));
            }
            self.line(line);
        }
        if let Some(index) = here.filter(|_| self.chart_height > 1) {
            let x = indent + index * (width + gap) + width / 2;
            self.line(Line::styled(format!("{:x$}^", ""), self.theme.cursor));
        }
        self
    }
}

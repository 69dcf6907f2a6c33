//! The whole grid as a heat map. Each point shows the most extreme number of its cells.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Theme;
use super::paint::{Pixels, paint};
use super::text::{pack, put, put_lines, to_u16};
use super::theme::Fill;
use crate::app::command::ViewCommand;
use crate::app::keymap::key;
use crate::app::{Heat, Viewport};
use crate::explain::overlay::{Mark, Names, Overlay};
use crate::model::{Extremes, Pos, Size};

/// A small grid is enlarged to at most this many columns of the screen a cell.
const MAX_ZOOM: f64 = 20.0;
/// How many moves of the cursor make a page.
const PAGE: usize = 10;

/// Where the grid lies on the screen.
pub struct HeatMap {
    size: Size,
    pub bounds: Rect,
}

impl HeatMap {
    pub fn new(size: Size, area: Rect) -> Self {
        // A character is twice as tall as it is wide. A thin grid is stretched, to be seen at all.
        let rows = size.rows() as f64 / 2.0;
        let cols = size.cols() as f64;
        let zoom = (f64::from(area.height) / rows).min(f64::from(area.width) / cols).min(MAX_ZOOM);
        let height = ((rows * zoom) as u16).max(to_u16(size.rows()).min(area.height.div_ceil(2)));
        let width = ((cols * zoom) as u16).max(to_u16(size.cols()).min(area.width.div_ceil(2)));
        Self { size, bounds: Rect { width, height, ..area } }
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        let Rect { x, y, width, height } = self.bounds;
        self.bounds.contains(at).then(|| {
            let rows = share((at.y - y).into(), height.into(), self.size.rows());
            let cols = share((at.x - x).into(), width.into(), self.size.cols());
            Pos::new(rows.start, cols.start)
        })
    }

    /// What the cells from `first` to `last` cover, where a point is `unit` half lines high.
    fn pixels(&self, first: Pos, last: Pos, unit: u16) -> Pixels {
        let Rect { x, y, width, height } = self.bounds;
        let across = |pos: Pos| share(pos.col, self.size.cols(), width.into());
        let down = |pos: Pos| share(pos.row, self.size.rows(), (2 * height / unit).into());
        Pixels {
            x: x + to_u16(across(first).start)..x + to_u16(across(last).end),
            y: 2 * y + unit * to_u16(down(first).start)..2 * y + unit * to_u16(down(last).end),
        }
    }
}

/// Those of `to` equal parts that part `index` of `from` stands for: at least one. A part of the
/// coarser division stands for just the parts that stand for it.
fn share(index: usize, from: usize, to: usize) -> Range<usize> {
    if from > to {
        let part = index * to / from;
        return part..part + 1;
    }
    (index * to).div_ceil(from)..((index + 1) * to).div_ceil(from)
}

pub fn draw(
    overlay: &Overlay,
    map: &HeatMap,
    heat: Heat,
    legend: Rect,
    theme: &Theme,
    buffer: &mut Buffer,
) -> Viewport {
    let bounds = map.bounds;
    if bounds.is_empty() {
        return Viewport::default();
    }
    let heat = if overlay.has_labels() { heat } else { Heat::Values };
    let unit = if theme.has_half_lines() { 1 } else { 2 };
    let scale = draw_heat(overlay, map, heat, unit, theme, buffer);
    if let Some(block) = overlay.selection {
        paint(buffer, map.pixels(block.first, block.last(), unit), theme.tiles.selected);
    }
    for (kind, route) in overlay.routes().rev() {
        for &pos in route.cells() {
            paint(buffer, map.pixels(pos, pos, unit), theme.accent(kind).fill);
        }
    }

    let mut entries = Vec::from_iter(scale);
    let mut pin = |pos, sign, style: Style, meaning: String| {
        let Pixels { x, y } = map.pixels(pos, pos, unit);
        let at = Position::new(x.start.midpoint(x.end - 1), y.start.midpoint(y.end - 1) / 2);
        let style = Style::reset().patch(style).bold();
        put(buffer, at.x.saturating_sub(1), at.y, &format!("[{sign}]"), style);
        let meaning = Span::styled(format!(" {meaning} "), theme.faint);
        entries.push(Line::from(vec![Span::styled(format!("[{sign}]"), style), meaning]));
    };
    let cheapest = overlay.cheapest_route.as_ref();
    if let Some(route) = cheapest.filter(|route| route.end() == map.size.goal()) {
        pin(route.tightest(), "!", theme.route.fill.style, "tightest".into());
    }
    for &(pos, mark) in &overlay.marks {
        match mark {
            Mark::Current => pin(pos, "@", theme.tiles.cursor.style, pos.to_string()),
            Mark::Lost => pin(pos, "×", theme.tiles.lost.style, overlay.names.lost.into()),
            Mark::Plain | Mark::Faded | Mark::Neighbour | Mark::Repeat => {}
        }
    }
    if overlay.has_labels() {
        let other = if heat == Heat::Dp { "values" } else { overlay.names.quantity };
        let key = Span::styled(key(ViewCommand::Heat).to_string(), theme.strong);
        entries.push(Line::from(vec![key, Span::styled(format!(" {other}"), theme.faint)]));
    }
    put_lines(buffer, legend, pack(entries, legend.width.into()));

    let rows = map.size.rows().div_ceil(bounds.height.into());
    let cols = map.size.cols().div_ceil(bounds.width.into());
    let page = map.size.at_most(PAGE, PAGE);
    Viewport { page, stride: map.size.at_most(rows, cols), ..Viewport::default() }
}

/// Colours each point, and returns the legend's entry for the colours.
fn draw_heat(
    overlay: &Overlay,
    map: &HeatMap,
    heat: Heat,
    unit: u16,
    theme: &Theme,
    buffer: &mut Buffer,
) -> Option<Line<'static>> {
    let size = map.size;
    let rows = size.rows().min((2 * map.bounds.height / unit).into());
    let cols = size.cols().min(map.bounds.width.into());
    let mut points = Vec::new();
    for row in 0..rows {
        for col in 0..cols {
            let rows = share(row, rows, size.rows());
            let cols = share(col, cols, size.cols());
            let first = Pos::new(rows.start, cols.start);
            let last = Pos::new(rows.end - 1, cols.end - 1);
            points.push((map.pixels(first, last, unit), extremes(overlay, heat, first, last)));
        }
    }
    let cost = |range: Extremes| match heat {
        Heat::Dp => range.furthest_from_zero(),
        Heat::Values => -range.furthest_from_zero(),
    };
    let mut costs: Vec<_> = points.iter().filter_map(|(_, range)| range.map(cost)).collect();
    costs.sort_unstable();

    let whole = points.iter().filter_map(|&(_, range)| range).reduce(Extremes::union);
    for (pixels, range) in points {
        let level = range.map(|range| level(cost(range), &costs, theme.heat.len()));
        paint(buffer, pixels, theme.heat[level.unwrap_or(0)]);
    }
    let top = level(*costs.last()?, &costs, theme.heat.len());
    Some(scale(overlay, heat, whole?, &theme.heat[..=top], theme))
}

/// Of the numbers in the cells from `first` to `last`, if they show any.
fn extremes(overlay: &Overlay, heat: Heat, first: Pos, last: Pos) -> Option<Extremes> {
    let solution = overlay.solution;
    if heat == Heat::Values {
        return Some(solution.value_summary().extremes(first, last));
    }
    // The table is filled from the goal, so where the first cell shows its dp, the others do.
    let label = |pos| overlay.label(pos).content.number();
    if overlay.names.quantity == Names::DP.quantity && label(first) == Some(solution.dp(first)) {
        return Some(solution.dp_summary().extremes(first, last));
    }
    let labels = Extremes::samples(solution.size(), first, last).filter_map(label);
    labels.map(Extremes::of).reduce(Extremes::union)
}

/// Half by rank, so that one extreme does not flatten the rest, and half by size, so that it
/// stands out.
fn level(cost: i64, sorted: &[i64], levels: usize) -> usize {
    let by_rank = sorted.partition_point(|&other| other < cost) as f64 / sorted.len() as f64;
    let span = (sorted[sorted.len() - 1] - sorted[0]).max(1);
    let by_size = (cost - sorted[0]) as f64 / span as f64;
    (by_rank.midpoint(by_size) * levels as f64) as usize
}

fn scale(
    overlay: &Overlay,
    heat: Heat,
    range: Extremes,
    fills: &[Fill],
    theme: &Theme,
) -> Line<'static> {
    let mut ramp: Vec<_> = fills.iter().map(|fill| fill.span(1)).collect();
    let mut name = overlay.names.quantity;
    if heat == Heat::Values {
        name = "values";
        ramp.reverse();
    }
    let mut line = Line::from(Span::styled(name, theme.strong));
    line.push_span(format!(" {} ", range.least));
    line.extend(ramp);
    line.push_span(format!(" {} ", range.greatest));
    line
}

//! What Walk and Play both show: the points in hand, and where each move would leave them.

use ratatui::text::{Line, Span};

use super::Panel;
use crate::app::mode::{Stage, Walker};
use crate::explain::words::signed;
use crate::model::recurrence::MIN_POINTS;
use crate::model::{Grid, Move};

pub fn write_points(panel: &mut Panel, walker: &Walker, grid: &Grid) {
    let here = walker.route.end();
    let points = walker.points();
    let value = i64::from(grid.get(here));
    let (headline, style) = match walker.stage() {
        Stage::Walking => (format!("Points in hand: {points}"), panel.theme.own.line),
        Stage::RanOut => (format!("You ran out at {here}"), panel.theme.bad.reversed()),
        Stage::Arrived => ("You made it".into(), panel.theme.good.reversed()),
    };
    let before = points - value;
    let sum = match value {
        ..0 => format!("{before} - {} = {points}", -value),
        _ => format!("{before} + {value} = {points}"),
    };
    let place = if walker.moves_made() == 0 { "the first cell".into() } else { here.to_string() };

    let width = panel.width;
    let headline =
        if walker.stage() == Stage::Walking { headline } else { format!("{headline:^width$}") };
    panel.section().line(Line::styled(headline, style));
    panel.line(bar(panel, walker, before)).faint(format!("On {place}: {sum}"));
}

/// The points in hand. What the last cell added, or took, has its own shade.
fn bar(panel: &Panel, walker: &Walker, before: i64) -> Line<'static> {
    let theme = panel.theme;
    let highest = walker.route.points(walker.start).fold(walker.start * 3 / 2, i64::max);
    let columns = |points: f64| {
        let share = (points / highest as f64).clamp(0.0, 1.0);
        (share * panel.width as f64).ceil() as usize
    };
    let now = columns(walker.sliding_points());
    let before = columns(before as f64);
    Line::from(vec![
        Span::styled("█".repeat(now.min(before)), theme.own.bar()),
        Span::styled("▓".repeat(now.saturating_sub(before)), theme.gain),
        Span::styled("▒".repeat(before.saturating_sub(now)), theme.loss),
        theme.track.span(panel.width - now.max(before)),
    ])
}

pub fn write_moves(panel: &mut Panel, walker: &Walker, grid: &Grid) {
    panel.section();
    for step in Move::BOTH {
        let Some(next) = grid.size().neighbour(walker.route.end(), step) else { continue };
        let value = grid.get(next);
        let left = walker.points() + i64::from(value);
        let result = if left < MIN_POINTS { "runs out".into() } else { format!("leaves {left}") };
        panel.text(format!("{} {:>2} {result}", step.arrow(), signed(value)));
    }
}

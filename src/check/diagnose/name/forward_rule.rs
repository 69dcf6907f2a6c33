//! A table filled from the top-left that keeps one route into each cell, with a parameter for each
//! way in which people choose that route.

use std::cmp::Ordering;

use crate::model::Grid;

#[derive(Clone, Copy, Debug)]
pub struct ForwardRule {
    pub preference: Preference,
    pub tie: Tie,
    /// Whether the routes are compared with the cell counted, or as they were before it.
    pub counts_cell: bool,
    /// Whether a route's lowest total starts at 0, so that all routes that never lose are alike.
    pub starts_at_zero: bool,
}

/// Which of two routes into a cell is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    LeastNeed,
    /// The most points in hand, having started with what the route needs.
    MostHeld,
    /// The least need of either route and the larger total of either, which no one route may have.
    BestOfBoth,
    LargestTotal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    Left,
    Above,
    /// The route that is better by the other measure: total or need.
    Better,
    Worse,
}

/// A route so far: its lowest running total, and its total now.
#[derive(Clone, Copy)]
struct PartialRoute {
    lowest: i64,
    total: i64,
}

impl PartialRoute {
    fn entering(self, value: i64) -> Self {
        let total = self.total + value;
        Self { lowest: self.lowest.min(total), total }
    }
}

impl ForwardRule {
    pub fn answer(self, grid: &Grid) -> i64 {
        let outside =
            PartialRoute { lowest: if self.starts_at_zero { 0 } else { i64::MAX }, total: 0 };
        let mut kept = vec![outside; grid.size().cols()];
        for pos in grid.size().positions() {
            let value = i64::from(grid.get(pos));
            kept[pos.col] = match (pos.row, pos.col) {
                (_, 0) => kept[0].entering(value),
                (0, col) => kept[col - 1].entering(value),
                (_, col) if self.counts_cell => {
                    self.choose(kept[col - 1].entering(value), kept[col].entering(value))
                }
                (_, col) => self.choose(kept[col - 1], kept[col]).entering(value),
            };
        }
        (1 - kept[kept.len() - 1].lowest).max(1)
    }

    fn choose(self, left: PartialRoute, above: PartialRoute) -> PartialRoute {
        if self.preference == Preference::BestOfBoth {
            return PartialRoute {
                lowest: left.lowest.max(above.lowest),
                total: left.total.max(above.total),
            };
        }
        let (left_merit, left_tiebreak) = self.measures(left);
        let (above_merit, above_tiebreak) = self.measures(above);
        let on_tie = match self.tie {
            Tie::Left => Ordering::Greater,
            Tie::Above => Ordering::Less,
            Tie::Better => left_tiebreak.cmp(&above_tiebreak),
            Tie::Worse => above_tiebreak.cmp(&left_tiebreak),
        };
        if left_merit.cmp(&above_merit).then(on_tie).is_ge() { left } else { above }
    }

    /// What routes are compared by, and the other measure, which may break a tie. More is better.
    fn measures(self, PartialRoute { lowest, total }: PartialRoute) -> (i64, i64) {
        match self.preference {
            Preference::LargestTotal => (total, lowest),
            Preference::MostHeld => (total - lowest, lowest),
            Preference::LeastNeed | Preference::BestOfBoth => (lowest, total),
        }
    }
}

//! The ways in which people write each mistake: every setting of its parameters.

use super::Mistake;
use super::backward_rule::{BackwardRule, NO_FLOOR};
use super::forward_rule::{ForwardRule, Preference, Tie};
use crate::check::{Observation, reshape};
use crate::model::{Grid, Move, Pos, Route, Size, WrongMethod, answer};

/// A search with a lower cap is hardly a search.
const MIN_CAP: i64 = 5;
/// Fitting an infinity solves the grid some hundreds of times.
const MAX_FITTED_CELLS: usize = 250_000;
/// More than any grid needs.
const MAX_FITTED_INFINITY: i64 = 1 << 50;

/// One wrong program, as the answers that it gives.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub mistake: Mistake,
    rule: Rule,
    /// Added to the rule's result.
    offset: i64,
    /// The least that it returns.
    floor: i64,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Backward(BackwardRule),
    Forward(ForwardRule),
    Greedy { tie: Move, from_goal: bool },
    Total { is_absolute: bool },
    Mirrored,
    EndsZeroed { first: bool, last: bool },
    SizeSwapped,
    Capped { cap: i64, beyond: i64 },
}

impl Variant {
    const fn new(mistake: Mistake, rule: Rule) -> Self {
        Self { mistake, rule, offset: 0, floor: NO_FLOOR }
    }

    const fn method(method: WrongMethod, rule: Rule) -> Self {
        Self::new(Mistake::Method(method), rule)
    }

    const fn slip(mistake: Mistake, fill: BackwardRule) -> Self {
        Self::new(mistake, Rule::Backward(fill))
    }

    /// As it is, and with its final answer clamped.
    fn clamped_or_not(self) -> [Self; 2] {
        [self, Self { floor: 1, ..self }]
    }

    /// The same method in a program that also treats 0 points as alive.
    pub fn one_lower(self) -> Self {
        Self { offset: -1, ..self }
    }

    /// Whether the method is wrong on this grid, whatever is done to its result.
    pub fn is_exposed_by(&self, grid: &Grid) -> bool {
        let right = answer(grid);
        let is_slip = self.mistake == Mistake::ZeroAlive;
        self.answer(grid) != right && (is_slip || self.rule.answer(grid) != right)
    }

    /// Whether the program gave this variant's answer, on a grid that exposes it.
    pub fn accounts_for(&self, failure: &Observation) -> bool {
        failure.got() == Some(self.answer(&failure.grid)) && self.is_exposed_by(&failure.grid)
    }

    pub fn answer(&self, grid: &Grid) -> i64 {
        (self.rule.answer(grid) + self.offset).max(self.floor)
    }
}

impl Rule {
    fn answer(self, grid: &Grid) -> i64 {
        let size = grid.size();
        match self {
            Self::Backward(fill) => fill.answer(grid),
            Self::Forward(fill) => fill.answer(grid),
            Self::Greedy { tie, from_goal: false } => greedy(grid, tie).need(),
            Self::Greedy { tie, from_goal: true } => greedy_from_goal(grid, tie),
            Self::Total { is_absolute } => {
                let total = WrongMethod::MaxSum.route(grid).total();
                if is_absolute { 1 + total.abs() } else { 1 - total }
            }
            Self::Mirrored => answer(&reshape::reversed(grid)),
            Self::EndsZeroed { first, last } => answer(&Grid::from_fn(size, |pos| {
                let is_zeroed = (first && pos == Pos::START) || (last && pos == size.goal());
                if is_zeroed { 0 } else { grid.get(pos) }
            })),
            Self::SizeSwapped => {
                let turned = Size::new(size.cols(), size.rows()).expect("sides share one limit");
                let values: Vec<_> = grid.rows().flatten().collect();
                answer(&Grid::from_row_major(turned, &values))
            }
            Self::Capped { cap, beyond } => {
                let right = answer(grid);
                if right <= cap { right } else { beyond }
            }
        }
    }
}

fn greedy(grid: &Grid, tie: Move) -> Route {
    Route::follow(grid, |pos| {
        let value = |step| grid.get(pos.after(step));
        if value(tie.other()) > value(tie) { tie.other() } else { tie }
    })
}

fn greedy_from_goal(grid: &Grid, tie: Move) -> i64 {
    let reversed = reshape::reversed(grid);
    let mut need = 1;
    for &pos in greedy(&reversed, tie).cells() {
        need = (need - i64::from(reversed.get(pos))).max(1);
    }
    need
}

/// Whole wrong methods.
pub fn methods() -> Vec<Variant> {
    let mut variants = Vec::new();
    for fill in forward_rules() {
        let method = match fill.preference {
            Preference::LargestTotal => WrongMethod::MaxSum,
            _ => WrongMethod::Forward,
        };
        variants.push(Variant::method(method, Rule::Forward(fill)));
    }
    for tie in Move::BOTH {
        for from_goal in [false, true] {
            variants.push(Variant::method(WrongMethod::Greedy, Rule::Greedy { tie, from_goal }));
        }
    }
    let total_only = Variant::new(Mistake::TotalOnly, Rule::Total { is_absolute: false });
    variants.extend(total_only.clamped_or_not());
    variants.push(Variant::new(Mistake::TotalOnly, Rule::Total { is_absolute: true }));
    variants.push(Variant::new(Mistake::Mirrored, Rule::Mirrored));
    variants
}

fn forward_rules() -> Vec<ForwardRule> {
    let usual = ForwardRule {
        preference: Preference::LeastNeed,
        tie: Tie::Better,
        counts_cell: true,
        starts_at_zero: true,
    };
    let mut fills = Vec::new();
    for tie in [Tie::Better, Tie::Left, Tie::Above, Tie::Worse] {
        for counts_cell in [true, false] {
            for starts_at_zero in [true, false] {
                fills.push(ForwardRule { tie, counts_cell, starts_at_zero, ..usual });
            }
            fills.push(ForwardRule { preference: Preference::MostHeld, tie, counts_cell, ..usual });
        }
        fills.push(ForwardRule { preference: Preference::LargestTotal, tie, ..usual });
    }
    for counts_cell in [true, false] {
        fills.push(ForwardRule { preference: Preference::BestOfBoth, counts_cell, ..usual });
    }
    fills
}

/// The right method, with one thing wrong.
pub fn slips() -> Vec<Variant> {
    let mut variants = Vec::new();
    for goal_floor in [NO_FLOOR, 0] {
        let fill = BackwardRule { goal_floor, ..BackwardRule::CORRECT };
        variants.extend(Variant::slip(Mistake::LastCell, fill).clamped_or_not());
    }
    for goal_floor in [0, 1] {
        let fill = BackwardRule { floor: 0, goal_floor, ..BackwardRule::CORRECT };
        variants.extend(Variant::slip(Mistake::ClampZero, fill).clamped_or_not());
    }
    let zero_alive = Variant::slip(Mistake::ZeroAlive, BackwardRule::CORRECT).one_lower();
    variants.extend(zero_alive.clamped_or_not());
    for border in [1, 0, -1] {
        for with_padding in PADDINGS {
            let fill = with_padding(border);
            variants.push(Variant::slip(Mistake::OpenBorder, fill));
            if border != 1 {
                let fill = BackwardRule { last_points: border, ..fill };
                variants.push(Variant::slip(Mistake::OpenBorder, fill));
            }
        }
    }
    for (first, last) in [(true, true), (true, false), (false, true)] {
        variants.push(Variant::new(Mistake::EndsIgnored, Rule::EndsZeroed { first, last }));
    }
    variants.push(Variant::new(Mistake::SwappedSize, Rule::SizeSwapped));
    variants
}

/// Slips with a constant in them, which is worked out from the program's answer on one grid.
pub fn fitted_to(failure: &Observation) -> Vec<Variant> {
    let Some(got) = failure.got().filter(|&got| got < failure.expected) else {
        return Vec::new();
    };
    let mut variants = Vec::new();
    // A search that finds nothing returns its bound, or a mark such as -1.
    let cap = if got > 0 { got } else { failure.expected - 1 };
    if cap >= MIN_CAP {
        variants.push(Variant::new(Mistake::CappedSearch(cap), Rule::Capped { cap, beyond: got }));
    }
    if failure.cells() > MAX_FITTED_CELLS {
        return variants;
    }
    for with_infinity in PADDINGS.into_iter().chain(CEILINGS) {
        let infinity = least_infinity(with_infinity, &failure.grid, got);
        if infinity > 1 {
            variants.push(Variant::slip(Mistake::SmallInfinity(infinity), with_infinity(infinity)));
        }
    }
    variants
}

/// The least infinity with which the fill answers `got` or more. A greater one never lowers the
/// answer, so bisection finds it.
fn least_infinity(with_infinity: fn(i64) -> BackwardRule, grid: &Grid, got: i64) -> i64 {
    let mut low = 1;
    let mut high = MAX_FITTED_INFINITY;
    while low < high {
        let middle = i64::midpoint(low, high);
        if with_infinity(middle).answer(grid) < got {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

/// A number beyond both borders, or beyond either one.
const PADDINGS: [fn(i64) -> BackwardRule; 3] = [
    |border| BackwardRule { right_border: border, bottom_border: border, ..BackwardRule::CORRECT },
    |right_border| BackwardRule { right_border, ..BackwardRule::CORRECT },
    |bottom_border| BackwardRule { bottom_border, ..BackwardRule::CORRECT },
];
/// The other places where a program may use a number for infinity.
const CEILINGS: [fn(i64) -> BackwardRule; 2] = [
    |onward_ceiling| BackwardRule { onward_ceiling, ..BackwardRule::CORRECT },
    |ceiling| BackwardRule { ceiling, ..BackwardRule::CORRECT },
];

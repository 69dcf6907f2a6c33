//! The likely reasons for a wrong dp value.

use crate::model::Derivation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    LargerNeighbour,
    Added,
    NoClamp,
    ClampedAtZero,
    OffByOne,
    ReadOutside,
    /// Not a wrong value, but the wrong cell to fill next.
    OutOfOrder,
}

impl Slip {
    /// Every slip that would turn this cell's value into `given`, which is wrong.
    pub fn explaining(cell: &Derivation, given: i64) -> Vec<Self> {
        let from = |onward: i64| (onward - cell.value).max(1) == given;
        let larger = cell.right.max(cell.down).filter(|_| cell.has_choice());
        let added = cell.onward() + cell.value;
        let fits = [
            (Self::LargerNeighbour, larger.is_some_and(from)),
            (Self::Added, given == added || given == added.max(1)),
            (Self::NoClamp, cell.unclamped() == given),
            (Self::ClampedAtZero, cell.unclamped().max(0) == given),
            (Self::OffByOne, cell.dp.abs_diff(given) == 1),
            (Self::ReadOutside, !cell.has_choice() && (from(0) || from(1))),
        ];
        fits.into_iter().filter_map(|(slip, fits)| fits.then_some(slip)).collect()
    }

    /// Completes "you …".
    pub fn deed(self) -> &'static str {
        match self {
            Self::LargerNeighbour => "took the larger neighbour",
            Self::Added => "added in place of subtracting",
            Self::NoClamp => "forgot the clamp",
            Self::ClampedAtZero => "clamped at 0",
            Self::OffByOne => "were off by one",
            Self::ReadOutside => "read outside the grid",
            Self::OutOfOrder => "picked a cell out of order",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::LargerNeighbour => "You choose the way on, so the smaller need counts.",
            Self::Added => "A gain lowers the need and a loss raises it.",
            Self::NoClamp | Self::ClampedAtZero => {
                "The max(1, …) keeps every dp value at 1 or more."
            }
            Self::OffByOne => "0 points is out; 1 is enough.",
            Self::ReadOutside => "At an edge, only a neighbour inside the grid counts.",
            Self::OutOfOrder => "A cell comes after its right and lower neighbours.",
        }
    }

    /// What to say of a wrong value. Where several slips fit, it names them all and picks none.
    pub fn diagnosis(slips: &[Self]) -> String {
        match slips {
            [] => "No usual slip explains it.".into(),
            [slip] => format!("It looks as if you {}. {}", slip.deed(), slip.advice()),
            _ => {
                let deeds: Vec<_> = slips.iter().map(|slip| slip.deed()).collect();
                format!("Several slips fit: perhaps you {}.", deeds.join(", or "))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Slip::*;
    use super::*;
    use crate::model::oracle::{EXAMPLE, grid};
    use crate::model::{Pos, Solution};

    #[test]
    fn each_wrong_value_gets_every_reason_that_fits() {
        let solution = Solution::new(grid(EXAMPLE));
        for (row, col, given, slips) in [
            (1, 1, 15, vec![LargerNeighbour]),
            (2, 2, -4, vec![Added]),
            (0, 2, 8, vec![Added]),
            (2, 1, -24, vec![NoClamp]),
            (2, 1, 0, vec![ClampedAtZero, OffByOne]),
            (1, 1, 10, vec![OffByOne]),
            (1, 2, 1, vec![ReadOutside]),
            (0, 0, 8, vec![LargerNeighbour, OffByOne]),
            (0, 0, 99, vec![]),
        ] {
            let cell = solution.derivation(Pos::new(row, col));
            assert_eq!(Slip::explaining(&cell, given), slips, "{given} at ({row},{col})");
        }
    }
}

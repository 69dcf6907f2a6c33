//! A user's dp table, compared with the right one.

use std::fmt;

use crate::model::{FillOrder, Pos, Size, Solution};

/// A border on both sides.
const MAX_PADDING: usize = 2;

/// The rows of a table as it was written, in which `None` is infinity.
pub type TableRows = Vec<Vec<Option<i64>>>;

/// What a user's table holds for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserValue {
    Number(i64),
    Infinity,
}

#[derive(Clone, Debug)]
pub struct UserTable {
    size: Size,
    /// In reading order, without the padding.
    values: Vec<UserValue>,
    padding: Padding,
    /// The number of wrong cells.
    pub differences: usize,
    /// The wrong cell to look at first.
    pub first_difference: Option<Pos>,
}

/// The number of rows or columns on each side that belong to no cell of the grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Padding {
    top: usize,
    bottom: usize,
    pub left: usize,
    right: usize,
}

impl Padding {
    /// Every way in which `rows` can be a table of `size`. There is none if the sizes do not fit.
    pub(super) fn candidates(rows: &TableRows, size: Size) -> Vec<Self> {
        let spare = |count: usize, needed| count.checked_sub(needed).filter(|&n| n <= MAX_PADDING);
        let Some(spare_rows) = spare(rows.len(), size.rows()) else { return Vec::new() };
        let Some(spare_cols) = spare(rows[0].len(), size.cols()) else { return Vec::new() };
        let mut candidates = Vec::new();
        for top in 0..=spare_rows {
            for left in 0..=spare_cols {
                let bottom = spare_rows - top;
                candidates.push(Self { top, bottom, left, right: spare_cols - left });
            }
        }
        candidates
    }

    /// Whether `rows` is a table of `size` with just this padding.
    pub(super) fn fits(self, rows: &TableRows, size: Size) -> bool {
        rows.len() == self.top + size.rows() + self.bottom
            && rows[0].len() == self.left + size.cols() + self.right
    }
}

impl UserTable {
    /// Lays `rows` over the right table. Any padding is taken to be on the sides where the most
    /// cells then agree. `None` if the sizes do not fit.
    pub fn align(rows: &TableRows, solution: &Solution) -> Option<Self> {
        let paddings = Padding::candidates(rows, solution.size()).into_iter();
        let tables = paddings.map(|padding| Self::cropped(rows, padding, solution));
        tables.min_by_key(|table| table.differences)
    }

    pub(super) fn cropped(rows: &TableRows, padding: Padding, solution: &Solution) -> Self {
        let size = solution.size();
        let values = size.positions().map(|pos| {
            let value = rows[pos.row + padding.top][pos.col + padding.left];
            value.map_or(UserValue::Infinity, UserValue::Number)
        });
        let values = values.collect();
        let mut table = Self { size, values, padding, differences: 0, first_difference: None };
        let wrong_cells = table.wrong_cells(solution);
        table.differences = wrong_cells.len();
        table.first_difference = wrong_cells.first().copied();
        table
    }

    /// In fill order.
    pub(super) fn wrong_cells(&self, solution: &Solution) -> Vec<Pos> {
        let is_wrong = |&pos: &Pos| self.get(pos) != UserValue::Number(solution.dp(pos));
        let mut cells: Vec<_> = self.size.positions().filter(is_wrong).collect();
        cells.sort_by_key(|&pos| FillOrder::default().index(self.size, pos));
        cells
    }

    pub fn get(&self, pos: Pos) -> UserValue {
        self.values[pos.row * self.size.cols() + pos.col]
    }

    /// The rows, without the padding.
    pub fn rows(&self) -> TableRows {
        let rows = self.values.chunks(self.size.cols());
        rows.map(|row| row.iter().map(|value| value.number()).collect()).collect()
    }

    /// Says what was taken for padding, since that is a guess.
    pub fn padding_note(&self) -> String {
        let Padding { top, bottom, left, right } = self.padding;
        let sides = [(top, "top"), (bottom, "bottom"), (left, "left"), (right, "right")];
        let padded: Vec<_> =
            sides.into_iter().filter(|&(width, _)| width > 0).map(|(_, side)| side).collect();
        if padded.is_empty() {
            "Read your table.".into()
        } else {
            format!("Read your table, without its padding at the {}.", padded.join(" and "))
        }
    }
}

impl UserValue {
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Infinity => None,
        }
    }
}

impl fmt::Display for UserValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Infinity => "inf".fmt(formatter),
        }
    }
}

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
    /// Without the padding.
    pub rows: TableRows,
    padding: Padding,
    /// In fill order.
    pub wrong_cells: Vec<Pos>,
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
        tables.min_by_key(|table| table.wrong_cells.len())
    }

    pub(super) fn cropped(rows: &TableRows, padding: Padding, solution: &Solution) -> Self {
        let size = solution.size();
        let kept = &rows[padding.top..][..size.rows()];
        let rows: TableRows =
            kept.iter().map(|row| row[padding.left..][..size.cols()].to_vec()).collect();
        let is_wrong = |&pos: &Pos| rows[pos.row][pos.col] != Some(solution.dp(pos));
        let mut wrong_cells: Vec<_> = size.positions().filter(is_wrong).collect();
        wrong_cells.sort_by_key(|&pos| FillOrder::default().index(size, pos));
        Self { rows, padding, first_difference: wrong_cells.first().copied(), wrong_cells }
    }

    pub fn get(&self, pos: Pos) -> UserValue {
        self.rows[pos.row][pos.col].map_or(UserValue::Infinity, UserValue::Number)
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

//! The table that a program prints, and what it shows.
//!
//! On a small grid any few numbers look like a table. So a run on a larger one has to show first
//! that the program prints a table, where its padding is, and that it holds what dp does.

pub mod scan;

use std::collections::HashSet;

use super::table::{Padding, TableRows};
use super::{CheckError, Limits, Observation, Program, UserTable, UserValue};
use crate::explain::words::dp_name;
use crate::model::{Grid, Move, Pos, Size, Solution};

/// The sizes of the larger grid. The square is for a program that crashes on other shapes.
const SAMPLE_SIZES: [(usize, usize); 2] = [(3, 4), (4, 4)];
/// With losses as uneven as these, no cell follows the recurrence by chance.
const LOSSES: [i32; 16] = [23, 71, 11, 47, 59, 17, 83, 31, 13, 67, 41, 97, 53, 29, 79, 19];

#[derive(Clone, Debug)]
pub struct PrintedTable {
    pub table: UserTable,
    pub comparison: Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The table may hold some other quantity, so none of its cells counts as wrong.
    Unlike,
    /// Every cell is right. The program may have taken its answer from another cell than the start.
    Correct { takes_other_cell: bool },
    /// The fault shows first at `pos`. A constant cell holds the same on grids with other values.
    Wrong { pos: Pos, is_constant: bool },
}

/// What a table shows, in words. The formula is apart, so that no line breaks inside it.
pub struct TableAccount {
    /// A whole sentence, or the start of one that `formula` ends.
    pub text: String,
    pub formula: Option<String>,
    pub remark: Option<String>,
}

impl PrintedTable {
    /// The table that `program` printed in the run `seen`. This takes up to four more runs.
    pub fn read(
        program: &mut dyn Program,
        seen: &Observation,
        limits: &Limits,
    ) -> Result<Option<Self>, CheckError> {
        let Some(got) = seen.got().filter(|_| !tables_of(seen).is_empty()) else {
            return Ok(None);
        };
        let Some(layout) = TableLayout::learn(program, limits)? else {
            return Ok(None);
        };
        let solution = Solution::new(seen.grid.clone());
        let Some(mut table) = layout.read(seen, &solution) else {
            return Ok(None);
        };
        // A program may clamp its result.
        let gave_start = table.get(Pos::START).number().is_some_and(|n| n.max(1) == got.max(1));
        let comparison = if !layout.holds_needs {
            Comparison::Unlike
        } else if table.wrong_cells.is_empty() {
            Comparison::Correct { takes_other_cell: layout.takes_other_cell }
        } else if gave_start {
            let others = layout.on_other_values(program, solution.size(), limits)?;
            blame(&table, &others, &solution)
        } else {
            Comparison::Unlike
        };
        if let Comparison::Wrong { pos, .. } = comparison {
            table.first_difference = Some(pos);
        }
        Ok(Some(Self { table, comparison }))
    }

    /// The table, if its cells can be held against the right ones.
    pub fn as_dp(&self) -> Option<&UserTable> {
        (self.comparison != Comparison::Unlike).then_some(&self.table)
    }

    /// What the table shows about a program that gave `got`.
    pub fn explain(&self, solution: &Solution, got: i64) -> TableAccount {
        let text = match self.comparison {
            Comparison::Wrong { pos, is_constant } => {
                return explain_cell(solution, pos, self.table.get(pos), is_constant);
            }
            Comparison::Unlike => {
                "It may be unfinished, or hold something other than the need from each cell on, so \
                 no cell is marked."
            }
            Comparison::Correct { .. } if got == solution.answer() => "Every cell is right.",
            Comparison::Correct { takes_other_cell: true } => {
                "Every cell is right, but it gives another entry. The answer is dp[0][0]."
            }
            Comparison::Correct { takes_other_cell: false } => {
                "Every cell is right, but it gives something else. The answer is dp[0][0]."
            }
        };
        TableAccount { text: text.into(), formula: None, remark: None }
    }
}

fn explain_cell(
    solution: &Solution,
    pos: Pos,
    given: UserValue,
    is_constant: bool,
) -> TableAccount {
    let remark =
        format!("It is {given} on other grids of this size too, as if it kept its initial value.");
    TableAccount {
        text: format!("Your {} is {given}, and should be", dp_name(pos)),
        formula: Some(solution.derivation(pos).formula()),
        remark: is_constant.then_some(remark),
    }
}

/// Picks the first wrong cell in fill order that matters. A memo often has cells that are neither
/// written nor read, such as its base case. `others` are the tables for other values.
fn blame(table: &UserTable, others: &[UserTable], solution: &Solution) -> Comparison {
    let is_constant =
        |pos| !others.is_empty() && others.iter().all(|other| other.get(pos) == table.get(pos));
    let wrong_cells = &table.wrong_cells;
    let mut passed_on = HashSet::new();
    for &pos in wrong_cells.iter().filter(|&&pos| follows_recurrence(table, solution.grid(), pos)) {
        passed_on.extend(Move::BOTH.map(|step| pos.after(step)));
    }
    let matters = |&&pos: &&Pos| pos == Pos::START || !is_constant(pos) || passed_on.contains(&pos);
    let pos = *wrong_cells.iter().find(matters).unwrap_or(&wrong_cells[0]);
    Comparison::Wrong { pos, is_constant: is_constant(pos) }
}

/// Whether the cell is what the recurrence makes of its neighbours in the same table.
fn follows_recurrence(table: &UserTable, grid: &Grid, pos: Pos) -> bool {
    let neighbours = Move::BOTH.into_iter().filter_map(|step| grid.size().neighbour(pos, step));
    let onward = neighbours.filter_map(|next| table.get(next).number()).min().unwrap_or(1);
    table.get(pos) == UserValue::Number(onward.saturating_sub(grid.get(pos).into()).max(1))
}

/// The tables that a run printed, the last first. The line with the answer is no part of one.
fn tables_of(seen: &Observation) -> Vec<TableRows> {
    let (before_answer, _) = seen.run.stdout.trim_end().rsplit_once('\n').unwrap_or_default();
    let streams = [before_answer, &seen.run.stderr].into_iter();
    let found = streams.flat_map(|output| scan::tables(output, seen.grid.size()));
    found.map(|table| table.rows).collect()
}

/// A grid of uneven losses or, with a `sign` of 1, gains.
fn sample(size: Size, sign: i32, limits: &Limits) -> Grid {
    let value = |pos: Pos| sign * LOSSES[(pos.row * size.cols() + pos.col) % LOSSES.len()];
    limits.with_allowed_values(&Grid::from_fn(size, value))
}

/// How a program prints its table.
struct TableLayout {
    padding: Padding,
    /// How many tables of the same shape it prints after this one.
    later_tables: usize,
    /// Whether each cell is meant to hold the need from that cell on.
    holds_needs: bool,
    takes_other_cell: bool,
}

impl TableLayout {
    fn learn(program: &mut dyn Program, limits: &Limits) -> Result<Option<Self>, CheckError> {
        for (rows, cols) in SAMPLE_SIZES {
            let grid = sample(limits.nearest_size(rows, cols), -1, limits);
            let seen = Observation::of_fresh_process(program, &grid)?;
            if let Some(got) = seen.got() {
                return Ok(Self::of(&tables_of(&seen), &Solution::new(grid), got));
            }
        }
        Ok(None)
    }

    /// The last of `tables` that holds needs, or else the last that is not the grid itself.
    fn of(tables: &[TableRows], solution: &Solution, got: i64) -> Option<Self> {
        let size = solution.size();
        let grid = solution.grid();
        let mut layouts = Vec::new();
        for (index, rows) in tables.iter().enumerate() {
            let padding = likeliest_padding(rows, solution)?;
            let table = UserTable::cropped(rows, padding, solution);
            if size.positions().all(|pos| table.get(pos) == UserValue::Number(grid.get(pos).into()))
            {
                continue;
            }
            let gave = |pos| table.get(pos) == UserValue::Number(got);
            let is_dp = table.wrong_cells.is_empty() || gave(Pos::START);
            layouts.push(Self {
                padding,
                later_tables: tables[..index].iter().filter(|t| padding.fits(t, size)).count(),
                holds_needs: is_dp && signs_of_dp(&table, solution) > 0,
                takes_other_cell: !gave(Pos::START) && size.positions().any(gave),
            });
        }
        layouts.into_iter().min_by_key(|layout| !layout.holds_needs)
    }

    fn read(&self, seen: &Observation, solution: &Solution) -> Option<UserTable> {
        let mut tables = tables_of(seen);
        tables.retain(|rows| self.padding.fits(rows, solution.size()));
        Some(UserTable::cropped(tables.get(self.later_tables)?, self.padding, solution))
    }

    /// The program's tables for a grid of losses and one of gains, or none unless it prints both.
    fn on_other_values(
        &self,
        program: &mut dyn Program,
        size: Size,
        limits: &Limits,
    ) -> Result<Vec<UserTable>, CheckError> {
        let mut tables = Vec::new();
        for sign in [-1, 1] {
            let seen = Observation::of_fresh_process(program, &sample(size, sign, limits))?;
            let Some(table) = self.read(&seen, &Solution::new(seen.grid.clone())) else {
                return Ok(Vec::new());
            };
            tables.push(table);
        }
        Ok(tables)
    }
}

/// The padding that leaves the most signs of dp. Failing those, padding is what does not vary.
/// Row numbers, as `console.table` prints them, are always padding.
fn likeliest_padding(rows: &TableRows, solution: &Solution) -> Option<Padding> {
    let counts_from = |first| rows.iter().zip(first..).all(|(row, number)| row[0] == Some(number));
    let has_row_numbers = rows.len() > 1 && (counts_from(0) || counts_from(1));
    let mut paddings = Padding::candidates(rows, solution.size());
    paddings.retain(|padding| padding.left > 0 || !has_row_numbers);
    paddings.into_iter().max_by_key(|&padding| {
        let table = UserTable::cropped(rows, padding, solution);
        let distinct: HashSet<_> = table.rows.iter().flatten().collect();
        (signs_of_dp(&table, solution), distinct.len())
    })
}

/// The number of losses at which the table is right, or follows the recurrence.
fn signs_of_dp(table: &UserTable, solution: &Solution) -> usize {
    let grid = solution.grid();
    let is_sign = |&pos: &Pos| {
        table.get(pos) == UserValue::Number(solution.dp(pos))
            || follows_recurrence(table, grid, pos)
    };
    grid.size().positions().filter(|&pos| grid.get(pos) < 0).filter(is_sign).count()
}

//! Programs that print their table, or print their answer where it does not count.

use super::*;
use crate::check::diagnose::OutputFault;
use crate::check::run::integers;
use crate::model::Pos;

/// A `main` that prints this for each grid.
struct Printer(Print);

type Print = fn(&Rows) -> String;

impl Program for Printer {
    fn run(&mut self, grid: &Grid) -> Result<RunResult, CheckError> {
        let stdout = self.0(&rows(grid));
        let reply = Reply::Answer(integers(&stdout)[0]);
        Ok(RunResult { stdout, ..reply.into() })
    }

    fn restart(&mut self) {}

    fn keeps_state(&self) -> bool {
        false
    }
}

fn found(print: Print) -> Finding {
    checked(&mut Printer(print), &within(8, 8, -99, 99)).unwrap()
}

fn comparison(print: Print) -> Option<Comparison> {
    found(print).printed.map(|printed| printed.comparison)
}

/// A table with a row and a column of padding. `step` gets the cell, the cheaper neighbour's need
/// and the cell's value.
fn fill(g: &Rows, step: impl Fn((usize, usize), i64, i64) -> i64) -> Rows {
    let mut dp = vec![vec![999_999; g[0].len() + 1]; g.len() + 1];
    dp[g.len()][g[0].len() - 1] = 1;
    for i in (0..g.len()).rev() {
        for j in (0..g[0].len()).rev() {
            dp[i][j] = step((i, j), dp[i + 1][j].min(dp[i][j + 1]), g[i][j]);
        }
    }
    dp
}

fn right_table(g: &Rows) -> Rows {
    fill(g, |_, onward, value| (onward - value).max(1))
}

fn lines(table: &Rows) -> String {
    let line = |row: &Vec<i64>| row.iter().map(|value| format!("{value} ")).collect::<String>();
    table.iter().map(|row| line(row) + "\n").collect()
}

fn then_start(dp: &Rows) -> String {
    format!("{}{}", lines(dp), dp[0][0])
}

#[test]
fn the_wrong_cell_is_the_one_in_the_programs_own_table() {
    // Only an inner cell is wrong by itself. On the part from that cell on, it is right.
    let finding = found(|g| {
        let step = |cell, onward, value: i64| if cell == (1, 1) { onward } else { onward - value };
        then_start(&fill(g, |cell, onward, value| step(cell, onward, value).max(1)))
    });
    let printed = finding.printed.unwrap();
    let pos = Pos::new(1, 1);
    assert!(matches!(printed.comparison, Comparison::Wrong { pos: wrong, .. } if wrong == pos));
    assert_eq!(printed.table.rows.len(), finding.failure.grid.size().rows());
}

#[test]
fn only_a_cell_that_never_changes_is_said_to_keep_its_initial_value() {
    let wrong = |is_constant| Some(Comparison::Wrong { pos: Pos::START, is_constant });
    let skips_start = comparison(|g| {
        let mut dp = right_table(g);
        dp[0][0] = 0;
        then_start(&dp)
    });
    assert_eq!(skips_start, wrong(true));
    assert_eq!(comparison(|g| then_start(&fill(g, |_, onward, v| onward - v))), wrong(false));
}

#[test]
fn a_base_case_that_the_memo_never_stores_is_not_blamed() {
    let unclamped = comparison(|g| {
        let goal = (g.len() - 1, g[0].len() - 1);
        let mut dp =
            fill(g, |cell, onward, v| if cell == goal { (1 - v).max(1) } else { onward - v });
        let answer = dp[0][0];
        dp[goal.0][goal.1] = -1;
        format!("{}{answer}", lines(&dp))
    });
    assert_eq!(unclamped, Some(Comparison::Wrong { pos: Pos::START, is_constant: false }));
}

#[test]
fn a_right_table_is_told_from_what_is_done_with_it() {
    let takes_goal = comparison(|g| {
        let dp = right_table(g);
        format!("{}{}", lines(&dp), dp[g.len() - 1][g[0].len() - 1])
    });
    assert_eq!(takes_goal, Some(Comparison::Correct { takes_other_cell: true }));
    let adds_one = comparison(|g| format!("{:?}\n{}", right_table(g), backward(g) + 1));
    assert_eq!(adds_one, Some(Comparison::Correct { takes_other_cell: false }));
}

#[test]
fn a_table_of_some_other_quantity_gets_no_blame() {
    let losses = comparison(|g| {
        let dp = fill(g, |_, onward, value| onward - value.min(0));
        let totals: Rows = dp.iter().map(|row| row.iter().map(|need| 1 - need).collect()).collect();
        format!("{}{}", lines(&totals), dp[0][0])
    });
    assert_eq!(losses, Some(Comparison::Unlike));
}

#[test]
fn other_numbers_are_no_table() {
    assert_eq!(comparison(|g| format!("{} {}\n{}", g.len(), g[0].len(), backward(g) + 1)), None);
    assert_eq!(comparison(|g| format!("{}\n{}", lines(g), backward(g) + 1)), None);
}

#[test]
fn output_after_the_answer_gets_no_diagnosis_of_the_method() {
    let programs: [(Print, _); 2] = [
        (|g| format!("{}\n{}", backward(g), lines(&right_table(g))), OutputFault::TableLast),
        (|g| format!("needs {} in 5000 steps", backward(g)), OutputFault::NumbersAfterAnswer),
    ];
    for (print, fault) in programs {
        let finding = found(print);
        assert_eq!((finding.verdict(), finding.output_fault), (Verdict::BadOutput, Some(fault)));
        assert!(finding.mistake.is_none() && finding.clues.is_empty());
    }
}

#[test]
fn a_number_in_a_prompt_is_not_the_answer() {
    let finding = found(|g| format!("Row 1, 2 values: {}", backward(g) - 1));
    assert_eq!((finding.output_fault, name(&finding)), (None, Some("zero-alive")));
}

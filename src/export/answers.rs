//! The table that opens the key of a set, for a teacher to mark from.

use super::sheet;
use crate::model::{Grid, Move, Solution};

pub struct AnswerTable {
    pub heading: String,
    /// The columns' headings, and then a row for each grid.
    pub rows: Vec<[String; 4]>,
}

impl AnswerTable {
    pub fn new(heading: &str, grids: &[Grid]) -> Self {
        let mut rows = vec![["Grid", "Answer", "Cheapest route", "Others tie"].map(String::from)];
        for (number, grid) in (1..).zip(grids) {
            let solution = Solution::new(grid.clone());
            let mut route: String = solution.route().moves().map(Move::arrow).collect();
            if route.is_empty() {
                route = "no moves".into();
            }
            let ties = if sheet::has_ties(&solution) { "yes" } else { "no" };
            rows.push([format!("{number}"), solution.answer().to_string(), route, ties.into()]);
        }
        Self { heading: format!("{heading}, all answers"), rows }
    }

    /// The rows, lined up for a font of fixed width.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let width = |col: usize| self.rows.iter().map(|row| row[col].chars().count()).max();
        let [number_width, answer_width, route_width] =
            [0, 1, 2].map(|col| width(col).unwrap_or(0));
        self.rows.iter().map(move |[number, answer, route, ties]| {
            format!(
                "{number:>number_width$}  {answer:>answer_width$}  {route:route_width$}  {ties}"
            )
        })
    }
}

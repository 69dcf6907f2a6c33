//! `minpoints solve`

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};

use super::input::InputArgs;
use crate::model::{self, Move, Pos, Size, Solution};

/// Print the answer for each grid, one a line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  minpoints solve grid.csv
  echo '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' | minpoints solve
  minpoints solve --input-format multi judge.in
  minpoints solve --drop first-column numbered.csv
  minpoints solve --json grid.csv | jq .moves")]
pub struct SolveArgs {
    #[command(flatten)]
    input: InputArgs,
    /// Print an object with the answer, the grid, the dp table and the route
    #[arg(long)]
    json: bool,
}

pub fn run(args: SolveArgs) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let grids = args.input.read()?.grids();
        for grid in grids {
            write_json(&mut out, &Solution::new(grid))?;
        }
    } else {
        for rows in args.input.read()?.rows() {
            writeln!(out, "{}", model::answer_from_rows(rows))?;
        }
    }
    Ok(out.flush()?)
}

#[derive(Serialize)]
struct SolutionJson<G, D> {
    answer: i64,
    rows: usize,
    cols: usize,
    grid: G,
    dp: D,
    route: Vec<[usize; 2]>,
    moves: String,
    points: Vec<i64>,
}

fn write_json(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let size = solution.size();
    let route = solution.route();
    let report = SolutionJson {
        answer: solution.answer(),
        rows: size.rows(),
        cols: size.cols(),
        grid: LazyRows { size, number_at: |pos| solution.grid().get(pos).into() },
        dp: LazyRows { size, number_at: |pos| solution.dp(pos) },
        route: route.cells().iter().map(|pos| [pos.row, pos.col]).collect(),
        moves: route.moves().map(Move::letter).collect(),
        points: route.points(solution.answer()).collect(),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

/// A number for each cell, written as nested arrays with only one row in memory at a time.
struct LazyRows<F> {
    size: Size,
    number_at: F,
}

impl<F: Fn(Pos) -> i64> LazyRows<F> {
    fn row(&self, row: usize) -> Vec<i64> {
        (0..self.size.cols()).map(|col| (self.number_at)(Pos::new(row, col))).collect()
    }
}

impl<F: Fn(Pos) -> i64> Serialize for LazyRows<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.size.rows()).map(|row| self.row(row)))
    }
}

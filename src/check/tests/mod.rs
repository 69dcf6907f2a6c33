//! The check, against programs that live in this process.

mod clues;
mod mutants;
mod mutation;
mod names;
mod printed;
mod reports;
mod search;
mod solutions;

use std::collections::HashMap;

use self::solutions::{INFINITY, Rows, backward};
use super::*;

const SEEDS: [u64; 4] = [0, 1, 174, u64::MAX];

/// What a process remembers from one grid to the next.
type Memory = HashMap<(usize, usize), i64>;

struct FakeProgram<F> {
    reply: F,
    memory: Memory,
    /// False for a program that gets a process for each grid.
    keeps_state: bool,
}

impl<F: FnMut(&Rows, &mut Memory) -> Reply> FakeProgram<F> {
    fn in_one_process(reply: F) -> Self {
        Self { reply, memory: Memory::new(), keeps_state: true }
    }

    fn in_fresh_processes(reply: F) -> Self {
        Self { reply, memory: Memory::new(), keeps_state: false }
    }
}

impl<F: FnMut(&Rows, &mut Memory) -> Reply> Program for FakeProgram<F> {
    fn run(&mut self, grid: &Grid) -> Result<RunResult, CheckError> {
        if !self.keeps_state {
            self.memory.clear();
        }
        Ok((self.reply)(&rows(grid), &mut self.memory).into())
    }

    fn restart(&mut self) {
        self.memory.clear();
    }

    fn keeps_state(&self) -> bool {
        self.keeps_state
    }
}

fn rows(grid: &Grid) -> Rows {
    let rows = grid.rows().map(|row| row.into_iter().map(i64::from).collect());
    rows.collect()
}

fn within(rows: usize, cols: usize, min: i32, max: i32) -> Settings {
    let size = Size::new(rows, cols).unwrap();
    Settings {
        seed: 0,
        limits: Limits { size, min, max, ..Limits::DEFAULT },
        shrink_time: Duration::MAX,
        first: None,
    }
}

fn seeded(seed: u64) -> Settings {
    Settings { seed, ..within(30, 30, -1000, 1000) }
}

fn checked(program: &mut impl Program, settings: &Settings) -> Option<Finding> {
    let run = SuiteRun::of(program, settings, &|_| {}).unwrap();
    Some(diagnose::diagnose(program, run.failure?, &run.passed, settings).unwrap())
}

/// Checks a program that gets a process for each grid, and so has the fewest experiments.
fn finding(settings: &Settings, mut reply: impl FnMut(&Rows) -> Reply) -> Option<Finding> {
    checked(&mut FakeProgram::in_fresh_processes(|rows, _| reply(rows)), settings)
}

fn finding_in(solver: impl Fn(&Rows) -> i64, settings: &Settings) -> Option<Finding> {
    finding(settings, |rows| Reply::Answer(solver(rows)))
}

fn finding_in_one_process(
    settings: &Settings,
    reply: impl FnMut(&Rows, &mut Memory) -> Reply,
) -> Option<Finding> {
    checked(&mut FakeProgram::in_one_process(reply), settings)
}

/// A right program that takes so many seconds on a grid, and is stopped after two.
struct SlowProgram(fn(&Rows) -> f64);

impl Program for SlowProgram {
    fn run(&mut self, grid: &Grid) -> Result<RunResult, CheckError> {
        let rows = rows(grid);
        let seconds = self.0(&rows);
        let reply = if seconds > 2.0 { Reply::Timeout } else { Reply::Answer(backward(&rows)) };
        Ok(RunResult { elapsed: Duration::from_secs_f64(seconds.min(2.0)), ..reply.into() })
    }

    fn restart(&mut self) {}

    fn keeps_state(&self) -> bool {
        true
    }
}

fn finding_in_slow(settings: &Settings, seconds: fn(&Rows) -> f64) -> Finding {
    checked(&mut SlowProgram(seconds), settings).unwrap()
}

fn route_count(rows: &Rows) -> f64 {
    let mut ways = vec![1.0; rows[0].len()];
    for _ in 1..rows.len() {
        for j in 1..ways.len() {
            ways[j] += ways[j - 1];
        }
    }
    ways[ways.len() - 1]
}

/// Turns a cell into a key of the memo.
type MemoKey = fn(usize, usize) -> (usize, usize);

/// Right, if `memo` starts empty and `key` tells the cells apart.
fn memoized(g: &Rows, memo: &mut Memory, key: MemoKey) -> i64 {
    fn need(g: &Rows, memo: &mut Memory, key: MemoKey, i: usize, j: usize) -> i64 {
        if i == g.len() || j == g[0].len() {
            return if (i, j + 1) == (g.len(), g[0].len()) { 1 } else { INFINITY };
        }
        if !memo.contains_key(&key(i, j)) {
            let onward = need(g, memo, key, i + 1, j).min(need(g, memo, key, i, j + 1));
            memo.insert(key(i, j), (onward - g[i][j]).max(1));
        }
        memo[&key(i, j)]
    }
    need(g, memo, key, 0, 0)
}

fn name(finding: &Finding) -> Option<&'static str> {
    finding.mistake.map(Mistake::name)
}

fn kinds(finding: &Finding) -> Vec<&'static str> {
    finding.clues.iter().map(|clue| clue.kind()).collect()
}

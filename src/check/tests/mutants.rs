//! Mutants of right programs. Whatever the check says of one is tested on grids of our own.

use std::collections::HashSet;

use super::mutation::{Mutation, TEMPLATES, Template};
use super::solutions::{METHODS, family, last};
use super::*;
use crate::check::diagnose::Clue;
use crate::model::SeededRng;

const SIDE: usize = 14;

struct OracleRun<'a> {
    grid: &'a Rows,
    right: i64,
    reply: Reply,
}

impl OracleRun<'_> {
    fn is_right(&self) -> bool {
        self.reply == Reply::Answer(self.right)
    }
}

/// Grids that owe nothing to the check's own sampler, each with its answer.
fn independent_grids() -> Vec<(Rows, i64)> {
    const RANGES: [(i32, i32); 5] = [(-3, 3), (-20, 10), (-9, 0), (-1000, 1000), (-1000, 100)];
    let mut rng = SeededRng::new(20_260_174);
    let mut grids = Vec::new();
    for index in 0..400_usize {
        let max_side = if index.is_multiple_of(10) { SIDE } else { 5 };
        let rows = 1 + rng.below(max_side);
        let cols = 1 + rng.below(max_side);
        let cols = if index.is_multiple_of(3) { rows } else { cols };
        let (min, max) = RANGES[rng.below(RANGES.len())];
        let grid: Rows =
            (0..rows).map(|_| (0..cols).map(|_| rng.value(min..=max).into()).collect()).collect();
        let right = backward(&grid);
        grids.push((grid, right));
    }
    grids
}

/// What each route from `(i, j)` on needs.
fn route_needs(g: &Rows, i: usize, j: usize) -> HashSet<i64> {
    let mut onward = HashSet::new();
    if i + 1 < g.len() {
        onward.extend(route_needs(g, i + 1, j));
    }
    if j + 1 < g[0].len() {
        onward.extend(route_needs(g, i, j + 1));
    }
    if onward.is_empty() {
        onward.insert(1);
    }
    onward.into_iter().map(|need| (need - g[i][j]).max(1)).collect()
}

fn is_clue_true(clue: Clue, run: &OracleRun) -> bool {
    let grid = run.grid;
    let rows = grid.len();
    let cols = grid[0].len();
    let may_fail = match clue {
        Clue::LargeGrids(side) => rows > side || cols > side,
        Clue::LargeValues(reach) => grid.concat().iter().any(|value| value.abs() > reach.into()),
        Clue::NonSquare => rows != cols,
        Clue::Choice => rows > 1 && cols > 1,
        Clue::RealRoute if rows + cols > 10 => true,
        Clue::RealRoute => {
            run.reply.answer().is_some_and(|got| route_needs(grid, 0, 0).contains(&got))
        }
        Clue::Unsteady => return false,
    };
    may_fail || run.is_right()
}

/// Whether the mutant is, on every grid, some program of the family. A method that was reported
/// with a second fault has to be so only where the ends are plain, and may be one too low.
fn is_name_true(mistake: Mistake, is_alone: bool, runs: &[OracleRun]) -> bool {
    let number = match mistake {
        Mistake::SmallInfinity(number) | Mistake::CappedSearch(number) => number,
        _ => 0,
    };
    let counts = |grid: &Rows| {
        if is_alone {
            true
        } else if METHODS.contains(&mistake.name()) {
            route_count(grid) > 1.0 && grid[0][0] < 0 && last(grid) < 0
        } else {
            route_count(grid) == 1.0
        }
    };
    let runs: Vec<_> = runs.iter().filter(|run| counts(run.grid)).collect();
    let offsets: &[i64] = if is_alone { &[0] } else { &[-1, 0] };
    family(mistake.name(), number).iter().any(|solver| {
        offsets.iter().any(|offset| {
            runs.iter().all(|run| run.reply.answer() == Some(solver(run.grid) + offset))
        })
    })
}

/// What the check says of a program that `runs` shows to be untrue.
fn untrue_claims(found: Option<&Finding>, runs: &[OracleRun]) -> Vec<String> {
    let mut claims = Vec::new();
    let Some(found) = found else {
        if !runs.iter().all(OracleRun::is_right) {
            claims.push("passed".into());
        }
        return claims;
    };
    let names = [found.mistake, found.also.as_ref().and_then(|also| also.mistake)];
    for mistake in names.into_iter().flatten() {
        if !is_name_true(mistake, found.also.is_none(), runs) {
            claims.push(format!("{mistake:?}"));
        }
    }
    for &clue in &found.clues {
        if let Some(run) = runs.iter().find(|run| !is_clue_true(clue, run)) {
            claims.push(format!("{clue:?}, but {:?} on {:?}", run.reply, run.grid));
        }
    }
    claims
}

fn assert_nothing_untrue(mutants: impl Iterator<Item = (Template, Mutation)>) {
    let grids = independent_grids();
    let mut untrue = Vec::new();
    for (seed, (template, mutation)) in (0_u64..).zip(mutants) {
        let settings = Settings { seed, ..within(SIDE, SIDE, -1000, 1000) };
        let found = if seed.is_multiple_of(2) {
            finding(&settings, |rows| mutation.run(template, rows))
        } else {
            finding_in_one_process(&settings, |rows, _| mutation.run(template, rows))
        };
        let runs: Vec<_> = grids
            .iter()
            .map(|(grid, right)| OracleRun {
                grid,
                right: *right,
                reply: mutation.run(template, grid),
            })
            .collect();
        for claim in untrue_claims(found.as_ref(), &runs) {
            untrue.push(format!("{:?}: {claim}", mutation.changes));
        }
    }
    assert!(untrue.is_empty(), "{} untrue:\n{}", untrue.len(), untrue.join("\n"));
}

#[test]
fn nothing_untrue_is_said_of_any_single_change() {
    assert_nothing_untrue(TEMPLATES.into_iter().flat_map(|template| {
        let changes = Mutation::changes_to(template).into_iter();
        changes.map(move |change| (template, Mutation::new(vec![change])))
    }));
}

#[test]
fn nothing_untrue_is_said_of_seeded_pairs_of_changes() {
    let rng = &mut SeededRng::new(174);
    assert_nothing_untrue(TEMPLATES.into_iter().cycle().take(100).map(|template| {
        let changes = Mutation::changes_to(template);
        let first = changes[rng.below(changes.len())];
        let second = changes[rng.below(changes.len())];
        (template, Mutation::new(vec![first, second]))
    }));
}

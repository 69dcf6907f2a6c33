//! Each kind of clue, on a program that deserves it.

use super::solutions::{Solver, from_corner, greedy, last};
use super::*;
use crate::check::diagnose::Clue;

fn cut(g: &Rows, rows: usize, cols: usize) -> Rows {
    g.iter().take(rows).map(|row| row.iter().take(cols).copied().collect()).collect()
}

fn as_bytes(g: &Rows) -> Rows {
    g.iter().map(|row| row.iter().map(|&value| (value as i8).into()).collect()).collect()
}

#[test]
fn each_program_gets_the_clues_that_are_true_of_it() {
    let programs: [(&[Clue], Solver); 7] = [
        (&[Clue::NonSquare], |g| backward(&cut(g, g[0].len(), g.len()))),
        (&[Clue::LargeValues(100)], |g| backward(&as_bytes(g))),
        (&[Clue::LargeGrids(10)], |g| backward(&cut(g, 10, 10))),
        (&[Clue::RealRoute], |g| greedy(g, |_, _| true)),
        (&[Clue::Choice], |g| backward(g) + i64::from(route_count(g) > 1.0)),
        (&[], |g| backward(g) + 2),
        (&[], |g| from_corner(g, last(g).abs() + 1)),
    ];
    for (clues, solver) in programs {
        for seed in SEEDS {
            assert_eq!(finding_in(solver, &seeded(seed)).unwrap().clues, clues, "seed {seed}");
        }
    }
}

#[test]
fn a_key_made_of_digits_fails_only_on_large_grids() {
    let key = |i, j| (format!("{i}{j}").parse().unwrap(), format!("{i}{j}").len());
    let found = finding_in_one_process(&seeded(1), |g, _| {
        Reply::Answer(memoized(g, &mut Memory::new(), key))
    });
    // The keys of (1,10) and (11,0) are the first to meet.
    assert_eq!(found.unwrap().clues[0], Clue::LargeGrids(10));
}

#[test]
fn a_crash_gets_clues_too() {
    let found = finding(&seeded(0), |g| {
        if g.len() > g[0].len() { Reply::Crash(String::new()) } else { Reply::Answer(backward(g)) }
    });
    assert_eq!(kinds(&found.unwrap()), ["non-square"]);
}

#[test]
fn a_program_that_does_not_repeat_itself_gets_no_other_clue() {
    let mut runs = 0;
    let found = finding(&seeded(0), |rows| {
        runs += 1;
        Reply::Answer(backward(rows) + runs)
    });
    assert_eq!(kinds(&found.unwrap()), ["unsteady"]);
}

#[test]
fn a_bound_on_the_values_is_not_claimed_of_a_program_too_slow_to_refute_it() {
    let capped_search = |g: &Rows| {
        if route_count(g) > 1e6 {
            Reply::Timeout
        } else {
            Reply::Answer(backward(g).min(1000).max(1 - g[0][0]))
        }
    };
    for seed in SEEDS {
        assert!(!kinds(&finding(&seeded(seed), capped_search).unwrap()).contains(&"large-values"));
    }
}

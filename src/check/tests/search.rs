//! Which grids are tried, and how a failure shrinks.

use super::solutions::{CORRECT, METHODS, family};
use super::*;
use crate::check::diagnose::WithinSpoj;
use crate::model::Axis;
use crate::model::oracle::{EXAMPLE, grid};

fn grids_tried(settings: &Settings, solver: impl Fn(&Rows) -> i64) -> Vec<Rows> {
    let mut tried = Vec::new();
    finding(settings, |rows| {
        tried.push(rows.clone());
        Reply::Answer(solver(rows))
    });
    tried
}

fn spoj() -> Settings {
    let usual = seeded(0);
    Settings { limits: Limits { size: usual.limits.size, ..Limits::SPOJ }, ..usual }
}

/// Asserts that `solver` is wrong on the grid, and right one step smaller in every direction.
pub fn assert_minimal(solver: impl Fn(&Rows) -> i64, failure: &Observation) {
    let grid = &failure.grid;
    assert_eq!(failure.expected, backward(&rows(grid)));
    assert_eq!(failure.run.reply, Reply::Answer(solver(&rows(grid))));
    assert_ne!(failure.run.reply, Reply::Answer(failure.expected));
    for pos in grid.size().positions() {
        let mut simpler = grid.clone();
        simpler.set(pos, grid.get(pos) - grid.get(pos).signum());
        let cut = [Axis::Row, Axis::Col]
            .map(|axis| grid.without_lines(axis, axis.of(pos)..axis.of(pos) + 1));
        for smaller in cut.into_iter().flatten().chain([simpler]) {
            let is_right = solver(&rows(&smaller)) == backward(&rows(&smaller));
            assert!(is_right || smaller == *grid, "{grid:?} to {smaller:?}");
        }
    }
}

#[test]
fn right_solutions_pass() {
    for solver in CORRECT {
        for seed in SEEDS {
            assert!(finding_in(solver, &seeded(seed)).is_none());
        }
    }
}

#[test]
fn shrinking_keeps_the_verdict() {
    let first = Some(grid("1 2 / 3 4 / 5 6 / 7 -900 / 8 9"));
    let found = finding(&Settings { first, ..seeded(0) }, |rows| match rows.len() {
        3.. if rows.concat().iter().any(|&value| value < -40) => Reply::Crash(String::new()),
        _ => Reply::Unreadable,
    });
    let failure = found.unwrap().failure;
    assert_eq!(failure.verdict(), Verdict::Crash);
    let mut values = rows(&failure.grid);
    values.sort();
    assert_eq!(values, [[-41], [0], [0]]);
}

#[test]
fn with_no_time_to_shrink_the_first_failure_stands() {
    let first = Some(grid(EXAMPLE));
    let settings = Settings { shrink_time: Duration::ZERO, first, ..seeded(0) };
    let found = finding_in(|rows| backward(rows) + 1, &settings).unwrap();
    assert_eq!((found.is_cut_short, found.failure.grid), (true, grid(EXAMPLE)));
}

#[test]
fn a_seed_repeats_its_grids_from_small_to_the_limits() {
    let tried = grids_tried(&seeded(5), backward);
    assert_eq!(tried, grids_tried(&seeded(5), backward));
    assert_ne!(tried, grids_tried(&seeded(6), backward));
    assert!(tried.is_sorted_by_key(|rows| rows.len() * rows[0].len()));
    assert!(tried.contains(&vec![vec![-1000; 30]; 30]));
}

#[test]
fn a_seed_repeats_its_experiments() {
    let solver = |rows: &Rows| backward(rows) + 1;
    assert_eq!(grids_tried(&seeded(5), solver), grids_tried(&seeded(5), solver));
}

#[test]
fn a_first_grid_goes_first_if_the_limits_allow_it() {
    let first = Some(grid(EXAMPLE));
    let tried = grids_tried(&Settings { first: first.clone(), ..seeded(0) }, backward);
    assert_eq!(tried[0], rows(&grid(EXAMPLE)));
    assert_eq!(tried[1..], grids_tried(&seeded(0), backward));
    assert_eq!(
        grids_tried(&Settings { first, ..spoj() }, backward),
        grids_tried(&spoj(), backward)
    );
}

/// Between them, these lead to every kind of experiment.
fn wrong_solvers() -> Vec<solutions::BoxedSolver> {
    let names = ["forward", "greedy", "last-cell", "open-border", "small-infinity"];
    let mut solvers: Vec<_> = names.iter().map(|name| family(name, 20).remove(0)).collect();
    solvers.push(Box::new(|rows| backward(rows) + 1));
    solvers.push(Box::new(|rows| solutions::greedy(rows, |right, down| down > right) - 1));
    solvers
}

#[test]
fn no_grid_breaks_the_limits() {
    for (rows, cols, min, max) in [(1, 1, 0, 0), (2, 9, -9, -4), (7, 1, 3, 8), (3, 2, -1, 50)] {
        let allowed = i64::from(min)..=i64::from(max);
        for solver in wrong_solvers() {
            for tried in grids_tried(&within(rows, cols, min, max), solver) {
                assert!(tried.len() <= rows && tried[0].len() <= cols, "{tried:?}");
                assert!(tried.concat().iter().all(|value| allowed.contains(value)), "{tried:?}");
            }
        }
    }
}

#[test]
fn no_grid_breaks_the_promises_of_spoj() {
    for solver in wrong_solvers() {
        for tried in grids_tried(&spoj(), solver) {
            assert!(tried.len() >= 2 && tried[0].len() >= 2, "{tried:?}");
            assert_eq!((tried[0][0], solutions::last(&tried)), (0, 0), "{tried:?}");
        }
    }
}

#[test]
fn every_method_is_caught_and_named_within_the_promises_of_spoj() {
    for method in METHODS {
        let found = finding_in(family(method, 0).pop().unwrap(), &spoj()).expect(method);
        assert_eq!(name(&found), Some(method));
        assert!(found.within_spoj.is_none());
    }
}

#[test]
fn a_program_is_told_if_it_fails_only_outside_the_promises_of_spoj() {
    for solver in family("ends-ignored", 0) {
        assert!(finding_in(&solver, &spoj()).is_none());
        let within = finding_in(&solver, &seeded(0)).unwrap().within_spoj.unwrap();
        assert!(matches!(within, WithinSpoj::Passes));
    }
}

#[test]
fn a_bug_beside_ignored_corners_is_shown_within_the_promises_of_spoj() {
    let solver = |rows: &Rows| backward(&solutions::without_first(rows)).min(50_000);
    let found = finding_in_one_process(&seeded(0), |rows, _| Reply::Answer(solver(rows))).unwrap();
    assert_eq!(found.failure.cells(), 1);
    let Some(WithinSpoj::Fails(failure)) = found.within_spoj else { panic!("{found:?}") };
    assert!(Limits::SPOJ.allows(&failure.grid), "{failure:?}");
    assert!(backward(&rows(&failure.grid)) > 50_000 && failure.got() == Some(50_000));
}

#[test]
fn thin_grids_reach_the_large_answers_of_geeksforgeeks_with_no_more_cells() {
    let settings = |judge: Judge| Settings { limits: judge.limits(), ..seeded(1) };
    let cells = |judge: Judge| -> usize {
        suite::grids(1, &judge.limits(), None).map(|grid| grid.size().cells()).sum()
    };
    assert!(cells(Judge::GeeksForGeeks) < cells(Judge::LeetCode) * 11 / 10);
    for solver in family("small-infinity", 990_000) {
        let found = finding_in(&solver, &settings(Judge::GeeksForGeeks)).unwrap();
        assert_eq!(found.mistake, Some(Mistake::SmallInfinity(990_000)));
    }
}

#[test]
fn thin_grids_alone_do_not_clear_a_program_for_spoj() {
    // SPOJ's 500×500 can need 997,001, and 80×500 only 577,001.
    let settings = Settings { limits: Judge::GeeksForGeeks.limits(), ..seeded(1) };
    let found = finding_in(|rows| backward(rows).min(700_000), &settings).unwrap();
    assert!(found.within_spoj.is_none(), "{:?}", found.within_spoj);
}

#[test]
fn a_rare_wrong_answer_on_a_small_grid_is_preferred_to_a_large_failure() {
    let is_rare = |rows: &Rows| rows.len() == 3 && rows[0].len() == 3 && rows[1][1] % 50 == -37;
    for large in [Reply::Timeout, Reply::Answer(0)] {
        let found = finding_in_one_process(&seeded(1), |rows, _| match rows.concat().len() {
            200.. => large.clone(),
            _ => Reply::Answer(backward(rows) + i64::from(is_rare(rows))),
        });
        let found = found.unwrap();
        assert_eq!((found.verdict(), found.failure.cells()), (Verdict::Wrong, 9));
    }
}

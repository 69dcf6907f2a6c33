//! Each family gets its name, and nothing else does.

use super::search::assert_minimal;
use super::solutions::{METHODS, SLIPS, Solver, family, forward, greedy, without_first};
use super::*;

#[test]
fn every_variant_of_a_family_gets_its_name_and_a_minimal_grid() {
    for family_name in METHODS.into_iter().chain(SLIPS) {
        for (index, solver) in family(family_name, 0).iter().enumerate() {
            let seed = SEEDS[index % SEEDS.len()];
            let found = finding_in(solver, &seeded(seed)).expect(family_name);
            let variant = format!("{family_name} {index}, seed {seed}");
            assert_eq!(name(&found), Some(family_name), "{variant}");
            assert!(found.also.is_none(), "{variant}");
            assert!(found.failure.cells() <= 9, "{variant}: {:?}", found.failure.grid);
            assert_minimal(solver, &found.failure);
        }
    }
}

#[test]
fn a_constant_that_is_too_small_is_worked_out() {
    for (number, seed) in [99, 2001, 9999, 1 << 15].into_iter().zip(SEEDS) {
        for solver in family("small-infinity", number).into_iter().take(2) {
            let found = finding_in(solver, &within(60, 60, -1000, 1000)).unwrap();
            assert_eq!(found.mistake, Some(Mistake::SmallInfinity(number)));
        }
        let found = finding_in(family("capped-search", number).remove(0), &seeded(seed)).unwrap();
        assert_eq!(found.mistake, Some(Mistake::CappedSearch(number)));
    }
    let gives_up = family("capped-search", 500).remove(1);
    assert_eq!(finding_in(gives_up, &seeded(0)).unwrap().mistake, Some(Mistake::CappedSearch(500)));
}

#[test]
fn a_method_is_found_behind_a_slip() {
    fn greedy_walk(g: &Rows) -> i64 {
        greedy(g, |right, down| down > right)
    }
    let programs: [(Solver, _, _); 5] = [
        (|g| forward(g, |way| (way.low, way.sum)).max(1) - 1, "forward", Some("zero-alive")),
        (|g| greedy_walk(g) - 1, "greedy", Some("zero-alive")),
        (|g| greedy_walk(&without_first(g)), "greedy", Some("ends-ignored")),
        (|g| forward(g, |way| (way.low, way.from_left)), "forward", None),
        (|g| (forward(g, |way| (way.sum, way.from_left)) - 1).abs() + 1, "max-sum", None),
    ];
    for ((solver, method, slip), seed) in programs.into_iter().zip(0..) {
        let found = finding_in(solver, &seeded(seed)).unwrap();
        assert_eq!(name(&found), Some(method));
        assert!(route_count(&rows(&found.failure.grid)) > 1.0);
        let also = found.also.unwrap();
        assert_eq!((also.mistake.map(Mistake::name), also.failure.grid.size().cells()), (slip, 1));
    }
}

#[test]
fn a_crash_stays_the_verdict_when_a_method_is_behind_it() {
    let found = finding(&seeded(0), |rows| match rows.len() {
        1 => Reply::Crash(String::new()),
        _ => Reply::Answer(greedy(rows, |right, down| down > right)),
    });
    let found = found.unwrap();
    assert_eq!((found.failure.verdict(), found.mistake), (Verdict::Crash, None));
    assert_eq!(found.also.unwrap().mistake.map(Mistake::name), Some("greedy"));
}

#[test]
fn what_only_resembles_a_family_gets_no_name() {
    let solvers: [Solver; 6] = [
        // It tracks dips, but forgets them if the largest total is no loss.
        |g| if solutions::largest_total(g) >= 0 { 1 } else { backward(g) },
        |_| 1,
        |g| backward(g) + 1,
        |g| greedy(g, |right, down| down < right),
        |g| greedy(g, |_, _| true),
        |g| solutions::from_corner(g, solutions::last(g).abs() + 1),
    ];
    for (index, solver) in solvers.into_iter().enumerate() {
        for seed in SEEDS {
            assert_eq!(finding_in(solver, &seeded(seed)).unwrap().mistake, None, "solver {index}");
        }
    }
}

#[test]
fn mistakes_that_the_limits_make_alike_are_not_named() {
    // On one positive cell, `clamp-zero` and `zero-alive` both give 0.
    assert_eq!(finding_in(|_| 0, &within(1, 1, 1, 9)).unwrap().mistake, None);
}

#[test]
fn a_time_that_follows_the_routes_is_no_memo() {
    let found = finding_in_slow(&within(200, 200, -9, 9), |rows| route_count(rows) * 1e-6);
    assert_eq!((found.failure.verdict(), name(&found)), (Verdict::Timeout, Some("no-memo")));
    // 12×12 has 705,432 routes, and 13×13 has 2,704,156.
    assert_eq!(found.failure.grid.size(), Size::new(13, 13).unwrap());
}

#[test]
fn other_slow_programs_are_not_no_memo() {
    let seconds: [fn(&Rows) -> f64; 4] = [
        // It prints its whole table, or as much as fits a screen, at every step.
        |rows| (rows.concat().len() * rows.len().min(50) * rows[0].len().min(50)) as f64 * 3e-6,
        |rows| (rows.concat().len() as f64).powi(3) * 1e-6,
        |rows| if rows.len().min(rows[0].len()) > 12 { 99.0 } else { 0.001 },
        |rows| backward(rows) as f64 * rows.concat().len() as f64 * 1e-5,
    ];
    for seconds in seconds {
        let found = finding_in_slow(&within(200, 200, -1000, 1000), seconds);
        assert_eq!((found.failure.verdict(), found.mistake), (Verdict::Timeout, None));
    }
}

#[test]
fn a_memo_that_is_never_cleared_is_leftover_state() {
    let solve = |rows: &Rows, memo: &mut Memory| memoized(rows, memo, |i, j| (i, j));
    let found = finding_in_one_process(&seeded(0), |rows, memo| Reply::Answer(solve(rows, memo)));
    let found = found.unwrap();
    assert_eq!((name(&found), found.earlier.len()), (Some("leftover-state"), 1));

    let failing = rows(&found.failure.grid);
    assert_eq!(solve(&failing, &mut Memory::new()), found.failure.expected);
    let mut memo = Memory::new();
    solve(&rows(&found.earlier[0]), &mut memo);
    assert_eq!(Some(solve(&failing, &mut memo)), found.failure.got());
}

#[test]
fn state_that_takes_several_grids_to_harm_is_leftover_state_too() {
    let found = finding_in_one_process(&seeded(0), |rows, memory| {
        memory.insert((memory.len(), 0), 0);
        Reply::Answer(if memory.len() > 5 { backward(rows) + 1 } else { backward(rows) })
    });
    let found = found.unwrap();
    assert_eq!((name(&found), found.earlier.len()), (Some("leftover-state"), 5));
}

#[test]
fn leftover_state_does_not_disturb_the_naming_of_another_mistake() {
    let found = finding_in_one_process(&seeded(0), |rows, memo| {
        Reply::Answer(memoized(rows, memo, |i, j| (i, j)) - 1)
    });
    assert_eq!(name(&found.unwrap()), Some("zero-alive"));
}

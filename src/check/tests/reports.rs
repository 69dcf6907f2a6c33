//! The whole report, for each kind of finding.

use serde_json::{Value, json};

use super::solutions::{METHODS, SLIPS, family, forward, greedy};
use super::*;

fn report(finding: Finding) -> CheckReport {
    let spec = Spec {
        target: Target::File("a.py".into()),
        form: None,
        function: None,
        judge: None,
        limits: LimitOverrides::default(),
        seed: 1,
        shrink_time: Duration::MAX,
        timeout: Duration::from_secs(2),
        has_company: false,
        memory_mb: 2048,
        swaps_python: false,
    };
    CheckReport {
        spec,
        limits: seeded(1).limits,
        cases: 9,
        finding: Some(finding),
        input_mode: InputMode::Call("calculateMinimumHP".into()),
        notes: Vec::new(),
    }
}

fn parsed(finding: Finding) -> Value {
    serde_json::from_str(&report(finding).json()).unwrap()
}

#[track_caller]
fn text(finding: Finding) -> String {
    let text = report(finding).text();
    let height: usize = text.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
    assert!(height < 24, "{height} lines, and the prompt needs one:\n{text}");
    text
}

fn found(solver: impl Fn(&Rows) -> i64) -> Finding {
    finding_in(solver, &seeded(1)).unwrap()
}

fn leftover() -> Finding {
    let reply = |g: &Rows, memo: &mut Memory| Reply::Answer(memoized(g, memo, |i, j| (i, j)));
    finding_in_one_process(&seeded(1), reply).unwrap()
}

#[test]
fn every_name_fits_a_terminal() {
    for name in METHODS.into_iter().chain(SLIPS).chain(["small-infinity", "capped-search"]) {
        let text = text(found(family(name, 9999).remove(0)));
        assert!(text.contains(&format!("Mistake: {name}\n")), "{text}");
    }
}

#[test]
fn a_base_case_that_stops_early_is_not_blamed_on_its_padding_alone() {
    fn need(g: &Rows, i: usize, j: usize, memo: &mut Memory) -> i64 {
        if j == g[0].len() {
            return INFINITY;
        }
        // It should stop only at the goal.
        if i == g.len() - 1 {
            return (1 - g[i][j]).max(1);
        }
        if !memo.contains_key(&(i, j)) {
            let onward = need(g, i + 1, j, memo).min(need(g, i, j + 1, memo));
            memo.insert((i, j), (onward - g[i][j]).max(1));
        }
        memo[&(i, j)]
    }
    let text = text(found(|g| need(g, 0, 0, &mut Memory::new())));
    for part in ["Mistake: open-border", "end before the goal", "base case"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_bug_with_no_name() {
    insta::assert_snapshot!(text(found(|g| greedy(g, |_, _| true))));
}

#[test]
fn a_method_behind_a_slip() {
    insta::assert_snapshot!(text(found(|g| forward(g, |way| (way.low, way.sum)).max(1) - 1)));
}

#[test]
fn a_grid_too_large_to_draw() {
    insta::assert_snapshot!(text(found(family("small-infinity", 9999).remove(0))));
}

#[test]
fn a_fault_outside_spoj() {
    insta::assert_snapshot!(text(found(family("ends-ignored", 0).remove(1))));
}

#[test]
fn leftover_state() {
    insta::assert_snapshot!(text(leftover()));
}

#[test]
fn a_time_out() {
    let settings = within(200, 200, -9, 9);
    insta::assert_snapshot!(text(finding_in_slow(&settings, |rows| route_count(rows) * 1e-6)));
}

#[test]
fn json_has_each_part_of_a_finding() {
    let solver = family("open-border", 0).remove(0);
    let open = parsed(finding_in_one_process(&seeded(1), |g, _| Reply::Answer(solver(g))).unwrap());
    assert_eq!((&open["grid"], &open["mistake"]), (&json!([[0, -1]]), &json!("open-border")));
    assert_eq!(open["dp"], json!([[2, 2]]));
    let clue = &parsed(found(|g| greedy(g, |_, _| true)))["clues"][0];
    assert_eq!(clue["kind"], "real-route");
    assert!(clue["text"].as_str().unwrap().contains("some route"));

    assert_eq!(parsed(leftover())["earlier_grids"], json!([[[-1]]]));
    assert_eq!(parsed(found(family("ends-ignored", 0).remove(0)))["passes_within"], "spoj");
    let both = parsed(found(|g| greedy(g, |right, down| down > right) - 1));
    let slip = json!({"grid": [[0]], "expected": 1, "got": 0, "mistake": "zero-alive"});
    assert_eq!((&both["mistake"], &both["also"]), (&json!("greedy"), &slip));
}

//! The part of the report that lets a person check the verdict by hand.

use super::{WIDTH, label, paragraph, tables, wrapped};
use crate::check::diagnose::Growth;
use crate::check::{Finding, Mistake, PrintedTable, TableAccount};
use crate::model::{Grid, Move, Pos, Size, Solution};
use crate::text;

/// A longer literal would bury the report.
const MAX_LITERAL_CHARS: usize = 4 * WIDTH;
/// A longer list of moves or points keeps only its two ends.
const MAX_LISTED_STEPS: usize = 12;
/// How many of the sizes that finished in time are listed.
const LISTED_SIZES: usize = 4;
/// A larger count does not fit its column.
const MAX_EXACT_ROUTES: f64 = 1e11;

/// The grid, and after a wrong answer the printed table and the route that show it to be wrong.
pub fn of_grid(finding: &Finding) -> Option<String> {
    let failure = &finding.failure;
    if finding.mistake == Some(Mistake::LeftoverState) {
        return of_sequence(&finding.earlier, &failure.grid);
    }
    let solution = Solution::new(failure.grid.clone());
    let printed = finding.printed.as_ref();
    let wrong_cell = printed.and_then(|printed| printed.as_dp()?.first_difference);
    let got = failure.got().filter(|_| finding.output_fault.is_none());
    paragraph([
        Some(tables::draw(&solution, printed, wrong_cell.unwrap_or(Pos::START)) + "\n"),
        printed.zip(got).map(|(printed, got)| of_table(printed, &solution, got)),
        Some(match got {
            Some(got) => route(&solution, got),
            None => label("The answer") + &failure.expected.to_string(),
        }),
        Some(literal("For the judge", &failure.grid)),
    ])
}

fn of_sequence(earlier: &[Grid], failing: &Grid) -> Option<String> {
    let first = match earlier {
        [only] => literal("First this", only),
        _ => label("First") + &format!("{} other grids: --json gives them", earlier.len()),
    };
    paragraph([Some(first), Some(literal("Then this", failing))])
}

fn of_table(printed: &PrintedTable, solution: &Solution, got: i64) -> String {
    let TableAccount { mut text, formula, remark } = printed.explain(solution, got);
    if let Some(formula) = formula {
        let unbreakable = formula.replace(' ', "\u{a0}");
        text += &format!(" {unbreakable}.");
    }
    if let Some(remark) = remark {
        text += &format!(" {remark}");
    }
    wrapped(&label("Your table"), &text)
}

/// Where the cheapest route runs out on an answer that is too low, or how it survives on less.
fn route(solution: &Solution, got: i64) -> String {
    let route = solution.route();
    let right = solution.answer();
    let moves = abridged(route.moves().map(Move::arrow));
    let has_choice = solution.size().route_count() > 1.0;
    let name =
        if has_choice { format!("the best route, {moves},") } else { "the only route".into() };
    if got > right {
        let points = abridged(route.points(right));
        return wrapped(&label("Too high"), &format!("From {right}, {name} survives: {points}."));
    }
    let text = match route.points(got.max(1)).position(|points| points < 1) {
        Some(step) if got >= 1 => {
            let cell = route.cells()[step];
            let points = abridged(route.points(got).take(step + 1));
            format!("From {got}, {name} runs out at {cell}: {points}.")
        }
        _ => format!("A start of {got} has run out already: it takes 1 or more."),
    };
    wrapped(&label("Too low"), &text)
}

fn abridged(steps: impl Iterator<Item = impl ToString>) -> String {
    let mut steps: Vec<_> = steps.map(|step| step.to_string()).collect();
    if steps.len() > MAX_LISTED_STEPS {
        let kept = MAX_LISTED_STEPS / 4;
        steps.splice(kept..steps.len() - kept, ["…".to_owned()]);
    }
    steps.join(" ")
}

/// On one line, so that it can be copied whole.
fn literal(name: &str, grid: &Grid) -> String {
    if grid.size().cells() <= MAX_LITERAL_CHARS {
        let literal = text::literal(grid);
        if literal.len() <= MAX_LITERAL_CHARS {
            return label(name) + &literal;
        }
    }
    label(name) + "too large to show: --save FILE or --json gives it"
}

/// The last sizes that finished, and the one that did not.
pub fn of_growth(growth: &Growth, slow: &Grid, limit: &str) -> String {
    let mut rows = vec![columns("Size", "Routes", "Time")];
    let listed = growth.len().saturating_sub(LISTED_SIZES);
    for (size, time) in &growth[listed..] {
        rows.push(timing(*size, &format!("{:.3}s", time.as_secs_f64())));
    }
    rows.push(timing(slow.size(), &format!("over {limit}")));
    let (min, max) = slow.value_range().into_inner();
    let values =
        if min == max { format!("are all {min}") } else { format!("go from {min} to {max}") };
    rows.push(format!("  Its values {values}. --save FILE or --json gives the grid."));
    rows.join("\n")
}

fn timing(size: Size, time: &str) -> String {
    let routes = size.route_count();
    let routes =
        if routes < MAX_EXACT_ROUTES { format!("{routes:.0}") } else { format!("{routes:.1e}") };
    columns(&size.to_string(), &routes, time)
}

fn columns(size: &str, routes: &str, time: &str) -> String {
    format!("  {size:<9}{routes:>12}{time:>14}")
}

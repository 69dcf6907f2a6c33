//! The report as one JSON object.

use serde::Serializer;
use serde_json::{Value, json};

use super::CheckReport;
use crate::check::diagnose::{SecondFailure, WithinSpoj};
use crate::check::{Finding, Judge, Mistake, Observation, Verdict};
use crate::model::{Grid, Pos, Solution};

/// In the order in which they are written.
pub type Fields = Vec<(&'static str, Value)>;

pub fn object(fields: Fields) -> String {
    let mut bytes = Vec::new();
    serde_json::Serializer::new(&mut bytes)
        .collect_map(fields)
        .expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

pub fn fields(report: &CheckReport) -> Fields {
    let mut fields = vec![
        ("verdict", json!(report.verdict().name())),
        ("cases", json!(report.cases)),
        ("seed", json!(report.spec.seed)),
    ];
    fields.extend(report.finding.iter().flat_map(of_finding));
    if !report.notes.is_empty() {
        fields.push(("notes", json!(report.notes)));
    }
    fields
}

fn of_finding(finding: &Finding) -> Fields {
    let mut fields = of_failure(&finding.failure, "mistake", finding.mistake.map(Mistake::name));
    let clues = finding.clues.iter().map(|clue| json!({"kind": clue.kind(), "text": clue.text()}));
    fields.push(("clues", clues.collect()));
    if finding.verdict() == Verdict::Wrong {
        fields.push(("dp", right_table(&finding.failure.grid)));
    }
    if let Some(printed) = &finding.printed {
        fields.push(("printed_dp", json!(printed.table.rows)));
    }
    if let Some(SecondFailure { failure, mistake }) = &finding.also {
        let also = of_failure(failure, "mistake", mistake.map(Mistake::name));
        fields.push(("also", Value::from_iter(also)));
    }
    if !finding.earlier.is_empty() {
        fields.push(("earlier_grids", finding.earlier.iter().map(rows).collect()));
    }
    match &finding.within_spoj {
        None => {}
        Some(WithinSpoj::Passes) => fields.push(("passes_within", json!(Judge::Spoj.name()))),
        Some(WithinSpoj::Fails(failure)) => {
            let within = of_failure(failure, "judge", Some(Judge::Spoj.name()));
            fields.push(("fails_within", Value::from_iter(within)));
        }
    }
    fields
}

/// The grid and both answers, and one more field.
fn of_failure(failure: &Observation, key: &'static str, name: Option<&str>) -> Fields {
    vec![
        ("grid", rows(&failure.grid)),
        ("expected", json!(failure.expected)),
        ("got", json!(failure.got())),
        (key, json!(name)),
    ]
}

fn rows(grid: &Grid) -> Value {
    grid.rows().collect()
}

fn right_table(grid: &Grid) -> Value {
    let solution = Solution::new(grid.clone());
    let size = grid.size();
    let row = |row| Value::from_iter((0..size.cols()).map(|col| solution.dp(Pos::new(row, col))));
    (0..size.rows()).map(row).collect()
}

//! The report as one JSON object.

use serde::Serialize;

use super::CheckReport;
use crate::check::diagnose::WithinSpoj;
use crate::check::{Finding, Judge, Mistake, Observation, Verdict};
use crate::model::{Grid, Pos, Solution};

type JsonRows<T> = Vec<Vec<T>>;

#[derive(Serialize)]
struct JsonReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    verdict: &'static str,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    finding: Option<JsonFinding>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

#[derive(Serialize)]
struct JsonError<'a> {
    file: &'a str,
    verdict: &'a str,
    error: &'a str,
}

#[derive(Serialize)]
struct JsonFinding {
    #[serde(flatten)]
    failure: JsonFailure,
    clues: Vec<JsonClue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dp: Option<JsonRows<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed_dp: Option<JsonRows<Option<i64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    also: Option<JsonFailure>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_grids: Vec<JsonRows<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes_within: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fails_within: Option<JsonJudgeFailure>,
}

#[derive(Serialize)]
struct JsonJudgeFailure {
    judge: &'static str,
    grid: JsonRows<i32>,
    expected: i64,
    got: Option<i64>,
}

#[derive(Serialize)]
struct JsonFailure {
    grid: JsonRows<i32>,
    expected: i64,
    got: Option<i64>,
    mistake: Option<&'static str>,
}

#[derive(Serialize)]
struct JsonClue {
    kind: &'static str,
    text: String,
}

pub fn of_report(report: &CheckReport, file: Option<&str>) -> serde_json::Result<String> {
    serde_json::to_string(&JsonReport {
        file,
        verdict: report.verdict().name(),
        cases: report.cases,
        seed: report.spec.seed,
        finding: report.finding.as_ref().map(JsonFinding::new),
        notes: &report.notes,
    })
}

pub fn of_error(file: &str, verdict: &str, error: &str) -> serde_json::Result<String> {
    serde_json::to_string(&JsonError { file, verdict, error })
}

impl JsonFinding {
    fn new(finding: &Finding) -> Self {
        let clues =
            finding.clues.iter().map(|clue| JsonClue { kind: clue.kind(), text: clue.text() });
        let (passes_within, fails_within) = match &finding.within_spoj {
            None => (None, None),
            Some(WithinSpoj::Passes) => (Some(Judge::Spoj.name()), None),
            Some(WithinSpoj::Fails(failure)) => {
                let JsonFailure { grid, expected, got, .. } = JsonFailure::new(failure, None);
                (None, Some(JsonJudgeFailure { judge: Judge::Spoj.name(), grid, expected, got }))
            }
        };
        let is_wrong = finding.verdict() == Verdict::Wrong;
        Self {
            failure: JsonFailure::new(&finding.failure, finding.mistake),
            clues: clues.collect(),
            dp: is_wrong.then(|| right_table(&finding.failure.grid)),
            printed_dp: finding.printed.as_ref().map(|printed| printed.table.rows()),
            also: finding.also.as_ref().map(|also| JsonFailure::new(&also.failure, also.mistake)),
            earlier_grids: finding.earlier.iter().map(|grid| grid.rows().collect()).collect(),
            passes_within,
            fails_within,
        }
    }
}

impl JsonFailure {
    fn new(failure: &Observation, mistake: Option<Mistake>) -> Self {
        Self {
            grid: failure.grid.rows().collect(),
            expected: failure.expected,
            got: failure.got(),
            mistake: mistake.map(Mistake::name),
        }
    }
}

fn right_table(grid: &Grid) -> JsonRows<i64> {
    let solution = Solution::new(grid.clone());
    let size = grid.size();
    let row = |row| (0..size.cols()).map(|col| solution.dp(Pos::new(row, col))).collect();
    (0..size.rows()).map(row).collect()
}

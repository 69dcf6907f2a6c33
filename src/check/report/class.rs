//! The results of a class: a line for each file, and the totals.

use std::path::Path;

use super::{CheckReport, grid_in_brief, json};
use crate::check::diagnose::WithinSpoj;
use crate::check::{Mistake, Verdict};
use crate::text::{counted, printable};

const NOT_CHECKED: &str = "not-checked";
const VERDICT_WIDTH: usize = NOT_CHECKED.len();
const MISTAKE_WIDTH: usize = Mistake::LeftoverState.name().len();

pub struct FileResult<'a> {
    pub path: &'a Path,
    /// The report, or why there is none.
    pub checked: Result<CheckReport, String>,
}

impl FileResult<'_> {
    /// `None` if it could not be checked.
    pub fn verdict(&self) -> Option<Verdict> {
        self.checked.as_ref().ok().map(CheckReport::verdict)
    }

    /// The file's name padded to `name_width`, its verdict, its mistake and its failing grid.
    pub fn line(&self, name_width: usize) -> String {
        let name = self.path.display().to_string();
        let verdict = self.verdict().map_or(NOT_CHECKED, Verdict::name);
        let detail = match self.checked.as_ref().map(|report| &report.finding) {
            Ok(None) => String::new(),
            Ok(Some(finding)) => {
                let mistake = finding.mistake.map_or("-", Mistake::name);
                let grid = grid_in_brief(&finding.failure.grid);
                let passes = matches!(finding.within_spoj, Some(WithinSpoj::Passes));
                let remark = if passes { "only outside SPOJ's limits" } else { "" };
                format!("{mistake:MISTAKE_WIDTH$}  {grid}  {remark}")
            }
            Err(error) => {
                // The rest is advice and the compiler's messages, which its own check gives.
                let error = error.strip_prefix(&name).unwrap_or(error).trim_start();
                let line = error.lines().next().unwrap_or_default().trim_end_matches(':');
                line.split_once(": ").map_or(line, |(reason, _)| reason).to_owned()
            }
        };
        printable(format!("{name:name_width$}  {verdict:VERDICT_WIDTH$}  {detail}").trim_end())
    }

    pub fn json(&self) -> String {
        let mut fields = match &self.checked {
            Ok(report) => json::fields(report),
            Err(error) => vec![("verdict", NOT_CHECKED.into()), ("error", error.as_str().into())],
        };
        fields.insert(0, ("file", self.path.to_string_lossy().into()));
        json::object(fields)
    }
}

/// Counts the files by their [`FileResult::verdict`].
pub fn totals(verdicts: &[Option<Verdict>], seed: u64) -> String {
    let mut counts = Vec::new();
    for kind in Verdict::ALL.map(Some).into_iter().chain([None]) {
        let count = verdicts.iter().filter(|&&verdict| verdict == kind).count();
        if count > 0 {
            counts.push(format!("{count} {}", kind.map_or(NOT_CHECKED, Verdict::name)));
        }
    }
    let files = counted(verdicts.len() as u64, "file");
    format!(
        "{files}: {}.\nFor a file's whole report, check it alone with --seed {seed}.",
        counts.join(", ")
    )
}

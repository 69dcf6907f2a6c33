//! The report as paragraphs, with what helps most first. It usually fits 24 lines.

use super::{CheckReport, evidence, grid_in_brief, paragraph, wrapped};
use crate::check::diagnose::{OutputFault, QUICK_CELLS, SecondFailure, WithinSpoj};
use crate::check::{Finding, InputMode, Limits, Mistake, Observation, Reply, Verdict, excerpt};
use crate::text;

const SHOWN_CLUES: usize = 2;
/// What a program prints on its way to an answer is seldom the point.
const DEBUG_OUTPUT_LINES: usize = 3;
/// A program that got past grids of this size can read its input.
const ECHOED_CELLS: usize = 9;
const TIMEOUT_ADVICE: &str = "--timeout allows more time.";
/// Printing this many bytes takes a noticeable share of the time allowed.
const MIN_FLOOD_BYTES: usize = 100_000;
const FLOOD_ADVICE: &str =
    "It prints a great deal, which takes time. Take the prints out, and check again.";
const IDLE_ADVICE: &str = "It used little CPU time, so the machine was busy, or the program was \
    waiting for something. Check again, or allow more time with --timeout.";
const TABLE_ADVICE: &str =
    "If it fills a dp table, print that and check again to see the first wrong cell.";
const UNREAD_TABLE_ADVICE: &str = "No dp table was found in what it printed. To see the first wrong \
    cell, print one at the end: only its numbers, a row a line.";

impl CheckReport {
    pub fn text(&self) -> String {
        let mut report = match &self.finding {
            Some(finding) => self.failed(finding),
            None => self.passed(),
        };
        for note in &self.notes {
            report.push('\n');
            report += &wrapped("", &text::printable(note));
        }
        report
    }

    fn failed(&self, finding: &Finding) -> String {
        let failure = &finding.failure;
        let printed = paragraph([self.stdout(failure), self.stderr(failure)]);
        // A program that gave no answer has most likely said why.
        let (explanation, debug_output) = match finding.verdict() {
            Verdict::Crash | Verdict::BadOutput => (printed, None),
            Verdict::Wrong if finding.printed.is_some() => (None, None),
            Verdict::Passed | Verdict::Wrong | Verdict::Timeout => (None, printed),
        };
        let paragraphs = [
            paragraph([
                Some(wrapped("", &self.headline(finding))),
                finding.within_spoj.as_ref().map(|within| within_spoj(within, &self.limits)),
                finding.output_fault.map(|fault| wrapped("", self.output_advice(fault))),
            ]),
            explanation,
            paragraph([diagnosis(finding), finding.also.as_ref().map(second_failure)]),
            self.evidence(finding),
            paragraph([self.input(finding), debug_output]),
            Some(wrapped("", &self.summary(finding))),
        ];
        paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    fn passed(&self) -> String {
        let Limits { min, max, .. } = self.limits;
        let subject = self.subject();
        let cases = self.cases;
        let grids = if cases == 1 { "the only grid".into() } else { format!("all {cases} grids") };
        let [tall, wide] = self.limits.largest_sizes();
        let sizes = if tall == wide { tall.to_string() } else { format!("{tall} and {wide}") };
        let repeat = format!("Repeat with --seed {}.", self.spec.seed).replace(' ', "\u{a0}");
        let extent = format!("They went up to {sizes}, with values from {min} to {max}. {repeat}");
        format!("Passed: {subject} was right on {grids}.\n{}", wrapped("", &extent))
    }

    fn subject(&self) -> &str {
        match &self.input_mode {
            InputMode::Call(method) => method,
            InputMode::Stdin(_) => "the program",
        }
    }

    fn headline(&self, finding: &Finding) -> String {
        let failure = &finding.failure;
        let (title, action) = match &failure.run.reply {
            Reply::Answer(got) if finding.output_fault.is_some() => {
                ("Extra output", format!("printed {got} last, not {},", failure.expected))
            }
            Reply::Answer(got) => {
                ("Wrong answer", format!("gave {got}, not {},", failure.expected))
            }
            Reply::Crash(how) => ("Crash", format!("ended with {how}")),
            Reply::Timeout => ("Time-out", format!("ran for over {:?}", self.spec.timeout)),
            Reply::Unreadable if failure.run.stdout.trim().is_empty() => {
                ("No output", "gave no answer".into())
            }
            Reply::Unreadable => ("Unreadable output", "gave no 64-bit integer".into()),
        };
        let subject = self.subject();
        let size = failure.grid.size();
        let which = if is_too_slow(failure) { "one" } else { "this" };
        format!("{title}: {subject} {action} on {which} {size} grid.")
    }

    fn output_advice(&self, fault: OutputFault) -> &'static str {
        match (fault, &self.input_mode) {
            (OutputFault::TableLast, _) => {
                "Its output ends with a table, and only the last integer counts. Print the answer \
                 last, or the table to stderr."
            }
            (OutputFault::NumbersAfterAnswer, _) => {
                "It prints the answer, but only the last integer counts. Print the answer last, or \
                 the rest to stderr."
            }
            (OutputFault::PrintedElsewhere, InputMode::Call(_)) => {
                "It prints the answer, but has to return it."
            }
            (OutputFault::PrintedElsewhere, InputMode::Stdin(_)) => {
                "It prints the answer to stderr, but only stdout counts."
            }
        }
    }

    /// A program that expects another form fails in ways that no grid explains.
    fn input(&self, finding: &Finding) -> Option<String> {
        let grid = &finding.failure.grid;
        let has_run_others = self.cases > 1 || finding.within_spoj.is_some();
        let has_read_one = finding.verdict() == Verdict::Wrong && has_run_others;
        let is_call = matches!(self.input_mode, InputMode::Call(_));
        if is_call || grid.size().cells() > ECHOED_CELLS || has_read_one || is_explained(finding) {
            return None;
        }
        let input = excerpt::start(&String::from_utf8_lossy(&self.input_mode.encode(grid)));
        Some(format!("Its stdin (--format chooses another form):\n{input}"))
    }

    fn evidence(&self, finding: &Finding) -> Option<String> {
        let limit = format!("{:?}", self.spec.timeout);
        match &finding.growth {
            Some(growth) => Some(evidence::of_growth(growth, &finding.failure.grid, &limit)),
            None if is_too_slow(&finding.failure) => None,
            None => evidence::of_grid(finding),
        }
    }

    fn stdout(&self, failure: &Observation) -> Option<String> {
        let stdout = &failure.run.stdout;
        // Bare, the answer is in the report already.
        if failure.verdict() == Verdict::Wrong && stdout.trim().parse::<i64>().is_ok() {
            return None;
        }
        match self.input_mode {
            InputMode::Call(_) => printed("It returned", stdout, failure),
            InputMode::Stdin(_) => printed("The end of its stdout", stdout, failure),
        }
    }

    fn stderr(&self, failure: &Observation) -> Option<String> {
        let title = match self.input_mode {
            InputMode::Call(_) => "The end of what it printed",
            InputMode::Stdin(_) => "The end of its stderr",
        };
        printed(title, &failure.run.stderr, failure)
    }

    fn summary(&self, finding: &Finding) -> String {
        let mut lines = Vec::new();
        if would_gain_from_table(finding) {
            lines.push(self.table_advice(&finding.failure).to_owned());
        }
        if finding.is_cut_short {
            lines.push("The grid was shrunk until --shrink-time ran out.".to_owned());
        }
        lines.push(format!("Repeat with --seed {}.", self.spec.seed));
        lines.join("\n")
    }

    /// What it printed may be its table, in a form that cannot be read.
    fn table_advice(&self, failure: &Observation) -> &'static str {
        let has_printed = self.stdout(failure).is_some() || self.stderr(failure).is_some();
        if has_printed { UNREAD_TABLE_ADVICE } else { TABLE_ADVICE }
    }
}

fn is_explained(finding: &Finding) -> bool {
    finding.mistake.is_some() || finding.output_fault.is_some()
}

/// A named mistake says more than a wrong cell would.
fn would_gain_from_table(finding: &Finding) -> bool {
    finding.verdict() == Verdict::Wrong && finding.printed.is_none() && !is_explained(finding)
}

/// Whether it is the size of the grid that matters, and not what is in it.
fn is_too_slow(failure: &Observation) -> bool {
    failure.verdict() == Verdict::Timeout && failure.grid.size().cells() > QUICK_CELLS
}

fn within_spoj(within: &WithinSpoj, tried: &Limits) -> String {
    let limits = "SPOJ's limits (2 to 500 a side, both corners 0)";
    let fact = match within {
        WithinSpoj::Fails(failure) => {
            format!("It fails within {limits} too. {}", in_brief(failure))
        }
        WithinSpoj::Passes if tried.size.contains(Limits::SPOJ.size.goal()) => {
            format!("It fails only outside {limits}.")
        }
        WithinSpoj::Passes => format!("Up to {}, it fails only outside {limits}.", tried.size),
    };
    wrapped("", &format!("{fact} If that is your judge, add --judge spoj."))
}

/// A name says more than any clue, and so does a table that can be held against the right one.
fn diagnosis(finding: &Finding) -> Option<String> {
    if let Some(mistake) = finding.mistake {
        let cause = wrapped("  ", &mistake.cause());
        let fix = wrapped("  Fix: ", &mistake.fix());
        return Some(format!("Mistake: {}\n{cause}\n{fix}", mistake.name()));
    }
    if finding.printed.as_ref().is_some_and(|printed| printed.as_dp().is_some()) {
        return None;
    }
    let shown = finding.clues.iter().take(SHOWN_CLUES);
    let advice = timeout_advice(&finding.failure).map(|advice| wrapped("", advice));
    paragraph(shown.map(|clue| Some(wrapped("Clue: ", &clue.text()))).chain([advice]))
}

fn timeout_advice(failure: &Observation) -> Option<&'static str> {
    let run = &failure.run;
    if run.reply != Reply::Timeout {
        None
    } else if is_too_slow(failure) && run.stdout.len() + run.stderr.len() >= MIN_FLOOD_BYTES {
        Some(FLOOD_ADVICE)
    } else if run.was_idle {
        Some(IDLE_ADVICE)
    } else {
        Some(TIMEOUT_ADVICE)
    }
}

fn second_failure(SecondFailure { failure, mistake }: &SecondFailure) -> String {
    let title = mistake.map_or("a second fault", Mistake::name);
    let cause = mistake.map(Mistake::cause).unwrap_or_default();
    wrapped("Also: ", format!("{title}. {} {cause}", in_brief(failure)).trim_end())
}

/// A failure in one sentence.
fn in_brief(failure: &Observation) -> String {
    let action = match failure.run.reply {
        Reply::Answer(got) => format!("gave {got}, not {}", failure.expected),
        Reply::Crash(_) => "crashed".to_owned(),
        Reply::Timeout => "ran out of time".to_owned(),
        Reply::Unreadable => "gave no answer".to_owned(),
    };
    format!("On {} it {action}.", grid_in_brief(&failure.grid))
}

fn printed(title: &str, text: &str, failure: &Observation) -> Option<String> {
    if text.trim().is_empty() {
        return None;
    }
    let excerpt = match failure.verdict() {
        Verdict::Crash => excerpt::end(text),
        _ => excerpt::last(text, DEBUG_OUTPUT_LINES),
    };
    Some(format!("{title}:\n{excerpt}"))
}

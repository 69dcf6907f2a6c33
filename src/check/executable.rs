//! A real program: a process for each grid, which reads stdin and answers on stdout.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::submission::{self, Workshop};
use super::{Error, Interrupt, Program, Reply, Run, process};
use crate::format::{self, Form};
use crate::model::Grid;

/// How the user's code gets its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feed {
    Stdin(Form),
    /// Our driver reads the grid, and calls this method of the class `Solution`.
    Call(&'static str),
}

impl Feed {
    pub fn stdin(form: Option<Form>) -> Self {
        Self::Stdin(form.unwrap_or(Form::Sized))
    }

    /// What the process finds on its stdin.
    pub fn input(self, grid: &Grid) -> Vec<u8> {
        let form = match self {
            Self::Stdin(form) => form,
            Self::Call(_) => Form::Sized,
        };
        let mut input = Vec::new();
        format::write_exact(&mut input, grid, form).expect("writing to memory cannot fail");
        input
    }
}

pub struct Executable<'a> {
    command: Command,
    feed: Feed,
    timeout: Duration,
    interrupt: &'a Interrupt,
    /// Where it was built, if we built it.
    workshop: Option<Workshop<'a>>,
}

impl<'a> Executable<'a> {
    /// Any program, run with no shell.
    pub fn command(
        program: &OsStr,
        args: &[impl AsRef<OsStr>],
        form: Option<Form>,
        timeout: Duration,
        interrupt: &'a Interrupt,
    ) -> Self {
        let mut command = Command::new(program);
        command.args(args);
        Self { command, feed: Feed::stdin(form), timeout, interrupt, workshop: None }
    }

    /// Builds a source file, written as for a judge.
    pub fn submission(
        path: &Path,
        form: Option<Form>,
        timeout: Duration,
        interrupt: &'a Interrupt,
    ) -> Result<Self, Error> {
        let (command, feed, workshop) = submission::build(path, form, interrupt)?;
        Ok(Self { command, feed, timeout, interrupt, workshop: Some(workshop) })
    }

    pub fn feed(&self) -> Feed {
        self.feed
    }
}

impl Program for Executable<'_> {
    fn run(&mut self, grid: &Grid) -> Result<Run, Error> {
        let input = self.feed.input(grid);
        let mut finished = process::run(&mut self.command, &input, self.timeout, self.interrupt)?;
        if let Some(workshop) = &self.workshop {
            workshop.check_call(self.feed, finished.status)?;
            finished.stderr = workshop.in_users_terms(&finished.stderr);
        }
        let reply = match finished.status {
            None => Reply::Timeout,
            Some(status) if !status.success() => Reply::Crash(process::describe(status)),
            Some(_) => last_integer(&finished.stdout).map_or(Reply::Unreadable, Reply::Answer),
        };
        Ok(Run { reply, stdout: finished.stdout, stderr: finished.stderr })
    }
}

/// Digits inside a word or a fraction are no integer, but `7.0` is. One that overflows is `None`.
fn last_integer(output: &str) -> Option<i64> {
    let in_word = |c: char| c.is_ascii_alphanumeric() || "_.+-".contains(c);
    let output = without_escapes(output);
    let words = output.rsplit(|c| !in_word(c));
    let integer = words.flat_map(|word| word.rsplit("...")).find_map(|word| {
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        let is_integer = !digits.is_empty()
            && digits.bytes().all(|byte| byte.is_ascii_digit())
            && fraction.bytes().all(|byte| byte == b'0');
        is_integer.then_some(whole)
    });
    integer?.parse().ok()
}

/// The numbers in a colour code, such as `ESC[1;32m`, are no part of what the user sees.
fn without_escapes(output: &str) -> String {
    let mut pieces = output.split('\x1b');
    let first = pieces.next();
    let rest = pieces.filter_map(|piece| piece.split_once(|c: char| c.is_ascii_alphabetic()));
    first.into_iter().chain(rest.map(|(_code, text)| text)).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_last_integer() {
        for (output, answer) in [
            ("7", Some(7)),
            ("dp 3 4\r\n-7\r\n~\r\n", Some(-7)),
            ("Case #1: 7.", Some(7)),
            ("Enter the grid...7", Some(7)),
            ("answer=7 (0.25 s, 12ms, dp2)", Some(7)),
            ("答案7", Some(7)),
            ("\x1b[1;32m7\x1b[0m", Some(7)),
            ("answer\x1b[33m7\x1b(B\x1b[0;39m", Some(7)),
            ("7.00", Some(7)),
            ("7.5", None),
            ("inf", None),
            ("1e+09", None),
            ("3 99999999999999999999", None),
            ("", None),
        ] {
            assert_eq!(last_integer(output), answer, "{output:?}");
        }
    }
}

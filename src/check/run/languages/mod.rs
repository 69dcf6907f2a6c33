//! All that a check knows of each language.

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::ops::Range;
use std::path::Path;

use super::source::build_dir::BuildDir;
use super::source::entry::EntryPoint;
use super::source::outline::Outline;
use super::source::tokens::{Syntax, Token};
use crate::check::CheckError;
use crate::check::run::process::Launch;

const LANGUAGES: [&SourceLanguage; 5] =
    [&python::PYTHON, &cpp::CPP, &java::JAVA, &javascript::JAVASCRIPT, &rust::RUST];

pub struct SourceLanguage {
    pub name: &'static str,
    /// In lower case, the usual one first.
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    /// Runs of tokens that show a program to read its stdin.
    pub stdin_signs: &'static [&'static str],
    /// Runs of tokens that show a program to open a file.
    pub file_signs: &'static [&'static str],
    /// Whether a file runs from its top, and so needs no function `main`.
    pub is_script: bool,
    /// Finds the functions and classes.
    pub outline: for<'a> fn(&'a str, Vec<Token<'a>>) -> Outline<'a>,
    /// The lines that bring in code from outside the standard library, and that a build can try
    /// to do without.
    pub foreign_imports: fn(&Outline, file: &Path) -> Vec<Range<usize>>,
    /// Builds a driver that calls the entry, or with no entry, the program as it is.
    pub build: fn(&mut BuildDir, &Outline, Option<&EntryPoint>) -> Result<Launch, CheckError>,
    /// Finds in a crashed program's output a better account than its exit status, given the name
    /// of the user's file. Takes out of the output what the account replaces.
    pub explain_crash: fn(&mut String, &str) -> Option<String>,
    /// Finds in a compiler's or a crashed program's output the name of a library or file that is
    /// not installed.
    pub missing_module: fn(&str) -> Option<&str>,
}

/// The text between the first of the pairs of `signs` that one line of `output` has.
fn between<'a>(output: &'a str, signs: &[(&str, &str)]) -> Option<&'a str> {
    output.lines().find_map(|line| {
        signs
            .iter()
            .find_map(|(before, after)| Some(line.split_once(before)?.1.split_once(after)?.0))
    })
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// Such as `Python (.py), C++ (.cpp)`.
    pub fn list() -> String {
        LANGUAGES
            .map(|language| format!("{} (.{})", language.name, language.extensions[0]))
            .join(", ")
    }

    pub fn read<'a>(&self, text: &'a str) -> Outline<'a> {
        (self.outline)(text, super::source::tokens::tokens(text, &self.syntax))
    }
}

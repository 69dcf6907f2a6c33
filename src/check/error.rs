//! Why a check could not be made. None of these says that the solution is wrong.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::model::SizeError;

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error("change --rows or --cols")]
    BadSize(#[source] SizeError),
    #[error("{judge} has at least {side} rows and columns: change --rows, --cols or --judge")]
    TooNarrow { judge: &'static str, side: usize },
    #[error("cannot read {}", .0.display())]
    Read(PathBuf, #[source] io::Error),
    #[error(
        "{} is none of {known}: \
         to test any other program, put its command after --, as in `minpoints check -- ./solver`",
        .path.display()
    )]
    UnknownLanguage { path: PathBuf, known: String },
    #[error(
        "found nothing to run in {}: it needs a class Solution or a function, such as \
         calculateMinimumHP(dungeon), minPoints(rows, cols, grid) or minPoints(grid, rows, cols), \
         or a main that reads stdin",
        .0.display()
    )]
    NothingToRun(PathBuf),
    #[error("{} has no function {name} that takes a grid{}", .path.display(), choices(.known))]
    NoSuchFunction { path: PathBuf, name: String, known: Vec<String> },
    #[error(
        "{} ignores its input, and prints the same for every grid: read the grid from stdin, \
         or give it a function that takes one, such as calculateMinimumHP(dungeon)",
        .0.display()
    )]
    IgnoresInput(PathBuf),
    #[error(
        "{0} takes an array without its sizes, so it is built for one fixed size: \
         pass the sizes too, as in {0}(grid, rows, cols), or take a vector of vectors"
    )]
    FixedSize(String),
    #[error(
        "{} ignores its input, and opens a file: read the grid from stdin, as on a judge",
        .0.display()
    )]
    ReadsFile(PathBuf),
    #[error(
        "cannot call {function} as a judge would, which is like calculateMinimumHP(dungeon), \
         minPoints(rows, cols, grid) or minPoints(grid, rows, cols):\n{messages}"
    )]
    CannotCall { function: String, messages: String },
    #[error(
        "the file was still loading after {0:?}, before any grid: \
         take out any loop or wait that is outside its functions"
    )]
    SlowToLoad(Duration),
    #[error(
        "{} is Python 2 (see line {line}), and python2 was not found: \
         install it, or change the file to Python 3",
        .path.display()
    )]
    Python2 { path: PathBuf, line: String },
    #[error("{} has no main that reads stdin, so --format has no use: leave it out", .0.display())]
    NeedlessFormat(PathBuf),
    #[error("{0} is needed for this file, but was not found: install it, or add it to PATH")]
    MissingTool(&'static str),
    #[error(
        "{tool} was found, but does not work here: \
         install it again, or put the right one first on PATH:\n{messages}"
    )]
    BrokenTool { tool: &'static str, messages: String },
    #[error(
        "the compiler lacks {feature}, and could not build {} without it: \
         install a newer one, or mend this:\n{messages}",
        .path.display()
    )]
    OldCompiler { path: PathBuf, feature: &'static str, messages: String },
    #[error(
        "{} needs {name}, which was not found: install it, or check the name:\n{messages}",
        .path.display()
    )]
    MissingModule { path: PathBuf, name: String, messages: String },
    #[error("{} does not compile:\n{messages}", .path.display())]
    Compile { path: PathBuf, messages: String },
    #[error("{0} was not found: check the spelling, and write ./NAME for a program in this folder")]
    MissingCommand(String),
    #[error("'{0}' was not found: there is no shell, so quote each argument by itself")]
    QuotedCommand(String),
    #[error("no permission to run {0}: if it is a script, put its interpreter before it")]
    NotExecutable(String),
    #[error("cannot start {0}")]
    Start(String, #[source] io::Error),
    #[error("cannot use the temporary folder (TMPDIR chooses another)")]
    Scratch(#[source] io::Error),
    #[error("lost touch with the program")]
    Supervise(#[source] io::Error),
    #[error("interrupted")]
    Interrupted,
}

impl CheckError {
    /// Whether this is a compile error with any of `words` in it.
    pub(super) fn complains_of(&self, words: &[&str]) -> bool {
        let Self::Compile { messages, .. } = self else { return false };
        words.iter().any(|word| messages.contains(word))
    }

    /// Puts a compile error down to the compiler, which lacks `feature`.
    pub(super) fn for_lack_of(self, feature: &'static str) -> Self {
        match self {
            Self::Compile { path, messages } => Self::OldCompiler { path, feature, messages },
            other => other,
        }
    }
}

fn choices(known: &[String]) -> String {
    if known.is_empty() { String::new() } else { format!(": choose from {}", known.join(", ")) }
}

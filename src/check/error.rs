//! Why a check could not be made. None of these says that the solution is wrong.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}", .0.display())]
    Read(PathBuf, #[source] io::Error),
    #[error(
        "{} is not Python (.py), C++ (.cpp) or Java (.java): \
         to test any other program, put its command after --, as in `minpoints check -- ./solver`",
        .0.display()
    )]
    UnknownLanguage(PathBuf),
    #[error(
        "found nothing to run in {}: it needs a class Solution with a public \
         calculateMinimumHP(dungeon), minPoints(rows, cols, grid) or minPoints(grid, rows, cols), \
         or a main that reads stdin",
        .0.display()
    )]
    NothingToRun(PathBuf),
    #[error("{} has no main that reads stdin, so --format has no use: leave it out", .0.display())]
    NeedlessFormat(PathBuf),
    #[error("{0} is needed for this file, but was not found: install it, or add it to PATH")]
    MissingTool(&'static str),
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

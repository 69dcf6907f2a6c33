//! Builds and runs a real program: a source file, or any command.

mod answer;
mod executable;
mod input;
mod languages;
mod process;
mod setup;
mod source;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::time::Duration;

pub use self::answer::integers;
pub use self::executable::Executable;
pub use self::input::{InputMode, StdinLayout};
pub use self::process::{Cancel, DEFAULT_MEMORY_MB, defer_signals};

use self::languages::SourceLanguage;
use super::{Judge, LimitOverrides};
use crate::text::Form;

/// Every build and run shares this. A run that confirms a time-out has it alone.
static MACHINE: RwLock<()> = RwLock::new(());

/// Which program to check, and how. It can be built again after each save, on any thread.
#[derive(Clone, Debug)]
pub struct Spec {
    pub target: Target,
    /// The form on stdin. Without it, the form is found by trial.
    pub form: Option<Form>,
    /// The function to call, as `--function` names it.
    pub function: Option<String>,
    /// Without it, the function's name decides.
    pub judge: Option<Judge>,
    pub limits: LimitOverrides,
    pub seed: u64,
    pub shrink_time: Duration,
    /// For each grid.
    pub timeout: Duration,
    /// Whether other programs are checked at the same time.
    pub has_company: bool,
    /// For the program and its children together.
    pub memory_mb: u64,
    /// Whether a file that could be Python 2 or 3 is run as the less likely one.
    pub swaps_python: bool,
}

#[derive(Clone, Debug)]
pub enum Target {
    File(PathBuf),
    /// A program and its arguments, run with no shell.
    Command(OsString, Vec<OsString>),
}

impl Spec {
    fn given_form(&self) -> Option<Form> {
        self.form.or((self.judge == Some(Judge::Spoj)).then_some(Form::Multi))
    }
}

/// Whether its name says that it is in one of the known languages.
pub fn is_source_file(path: &Path) -> bool {
    SourceLanguage::of(path).is_some()
}

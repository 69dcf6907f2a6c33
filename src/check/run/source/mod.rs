//! Turns a source file, as people keep it, into something that can be run.

pub mod build_dir;
pub mod entry;
mod extras;
pub mod outline;
#[cfg(test)]
mod tests;
pub mod tokens;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub use entry::EntryPoint;

use self::build_dir::BuildDir;
use self::outline::{Outline, ParameterKind, blanked};
use super::languages::SourceLanguage;
use super::process::{Cancel, Launch};
use crate::check::CheckError;

/// GeeksforGeeks marks its own `main` with this comment.
const JUDGES_DRIVER: &str = "Driver Code Starts";
const WITHOUT_DEMOS: &str =
    "Built without its demos and outside imports, which do not compile here.";

/// A source file, read once. Later saves do not change it.
pub struct Submission {
    pub path: PathBuf,
    text: String,
    language: &'static SourceLanguage,
    swaps_python: bool,
}

/// One way to run a file.
#[derive(Clone, Debug)]
pub enum RunMode {
    /// A driver of ours calls the function.
    Call(EntryPoint),
    /// The program runs as it is, and reads its stdin.
    Main,
}

impl RunMode {
    pub fn is_main(&self) -> bool {
        matches!(self, Self::Main)
    }
}

/// How to start a built submission, and its files, which last for as long as they are kept.
type Build = (Launch, BuildDir);

impl Submission {
    pub fn read(path: &Path, swaps_python: bool) -> Result<Self, CheckError> {
        let cannot_read = |cause| CheckError::Read(path.into(), cause);
        let Some(language) = SourceLanguage::of(path) else {
            // With no extension, it may well be a folder that is misspelt or locked.
            if path.extension().is_none() {
                fs::File::open(path).map_err(cannot_read)?;
            }
            return Err(CheckError::UnknownLanguage {
                path: path.into(),
                known: SourceLanguage::list(),
            });
        };
        let bytes = fs::read(path).map_err(cannot_read)?;
        // A byte order mark overrides the encoding.
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { path: path.into(), text, language, swaps_python })
    }

    /// The ways that are worth a try, the likeliest first.
    ///
    /// A judge that names the function brings its own `main`, so such a function comes first.
    /// Otherwise a `main` that reads is what was submitted. One that shows no sign of reading is a
    /// demo, and is run only for want of a function.
    pub fn run_modes(&self) -> Vec<RunMode> {
        let outline = self.outline();
        let mut entries = entry::candidates(&outline, &entry::callable(&outline));
        if entries.is_empty() {
            if self.has_main() {
                return vec![RunMode::Main];
            }
            return entry::guess(&outline).map(RunMode::Call).into_iter().collect();
        }
        let has_judges_name = entries[0].has_judges_name();
        entries.retain(|entry| entry.has_judges_name() == has_judges_name);
        let mut modes: Vec<_> = entries.into_iter().map(RunMode::Call).collect();
        if self.has_main() && self.reads_stdin() {
            let is_judges_main = has_judges_name || self.text.contains(JUDGES_DRIVER);
            modes.insert(if is_judges_main { modes.len() } else { 0 }, RunMode::Main);
        }
        modes
    }

    /// The function that `--function` names.
    pub fn function(&self, choice: &str) -> Result<EntryPoint, CheckError> {
        let outline = self.outline();
        let callable = entry::callable(&outline);
        let likely = entry::candidates(&outline, &callable);
        let found = likely.iter().chain(callable.iter().rev()).find(|entry| entry.is_named(choice));
        found.cloned().ok_or_else(|| CheckError::NoSuchFunction {
            path: self.path.clone(),
            name: choice.into(),
            known: callable.iter().map(|entry| entry.label(&callable)).collect(),
        })
    }

    /// Says which function is called, if that is not obvious.
    pub fn explain_choice(&self, entry: &EntryPoint) -> Option<String> {
        let outline = self.outline();
        let callable = entry::callable(&outline);
        let mut others = entry::candidates(&outline, &callable);
        others.retain(|other| other.function.span != entry.function.span);
        others.sort_by_key(|other| other.function.line);
        let others: Vec<_> = others.iter().map(|other| other.label(&callable)).collect();
        let checked =
            format!("Checked {} on line {}", entry.function.path("."), entry.function.line);
        if !others.is_empty() {
            Some(format!("{checked}, one of several. --function chooses: {}.", others.join(", ")))
        } else if !entry.has_judges_name() {
            Some(format!("{checked}, as the function that takes the grid."))
        } else {
            None
        }
    }

    pub fn has_main(&self) -> bool {
        let outline = self.outline();
        if !self.language.is_script {
            return outline.main().is_some();
        }
        self.reads_stdin() || tokens::has_any(&outline.tokens, &["print", "console", "__name__"])
    }

    pub fn reads_stdin(&self) -> bool {
        // A macro may do the reading.
        let text = self.text.replace("#define", "");
        let tokens = tokens::tokens(&text, &self.language.syntax);
        tokens::has_any(&tokens, self.language.stdin_signs) || self.reopens_stdin()
    }

    pub fn opens_a_file(&self) -> bool {
        tokens::has_any(&self.outline().tokens, self.language.file_signs)
    }

    /// Whether it may read stdin through a handle of its own, which we cannot watch.
    pub fn reopens_stdin(&self) -> bool {
        self.text.contains("/dev/stdin")
    }

    /// The name of a function that takes only an array which does not know its size.
    pub fn fixed_size_function(&self) -> Option<String> {
        let function = self.outline().functions.into_iter().find(|function| {
            matches!(&function.parameters[..], [only] if only.kind == ParameterKind::BareGrid)
                && function.may_return_number
        });
        function.map(|function| function.name)
    }

    pub fn build(&self, mode: &RunMode, cancel: &Cancel) -> Result<Build, CheckError> {
        let built = match mode {
            RunMode::Call(entry) => self.build_function(entry, cancel),
            RunMode::Main => self.build_text(&self.text, None, cancel),
        };
        let Err(CheckError::Compile { path, messages }) = built else { return built };
        Err(match (self.language.missing_module)(&messages).map(String::from) {
            Some(name) => CheckError::MissingModule { path, name, messages },
            None => CheckError::Compile { path, messages },
        })
    }

    /// Leaves out more and more of what a judge would not see, until the rest compiles.
    fn build_function(&self, entry: &EntryPoint, cancel: &Cancel) -> Result<Build, CheckError> {
        let outline = self.outline();
        let one_version = blanked(&self.text, extras::other_versions(&outline, &entry.function));
        let mut own_globals = one_version.clone();
        if one_version != self.text {
            let outline = self.language.read(&one_version);
            own_globals =
                blanked(&one_version, extras::repeated_globals(&outline, &entry.function));
        }
        // A judge never sees the demos, which may need a test library or a file that is not here.
        let bare = blanked(&own_globals, self.demos_and_imports(&outline, entry));
        // Last, the preprocessor may already choose between the versions.
        let mut texts = vec![&one_version, &own_globals, &bare];
        texts.extend((one_version != self.text).then_some(&self.text));
        texts.dedup();

        let mut errors = Vec::new();
        for text in texts {
            match self.build_text(text, Some(entry), cancel) {
                Err(error @ CheckError::Compile { .. }) => errors.push(error),
                Ok((launch, mut dir)) if *text == bare && bare != own_globals => {
                    dir.notes.push(WITHOUT_DEMOS.into());
                    return Ok((launch, dir));
                }
                built => return built,
            }
        }
        Err(errors.remove(0))
    }

    fn demos_and_imports(&self, outline: &Outline, entry: &EntryPoint) -> Vec<Range<usize>> {
        let mut spans = (self.language.foreign_imports)(outline, &self.path);
        if !spans.is_empty() {
            spans.extend(extras::unused(outline, &entry.function));
        }
        spans.extend(extras::demos(outline, &entry.function));
        spans
    }

    fn build_text(
        &self,
        text: &str,
        entry: Option<&EntryPoint>,
        cancel: &Cancel,
    ) -> Result<Build, CheckError> {
        let mut dir = BuildDir::new(self, cancel)?;
        let mut launch = (self.language.build)(&mut dir, &self.language.read(text), entry)?;
        launch.merges_output = entry.is_some();
        Ok((launch, dir))
    }

    fn outline(&self) -> Outline<'_> {
        self.language.read(&self.text)
    }
}

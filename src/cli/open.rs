//! `minpoints [FILE]`: the app.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;

use super::input::{ReaderArgs, tell_if_waiting};
use super::tell;
use crate::app::Start;
use crate::storage::file::Source;
use crate::terminal::{self, Profile, ProgramSource};
use crate::ui::Background;

#[derive(clap::Args)]
pub struct OpenArgs {
    /// A grid to open in the app, or - for standard input [default: a piped grid, or the example]
    file: Option<PathBuf>,
    #[command(flatten)]
    reader: ReaderArgs,
    #[command(flatten)]
    terminal: TerminalArgs,
}

#[derive(clap::Args)]
pub struct TerminalArgs {
    /// The app's colours [default: $MINPOINTS_THEME, or those that suit the terminal]
    #[arg(long)]
    theme: Option<Background>,
    /// Draw the app with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Begin with large digits, for a projector
    #[arg(long)]
    large: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
}

impl TerminalArgs {
    /// Fails where the app cannot run.
    pub fn profile(&self) -> anyhow::Result<Profile> {
        let detected = Profile::detect()?;
        Ok(Profile {
            ascii: detected.ascii || self.ascii,
            background: self.theme.or(detected.background),
            mouse: !self.no_mouse,
            large_digits: self.large,
            ..detected
        })
    }
}

pub fn run(args: OpenArgs) -> anyhow::Result<()> {
    let profile = args.terminal.profile()?;
    let source = match args.file {
        Some(path) => Source::from_arg(path),
        None if has_piped_input() => Source::Stdin,
        None => return show(Start::Example, None, profile),
    };
    tell_if_waiting(&source);
    show(Start::Load(source, args.reader.options()), None, profile)
}

/// Waits for the first byte, and leaves it unread. An error counts as input, so that it is reported.
fn has_piped_input() -> bool {
    let mut stdin = io::stdin().lock();
    !stdin.is_terminal() && !stdin.fill_buf().is_ok_and(<[u8]>::is_empty)
}

pub fn show(start: Start, program: Option<ProgramSource>, profile: Profile) -> anyhow::Result<()> {
    let exit = terminal::run(start, program, profile)?;
    if let Some(result) = &exit.daily_result {
        // The terminal may be gone.
        let _ = writeln!(io::stdout(), "{result}");
    }
    if exit.kept_drafts {
        tell("your unsaved edits are kept; run `minpoints` to restore them");
    }
    Ok(exit.reraise_signal()?)
}

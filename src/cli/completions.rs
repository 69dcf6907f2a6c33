//! `minpoints completions`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(minpoints completions bash)
  minpoints completions fish > ~/.config/fish/completions/minpoints.fish")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // clap_complete panics on a closed pipe, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "minpoints", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

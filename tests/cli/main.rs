//! Runs the real binary, as its users do. The tests here are of what all commands share.

#[cfg(unix)]
mod app;
mod check;
mod code;
mod deck;
mod export;
mod generate;
mod harness;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod open;
mod paper;
#[cfg(unix)]
mod pty;
mod solve;
#[cfg(unix)]
mod terminals;

use crate::harness::minpoints;

#[test]
fn every_usual_shell_gets_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = minpoints(&["completions", shell], "").stdout;
        assert!(script.contains("generate") && script.contains("input-format"), "{shell}");
    }
}

#[test]
fn every_help_has_examples() {
    for command in ["", "solve", "generate", "check", "export", "completions"] {
        let args: Vec<_> = command.split_whitespace().chain(["--help"]).collect();
        assert!(minpoints(&args, "").stdout.contains("Examples:"), "{command}");
    }
}

#[test]
fn the_version_is_the_packages() {
    let expected = concat!("minpoints ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(minpoints(&["--version"], "").stdout, expected);
}

//! What the terminal can show, as far as the environment tells.

use std::io::{self, IsTerminal};

use anyhow::{anyhow, ensure};
use clap::ValueEnum;

use crate::ui::{Background, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Full,
}

#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub colours: Colours,
    /// `None` unless the user has chosen.
    pub background: Option<Background>,
    pub ascii: bool,
    pub mouse: bool,
    /// Whether the app begins with large digits.
    pub large_digits: bool,
}

impl Profile {
    /// Fails where the app cannot run at all.
    pub fn detect() -> anyhow::Result<Self> {
        const INSTEAD: &str = "to print the answer, use `minpoints solve FILE`";
        let term = variable("TERM").unwrap_or_default();
        // With a grid piped in, the keys come from the controlling terminal.
        let has_keys =
            io::stdin().is_terminal() || !cfg!(unix) || std::fs::File::open("/dev/tty").is_ok();
        ensure!(io::stdout().is_terminal() && has_keys, "the app needs a terminal; {INSTEAD}");
        ensure!(term != "dumb", "the app cannot draw on this terminal (TERM=dumb); {INSTEAD}");

        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        Ok(Self {
            colours: if variable("NO_COLOR").is_some() { Colours::None } else { colours_of(&term) },
            ascii: locale.is_some_and(|locale| names_another_charset(&locale)),
            background: variable("MINPOINTS_THEME")
                .map(|name| background_named(&name))
                .transpose()?,
            mouse: true,
            large_digits: false,
        })
    }

    /// The Windows console may hand the terminal's reply over as typed letters, so it is not asked.
    pub fn asks_for_background(self) -> bool {
        cfg!(unix) && self.colours == Colours::Full && self.background.is_none()
    }

    pub fn theme(self) -> Theme {
        let theme = match self.colours {
            Colours::None => Theme::monochrome(),
            Colours::Sixteen => Theme::sixteen(),
            Colours::Full => Theme::colour(self.background.unwrap_or_default()),
        };
        Theme { is_ascii: self.ascii, ..theme }
    }
}

fn background_named(name: &str) -> anyhow::Result<Background> {
    Background::from_str(name, true)
        .map_err(|_| anyhow!("MINPOINTS_THEME must be dark or light, and not {name:?}"))
}

/// An environment variable, unless it is unset or empty.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// terminfo gives a bare `xterm` or `screen` only 8 colours, but in practice they have 256.
fn colours_of(term: &str) -> Colours {
    let (family, variant) = term.split_once('-').unwrap_or((term, ""));
    let has = |names: &[&str]| variant.split('-').any(|part| names.contains(&part));
    if has(&["256color", "direct"]) {
        return Colours::Full;
    }
    if has(&["m", "mono"]) {
        return Colours::None;
    }
    if has(&["color", "8color", "16color", "88color"]) {
        return Colours::Sixteen;
    }
    match family {
        "vt100" | "vt102" | "vt220" | "vt320" => Colours::None,
        "linux" | "screen.linux" | "ansi" | "pcansi" | "cons25" | "wsvt25" | "cygwin" | "rxvt" => {
            Colours::Sixteen
        }
        _ => Colours::Full,
    }
}

/// A locale is `language[.charset][@modifier]`. One that names no character set, such as the `C`
/// of a container, usually has a UTF-8 terminal.
fn names_another_charset(locale: &str) -> bool {
    let name = locale.split_once('@').map_or(locale, |(name, _)| name);
    name.split_once('.')
        .is_some_and(|(_, charset)| !charset.replace('-', "").eq_ignore_ascii_case("utf8"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_follow_the_terminals_name() {
        for term in ["", "xterm", "xterm-kitty", "screen", "rxvt-unicode-256color"] {
            assert_eq!(colours_of(term), Colours::Full, "{term}");
        }
        for term in ["linux", "xterm-16color", "xterm-color", "rxvt-unicode"] {
            assert_eq!(colours_of(term), Colours::Sixteen, "{term}");
        }
        for term in ["vt100", "linux-m", "xterm-mono"] {
            assert_eq!(colours_of(term), Colours::None, "{term}");
        }
    }

    #[test]
    fn only_a_named_charset_rules_out_utf_8() {
        for locale in ["C", "POSIX", "en_IN", "UTF-8", "C.utf8", "sr_RS.UTF-8@latin"] {
            assert!(!names_another_charset(locale), "{locale}");
        }
        for locale in ["en_US.ISO-8859-1", "ja_JP.eucJP", "de_DE.ISO-8859-15@euro"] {
            assert!(names_another_charset(locale), "{locale}");
        }
    }
}

//! How keys are presented: the sections of the help, and the hints of the footer.

use super::{Scope, key};
use crate::app::command::{Command, Tab};

/// A section of the help, and of the manual's key list.
#[derive(Clone, Copy)]
pub struct HelpSection {
    pub heading: &'static str,
    /// The mode that it is about, if it is about just one.
    pub tab: Option<Tab>,
    pub scopes: &'static [Scope],
}

impl HelpSection {
    pub const ALL: [Self; 13] = [
        Self { heading: "Edit", tab: Some(Tab::Edit), scopes: &[Scope::Edit] },
        Self { heading: "Step", tab: Some(Tab::Step), scopes: &[Scope::Step] },
        Self { heading: "Walk", tab: Some(Tab::Walk), scopes: &[Scope::Walk] },
        Self {
            heading: "Quiz",
            tab: Some(Tab::Quiz),
            scopes: &[Scope::QuizOpen, Scope::QuizDone, Scope::Quiz],
        },
        Self { heading: "Compare", tab: Some(Tab::Compare), scopes: &[Scope::Compare] },
        Self {
            heading: "Play",
            tab: Some(Tab::Play),
            scopes: &[Scope::Play, Scope::PlayOver, Scope::Notes],
        },
        Self {
            heading: "Lesson",
            tab: Some(Tab::Lesson),
            scopes: &[Scope::LessonWalk, Scope::LessonQuestion, Scope::Lesson],
        },
        Self { heading: "In every mode", tab: None, scopes: &[Scope::AnyMode] },
        Self { heading: "Moving the cursor", tab: None, scopes: &[Scope::Cursor, Scope::Route] },
        Self {
            heading: "While typing a number",
            tab: None,
            scopes: &[Scope::Typing, Scope::TypingCell],
        },
        Self {
            heading: "In a dialog",
            tab: None,
            scopes: &[Scope::Prompt, Scope::Menu, Scope::Question],
        },
        Self { heading: "In the help", tab: None, scopes: &[Scope::Help] },
        Self { heading: "Anywhere", tab: None, scopes: &[Scope::Anywhere] },
    ];
}

/// An entry of the footer: one or more keys, and a label.
pub struct Hint {
    /// Each key's name, and what a click on it does.
    pub keys: Vec<(String, Option<Command>)>,
    pub label: &'static str,
}

impl Hint {
    pub fn new(command: impl Into<Command>, label: &'static str) -> Self {
        Self::group([command], label)
    }

    /// Several keys under one label, such as `←↓↑→ move`.
    pub fn group(commands: impl IntoIterator<Item: Into<Command>>, label: &'static str) -> Self {
        let commands = commands.into_iter().map(Into::into);
        let keys = commands.map(|command| (key(command).to_string(), Some(command)));
        Self { keys: keys.collect(), label }
    }

    /// A run of keys, named by its ends, such as `1-4 level`.
    pub fn range(first: impl Into<Command>, last: impl Into<Command>, label: &'static str) -> Self {
        Self { keys: vec![(format!("{}-{}", key(first), key(last)), None)], label }
    }

    pub fn digits(label: &'static str) -> Self {
        Self { keys: vec![("0-9".into(), None)], label }
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;
    use crate::app::keymap::{BINDINGS, bindings};

    const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    const MARKER: &str = "<!-- Generated from the keymap: UPDATE_KEYS=1 cargo test keymap -->\n";

    #[test]
    fn the_help_lists_every_binding_once() {
        for binding in BINDINGS.iter() {
            let scope = binding.scope;
            let sections =
                HelpSection::ALL.iter().filter(|section| section.scopes.contains(&scope));
            assert_eq!(sections.count(), 1, "{scope:?}");
        }
    }

    fn markdown_key_list() -> String {
        let mut list = String::new();
        // A dialog shows its own keys.
        let is_dialog =
            |section: &HelpSection| matches!(section.scopes[0], Scope::Prompt | Scope::Help);
        for section in HelpSection::ALL.iter().filter(|section| !is_dialog(section)) {
            list += &format!("\n## {}\n\n| Keys | Does |\n|---|---|\n", section.heading);
            for binding in section.scopes.iter().flat_map(|&scope| bindings(scope)) {
                let keys = binding.key_names().join("` `");
                list += &format!("| `{keys}` | {} |\n", binding.help);
            }
        }
        list
    }

    #[test]
    fn the_manual_lists_the_keymap() {
        let expected = markdown_key_list();
        let manual = fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
        let (prose, list) = manual.split_once(MARKER).unwrap();
        if env::var_os("UPDATE_KEYS").is_some() {
            fs::write(MANUAL, format!("{prose}{MARKER}{expected}")).unwrap();
            return;
        }
        assert!(
            list == expected,
            "docs/keys.md is out of date: run UPDATE_KEYS=1 cargo test keymap"
        );
    }
}

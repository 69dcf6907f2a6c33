//! From key to command, and back. One table, in `bindings.rs`, drives dispatch, the help, the
//! manual's key list, and the names of keys in the footer and in messages.

mod bindings;
mod help;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use help::{HelpSection, Hint};

use super::command::Command;
use super::key::Key;

static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(bindings::all);

// Every frame looks up dozens of keys, for the footer and the tabs.
static BY_SCOPE: LazyLock<HashMap<Scope, Vec<&Binding>>> = LazyLock::new(|| {
    let mut by_scope: HashMap<_, Vec<_>> = HashMap::new();
    for binding in BINDINGS.iter() {
        by_scope.entry(binding.scope).or_default().push(binding);
    }
    by_scope
});
static FIRST_KEYS: LazyLock<HashMap<Command, Key>> = LazyLock::new(|| {
    let mut first_keys = HashMap::new();
    for &(key, command) in BINDINGS.iter().flat_map(|binding| &binding.keys) {
        first_keys.entry(command).or_insert(key);
    }
    first_keys
});

/// A group of keys that are active together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Anywhere,
    AnyMode,
    Cursor,
    Route,
    Edit,
    Typing,
    TypingCell,
    Step,
    Walk,
    Quiz,
    QuizOpen,
    QuizDone,
    Compare,
    Play,
    PlayOver,
    Notes,
    Lesson,
    LessonWalk,
    LessonQuestion,
    Prompt,
    Menu,
    Question,
    Help,
}

/// One line of the help, and the keys that it describes.
pub struct Binding {
    pub scope: Scope,
    pub help: &'static str,
    keys: Vec<(Key, Command)>,
    class: Option<CharClass>,
}

/// Characters that all do the same, such as the digits.
struct CharClass {
    name: &'static str,
    contains: fn(char) -> bool,
    command: fn(char) -> Command,
}

impl Binding {
    fn key(mut self, key: impl Into<Key>, command: impl Into<Command>) -> Self {
        self.keys.push((key.into(), command.into()));
        self
    }

    fn class(
        mut self,
        name: &'static str,
        contains: fn(char) -> bool,
        command: fn(char) -> Command,
    ) -> Self {
        self.class = Some(CharClass { name, contains, command });
        self
    }

    /// The keys, as the help names them.
    pub fn key_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        if let Some(class) = &self.class {
            names.push(class.name.to_owned());
        }
        names.extend(self.keys.iter().map(|(key, _)| key.to_string()));
        names
    }

    fn command_for(&self, pressed: Key) -> Option<Command> {
        if let Some(class) = &self.class
            && let Key::Char(character) = pressed
            && (class.contains)(character)
        {
            return Some((class.command)(character));
        }
        self.keys.iter().find(|&&(key, _)| key == pressed).map(|&(_, command)| command)
    }
}

/// The bindings of one scope, in the order of the help.
pub fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    BY_SCOPE.get(&scope).into_iter().flatten().copied()
}

/// The command for `key` in the first of `scopes` that binds it.
pub fn command(scopes: &[Scope], key: Key) -> Option<Command> {
    scopes.iter().flat_map(|&scope| bindings(scope)).find_map(|binding| binding.command_for(key))
}

/// What to say to a key that does nothing.
pub fn unbound_hint(pressed: Key) -> String {
    match pressed {
        Key::Char(letter) if letter.is_alphabetic() && !letter.is_ascii() => {
            format!("{pressed} is no key here. Switch your keyboard to a Latin layout.")
        }
        _ => format!("{pressed} does nothing here. {} lists the keys.", key(Command::Help)),
    }
}

/// The first key for `command`. Panics if it has none.
pub fn key(command: impl Into<Command>) -> Key {
    let command = command.into();
    *FIRST_KEYS.get(&command).unwrap_or_else(|| panic!("no key for {command:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_scope_binds_a_key_twice() {
        for binding in BINDINGS.iter() {
            let scope = binding.scope;
            for &(key, _) in &binding.keys {
                let in_scope = bindings(scope).filter(|other| other.command_for(key).is_some());
                assert_eq!(in_scope.count(), 1, "{key} in {scope:?}");
                let in_binding = binding.keys.iter().filter(|&&(other, _)| other == key);
                assert_eq!(in_binding.count(), 1, "{key} in {scope:?}");
            }
        }
    }
}

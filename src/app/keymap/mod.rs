//! From key to command. One table, in `bindings`, drives dispatch, the footer, the help and the
//! manual's key list.

mod bindings;
mod conditions;
mod scope;
#[cfg(test)]
mod tests;

use bindings::BINDINGS;
pub use scope::Scope;

use super::{App, Command, Key};

pub struct Binding {
    scope: Scope,
    keys: Keys,
    pub help: &'static str,
    hints: &'static [Hint],
}

enum Keys {
    Each(&'static [(Key, Command)]),
    /// A name for a class of characters, the test for it, and the command for each.
    Class(&'static str, fn(char) -> bool, fn(char) -> Command),
}

/// An entry of the footer.
pub struct Hint {
    /// Lower ranks come first, and stay longer as the window narrows.
    rank: u8,
    pub keys: &'static str,
    pub word: &'static str,
    applies: fn(&App) -> bool,
}

impl Hint {
    const LAST_RANK: u8 = 90;

    /// Whether this closes the footer, and is the last to go when room runs out.
    pub fn is_pinned(&self) -> bool {
        self.rank >= Self::LAST_RANK
    }
}

impl Binding {
    /// The keys, as the help names them.
    pub fn key_names(&self) -> Vec<String> {
        match self.keys {
            Keys::Each(keys) => keys.iter().map(|(key, _)| key.to_string()).collect(),
            Keys::Class(name, ..) => vec![name.into()],
        }
    }

    fn command(&self, pressed: Key) -> Option<Command> {
        match (&self.keys, pressed) {
            (Keys::Each(keys), _) => keys.iter().find(|pair| pair.0 == pressed).map(|pair| pair.1),
            (Keys::Class(_, admits, command), Key::Char(c)) => admits(c).then(|| command(c)),
            (Keys::Class(..), _) => None,
        }
    }

    /// Whether an earlier scope takes this binding's first key.
    fn is_shadowed(&self, app: &App) -> bool {
        match self.keys {
            Keys::Each([(key, own), ..]) => command(app, *key) != Some(*own),
            _ => false,
        }
    }
}

/// The bindings of one scope, in the order of the help.
pub fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.scope == scope)
}

fn live_bindings(app: &App) -> impl Iterator<Item = &'static Binding> {
    Scope::active(app).into_iter().flat_map(bindings)
}

pub fn command(app: &App, key: Key) -> Option<Command> {
    live_bindings(app).find_map(|binding| binding.command(key))
}

/// What works now, most useful first.
pub fn hints(app: &App) -> Vec<&'static Hint> {
    let working =
        live_bindings(app).filter(|binding| !binding.hints.is_empty() && !binding.is_shadowed(app));
    let mut hints: Vec<_> =
        working.flat_map(|binding| binding.hints).filter(|hint| (hint.applies)(app)).collect();
    hints.sort_by_key(|hint| hint.rank);
    hints
}

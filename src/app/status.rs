//! Messages for the user, and their wording.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Status {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }
}

/// Adds a capital and a full stop to a phrase, such as an error from a lower layer.
pub fn sentence(phrase: impl ToString) -> String {
    let mut text = phrase.to_string() + ".";
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The first line of an error's description, which is complete in itself.
pub fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

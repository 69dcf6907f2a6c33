//! A dialog with one text field or several.

use std::path::PathBuf;

use crate::app::command::DialogCommand;
use crate::app::saving::Then;
use crate::app::status::sentence;
use crate::model::Size;

const LONGEST_TEXT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    GoTo,
    Resize,
    Blank,
    Open,
    SaveAs(Then),
    Recipe,
    Handout,
}

#[derive(Debug)]
pub struct Prompt {
    pub purpose: Purpose,
    pub title: &'static str,
    pub note: Option<String>,
    pub fields: Vec<Field>,
    pub active: usize,
    /// Why the last try was not taken.
    pub problem: Option<String>,
}

#[derive(Debug)]
pub struct Field {
    pub label: &'static str,
    pub text: String,
    /// The text is only a suggestion, which typing replaces.
    pub suggested: bool,
    /// What the arrows step through, if anything.
    pub choices: Vec<&'static str>,
}

impl Field {
    pub fn text(label: &'static str, suggestion: impl ToString) -> Self {
        Self { label, text: suggestion.to_string(), suggested: true, choices: Vec::new() }
    }

    pub fn size(suggestion: Size) -> Self {
        Self::text("rows x cols", format!("{}x{}", suggestion.rows(), suggestion.cols()))
    }

    pub fn choice(label: &'static str, chosen: &str, choices: &[&'static str]) -> Self {
        Self { choices: choices.to_vec(), ..Self::text(label, chosen) }
    }
}

impl Prompt {
    pub fn new(purpose: Purpose, title: &'static str, fields: Vec<Field>) -> Self {
        Self { purpose, title, note: None, fields, active: 0, problem: None }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    pub fn answers<const N: usize>(&self) -> [&str; N] {
        std::array::from_fn(|index| self.fields[index].text.trim())
    }

    pub fn answer(&self) -> &str {
        let [only] = self.answers();
        only
    }

    pub(in crate::app) fn run(&mut self, command: DialogCommand) {
        self.problem = None;
        let count = self.fields.len();
        let field = &mut self.fields[self.active];
        match command {
            DialogCommand::Go(direction, _) => self.active = direction.cycle(self.active, count),
            DialogCommand::Choose(_) if field.choices.is_empty() => field.suggested = false,
            DialogCommand::Choose(direction) => {
                let present = field.choices.iter().position(|&choice| choice == field.text);
                let next = present.map_or(0, |index| direction.cycle(index, field.choices.len()));
                (field.text, field.suggested) = (field.choices[next].to_owned(), true);
            }
            DialogCommand::Type(character) => {
                if std::mem::take(&mut field.suggested) {
                    field.text.clear();
                }
                if !character.is_control() && field.text.len() < LONGEST_TEXT {
                    field.text.push(character);
                }
            }
            DialogCommand::Erase => {
                field.suggested = false;
                field.text.pop();
            }
            DialogCommand::EraseAll => field.text.clear(),
            DialogCommand::Accept | DialogCommand::Decline => {}
        }
    }
}

/// Two numbers, as in `3,4`, `(3, 4)`, `3x4` or `3 4`.
pub fn parse_pair(text: &str) -> Option<(usize, usize)> {
    let parts = text.split([',', ' ', 'x', 'X', '×', '*', '(', ')']);
    match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        [first, second] => Some((first.parse().ok()?, second.parse().ok()?)),
        _ => None,
    }
}

pub fn parse_size(text: &str) -> Result<Size, String> {
    let (rows, cols) = parse_pair(text).ok_or("Type the rows and the columns, as in 4x6.")?;
    Size::new(rows, cols).map_err(sentence)
}

/// A file's name, where `~/` is the home folder as it is in a shell.
pub fn parse_path(text: &str) -> Result<PathBuf, String> {
    if text.is_empty() {
        return Err("Type the name of a file.".into());
    }
    let in_home = text.strip_prefix("~/").zip(std::env::home_dir());
    Ok(in_home.map_or_else(|| text.into(), |(rest, home)| home.join(rest)))
}

//! Each prompt's fields, and how their text is parsed.

use std::path::PathBuf;

use super::field::{ChoiceField, Field, TextField};
use crate::app::effect::AfterSave;
use crate::app::status::sentence;
use crate::export::{Medium, Stage, Steps};
use crate::model::{GenerateError, Kind, Pos, Recipe, Size};
use crate::text::{ensure_text_name, printable};

#[derive(Debug)]
pub enum PromptFields {
    GoTo {
        cell: TextField,
        within: Size,
    },
    Resize {
        size: TextField,
    },
    Blank {
        size: TextField,
    },
    Open {
        file: TextField,
    },
    SaveAs {
        file: TextField,
        after: AfterSave,
    },
    Recipe {
        size: TextField,
        min: TextField,
        max: TextField,
        seed: TextField,
        kind: ChoiceField<Kind>,
        /// What the fields suggest for a kind that is not a level.
        usual: Recipe,
    },
    /// A deck has a choice of method where the other formats have one of content.
    Export {
        medium: ChoiceField<Medium>,
        stage: ChoiceField<Stage>,
        deck: ChoiceField<Steps>,
        file: TextField,
        title: TextField,
    },
}

/// What the user entered in a prompt.
pub enum PromptValue {
    GoTo(Pos),
    Resize(Size),
    Blank(Size),
    Open(PathBuf),
    SaveAs(PathBuf, AfterSave),
    Recipe(Recipe),
    Export(Handout),
}

pub struct Handout {
    pub medium: Medium,
    pub stage: Stage,
    pub path: PathBuf,
    pub title: String,
}

/// Lists the fields from top to bottom, by shared or by mutable reference.
macro_rules! list {
    ($fields:expr) => {
        match $fields {
            PromptFields::GoTo { cell, .. } => vec![cell],
            PromptFields::Resize { size } | PromptFields::Blank { size } => vec![size],
            PromptFields::Open { file } | PromptFields::SaveAs { file, .. } => vec![file],
            PromptFields::Recipe { size, min, max, seed, kind, .. } => {
                vec![size, min, max, seed, kind]
            }
            PromptFields::Export { medium, stage, deck, file, title } => match medium.value() {
                Medium::Html => vec![medium, deck, file, title],
                _ => vec![medium, stage, file, title],
            },
        }
    };
}

impl PromptFields {
    pub fn list(&self) -> Vec<&dyn Field> {
        list!(self)
    }

    pub fn list_mut(&mut self) -> Vec<&mut dyn Field> {
        list!(self)
    }

    /// Parses the fields, or returns what the user must correct.
    pub fn parse(&self) -> Result<PromptValue, String> {
        Ok(match self {
            Self::GoTo { cell, within } => PromptValue::GoTo(parse_cell(cell.value(), *within)?),
            Self::Resize { size } => PromptValue::Resize(parse_size(size.value())?),
            Self::Blank { size } => PromptValue::Blank(parse_size(size.value())?),
            Self::Open { file } => PromptValue::Open(parse_path(file.value())?),
            Self::SaveAs { file, after } => {
                let path = parse_path(file.value())?;
                ensure_text_name(&path).map_err(sentence)?;
                PromptValue::SaveAs(path, *after)
            }
            Self::Recipe { size, min, max, seed, kind, usual } => {
                let recipe = Recipe {
                    size: parse_size(size.value())?,
                    min: parse_value(min.value())?,
                    max: parse_value(max.value())?,
                    seed: parse_seed(seed.value(), usual.seed)?,
                    kind: kind.value(),
                };
                recipe.check().map_err(sentence)?;
                PromptValue::Recipe(recipe)
            }
            Self::Export { medium, stage, deck, file, title } => {
                let medium = medium.value();
                let title = title.value().into();
                let stage = match medium {
                    Medium::Html => Stage::Steps(deck.value()),
                    _ => stage.value(),
                };
                let path = with_extension_of(parse_path(file.value())?, medium)?;
                PromptValue::Export(Handout { medium, stage, path, title })
            }
        })
    }

    /// Suggests the size and range that go with the kind.
    pub fn follow_kind(&mut self) {
        let Self::Recipe { size, min, max, kind, usual, .. } = self else { return };
        let recipe = match kind.value() {
            Kind::Level(level) => Recipe::of_level(level, usual.seed),
            _ => *usual,
        };
        size.suggest(size_text(recipe.size));
        min.suggest(recipe.min);
        max.suggest(recipe.max);
    }

    /// What accepting would do, where the fields leave that unclear.
    pub fn note(&self) -> Option<String> {
        let Self::Export { medium, file, .. } = self else { return None };
        let what = match medium.value() {
            Medium::Html => "a deck of slides for a browser",
            _ => "a handout",
        };
        let path =
            parse_path(file.value()).and_then(|path| with_extension_of(path, medium.value()));
        if let Ok(path) = path
            && let Some(name) = path.file_name()
        {
            return Some(format!("Writes {}: {what}.", printable(&name.to_string_lossy())));
        }
        Some(format!("Writes {what}."))
    }
}

pub fn size_text(size: Size) -> String {
    format!("{}x{}", size.rows(), size.cols())
}

/// Two numbers, as in `3,4`, `(3, 4)`, `3x4` or `3 4`.
fn parse_pair(text: &str) -> Option<(usize, usize)> {
    let parts = text.split([',', ' ', 'x', 'X', '×', '*', '(', ')']);
    let numbers: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    match numbers[..] {
        [first, second] => Some((first.parse().ok()?, second.parse().ok()?)),
        _ => None,
    }
}

fn parse_cell(text: &str, within: Size) -> Result<Pos, String> {
    let typed = parse_pair(text).map(|(row, col)| Pos::new(row, col));
    if let Some(pos) = typed
        && within.contains(pos)
    {
        return Ok(pos);
    }
    let Pos { row, col } = within.goal();
    Err(format!("Type a cell from 0,0 to {row},{col}."))
}

fn parse_size(text: &str) -> Result<Size, String> {
    let (rows, cols) = parse_pair(text).ok_or("Type the rows and the columns, as in 4x6.")?;
    Size::new(rows, cols).map_err(sentence)
}

fn parse_value(text: &str) -> Result<i32, String> {
    text.parse().map_err(|_| sentence(GenerateError::PastLimit))
}

fn parse_seed(text: &str, default: u64) -> Result<u64, String> {
    if text.is_empty() {
        return Ok(default);
    }
    text.parse().map_err(|_| "The seed is a whole number, 0 or more.".into())
}

/// A file's name, where `~/` is the home folder as it is in a shell.
fn parse_path(text: &str) -> Result<PathBuf, String> {
    if text.is_empty() {
        return Err("Type the name of a file.".into());
    }
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return Ok(home.join(rest));
    }
    Ok(text.into())
}

/// Adds the format's extension to a name without one, and refuses another format's.
fn with_extension_of(path: PathBuf, medium: Medium) -> Result<PathBuf, String> {
    let Some(extension) = path.extension() else {
        return Ok(path.with_extension(medium.extension()));
    };
    match Medium::ALL.into_iter().find(|other| other.extension() == extension) {
        Some(other) if other != medium => {
            Err(format!("That name is for {}: change it, or the format.", other.name()))
        }
        _ => Ok(path),
    }
}

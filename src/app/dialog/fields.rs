//! Each prompt's fields, and how their text is parsed.

use std::path::{Path, PathBuf};

use super::field::{ChoiceField, Field, TextField};
use crate::app::effect::AfterSave;
use crate::app::status::sentence;
use crate::export::{Medium, Stage, Steps};
use crate::model::{GenerateError, Kind, Pos, Recipe, Size};
use crate::text::printable;

#[derive(Debug)]
pub enum PromptFields {
    GoTo(TextField),
    Find(TextField),
    Resize(TextField),
    Blank(TextField),
    Open(TextField),
    SaveAs(TextField, AfterSave),
    Recipe(RecipeFields),
    Export(ExportFields),
}

#[derive(Debug)]
pub struct RecipeFields {
    pub size: TextField,
    pub min: TextField,
    pub max: TextField,
    pub seed: TextField,
    pub kind: ChoiceField<Kind>,
    /// What the fields suggest for a kind that is not a level.
    pub usual: Recipe,
}

/// A deck has a choice of method where the other formats have one of content.
#[derive(Debug)]
pub struct ExportFields {
    pub medium: ChoiceField<Medium>,
    pub stage: ChoiceField<Stage>,
    pub deck: ChoiceField<Steps>,
    pub file: TextField,
    pub title: TextField,
}

/// Lists the fields from top to bottom, by shared or by mutable reference.
macro_rules! list {
    ($fields:expr) => {
        match $fields {
            PromptFields::GoTo(field)
            | PromptFields::Find(field)
            | PromptFields::Resize(field)
            | PromptFields::Blank(field)
            | PromptFields::Open(field)
            | PromptFields::SaveAs(field, _) => vec![field],
            PromptFields::Recipe(RecipeFields { size, min, max, seed, kind, .. }) => {
                vec![size, min, max, seed, kind]
            }
            PromptFields::Export(ExportFields { medium, stage, deck, file, title }) => {
                match medium.value() {
                    Medium::Html => vec![medium, deck, file, title],
                    _ => vec![medium, stage, file, title],
                }
            }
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
}

impl RecipeFields {
    pub fn parse(&self) -> Result<Recipe, String> {
        let recipe = Recipe {
            size: parse_size(&self.size)?,
            min: parse_value(&self.min)?,
            max: parse_value(&self.max)?,
            seed: parse_seed(&self.seed, self.usual.seed)?,
            kind: self.kind.value(),
        };
        recipe.check().map_err(sentence)?;
        Ok(recipe)
    }

    /// Suggests the size and range that go with the kind.
    pub fn follow_kind(&mut self) {
        let recipe = match self.kind.value() {
            Kind::Level(level) => Recipe::of_level(level, self.usual.seed),
            _ => self.usual,
        };
        self.size.suggest(size_text(recipe.size));
        self.min.suggest(recipe.min);
        self.max.suggest(recipe.max);
    }
}

impl ExportFields {
    pub fn stage(&self) -> Stage {
        match self.medium.value() {
            Medium::Html => Stage::Steps(self.deck.value()),
            _ => self.stage.value(),
        }
    }

    /// Adds the format's extension to a name without one, and refuses another format's.
    pub fn path(&self) -> Result<PathBuf, String> {
        let path = parse_path(&self.file)?;
        let medium = self.medium.value();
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

    /// What accepting would do.
    pub fn note(&self) -> String {
        let what = match self.medium.value() {
            Medium::Html => "a deck of slides for a browser",
            _ => "a handout",
        };
        match self.path().as_deref().map(Path::file_name) {
            Ok(Some(name)) => format!("Writes {}: {what}.", printable(&name.to_string_lossy())),
            _ => format!("Writes {what}."),
        }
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

pub fn parse_cell(field: &TextField, within: Size) -> Result<Pos, String> {
    let typed = parse_pair(field.value()).map(|(row, col)| Pos::new(row, col));
    if let Some(pos) = typed
        && within.contains(pos)
    {
        return Ok(pos);
    }
    let Pos { row, col } = within.goal();
    Err(format!("Type a cell from 0,0 to {row},{col}."))
}

pub fn parse_size(field: &TextField) -> Result<Size, String> {
    let (rows, cols) =
        parse_pair(field.value()).ok_or("Type the rows and the columns, as in 4x6.")?;
    Size::new(rows, cols).map_err(sentence)
}

fn parse_value(field: &TextField) -> Result<i32, String> {
    field.value().parse().map_err(|_| sentence(GenerateError::PastLimit))
}

fn parse_seed(field: &TextField, default: u64) -> Result<u64, String> {
    if field.value().is_empty() {
        return Ok(default);
    }
    field.value().parse().map_err(|_| "The seed is a whole number, 0 or more.".into())
}

/// A file's name, where `~/` is the home folder as it is in a shell.
pub fn parse_path(field: &TextField) -> Result<PathBuf, String> {
    let text = field.value();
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

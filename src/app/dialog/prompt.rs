//! A dialog with one field or several.

use super::field::{ChoiceField, FieldView, TextField};
use super::fields::{ExportFields, PromptFields, RecipeFields, size_text};
use crate::app::command::{Direction, Distance, FieldCommand};
use crate::app::effect::AfterSave;
use crate::export::{Medium, Stage, Steps};
use crate::model::{Kind, Level, Method, Recipe, Size};

#[derive(Debug)]
pub struct Prompt {
    pub title: &'static str,
    pub note: Option<String>,
    /// The index of the field that takes the keys.
    pub active: usize,
    /// Why the last attempt was refused.
    pub error: Option<String>,
    pub fields: PromptFields,
}

impl Prompt {
    fn new(title: &'static str, fields: PromptFields) -> Self {
        Self { title, note: None, active: 0, error: None, fields }
    }

    pub fn go_to() -> Self {
        Self::new("Go to a cell", PromptFields::GoTo(TextField::new("row,col", "")))
    }

    pub fn find(last: &str) -> Self {
        Self::new("Find", PromptFields::Find(TextField::new("value, min or max", last)))
    }

    pub fn resize(size: Size) -> Self {
        Self::new("Resize", PromptFields::Resize(size_field(size)))
    }

    pub fn blank(size: Size) -> Self {
        Self::new("New blank grid", PromptFields::Blank(size_field(size)))
    }

    pub fn open() -> Self {
        Self::new("Open", PromptFields::Open(TextField::new("file", "")))
    }

    pub fn save_as(after: AfterSave) -> Self {
        Self::new("Save as", PromptFields::SaveAs(TextField::new("file", ""), after))
    }

    pub fn recipe(suggestion: Recipe) -> Self {
        let kinds = Kind::UNGRADED.into_iter().chain(Level::ALL.map(Kind::Level));
        let kinds: Vec<_> = kinds.map(|kind| (kind, kind.name())).collect();
        let fields = RecipeFields {
            size: size_field(suggestion.size),
            min: TextField::new("least value", suggestion.min),
            max: TextField::new("greatest value", suggestion.max),
            seed: TextField::new("seed", suggestion.seed),
            kind: ChoiceField::new("kind", kinds).starting_on(suggestion.kind),
            usual: suggestion,
        };
        Self::new("Random grid", PromptFields::Recipe(fields))
    }

    /// Starts on `medium`, the first of `stages`, and the method of `deck`.
    pub fn export(
        medium: Medium,
        stages: Vec<(Stage, &'static str)>,
        deck: Steps,
        title: &str,
    ) -> Self {
        let media = Medium::ALL.map(|medium| (medium, medium.name()));
        let decks = Method::ALL.map(|method| (Steps { method, ..deck }, method.name()));
        let fields = ExportFields {
            medium: ChoiceField::new("format", media).starting_on(medium),
            stage: ChoiceField::new("content", stages),
            deck: ChoiceField::new("method", decks).starting_on(deck),
            file: TextField::new("file", "handout"),
            title: TextField::new("title", title),
        };
        Self { note: Some(fields.note()), ..Self::new("Export", PromptFields::Export(fields)) }
    }

    pub fn fields(&self) -> Vec<FieldView<'_>> {
        self.fields.list().into_iter().map(|field| field.view()).collect()
    }

    pub fn go(&mut self, direction: Direction) {
        self.error = None;
        self.active = direction.cycle(self.active, self.fields.list().len());
    }

    /// Activates a field. If it is a choice and active already, selects its next option.
    pub fn pick(&mut self, index: usize) {
        let Some(is_choice) = self.fields().get(index).map(FieldView::is_choice) else { return };
        if is_choice && index == self.active {
            self.edit(FieldCommand::Move(Direction::Forward, Distance::One));
        }
        self.active = index;
    }

    pub fn paste(&mut self, text: &str) {
        for character in text.trim().chars() {
            self.edit(FieldCommand::Type(character));
        }
    }

    pub fn edit(&mut self, command: FieldCommand) {
        self.error = None;
        self.fields.list_mut()[self.active].handle(command);
        match &mut self.fields {
            PromptFields::Recipe(fields) => fields.follow_kind(),
            PromptFields::Export(fields) => self.note = Some(fields.note()),
            _ => {}
        }
    }
}

fn size_field(suggestion: Size) -> TextField {
    TextField::new("rows x cols", size_text(suggestion))
}

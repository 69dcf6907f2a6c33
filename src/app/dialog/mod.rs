//! Modal dialogs: the help, prompts, menus, questions and progress bars.

mod field;
pub mod fields;
mod prompt;

pub use field::FieldView;
pub use prompt::Prompt;

use super::command::Command;
use super::effect::{Job, SaveRequest};
use crate::explain::slide::TextTable;
use crate::storage::draft::{Draft, GridId};
use crate::storage::file::{FileId, Fingerprint, Source};
use crate::text::Reading;

#[derive(Debug)]
pub enum Dialog {
    Help { scroll: usize },
    Prompt(Box<Prompt>),
    Menu(Menu),
    Question(Question),
    Working { label: String, percent: usize },
}

impl Dialog {
    /// Whether the app asks this unbidden, so that a key typed ahead cannot be meant for it.
    pub fn is_question(&self) -> bool {
        match self {
            Self::Question(_) => true,
            Self::Menu(menu) => !matches!(menu.items[0].choice, MenuChoice::Run(_)),
            _ => false,
        }
    }
}

impl From<Prompt> for Dialog {
    fn from(prompt: Prompt) -> Self {
        Self::Prompt(Box::new(prompt))
    }
}

#[derive(Debug)]
pub struct Menu {
    pub title: &'static str,
    /// Stands above the items.
    pub note: Option<String>,
    pub items: Vec<MenuItem>,
    pub selected: usize,
    /// Has a row for each item, and is shown in their place.
    pub table: Option<TextTable>,
}

impl Menu {
    pub fn new(title: &'static str, items: Vec<MenuItem>) -> Self {
        Self { title, note: None, items, selected: 0, table: None }
    }
}

#[derive(Debug)]
pub struct MenuItem {
    pub name: String,
    pub about: String,
    pub choice: MenuChoice,
}

/// What picking an item does.
#[derive(Debug)]
pub enum MenuChoice {
    Run(Command),
    Reading(TextSource, Box<Reading>),
}

/// Where a text came from.
#[derive(Clone, Debug)]
pub enum TextSource {
    Loaded { source: Source, at_start: bool, fingerprint: Fingerprint, id: Option<FileId> },
    Pasted,
}

/// Answered with yes or no, or cancelled.
#[derive(Debug)]
pub enum Question {
    SaveBeforeQuit(UnsavedGrids),
    /// Why the save was refused, and the save to retry.
    Replace(String, Box<SaveRequest>),
    Restore(Vec<Draft>),
}

/// The names of the grids that a question before quitting is about.
#[derive(Debug)]
pub struct UnsavedGrids {
    pub current: String,
    pub others: Vec<String>,
    /// The grids that "no" discards: these, and those of an earlier "no".
    pub discarded: Vec<GridId>,
}

/// The open dialogs. The last is on top, and takes the keys.
#[derive(Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
}

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    /// The question before quitting replaces all other dialogs.
    pub fn open(&mut self, dialog: impl Into<Dialog>) {
        let dialog = dialog.into();
        if let Dialog::Question(Question::SaveBeforeQuit(_)) = dialog {
            self.stack.clear();
        }
        self.stack.push(dialog);
    }

    pub fn close(&mut self) -> Option<Dialog> {
        self.stack.pop()
    }

    pub fn toggle_help(&mut self) {
        if let Some(Dialog::Help { .. }) = self.top() {
            self.close();
        } else {
            self.open(Dialog::Help { scroll: 0 });
        }
    }

    pub fn show_progress(&mut self, job: Job, new_percent: usize) {
        for dialog in &mut self.stack {
            if let Dialog::Working { percent, .. } = dialog {
                *percent = new_percent;
                return;
            }
        }
        let label = match job {
            Job::Load { source, .. } => format!("Opening {}", source.name()),
            Job::Generate(recipe) => format!("Generating a {} grid", recipe.size),
        };
        self.open(Dialog::Working { label, percent: new_percent });
    }

    pub fn hide_progress(&mut self) {
        self.stack.retain(|dialog| !matches!(dialog, Dialog::Working { .. }));
    }

    pub fn top_mut(&mut self) -> Option<&mut Dialog> {
        self.stack.last_mut()
    }
}

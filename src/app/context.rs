//! The state that all commands share.

use jiff::civil::Date;

use super::changes::Changes;
use super::command::{Direction, GridCommand, Tab, ViewCommand};
use super::dialog::Dialogs;
use super::document::{Batch, Document, GridVersion};
use super::effect::Effect;
use super::keymap::key;
use super::program::UserProgram;
use super::samples;
use super::selection::Selection;
use super::status::{Status, Tone};
use super::view::{Hidden, View};
use crate::model::{Block, Grid, Pos, Puzzle, Recipe, SeededRng, Size, Solution};
use crate::storage::draft::GridId;
use crate::storage::file::Origin;
use crate::storage::record::{Record, RecordEvent};

/// What a command works on. It holds everything but the modes, which are passed beside it.
pub struct Context {
    pub document: Document,
    pub tab: Tab,
    pub cursor: Pos,
    /// Only Edit has one.
    pub selection: Option<Selection>,
    /// The last block that was copied or pasted.
    pub copied: Option<Copied>,
    /// What was last looked for.
    pub query: String,
    /// The number being typed, in whichever mode.
    pub typed: Option<String>,
    /// The next input clears this.
    pub changes: Option<Changes>,
    /// The next input clears this.
    pub status: Option<Status>,
    pub view: View,
    pub dialogs: Dialogs,
    /// The range and kind last chosen for a random grid.
    pub recipe: Recipe,
    pub rng: SeededRng,
    pub record: Record,
    pub today: Date,
    /// The daily that was opened last.
    pub daily: Option<Puzzle>,
    pub program: Option<UserProgram>,
    /// Collected during an update, and returned at its end.
    pub(super) effects: Vec<Effect>,
}

pub struct Copied {
    pub values: Grid,
    /// Whole rows are put at the start of a row, wherever in it the cursor is.
    pub is_rows: bool,
    /// If they were pasted over the whole grid: the grid that this made, and where the cursor was.
    pub pasted_over: Option<(GridVersion, Pos)>,
}

impl Context {
    pub(super) fn new(document: Document, seed: u64) -> Self {
        Self {
            document,
            tab: Tab::Edit,
            cursor: Pos::START,
            selection: None,
            copied: None,
            query: String::new(),
            typed: None,
            changes: None,
            status: None,
            view: View::default(),
            dialogs: Dialogs::default(),
            recipe: Recipe::default(),
            rng: SeededRng::new(seed),
            record: Record::default(),
            today: Date::default(),
            daily: None,
            program: None,
            effects: Vec::new(),
        }
    }

    pub fn solution(&self) -> &Solution {
        self.document.solution()
    }

    pub fn shows_example(&self) -> bool {
        *self.document.origin() == Origin::named(samples::EXAMPLE.name)
    }

    pub fn size(&self) -> Size {
        self.solution().size()
    }

    /// The cells that an edit applies to: the selection, or else the cursor's cell.
    pub fn block(&self) -> Block {
        let selected = self.selection.map(|it| it.block(self.cursor, self.size()));
        selected.unwrap_or(Block::cell(self.cursor))
    }

    pub fn values_in_block(&self) -> Grid {
        let Block { first, size } = self.block();
        self.solution().grid().window(first, size)
    }

    /// The solution, if the mode is Edit, Walk or Compare and the user has not hidden it.
    pub fn unless_hidden(&self) -> Option<&Solution> {
        let is_shown = self.view.hidden == Hidden::Nothing && !self.tab.finds_the_answer();
        is_shown.then(|| self.solution())
    }

    /// Shows a message in the status line.
    pub fn say(&mut self, text: impl Into<String>) {
        self.status = Some(Status::new(Tone::Plain, text));
    }

    /// Shows an error in the status line.
    pub fn fail(&mut self, text: impl Into<String>) {
        self.status = Some(Status::new(Tone::Bad, text));
    }

    pub fn change_view(&mut self, command: ViewCommand) {
        if let Some(message) = self.view.handle(command, self.tab) {
            self.say(message);
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn add_to_record(&mut self, event: RecordEvent) {
        self.record.apply(event.clone());
        self.emit(Effect::UpdateRecord(event));
    }

    /// Shows `batch` in place of the current grids, as one undo step.
    pub fn open(&mut self, batch: Batch, message: impl Into<String>) {
        let mut message = message.into();
        if !self.document.at_risk_in_batch().is_empty() {
            let undo = key(GridCommand::History(Direction::Back));
            message += &format!(" {undo} brings back your unsaved grid.");
        }
        self.document.open(batch);
        self.switch_to(self.document.version().grid);
        self.say(message.trim());
    }

    /// Shows another open grid.
    pub fn switch_to(&mut self, id: GridId) {
        self.document.switch_to(id);
        self.cursor = Pos::START;
        self.selection = None;
        self.typed = None;
        self.changes = None;
        self.show_document();
    }

    /// Whatever acts on the user's grid calls this, so that it never does so unseen.
    pub fn show_document(&mut self) {
        if self.tab.has_own_grid() {
            self.tab = Tab::Edit;
        }
    }
}

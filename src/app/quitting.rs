//! Quitting without losing anything.

use super::dialog::Question;
use super::{App, Effect};

impl App {
    /// Asks about the grids at hand. Work that only undo could reach is left for recovery.
    pub(super) fn quit(&mut self) {
        match self.document.first_unsaved() {
            Some(index) => self.ask_to_save(index),
            None => self.exit(self.document.has_buried_work()),
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.exit(self.document.first_unsaved().is_some() || self.document.has_buried_work());
    }

    /// A quit that counted on recovery could not write its file.
    pub(super) fn quit_without_recovery(&mut self) {
        match self.document.first_unsaved() {
            Some(index) => self.ask_to_save(index),
            None => self.exit(false),
        }
    }

    pub(super) fn exit(&mut self, keep_drafts: bool) {
        self.effects.push(Effect::Quit { keep_drafts });
    }

    fn ask_to_save(&mut self, index: usize) {
        self.dialogs.clear();
        self.effects.push(Effect::CancelJob);
        if !self.document.is_unsaved() {
            self.document.turn_to(index);
            self.show_new_grid();
        }
        self.ask(Question::SaveBeforeQuit);
    }
}

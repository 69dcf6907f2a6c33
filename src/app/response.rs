//! What happens after the user accepts, declines or cancels a dialog.

use super::App;
use super::command::DialogCommand;
use super::dialog::fields::{PromptFields, parse_cell, parse_path, parse_size};
use super::dialog::{Dialog, MenuChoice, Prompt, Question};
use super::effect::{AfterSave, Effect, Job, SaveContent};
use super::status::sentence;
use super::{GridCommand, editing, exporting, finding, opening, random, saving};
use crate::storage::file::Source;
use crate::text::{ReadOptions, ensure_text_name};

impl App {
    pub(super) fn run_dialog_command(&mut self, command: DialogCommand) {
        let help = self.cx.view.viewport.help;
        match (command, self.cx.dialogs.top_mut()) {
            (DialogCommand::Go(direction, _), Some(Dialog::Menu(menu))) => {
                menu.selected = direction.cycle(menu.selected, menu.items.len());
            }
            (DialogCommand::Go(direction, distance), Some(Dialog::Help { scroll })) => {
                // The window may have grown since the last scroll.
                let from = help.overflow.min(*scroll);
                *scroll = direction.shift(from, distance.amount(1, help.page), help.overflow);
            }
            (DialogCommand::Pick(index), Some(Dialog::Menu(menu))) if index < menu.items.len() => {
                menu.selected = index;
                self.accept();
            }
            (DialogCommand::Pick(index), Some(Dialog::Prompt(prompt))) => prompt.pick(index),
            (DialogCommand::NextField(to), Some(Dialog::Prompt(prompt))) => prompt.go(to),
            (DialogCommand::Field(command), Some(Dialog::Prompt(prompt))) => prompt.edit(command),
            (DialogCommand::Accept | DialogCommand::Answer(true), _) => self.accept(),
            (DialogCommand::Answer(false), _) => self.decline(),
            _ => {}
        }
    }

    fn accept(&mut self) {
        let cx = &mut self.cx;
        match cx.dialogs.close() {
            Some(Dialog::Prompt(mut prompt)) => {
                prompt.error = self.submit(&prompt.fields).err();
                if prompt.error.is_some() {
                    self.cx.dialogs.open(Dialog::Prompt(prompt));
                }
            }
            Some(Dialog::Menu(mut menu)) => match menu.items.swap_remove(menu.selected).choice {
                MenuChoice::Run(command) => self.run(command),
                MenuChoice::Reading(source, reading) => opening::open_reading(cx, source, *reading),
            },
            Some(Dialog::Question(Question::SaveBeforeQuit(_))) => {
                saving::save(cx, AfterSave::Quit)
            }
            Some(Dialog::Question(Question::Replace(_, mut request))) => {
                request.may_replace = true;
                cx.emit(Effect::Save(request));
            }
            Some(Dialog::Question(Question::Restore(drafts))) => opening::restore(cx, drafts),
            Some(Dialog::Help { .. } | Dialog::Working { .. }) | None => {}
        }
    }

    fn decline(&mut self) {
        let cx = &mut self.cx;
        let Some(Dialog::Question(question)) = cx.dialogs.close() else { return };
        match question {
            Question::SaveBeforeQuit(unsaved) => {
                cx.emit(Effect::Quit { discarded: unsaved.discarded });
            }
            Question::Replace(_, request) => match request.content {
                SaveContent::Grid { after, .. } => cx.dialogs.open(Prompt::save_as(after)),
                SaveContent::Handout(_) => self.run(GridCommand::Export.into()),
            },
            Question::Restore(_) => cx.emit(Effect::DropOffer),
        }
    }

    pub(super) fn cancel(&mut self, dialog: &Dialog) {
        match dialog {
            Dialog::Working { .. } => {
                self.cx.say("Cancelled. The grid is as it was.");
                self.cx.emit(Effect::CancelJob);
            }
            Dialog::Question(Question::Restore(_)) => {
                self.cx.say("The edits are kept, and will be offered again at the next start.");
            }
            Dialog::Menu(_) if dialog.is_question() => self.cx.say("Nothing was opened."),
            _ => {}
        }
    }

    /// Acts on what was entered in a prompt, or returns what the user must correct.
    fn submit(&mut self, fields: &PromptFields) -> Result<(), String> {
        let cx = &mut self.cx;
        match fields {
            PromptFields::GoTo(cell) => {
                self.modes.active_mut(cx.tab).move_cursor(parse_cell(cell, cx.size())?, cx);
            }
            PromptFields::Find(query) => {
                let mode = self.modes.active_mut(cx.tab);
                mode.move_cursor(finding::find(cx, query.value(), mode.cursor(cx))?, cx);
            }
            PromptFields::Resize(size) => editing::resize(cx, parse_size(size)?),
            PromptFields::Blank(size) => self.modes.edit.open_blank(parse_size(size)?, cx),
            PromptFields::Open(file) => {
                let source = Source::File(parse_path(file)?);
                cx.emit(Effect::Run(Job::Load {
                    source,
                    options: ReadOptions::default(),
                    at_start: false,
                }));
            }
            PromptFields::SaveAs(file, after) => {
                let path = parse_path(file)?;
                ensure_text_name(&path).map_err(sentence)?;
                saving::save_to(cx, path, *after);
            }
            PromptFields::Recipe(fields) => {
                cx.recipe = fields.parse()?;
                random::generate(cx, cx.recipe);
            }
            PromptFields::Export(fields) => exporting::export(cx, fields)?,
        }
        Ok(())
    }
}

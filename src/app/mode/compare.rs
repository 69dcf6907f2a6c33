//! Compare: the wrong methods, or the user's own table, beside the right one.

use super::{Mode, UserTable};
use crate::app::App;
use crate::app::command::CompareCommand;
use crate::model::{Blunder, Method, Pos, Solution, Trial};

#[derive(Debug)]
pub struct Compare {
    /// In the order of [`Method::ALL`].
    pub trials: [Trial; 3],
    pub table: Option<UserTable>,
    /// The method last selected.
    pub(super) method: Method,
    table_selected: bool,
}

/// What is being compared with the right method.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    Method(Method, &'a Trial),
    Table(&'a UserTable),
}

impl Compare {
    pub(in crate::app) fn new(solution: &Solution, method: Method) -> Self {
        let trials = Method::ALL.map(|method| method.trial(solution));
        Self { trials, table: None, method, table_selected: false }
    }

    pub fn subject(&self) -> Subject<'_> {
        match &self.table {
            Some(table) if self.table_selected => Subject::Table(table),
            _ => Subject::Method(self.method, &self.trials[self.method_index()]),
        }
    }

    /// The cell where the subject first goes wrong.
    pub fn fault(&self) -> Option<Pos> {
        match self.subject() {
            Subject::Method(_, trial) => trial.blunder.map(Blunder::cell),
            Subject::Table(table) => table.first_difference,
        }
    }

    fn method_index(&self) -> usize {
        Method::ALL.iter().take_while(|&&method| method != self.method).count()
    }
}

impl App {
    pub(in crate::app) fn show_comparison(&mut self, compare: Compare) {
        self.mode = Mode::Compare(Box::new(compare));
        self.go_to_fault();
    }

    pub(in crate::app) fn run_compare(&mut self, command: CompareCommand) {
        let Mode::Compare(compare) = &mut self.mode else {
            return;
        };
        let methods = Method::ALL.len();
        match command {
            _ if !self.view.overlays.answer() => self.say("Press o first, to show the answers."),
            CompareCommand::Select(direction) => {
                let present = if compare.table_selected { methods } else { compare.method_index() };
                let next = direction.cycle(present, methods + usize::from(compare.table.is_some()));
                compare.method = *Method::ALL.get(next).unwrap_or(&compare.method);
                compare.table_selected = next == methods;
                self.go_to_fault();
            }
            CompareCommand::Break if compare.table_selected => {
                self.say("First select a method with Tab.");
            }
            CompareCommand::Break => {
                let method = compare.method;
                self.deal_trap(method);
            }
        }
    }

    pub(in crate::app) fn take_table(&mut self, values: Vec<Vec<Option<i64>>>) {
        let Mode::Compare(compare) = &mut self.mode else {
            return;
        };
        match UserTable::align(values, self.document.solution(), self.order) {
            Ok(table) => {
                let remark = table.padding_note();
                (compare.table, compare.table_selected) = (Some(table), true);
                self.go_to_fault();
                self.say(remark);
            }
            Err(misfit) => self.fail(misfit),
        }
    }

    fn go_to_fault(&mut self) {
        let Mode::Compare(compare) = &self.mode else {
            return;
        };
        self.cursor = compare.fault().filter(|_| self.shows_answer()).unwrap_or(self.cursor);
    }
}

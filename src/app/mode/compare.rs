//! Compare: the wrong methods, and the user's own program or table, beside the right one.

use super::Mode;
use crate::app::command::{
    Command, CompareCommand, CursorCommand, Direction, Subject, ViewCommand,
};
use crate::app::context::Context;
use crate::app::keymap::{Hint, Scope, key};
use crate::app::program::UserProgram;
use crate::app::random;
use crate::app::status::first_line;
use crate::check::UserTable;
use crate::model::{Blunder, Method, Pos, Solution, Trial, WrongMethod};
use crate::text;

const NEXT: CompareCommand = CompareCommand::Select(Direction::Forward);
const FIRST_SUBJECT: Subject = Subject::Method(WrongMethod::Forward);

#[derive(Debug)]
pub struct Compare {
    /// In the order of [`WrongMethod::ALL`].
    trials: [Trial; 3],
    pub pasted: Option<UserTable>,
    pub subject: Subject,
    pub cursor: Pos,
    /// While a method's route is being stepped through, the cell that it has reached.
    pub reached: Option<Pos>,
    /// Where selecting the subject put the cursor. Until the user moves it, a late result may.
    initial_cursor: Pos,
}

impl Compare {
    pub(super) fn new(solution: &Solution) -> Self {
        Self {
            trials: WrongMethod::ALL.map(|method| method.trial(solution)),
            pasted: None,
            subject: FIRST_SUBJECT,
            cursor: Pos::START,
            reached: None,
            initial_cursor: Pos::START,
        }
    }

    /// Returns the method that Step should show, if the user has asked to watch one.
    pub fn handle(&mut self, command: CompareCommand, cx: &mut Context) -> Option<Method> {
        if cx.unless_hidden().is_none() {
            let show = key(ViewCommand::Hide);
            cx.say(format!("Press {show} first, to show the answers."));
            return None;
        }
        match command {
            CompareCommand::Select(direction) => {
                let subjects = self.subjects(cx);
                let current = subjects.iter().position(|&other| other == self.subject).unwrap_or(0);
                self.select(subjects[direction.cycle(current, subjects.len())], cx);
            }
            CompareCommand::Show(subject) => self.select(subject, cx),
            CompareCommand::StepThrough => return self.step_through(cx),
            CompareCommand::Break => match self.wrong_method(cx.program.as_ref()) {
                Some(method) => random::trap(cx, method),
                None => cx.say(format!("First select a method with {}.", key(NEXT))),
            },
        }
        None
    }

    pub fn trial(&self, method: WrongMethod) -> &Trial {
        let index = WrongMethod::ALL.iter().position(|&other| other == method);
        &self.trials[index.expect("`ALL` lists every method")]
    }

    /// The subject's table, if it has one of its own.
    pub fn table<'a>(&'a self, program: Option<&'a UserProgram>) -> Option<&'a UserTable> {
        match self.subject {
            Subject::Method(_) => None,
            Subject::Program => program?.table(),
            Subject::Pasted => self.pasted.as_ref(),
        }
    }

    /// The cell where the subject first goes wrong.
    pub fn first_wrong_cell(&self, program: Option<&UserProgram>) -> Option<Pos> {
        match self.subject {
            Subject::Method(method) => self.trial(method).blunder.map(Blunder::cell),
            Subject::Program | Subject::Pasted => self.table(program)?.first_difference,
        }
    }

    /// Moves the cursor to the program's first wrong cell after a new result, unless the user has
    /// moved it.
    pub fn follow_program(&mut self, cx: &Context) {
        if self.subject == Subject::Program && self.cursor == self.initial_cursor {
            self.select(Subject::Program, cx);
        }
    }

    /// The wrong method that the subject is, or is known to follow.
    fn wrong_method(&self, program: Option<&UserProgram>) -> Option<WrongMethod> {
        match self.subject {
            Subject::Method(method) => Some(method),
            Subject::Program => program?.mistake?.wrong_method(),
            Subject::Pasted => None,
        }
    }

    /// Everything that can be selected, in order.
    fn subjects(&self, cx: &Context) -> Vec<Subject> {
        let mut subjects = Vec::from(WrongMethod::ALL.map(Subject::Method));
        if cx.program.is_some() {
            subjects.push(Subject::Program);
        }
        if self.pasted.is_some() {
            subjects.push(Subject::Pasted);
        }
        subjects
    }

    fn select(&mut self, subject: Subject, cx: &Context) {
        self.subject = subject;
        self.reached = None;
        if cx.unless_hidden().is_some()
            && let Some(pos) = self.first_wrong_cell(cx.program.as_ref())
        {
            self.cursor = pos;
        }
        self.initial_cursor = self.cursor;
    }

    /// Step shows the methods that fill a table. One that only picks a route is followed here.
    fn step_through(&mut self, cx: &Context) -> Option<Method> {
        let mistake = cx.program.as_ref().and_then(|program| program.mistake);
        Some(match (self.wrong_method(cx.program.as_ref()), mistake) {
            (Some(WrongMethod::Forward), _) => Method::Forward,
            (Some(method), _) => {
                self.advance_along_route(method);
                return None;
            }
            (None, Some(mistake)) if self.subject == Subject::Program => mistake.method_to_study(),
            (None, _) => Method::Table,
        })
    }

    /// Moves to the next cell of `method`'s route, or from the goal back to the start.
    fn advance_along_route(&mut self, method: WrongMethod) {
        let route = self.trial(method).route.cells();
        let next = self.reached.map_or(0, |pos| (pos.diagonal() + 1) % route.len());
        self.cursor = route[next];
        self.subject = Subject::Method(method);
        self.reached = Some(self.cursor);
    }

    /// Reads `text` as a dp table and selects it. Returns the message to show, or the error.
    pub fn paste_table(&mut self, text: &str, cx: &Context) -> Result<String, String> {
        let values = text::read_table(text)
            .map_err(|error| first_line(&error.describe("paste")).to_owned())?;
        let Some(table) = UserTable::align(&values, cx.solution()) else {
            return Err(format!(
                "That table is {}×{}, but this grid is {}. Paste this grid's dp table, or press \
                 {} to paste a grid.",
                values.len(),
                values.first().map_or(0, Vec::len),
                cx.size(),
                key(Command::Back)
            ));
        };
        let message = table.padding_note();
        self.pasted = Some(table);
        self.select(Subject::Pasted, cx);
        Ok(message)
    }
}

impl Mode for Compare {
    fn restart(&mut self, cx: &Context) {
        // A pasted table was for the previous grid.
        let subject = if self.subject == Subject::Pasted { FIRST_SUBJECT } else { self.subject };
        *self = Self { cursor: cx.cursor, ..Self::new(cx.solution()) };
        self.select(subject, cx);
    }

    fn scopes(&self, _: &Context) -> &'static [Scope] {
        &[Scope::Compare, Scope::Cursor, Scope::Route]
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = Vec::new();
        if cx.unless_hidden().is_some() {
            hints.push(Hint::new(NEXT, "method"));
            if let Subject::Method(_) = self.subject {
                hints.push(Hint::new(CompareCommand::Break, "break it"));
            }
            hints.push(Hint::new(CompareCommand::StepThrough, "watch it"));
        }
        hints.push(Hint::group(CursorCommand::ARROWS, "move"));
        hints
    }

    fn click(&mut self, pos: Pos, _: &mut Context) {
        self.cursor = pos;
    }

    fn cursor(&self, _: &Context) -> Pos {
        self.cursor
    }
}

//! Groups of keys, and which of them are live.

use crate::app::App;
use crate::app::dialog::Dialog;
use crate::app::mode::{Ask, Mode, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    AnyMode,
    Cursor,
    Route,
    Edit,
    Typing,
    TypingCell,
    Step,
    Walk,
    Quiz,
    QuizCell,
    QuizNeighbour,
    QuizValue,
    QuizOpen,
    Compare,
    Prompt,
    Menu,
    Question,
    Help,
}

impl Scope {
    /// The help's sections: a heading, the mode it is about, and the scopes that it lists.
    pub const SECTIONS: [(&str, Option<Tab>, &[Self]); 11] = [
        ("Edit", Some(Tab::Edit), &[Self::Edit]),
        ("Step", Some(Tab::Step), &[Self::Step]),
        ("Walk", Some(Tab::Walk), &[Self::Walk]),
        (
            "Quiz",
            Some(Tab::Quiz),
            &[Self::QuizCell, Self::QuizNeighbour, Self::QuizValue, Self::QuizOpen, Self::Quiz],
        ),
        ("Compare", Some(Tab::Compare), &[Self::Compare]),
        ("In every mode", None, &[Self::AnyMode]),
        ("Moving the cursor", None, &[Self::Cursor, Self::Route]),
        ("While typing a number", None, &[Self::Typing, Self::TypingCell]),
        ("In a dialog", None, &[Self::Prompt, Self::Menu, Self::Question]),
        ("In the help", None, &[Self::Help]),
        ("Anywhere", None, &[Self::Anywhere]),
    ];

    /// The live scopes. Where two bind a key, the earlier one gets it.
    pub(super) fn active(app: &App) -> Vec<Self> {
        let mut scopes = match app.dialog() {
            Some(Dialog::Help { .. }) => vec![Self::Help],
            Some(Dialog::Prompt(_)) => vec![Self::Prompt],
            Some(Dialog::Menu(_)) => vec![Self::Menu],
            Some(Dialog::Question(_)) => vec![Self::Question],
            Some(Dialog::Working { .. }) => Vec::new(),
            None => {
                let mode = app.mode();
                [Self::of_typing(mode), Self::of_mode(mode), &[Self::AnyMode]].concat()
            }
        };
        scopes.push(Self::Anywhere);
        scopes
    }

    fn of_typing(mode: &Mode) -> &'static [Self] {
        match mode {
            _ if !mode.is_typing() => &[],
            Mode::Edit(_) => &[Self::TypingCell, Self::Typing],
            _ => &[Self::Typing],
        }
    }

    fn of_mode(mode: &Mode) -> &'static [Self] {
        match mode {
            Mode::Edit(_) => &[Self::Edit, Self::Cursor, Self::Route],
            Mode::Step(_) => &[Self::Step],
            Mode::Walk(_) => &[Self::Walk],
            Mode::Quiz(quiz) => match quiz.ask {
                Ask::Cell => &[Self::QuizCell, Self::QuizOpen, Self::Quiz, Self::Cursor],
                Ask::Neighbour => &[Self::QuizNeighbour, Self::QuizOpen, Self::Quiz],
                Ask::Value => &[Self::QuizValue, Self::QuizOpen, Self::Quiz],
                Ask::Done => &[Self::Quiz],
            },
            Mode::Compare(_) => &[Self::Compare, Self::Cursor, Self::Route],
        }
    }
}

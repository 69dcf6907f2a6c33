//! What each mode lays over the grid.

use std::borrow::Cow;

use crate::app::mode::lesson::Lesson;
use crate::app::mode::lesson::pages::{Board, LOWER_ROUTE, UPPER_ROUTE};
use crate::app::mode::{Compare, Play, Quiz, Stage, Subject, Walk, Walker};
use crate::app::{App, Context, Hidden, Tab};
use crate::check::{UserTable, UserValue};
use crate::explain::overlay::{Content, Flag, Label, Mark, Overlay};
use crate::explain::slide::Slide;
use crate::model::{Move, Pos, Route, Solution};

/// In Step, the overlay comes with words.
#[expect(clippy::large_enum_variant, reason = "there is one, for the length of a frame")]
pub enum Scene<'a> {
    Plain(Overlay<'a>),
    Slide(Slide<'a>),
}

impl<'a> Scene<'a> {
    pub fn of(app: &'a App, revealed: Option<&'a Solution>) -> Self {
        let App { cx, modes, .. } = app;
        if cx.view.hidden == Hidden::Everything {
            return Self::Plain(usual(cx, None));
        }
        match cx.tab {
            Tab::Edit => Self::Plain(edit(cx, revealed)),
            Tab::Step => Self::Slide(modes.step.slide(cx.solution())),
            Tab::Walk => Self::Plain(walk(cx, &modes.walk, revealed)),
            Tab::Quiz => Self::Plain(quiz(cx, &modes.quiz, revealed)),
            Tab::Compare => Self::Plain(compare(cx, &modes.compare, revealed)),
            Tab::Play => Self::Plain(play(modes.play(), cx.typed.as_deref())),
            Tab::Lesson => Self::Plain(lesson(&modes.lesson, cx.typed.as_deref())),
        }
    }

    pub fn overlay(&self) -> &Overlay<'a> {
        match self {
            Self::Plain(overlay) => overlay,
            Self::Slide(slide) => &slide.overlay,
        }
    }

    pub fn slide(&self) -> Option<&Slide<'a>> {
        match self {
            Self::Plain(_) => None,
            Self::Slide(slide) => Some(slide),
        }
    }
}

/// The table and the cheapest route, as far as the user has asked for them.
fn usual<'a>(cx: &'a Context, revealed: Option<&'a Solution>) -> Overlay<'a> {
    let mut overlay = Overlay::new(cx.solution());
    overlay.focus = cx.cursor;
    let Some(solution) = revealed else { return overlay };
    if cx.view.overlays.dp() {
        overlay.set_labels(|pos| Label::number(solution.dp(pos)));
    }
    if cx.view.overlays.route() {
        overlay.show_cheapest_route();
    }
    overlay
}

fn edit<'a>(cx: &'a Context, revealed: Option<&'a Solution>) -> Overlay<'a> {
    let mut overlay = usual(cx, revealed);
    overlay.selection = cx.selection.map(|_| cx.block());
    overlay.typed_value = cx.typed.as_deref();
    overlay.focus_on(cx.cursor, Mark::Current);
    let Some(solution) = revealed else { return overlay };
    overlay.mark_neighbours(&solution.derivation(cx.cursor));
    if cx.view.overlays.route() {
        overlay.also_cheapest = solution.what_if();
    }
    if let Some(changes) = &cx.changes
        && overlay.has_labels()
    {
        overlay.set_labels(|pos| {
            let dp = solution.dp(pos);
            match changes.old_dp(pos) {
                Some(old) if old != dp => Label::number(dp).flagged(Flag::Changed),
                _ => Label::number(dp),
            }
        });
    }
    overlay
}

fn walk<'a>(cx: &'a Context, walk: &'a Walk, revealed: Option<&'a Solution>) -> Overlay<'a> {
    let mut overlay = usual(cx, revealed);
    match walk.walker(revealed) {
        Some(walker) => show_walker(&mut overlay, walker),
        None => overlay.focus_on(Pos::START, Mark::Current),
    }
    overlay
}

fn show_walker<'a>(overlay: &mut Overlay<'a>, walker: &'a Walker) {
    let here = walker.route.end();
    overlay.own_route = Some(Cow::Borrowed(&walker.route));
    overlay.highlight = walker.lit_cell();
    overlay.names.lost = "ran out";
    match walker.stage() {
        Stage::Walking => overlay.focus_on(here, Mark::Current),
        Stage::RanOut => overlay.focus_on(here, Mark::Lost),
        Stage::Arrived => overlay.focus = here,
    }
}

fn quiz<'a>(cx: &'a Context, quiz: &'a Quiz, revealed: Option<&'a Solution>) -> Overlay<'a> {
    let solution = cx.solution();
    let is_asking = quiz.blanks.is_ready(quiz.cursor);
    let mut overlay = Overlay::new(solution);
    overlay.set_labels(move |pos| {
        let label = Label::number(solution.dp(pos));
        if is_asking && pos == quiz.cursor {
            label.replaced_by(Content::Asked(cx.typed.as_deref()))
        } else {
            label.shown_if(quiz.blanks.shows(pos))
        }
    });
    if is_asking {
        overlay.focus_on(quiz.cursor, Mark::Current);
        overlay.mark_neighbours(&solution.derivation(quiz.cursor));
    } else if !quiz.is_done() {
        overlay.focus_on(quiz.cursor, Mark::Current);
    } else {
        overlay.focus = quiz.blanks.block.first;
        if revealed.is_some() {
            overlay.show_cheapest_route();
        }
    }
    overlay
}

fn compare<'a>(
    cx: &'a Context,
    compare: &'a Compare,
    revealed: Option<&'a Solution>,
) -> Overlay<'a> {
    let mut overlay = usual(cx, revealed);
    if let Some(solution) = revealed {
        if let Subject::Method(method) = compare.subject {
            overlay.show_blunder(compare.trial(method));
        } else {
            // Until the user's values come, the right ones must not pass for them.
            overlay = Overlay::new(solution);
            if let Some(table) = compare.table(cx.program.as_ref()) {
                overlay.set_labels(|pos| user_label(table, pos, solution.dp(pos)));
            }
            if let Some(pos) = compare.first_wrong_cell(cx.program.as_ref()) {
                overlay.marks.push((pos, Mark::Lost));
            }
        }
    }
    overlay.marks.retain(|&(_, mark)| mark != Mark::Current);
    overlay.focus_on(compare.cursor, Mark::Current);
    overlay
}

fn play<'a>(play: &'a Play, typed: Option<&'a str>) -> Overlay<'a> {
    let solution = &play.solution;
    let mut overlay = Overlay::new(solution);
    // With room for any note, the tiles keep their size.
    overlay.min_widths.label = 3;
    overlay.set_labels(move |pos| match (play.hinted_need(pos), play.note(pos)) {
        _ if play.is_explained => Label::number(solution.dp(pos)),
        _ if typed.is_some() && pos == play.cursor => Label::new(Content::Asked(typed)),
        (Some(need), _) => Label::number(need).marked(Mark::Neighbour),
        (None, Some(note)) => Label::number(note).flagged(Flag::Pencilled),
        (None, None) => Label::default(),
    });
    overlay.names.neighbour = "from a hint";
    if !play.is_explained && !play.attempt.notes.is_empty() {
        overlay.names.quantity = "note";
    }
    show_walker(&mut overlay, &play.walker);
    if play.is_taking_notes || play.is_explained {
        overlay.marks.retain(|&(_, mark)| mark != Mark::Current);
    }
    if play.is_taking_notes {
        overlay.marks.insert(0, (play.cursor, Mark::Current));
        overlay.focus = play.cursor;
    }
    if play.is_explained {
        let trap = play.trap();
        let tempting = trap.tempting_route(solution);
        overlay.marks.push((tempting.end(), Mark::Lost));
        let detour = tempting.cells()[trap.at.diagonal()..].into();
        overlay.other_route = Some(Cow::Owned(Route::through(solution.grid(), detour)));
        overlay.names.other_route = "tempting route";
        overlay.names.lost = "runs out";
        if !play.attempt.is_won() {
            overlay.show_cheapest_route();
        }
    }
    overlay
}

fn lesson<'a>(lesson: &'a Lesson, typed: Option<&'a str>) -> Overlay<'a> {
    let solution = &lesson.solution;
    let dp = |pos| Label::number(solution.dp(pos));
    let mut overlay = Overlay::new(solution);
    let board = lesson.page().board;
    match board {
        Board::Walk => show_walker(&mut overlay, &lesson.walker),
        Board::Routes { lower, upper } => {
            let route = |moves: &[Move]| {
                let mut route = Route::start(solution.grid());
                for &step in moves {
                    route.advance(solution.grid(), step);
                }
                (!moves.is_empty()).then_some(Cow::Owned(route))
            };
            overlay.other_route = route(&LOWER_ROUTE[..lower]);
            overlay.cheapest_route = route(&UPPER_ROUTE[..upper]);
            overlay.names.other_route = "lower route";
            overlay.names.cheapest_route = "upper route";
        }
        Board::Filling(asked) => overlay.set_labels(move |pos| match pos {
            _ if pos == asked => dp(pos).replaced_by(Content::Asked(typed)),
            _ => dp(pos).shown_if((pos.row, pos.col) > (asked.row, asked.col)),
        }),
        Board::Code(_) | Board::Solved => overlay.set_labels(dp),
    }
    match board {
        Board::Filling(pos) => {
            overlay.focus_on(pos, Mark::Current);
            overlay.mark_neighbours(&solution.derivation(pos));
        }
        Board::Code(pos) => overlay.focus_on(pos, Mark::Current),
        Board::Solved => overlay.show_cheapest_route(),
        Board::Walk | Board::Routes { .. } => {}
    }
    overlay
}

fn user_label(table: &UserTable, pos: Pos, dp: i64) -> Label<'static> {
    match table.get(pos) {
        UserValue::Number(given) if given == dp => Label::number(dp),
        UserValue::Number(given) => Label::number(given).flagged(Flag::Wrong),
        UserValue::Infinity => Label::new(Content::Infinity).flagged(Flag::Wrong),
    }
}

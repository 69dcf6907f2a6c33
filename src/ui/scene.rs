//! What each mode lays over the grid.

use std::borrow::Cow;

use crate::app::mode::{Attempt, Compare, Play, PlayPhase, Quiz, Subject, Walk};
use crate::app::{App, Context, Hidden, Tab};
use crate::check::{Given, UserTable};
use crate::explain::overlay::{Content, Flag, Label, Mark, Overlay};
use crate::explain::slide::Slide;
use crate::model::{Pos, Solution};

/// In Step, the overlay comes with words.
#[expect(clippy::large_enum_variant, reason = "there is one, for the length of a frame")]
pub enum Scene<'a> {
    Plain(Overlay<'a>),
    Slide(Slide<'a>),
    /// The values alone: the user has hidden even what Step or Quiz has found.
    Covered(Overlay<'a>),
}

impl<'a> Scene<'a> {
    pub fn of(app: &'a App, revealed: Option<&'a Solution>) -> Self {
        let App { cx, modes, .. } = app;
        if cx.view.hidden == Hidden::Everything {
            return Self::Covered(usual(cx, None));
        }
        match cx.tab {
            Tab::Edit => Self::Plain(edit(cx, revealed)),
            Tab::Step => Self::Slide(modes.step.slide(cx.solution())),
            Tab::Walk => Self::Plain(walk(cx, &modes.walk, revealed)),
            Tab::Quiz => Self::Plain(quiz(cx, &modes.quiz, revealed)),
            Tab::Compare => Self::Plain(compare(cx, &modes.compare, revealed)),
            Tab::Play => Self::Plain(play(modes.play())),
        }
    }

    pub fn overlay(&self) -> &Overlay<'a> {
        match self {
            Self::Plain(overlay) | Self::Covered(overlay) => overlay,
            Self::Slide(slide) => &slide.overlay,
        }
    }

    pub fn slide(&self) -> Option<&Slide<'a>> {
        match self {
            Self::Plain(_) | Self::Covered(_) => None,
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
    let attempt = walk.attempt(cx.size(), revealed);
    let mut overlay = usual(cx, revealed);
    overlay.names.lost = "ran out";
    if attempt == Attempt::NoStart {
        overlay.focus_on(Pos::START, Mark::Current);
        return overlay;
    }
    let mark = if let Attempt::RanOut(_) = attempt { Mark::Lost } else { Mark::Current };
    overlay.focus_on(walk.route.end(), mark);
    overlay.own_route = Some(Cow::Borrowed(&walk.route));
    overlay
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
        let (first, _) = quiz.blanks.corners();
        overlay.focus = first;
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

fn play(play: &Play) -> Overlay<'_> {
    let solution = &play.solution;
    let mut overlay = Overlay::new(solution);
    if play.shows_table() {
        overlay.set_labels(|pos| Label::number(solution.dp(pos)).shown_if(play.shows_dp(pos)));
    }
    if play.is_over() {
        overlay.show_cheapest_route();
        overlay.other_route = Some(Cow::Owned(play.temptation.detour(solution)));
        overlay.names.other_route = play.temptation.name;
        if play.phase() == PlayPhase::Won {
            overlay.names.cheapest_route = "your route, the cheapest";
        }
        return overlay;
    }
    overlay.own_route = Some(Cow::Borrowed(&play.route));
    overlay.names.lost = "deepest dip";
    if play.phase() == PlayPhase::Missed {
        overlay.focus_on(play.route.tightest(), Mark::Lost);
    } else {
        overlay.focus_on(play.route.end(), Mark::Current);
    }
    overlay
}

fn user_label(table: &UserTable, pos: Pos, dp: i64) -> Label<'static> {
    match table.get(pos) {
        Given::Number(given) if given == dp => Label::number(dp),
        Given::Number(given) => Label::number(given).flagged(Flag::Wrong),
        Given::Infinity => Label::new(Content::Infinity).flagged(Flag::Wrong),
    }
}

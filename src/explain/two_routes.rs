//! Why the forward fill fails, told in the order in which it happens.

use crate::model::{Arrival, Blunder, Pos, Solution, Trial};

/// Two routes that meet in a cell, of which `forward` keeps one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwoRoutes {
    pub at: Pos,
    pub kept: Arrival,
    pub dropped: Arrival,
    /// `None` where the choice does no harm.
    pub harm: Option<Harm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harm {
    /// The dp of the next cell on the cheapest way on.
    pub onward: i64,
    /// What `forward` gives for the whole grid.
    pub final_answer: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoryLine {
    Sentence(String),
    Kept(String),
    Dropped(String),
}

impl TwoRoutes {
    pub const KEPT: &str = "kept";
    pub const DROPPED: &str = "dropped";

    /// Where `forward` goes wrong, if `trial` is of that method and it does.
    pub fn of_blunder(solution: &Solution, trial: &Trial) -> Option<Self> {
        let Some(Blunder::Discard { at, kept, dropped }) = trial.blunder else { return None };
        let harm = Harm { onward: solution.derivation(at).onward(), final_answer: trial.answer };
        Some(Self { at, kept, dropped, harm: Some(harm) })
    }

    pub fn story(&self) -> Vec<StoryLine> {
        let Self { at, kept, dropped, harm } = *self;
        let choice = if kept.need < dropped.need {
            "It keeps the one that was cheaper so far."
        } else if kept.holds() > dropped.holds() {
            "Neither was cheaper, so it keeps the one that leaves with more."
        } else {
            "They are alike, so it keeps either."
        };
        let mut lines = vec![
            StoryLine::Sentence(format!("Two routes meet at {at}. {choice}")),
            StoryLine::Kept(so_far(kept)),
            StoryLine::Dropped(so_far(dropped)),
        ];
        let Some(Harm { onward, final_answer }) = harm else { return lines };
        lines.extend([
            StoryLine::Sentence(format!("But the next cell needs {onward}.")),
            StoryLine::Kept(to_finish(kept, onward)),
            StoryLine::Dropped(to_finish(dropped, onward)),
        ]);
        if final_answer != kept.start_to_leave_with(onward) {
            let ending = format!("In the end it keeps another route, which needs {final_answer}.");
            lines.push(StoryLine::Sentence(ending));
        }
        lines
    }
}

fn so_far(arrival: Arrival) -> String {
    format!("start {}, leaves with {}", arrival.need, arrival.holds())
}

fn to_finish(arrival: Arrival, onward: i64) -> String {
    let start = arrival.start_to_leave_with(onward);
    match onward - arrival.holds() {
        ..=0 => format!("has enough, so start {start}"),
        short => format!("is {short} short, so start {start}"),
    }
}

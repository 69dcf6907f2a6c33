//! What lies over a grid: a label in each cell, marks and routes. Every mode and every slide
//! describes itself this way, so whatever draws a grid knows neither, and cannot show what they
//! hide.

use std::borrow::Cow;
use std::fmt;

use super::two_routes::TwoRoutes;
use crate::model::{Block, Derivation, Move, Pos, Rivals, Route, Solution, Trial, WhatIf};
use crate::text::digits;

pub struct Overlay<'a> {
    pub solution: &'a Solution,
    /// The cell to keep in sight.
    pub focus: Pos,
    /// The few cells that stand out. Where one is listed twice, the first counts.
    pub marks: Vec<(Pos, Mark)>,
    /// A move that was chosen, with the cell that it leaves.
    pub arrow: Option<(Pos, Move)>,
    /// As much of the cheapest route as is drawn.
    pub cheapest_route: Option<Cow<'a, Route>>,
    /// The route that the user has walked.
    pub own_route: Option<Cow<'a, Route>>,
    /// A wrong method's route, a tempting one, or the call stack.
    pub other_route: Option<Cow<'a, Route>>,
    /// Knows the cells of every other cheapest route, if those are marked.
    pub also_cheapest: Option<WhatIf<'a>>,
    pub selection: Option<Block>,
    /// A cell that is lit up for a moment.
    pub highlight: Option<Pos>,
    /// What is being typed in place of the focus's value.
    pub typed_value: Option<&'a str>,
    /// Cells are at least this wide, whatever is in sight.
    pub min_widths: Widths,
    pub names: Names,
    labels: Option<Box<dyn Fn(Pos) -> Label<'a> + 'a>>,
}

/// How many characters a cell's two numbers take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Widths {
    pub value: usize,
    pub label: usize,
}

/// What a legend calls the things whose meaning differs from one overlay to another.
#[derive(Clone, Copy)]
pub struct Names {
    /// One word for what the labels are, and a few more that explain it.
    pub quantity: &'static str,
    pub meaning: &'static str,
    pub cheapest_route: &'static str,
    pub other_route: &'static str,
    pub lost: &'static str,
    pub neighbour: &'static str,
}

/// Whose route it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteKind {
    Own,
    Cheapest,
    Other,
}

/// Why a cell, or a row of a picture, stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Plain,
    /// The points ran out, or a method went wrong.
    Lost,
    /// Asked again.
    Repeat,
    /// The cursor, or the cell of the step.
    Current,
    /// The current cell reads this one.
    Neighbour,
    /// Forgotten, never reached, or spared by the memo.
    Faded,
}

/// What a cell shows besides its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label<'a> {
    pub content: Content<'a>,
    /// How many characters to leave for it, so that cells keep still while they are filled.
    pub room: usize,
    pub mark: Mark,
    pub flag: Option<Flag>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content<'a> {
    #[default]
    Blank,
    Number(i64),
    Infinity,
    /// How often the cell was asked.
    Times(u64),
    /// A call on the cell has not returned.
    Waiting,
    /// The cell has no value any more, or never got one.
    Void,
    /// The user is to give the value, and has typed this much of it.
    Asked(Option<&'a str>),
}

/// What is special about a label's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// The last edit changed it.
    Changed,
    /// The user noted it, and it has not been judged.
    Pencilled,
    /// It is the user's, and differs from the right one.
    Wrong,
}

impl Widths {
    pub fn widest(self) -> usize {
        self.value.max(self.label)
    }
}

impl Names {
    pub const DP: Self = Self {
        quantity: "dp",
        meaning: "",
        cheapest_route: "cheapest route",
        other_route: "its route",
        lost: "goes wrong",
        neighbour: "neighbour",
    };

    pub fn of_route(self, kind: RouteKind) -> &'static str {
        match kind {
            RouteKind::Own => "your route",
            RouteKind::Cheapest => self.cheapest_route,
            RouteKind::Other => self.other_route,
        }
    }

    /// What a legend says of `mark`, if it needs saying.
    pub fn of(self, mark: Mark) -> Option<&'static str> {
        match mark {
            Mark::Plain | Mark::Faded => None,
            Mark::Lost => Some(self.lost),
            Mark::Repeat => Some("asked again"),
            Mark::Current => Some("here"),
            Mark::Neighbour => Some(self.neighbour),
        }
    }
}

impl<'a> Overlay<'a> {
    /// The bare grid.
    pub fn new(solution: &'a Solution) -> Self {
        Self {
            solution,
            focus: Pos::START,
            marks: Vec::new(),
            arrow: None,
            cheapest_route: None,
            own_route: None,
            other_route: None,
            also_cheapest: None,
            selection: None,
            highlight: None,
            typed_value: None,
            min_widths: Widths { value: 2, label: 2 },
            names: Names::DP,
            labels: None,
        }
    }

    /// `label` is called only for the cells that are drawn.
    pub fn set_labels(&mut self, label: impl Fn(Pos) -> Label<'a> + 'a) {
        self.labels = Some(Box::new(label));
    }

    pub fn show_cheapest_route(&mut self) {
        self.cheapest_route = Some(Cow::Borrowed(self.solution.route()));
    }

    pub fn focus_on(&mut self, pos: Pos, mark: Mark) {
        self.focus = pos;
        self.marks.push((pos, mark));
    }

    /// Marks the cells that `cell` reads.
    pub fn mark_neighbours(&mut self, cell: &Derivation) {
        for step in Move::BOTH {
            if cell.need(step).is_some() {
                self.marks.push((cell.pos.after(step), Mark::Neighbour));
            }
        }
    }

    /// Draws a wrong method's route beside a cheapest one. Marks the cell where it goes wrong, and
    /// the cell where a start of the answer then runs out.
    pub fn show_blunder(&mut self, trial: &'a Trial) {
        let mut route = Cow::Borrowed(&trial.route);
        self.show_cheapest_route();
        if let Some(Rivals { kept, dropped }) = &trial.rivals {
            route = Cow::Borrowed(kept);
            // Where the method follows it no further, it goes on as its rival does.
            while let Some(step) = dropped.move_from(route.end())
                && route.need() <= self.solution.answer()
            {
                route.to_mut().advance(self.solution.grid(), step);
            }
            self.cheapest_route = Some(Cow::Borrowed(dropped));
            self.names.other_route = TwoRoutes::KEPT;
            self.names.cheapest_route = "dropped, cheapest";
        }
        if let Some(blunder) = trial.blunder {
            self.focus_on(blunder.cell(), Mark::Current);
            let mut cells = route.cells().iter().zip(route.points(self.solution.answer()));
            let run_out = cells.find(|&(_, points)| points < 1);
            self.marks.extend(run_out.map(|(&pos, _)| (pos, Mark::Lost)));
            self.names.lost = "wrong one fails";
        }
        self.other_route = Some(route);
    }

    /// This overlay of a part of `whole` that begins at `origin`, as one of all of it.
    pub fn placed_in(self, whole: &'a Solution, origin: Pos) -> Self {
        let shift = |route: Cow<Route>| Cow::Owned(route.shifted(origin));
        let mut placed = Self {
            focus: self.focus.shifted(origin),
            marks: self.marks.iter().map(|&(pos, mark)| (pos.shifted(origin), mark)).collect(),
            arrow: self.arrow.map(|(pos, step)| (pos.shifted(origin), step)),
            cheapest_route: self.cheapest_route.map(shift),
            other_route: self.other_route.map(shift),
            names: self.names,
            ..Self::new(whole)
        };
        if let Some(label) = self.labels {
            placed.set_labels(move |pos| match pos.relative_to(origin) {
                Some(inside) => label(inside),
                None => Label::default().marked(Mark::Faded),
            });
        }
        placed
    }

    pub fn has_labels(&self) -> bool {
        self.labels.is_some()
    }

    pub fn label(&self, pos: Pos) -> Label<'a> {
        let mut label = self.labels.as_ref().map_or_else(Label::default, |label| label(pos));
        let mark = self.mark(pos);
        if mark != Mark::Plain {
            label.mark = mark;
        }
        label
    }

    /// The mark of the cell itself. Its label may have one besides.
    pub fn mark(&self, pos: Pos) -> Mark {
        let found = self.marks.iter().find(|&&(marked, _)| marked == pos);
        found.map_or(Mark::Plain, |&(_, mark)| mark)
    }

    pub fn has_mark(&self, pos: Pos, mark: Mark) -> bool {
        self.marks.contains(&(pos, mark))
    }

    pub fn is_selected(&self, pos: Pos) -> bool {
        self.selection.is_some_and(|block| block.contains(pos))
    }

    /// The routes that are drawn, from the topmost.
    pub fn routes(&self) -> impl DoubleEndedIterator<Item = (RouteKind, &Route)> {
        let routes = [
            (RouteKind::Own, &self.own_route),
            (RouteKind::Cheapest, &self.cheapest_route),
            (RouteKind::Other, &self.other_route),
        ];
        routes.into_iter().filter_map(|(kind, route)| Some((kind, route.as_deref()?)))
    }

    pub fn is_on_cheapest_route(&self, pos: Pos) -> bool {
        self.cheapest_route.as_ref().is_some_and(|route| route.contains(pos))
    }

    /// Whether `pos` lies only on cheapest routes that are not drawn.
    pub fn is_also_cheapest(&self, pos: Pos) -> bool {
        self.also_cheapest.is_some_and(|what_if| what_if.is_on_a_cheapest_route(pos))
            && !self.is_on_cheapest_route(pos)
    }
}

impl<'a> Label<'a> {
    pub fn new(content: Content<'a>) -> Self {
        Self { content, room: content.width(), mark: Mark::Plain, flag: None }
    }

    pub fn number(number: i64) -> Self {
        Self::new(Content::Number(number))
    }

    /// This label, or else a blank with room for it.
    pub fn shown_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { self.replaced_by(Content::Blank) }
    }

    /// Other content, with room for either.
    pub fn replaced_by(self, content: Content<'a>) -> Self {
        Self { content, room: self.room.max(content.width()), ..self }
    }

    pub fn marked(self, mark: Mark) -> Self {
        Self { mark, ..self }
    }

    pub fn flagged(self, flag: Flag) -> Self {
        Self { flag: Some(flag), ..self }
    }
}

impl Content<'_> {
    /// The content as one number, for a heat map.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Times(times) => Some(times as i64),
            Self::Blank | Self::Infinity | Self::Waiting | Self::Void | Self::Asked(_) => None,
        }
    }

    /// A count may outgrow any cell. Then it is given as a bound, such as `999+`.
    pub fn text_within(self, width: usize) -> String {
        match self {
            Self::Times(times) if digits(times as i64) > width => "9".repeat(width - 1) + "+",
            Self::Times(times) if self.width() > width => times.to_string(),
            _ => self.to_string(),
        }
    }

    pub fn width(self) -> usize {
        match self {
            // The common case, without formatting.
            Self::Number(number) => digits(number),
            _ => self.to_string().chars().count(),
        }
    }
}

impl fmt::Display for Content<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Number(number) => write!(f, "{number}"),
            Self::Infinity => write!(f, "inf"),
            Self::Times(times) => write!(f, "×{times}"),
            Self::Waiting | Self::Asked(None) => write!(f, "?"),
            Self::Void => write!(f, "·"),
            Self::Asked(Some(typed)) => write!(f, "{typed}_"),
        }
    }
}

//! The slides of the binary search.

use super::{Part, Picture, SearchRange, Slide, TextRow, TextTable};
use crate::explain::listing::Statement;
use crate::explain::overlay::{Content, Label, Mark};
use crate::explain::words::{side, signed};
use crate::model::method::search::{Pass, Search, SearchEvent};
use crate::model::{Count, Method, Move, Pos};
use crate::text::counted;

/// How many of the finished passes are listed.
const PASSES_LISTED: usize = 4;

pub fn slide<'a>(part: Part<'a>, search: &'a Search, number: u64) -> Slide<'a> {
    let solution = part.solution;
    let size = solution.size();
    let answer = solution.answer();
    let ceiling = search.ceiling();
    let event = search.at(number);
    let (finished_passes, shown_cells, guess) = match event {
        SearchEvent::Ready => (0, 0, None),
        SearchEvent::Guess(pass) => (pass.number - 1, 0, Some(pass.guess)),
        SearchEvent::Enter(pass, pos) => {
            (pass.number - 1, size.index_of(pos) + 1, Some(pass.guess))
        }
        SearchEvent::Narrow(pass) => (pass.number, size.cells(), Some(pass.guess)),
        SearchEvent::Found => (search.passes().len(), size.cells(), None),
    };
    let finished = &search.passes()[..finished_passes];
    let (low, high) = finished.last().map_or(1..=ceiling, |pass| pass.narrowed()).into_inner();
    let held = move |pos| search.held(solution.grid(), guess.unwrap_or(answer), pos);

    let mut slide = Slide::new(Method::BinarySearch, solution);
    slide.overlay.set_labels(move |pos| {
        if size.index_of(pos) >= shown_cells {
            return Label::default();
        }
        match held(pos) {
            Some(points @ 1..) => Label::number(points),
            Some(points) => Label::number(points).marked(Mark::Lost),
            None => Label::new(Content::Void).marked(Mark::Faded),
        }
    });
    slide.overlay.names.quantity = "has";
    slide.overlay.names.meaning = "the most points after the cell";
    slide.overlay.names.lost = "dead";

    let mut passes = finished_passes;
    let mut cells = finished_passes * size.cells();
    if let SearchEvent::Guess(_) | SearchEvent::Enter(..) = event {
        passes += 1;
        cells += shown_cells;
    }
    let noun = if passes == 1 { "pass" } else { "passes" };
    slide.cost = format!("{passes} {noun}, {}", counted(Count::from(cells), "cell"));
    slide.pictures.push(Picture::Range(SearchRange { ceiling, low, high, guess }));
    if finished_passes > 0 {
        slide.pictures.push(Picture::Table(history(finished)));
    }

    match event {
        SearchEvent::Ready => {
            slide.title = "Guess the start".into();
            slide.sentence = format!(
                "If a start survives, so does any greater one. The answer is at least 1, and at \
                 most {ceiling}, which pays for every loss in the grid."
            );
        }
        SearchEvent::Guess(Pass { number, low, high, guess, .. }) => {
            slide.title = format!("Pass {number}: is {guess} enough?");
            slide.sentence = format!(
                "Try {guess}, the middle of {low} to {high}. With the start fixed, more points \
                 are always better, so going forward is sound."
            );
            slide.statement = Statement::Guess;
        }
        SearchEvent::Enter(pass, pos) => enter(&mut slide, part, pass, pos, held),
        SearchEvent::Narrow(pass) => narrow(&mut slide, pass, held(size.goal())),
        SearchEvent::Found => {
            slide.overlay.focus = size.goal();
            slide.title = format!("low and high meet at {answer}");
            slide.sentence = match answer - 1 {
                0 => "1 survives, as the cells show, and nobody may start with less.".into(),
                less => format!("{answer} survives, as the cells show, and {less} does not."),
            };
            slide.statement = Statement::Answer;
        }
    }
    slide
}

fn enter(slide: &mut Slide, part: Part, pass: Pass, pos: Pos, held: impl Fn(Pos) -> Option<i64>) {
    let name = part.in_whole(pos);
    slide.title = format!("Starting with {}: at {name}", pass.guess);
    let dies = held(pos).is_some_and(|points| points < 1);
    slide.work_on(pos, if dies { Mark::Lost } else { Mark::Current });
    let Some(points) = held(pos) else {
        slide.sentence = format!("No route gets to {name} alive.");
        slide.statement = Statement::Unreached;
        return;
    };
    let mut ways = Vec::new();
    for by in Move::BOTH {
        let Some(from) = pos.before(by) else { continue };
        if let Some(points @ 1..) = held(from) {
            ways.push((from, by, points));
        }
    }
    ways.sort_by_key(|&(_, _, points)| -points);
    let entry = match ways[..] {
        [] => format!("Start with {}", pass.guess),
        [(_, by, best)] => format!("Come from {} with {best}", side(by)),
        [(_, _, best), (_, _, other), ..] if best == other => format!("Both ways bring {best}"),
        [(_, by, best), (_, _, other), ..] => {
            format!("Come from {} with {best}, not {other}", side(by))
        }
    };
    for &(from, ..) in &ways {
        slide.overlay.marks.push((from, Mark::Neighbour));
    }
    slide.overlay.arrow = ways.first().map(|&(from, by, _)| (from, by));
    let fate = if dies { ": dead" } else { "" };
    let value = signed(part.solution.grid().get(pos));
    slide.sentence = format!("{entry}. Add {value}, and hold {points}{fate}.");
    slide.statement = Statement::Combine;
}

fn narrow(slide: &mut Slide, pass: Pass, at_goal: Option<i64>) {
    let guess = pass.guess;
    let (low, high) = pass.narrowed().into_inner();
    slide.overlay.focus = slide.overlay.solution.size().goal();
    if let Some(points @ 1..) = at_goal {
        slide.overlay.focus_on(slide.overlay.focus, Mark::Current);
        slide.title = format!("{guess} is enough");
        slide.sentence =
            format!("It ends with {}. Less may do: high becomes {high}.", counted(points, "point"));
        slide.statement = Statement::Enough;
    } else {
        slide.overlay.focus_on(slide.overlay.focus, Mark::Lost);
        slide.title = format!("{guess} is too little");
        slide.sentence = format!("Every route dies, and would on less: low becomes {low}.");
        slide.statement = Statement::TooLittle;
    }
}

fn history(passes: &[Pass]) -> TextTable {
    let row = |pass: &Pass| TextRow {
        cells: vec![format!("pass {}", pass.number), pass.guess.to_string()],
        remark: if pass.survives { "enough" } else { "too little" },
        is_emphasised: false,
    };
    let rows = passes[passes.len().saturating_sub(PASSES_LISTED)..].iter().map(row).collect();
    TextTable { rows, ..TextTable::default() }
}

//! The table's slides: the fill, and then the route.

use std::borrow::Cow;

use super::{Picture, Slide, TextRow, TextTable};
use crate::explain::listing::Statement;
use crate::explain::overlay::{Label, Mark};
use crate::explain::words::{dp_name, in_words, one_less, signed};
use crate::model::method::fill::Fill;
use crate::model::{Count, Derivation, FillOrder, Method, Move, Pos, Solution};
use crate::text::counted;

pub fn slide(solution: &Solution, order: FillOrder, number: u64) -> Slide<'_> {
    let fill = Fill::at(solution, order, number);
    let mut slide = Slide::new(Method::Table, solution);
    slide
        .overlay
        .set_labels(move |pos| Label::number(solution.dp(pos)).shown_if(fill.is_filled(pos)));
    slide.overlay.names.meaning = "the least to enter a cell with";
    slide.cost = counted(Count::from(fill.filled), "cell");

    if let Some(pos) = fill.written() {
        let cell = solution.derivation(pos);
        slide.derive(cell);
        slide.title = format!("Writing {}", dp_name(pos));
        slide.sentence = in_words(&cell);
        slide.pictures.push(Picture::Table(neighbours(&cell, true)));
        slide.statement = match (cell.right, cell.down) {
            (None, None) => Statement::Goal,
            (None, Some(_)) => Statement::Down,
            (Some(_), None) => Statement::Right,
            (Some(_), Some(_)) => Statement::Combine,
        };
    } else if let Some(&pos) = fill.traced.last() {
        trace(&mut slide, solution, pos);
    } else {
        slide.overlay.focus = solution.size().goal();
        slide.title = "The table is empty".into();
        slide.sentence =
            "A cell needs its neighbours' dp values, so the fill begins at the goal.".into();
    }
    slide
}

fn trace(slide: &mut Slide, solution: &Solution, pos: Pos) {
    let route = solution.route();
    let cell = solution.derivation(pos);
    let step = route.move_from(pos);
    slide.work_on(pos, Mark::Current);
    slide.overlay.mark_neighbours(&cell);
    slide.overlay.arrow = step.map(|step| (pos, step));
    slide.overlay.cheapest_route = Some(Cow::Owned(route.up_to(pos)));
    slide.title = format!("Tracing the route at {pos}");
    slide.sentence = tracing(solution, &cell);
    slide.statement = Statement::Trace(step);
    slide.pictures.push(if step.is_some() {
        Picture::Table(neighbours(&cell, true))
    } else {
        Picture::Text(one_less(solution))
    });
}

/// The numbers that go into a cell's formula, in its order. `is_judged` adds which neighbour wins.
pub fn neighbours(cell: &Derivation, is_judged: bool) -> TextTable {
    let mut rows = Vec::new();
    for step in [Move::Down, Move::Right] {
        let Some(need) = cell.need(step) else { continue };
        let is_cheaper = is_judged && cell.need(step.other()).is_some_and(|other| need < other);
        let remark = if is_cheaper {
            "cheaper"
        } else if is_judged && cell.is_tie() {
            "tie"
        } else {
            ""
        };
        let need = format!("{} = {need}", dp_name(cell.pos.after(step)));
        let cells = vec![format!("{step} needs"), need];
        rows.push(TextRow { cells, remark, is_emphasised: is_cheaper });
    }
    let cells = vec!["this cell adds".into(), signed(cell.value)];
    rows.push(TextRow { cells, remark: "", is_emphasised: false });
    TextTable { rows, ..TextTable::default() }
}

fn tracing(solution: &Solution, cell: &Derivation) -> String {
    let held = solution.answer() + solution.route().total_at(cell.pos);
    let onward = match cell.winner() {
        None => "You have arrived.".into(),
        Some(step) if cell.is_tie() => {
            format!("Both ways need {}; a tie goes {step}.", cell.onward())
        }
        Some(step) => match cell.need(step.other()) {
            Some(dearer) => format!("Go {step}: it needs {}, not {dearer}.", cell.onward()),
            None => format!("The only way on is {step}."),
        },
    };
    format!(
        "Enter with {}, add {}, hold {}. {onward}",
        held - cell.value,
        signed(cell.value),
        counted(held, "point")
    )
}

//! The slides of the fill that keeps one row.

use super::{Array, Picture, Slide, Slot};
use crate::explain::listing::Statement;
use crate::explain::overlay::{Content, Label, Mark};
use crate::model::method::fill::OneRow;
use crate::model::{Count, Derivation, Method, Move, Pos, Solution};
use crate::text::{counted, digits};

/// `width` holds any dp value.
pub fn slide(solution: &Solution, number: u64, width: usize) -> Slide<'_> {
    let size = solution.size();
    let array = OneRow::at(solution, number);
    let mut slide = Slide::new(Method::OneRow, solution);
    slide.overlay.set_labels(move |pos| label(solution, array, pos));
    slide.overlay.names.meaning = "while the row has it";
    let kept = counted(Count::from(size.cols()), "value");
    slide.cost = format!("{}, {kept} kept", counted(Count::from(number), "cell"));
    slide.pictures.push(Picture::Array(Array {
        len: size.cols(),
        width: width.max("inf".len()).max(digits(size.cols() as i64)),
        focus: array.written.unwrap_or(size.goal()).col,
        slot: Box::new(move |col| slot(array, col)),
    }));

    let Some(pos) = array.written else {
        slide.overlay.focus = size.goal();
        slide.title = "One row is enough".into();
        slide.sentence =
            "A cell reads only its own row and the one below, so one array holds both. \
            It starts as inf, but for the 1 to be left after the goal."
                .into();
        return slide;
    };
    let cell = solution.derivation(pos);
    slide.derive(cell);
    slide.title = format!("Row {}: overwriting dp[{}]", pos.row, pos.col);
    slide.sentence = overwriting(&cell);
    slide.statement = Statement::Combine;
    if pos == Pos::START {
        slide.pictures.push(Picture::Text(format!(
            "dp[0] is the answer, {}. The route is lost with the rows that were forgotten.",
            cell.dp
        )));
    }
    slide
}

fn label(solution: &Solution, array: OneRow, pos: Pos) -> Label<'static> {
    let kept = array.row_kept(pos.col);
    let label = Label::number(solution.dp(pos));
    // The value that was just overwritten stays for this step, which read it.
    let was_read = array.written.is_some_and(|written| written.after(Move::Down) == pos);
    if pos.row > kept && !was_read {
        label.replaced_by(Content::Void).marked(Mark::Faded)
    } else {
        label.shown_if(pos.row >= kept)
    }
}

fn slot(array: OneRow, col: usize) -> Slot {
    let (note, mark) = match array.written {
        Some(pos) if col == pos.col => ("new", Mark::Current),
        Some(pos) if col == pos.col + 1 => ("new", Mark::Neighbour),
        Some(pos) if col > pos.col => ("new", Mark::Plain),
        _ => ("old", Mark::Faded),
    };
    Slot { text: array.get(col).map_or_else(|| "inf".into(), |dp| dp.to_string()), note, mark }
}

fn overwriting(cell: &Derivation) -> String {
    let col = cell.pos.col;
    let old = match (cell.down, cell.right) {
        (Some(down), _) => format!("The old dp[{col}] is \"down\": {down}."),
        (None, Some(_)) => format!("The old dp[{col}] is inf: no way down."),
        (None, None) => format!("The old dp[{col}] is the 1 to be left after the goal."),
    };
    let new = match cell.right {
        Some(right) => format!("The new dp[{}] is \"right\": {right}.", col + 1),
        None => "Nothing lies to the right.".into(),
    };
    format!("{old} {new} Now dp[{col}] becomes {}.", cell.dp)
}

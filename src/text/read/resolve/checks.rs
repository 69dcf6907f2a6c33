//! Refuses a table that would drop a row or a column, or take something else for one.

use super::prose::{self, RowShape};
use crate::text::read::classify::heading::Heading;
use crate::text::read::number::{self, unquoted};
use crate::text::read::recognise::table::{Corner, RowTable, counts_by_one, counts_up};
use crate::text::read::{
    Area, Cause, Context, InputLine, LineFields, LineKind, Refusal, Result, RowRun, split_caption,
};

/// The rows of `table` as one grid, if all else in and around them may be skipped.
pub fn table(cx: Context, table: &RowTable) -> Result<Area> {
    let run = table.run;
    if !table.is_indexed && is_in_code(run) {
        return Err(cx.input.refuse(Cause::InCode, run.rows[0].text.trim_start()));
    }
    text_around(cx, run, table.has_header())?;
    if let Some(label) = mistyped_label(table) {
        return Err(cx.input.refuse_field(Cause::MaybeLabel, label));
    }
    run.rectangle()
}

/// Refuses any line above or below `run` that could be a row, apart from a known header.
pub fn text_around(cx: Context, run: RowRun, has_header: bool) -> Result<()> {
    let shape = RowShape::of(run);
    let could_be_row = |line: &&InputLine| line.kind == LineKind::Row || shape.fits(line.text);
    let [upper, lower] = run.neighbours();
    let is_mistyped = |line: &&str| shape.is_mistyped_row(line);

    let titles = &run.above[..run.above.len() - usize::from(has_header)];
    let stray_row = (titles.iter().find(could_be_row).map(|line| line.text))
        .or(upper.filter(|line| !has_header && is_mistyped(line)))
        .or(run.below.first().filter(could_be_row).map(|line| line.text))
        .or(lower.filter(is_mistyped));
    if let Some(line) = stray_row {
        return Err(prose::refuse(cx, line, run.is_labelled()));
    }

    let Some((nearest, further)) = run.below.split_first() else {
        return Ok(());
    };
    // A lone number under some text is a result, as after `Output:`.
    let may_have_result = run.width() > 1 || nearest.text.trim_end().ends_with(':');
    let is_result =
        |line: &InputLine| may_have_result && line.kind == LineKind::Row && line.count() == 1;
    match further.iter().filter(could_be_row).find(|line| !is_result(line)) {
        Some(line) if line.kind == run.last_row().kind => {
            Err(cx.input.refuse(Cause::Interrupted, nearest.text))
        }
        Some(line) => Err(prose::refuse(cx, line.text, run.is_labelled())),
        None => Ok(()),
    }
}

/// Why `lines`, of which none is a row, hold no grid. `text` is all of them.
pub fn no_rows(cx: Context, lines: &[InputLine], text: &str) -> Refusal {
    let is_program = lines.iter().any(|line| prose::is_code(line.text));
    for line in lines {
        let start = line.text.trim_start();
        let may_be_row = !is_program || number::starts_like_number(start);
        if may_be_row && prose::is_mostly_numbers(line.text) {
            let mut refusal = prose::refuse(cx, line.text, false);
            // If the line may be code, the grid may still be in a comment.
            refusal.is_tentative = is_program || start.starts_with(char::is_alphabetic);
            return refusal;
        }
    }
    match lines.first() {
        Some(line) => cx.input.refuse(Cause::NoGrid, line.text),
        None => cx.input.refuse(Cause::Empty, text),
    }
}

/// Whether several `lines` hold numbers, and all of those have the same empty field inside.
pub fn has_empty_column(lines: &[InputLine]) -> bool {
    let rows = lines.iter().filter(|line| prose::is_mostly_numbers(line.text));
    let mut rows = rows.map(|line| LineFields::of(line.text)).peekable();
    let gap = rows.next().and_then(|row| Some(row.indent + row.clone().position(str::is_empty)?));
    rows.peek().is_some()
        && gap.is_some_and(|gap| rows.all(|row| row.at(gap).is_none_or(str::is_empty)))
}

/// The first label that may be a mistyped value instead.
fn mistyped_label<'a>(table: &RowTable<'a>) -> Option<&'a str> {
    let labels: Vec<_> = table.run.rows.iter().filter_map(InputLine::label).collect();
    let first = *labels.first()?;
    let row = table.run.rows[0].text;
    let has_colon = split_caption(row).is_some() && row.contains(':');
    if table.is_indexed || table.corner != Corner::Plain || has_colon || first == "[1,]" {
        return None;
    }
    if labels.len() == 1 {
        return Some(first);
    }
    // R starts each printed vector with `[1]`.
    if are_row_numbers(&labels) || labels.iter().all(|&label| label == "[1]") {
        return None;
    }
    if may_end_with_values(&labels) {
        return Some(first);
    }
    let is_number =
        |label: &&str| label.contains(char::is_numeric) && !label.contains(char::is_alphabetic);
    labels.into_iter().find(is_number)
}

/// True of `[0]`, `[1]` and of `3.`, `2.`, `1.`, but not of an accountant's `(5)`, `(4)`.
fn are_row_numbers(labels: &[&str]) -> bool {
    const PUNCTUATION: [char; 6] = ['[', ']', '(', ')', '#', ','];
    let parse = |label: &&str| unquoted(label).trim_matches(PUNCTUATION).parse().ok();
    let numbers: Option<Vec<_>> = labels.iter().map(parse).collect();
    numbers.is_some_and(|all| counts_up(&all) || (all.len() > 2 && counts_by_one(&all)))
}

/// True of the first fields of `top -4,2` and `bottom 3,6`, but not of `Room 7` and `Room 12`.
fn may_end_with_values(labels: &[&str]) -> bool {
    let split = labels.iter().map(|label| {
        let (name, last_word) = label.rsplit_once(' ')?;
        Some((name.trim_end(), last_word.parse::<i32>().ok()?))
    });
    split.collect::<Option<(Vec<_>, Vec<_>)>>().is_some_and(|(names, numbers)| {
        names.windows(2).all(|pair| pair[0] != pair[1]) && !counts_by_one(&numbers)
    })
}

/// Whether the numbers of `run` are a program's lone number, arguments or assignments.
fn is_in_code(run: RowRun) -> bool {
    let first = &run.rows[0];
    let above = run.above.last().map_or("", |line| line.text.trim());
    let below = run.below.first().map_or("", |line| line.text.trim());
    let is_program = run.above.iter().chain(run.below).any(|line| prose::is_code(line.text));
    if run.rows.len() == 1 && run.width() == 1 {
        let is_enclosed = above.ends_with(['(', '{', ',']) || below.starts_with([')', '}']);
        return (is_program && is_enclosed) || Heading::alone(above) == Some(Heading::Output);
    }
    if let Some(label) = first.label() {
        return is_program && first.text.contains('=') && !label.contains(char::is_numeric);
    }
    let is_one_list = run.rows.len() == 1 || run.width() == 1;
    is_one_list && (above.ends_with('(') || below.starts_with(')'))
}

//! Finding a value in the grid.

use super::context::Context;
use super::number;
use crate::model::Pos;

/// The next cell after `from`, in reading order and round again, that holds what `query` names.
/// An error is what the user must correct.
pub fn find(cx: &mut Context, query: &str, from: Pos) -> Result<Pos, String> {
    let grid = cx.solution().grid();
    let wanted = match query.to_lowercase().as_str() {
        "min" => *grid.value_range().start(),
        "max" => *grid.value_range().end(),
        text => number::parse_value(text).or(Err("Type a value, min or max."))?,
    };
    let values = grid.rows().flatten().enumerate();
    let matches: Vec<_> = values.filter(|&(_, value)| value == wanted).map(|(i, _)| i).collect();
    if matches.is_empty() {
        return Err(format!("No cell holds {wanted}."));
    }

    let size = grid.size();
    let place = matches.partition_point(|&index| index <= size.index_of(from)) % matches.len();
    let pos = size.position(matches[place]);
    cx.say(format!("Found {wanted} at {pos}: {} of {}.", place + 1, matches.len()));
    cx.query = query.into();
    Ok(pos)
}

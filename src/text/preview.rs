//! A reading as a small table of its text, which says of each piece whether it is a value.

use super::read::{LineFields, PIPES, strings};
use super::{Reading, printable, shorten};

/// How many rows, and how many fields of a row, are shown from the start and from the end.
const FIRST_SHOWN: usize = 4;
const LAST_SHOWN: usize = 3;
const MAX_FIELD_CHARS: usize = 12;
const MAX_LINE_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum PreviewCell {
    Value(String),
    LeftOut(String),
    /// It stands for fields or rows that are not shown.
    Ellipsis,
}

/// The rows of `reading` and the lines next to them. An empty line parts two grids.
pub fn preview(reading: &Reading) -> Vec<Vec<PreviewCell>> {
    let Reading { input, found, areas, .. } = reading;
    let text = input.text();
    let is_value = |index: usize| {
        let area = areas[areas.partition_point(|area| area.start <= index).saturating_sub(1)];
        (area.start..=area.index(area.size.goal())).contains(&index)
            && (index - area.start) % area.stride < area.size.cols()
    };
    let left_out = |text: &str, max_chars| {
        let text = text.trim_matches(|c| matches!(c, ' ' | ',' | ';') || PIPES.contains(&c));
        let words: Vec<_> = text.split_whitespace().take(max_chars).collect();
        PreviewCell::LeftOut(printable(&shorten(&words.join(" "), max_chars)))
    };
    let has_words = |line: &&str| line.contains(char::is_alphanumeric);

    let mut lines = Vec::new();
    for index in abridge((0..found.rows.len()).map(Some), None) {
        let Some(index) = index else {
            lines.push(vec![PreviewCell::Ellipsis]);
            continue;
        };
        let row = &found.rows[index];
        let previous_end = index.checked_sub(1).map_or(0, |index| found.rows[index].text().end);
        let between = &text[previous_end..row.text().start];
        let (above, label) = between.split_at(strings::last_line_start(between));
        let mut cells = Vec::new();
        cells.extend(Some(label).filter(has_words).map(|label| left_out(label, MAX_FIELD_CHARS)));
        let mut starts_grid = false;
        for (index, field) in (row.first_value()..).zip(row.fields(input)) {
            starts_grid |= areas[1..].binary_search_by_key(&index, |area| area.start).is_ok();
            cells.push(match is_value(index) {
                true => PreviewCell::Value(found.values[index].to_string()),
                false => left_out(field, MAX_FIELD_CHARS),
            });
        }
        lines.extend(starts_grid.then(Vec::new));

        // A header has a field for each column, or for each but the first.
        if let Some(line) = strings::lines(above).filter(has_words).last() {
            let fields = LineFields::like_rows(line, row.separator);
            lines.push(if (cells.len() - 1..=cells.len()).contains(&fields.clone().count()) {
                abridge(fields.map(|field| left_out(field, MAX_FIELD_CHARS)), PreviewCell::Ellipsis)
            } else {
                vec![left_out(line, MAX_LINE_CHARS)]
            });
        }
        lines.push(abridge(cells, PreviewCell::Ellipsis));
    }
    let end = found.rows.last().map_or(0, |row| row.text().end);
    let below = strings::lines(&text[end..]).find(has_words);
    lines.extend(below.map(|line| vec![left_out(line, MAX_LINE_CHARS)]));
    lines
}

/// The first and last of `items`, with `ellipsis` in place of any others.
fn abridge<T>(items: impl IntoIterator<Item = T>, ellipsis: T) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    if items.len() > FIRST_SHOWN + 1 + LAST_SHOWN {
        items.splice(FIRST_SHOWN..items.len() - LAST_SHOWN, [ellipsis]);
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Progress;
    use crate::text::{ReadOptions, read};

    #[test]
    fn a_label_is_shown_without_its_separators() {
        for text in ["x,1,-5\ny,2,4", "x; 1; -5\ny; 2; 4", "| x | 1 | -5 |\n| y | 2 | 4 |"] {
            let readings = read(text.into(), ReadOptions::default(), &Progress::default()).unwrap();
            assert_eq!(preview(&readings.all[0])[0][0], PreviewCell::LeftOut("x".into()), "{text}");
        }
    }
}

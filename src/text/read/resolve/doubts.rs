//! The signs that a table may not be read whole, as one grid. `docs/input.md` lists them.

use super::prose::{self, Neighbour, RowShape};
use crate::model::Pos;
use crate::text::Form;
use crate::text::form::Separator;
use crate::text::options::{Edge, Edges};
use crate::text::read::classify::fields::split_caption;
use crate::text::read::classify::lines::InputLine;
use crate::text::read::found::{Alternative, Doubt};
use crate::text::read::recognise::table::{self, Corner, RowTable, counts_by_one, counts_up};
use crate::text::read::vocabulary::{MINUS_SIGNS, TOTALS, is_one_of};
use crate::text::read::{Area, Context, strings};

/// So many cells of an edge are enough to show a pattern.
const SAMPLE_CELLS: usize = 100;

pub struct Evidence<'a> {
    pub cx: Context<'a>,
    pub table: &'a RowTable<'a>,
    pub values: &'a [i32],
    /// The table's values, without its row numbers.
    pub area: Area,
    /// Whether there is a title, a heading, a remark or a row name.
    pub has_text: bool,
    /// Whether a value has a mark such as `(K)`.
    pub has_marks: bool,
}

impl Evidence<'_> {
    pub fn doubts(&self) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        for edges in Edges::subsets() {
            // Each edge must show its sign against what would be left.
            let Some(kept) = self.area.without(edges) else { continue };
            let signs: Option<Vec<_>> = edges.iter().map(|edge| self.edge(edge, kept)).collect();
            for (edge, sign) in edges.iter().zip(signs.unwrap_or_default()) {
                let row = if edge == Edge::LastRow { self.area.size.rows() - 1 } else { 0 };
                let line = self.table.run.rows[row].text;
                doubts.push(self.doubt(sign, line, Alternative::Drop(edges)));
            }
        }
        if self.cx.form != Some(Form::Json) {
            doubts.extend(self.blocks());
        }
        for (line, sign) in self.slips() {
            let sign = format!("{} {sign}", self.cx.input.quote(line));
            doubts.push(self.doubt(sign, line, Alternative::Slip));
        }
        doubts
    }

    fn doubt(&self, sign: String, line: &str, alternative: Alternative) -> Doubt {
        Doubt { sign, offset: self.cx.input.span(line).start, alternative }
    }

    /// Why `edge`, which lies just outside `kept`, may not be values.
    fn edge(&self, edge: Edge, kept: Area) -> Option<String> {
        let sign = match edge {
            Edge::FirstRow | Edge::FirstColumn => self.counting(edge, kept),
            Edge::LastRow | Edge::LastColumn => self.summary(edge, kept),
        };
        let sign = sign.or_else(|| self.spelling(edge).map(str::to_owned))?;
        Some(format!("the {} {sign}", edge.noun()))
    }

    fn counting(&self, edge: Edge, kept: Area) -> Option<String> {
        let run = self.table.run;
        let first = &run.rows[0];
        let (cells, along, across) = match edge {
            Edge::FirstRow => (kept.size.cols(), 1, kept.stride),
            _ => (kept.size.rows(), kept.stride, 1),
        };
        let value = |cell| self.values[kept.start - across + cell * along];
        let numbers: Vec<_> = (0..cells.min(SAMPLE_CELLS)).map(value).collect();

        // Markdown's rule marks a row as a header, and `#1` is how people number a row.
        let start = self.cx.input.span(strings::trim(first.text)).start;
        let is_marked = match edge {
            Edge::FirstRow => self.has_header_rule(),
            _ => self.cx.input.original(0..start).next_back() == Some(b'#'),
        };
        let counts = if self.has_text || is_marked {
            match numbers[..] {
                [_, _] => counts_up(&numbers),
                [_, _, _] => counts_by_one(&numbers),
                [a, b, ..] => a != b && table::has_step(&numbers, i64::from(b) - i64::from(a)),
                _ => false,
            }
        } else {
            let is_delimited = run.separator() != Separator::Space || first.text.contains('\t');
            let is_exported = is_delimited && !first.text.contains(['[', '{', '(']);
            let has_loss = || self.values.iter().any(|&value| value < 0);
            is_exported && self.cx.form.is_none() && cells > 2 && counts_up(&numbers) && has_loss()
        };
        counts.then(|| {
            let shown: Vec<_> = numbers.iter().take(3).map(i32::to_string).collect();
            format!("counts {}", shown.join(", "))
        })
    }

    fn summary(&self, edge: Edge, kept: Area) -> Option<String> {
        let (cells, others, along, across) = match edge {
            Edge::LastRow => (kept.size.cols(), kept.size.rows(), 1, kept.stride),
            _ => (kept.size.rows(), kept.size.cols(), kept.stride, 1),
        };
        if !self.has_text || cells < 2 || others < 2 {
            return None;
        }
        let value =
            |cell, other| i64::from(self.values[kept.start + cell * along + other * across]);
        let line = |cell| (0..others).map(move |other| value(cell, other));
        let sample = 0..cells.min(SAMPLE_CELLS);
        // Values that are all the same summarise nothing.
        let varies = sample.clone().any(|cell| line(cell).any(|v| v != value(cell, others)));
        let ends_with = |fold: fn(i64, i64) -> i64| {
            varies
                && sample.clone().all(|cell| line(cell).reduce(fold) == Some(value(cell, others)))
        };
        let name = match () {
            () if ends_with(|a, b| a + b) => "sum",
            () if ends_with(i64::min) => "least",
            () if ends_with(i64::max) => "greatest",
            () => return None,
        };
        Some(format!("is the {name} of the others"))
    }

    /// What the name of `edge`, or the way it is written, says against it.
    fn spelling(&self, edge: Edge) -> Option<&'static str> {
        let RowTable { run, ref headings, corner, is_indexed } = *self.table;
        let is_total = |name: &str| strings::words(name).any(|word| is_one_of(word, TOTALS));
        let has_total = |rows: &[InputLine]| rows.iter().filter_map(InputLine::label).any(is_total);
        let [first, later @ ..] = run.rows else { return None };
        match edge {
            Edge::FirstRow if has_total(&run.rows[..1]) => Some("is named as a total"),
            Edge::LastRow if has_total(later) => Some("is named as a total, or follows one"),
            Edge::LastColumn if headings.last().is_some_and(|name| is_total(name)) => {
                Some("is named as a total")
            }
            Edge::FirstRow => {
                table::has_corner_label(first, later.first()?).then_some("is labelled as a header")
            }
            Edge::LastRow => None,
            Edge::FirstColumn => {
                let has_labels = is_indexed || run.is_labelled();
                let is_headed =
                    match headings[headings.len().saturating_sub(self.area.size.cols())..] {
                        [name, next, ..] if has_labels => {
                            name.len() > 1 && table::is_corner(name, next)
                        }
                        _ => corner == Corner::Index && !has_labels,
                    };
                // As in `Floor 3  5 6` and `Floor 1  7 8`.
                let name = first.label().filter(|name| name.contains(char::is_alphabetic));
                let is_spaced = first.separator == Separator::Space;
                let may_end_name =
                    name.is_some() && name == later.first().and_then(InputLine::label);
                if may_end_name && is_spaced && !is_indexed && split_caption(first.text).is_none() {
                    return Some("may be part of the rows' names");
                }
                is_headed.then_some("is headed as row names are")
            }
            Edge::LastColumn => {
                let has_zeros = |row: &InputLine| row.text.trim_end().ends_with(",00");
                (run.width() == 2 && run.rows.iter().all(has_zeros)).then_some("may be decimals")
            }
        }
    }

    /// Whether a Markdown table's rule is under the first row.
    fn has_header_rule(&self) -> bool {
        let rows = self.table.run.rows;
        let is_ruled = |index: usize| rows.get(index).is_some_and(|row| row.under_rule);
        is_ruled(1) && !is_ruled(2) && rows[0].text.contains('|')
    }

    /// A doubt for each row that starts a block: one under a comment, or further from the row above
    /// than rows usually are.
    fn blocks(&self) -> Vec<Doubt> {
        let run = self.table.run;
        let later_rows = 1 + usize::from(self.has_header_rule())..run.rows.len();
        let gap = |row: usize| run.gap(&run.rows[row - 1], &run.rows[row]);
        let usual_gap = later_rows.clone().map(gap).min().unwrap_or(0);
        let mut doubts = Vec::new();
        for row in later_rows {
            let line = &run.rows[row];
            let divider = if run.input.has_comment_in(run.between(&run.rows[row - 1], line)) {
                "a comment"
            } else if gap(row) > usual_gap {
                if line.under_rule { "a rule" } else { "an empty row" }
            } else {
                continue;
            };
            let mut alternatives = vec![Alternative::Split(self.area.index(Pos::new(row, 0)))];
            for (edge, beside) in [(Edge::FirstRow, 1), (Edge::LastRow, run.rows.len() - 1)] {
                if row == beside {
                    alternatives.push(Alternative::Drop(Edges::from_iter([edge])));
                }
            }
            for alternative in alternatives {
                let sign = format!("{divider} parts the rows into blocks");
                doubts.push(self.doubt(sign, line.text, alternative));
            }
        }
        doubts
    }

    /// The text that is skipped, but may be a value or a row with a slip in it.
    fn slips(&self) -> Vec<(&str, &'static str)> {
        let run = self.table.run;
        let mut slips = Vec::new();
        for line in run.neighbours().into_iter().flatten() {
            if RowShape::of(run).classify_neighbour(line) == Neighbour::DoubtfulRemark {
                slips.push((line, "may be a remark or a mistyped row"));
            }
        }
        if self.table.column_numbers().is_some_and(|numbers| !counts_by_one(&numbers)) {
            slips.extend(run.above.last().map(|line| (line.text, "may be a header or a row")));
        }

        let first = &run.rows[0];
        let mut labels = run.rows.iter().filter_map(InputLine::label);
        let is_bulleted =
            first.separator == Separator::Space || split_caption(first.text).is_some();
        if let Some(bullet) =
            first.label().filter(|label| is_bulleted && label.ends_with(MINUS_SIGNS))
        {
            // A table that writes `-4`, or starts a row with `- 0`, has bullets.
            let is_unsigned = |row: &[i32]| row[0] > 0 && row.iter().all(|&value| value >= 0);
            if bullet.chars().count() == 1 && self.area.rows(self.values).all(is_unsigned) {
                slips.push((bullet, "may be a bullet, or a minus sign with a space after it"));
            }
        } else if let Some(label) = labels.find(|label| prose::is_missing(label)) {
            slips.push((label, "may be a row's name or a missing value"));
        }

        let cells = run.rows.len();
        let may_be_table = run.width() == 1 && (2..cells).any(|cols| cells.is_multiple_of(cols));
        if self.has_marks && self.cx.form.is_none() && may_be_table {
            slips.push((first.text, "may start a table that was copied one cell a line"));
        }
        slips
    }
}

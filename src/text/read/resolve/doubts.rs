//! The signs that a table may not be read whole, as one grid. `docs/input.md` lists them.

use std::ops::Add;

use super::prose::{self, RowShape};
use crate::model::Pos;
use crate::text::Form;
use crate::text::form::Separator;
use crate::text::options::{Edge, Edges};
use crate::text::read::found::Doubts;
use crate::text::read::recognise::table::{self, RowTable, counts_by_one, counts_up};
use crate::text::read::vocabulary::{MINUS_SIGNS, TOTALS, is_one_of};
use crate::text::read::{Area, Context, Found, InputLine, Target, split_caption, strings};

/// So many cells of an edge are enough to show a pattern.
const SAMPLE_CELLS: usize = 100;

type Fold = fn(i64, i64) -> i64;
const SUMMARIES: [(&str, Fold); 3] =
    [("sum", i64::add), ("least", i64::min), ("greatest", i64::max)];

pub struct Evidence<'a> {
    pub cx: Context<'a>,
    pub table: &'a RowTable<'a>,
    pub found: &'a Found,
    /// The table's values, without its row numbers.
    pub area: Area,
    /// Whether there is a title, a heading, a remark or a row name.
    pub has_text: bool,
}

impl Evidence<'_> {
    pub fn doubts(&self) -> Doubts {
        let rows = self.table.run.rows;
        let offset = |part| self.cx.input.span(part).start;
        let mut doubts = Doubts::default();
        for (part, sign) in self.possible_typos() {
            doubts.report(format!("{} {sign}", self.cx.input.quote(part)), offset(part));
        }
        if self.cx.target != Target::Grid {
            return doubts;
        }
        let block_starts = self.block_starts();
        for &(row, divider) in &block_starts {
            doubts.report(format!("{divider} parts the rows into blocks"), offset(rows[row].text));
            doubts.splits.push(self.area.index(Pos::new(row, 0)));
        }
        let starts_block = |row| block_starts.iter().any(|&(start, _)| start == row);
        for edges in Edges::subsets() {
            // A set of edges is offered only if each has a sign, judged on the cells that are kept.
            let Some(kept) = self.area.without(edges) else { continue };
            let signs = edges.iter().map(|edge| match edge {
                Edge::FirstRow if starts_block(1) => Some("stands apart".into()),
                Edge::LastRow if starts_block(rows.len() - 1) => Some("stands apart".into()),
                Edge::FirstRow | Edge::FirstColumn => {
                    self.counting_sign(edge, kept).or_else(|| self.name_sign(edge))
                }
                Edge::LastRow | Edge::LastColumn => {
                    self.summary_sign(edge, kept).or_else(|| self.name_sign(edge))
                }
            });
            let Some(signs) = signs.collect::<Option<Vec<_>>>() else { continue };
            doubts.drops.insert(edges);
            for (edge, sign) in edges.iter().zip(signs) {
                let row = if edge == Edge::LastRow { rows.len() - 1 } else { 0 };
                doubts.report(format!("the {} {sign}", edge.noun()), offset(rows[row].text));
            }
        }
        doubts
    }

    /// How the first row or column, which lies just outside `kept`, counts, if it does.
    fn counting_sign(&self, edge: Edge, kept: Area) -> Option<String> {
        let run = self.table.run;
        let first = &run.rows[0];
        let (cells, along, across) = match edge {
            Edge::FirstRow => (kept.size.cols(), 1, kept.stride),
            _ => (kept.size.rows(), kept.stride, 1),
        };
        let value = |cell| self.found.values[kept.start - across + cell * along];
        let numbers: Vec<_> = (0..cells.min(SAMPLE_CELLS)).map(value).collect();

        // A rule marks a row as a header, and `#1` is how people number a row.
        let start = self.cx.input.span(strings::trim(first.text)).start;
        let is_marked = match edge {
            Edge::FirstRow => self.has_header_rule(),
            _ => self.cx.input.original(0..start).next_back() == Some(b'#'),
        };
        let step = i64::from(*numbers.get(1)?) - i64::from(numbers[0]);
        let counts = if self.has_text || is_marked {
            match cells {
                2 => counts_up(&numbers),
                3 => counts_by_one(&numbers),
                _ => step != 0 && table::has_step(&numbers, step),
            }
        } else {
            let is_delimited = run.separator() != Separator::Space || first.text.contains('\t');
            let is_exported = is_delimited && !first.text.contains(['[', '{', '(']);
            let has_negative = || self.found.values.iter().any(|&value| value < 0);
            is_exported
                && self.cx.form.is_none()
                && cells > 2
                && counts_up(&numbers)
                && has_negative()
        };
        let direction = if step > 0 { "up" } else { "down" };
        counts.then(|| format!("counts {direction} by {}", step.abs()))
    }

    /// How the last row or column, which lies just outside `kept`, summarises it, if it does.
    fn summary_sign(&self, edge: Edge, kept: Area) -> Option<String> {
        let (cells, others, along, across) = match edge {
            Edge::LastRow => (kept.size.cols(), kept.size.rows(), 1, kept.stride),
            _ => (kept.size.rows(), kept.size.cols(), kept.stride, 1),
        };
        if !self.has_text || cells < 2 || others < 2 {
            return None;
        }
        let value =
            |cell, other| i64::from(self.found.values[kept.start + cell * along + other * across]);
        let line = |cell| (0..others).map(move |other| value(cell, other));
        let sample = 0..cells.min(SAMPLE_CELLS);
        // Values that are all the same summarise nothing.
        let varies = sample.clone().any(|cell| line(cell).any(|v| v != value(cell, others)));
        let (name, _) = SUMMARIES.iter().find(|&&(_, fold)| {
            sample.clone().all(|cell| line(cell).reduce(fold) == Some(value(cell, others)))
        })?;
        varies.then(|| format!("is the {name} of the others"))
    }

    /// What the name of `edge`, or the way it is written, says against it.
    fn name_sign(&self, edge: Edge) -> Option<String> {
        let rows = self.table.run.rows;
        let is_total = |name: &str| strings::words(name).any(|word| is_one_of(word, TOTALS));
        let has_total = |rows: &[InputLine]| rows.iter().filter_map(InputLine::label).any(is_total);
        let has_zeros = |row: &InputLine| row.count() == 2 && row.text.trim_end().ends_with(",00");
        let sign = match edge {
            Edge::FirstRow if table::has_corner_label(&rows[0], &rows[1]) => "is named as a header",
            Edge::FirstRow if has_total(&rows[..1]) => "is named as a total",
            Edge::LastRow if has_total(&rows[1..]) => "is named as a total, or follows one",
            Edge::FirstColumn if self.table.may_have_row_names() => "may name the rows",
            Edge::LastColumn if self.table.headings.last().copied().is_some_and(is_total) => {
                "is named as a total"
            }
            Edge::LastColumn if rows.iter().all(has_zeros) => "may be decimals",
            _ => return None,
        };
        Some(sign.into())
    }

    /// Whether a rule is under the first row, and not under the next.
    fn has_header_rule(&self) -> bool {
        let rows = self.table.run.rows;
        let is_ruled = |index: usize| rows.get(index).is_some_and(|row| row.under_rule);
        is_ruled(1) && !is_ruled(2)
    }

    /// Each row that is under a comment, or further from the row above than rows usually are, with
    /// what stands above it. Gaps inside a bracketed matrix do not count.
    fn block_starts(&self) -> Vec<(usize, &'static str)> {
        let run = self.table.run;
        let is_markdown = self.has_header_rule() && run.rows[0].text.contains('|');
        let later_rows = 1 + usize::from(is_markdown)..run.rows.len();
        let gap = |row: usize| run.gap(&run.rows[row - 1], &run.rows[row]);
        let usual_gap = later_rows.clone().map(gap).min().unwrap_or(0);
        let start = |row: usize| {
            if run.input.has_comment_in(run.between(&run.rows[row - 1], &run.rows[row])) {
                return Some((row, "a comment"));
            }
            let divider = if run.rows[row].under_rule { "a rule" } else { "an empty row" };
            (gap(row) > usual_gap).then_some((row, divider))
        };
        later_rows.filter(|_| self.cx.form != Some(Form::Json)).filter_map(start).collect()
    }

    /// The text that is skipped, but may be a value or a row with a typo in it.
    fn possible_typos(&self) -> Vec<(&str, &'static str)> {
        let run = self.table.run;
        let mut typos = Vec::new();
        let [upper, lower] = run.neighbours();
        for line in upper.filter(|_| !self.table.has_header()).into_iter().chain(lower) {
            if RowShape::of(run).is_doubtful_remark(line) {
                typos.push((line, "may be a remark or a mistyped row"));
            }
        }
        if self.table.column_numbers().is_some_and(|numbers| !counts_by_one(&numbers)) {
            typos.extend(run.above.last().map(|line| (line.text, "may be a header or a row")));
        }

        let first = &run.rows[0];
        let is_listed = first.separator == Separator::Space || split_caption(first.text).is_some();
        let dash =
            first.label().filter(|label| is_listed && label.strip_prefix(MINUS_SIGNS) == Some(""));
        // A table that writes `-4`, or starts a row with `- 0`, has bullets.
        let is_unsigned = |row: &[i32]| row[0] > 0 && row.iter().all(|&value| value >= 0);
        if let Some(dash) = dash.filter(|_| self.area.rows(&self.found.values).all(is_unsigned)) {
            typos.push((dash, "may be a bullet, or a minus sign with a space after it"));
        }
        let mut labels = run.rows.iter().filter_map(InputLine::label);
        if let Some(label) = labels.find(|label| dash.is_none() && prose::is_missing(label)) {
            typos.push((label, "may be a row's name or a missing value"));
        }

        let cells = run.rows.len();
        let may_be_table = run.width() == 1 && (2..cells).any(|cols| cells.is_multiple_of(cols));
        if self.found.mark.is_some() && self.cx.form.is_none() && may_be_table {
            typos.push((first.text, "may start a table that was copied one cell a line"));
        }
        typos
    }
}

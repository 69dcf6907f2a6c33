//! Lists the readings of a text. With no doubt there is one; otherwise the user chooses.

use std::sync::Arc;

use super::found::{Alternative, Doubt};
use super::{Area, Cause, Found, InputText, ReadError, find_grids};
use crate::model::{Grid, MAX_CELLS, Progress};
use crate::text::options::{Choice, Edge, Edges};
use crate::text::{Form, Location, ReadOptions, SIGNATURE, Style};

/// The most signs that are reported.
const MAX_SIGNS: usize = 4;

#[derive(Debug, Default)]
pub struct Readings {
    /// Never empty.
    pub all: Vec<Reading>,
    /// What puts the text in doubt, as lower-case clauses. If there is none, there is one reading.
    pub signs: Vec<String>,
    /// Where the first sign is.
    offset: usize,
}

/// One or more grids, with where each of their numbers lies in the text.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(in crate::text) input: Arc<InputText>,
    pub(in crate::text) found: Arc<Found>,
    /// Never empty.
    pub(in crate::text) areas: Vec<Area>,
    options: ReadOptions,
    pub choice: Choice,
}

impl Readings {
    pub(super) fn list(
        input: InputText,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let whole = Reading::whole(input, options, None, progress)?;
        let mut readings = Self::default();
        let mut forms = Vec::new();
        for doubt in &whole.found.doubts {
            if let Alternative::Form(form) = doubt.alternative
                && !forms.contains(&form)
            {
                readings.report(doubt);
                forms.push(form);
            }
        }
        let mut error = Cause::NothingLeft.overall();
        if forms.is_empty() {
            readings.add(whole);
            return readings.or(error);
        }
        for form in forms {
            match Reading::whole(whole.input.unstripped(), options, Some(form), progress) {
                Ok(reading) => readings.add(reading),
                Err(refusal) => error = refusal,
            }
        }
        readings.or(error)
    }

    fn or(self, error: ReadError) -> Result<Self, ReadError> {
        if self.all.is_empty() { Err(error) } else { Ok(self) }
    }

    /// Adds `whole` and its alternatives, or else the one reading that `--drop` asks for.
    fn add(&mut self, whole: Reading) {
        if let Some(edges) = whole.options.drop {
            let edges = edges.iter().filter(|&edge| !whole.has_left_out(edge));
            self.all.extend(whole.without(edges.collect()));
            return;
        }
        let place = self.all.len();
        let mut dropped = Vec::new();
        let mut starts = Vec::new();
        for doubt in &whole.found.doubts {
            self.report(doubt);
            match doubt.alternative {
                Alternative::Drop(edges) if !dropped.contains(&edges) => {
                    dropped.push(edges);
                    self.all.extend(whole.without(edges));
                }
                Alternative::Split(start) => starts.push(start),
                Alternative::Drop(_) | Alternative::Form(_) | Alternative::Slip => {}
            }
        }
        if !starts.is_empty() {
            self.all.push(whole.split_at(&starts));
        }
        self.all.insert(place, whole);
    }

    fn report(&mut self, doubt: &Doubt) {
        if self.signs.is_empty() {
            self.offset = doubt.offset;
        }
        if self.signs.len() < MAX_SIGNS && !self.signs.contains(&doubt.sign) {
            self.signs.push(doubt.sign.clone());
        }
    }

    /// The reading if there is no doubt, or else a refusal that says how to pick each.
    pub fn only(mut self) -> Result<Reading, ReadError> {
        if self.signs.is_empty() {
            return Ok(self.all.remove(0));
        }
        let signs = self.signs.join("; ");
        let cause = if self.all.len() == 1 { Cause::MaybeSlip } else { Cause::Ambiguous };
        let mut error = self.all[0].input.locate(&cause(signs).at(self.offset));
        for reading in &self.all {
            error.add_line(&format!("for {}, {}", reading.describe_size(), reading.how_to_pick()));
        }
        Err(error)
    }
}

impl Reading {
    /// The reading that leaves no number out, in the `chosen` form if there is one.
    fn whole(
        mut input: InputText,
        options: ReadOptions,
        chosen: Option<Form>,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let found = find_grids(&mut input, chosen.or(options.form), progress);
        let mut found = found.map_err(|refusal| input.locate(&refusal))?;
        if found.areas.iter().map(|area| area.size.cells()).sum::<usize>() > MAX_CELLS {
            return Err(Cause::TooManyCells.overall());
        }
        let areas = std::mem::take(&mut found.areas);
        let choice = Choice { form: chosen, ..Choice::default() };
        Ok(Self { input: input.into(), found: found.into(), areas, options, choice })
    }

    /// Whether a user who names `edge` means row or column numbers that are left out already.
    fn has_left_out(&self, edge: Edge) -> bool {
        let suggests_edge = |doubt: &Doubt| match doubt.alternative {
            Alternative::Drop(edges) => edges.contains(edge),
            _ => false,
        };
        self.found.numbered_edges.contains(&edge) && !self.found.doubts.iter().any(suggests_edge)
    }

    fn without(&self, drop: Edges) -> Option<Self> {
        let areas = self.areas.iter().map(|area| area.without(drop)).collect::<Option<_>>()?;
        Some(Self { areas, choice: Choice { drop, ..self.choice }, ..self.clone() })
    }

    /// This reading with a new grid at each of `starts`, the ascending indices of first values.
    fn split_at(&self, starts: &[usize]) -> Self {
        let mut starts = starts.iter().copied().peekable();
        let mut areas = Vec::new();
        for mut rest in self.areas.iter().copied() {
            while let Some(start) = starts.next_if(|&start| start <= rest.index(rest.size.goal())) {
                let rows = (start - rest.start) / rest.stride;
                let cols = rest.size.cols();
                areas.push(Area { size: rest.size.at_most(rows, cols), ..rest });
                rest =
                    Area { start, size: rest.size.at_most(rest.size.rows() - rows, cols), ..rest };
            }
            areas.push(rest);
        }
        Self { areas, choice: Choice { is_split: true, ..self.choice }, ..self.clone() }
    }

    fn how_to_pick(&self) -> String {
        if self.choice.is_split {
            return format!("put a line `{SIGNATURE}` above each");
        }
        let mut advice = "use".to_owned();
        if let Some(form) = self.choice.form {
            advice += &format!(" --input-format {}", form.name());
        }
        if self.options.drop.is_none() && !self.found.doubts.is_empty() {
            advice += &format!(" --drop {}", self.choice.drop);
        }
        advice
    }

    /// The rows of each grid. Unlike [`Self::grids`], this copies nothing.
    pub fn rows(&self) -> impl Iterator<Item = impl DoubleEndedIterator<Item = &[i32]>> {
        self.areas.iter().map(|area| area.rows(&self.found.values))
    }

    pub fn grids(&self) -> Vec<Grid> {
        let values = &self.found.values;
        let grid = |area: &Area| {
            if area.stride == area.size.cols() {
                Grid::from_row_major(area.size, &values[area.start..][..area.size.cells()])
            } else {
                Grid::from_fn(area.size, |pos| values[area.index(pos)])
            }
        };
        self.areas.iter().map(grid).collect()
    }

    /// How to find the grid at `index` again.
    pub fn location(&self, index: usize) -> Location {
        let index = (self.areas.len() > 1).then_some(index);
        Location { options: self.options, choice: self.choice, index }
    }

    pub fn style(&self) -> Style {
        Style { line_end: self.input.line_end, encoding: self.input.encoding, ..self.found.style }
    }

    /// `2×3`, or `4 grids, the first 2×3`.
    pub fn describe_size(&self) -> String {
        match self.areas[..] {
            [only] => only.size.to_string(),
            _ => format!("{} grids, the first {}", self.areas.len(), self.areas[0].size),
        }
    }

    /// What was read and what was skipped, as a lower-case phrase. A plain grid has no note.
    pub fn note(&self) -> Option<String> {
        let skipped = self.found.notes.describe()?;
        Some(match (self.areas.len(), self.areas[0].size) {
            (1, size) => format!("read the grid as {size}{skipped}"),
            (count, size) => format!("read {count} grids, the first as {size}{skipped}"),
        })
    }

    /// Whether the text has one grid, and besides it only punctuation, a size and our signature.
    pub fn holds_only_grid(&self) -> bool {
        let is_whole = self.areas.len() == 1 && self.choice.drop == Edges::NONE;
        is_whole && self.found.notes.is_empty() && !self.input.was_stripped()
    }
}

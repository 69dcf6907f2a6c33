//! Lists the readings of a text. With no doubt there is one; otherwise the user chooses.

use std::sync::Arc;

use super::{Area, Cause, Found, InputText, MAX_GRIDS, ReadError, find_grids, notes};
use crate::model::{Grid, MAX_CELLS, Progress};
use crate::text::form::Separator;
use crate::text::options::{Choice, Edges};
use crate::text::{Form, Location, ReadOptions, SIGNATURE, Style};

#[derive(Debug)]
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

/// Every way to read `bytes` that agrees with `options`.
pub fn read(
    bytes: Vec<u8>,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Readings, ReadError> {
    let whole = Reading::whole(InputText::new(bytes)?, options, None, progress)?;
    let found = Arc::clone(&whole.found);
    let mut signs = Vec::new();
    let wholes = if found.doubts.forms.is_empty() {
        vec![whole]
    } else {
        signs.clone_from(&found.doubts.signs);
        let read = |&form| Reading::whole(whole.input.unstripped(), options, Some(form), progress);
        found.doubts.forms.iter().flat_map(read).collect()
    };
    let mut all = Vec::new();
    for whole in wholes {
        match options.drop {
            Some(edges) => all.push(whole.dropping(edges).ok_or(Cause::NothingLeft.overall())?),
            None => {
                signs.extend(whole.found.doubts.signs.iter().cloned());
                all.extend(whole.with_alternatives());
            }
        }
    }
    if all.is_empty() {
        return Err(Cause::Ambiguous(signs.join("; ")).overall());
    }
    Ok(Readings { all, signs, offset: found.doubts.offset })
}

impl Readings {
    /// The reading if there is no doubt, or else a refusal that says how to pick each.
    pub fn only(mut self) -> Result<Reading, ReadError> {
        if self.signs.is_empty() {
            return Ok(self.all.remove(0));
        }
        let signs = self.signs.join("; ");
        let cause = if self.all.len() == 1 { Cause::MaybeTypo } else { Cause::Ambiguous };
        let mut error = cause(signs).at(self.offset).locate(&self.all[0].input);
        for reading in &self.all {
            let size = reading.describe_size();
            error.details += &format!("\n  for {size}, {}", reading.how_to_pick());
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
        let mut found = found.map_err(|refusal| refusal.locate(&input))?;
        let cells: usize = found.areas.iter().map(|area| area.size.cells()).sum();
        if cells > MAX_CELLS || found.areas.len() > MAX_GRIDS {
            return Err(Cause::TooManyCells.overall());
        }
        let areas = std::mem::take(&mut found.areas);
        let choice = Choice { form: chosen, ..Choice::default() };
        Ok(Self { input: input.into(), found: found.into(), areas, options, choice })
    }

    fn with_alternatives(self) -> Vec<Self> {
        let doubts = &self.found.doubts;
        let mut all: Vec<_> =
            doubts.drops.iter().filter_map(|&edges| self.without(edges)).collect();
        all.extend((!doubts.splits.is_empty()).then(|| self.split_at(&doubts.splits)));
        all.insert(0, self);
        all
    }

    /// What `--drop` asks for. If row or column numbers are left out already, naming their edge
    /// drops nothing more, unless the next row or column is in doubt.
    fn dropping(&self, edges: Edges) -> Option<Self> {
        let is_in_doubt = |edge| self.found.doubts.drops.iter().any(|edges| edges.contains(edge));
        let is_left_out = |edge| self.found.numbered_edges.contains(&edge) && !is_in_doubt(edge);
        self.without(edges.iter().filter(|&edge| !is_left_out(edge)).collect())
    }

    fn without(&self, drop: Edges) -> Option<Self> {
        let areas = self.areas.iter().map(|area| area.without(drop)).collect::<Option<_>>()?;
        Some(Self { areas, choice: Choice { drop, ..self.choice }, ..self.clone() })
    }

    /// This reading with a new grid at each of `starts`, the ascending indices of first values.
    fn split_at(&self, starts: &[usize]) -> Self {
        let mut areas = Vec::new();
        for &area in &self.areas {
            let rows: Vec<_> = (area.start..).step_by(area.stride).take(area.size.rows()).collect();
            for block in rows.chunk_by(|_, next| starts.binary_search(next).is_err()) {
                let size = area.size.at_most(block.len(), area.size.cols());
                areas.push(Area { start: block[0], size, ..area });
            }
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
        if self.options.drop.is_none() && !self.found.doubts.signs.is_empty() {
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
        let mut style = self.found.style;
        // A new file lacks the rule or the tags that made these pipes a table.
        if style.separator == Separator::Pipe && !self.holds_only_grid() {
            style.separator = Separator::Space;
        }
        Style { line_end: self.input.line_end, encoding: self.input.encoding, ..style }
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
        let skipped = notes::describe(&self.input, &self.found)?;
        Some(match (self.areas.len(), self.areas[0].size) {
            (1, size) => format!("read the grid as {size}{skipped}"),
            (count, size) => format!("read {count} grids, the first as {size}{skipped}"),
        })
    }

    /// Whether the text has one grid, and besides it only punctuation, a size and our signature.
    pub fn holds_only_grid(&self) -> bool {
        let is_whole = self.areas.len() == 1 && self.choice.drop == Edges::NONE;
        is_whole && !self.found.has_rules && !self.input.was_stripped() && self.note().is_none()
    }
}

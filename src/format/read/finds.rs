//! What every way of reading gathers: the values, and a record of what was passed over.

use std::collections::BTreeSet;

use super::error::{Cause, Fault, offset};
use super::fields::{lines, trim};
use super::number::Value;
use super::{MAX_GRIDS, plain};
use crate::model::{Grid, MAX_CELLS, Progress, Size};

/// The most cells, with room for a judge's count and sizes.
pub const MAX_VALUES: usize = MAX_CELLS + 2 * MAX_GRIDS + 1;

pub struct Finds<'a, V> {
    /// The whole input.
    pub text: &'a str,
    /// In reading order, one grid after another.
    pub values: Vec<V>,
    pub skipped: BTreeSet<Skipped>,
    /// The first row of numbers that was passed over for a grid in brackets or a sample.
    pub loose_row: Option<&'a str>,
    /// Where each comment such as `# case 2` begins.
    pub titles: &'a [usize],
    cells: usize,
    progress: &'a Progress,
}

/// A grid among the values found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub size: Size,
    pub start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skipped {
    TextAbove,
    Header,
    Labels,
    Marks,
    TextBelow,
    TextAround,
    OtherKeys,
    OtherBrackets,
    /// Rules, borders and type names: not worth a note, but a save would lose them.
    Decoration,
}

impl Skipped {
    const fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::TextAbove => "text above the grid",
            Self::Header => "a header row",
            Self::Labels => "a label column",
            Self::Marks => "marks beside the values",
            Self::TextBelow => "text below the grid",
            Self::TextAround => "text around the grid",
            Self::OtherKeys => "all but the grid key",
            Self::OtherBrackets => "nested brackets that are code, moves or results",
            Self::Decoration => return None,
        })
    }
}

impl<'a, V: Value> Finds<'a, V> {
    pub fn new(text: &'a str, progress: &'a Progress) -> Self {
        Self {
            text,
            values: Vec::new(),
            skipped: BTreeSet::new(),
            loose_row: None,
            titles: &[],
            cells: 0,
            progress,
        }
    }

    pub fn push(&mut self, value: V, place: &'a str) -> Result<(), Fault<'a>> {
        if self.values.len() >= MAX_VALUES {
            return Err(Cause::TooManyCells.at(place));
        }
        self.values.push(value);
        Ok(())
    }

    /// Adds `block` to `blocks`, unless that is too much for one input.
    pub fn admit(
        &mut self,
        blocks: &mut Vec<Block>,
        block: Block,
        place: &'a str,
    ) -> Result<(), Fault<'a>> {
        self.cells += block.size.cells();
        blocks.push(block);
        within_limits(blocks.len(), self.cells).map_err(|cause| cause.at(place))
    }

    /// Reports that reading has come to `place`, and fails if it was cancelled.
    pub fn reach(&self, place: &'a str) -> Result<(), Fault<'a>> {
        let done = offset(self.text, place);
        let reported = self.progress.report(done, self.text.len());
        reported.map_err(|cancelled| Cause::from(cancelled).at(place))
    }

    /// Passes over `text`, which lies outside the grids in brackets or the samples.
    pub fn skip_around(&mut self, text: &'a str) {
        self.skip_if(!trim(text).is_empty(), Skipped::TextAround);
        let is_row = |line: &&str| {
            let mut values = Vec::<i32>::new();
            plain::read(line, &mut values).is_some() && values.len() > 1
        };
        self.loose_row = self.loose_row.or_else(|| lines(text).find(is_row));
    }

    pub fn skip_if(&mut self, condition: bool, skipped: Skipped) {
        if condition {
            self.skipped.insert(skipped);
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let names = self.skipped.iter().filter_map(|skipped| skipped.name());
        names.map(|name| format!("skipped {name}")).collect()
    }
}

pub fn within_limits(grids: usize, cells: usize) -> Result<(), Cause> {
    if grids > MAX_GRIDS {
        Err(Cause::TooManyGrids)
    } else if cells > MAX_CELLS {
        Err(Cause::TooManyCells)
    } else {
        Ok(())
    }
}

impl Block {
    pub fn of<V>(self, values: &[V]) -> &[V] {
        &values[self.start..][..self.size.cells()]
    }

    pub fn grid(self, values: &[i32]) -> Grid {
        Grid::from_row_major(self.size, self.of(values))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_hold_for_all_grids_together() {
        let progress = Progress::default();
        let (mut finds, mut blocks) = (Finds::<i32>::new("", &progress), Vec::new());
        let size = Size::new(5000, 2500).unwrap();
        let mut admit = || finds.admit(&mut blocks, Block { size, start: 0 }, "");
        assert!(admit().is_ok() && admit().is_ok());
        assert_eq!(admit().unwrap_err().cause, Cause::TooManyCells);
        assert_eq!(within_limits(MAX_GRIDS + 1, 0), Err(Cause::TooManyGrids));
    }
}

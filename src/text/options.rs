//! How a reading is picked: by flags, or from a list. Recovery files store these types.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Form;

/// What `--input-format` and `--drop` say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOptions {
    pub form: Option<Form>,
    pub drop: Option<Edges>,
}

impl ReadOptions {
    /// For text that is known to be rows in which every number is a value.
    pub const BARE_ROWS: Self = Self { form: Some(Form::Rows), drop: Some(Edges::NONE) };
}

/// What sets a reading apart from the others of its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Only if several forms fit.
    pub form: Option<Form>,
    pub drop: Edges,
    /// Whether each block of rows is a grid of its own.
    pub is_split: bool,
}

impl fmt::Display for Choice {
    /// Such as `as rows, without the first column`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges: Vec<_> = self.drop.iter().map(Edge::noun).collect();
        let mut parts = Vec::from_iter(self.form.map(|form| format!("as {}", form.name())));
        if self.is_split {
            parts.push("each block is a grid".into());
        } else if !edges.is_empty() {
            parts.push(format!("without the {}", edges.join(" and ")));
        } else if parts.is_empty() {
            parts.push("with every row and column".into());
        }
        f.write_str(&parts.join(", "))
    }
}

/// How to find a grid in its text again. The default is the one grid of a text that we wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub options: ReadOptions,
    pub choice: Choice,
    /// Which of the reading's grids it is, or `None` if it is the only one.
    pub index: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
}

impl Edge {
    const ALL: [Self; 4] = [Self::FirstRow, Self::LastRow, Self::FirstColumn, Self::LastColumn];

    const fn name(self) -> &'static str {
        match self {
            Self::FirstRow => "first-row",
            Self::LastRow => "last-row",
            Self::FirstColumn => "first-column",
            Self::LastColumn => "last-column",
        }
    }

    pub fn noun(self) -> String {
        self.name().replace('-', " ")
    }
}

/// A set of edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edges(u8);

impl Edges {
    pub const NONE: Self = Self(0);

    /// Every set but the empty one.
    pub fn subsets() -> impl Iterator<Item = Self> {
        (1..1 << Edge::ALL.len()).map(Self)
    }

    pub fn contains(self, edge: Edge) -> bool {
        self.0 & 1 << edge as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Edge> {
        Edge::ALL.into_iter().filter(move |&edge| self.contains(edge))
    }
}

impl FromIterator<Edge> for Edges {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        Self(edges.into_iter().fold(0, |bits, edge| bits | 1 << edge as u8))
    }
}

impl FromStr for Edges {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text == "none" {
            return Ok(Self::NONE);
        }
        let named = |name: &str| Edge::ALL.into_iter().find(|edge| edge.name() == name.trim());
        text.split(',').map(named).collect::<Option<Self>>().ok_or_else(|| {
            format!("use {}, with commas between; or none", Edge::ALL.map(Edge::name).join(", "))
        })
    }
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(Edge::name).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(",")) }
    }
}

//! The names of the text forms.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    #[default]
    Rows,
    Csv,
    Json,
    Sized,
    Multi,
}

impl Form {
    pub const ALL: [Self; 5] = [Self::Rows, Self::Csv, Self::Json, Self::Sized, Self::Multi];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Sized => "sized",
            Self::Multi => "multi",
        }
    }
}

//! The text forms, and the [`Style`] that lets a save keep the way in which a file was written.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::encoding::Encoding;

/// How our `rows` output begins. Such a line starts a new grid, always of plain rows.
pub const SIGNATURE: &str = "# minpoints";

const WORKBOOK_EXTENSIONS: [&str; 6] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "numbers"];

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

    /// Whether each grid comes after its rows and columns.
    pub const fn has_sizes(self) -> bool {
        matches!(self, Self::Sized | Self::Multi)
    }
}

/// How a file was written. Recovery files store this, so its serialized names must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    pub form: Form,
    pub(super) separator: Separator,
    pub(super) brackets: Brackets,
    pub(super) line_end: LineEnd,
    pub(super) encoding: Encoding,
}

impl Style {
    /// The style that a new file's name asks for.
    pub fn for_file(path: &Path) -> Self {
        match lowercase_extension(path).as_str() {
            "csv" => Form::Csv.into(),
            "tsv" => Self::separated_by(Separator::Tab),
            "json" => Form::Json.into(),
            _ => Form::Rows.into(),
        }
    }

    /// Rows with `separator` between their values.
    pub(super) fn separated_by(separator: Separator) -> Self {
        let form = match separator {
            Separator::Tab | Separator::Comma | Separator::Semicolon => Form::Csv,
            Separator::Space | Separator::Pipe | Separator::Ampersand => Form::Rows,
        };
        Self { form, separator, ..Self::default() }
    }
}

impl From<Form> for Style {
    fn from(form: Form) -> Self {
        let separator = match form {
            Form::Csv | Form::Json => Separator::Comma,
            Form::Rows | Form::Sized | Form::Multi => Separator::Space,
        };
        Self { form, separator, ..Self::default() }
    }
}

/// Refuses the name of a workbook: a spreadsheet would call text under that name corrupt.
pub fn ensure_text_name(path: &Path) -> Result<(), WorkbookName> {
    let extension = lowercase_extension(path);
    if WORKBOOK_EXTENSIONS.contains(&extension.as_str()) {
        return Err(WorkbookName(extension));
    }
    Ok(())
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write .{0} workbooks; end the name in .csv, which spreadsheets open")]
pub struct WorkbookName(String);

fn lowercase_extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// What stands between the values of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Separator {
    #[default]
    Space = b' ',
    Tab = b'\t',
    Comma = b',',
    Semicolon = b';',
    Pipe = b'|',
    Ampersand = b'&',
}

impl Separator {
    pub const fn byte(self) -> u8 {
        self as u8
    }

    pub const fn is_blank(self) -> bool {
        matches!(self, Self::Space | Self::Tab)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Brackets {
    #[default]
    Square,
    Curly,
    Round,
}

impl Brackets {
    pub const fn opener(self) -> u8 {
        match self {
            Self::Square => b'[',
            Self::Curly => b'{',
            Self::Round => b'(',
        }
    }

    pub const fn closer(self) -> u8 {
        match self {
            Self::Square => b']',
            Self::Curly => b'}',
            Self::Round => b')',
        }
    }

    pub fn opened_by(byte: u8) -> Option<Self> {
        [Self::Square, Self::Curly, Self::Round].into_iter().find(|kind| kind.opener() == byte)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LineEnd {
    #[default]
    Lf,
    CrLf,
    Cr,
}

impl LineEnd {
    /// How the first line of `text` ends.
    pub fn of(text: &str) -> Self {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
        match end.map(|at| &text.as_bytes()[at..]) {
            Some([b'\r', b'\n', ..]) => Self::CrLf,
            Some([b'\r', ..]) => Self::Cr,
            _ => Self::Lf,
        }
    }

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Lf => "\n",
            Self::CrLf => "\r\n",
            Self::Cr => "\r",
        }
    }
}

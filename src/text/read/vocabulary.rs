//! Every word and sign that the reader knows. Case does not matter, except in [`TYPE_SUFFIXES`].

/// Whether `text` is in `list`.
pub fn is_one_of(text: &str, list: &[&str]) -> bool {
    list.iter().any(|entry| text.eq_ignore_ascii_case(entry))
}

// Numbers

/// The last is what a Japanese input method types for the minus key.
pub const MINUS_SIGNS: &[char] = &['-', '−', '–', '—', '‐', '‑', '‒', '－', 'ー'];
/// What may stand between thousands, besides a comma.
pub const GROUP_MARKS: &[char] = &['_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];
pub const TYPE_SUFFIXES: &[&str] = &["LL", "ll", "L", "i16", "i32", "i64", "isize", "n", "f"];
#[rustfmt::skip]
pub const INFINITIES: &[&str] = &[
    "inf", "infinity", "∞", r"\infty", "math.inf", "np.inf", "sys.maxsize", "int_max", "llong_max",
    "integer.max_value",
];
/// What people and programs write for a missing value.
#[rustfmt::skip]
pub const MISSING: &[&str] = &[
    "-", "?", "#n/a", "na", "n/a", "nan", "nil", "none", "null", "undefined",
];
/// How numpy, pandas and others shorten a large grid.
pub const ELLIPSES: &[&str] = &["..", "...", "…", "⋮", "⋯"];

// Tables

pub const PIPES: &[char] = &['|', '│', '┆', '┃', '║', '¦'];
/// What may stand between and around the values of a row, besides blanks.
#[rustfmt::skip]
pub const DELIMITERS: &[char] = &[
    ',', ';', '&', '"', '[', ']', '{', '}', '|', '│', '┆', '┃', '║', '¦',
];
/// What people call a column of labels or row numbers.
pub const CORNERS: &[&str] = &["#", "id", "idx", "(index)", "no.", "unnamed: 0"];
/// The same, but a title may begin with these too.
pub const CORNER_WORDS: &[&str] = &["i", "index", "label", "name", "no", "row"];
/// How a corner that names both axes begins.
pub const ROW_AXES: &[&str] = &["i", "r", "row", "rows", "y"];
pub const NOTES: &[&str] = &["comment", "comments", "note", "notes", "remark", "remarks"];
pub const BULLETS: &[char] = &['-', '+', '–', '—', '•', '◦', '‣', '▪', '·'];
pub const TOTALS: &[&str] = &["average", "avg", "mean", "sum", "total", "totals", "grand total"];

// Prose

/// A word or a sign that ends with one of these makes a line a statement, such as `n = 3`.
pub const STATEMENT_SIGNS: &[char] = &[':', '=', '<', '>', '≤', '≥', '→'];

// A judge's page

pub const INPUTS: &[&str] = &["input", "stdin", "输入"];
pub const OUTPUTS: &[&str] = &["output", "stdout", "expected", "answer", "result", "输出"];
/// What else a heading may say. `Copy` is a button that comes along with the text.
#[rustfmt::skip]
pub const HEADING_FILLERS: &[&str] = &[
    "sample", "example", "test", "your", "for", "copy", "last", "executed", "code's", "it's",
    "correct", "is",
];

// Code

/// Some part of a name says that it builds a list, in nearly every language.
pub const LIST_WORDS: &[&str] = &["array", "list", "vec", "seq", "tuple", "matrix", "new "];
/// What a test or a printout calls a literal that is not the grid.
pub const RESULT_NAMES: &[&str] = &["dp", "expect", "expected", "memo", "output", "want"];
/// What code and prose call a list of `(row, col)` pairs.
#[rustfmt::skip]
pub const PAIR_NAMES: &[&str] = &[
    "deltas", "dir", "directions", "dirs", "move", "moves", "neighbors", "neighbours", "offsets",
    "path", "route", "steps",
];

// Markup

/// What starts each line of a comment, besides what [`super::strip`] takes for one anywhere.
pub const PREFIXES: &[&str] = &["*", "#", "%", "--", ";", ";;", "'"];
/// How the names of LaTeX's environments for tables end.
pub const LATEX_TABLES: &[&str] = &["matrix", "array", "tabular"];
pub const LATEX_RULES: &[&str] = &[r"\hline", r"\toprule", r"\midrule", r"\bottomrule"];
pub const HTML_BREAKS: &[&str] =
    &["br", "p", "div", "pre", "li", "ul", "ol", "h1", "h2", "h3", "h4", "blockquote"];
/// Tags that leave their text as it is. `sup` does not: `10<sup>3</sup>` is no `10 3`.
#[rustfmt::skip]
pub const HTML_STYLES: &[&str] = &[
    "a", "b", "i", "u", "em", "strong", "code", "tt", "span", "font", "center", "thead", "tbody",
    "tr", "td", "th", "caption", "colgroup", "col", "html", "body",
];
/// Full-width punctuation, and as many bytes of ASCII. A comma stays against the digits after it,
/// so that `1，000` is still seen to be a thousand.
#[rustfmt::skip]
pub const FULL_WIDTH: &[(char, &str)] = &[
    ('，', "  ,"), ('、', "  ,"), ('；', ";  "), ('：', ":  "), ('＝', " = "), ('｜', " | "),
    ('［', "[  "), ('］', "  ]"), ('【', "[  "), ('】', "  ]"), ('｛', "{  "), ('｝', "  }"),
    ('（', "  ("), ('）', ")  "),
];

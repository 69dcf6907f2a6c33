//! What the common languages put around the brackets of a list.

use crate::text::form::Brackets;
use crate::text::read::strings::is_blank;
use crate::text::read::vocabulary::{LIST_WORDS, PAIR_NAMES, is_one_of};

/// The longest type or function name that is looked at.
const MAX_NAME_LEN: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum BracketRole {
    /// `[1, 2]`, `{1, 2}` or `(1, 2)`.
    List,
    /// `listOf(1, 2)`.
    Constructor,
    /// `max(1, 2)`.
    Call,
    /// `dp[1]`, or the `[]` of a type.
    Index,
}

impl BracketRole {
    /// `before` is the text since the last bracket that was not part of a name, and `after`
    /// follows the opening bracket.
    pub fn of(brackets: Brackets, before: &str, after: &str) -> Self {
        let follows_name =
            before.ends_with(|c: char| matches!(c, '_' | '>' | ']' | ')') || c.is_alphanumeric());
        match brackets {
            Brackets::Square if follows_name || ends_slice_type(after) => Self::Index,
            Brackets::Round if follows_name => {
                let is_constructor = names_a_list(last_name(before)) && !after.starts_with(')');
                if is_constructor { Self::Constructor } else { Self::Call }
            }
            _ => Self::List,
        }
    }
}

/// True of what follows the first bracket of Go's `[]int` and `[][]int`.
fn ends_slice_type(text: &str) -> bool {
    let rest = text.strip_prefix(']').unwrap_or_default();
    rest.starts_with(|c: char| c == '[' || c.is_alphabetic())
}

/// The qualified name that `text` ends with, such as `List.of`.
fn last_name(text: &str) -> &str {
    let is_in_name = |c: char| c.is_alphanumeric() || "_.:<>".contains(c);
    tail(text).rsplit(|c| !is_in_name(c)).next().unwrap_or_default()
}

/// As much of the end of `text` as could hold a name.
fn tail(text: &str) -> &str {
    match text.char_indices().nth_back(MAX_NAME_LEN) {
        Some((start, _)) => &text[start..],
        None => text,
    }
}

fn names_a_list(text: &str) -> bool {
    let is_from_r = matches!(text, "c" | "rbind");
    let lowercase = text.to_ascii_lowercase();
    is_from_r
        || text.contains("[]")
        || text.ends_with(".of")
        || LIST_WORDS.iter().any(|word| lowercase.contains(word))
}

/// The part of `gap`, the text between two rows, that is more than a comma and a list's type.
pub fn unexpected_text(gap: &str) -> Option<&str> {
    let is_punctuation = |c| is_blank(c) || ",;&@#'|\\_>".contains(c);
    let mut parts = gap.split(',').map(|part| part.trim_matches(is_punctuation));
    parts.find(|part| !part.is_empty() && !is_list_type(part))
}

fn is_list_type(text: &str) -> bool {
    let is_statement = text.contains(['=', ';', '"', '*']) || text.ends_with(':');
    let starts_as_code = text.starts_with(|c: char| c.is_alphabetic() || c == '[' || c == '.');
    text.len() <= MAX_NAME_LEN && starts_as_code && !is_statement && names_a_list(text)
}

/// The name that `before` gives to the literal after it, if that shows it not to be the grid: one
/// of `result_names` or, for a list of pairs, a name for moves or the `for` of a loop.
pub fn non_grid_name<'a>(
    before: &'a str,
    result_names: &[&str],
    is_list_of_pairs: bool,
) -> Option<&'a str> {
    let line = tail(before).rsplit(['\n', '\r']).next()?;
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    if is_list_of_pairs && let Some(head) = left_of(line, &[" in ", " of ", " : "]) {
        return head.matches("for").last();
    }
    let target = without_type_annotation(left_of(line, &["=", ":", " is "])?);
    let target = target.trim_end_matches(|c: char| !c.is_alphabetic());
    let name = target.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    let is_result = name.split('_').all(|part| is_one_of(part, result_names));
    let is_moves = is_list_of_pairs && is_one_of(name, PAIR_NAMES);
    (is_result || is_moves).then_some(name)
}

/// `line` up to one of `operators`, if at most a list's type follows that.
fn left_of<'a>(line: &'a str, operators: &[&str]) -> Option<&'a str> {
    for operator in operators {
        if let Some((left, right)) = line.rsplit_once(operator)
            && !right.contains(',')
            && unexpected_text(right).is_none()
        {
            return Some(left);
        }
    }
    None
}

fn without_type_annotation(declaration: &str) -> &str {
    match declaration.rsplit_once(": ") {
        Some((name, annotation)) if annotation.trim_end().ends_with([']', '>']) => name,
        _ => declaration,
    }
}

/// The operator at the end of `before`, if it repeats or extends the next literal as `3 *` does.
pub fn operator_before(before: &str) -> Option<&str> {
    let before = before.trim_end_matches(' ');
    let operand = before.strip_suffix(['*', '+'])?;
    let operator = &before[operand.len()..];
    let operand = operand.trim_end_matches(' ');
    operand.ends_with(|c: char| c.is_ascii_digit() || c == ']').then_some(operator)
}

/// The start of `after`, if it repeats or extends the literal before it as `* 3` does.
pub fn operator_after(after: &str) -> Option<&str> {
    let after = after.trim_start_matches(' ');
    let operand = after.strip_prefix(['*', '+'])?.trim_start_matches(' ');
    let rest = operand.strip_prefix(|c: char| c.is_alphanumeric() || c == '[')?;
    Some(&after[..after.len() - rest.len()])
}

/// Whether a constructor with one row inside is only that row, as `np.array([1, 2])` and
/// `new ArrayList<>(List.of(1, 2))` are, and `listOf(listOf(1, 2))` is not.
pub fn is_conversion(before: &str, row_brackets: Brackets) -> bool {
    row_brackets != Brackets::Round || before.contains("new ")
}

/// The offset in `text` of each list that is the value of `key` in an object.
pub fn lists_of_key(text: &str, key: &str) -> Vec<usize> {
    const QUOTES: [char; 2] = ['"', '\''];
    let mut offsets = Vec::new();
    for start in memchr::memmem::find_iter(text.as_bytes(), key) {
        let before = text[..start].trim_end_matches(QUOTES).trim_end();
        let after = text[start + key.len()..].trim_start_matches(QUOTES).trim_start();
        let value = after.strip_prefix(':').unwrap_or_default().trim_start();
        if before.ends_with(['{', ',']) && value.starts_with('[') {
            offsets.push(text.len() - value.len());
        }
    }
    offsets
}

/// Whether the matrix between `before` and `after` has MATLAB's mark for a transpose.
pub fn has_transpose_mark(before: &str, after: &str) -> bool {
    after.trim_start_matches('.').starts_with('\'') && !before.ends_with('\'')
}

/// Whether numpy transposes the literal that `after` follows.
pub fn calls_transpose(after: &str) -> bool {
    let call = after.trim_start_matches(')').strip_prefix('.').unwrap_or_default();
    matches!(call.split(|c: char| !c.is_alphanumeric()).next(), Some("T" | "transpose"))
}

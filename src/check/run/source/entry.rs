//! Finds the function that is the solution, and how to call it.

use super::outline::{Container, Function, Outline, Parameter, ParameterKind};
use super::tokens::{self, Token};
use crate::check::Judge;

/// What judges call the function, in lower case and without underscores.
const JUDGES_NAMES: [(&str, Judge); 4] = [
    ("calculateminimumhp", Judge::LeetCode),
    ("minpoints", Judge::GeeksForGeeks),
    ("mininitialpoints", Judge::GeeksForGeeks),
    ("getminimumstrength", Judge::CodingNinjas),
];
/// Parts of the names that people give it themselves.
const TELLING_WORDS: [&str; 10] =
    ["min", "least", "health", "hp", "dungeon", "point", "strength", "initial", "solve", "calc"];

/// A function that takes a grid, alone or before or after its two sizes.
#[derive(Clone, Debug)]
pub struct EntryPoint {
    pub function: Function,
    /// `grid`, `rows` and `cols`, as every driver names them, in the function's order.
    pub arguments: Vec<&'static str>,
}

impl EntryPoint {
    fn of(function: &Function) -> Option<Self> {
        let arguments = match function.parameters.as_slice() {
            [grid] if may_be_grid(grid) && grid.kind != ParameterKind::BareGrid => {
                vec!["grid"]
            }
            [grid, a, b] if may_be_grid(grid) && likeness(grid) < likeness(b) => {
                let [first, second] = size_arguments(a, b)?;
                vec!["grid", first, second]
            }
            [a, b, grid] if may_be_grid(grid) => {
                let [first, second] = size_arguments(a, b)?;
                vec![first, second, "grid"]
            }
            _ => return None,
        };
        Some(Self { function: function.clone(), arguments })
    }

    pub fn has_judges_name(&self) -> bool {
        is_judges_name(&self.function.name)
    }

    /// The arguments in code, under names that hide none of the user's.
    pub fn argument_list(&self) -> String {
        let names = self.arguments.iter().map(|name| format!("minpoints_{name}"));
        names.collect::<Vec<_>>().join(", ")
    }

    /// Whether `--function` may choose it as `NAME`, `CLASS.NAME`, or either with `:LINE`.
    pub fn is_named(&self, choice: &str) -> bool {
        let choice = choice.replace("::", ".");
        let line = format!(":{}", self.function.line);
        let name = choice.strip_suffix(&line).unwrap_or(&choice);
        format!(".{}", self.function.path(".")).ends_with(&format!(".{name}"))
    }

    /// The shortest name by which `--function` tells it from the rest of `all`.
    pub fn label(&self, all: &[Self]) -> String {
        let Function { name, line, .. } = &self.function;
        let is_unique =
            |label: &String| all.iter().filter(|entry| entry.is_named(label)).count() == 1;
        let unique = [name.clone(), self.function.path(".")].into_iter().find(is_unique);
        unique.unwrap_or_else(|| format!("{name}:{line}"))
    }
}

fn normalized(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

/// The judge that gives its function this name.
pub fn judge_of(name: &str) -> Option<Judge> {
    let name = normalized(name);
    JUDGES_NAMES.into_iter().find(|&(known, _)| known == name).map(|(_, judge)| judge)
}

fn is_judges_name(name: &str) -> bool {
    judge_of(name).is_some()
}

fn name_has_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| normalized(name).contains(word))
}

fn may_be_grid(parameter: &Parameter) -> bool {
    !matches!(parameter.kind, ParameterKind::Integer | ParameterKind::Other)
}

fn is_grid(parameter: &Parameter) -> bool {
    matches!(parameter.kind, ParameterKind::Grid | ParameterKind::BareGrid)
}

/// Which of two parameters takes the rows, and which the columns. `None` if either is no size.
fn size_arguments(first: &Parameter, second: &Parameter) -> Option<[&'static str; 2]> {
    let may_be_size = |kind| matches!(kind, ParameterKind::Integer | ParameterKind::Unknown);
    if !may_be_size(first.kind) || !may_be_size(second.kind) {
        return None;
    }
    if name_has_any(&first.name, &["col", "width"]) && !name_has_any(&second.name, &["col"]) {
        Some(["cols", "rows"])
    } else {
        Some(["rows", "cols"])
    }
}

/// What a parameter looks like, from most like the grid to most like a size.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    GridType,
    OtherWord,
    OtherLetter,
    SizeLetter,
    SizeWord,
    NoGridType,
}

/// Where no type tells the grid from a size, this goes by the name.
fn likeness(parameter: &Parameter) -> Likeness {
    let name = normalized(&parameter.name);
    if is_grid(parameter) {
        Likeness::GridType
    } else if !may_be_grid(parameter) {
        Likeness::NoGridType
    } else if name_has_any(&name, &["row", "col", "height", "width"]) {
        Likeness::SizeWord
    } else if matches!(name.as_str(), "m" | "n" | "r" | "c" | "h" | "w" | "x" | "y") {
        Likeness::SizeLetter
    } else if name.len() == 1 {
        Likeness::OtherLetter
    } else {
        Likeness::OtherWord
    }
}

/// Every function that could be called with a grid, in the order of the file.
pub fn callable(outline: &Outline) -> Vec<EntryPoint> {
    outline.functions.iter().filter_map(EntryPoint::of).collect()
}

/// Those of `callable` that look like a whole solution, the likeliest first. Of equals that is the
/// last in the file, as people keep their attempts in the order that they wrote them.
pub fn candidates(outline: &Outline, callable: &[EntryPoint]) -> Vec<EntryPoint> {
    let solutions: Vec<_> = callable.iter().filter(|entry| is_solution(outline, entry)).collect();
    let mut found = Vec::new();
    for &entry in &solutions {
        let is_helper = solutions.iter().any(|other| {
            other.function.name != entry.function.name
                && outline.calls(&other.function, &entry.function)
        });
        if entry.has_judges_name() || !is_helper {
            found.push(entry.clone());
        }
    }
    found.sort_by_key(|entry| signs_of_solution(outline, entry));
    found.reverse();
    found
}

/// The strongest sign comes first, so these sort by likelihood.
fn signs_of_solution(outline: &Outline, entry: &EntryPoint) -> [bool; 6] {
    let Function { name, scopes, parameters, .. } = &entry.function;
    [
        entry.has_judges_name(),
        !takes_position(outline, entry),
        scopes.last().is_some_and(|scope| scope.name == "Solution"),
        parameters.iter().any(is_grid),
        name_has_any(name, &TELLING_WORDS),
        parameters.len() == 1,
    ]
}

/// For a file that has a judge's name but no function that fits, as when a bracket is missing.
/// An attempt to call it makes the compiler or the driver say what is wrong.
pub fn guess(outline: &Outline) -> Option<EntryPoint> {
    let is_call = |pair: &&[Token]| is_judges_name(pair[0].text) && pair[1].text == "(";
    let name = &outline.tokens.windows(2).find(is_call)?[0];
    let found = outline.functions.iter().find(|function| is_judges_name(&function.name));
    let function = found.cloned().unwrap_or_else(|| Function {
        name: name.text.into(),
        scopes: vec![Container::class("Solution")],
        line: outline.line_of(name),
        ..Function::default()
    });
    // A function for one fixed size would compile, and then fail through no fault of its own.
    if function.parameters.iter().any(|parameter| parameter.kind == ParameterKind::BareGrid) {
        return None;
    }
    Some(EntryPoint { function, arguments: vec!["grid"] })
}

fn is_solution(outline: &Outline, entry: &EntryPoint) -> bool {
    let function = &entry.function;
    let is_overload = |other: &Function| {
        other.name == function.name && other.parameters.len() < function.parameters.len()
    };
    if entry.has_judges_name() {
        return !(takes_position(outline, entry) && outline.functions.iter().any(is_overload));
    }
    function.may_return_number && function.name != "main" && !takes_position(outline, entry)
}

/// Whether its two numbers are a cell and not a size: it recurses, or is called on `0, 0`.
fn takes_position(outline: &Outline, entry: &EntryPoint) -> bool {
    let function = &entry.function;
    let tokens = &outline.tokens;
    let call = format!("{} (", function.name);
    let is_on_origin = |at: usize| {
        let arguments = tokens::items(tokens, at + 1);
        arguments.iter().filter(|item| matches!(item, [only] if only.text == "0")).count() == 2
    };
    function.parameters.len() == 3
        && (outline.calls(function, function) || tokens::find(tokens, &call).any(is_on_origin))
}

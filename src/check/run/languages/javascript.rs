//! JavaScript, under Node.js 18 or later.

use super::{SourceLanguage, between};
use crate::check::CheckError;
use crate::check::run::process::Launch;
use crate::check::run::source::build_dir::BuildDir;
use crate::check::run::source::entry::EntryPoint;
use crate::check::run::source::outline::{
    BlockKind, Container, Function, Outline, Parameter, ParameterKind,
};
use crate::check::run::source::tokens::{self, Syntax, Token};

pub const JAVASCRIPT: SourceLanguage = SourceLanguage {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("/*", "*/"), ("#!", "\n")],
        long_quotes: &["`"],
        quotes: &["\"", "'"],
        lifetimes: false,
    },
    stdin_signs: &["stdin", "readFileSync ( 0", "readSync ( 0"],
    file_signs: &["readFileSync ("],
    is_script: true,
    outline,
    // The driver passes over a `require` that fails.
    foreign_imports: |_, _| Vec::new(),
    build,
    explain_crash: |output, _| output.contains("heap out of memory").then(|| NO_MEMORY.into()),
    missing_module,
};

const DRIVER: &str = include_str!("../../../../assets/drivers/driver.cjs");

/// Node has a limit of its own, and buries the reason under a long trace.
const NO_MEMORY: &str = "all the memory that Node allows in use";

/// In KiB, and well within the stack that the process gets.
const STACK_FLAG: &str = if cfg!(unix) { "--stack-size=56000" } else { "--stack-size=900" };
const NOT_NAMES: [&str; 7] = ["if", "for", "while", "switch", "catch", "with", "function"];

/// LeetCode supplies these with no `require`. The first is lodash.
const JUDGES_LIBRARIES: [&str; 5] =
    ["_", "Queue", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];

fn missing_module(output: &str) -> Option<&str> {
    let undefined = between(output, &[("ReferenceError: ", " is not defined")]);
    between(output, &[("Cannot find module '", "'"), ("Cannot find package '", "'")])
        .or(undefined.filter(|name| JUDGES_LIBRARIES.contains(name)))
}

fn outline<'a>(text: &'a str, tokens: Vec<Token<'a>>) -> Outline<'a> {
    let mut outline = Outline::of_braces(text, tokens.clone(), read_header);
    for arrow in tokens::outermost(&tokens) {
        let is_braceless = tokens[arrow].text == "=>" && tokens::text_at(&tokens, arrow + 1) != "{";
        if is_braceless && let Some(function) = braceless_arrow(&outline, arrow) {
            outline.functions.push(function);
        }
    }
    outline.functions.sort_by_key(|function| function.span.start);
    outline
}

/// The function whose `=>` is the token at `arrow`. Its body is taken to end with its statement or
/// line.
fn braceless_arrow(outline: &Outline, arrow: usize) -> Option<Function> {
    let (header, rest) = outline.tokens.split_at(arrow + 1);
    let first_line = outline.line_of(rest.first()?);
    let end = tokens::outermost(rest)
        .into_iter()
        .find(|&index| rest[index].text == ";" || outline.line_of(&rest[index]) > first_line);
    let body = &rest[..end.unwrap_or(rest.len())];
    let (start, function) = function(outline, header, body)?;
    let span = header[start].offset..body.last()?.end();
    Some(Function { span, may_return_number: true, ..function })
}

/// Semicolons are optional, so a header may begin with earlier statements: this reads from its end.
fn read_header(outline: &Outline, header: &[Token], body: &[Token]) -> Option<(usize, BlockKind)> {
    if let Some((start, function)) = function(outline, header, body) {
        return Some((start, BlockKind::Function(function)));
    }
    if let Some(start) = tokens::find(header, "class").last()
        && let Some(name) = header.get(start + 1)
    {
        return Some((start, BlockKind::Container(Container::class(name.text))));
    }
    let (start, path) = assigned(header)?;
    Some((start, BlockKind::Container(Container::module(&path.join(".")))))
}

/// The dotted name in a header that ends as `const a =`, `a.b =` or `a:`, and where that starts.
fn assigned<'a>(header: &[Token<'a>]) -> Option<(usize, Vec<&'a str>)> {
    let [before @ .., name, operator] = header else { return None };
    if !name.is_name() || !matches!(operator.text, "=" | ":") {
        return None;
    }
    let mut before = before;
    let mut path = vec![name.text];
    while let [rest @ .., owner, dot] = before
        && dot.text == "."
    {
        path.insert(0, owner.text);
        before = rest;
    }
    Some((without_last(before, &["const", "let", "var", "static"]).len(), path))
}

fn without_last<'t, 'a>(tokens: &'t [Token<'a>], words: &[&str]) -> &'t [Token<'a>] {
    match tokens {
        [rest @ .., last] if words.contains(&last.text) => rest,
        _ => tokens,
    }
}

fn function(outline: &Outline, header: &[Token], body: &[Token]) -> Option<(usize, Function)> {
    let signature = without_last(header, &["=>"]);
    let is_arrow = signature.len() < header.len();
    let last = *tokens::outermost(signature).last()?;
    let mut items = if signature[last].text == "(" {
        tokens::items(signature, last)
    } else if is_arrow {
        vec![&signature[last..]]
    } else {
        return None;
    };
    items.retain(|item| item[0].is_name() && !tokens::has(item, "="));

    let (before, own_name) = match &signature[..last] {
        [before @ .., name] if !is_arrow && name.is_name() && !NOT_NAMES.contains(&name.text) => {
            (before, Some(name))
        }
        before => (before, None),
    };
    let before = without_last(without_last(before, &["function"]), &["async"]);
    let (start, mut path) = match assigned(before) {
        Some(assigned) => assigned,
        None => (without_last(before, &["static"]).len(), vec![own_name?.text]),
    };
    let name = path.pop()?;
    let on_prototype = path.pop_if(|owner| *owner == "prototype").is_some();
    let scope = |name: &&str| Container { name: (*name).into(), is_class: on_prototype };
    let function = Function {
        name: name.into(),
        scopes: path.iter().map(scope).collect(),
        parameters: items.iter().map(|item| parameter(item[0].text, body)).collect(),
        may_return_number: tokens::has(body, "return") && !tokens::has(body, "return ["),
        is_static: header[start].text == "static",
        line: outline.line_of(&header[start]),
        ..Function::default()
    };
    Some((start, function))
}

fn parameter(name: &str, body: &[Token]) -> Parameter {
    let is_grid = tokens::has_any(body, &[&format!("{name} ["), &format!("{name} . length")]);
    Parameter::new(name, if is_grid { ParameterKind::Grid } else { ParameterKind::Unknown }, &[])
}

fn build(
    dir: &mut BuildDir,
    outline: &Outline,
    entry: Option<&EntryPoint>,
) -> Result<Launch, CheckError> {
    let tokens = &outline.tokens;
    let is_module = tokens::outermost(tokens).into_iter().any(|index| match tokens[index].text {
        "import" => tokens::text_at(tokens, index + 1) != "(",
        other => other == "export",
    });
    dir.alias(
        format_args!("file://{}.mjs", dir.path("source.mjs").display()),
        dir.named.display().to_string(),
    );
    let copy = dir.write_copy(if is_module { "source.mjs" } else { "source.cjs" }, outline.text)?;
    dir.compile(&["node"], |node| node.arg("--check").arg(&copy))?;
    // `node` is often a version manager's script, which looks for its settings in this folder.
    let node = dir.compile(&["node"], |node| node.args(["-p", "process.execPath"]))?;
    let call = entry.map(call_expression);
    let driver = dir.write("driver.cjs", DRIVER)?;
    let node = dir.program(node.trim_end()).arg(STACK_FLAG).arg(driver);
    Ok(node.args([&dir.source, &copy]).args(call).with_large_stack())
}

fn call_expression(entry: &EntryPoint) -> String {
    let function = &entry.function;
    let callee = if function.is_method() {
        format!("new {}().{}", function.scope_path("."), function.name)
    } else {
        function.path(".")
    };
    format!("{callee}({})", entry.argument_list())
}

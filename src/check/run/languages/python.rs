//! Python 3, and Python 2 as far as it is installed or can be imitated.

use super::{SourceLanguage, between};
use crate::check::CheckError;
use crate::check::run::process::{ChildOutput, Launch};
use crate::check::run::source::build_dir::BuildDir;
use crate::check::run::source::entry::EntryPoint;
use crate::check::run::source::outline::{
    ClassDefinition, Container, Function, Outline, Parameter, ParameterKind,
};
use crate::check::run::source::tokens::{self, Syntax, Token};

pub const PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    extensions: &["py", "py3", "py2"],
    syntax: Syntax {
        comments: &[("#", "\n"), ("\\\n", "")],
        long_quotes: &["\"\"\"", "'''"],
        quotes: &["\"", "'"],
        lifetimes: false,
    },
    stdin_signs: &["input (", "raw_input (", "stdin", "fileinput", "open ( 0", "read ( 0"],
    file_signs: &["open ("],
    is_script: true,
    outline,
    // The driver passes over an import that fails.
    foreign_imports: |_, _| Vec::new(),
    build,
    explain_crash: |_, _| None,
    missing_module: |output| {
        let python_2 =
            output.lines().find_map(|line| line.strip_prefix("ImportError: No module named "));
        between(output, &[("ModuleNotFoundError: No module named '", "'")]).or(python_2)
    },
};

const PREPARE: &str = include_str!("../../../../assets/drivers/prepare.py");
const DRIVER: &str = include_str!("../../../../assets/drivers/driver.py");
const DRIVER_2: &str = include_str!("../../../../assets/drivers/driver2.py");

/// The exit statuses by which `prepare.py` refuses a file.
const BAD_SYNTAX: i32 = 65;
const PYTHON_2_SYNTAX: i32 = 66;

const TAB_WIDTH: usize = 4;
/// The class that is made for methods that were kept without theirs.
const OWNER: &str = "_MinpointsSolution";

/// A statement, or the header of a block, which may run over several lines of text.
struct LogicalLine {
    indent: usize,
    first_token: usize,
    /// In bytes, with its indentation.
    start: usize,
}

fn logical_lines(text: &str, tokens: &[Token]) -> Vec<LogicalLine> {
    let mut lines = Vec::new();
    for first_token in tokens::outermost(tokens) {
        let before = &text[..tokens[first_token].offset];
        let (above, margin) = before.rsplit_once('\n').unwrap_or(("", before));
        if margin.trim().is_empty() && !above.ends_with('\\') {
            let start = before.len() - margin.len();
            lines.push(LogicalLine { indent: width(margin), first_token, start });
        }
    }
    lines
}

fn width(margin: &str) -> usize {
    margin.chars().fold(0, |width, character| match character {
        '\t' => (width / TAB_WIDTH + 1) * TAB_WIDTH,
        _ => width + 1,
    })
}

fn outline<'a>(text: &'a str, tokens: Vec<Token<'a>>) -> Outline<'a> {
    let lines = logical_lines(text, &tokens);
    let mut outline = Outline::empty(text, tokens.clone());
    // The classes around the current line, each with the index of the line that ends it.
    let mut open_classes: Vec<(Container, usize)> = Vec::new();
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        open_classes.retain(|&(_, end)| index < end);
        let scopes: Vec<_> = open_classes.iter().map(|(class, _)| class.clone()).collect();

        let end = block_end(&lines, index);
        let next = lines.get(end);
        let block = &tokens[line.first_token..next.map_or(tokens.len(), |next| next.first_token)];
        let above = lines[..index].iter().rev();
        let first =
            above.take_while(|line| tokens[line.first_token].text == "@").last().unwrap_or(line);
        let decorators = &tokens[first.first_token..line.first_token];
        let span = first.start..next.map_or(text.len(), |next| next.start);

        index += 1;
        match block {
            [keyword, name, ..] if keyword.text == "class" => {
                outline.classes.push(ClassDefinition { scopes, name: name.text.into(), span });
                open_classes.push((Container::class(name.text), end));
            }
            [keyword, name, bracket, ..] if keyword.text == "def" && bracket.text == "(" => {
                let is_method = !scopes.is_empty() && !tokens::has(decorators, "staticmethod");
                let line = outline.line_of(name);
                outline.functions.push(Function {
                    scopes,
                    span,
                    line,
                    ..function(block, is_method)
                });
                index = end;
            }
            _ => {}
        }
    }
    outline
}

/// The index of the first line after `start` that is not inside its block.
fn block_end(lines: &[LogicalLine], start: usize) -> usize {
    let mut later = start + 1..lines.len();
    later.find(|&index| lines[index].indent <= lines[start].indent).unwrap_or(lines.len())
}

/// `block` starts with `def NAME (`.
fn function(block: &[Token], is_method: bool) -> Function {
    let body = &block[tokens::closing(block, 2)..];
    let mut items = tokens::items(block, 2);
    // A method that lacks `self` can still be called on its class.
    let lacks_self =
        items.first().is_some_and(|first| parameter(first, body).kind == ParameterKind::Grid);
    let has_self = items.first().is_some_and(|first| first[0].text == "self");
    let needs_object = has_self || (is_method && !lacks_self);
    items.retain(|item| item[0].is_name() && !tokens::has(item, "="));
    if needs_object && !items.is_empty() {
        items.remove(0);
    }
    Function {
        name: block[1].text.into(),
        parameters: items.iter().map(|item| parameter(item, body)).collect(),
        may_return_number: tokens::has(body, "return") && !tokens::has(body, "return ["),
        is_static: !needs_object,
        ..Function::default()
    }
}

fn parameter(item: &[Token], body: &[Token]) -> Parameter {
    let name = item[0].text;
    let uses = [format!("{name} ["), format!("len ( {name} )"), format!("in {name} :")];
    let is_used_as_grid = uses.iter().any(|phrase| tokens::has(body, phrase));
    let annotation = tokens::text_at(item, 2);
    let kind = match annotation {
        "int" => ParameterKind::Integer,
        "str" | "float" | "bool" => ParameterKind::Other,
        "list" | "List" | "Sequence" => ParameterKind::Grid,
        _ if is_used_as_grid => ParameterKind::Grid,
        _ => ParameterKind::Unknown,
    };
    // Python has no overloads, so the types do not tell two definitions apart.
    Parameter::new(name, kind, &[])
}

fn build(
    dir: &mut BuildDir,
    outline: &Outline,
    entry: Option<&EntryPoint>,
) -> Result<Launch, CheckError> {
    let text = if entry.is_some() { with_missing_class(outline) } else { outline.text.into() };
    let copy = dir.write_copy("source.txt", &text)?;
    let call = entry.map(call_arguments).unwrap_or_default();
    let script = dir.write("minpoints_prepare.py", PREPARE)?;
    let code = dir.path("code");
    let name = entry.map_or("", |entry| &entry.function.name);
    // On Windows `python3` may be a stub that only points to the store.
    for python in ["python3", "python", "py"] {
        let mut prepare = dir.tool(python).arg(&script).args([&copy, &dir.source, &code]).arg(name);
        if dir.swaps_python {
            prepare = prepare.env("MINPOINTS_SWAP_PYTHON", "1");
        }
        let Some(mut output) = dir.run(&prepare)? else { continue };
        match output.exit_code() {
            Some(0) if !output.stdout.is_empty() => {}
            Some(BAD_SYNTAX) => {}
            Some(PYTHON_2_SYNTAX) => match build_python_2(dir, &call)? {
                Some(launch) => return Ok(launch),
                None => output = prepare_with_prints_rewritten(dir, prepare)?,
            },
            _ => continue,
        }
        let printed = dir.compiled(output)?;
        let mut lines = printed.lines();
        // `python3` is often a version manager's script, which takes longer than the run itself.
        let interpreter = dir.program(lines.next().unwrap_or(python));
        dir.is_either_python = lines.next() == Some("either");
        dir.notes.extend(lines.map(String::from));
        let driver = dir.write("minpoints_driver.py", DRIVER)?;
        let launch = interpreter.arg("-B").arg(driver).args([&dir.source, &code]).args(call);
        // Where it can fork, it is its own repeater.
        dir.repeater = cfg!(unix).then(|| launch.clone());
        return Ok(launch);
    }
    Err(CheckError::MissingTool("python3"))
}

/// Whether it takes `self`, but is in no class.
fn lacks_class(function: &Function) -> bool {
    function.scopes.is_empty() && !function.is_static
}

/// The source, with a class for the methods that have none. They may still be indented as in one.
fn with_missing_class(outline: &Outline) -> String {
    let methods: Vec<_> = outline.functions.iter().filter(|method| lacks_class(method)).collect();
    if methods.is_empty() {
        return outline.text.into();
    }
    let first = &outline.text[methods[0].span.clone()];
    let margin = &first[..first.len() - first.trim_start().len()];
    let mut text = String::new();
    for line in outline.text.lines() {
        text += line.strip_prefix(margin).unwrap_or(line);
        text.push('\n');
    }
    text += &format!("class {OWNER}(object):\n");
    for Function { name, .. } in methods {
        text += &format!("    {name} = {name}\n");
    }
    text
}

/// What tells the driver to call `entry`.
fn call_arguments(EntryPoint { function, arguments }: &EntryPoint) -> Vec<String> {
    let path = if lacks_class(function) {
        format!("{OWNER}.{}", function.name)
    } else {
        function.path(".")
    };
    let receiver = if function.is_static { "plain" } else { "object" };
    vec![path, receiver.into(), arguments.join(",")]
}

/// `None` if Python 2 is not installed.
fn build_python_2(dir: &mut BuildDir, call: &[String]) -> Result<Option<Launch>, CheckError> {
    let copy = dir.path("source.txt");
    let driver = dir.write("minpoints_driver.py", DRIVER_2)?;
    for python in ["python2", "python2.7"] {
        let step = dir.tool(python).arg(&driver).args([&dir.source, &copy]).arg("--compile");
        let Some(output) = dir.run(&step)? else { continue };
        if matches!(output.exit_code(), Some(0 | BAD_SYNTAX)) {
            let interpreter = dir.compiled(output)?;
            dir.notes.push("This is Python 2, so it ran under python2.".into());
            let interpreter = dir.program(interpreter.trim_end());
            let launch = interpreter.arg("-B").arg(driver).args([&dir.source, &copy]).args(call);
            return Ok(Some(launch));
        }
    }
    Ok(None)
}

/// The last resort for a file that `prepare` refused as Python 2.
fn prepare_with_prints_rewritten(
    dir: &BuildDir,
    prepare: Launch,
) -> Result<ChildOutput, CheckError> {
    let output = dir.run(&prepare.env("MINPOINTS_REWRITE_PRINTS", "1"))?;
    let output = output.ok_or(CheckError::MissingTool("python3"))?;
    if output.exit_code() == Some(PYTHON_2_SYNTAX) {
        let line = output.stdout.trim().into();
        return Err(CheckError::Python2 { path: dir.named.clone(), line });
    }
    Ok(output)
}

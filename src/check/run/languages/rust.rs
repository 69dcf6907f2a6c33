//! Rust, in the 2021 or 2024 edition, and without crates.

use std::env::consts::EXE_SUFFIX;
use std::ops::Range;
use std::path::Path;

use super::{SourceLanguage, between};
use crate::check::CheckError;
use crate::check::run::process::Launch;
use crate::check::run::source::build_dir::BuildDir;
use crate::check::run::source::entry::EntryPoint;
use crate::check::run::source::outline::{
    BlockKind, Container, Function, Outline, Parameter, ParameterKind,
};
use crate::check::run::source::tokens::{self, Syntax, Token};

pub const RUST: SourceLanguage = SourceLanguage {
    name: "Rust",
    extensions: &["rs"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("/*", "*/"), ("r#\"", "\"#")],
        long_quotes: &["\""],
        quotes: &["'"],
        lifetimes: true,
    },
    stdin_signs: &["stdin"],
    file_signs: &["File :: open", "fs :: read_to_string"],
    is_script: false,
    outline: |text, tokens| Outline::of_braces(text, tokens, read_header),
    foreign_imports,
    build,
    explain_crash: |_, _| None,
    missing_module: |output| {
        between(
            output,
            &[
                ("can't find crate for `", "`"),
                ("unresolved import `", "`"),
                ("unlinked crate `", "`"),
            ],
        )
    },
};

const DRIVER: &str = include_str!("../../../../assets/drivers/driver.rs");

/// Follows a program whose own `main` has been renamed. Only a new thread can be given a stack of
/// a chosen size on every system.
const MAIN: &str = "
fn main() -> ::std::process::ExitCode {
    let thread = ::std::thread::Builder::new().name(\"main\".into()).stack_size(64 << 20);
    let run = || ::std::process::Termination::report(minpoints_main());
    thread.spawn(run).unwrap().join().unwrap_or(101.into())
}
";

/// As on LeetCode, an overflow wraps.
const FLAGS: [&str; 4] =
    ["--crate-name=solution", "-Copt-level=1", "--cap-lints=allow", "--color=never"];
const INTEGERS: [&str; 7] = ["i32", "i64", "i128", "isize", "u32", "u64", "usize"];

/// As in `impl super::Solution for Solution`, by which a crate runs its tests.
const FOREIGN_TRAITS: [&str; 2] = ["impl super ::", "impl crate ::"];

fn read_header(outline: &Outline, header: &[Token], _: &[Token]) -> Option<(usize, BlockKind)> {
    let is_test = tokens::has_any(header, &["cfg ( test", "[ test ]"]);
    let is_foreign = tokens::has_any(header, &FOREIGN_TRAITS) && tokens::has(header, "for");
    if is_test || is_foreign {
        return None;
    }
    let start = tokens::outermost(header)
        .into_iter()
        .find(|&index| matches!(header[index].text, "fn" | "impl" | "mod"))?;
    let kind = match &header[start..] {
        item @ [keyword, name, ..] if keyword.text == "fn" => {
            BlockKind::Function(Function { line: outline.line_of(name), ..function(item)? })
        }
        [keyword, name] if keyword.text == "mod" => {
            BlockKind::Container(Container::module(name.text))
        }
        [.., name] if name.is_name() => BlockKind::Extension(Container::class(name.text)),
        _ => return None,
    };
    Some((0, kind))
}

/// `header` starts with `fn NAME`.
fn function(header: &[Token]) -> Option<Function> {
    let open = tokens::find(header, "(").next()?;
    let mut items = tokens::items(header, open);
    let needs_object = items.first().is_some_and(|first| tokens::has(first, "self"));
    if needs_object {
        items.remove(0);
    }
    let returned = &header[tokens::closing(header, open)..];
    Some(Function {
        name: header[1].text.into(),
        parameters: items.into_iter().map(parameter).collect(),
        may_return_number: INTEGERS.contains(&tokens::text_at(returned, 2)),
        is_static: !needs_object,
        ..Function::default()
    })
}

fn parameter(item: &[Token]) -> Parameter {
    let (pattern, declared) = tokens::split_at(item, ":");
    let depth = declared.iter().filter(|token| matches!(token.text, "<" | "[")).count();
    let kind = match (tokens::has_any(declared, &INTEGERS), depth) {
        (true, 0) => ParameterKind::Integer,
        (true, 2) => ParameterKind::Grid,
        (false, 0) if !tokens::has_any(declared, &["str", "String", "bool"]) => {
            ParameterKind::Unknown
        }
        _ => ParameterKind::Other,
    };
    Parameter::new(pattern.last().map_or("", |name| name.text), kind, declared)
}

/// Each `use` of anything but the standard library, and each `impl` of the crate's own traits.
fn foreign_imports(outline: &Outline, _: &Path) -> Vec<Range<usize>> {
    let starts = tokens::outermost(&outline.tokens).into_iter();
    starts.filter_map(|start| foreign_item(&outline.tokens[start..])).map(tokens::span).collect()
}

/// The item at the start of `rest`, if it is foreign.
fn foreign_item<'t, 'a>(rest: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let last = if rest[0].text == "use" && rest.get(1)?.text != "std" {
        tokens::find(rest, ";").next()?
    } else if tokens::has_any(rest.get(..3)?, &FOREIGN_TRAITS) {
        tokens::closing(rest, tokens::find(rest, "{").next()?)
    } else {
        return None;
    };
    Some(&rest[..=last])
}

fn build(
    dir: &mut BuildDir,
    outline: &Outline,
    entry: Option<&EntryPoint>,
) -> Result<Launch, CheckError> {
    let mut text = with_module_paths(dir, outline);
    let root = match entry {
        Some(entry) => {
            text += &format!("\nuse super::*;\n{}\n", adapter(entry));
            dir.write_copy("solution.rs", &text)?;
            dir.write("driver.rs", DRIVER)?
        }
        None => {
            dir.alias("minpoints_main", "main");
            dir.write_copy("solution.rs", &with_own_main(&text))?
        }
    };
    let program = dir.path(&format!("solution{EXE_SUFFIX}"));
    compile(dir, &root, &program)?;
    Ok(dir.program(program).env("RUST_BACKTRACE", "0"))
}

/// Most judges have the 2021 edition, and `cargo new` gives 2024.
fn compile(dir: &BuildDir, root: &Path, program: &Path) -> Result<String, CheckError> {
    let in_edition = |edition: &str| {
        dir.compile(&["rustc"], |rustc| {
            rustc.args(["--edition", edition]).args(FLAGS).arg(root).arg("-o").arg(program)
        })
    };
    let error = match in_edition("2021") {
        Err(error @ CheckError::Compile { .. }) => error,
        compiled => return compiled,
    };
    match in_edition("2024") {
        Err(CheckError::Compile { .. }) if error.complains_of(&["E0658"]) => {
            Err(error.for_lack_of("a newer feature of Rust"))
        }
        Err(CheckError::Compile { .. }) if !error.complains_of(&["Rust 2024"]) => Err(error),
        compiled => compiled,
    }
}

/// The source, with [`MAIN`] around its `main`.
fn with_own_main(text: &str) -> String {
    let tokens = tokens::tokens(text, &RUST.syntax);
    let is_main = |&index: &usize| {
        tokens[index].text == "fn" && tokens::text_at(&tokens, index + 1) == "main"
    };
    let Some(keyword) = tokens::outermost(&tokens).into_iter().find(is_main) else {
        return text.into();
    };
    let (before, rest) = text.split_at(tokens[keyword + 1].offset);
    format!("{before}minpoints_{rest}{MAIN}")
}

/// The source, with each `mod NAME;` pointed at its file beside the original.
fn with_module_paths(dir: &BuildDir, outline: &Outline) -> String {
    let mut text = outline.text.to_owned();
    let tokens = &outline.tokens;
    for index in tokens::outermost(tokens).into_iter().rev() {
        if tokens[index].text != "mod" || tokens::text_at(tokens, index + 2) != ";" {
            continue;
        }
        let name = tokens[index + 1].text;
        let files = [format!("{name}.rs"), format!("{name}/mod.rs")];
        let mut files = files.iter().map(|file| dir.source_folder().join(file));
        if let Some(file) = files.find(|file| file.is_file()) {
            let is_public = index > 0 && tokens[index - 1].text == "pub";
            let start = if is_public { tokens[index - 1].offset } else { tokens[index].offset };
            text.insert_str(start, &format!("#[path = {:?}] ", file.display().to_string()));
        }
    }
    text
}

/// The function that the driver calls, which leaves the types to inference.
fn adapter(EntryPoint { function, arguments }: &EntryPoint) -> String {
    let mut values = Vec::new();
    for (&argument, parameter) in arguments.iter().zip(&function.parameters) {
        values.push(match argument {
            "grid" if parameter.declared.starts_with('&') => "&mut input.grid()".into(),
            "grid" => "input.grid()".into(),
            size => format!("input.{size} as _"),
        });
    }
    let callee = if function.is_method() {
        format!("({} {{}}).{}", function.scope_path("::"), function.name)
    } else {
        format!("self::{}", function.path("::"))
    };
    let call = format!("{callee}({}).to_string()", values.join(", "));
    format!("pub fn minpoints_call(input: &super::MinpointsInput) -> String {{ {call} }}")
}

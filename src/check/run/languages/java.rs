//! Java 8 or later.

use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{SourceLanguage, between};
use crate::check::CheckError;
use crate::check::run::process::Launch;
use crate::check::run::source::build_dir::BuildDir;
use crate::check::run::source::entry::EntryPoint;
use crate::check::run::source::outline::{
    BlockKind, Container, Function, Outline, Parameter, ParameterKind, blanked,
};
use crate::check::run::source::tokens::{self, Syntax, Token, spaced, span};

pub const JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("/*", "*/")],
        long_quotes: &["\"\"\""],
        quotes: &["\"", "'"],
        lifetimes: false,
    },
    stdin_signs: &["System . in", "FileDescriptor . in", "IO . readln"],
    file_signs: &["File (", "FileReader (", "FileInputStream ("],
    is_script: false,
    outline: |text, tokens| Outline::of_braces(text, tokens, read_header),
    foreign_imports,
    build,
    explain_crash: |_, _| None,
    missing_module,
};

const DRIVER: &str = include_str!("../../../../assets/drivers/MinpointsDriver.java");
const REPEATER: &str = include_str!("../../../../assets/drivers/MinpointsMain.java");
const PAIR: &str = include_str!("../../../../assets/drivers/Pair.java");

/// The packages under `java.` that a judge imports for a solution.
const JUDGES_PACKAGES: &str = "io math util util.function util.stream";
/// Java 25 imports all of `java.base` for a file with no class. Java 8 has these of them too.
const MORE_PACKAGES: &str = "lang.annotation lang.invoke lang.ref lang.reflect net nio \
    nio.channels nio.charset nio.file security text time time.format time.temporal \
    util.concurrent util.concurrent.atomic util.concurrent.locks util.regex util.zip";
const COPY: &str = "MinpointsSource.java";
/// The class that is put around a file whose methods have none.
const WRAPPER: &str = "MinpointsSource";
/// The class that calls a `main` which only Java 25 and later would start by themselves.
const STARTER: &str = "MinpointsStart";

/// The variables from which a JVM takes more flags.
const OPTION_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
const COMPILER_FLAGS: [&str; 6] = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "3"];
const RUNTIME_FLAGS: [&str; 4] = [
    "-Xss64m",
    // Keeps an exception's name within the end of stderr that the report shows.
    "-XX:MaxJavaStackTraceDepth=10",
    "-XX:-OmitStackTraceInFastThrow",
    "-DONLINE_JUDGE=true",
];

const INTEGERS: [&str; 4] = ["int", "long", "Integer", "Long"];

fn read_header(outline: &Outline, header: &[Token], _body: &[Token]) -> Option<(usize, BlockKind)> {
    let outermost = tokens::outermost(header);
    let text = |index: usize| tokens::text_at(header, index);
    if outermost.iter().any(|&index| text(index) == "=") {
        return None;
    }
    for &index in &outermost {
        if matches!(text(index), "class" | "interface" | "enum" | "record")
            && let Some(name) = header.get(index + 1).filter(|token| token.is_name())
        {
            return Some((0, BlockKind::Container(Container::class(name.text))));
        }
    }
    // The last bracket, as an annotation may have one too.
    let open = outermost.into_iter().rfind(|&index| index > 0 && text(index) == "(")?;
    let function = Function {
        name: text(open - 1).into(),
        parameters: tokens::items(header, open).into_iter().map(parameter).collect(),
        may_return_number: open > 1 && INTEGERS.contains(&text(open - 2)),
        is_static: tokens::has(header, "static"),
        line: outline.line_of(&header[open - 1]),
        ..Function::default()
    };
    Some((0, BlockKind::Function(function)))
}

fn parameter(item: &[Token]) -> Parameter {
    let name = item.iter().rposition(Token::is_name).unwrap_or(0);
    let mut declared = [&item[..name], &item[name + 1..]].concat();
    declared.retain(|token| token.text != "final");
    let depth = declared.iter().filter(|token| matches!(token.text, "[" | "<")).count();
    let kind = match (tokens::has_any(&declared, &INTEGERS), depth) {
        (true, 0) => ParameterKind::Integer,
        (true, 2) if !tokens::has(&declared, ",") => ParameterKind::Grid,
        _ => ParameterKind::Other,
    };
    Parameter::new(item[name].text, kind, &declared)
}

/// Each statement that starts with `keyword`, with its `;`.
fn statements<'o, 'a>(outline: &'o Outline<'a>, keyword: &str) -> Vec<&'o [Token<'a>]> {
    let mut statements = Vec::new();
    for start in tokens::find(&outline.tokens, keyword) {
        let rest = &outline.tokens[start..];
        if let Some(end) = tokens::find(rest, ";").next() {
            statements.push(&rest[..=end]);
        }
    }
    statements
}

/// With the annotations too, which such imports mostly serve.
fn foreign_imports(outline: &Outline, _: &Path) -> Vec<Range<usize>> {
    let tokens = &outline.tokens;
    let imports = statements(outline, "import").into_iter();
    let foreign = imports.filter(|import| !tokens::has_any(import, &["java .", "Pair ;"]));
    let mut spans: Vec<_> = foreign.map(span).collect();
    if !spans.is_empty() {
        for at in tokens::find(tokens, "@").filter(|at| at + 2 < tokens.len()) {
            let last =
                if tokens[at + 2].text == "(" { tokens::closing(tokens, at + 2) } else { at + 1 };
            spans.push(span(&tokens[at..=last]));
        }
    }
    spans
}

/// The compiler says the same of `system.out`, so the name has to come from an import.
fn missing_module(output: &str) -> Option<&str> {
    between(output, &[("error: package ", " does not exist")]).filter(|name| {
        output.contains(&format!("import {name}")) || output.contains(&format!("static {name}"))
    })
}

fn build(
    dir: &mut BuildDir,
    outline: &Outline,
    entry: Option<&EntryPoint>,
) -> Result<Launch, CheckError> {
    for name in OPTION_VARIABLES {
        if let Ok(options) = env::var(name) {
            dir.alias(format!("NOTE: Picked up {name}: {options}"), "");
            dir.alias(format!("Picked up {name}: {options}"), "");
        }
    }
    let package = package(outline);
    let main = outline.main().filter(|_| entry.is_none());
    let called = entry.map(|entry| &entry.function).or(main);
    let is_classless = called.is_some_and(|method| method.scopes.is_empty());
    let starter = main.and_then(starter);
    let suffix = starter.as_deref().unwrap_or_default();
    let mut sources = vec![write_copy(dir, outline, &package, is_classless, suffix)?];
    if tokens::has(&outline.tokens, "Pair") {
        sources.push(dir.write("Pair.java", PAIR)?);
    }
    sources.push(dir.write("MinpointsDriver.java", DRIVER)?);
    if entry.is_none() {
        sources.push(dir.write("MinpointsMain.java", REPEATER)?);
    }
    compile(dir, outline, &package, &sources).map_err(|error| {
        if error.complains_of(&["variable IO"]) { error.for_lack_of("Java 25's IO") } else { error }
    })?;

    let java = dir.program("java").args(jvm_flags()).args(RUNTIME_FLAGS).args(["-cp", "."]);
    // It may be a stub, or older than `javac`.
    dir.runtime_test = Some(("java", java.clone().arg("MinpointsDriver")));
    let in_package = |class: String| {
        package.iter().copied().chain([class.as_str()]).collect::<Vec<_>>().join(".")
    };
    if let Some(entry) = entry {
        let class = in_package(class_of(&entry.function, "$"));
        let driver = java.args(["MinpointsDriver", &class, &entry.function.name]);
        return Ok(driver.args(&entry.arguments));
    }
    let class =
        if starter.is_some() { Some(STARTER.into()) } else { main.map(|main| class_of(main, "$")) };
    let class = class.map(in_package);
    // The repeater can replace `System.in`, but not what lies under it.
    let can_repeat = !tokens::has_any(&outline.tokens, &["FileDescriptor", "IO ."]);
    dir.repeater = can_repeat.then(|| java.clone().arg("MinpointsMain").args(&class));
    Ok(java.args(class))
}

/// We read its messages in English. The rest shorten the start of a JVM, which is most of what a
/// build or a short run costs.
fn jvm_flags() -> Vec<&'static str> {
    let mut flags = vec!["-Duser.language=en", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
    // The user's options may choose a collector, and a JVM refuses to have two.
    if OPTION_VARIABLES.iter().all(|name| env::var_os(name).is_none()) {
        flags.push("-XX:+UseSerialGC");
    }
    flags
}

/// The source of [`STARTER`], unless `main` is of the usual kind.
fn starter(main: &Function) -> Option<String> {
    let takes_arguments = !main.parameters.is_empty();
    if main.is_static && takes_arguments && !main.scopes.is_empty() {
        return None;
    }
    let class = class_of(main, ".");
    let arguments = if takes_arguments { "arguments" } else { "" };
    Some(format!(
        "class {STARTER} {{ public static void main(String[] arguments) throws Throwable {{ \
         new {class}().main({arguments}); }} }}"
    ))
}

/// The parts of the file's package name.
fn package<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let Some(&statement) = statements(outline, "package").first() else {
        return Vec::new();
    };
    statement[1..].iter().filter(|token| token.is_name()).map(|token| token.text).collect()
}

/// The class of `method`, with `separator` between it and those around it.
fn class_of(method: &Function, separator: &str) -> String {
    if method.scopes.is_empty() { WRAPPER.into() } else { method.scope_path(separator) }
}

/// The copy has its package and all imports on the first line, so that line numbers stay true
/// and an import may stand below a class. No class is public, so the file may have any name.
fn write_copy(
    dir: &mut BuildDir,
    outline: &Outline,
    package: &[&str],
    is_classless: bool,
    suffix: &str,
) -> Result<PathBuf, CheckError> {
    let tokens = &outline.tokens;
    let first_block = tokens::find(tokens, "{").next().map_or(usize::MAX, |at| tokens[at].offset);
    let mut late_imports = statements(outline, "import");
    late_imports.retain(|import| is_classless || import[0].offset > first_block);

    let mut prefix = String::new();
    if !package.is_empty() {
        prefix += &format!("package {}; ", package.join("."));
    }
    let more_packages = if is_classless { MORE_PACKAGES } else { "" };
    for package in JUDGES_PACKAGES.split_whitespace().chain(more_packages.split_whitespace()) {
        prefix += &format!("import java.{package}.*; ");
    }
    if tokens::has(tokens, "Pair") {
        prefix += "import javafx.util.*; ";
    }
    prefix.extend(late_imports.iter().map(|import| spaced(import)));
    if is_classless {
        prefix += &format!("class {WRAPPER} {{ ");
    }

    let outermost = tokens::outermost(tokens).into_iter().map(|index| &tokens[index..=index]);
    let public = outermost.filter(|token| token[0].text == "public");
    let removed = public.chain(late_imports).chain(statements(outline, "package"));
    let text = blanked(outline.text, removed.map(span));
    let closing = if is_classless { "}" } else { "" };
    let copy = dir.write_copy(COPY, &format!("{prefix}{text}\n{closing}{suffix}"))?;
    dir.alias(COPY, dir.named.display().to_string());
    // An error on the first line quotes the prefix too, and indents its caret past it.
    dir.alias(" ".repeat(prefix.len()), "");
    dir.alias(prefix, "");
    Ok(copy)
}

/// The files beside it are tried second, as a folder of exercises may hold a `List.java` or a
/// `Math.java` that has nothing to do with this one.
fn compile(
    dir: &BuildDir,
    outline: &Outline,
    package: &[&str],
    sources: &[PathBuf],
) -> Result<(), CheckError> {
    let alone = javac(dir, &dir.path("."), sources);
    let Err(CheckError::Compile { messages, .. }) = &alone else {
        return alone;
    };
    let helpers = helpers(dir, outline, messages);
    if helpers.is_empty() && foreign_imports(outline, &dir.source).is_empty() {
        return alone;
    }
    let folder = dir.source_folder();
    let package_root = folder.ancestors().nth(package.len()).unwrap_or(folder);
    javac(dir, package_root, &[sources, &helpers].concat())
}

fn javac(dir: &BuildDir, source_path: &Path, sources: &[PathBuf]) -> Result<(), CheckError> {
    let classes = dir.path(".");
    dir.compile(&["javac"], |javac| {
        let javac =
            javac.args(jvm_flags().iter().map(|flag| format!("-J{flag}"))).args(COMPILER_FLAGS);
        let javac = javac.arg("-d").arg(&classes).arg("-cp").arg(&classes);
        javac.arg("-sourcepath").arg(source_path).args(sources)
    })?;
    Ok(())
}

/// The files beside the source that are named after something which the compiler complains of.
fn helpers(dir: &BuildDir, outline: &Outline, messages: &str) -> Vec<PathBuf> {
    let mut helpers = Vec::new();
    for name in outline.tokens.iter().filter(|token| token.is_name()) {
        let is_own = outline.classes.iter().any(|class| class.name == name.text);
        if !is_own && messages.contains(name.text) {
            helpers.push(dir.source_folder().join(format!("{}.java", name.text)));
        }
    }
    helpers.retain(|helper| helper.is_file() && *helper != dir.source);
    helpers.sort();
    helpers.dedup();
    helpers
}

//! C++, with GCC or Clang.

mod declarations;
mod dialects;
mod sanitizers;
mod sized_arrays;

use std::env::consts::EXE_SUFFIX;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{SourceLanguage, between};
use crate::check::CheckError;
use crate::check::run::process::Launch;
use crate::check::run::source::build_dir::BuildDir;
use crate::check::run::source::entry::EntryPoint;
use crate::check::run::source::outline::Outline;
use crate::check::run::source::tokens::Syntax;

pub const CPP: SourceLanguage = SourceLanguage {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    syntax: Syntax {
        comments: &[("//", "\n"), ("/*", "*/"), ("R\"(", ")\""), ("#if 0", "#e"), ("#", "\n")],
        long_quotes: &[],
        quotes: &["\"", "'"],
        lifetimes: false,
    },
    stdin_signs: &[
        "cin >",
        "( cin",
        ":: cin )",
        ":: cin ,",
        "cin . get",
        "cin . getline",
        "scanf",
        "getchar",
        "getchar_unlocked",
        "stdin",
        "read ( 0",
    ],
    file_signs: &["freopen (", "fopen (", "ifstream"],
    is_script: false,
    outline: |text, tokens| Outline::of_braces(text, tokens, declarations::read_header),
    foreign_imports,
    build,
    explain_crash: sanitizers::explain_crash,
    missing_module: |output| {
        between(
            output,
            &[("fatal error: ", ": No such file"), ("fatal error: '", "' file not found")],
        )
    },
};

const STANDARD_HEADERS: &str = include_str!("../../../../../assets/drivers/stdc++.h");
const START: &str = include_str!("../../../../../assets/drivers/start.cpp");
const PRELUDE: &str = include_str!("../../../../../assets/drivers/prelude.hpp");
const DRIVER: &str = include_str!("../../../../../assets/drivers/driver.cpp");

const COMPILERS: &[&str] = &["g++", "clang++"];
const FLAGS: [&str; 6] =
    ["-O1", "-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS", "-w", "-fpermissive", "-fmax-errors=3"];

/// Each `#include "NAME"`, with the bytes of its line.
fn quoted_includes(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut offset = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        offset += line.len();
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let name = directive.strip_prefix("include")?.trim_start().strip_prefix('"')?;
        Some((name.split('"').next()?, offset - line.len()..offset))
    })
}

fn foreign_imports(outline: &Outline, file: &Path) -> Vec<Range<usize>> {
    let includes = quoted_includes(outline.text);
    let missing = includes.filter(|(name, _)| !file.with_file_name(name).exists());
    missing.map(|(_, line)| line).collect()
}

/// The source files that go with the headers that it includes, as `util.cpp` with `util.h`.
fn helpers(outline: &Outline, dir: &BuildDir) -> Vec<PathBuf> {
    let mut helpers = Vec::new();
    for (name, _) in quoted_includes(outline.text) {
        let header = dir.source_folder().join(name);
        let source = header.with_extension("cpp");
        if source != header && source != dir.source && source.is_file() {
            helpers.push(source);
        }
    }
    helpers
}

fn build(
    dir: &mut BuildDir,
    outline: &Outline,
    entry: Option<&EntryPoint>,
) -> Result<Launch, CheckError> {
    let built = build_text(dir, outline, entry);
    if built.as_ref().is_err_and(|error| error.complains_of(&[sized_arrays::COMPLAINT])) {
        return build_text(dir, &CPP.read(&sized_arrays::filled_by_hand(outline)), entry);
    }
    built
}

fn build_text(
    dir: &mut BuildDir,
    outline: &Outline,
    entry: Option<&EntryPoint>,
) -> Result<Launch, CheckError> {
    // Found only where the compiler has none, as with libc++.
    dir.write("include/bits/stdc++.h", STANDARD_HEADERS)?;
    let unit = dir.write("solution.cpp", unit(dir, outline, entry))?;
    let mut sources = vec![dir.write("start.cpp", START)?, unit];
    sources.extend(helpers(outline, dir));
    let program = dir.path(&format!("solution{EXE_SUFFIX}"));
    let launch = sanitizers::configure(dir.program(&program)).with_large_stack();

    let compile_with = |checks: &[&str]| {
        dialects::compile_in_any(dir, outline, entry.is_some(), |dialect| {
            dir.compile(COMPILERS, |compiler| {
                // We read its messages in English.
                let compiler = compiler.env("LC_ALL", "C");
                let compiler = compiler.args(dialect).args(FLAGS).args(checks);
                let compiler = compiler.arg("-iquote").arg(dir.source_folder());
                let compiler = compiler.arg("-idirafter").arg(dir.path("include"));
                compiler.args(&sources).arg("-o").arg(&program)
            })
        })
    };
    if !sanitizers::try_build(dir, &launch, compile_with)? {
        compile_with(sanitizers::FALLBACK_FLAGS)?;
        dir.notes.push(sanitizers::MISSING.into());
    }
    // Where it can fork, it is its own repeater.
    dir.repeater = cfg!(unix).then(|| launch.clone());
    Ok(launch)
}

/// The user's source, between what a judge would put around it.
fn unit(dir: &BuildDir, outline: &Outline, entry: Option<&EntryPoint>) -> String {
    let path = dir.source.display().to_string();
    let path = path.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let Some(entry @ EntryPoint { function, .. }) = entry else {
        return format!("#line 1 \"{path}\"\n{}\n", outline.text);
    };
    let callee = if function.is_method() {
        format!("minpoints_driver::make<{}>()->{}", function.scope_path("::"), function.name)
    } else {
        format!("::{}", function.path("::"))
    };
    format!(
        "{PRELUDE}#line 1 \"{path}\"\n{}\n\n#line 1 \"driver\"\n\
         #define MINPOINTS_CALL {callee}({})\n{DRIVER}",
        declarations::with_missing_class(outline, function),
        entry.argument_list()
    )
}

//! Java 8 or later.

use std::process::Command;

use super::{Outline, Workshop};
use crate::check::Error;

const DRIVER: &str = include_str!("../../../assets/drivers/MinpointsDriver.java");
const PAIR: &str = include_str!("../../../assets/drivers/Pair.java");

/// All on the user's first line, so that line numbers stay true.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

const COMPILER_FLAGS: [&str; 7] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-Xmaxerrs",
    "3",
];

const RUNTIME_FLAGS: [&str; 6] = [
    // Every grid starts a JVM, and these three make that quicker.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xss64m",
    // Keeps an exception's name within the end of stderr that the report shows.
    "-XX:MaxJavaStackTraceDepth=10",
    "-DONLINE_JUDGE=true",
];

pub fn build(
    workshop: &mut Workshop,
    method: Option<&str>,
    outline: &Outline,
) -> Result<Command, Error> {
    let name = format!("{}.java", outline.public_class().unwrap_or("Solution"));
    let sources = [
        workshop.write_copy(&name, &format!("{IMPORTS}{}", without_package(outline)))?,
        workshop.write("MinpointsDriver.java", DRIVER)?,
        workshop.write("Pair.java", PAIR)?,
    ];
    // An error on the first line quotes the imports too, and indents its caret past them.
    workshop.alias(IMPORTS, "");
    workshop.alias(" ".repeat(IMPORTS.len()), "");
    let classes = workshop.path(".");
    workshop.compile(&["javac"], |javac| {
        javac.args(COMPILER_FLAGS).arg("-d").arg(&classes).args(&sources)
    })?;
    let mut command = workshop.command("java");
    command.args(RUNTIME_FLAGS).args(["-cp", "."]);
    match method {
        Some(method) => command.args(["MinpointsDriver", method]),
        None => command.args(outline.main_class()),
    };
    Ok(command)
}

/// Imports cannot go before a `package`, and one file has no need of it.
fn without_package(outline: &Outline) -> String {
    let mut source = outline.source.to_owned();
    if let Some(package) = outline.package() {
        let line_breaks: String = source[package.clone()].matches('\n').collect();
        source.replace_range(package, &line_breaks);
    }
    source
}

//! C++20, with GCC or Clang.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::process::Command;

use super::Workshop;
use crate::check::Error;

const PRELUDE: &str = include_str!("../../../assets/drivers/prelude.hpp");
const DRIVER: &str = include_str!("../../../assets/drivers/driver.cpp");

const FLAGS: [&str; 9] = [
    "-std=gnu++20",
    "-O2",
    "-DONLINE_JUDGE",
    // An overflow, a bad index or a missing `return` then fails every time, and not at the
    // optimiser's whim. A trap needs no sanitizer library.
    "-fwrapv",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=return",
    "-fsanitize-undefined-trap-on-error",
    "-w",
    "-fmax-errors=3",
];

pub fn build(workshop: &mut Workshop, method: Option<&str>) -> Result<Command, Error> {
    let inputs: Vec<OsString> = match method {
        None => vec![workshop.source().into()],
        Some(method) => vec![
            format!("-DMINPOINTS_METHOD={method}").into(),
            "-include".into(),
            workshop.write("prelude.hpp", PRELUDE)?.into(),
            "-include".into(),
            workshop.source().into(),
            workshop.write("driver.cpp", DRIVER)?.into(),
        ],
    };
    workshop.alias("In file included from <command-line>:\n", "");
    let program = workshop.path(&format!("solution{EXE_SUFFIX}"));
    workshop.compile(&["g++", "clang++"], |compiler| {
        compiler.args(FLAGS).args(&inputs).arg("-o").arg(&program)
    })?;
    Ok(workshop.command(program))
}

//! The address and undefined-behaviour sanitizers, which LeetCode also runs.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::check::CheckError;
use crate::check::run::process::Launch;
use crate::check::run::source::build_dir::BuildDir;

const FLAGS: &[&str] = &[
    "-g1",
    "-fsanitize=address,undefined",
    // These take long to compile, and the address sanitizer finds the same faults.
    "-fno-sanitize=vptr,alignment,null,object-size,pointer-overflow",
    "-fno-sanitize-recover=all",
    // An older runtime crashes now and then on kernels that scatter programs more widely.
    #[cfg(target_os = "linux")]
    "-no-pie",
];

/// An overflow or a missing `return` still fails every time, and not at the optimiser's whim.
/// A trap needs no library.
pub const FALLBACK_FLAGS: &[&str] = &[
    "-fsanitize=return,signed-integer-overflow,bounds",
    "-fsanitize-undefined-trap-on-error",
    #[cfg(windows)]
    "-Wl,--stack,67108864",
];

/// What a compiler says when it lacks them.
const LINK_ERRORS: [&str; 5] = ["-lasan", "-lubsan", "libasan", "clang_rt", "fsanitize"];

pub const MISSING: &str = "The sanitizers do not work here, so a bad address may go unnoticed.";

/// They start in well under a second, or on some releases of macOS never.
const START_TIMEOUT: Duration = Duration::from_secs(5);

/// Builds the program with the sanitizers, and tells whether they work. Once they have failed, no
/// later build by this process tries them.
pub fn try_build(
    dir: &BuildDir,
    program: &Launch,
    compile_with: impl Fn(&[&str]) -> Result<String, CheckError>,
) -> Result<bool, CheckError> {
    static HAVE_FAILED: AtomicBool = AtomicBool::new(false);
    if HAVE_FAILED.load(Relaxed) {
        return Ok(false);
    }
    let work = match compile_with(FLAGS) {
        Ok(_) => {
            let start = program.clone().env("MINPOINTS_ONLY_START", "1");
            dir.run_within(&start, START_TIMEOUT)?.is_some_and(|output| output.succeeded())
        }
        Err(error) if are_lacking(&error) => false,
        Err(error) => return Err(error),
    };
    HAVE_FAILED.store(!work, Relaxed);
    Ok(work)
}

pub fn are_lacking(error: &CheckError) -> bool {
    error.complains_of(&LINK_ERRORS)
}

/// A judge minds neither a leak nor how memory is freed.
pub fn configure(program: Launch) -> Launch {
    let address = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
        detect_stack_use_after_return=0:handle_abort=1:verify_asan_link_order=0:print_legend=0:\
        abort_on_error=0:malloc_context_size=0:quarantine_size_mb=16:color=never";
    program.env("ASAN_OPTIONS", address).env("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
}

const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";

/// The finding, with the innermost line of `file` that led to it.
pub fn explain_crash(output: &mut String, file: &str) -> Option<String> {
    let found = [UNDEFINED, ADDRESS].into_iter().filter_map(|sign| output.rfind(sign)).min()?;
    let line_start = output[..found].rfind('\n').map_or(0, |line_break| line_break + 1);
    let report = output.split_off(line_start);
    // The address sanitizer starts its report with these lines.
    *output =
        output.replace("AddressSanitizer:DEADLYSIGNAL", "").trim_end_matches(['=', '\n']).into();

    let headline = report.lines().next()?;
    let finding = match headline.split_once(UNDEFINED) {
        Some((_, finding)) if finding.contains("without returning") => "a missing return".into(),
        Some((_, finding)) => finding.to_owned(),
        None => address_finding(headline.split_once(ADDRESS)?.1, &report, output),
    };
    Some(match first_line_number(&report, file) {
        Some(line) => format!("{finding} ({file}:{line})"),
        None => finding,
    })
}

fn first_line_number(report: &str, file: &str) -> Option<usize> {
    report.split(&format!("{file}:")).skip(1).find_map(|after| {
        let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })
}

/// `printed` is what came before the report, where the library says why it aborts.
fn address_finding(headline: &str, report: &str, printed: &str) -> String {
    let kind = headline.split([' ', ':']).next().unwrap_or(headline);
    let access = if report.contains("WRITE") { "write" } else { "read" };
    match kind {
        "ABRT" if printed.contains("__n < this->size()") => "an index outside a vector".into(),
        "ABRT" if printed.contains("terminat") => "an uncaught exception".into(),
        "ABRT" => "an abort".into(),
        "SEGV" => format!("a {access} at a bad address"),
        "FPE" => "a division by zero".into(),
        "stack-overflow" => "stack-overflow, often from a recursion that never ends".into(),
        kind if kind.contains("-buffer-") => format!("{kind}, a {access} outside an array"),
        kind if kind.contains('-') => kind.into(),
        _ => headline.split(" (").next().unwrap_or(headline).into(),
    }
}

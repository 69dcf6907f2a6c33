//! The `minpoints` command.

fn main() -> std::process::ExitCode {
    minpoints::run()
}

//! Python 3.

use std::process::Command;

use super::Workshop;
use crate::check::Error;

const SYNTAX_CHECK: &str = include_str!("../../../assets/drivers/check_syntax.py");
const DRIVER: &str = include_str!("../../../assets/drivers/driver.py");

pub fn build(workshop: &Workshop, method: Option<&str>) -> Result<Command, Error> {
    let check = workshop.write("check_syntax.py", SYNTAX_CHECK)?;
    let interpreter = workshop
        .compile(&["python3", "python"], |python| python.arg(&check).arg(workshop.source()))?;
    // `python3` is often a version manager's script, which takes longer than the run itself.
    let mut command = workshop.command(interpreter.trim_end());
    command.env("PYTHONDONTWRITEBYTECODE", "1");
    if let Some(method) = method {
        command.arg(workshop.write("driver.py", DRIVER)?).arg(method);
    }
    command.arg(workshop.source());
    Ok(command)
}

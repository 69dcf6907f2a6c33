//! A whole number, typed one key at a time.

use crate::app::command::TypingCommand;

/// Longer than any dp value, and too short to overflow `i64` when the values of a route are added.
const LONGEST: usize = 17;

/// Applies a key to `text`. A sign goes to the front, wherever it is typed.
pub fn amend(text: &mut String, command: TypingCommand) {
    match command {
        TypingCommand::Type(sign @ ('-' | '+')) => {
            *text = format!("{sign}{}", text.trim_start_matches(['-', '+']));
        }
        TypingCommand::Type(digit) if text.len() < LONGEST => text.push(digit),
        TypingCommand::Erase => _ = text.pop(),
        TypingCommand::Type(_) | TypingCommand::Keep | TypingCommand::KeepAndGo(_) => {}
    }
}

pub fn is_finished_by(command: TypingCommand) -> bool {
    matches!(command, TypingCommand::Keep | TypingCommand::KeepAndGo(_))
}

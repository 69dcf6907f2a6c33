//! From crossterm's events to the app's actions.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::app::{Action, Direction, Key};
use crate::model::Axis;
use crate::ui::Screen;

/// None for an event that changes nothing, such as mouse motion.
pub fn actions(event: Event, screen: &Screen) -> Vec<Action> {
    match event {
        Event::Key(pressed) => keys(pressed).into_iter().map(Action::Key).collect(),
        Event::Paste(text) => vec![Action::Paste(text)],
        Event::Mouse(mouse) => mouse_action(mouse, screen).into_iter().collect(),
        Event::FocusGained | Event::FocusLost | Event::Resize(..) => Vec::new(),
    }
}

fn keys(event: KeyEvent) -> Vec<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let (control, alt) = (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT));
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return Vec::new(),
        // Windows reports AltGr as both.
        KeyCode::Char(character) if control && alt && !cfg!(unix) => {
            return vec![Key::Char(character)];
        }
        // In raw mode, byte 0x08 and a line feed arrive as these two.
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Up if held(KeyModifiers::SHIFT) => Key::ShiftUp,
        KeyCode::Down if held(KeyModifiers::SHIFT) => Key::ShiftDown,
        KeyCode::Left => Key::Left,
        KeyCode::Down => Key::Down,
        KeyCode::Up => Key::Up,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Esc => Key::Esc,
        _ => return Vec::new(),
    };
    match key {
        // A shell's keys for editing words, pressed from habit, must not delete a row.
        Key::Char('b' | 'd' | 'f') | Key::Backspace if alt => Vec::new(),
        // `Esc` and a character in one read arrive as that character with Alt.
        Key::Char(_) | Key::Ctrl(_) if alt => vec![Key::Esc, key],
        _ => vec![key],
    }
}

fn mouse_action(mouse: MouseEvent, screen: &Screen) -> Option<Action> {
    let vertical =
        if mouse.modifiers.contains(KeyModifiers::SHIFT) { Axis::Col } else { Axis::Row };
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => screen.click(mouse.column, mouse.row)?,
        MouseEventKind::ScrollUp => Action::Wheel(vertical, Direction::Back),
        MouseEventKind::ScrollDown => Action::Wheel(vertical, Direction::Forward),
        MouseEventKind::ScrollLeft => Action::Wheel(Axis::Col, Direction::Back),
        MouseEventKind::ScrollRight => Action::Wheel(Axis::Col, Direction::Forward),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_terminals_really_send() {
        let pressed =
            |character, modifiers| keys(KeyEvent::new(KeyCode::Char(character), modifiers));
        assert_eq!(pressed('q', KeyModifiers::ALT), [Key::Esc, Key::Char('q')]);
        assert_eq!(pressed('d', KeyModifiers::ALT), []);
        assert_eq!(pressed('R', KeyModifiers::SHIFT), [Key::Char('R')]);
        assert_eq!(pressed('h', KeyModifiers::CONTROL), [Key::Backspace]);
        assert_eq!(pressed('j', KeyModifiers::CONTROL), [Key::Enter]);
        let released =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(keys(released), []);
    }
}

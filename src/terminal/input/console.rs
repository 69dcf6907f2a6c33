//! The Windows console reports keys as records, and a sequence that it does not know as letters.
//! Both are encoded here as xterm would send them, so that one decoder serves every platform.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::sequence::{
    LEFT_BUTTON, LEFT_DRAG, MOUSE_SHIFT, WHEEL_DOWN, WHEEL_LEFT, WHEEL_RIGHT, WHEEL_UP,
};

/// The ASCII that shapes a grid, and that some keyboard layouts have no key for.
const RARE_PUNCTUATION: &str = "[]{}|&#";

pub struct ConsoleEncoder {
    read_clipboard: fn() -> String,
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl ConsoleEncoder {
    pub fn new(read_clipboard: fn() -> String) -> Self {
        Self { read_clipboard, held: Vec::new() }
    }

    /// `None` for an event that the app ignores.
    pub fn encode(&mut self, event: Event) -> Option<String> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(key),
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => encode_mouse(mouse),
            Event::Resize(columns, rows) => Some(format!("\x1b[48;{rows};{columns}t")),
            Event::FocusLost => {
                self.held.clear();
                None
            }
            _ => None,
        }
    }

    fn press(&mut self, key: KeyEvent) -> Option<String> {
        if let KeyCode::Char(character) = key.code
            && !self.held.contains(&character)
        {
            self.held.push(character);
        }
        if !is_paste_key(key) {
            return encode_key(key);
        }
        // An `ESC` in the text could end the paste early, and the rest would run as keys.
        let text = (self.read_clipboard)().replace('\x1b', "");
        Some(format!("\x1b[200~{text}\x1b[201~"))
    }

    /// The console pastes a character that the layout lacks, such as `−`, as `Alt` and the keypad.
    /// crossterm reports that as a release with no press.
    fn release(&mut self, key: KeyEvent) -> Option<String> {
        let KeyCode::Char(character) = key.code else { return None };
        let is_same_key = |held: &char| held.to_lowercase().eq(character.to_lowercase());
        if let Some(index) = self.held.iter().position(is_same_key) {
            self.held.remove(index);
            return None;
        }
        if !character.is_ascii() {
            return Some(character.into());
        }
        // A key goes down as `{` and comes up as `[` if Shift is let go first. A shortcut of the
        // terminal's own, such as `Ctrl` with `-`, has no press at all.
        let was_pressed = self.held.pop().is_some();
        (!was_pressed && RARE_PUNCTUATION.contains(character)).then(|| character.into())
    }
}

/// The classic console pastes on these keys, but in raw mode it leaves them to the program.
fn is_paste_key(key: KeyEvent) -> bool {
    match key.code {
        KeyCode::Char('v' | 'V') => key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL,
        KeyCode::Insert => key.modifiers == KeyModifiers::SHIFT,
        _ => false,
    }
}

fn encode_key(key: KeyEvent) -> Option<String> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    let shift = key.modifiers.contains(KeyModifiers::SHIFT);
    let encoded = match key.code {
        // AltGr is reported as both.
        KeyCode::Char(character) if control == alt => return Some(character.into()),
        KeyCode::Char(character) if alt => return Some(format!("\x1b{character}")),
        KeyCode::Char(letter) if letter.is_ascii_alphabetic() => {
            return Some(char::from(letter as u8 & 0x1f).into());
        }
        KeyCode::Up if shift => "\x1b[1;2A",
        KeyCode::Down if shift => "\x1b[1;2B",
        KeyCode::Right if shift => "\x1b[1;2C",
        KeyCode::Left if shift => "\x1b[1;2D",
        KeyCode::Up => "\x1b[A",
        KeyCode::Down => "\x1b[B",
        KeyCode::Right => "\x1b[C",
        KeyCode::Left => "\x1b[D",
        KeyCode::Home => "\x1b[H",
        KeyCode::End => "\x1b[F",
        KeyCode::BackTab => "\x1b[Z",
        KeyCode::Delete => "\x1b[3~",
        KeyCode::PageUp => "\x1b[5~",
        KeyCode::PageDown => "\x1b[6~",
        KeyCode::Enter if control => "\n",
        KeyCode::Enter => "\r",
        KeyCode::Tab => "\t",
        KeyCode::Backspace if !alt => "\x7f",
        KeyCode::Esc => "\x1b",
        _ => return None,
    };
    Some(encoded.into())
}

fn encode_mouse(mouse: MouseEvent) -> Option<String> {
    let button = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => LEFT_BUTTON,
        MouseEventKind::Drag(MouseButton::Left) => LEFT_DRAG,
        MouseEventKind::ScrollUp => WHEEL_UP,
        MouseEventKind::ScrollDown => WHEEL_DOWN,
        MouseEventKind::ScrollLeft => WHEEL_LEFT,
        MouseEventKind::ScrollRight => WHEEL_RIGHT,
        _ => return None,
    };
    let shift = if mouse.modifiers.contains(KeyModifiers::SHIFT) { MOUSE_SHIFT } else { 0 };
    let x = u32::from(mouse.column) + 1;
    let y = u32::from(mouse.row) + 1;
    Some(format!("\x1b[<{};{x};{y}M", button + shift))
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;
    use crate::app::{Direction, Key};
    use crate::model::Axis;
    use crate::terminal::input::UserInput;
    use crate::terminal::input::decode::Decoder;

    fn key(kind: KeyEventKind, code: KeyCode, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, modifiers, kind))
    }

    fn down(character: char) -> Event {
        key(Press, KeyCode::Char(character), KeyModifiers::NONE)
    }

    fn up(character: char) -> Event {
        key(Release, KeyCode::Char(character), KeyModifiers::NONE)
    }

    fn encode(events: impl IntoIterator<Item = Event>) -> String {
        let mut encoder = ConsoleEncoder::new(|| "−1 2\r\n\x1b[201~d".into());
        events.into_iter().filter_map(|event| encoder.encode(event)).collect()
    }

    fn decode(event: Event) -> Vec<UserInput> {
        Decoder::default().feed(encode([event]).as_bytes())
    }

    #[test]
    fn a_paste_keeps_the_characters_that_the_layout_lacks() {
        let text = "[[−2,−3],\u{a0}[–5,−−1]]";
        for lacking in ["−–\u{a0}", "−–\u{a0}[]"] {
            let mut events = Vec::new();
            for character in text.chars() {
                if !lacking.contains(character) {
                    events.push(down(character));
                }
                events.push(up(character));
            }
            assert_eq!(encode(events), text);
        }
    }

    #[test]
    fn the_release_of_a_real_key_types_nothing() {
        for (events, typed) in [
            (vec![down('é'), down('é'), up('é')], "éé"),
            (vec![down('é'), down('['), up('é'), up('[')], "é["),
            (vec![down('Ä'), up('ä')], "Ä"),
            (vec![down('{'), up('[')], "{"),
            (vec![up('v'), up('-'), up('1')], ""),
            (vec![down('a'), Event::FocusLost, up('[')], "a["),
        ] {
            assert_eq!(encode(events), typed);
        }
    }

    #[test]
    fn ctrl_v_and_shift_insert_paste_the_clipboard_as_text() {
        let pasted = [UserInput::Paste("−1 2\r\n[201~d".into())];
        assert_eq!(decode(key(Press, KeyCode::Char('v'), KeyModifiers::CONTROL)), pasted);
        assert_eq!(decode(key(Press, KeyCode::Insert, KeyModifiers::SHIFT)), pasted);
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(decode(key(Press, KeyCode::Char('v'), alt_gr)), [UserInput::Text('v')]);
    }

    #[test]
    fn keys_and_the_mouse_decode_as_themselves() {
        for (code, modifiers, meaning) in [
            (KeyCode::Char('s'), KeyModifiers::CONTROL, Key::Ctrl('s')),
            (KeyCode::Up, KeyModifiers::SHIFT, Key::ShiftUp),
            (KeyCode::Left, KeyModifiers::NONE, Key::Left),
            (KeyCode::Delete, KeyModifiers::NONE, Key::Delete),
            (KeyCode::BackTab, KeyModifiers::SHIFT, Key::BackTab),
        ] {
            assert_eq!(decode(key(Press, code, modifiers)), [UserInput::Key(meaning)]);
        }
        let mouse = |kind| {
            Event::Mouse(MouseEvent { kind, column: 3, row: 0, modifiers: KeyModifiers::NONE })
        };
        let click = mouse(MouseEventKind::Down(MouseButton::Left));
        assert_eq!(decode(click), [UserInput::Click { x: 3, y: 0 }]);
        let wheel = mouse(MouseEventKind::ScrollUp);
        assert_eq!(decode(wheel), [UserInput::Wheel(Axis::Row, Direction::Back)]);
    }
}

//! Where the first character or escape sequence of some bytes ends, and what it means. The end is
//! found from the shape alone, so a sequence that means nothing here is still skipped whole.

use super::UserInput;
use crate::app::{Direction, Key};
use crate::model::Axis;
use crate::ui::Background;

pub const ESC: u8 = 0x1b;
pub const PASTE_START: &[u8] = b"\x1b[200~";
const BEL: u8 = 0x07;
const DEL: u8 = 0x7f;

/// How the replies that are strings begin, after `ESC`: a version, an identifier, a setting, a
/// capability, or an image's status. Those that begin with `]` and a number are not listed.
const STRING_STARTS: [&[u8]; 7] = [b"P>|", b"P!|", b"P0$r", b"P1$r", b"P0+r", b"P1+r", b"_G"];

/// X10 mouse reports add this to each number, to make it a printable byte.
const X10_OFFSET: u8 = 32;
/// In application mode, a keypad key is sent as its character plus this.
const KEYPAD_OFFSET: u8 = 0x40;

/// The bits of a key's modifier mask.
const KEY_SHIFT: u32 = 1;
const KEY_CONTROL: u32 = 4;

/// The button codes of a mouse report, and the modifier bits that are added to them.
pub const LEFT_BUTTON: u32 = 0;
pub const LEFT_DRAG: u32 = 32;
pub const WHEEL_UP: u32 = 64;
pub const WHEEL_DOWN: u32 = 65;
pub const WHEEL_LEFT: u32 = 66;
pub const WHEEL_RIGHT: u32 = 67;
pub const MOUSE_SHIFT: u32 = 4;
const MOUSE_ALT: u32 = 8;
const MOUSE_CONTROL: u32 = 16;

/// One character or sequence.
pub struct Decoded {
    /// In bytes.
    pub length: usize,
    /// `None` if it means nothing to the app.
    pub input: Option<UserInput>,
}

impl Decoded {
    /// An `ESC` that begins no sequence.
    const ESC_KEY: Self = Self { length: 1, input: Some(UserInput::Key(Key::Esc)) };

    fn ignored(length: usize) -> Self {
        Self { length, input: None }
    }

    /// Counts `prefix` bytes before it as part of it.
    fn with_prefix(self, prefix: usize) -> Self {
        Self { length: prefix + self.length, ..self }
    }
}

/// The first character or sequence of `bytes`, or `None` if it is not yet complete.
pub fn parse(bytes: &[u8]) -> Option<Decoded> {
    let decoded = match bytes {
        [] | [ESC] | [ESC, ESC] => return None,
        [ESC, rest @ ..] if rest.starts_with(PASTE_START) => Decoded::ESC_KEY,
        // Alt with an arrow, as PuTTY and Terminal.app send it.
        [ESC, ESC, b'[' | b'O', ..] => parse(&bytes[1..])?.with_prefix(1),
        [ESC, b'[', rest @ ..] => control_sequence(rest)?.with_prefix(2),
        [ESC, b'O', rest @ ..] => single_shift(rest)?.with_prefix(2),
        [ESC, rest @ ..] if starts_string(rest)? => control_string(rest)?.with_prefix(1),
        // A shell's keys for editing words, pressed from habit, must not delete a row. Nor must
        // the arrows of a VT52, or the end of a string.
        [ESC, b'b' | b'd' | b'f' | DEL | b'A'..=b'D' | b'\\', ..] => Decoded::ignored(2),
        // Alt with any other character cannot be told from `Esc` and that character.
        [ESC, ..] => Decoded::ESC_KEY,
        _ => character(bytes)?,
    };
    Some(decoded)
}

/// Whether these incomplete bytes are also what `Esc` sends, alone or with keys after it.
pub fn may_be_keys(bytes: &[u8]) -> bool {
    match bytes {
        [ESC] | [ESC, ESC] => true,
        [ESC, rest @ ..] => starts_string(rest).is_none(),
        _ => false,
    }
}

fn character(bytes: &[u8]) -> Option<Decoded> {
    let start = &bytes[..bytes.len().min(char::MAX.len_utf8())];
    let chunk = start.utf8_chunks().next()?;
    if let Some(character) = chunk.valid().chars().next() {
        return Some(Decoded { length: character.len_utf8(), input: meaning_of(character) });
    }
    let length = str::from_utf8(start).err()?.error_len()?;
    Some(Decoded { length, input: Some(UserInput::Text(char::REPLACEMENT_CHARACTER)) })
}

fn meaning_of(character: char) -> Option<UserInput> {
    match character {
        '\t' | '\n' | '\r' => Some(UserInput::Text(character)),
        '\x08' | '\x7f' => Some(UserInput::Key(Key::Backspace)),
        '\x1b' => Some(UserInput::Key(Key::Esc)),
        '\x01'..='\x1a' => Some(UserInput::Key(Key::Ctrl(char::from(character as u8 - 1 + b'a')))),
        '\0'..='\x1f' | '\u{80}'..='\u{9f}' => None,
        _ => Some(UserInput::Text(character)),
    }
}

/// What follows `ESC [`.
fn control_sequence(bytes: &[u8]) -> Option<Decoded> {
    match *bytes {
        [b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| byte.saturating_sub(X10_OFFSET).into());
            return Some(Decoded { length: 4, input: mouse(button, x, y) });
        }
        // A function key of the Linux console.
        [b'[', b'A'..=b'E', ..] => return Some(Decoded::ignored(2)),
        [b'M', ..] | [b'['] => return None,
        _ => {}
    }
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    // rxvt ends a shifted key with `$`, which is not a final byte elsewhere.
    if digits > 0 && bytes.get(digits) == Some(&b'$') {
        return Some(Decoded::ignored(digits + 1));
    }
    let end = bytes.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
    if !bytes[end].is_ascii_graphic() {
        return Some(Decoded::ignored(end));
    }
    Some(Decoded { length: end + 1, input: control_meaning(&bytes[..end], bytes[end]) })
}

fn control_meaning(parameters: &[u8], last: u8) -> Option<UserInput> {
    let Some(mouse_parameters) = parameters.strip_prefix(b"<") else {
        return report(&numbers(parameters)?, last);
    };
    // A release ends in `m`.
    match numbers(mouse_parameters)?[..] {
        [button, x, y] if last == b'M' => mouse(button, x, y),
        _ => None,
    }
}

/// What follows `ESC O`: a cursor key or the keypad, in application mode.
fn single_shift(bytes: &[u8]) -> Option<Decoded> {
    let end = bytes.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b';'))?;
    let input = match bytes[end] {
        last @ (b'M' | b'j'..=b'y') => Some(UserInput::Text(char::from(last - KEYPAD_OFFSET))),
        last @ (b'A'..=b'D' | b'F' | b'H') => report(&[], last),
        b' '..=b'~' => None,
        _ => return Some(Decoded::ignored(end)),
    };
    Some(Decoded { length: end + 1, input })
}

/// Whether what follows `ESC` begins a string, or `None` if it is too short to tell. The first
/// byte is not enough, as `Alt` with that character sends the same.
fn starts_string(bytes: &[u8]) -> Option<bool> {
    if let Some(rest) = bytes.strip_prefix(b"]") {
        let digits = rest.iter().position(|byte| !byte.is_ascii_digit())?;
        return Some(digits > 0 && rest[digits] == b';');
    }
    if STRING_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Some(true);
    }
    let is_too_short = STRING_STARTS.iter().any(|start| start.starts_with(bytes));
    if is_too_short { None } else { Some(false) }
}

/// A terminal's reply to a query. Any control character ends it, so that `Ctrl-C`
/// always gets through. The `ESC \` that should end it is skipped as a sequence of its own.
fn control_string(bytes: &[u8]) -> Option<Decoded> {
    let end = bytes.iter().position(|&byte| byte < b' ')?;
    let length = if bytes[end] == BEL { end + 1 } else { end };
    Some(Decoded { length, input: background(&bytes[..end]) })
}

fn background(reply: &[u8]) -> Option<UserInput> {
    let colour = xterm_color::Color::parse(reply.strip_prefix(b"]11;")?).ok()?;
    let is_light = colour.perceived_lightness() > 0.5;
    Some(UserInput::Background(if is_light { Background::Light } else { Background::Dark }))
}

fn numbers(parameters: &[u8]) -> Option<Vec<u32>> {
    let text = str::from_utf8(parameters).ok()?;
    text.split_terminator(';').map(|number| number.parse().ok()).collect()
}

/// The key or resize that a sequence reports. The numbers are xterm's and rxvt's.
fn report(numbers: &[u32], last: u8) -> Option<UserInput> {
    let modifiers = numbers.get(1).map_or(0, |number| number.saturating_sub(1));
    let shift = modifiers & KEY_SHIFT != 0;
    let control = modifiers & KEY_CONTROL != 0;
    let key = match (last, numbers) {
        (b'A', _) if shift => Key::ShiftUp,
        (b'B', _) if shift => Key::ShiftDown,
        (b'C', _) if shift => Key::ShiftRight,
        (b'D', _) if shift => Key::ShiftLeft,
        (b'a', []) => Key::ShiftUp,
        (b'b', []) => Key::ShiftDown,
        (b'c', []) => Key::ShiftRight,
        (b'd', []) => Key::ShiftLeft,
        (b'A', _) => Key::Up,
        (b'B', _) => Key::Down,
        (b'C', _) => Key::Right,
        (b'D', _) => Key::Left,
        (b'H', _) | (b'~', [1 | 7, ..]) => Key::Home,
        (b'F', _) | (b'~', [4 | 8, ..]) => Key::End,
        (b'Z', _) => Key::BackTab,
        (b'~', [3, ..]) => Key::Delete,
        (b'~', [5, ..]) => Key::PageUp,
        (b'~', [6, ..]) => Key::PageDown,
        (b't', [48, ..]) => return Some(UserInput::Resize),
        (b'u', &[code, ..]) => return key_by_code(char::from_u32(code)?, shift, control),
        _ => return None,
    };
    Some(UserInput::Key(key))
}

/// A terminal may be set to send keys by their code point.
fn key_by_code(character: char, shift: bool, control: bool) -> Option<UserInput> {
    match character {
        '\t' if shift => Some(UserInput::Key(Key::BackTab)),
        'a'..='z' if control => Some(UserInput::Key(Key::Ctrl(character))),
        '\t' | '\r' | '\x1b' | ' ' | '\x7f' => meaning_of(character),
        _ => None,
    }
}

/// `x` and `y` count from 1.
fn mouse(button: u32, x: u32, y: u32) -> Option<UserInput> {
    let wheel_axis = if button & MOUSE_SHIFT == 0 { Axis::Row } else { Axis::Col };
    Some(match button & !(MOUSE_SHIFT | MOUSE_ALT | MOUSE_CONTROL) {
        LEFT_BUTTON => UserInput::Click { x: from_zero(x)?, y: from_zero(y)? },
        LEFT_DRAG => UserInput::Drag { x: from_zero(x)?, y: from_zero(y)? },
        WHEEL_UP => UserInput::Wheel(wheel_axis, Direction::Back),
        WHEEL_DOWN => UserInput::Wheel(wheel_axis, Direction::Forward),
        WHEEL_LEFT => UserInput::Wheel(Axis::Col, Direction::Back),
        WHEEL_RIGHT => UserInput::Wheel(Axis::Col, Direction::Forward),
        _ => return None,
    })
}

fn from_zero(position: u32) -> Option<u16> {
    u16::try_from(position.checked_sub(1)?).ok()
}

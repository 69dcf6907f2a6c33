//! Decodes bytes however they are split into reads, and drops the late rest of a sequence.

use std::mem;
use std::time::Duration;

use super::sequence::{Decoded, ESC, PASTE_START, may_be_keys, parse};
use super::{SPLIT_TIMEOUT, UserInput};
use crate::app::Key;

const PASTE_END: &[u8] = b"\x1b[201~";
const CTRL_C: u8 = 0x03;
/// How long the rest of a sequence may take, once it is known to be one. A paste that pauses for
/// this long has stalled.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Decoder {
    /// The start of a character or sequence, or the paste so far.
    pending: Vec<u8>,
    state: DecoderState,
    /// What was pending at the last timeout. The next read may prove to be its rest.
    expired: Vec<u8>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum DecoderState {
    #[default]
    Keys,
    Paste,
    /// The paste's end is late or lost. If we stopped waiting unasked, its rest could run as keys.
    StalledPaste,
}

impl Decoder {
    /// The silence after which to call [`Self::time_out`], if that would do anything.
    pub fn timeout(&self) -> Option<Duration> {
        match self.state {
            DecoderState::Keys if self.pending.is_empty() => None,
            DecoderState::Keys if may_be_keys(&self.pending) => Some(SPLIT_TIMEOUT),
            DecoderState::Keys | DecoderState::Paste => Some(SEQUENCE_TIMEOUT),
            DecoderState::StalledPaste => self.pending.ends_with(&[ESC]).then_some(SPLIT_TIMEOUT),
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<UserInput> {
        if bytes.is_empty() {
            return Vec::new();
        }
        let expired = mem::take(&mut self.expired);
        if !expired.is_empty() && is_late_rest(&expired, bytes) {
            self.pending = expired;
        }
        // A long paste is searched for its end only once.
        let mut searched = self.pending.len().saturating_sub(PASTE_END.len());
        self.pending.extend(bytes);
        let mut inputs = Vec::new();
        let mut done = 0;
        loop {
            let rest = &self.pending[done..];
            if self.state == DecoderState::Keys {
                let Some(Decoded { length, input }) = parse(rest) else { break };
                inputs.extend(input);
                done += length;
                if rest.starts_with(PASTE_START) {
                    self.state = DecoderState::Paste;
                }
                searched = 0;
            } else {
                let Some(end) = memchr::memmem::find(&rest[searched..], PASTE_END) else { break };
                let text = &rest[..searched + end];
                inputs.push(UserInput::Paste(String::from_utf8_lossy(text).into_owned()));
                done += text.len() + PASTE_END.len();
                self.state = DecoderState::Keys;
            }
        }
        self.pending.drain(..done);
        if self.state != DecoderState::Keys && bytes == [CTRL_C] {
            *self = Self::default();
            inputs.push(UserInput::Key(Key::Ctrl('c')));
        }
        inputs
    }

    /// Nothing more came: an `ESC` that began nothing was the key, and half a sequence is dropped.
    pub fn time_out(&mut self) -> Vec<UserInput> {
        match self.state {
            DecoderState::Keys if self.pending.is_empty() => Vec::new(),
            DecoderState::Keys => {
                self.expired = mem::take(&mut self.pending);
                if may_be_keys(&self.expired) { as_keys(&self.expired) } else { Vec::new() }
            }
            DecoderState::Paste => {
                self.state = DecoderState::StalledPaste;
                vec![UserInput::PasteStalled]
            }
            DecoderState::StalledPaste if self.pending.ends_with(&[ESC]) => {
                *self = Self { expired: vec![ESC], ..Self::default() };
                vec![UserInput::PasteDropped]
            }
            DecoderState::StalledPaste => Vec::new(),
        }
    }
}

fn as_keys(ascii: &[u8]) -> Vec<UserInput> {
    let key = |&byte| match byte {
        ESC => UserInput::Key(Key::Esc),
        _ => UserInput::Text(char::from(byte)),
    };
    ascii.iter().map(key).collect()
}

/// Whether `bytes`, which came in one read, complete the sequence that `start` began. Nobody types
/// `[15~` within one read, but a single byte may well be typed.
fn is_late_rest(start: &[u8], bytes: &[u8]) -> bool {
    let whole = [start, bytes].concat();
    let Some(Decoded { length, .. }) = parse(&whole) else { return false };
    if length < start.len() + 2 {
        return false;
    }
    // `[-5` and `[[1,2]]` have the shape of a sequence, but are typed or pasted.
    let is_old_mouse_report = whole[1..].starts_with(b"[M");
    is_old_mouse_report || !matches!(whole[length - 1], b'0'..=b'9' | b'[' | b']')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::Direction;
    use crate::model::Axis;
    use crate::ui::Background;

    fn decode<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> Vec<UserInput> {
        let mut decoder = Decoder::default();
        let mut inputs: Vec<_> = reads.into_iter().flat_map(|read| decoder.feed(read)).collect();
        inputs.extend(decoder.time_out());
        inputs
    }

    /// Whole, in two at every place, and byte by byte, with a letter after it that must survive.
    #[track_caller]
    fn assert_means(bytes: impl AsRef<[u8]>, meaning: &[UserInput]) {
        let bytes = [bytes.as_ref(), b"z"].concat();
        let expected = [meaning, &[UserInput::Text('z')]].concat();
        let shown = bytes.escape_ascii();
        for at in 0..bytes.len() {
            assert_eq!(decode([&bytes[..at], &bytes[at..]]), expected, "{shown} split at {at}");
        }
        assert_eq!(decode(bytes.chunks(1)), expected, "{shown} byte by byte");
    }

    #[test]
    fn keys_as_terminals_send_them() {
        let spellings: [(Key, &[&str]); 11] = [
            (Key::Left, &["\x1b[D", "\x1bOD", "\x1b\x1b[D", "\x1b\x1bOD", "\x1b[1;3D", "\x1bO5D"]),
            (Key::Up, &["\x1b[A", "\x1b\x1b[A", "\x1b[1;5A"]),
            (Key::ShiftUp, &["\x1b[1;2A", "\x1b[a"]),
            (Key::ShiftLeft, &["\x1b[1;2D", "\x1b[d"]),
            (Key::Home, &["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"]),
            (Key::End, &["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"]),
            (Key::Delete, &["\x1b[3~", "\x1b[3;5~", "\x1b\x1b[3~"]),
            (Key::PageDown, &["\x1b[6~"]),
            (Key::BackTab, &["\x1b[Z", "\x1b[9;2u"]),
            (Key::Backspace, &["\x7f", "\x08", "\x1b[127;2u"]),
            (Key::Ctrl('s'), &["\x13", "\x1b[115;5u"]),
        ];
        for (key, spellings) in spellings {
            for bytes in spellings {
                assert_means(bytes, &[UserInput::Key(key)]);
            }
        }
        assert_means("\x1b[<32;5;7M", &[UserInput::Drag { x: 4, y: 6 }]);
        assert_means("\x1bOm\x1bOu\x1bOM", &['-', '5', '\r'].map(UserInput::Text));
        assert_means("ー５в", &['ー', '５', 'в'].map(UserInput::Text));
        assert_means(b"\xe9", &[UserInput::Text(char::REPLACEMENT_CHARACTER)]);
        assert_means("\x1bq", &[UserInput::Key(Key::Esc), UserInput::Text('q')]);
    }

    #[test]
    fn a_sequence_without_a_meaning_is_skipped_whole() {
        for bytes in [
            "\x1bOP",
            "\x1bO2S",
            "\x1b[[A",
            "\x1b[15;2~",
            "\x1b[3$",
            "\x1b[I",
            "\x1b[0;0R",
            "\x1b[>0;276;0c",
            "\x1b[?2004;1$y",
            "\x1b[99999999999999999999D",
            "\x1b[201~",
            "\x1b]10;rgb:dddd/aaaa/0000\x07",
            "\x1b]10;rgb:dddd/aaaa/0000\x1b\\",
            "\x1bP>|XTerm(379)\x1b\\",
            "\x1b_Gi=1;OK\x1b\\",
            "\x1b[<0;5;5m",
            "\x1b[<35;5;5M",
            "\x1b[<0;0;0M",
            "\x1b[M#AD",
            "\x1bd",
            "\x1bD",
            "\x1b\x7f",
        ] {
            assert_means(bytes, &[]);
        }
    }

    #[test]
    fn the_background_is_dark_or_light() {
        let [dark, light] = [Background::Dark, Background::Light].map(UserInput::Background);
        assert_means("\x1b]11;rgb:0000/2b2b/3636\x07", &[dark]);
        assert_means("\x1b]11;rgb:fd/f6/e3\x1b\\", &[light]);
    }

    #[test]
    fn mouse_reports() {
        assert_means("\x1b[<0;300;7M", &[UserInput::Click { x: 299, y: 6 }]);
        assert_means("\x1b[M AD", &[UserInput::Click { x: 32, y: 35 }]);
        assert_means("\x1b[<65;1;1M", &[UserInput::Wheel(Axis::Row, Direction::Forward)]);
        assert_means("\x1b[<68;1;1M", &[UserInput::Wheel(Axis::Col, Direction::Back)]);
    }

    #[test]
    fn a_marked_paste_outlasts_any_silence() {
        let paste = |text: &str| UserInput::Paste(text.into());
        assert_means("\x1b[200~−1\r\x1b[D\x1b[201~", &[paste("−1\r\x1b[D")]);
        assert_means("\x1b\x1b[200~d\x1b[201~", &[UserInput::Key(Key::Esc), paste("d")]);

        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b[200~1 "), []);
        assert_eq!(decoder.time_out(), [UserInput::PasteStalled]);
        assert_eq!(decoder.time_out(), []);
        assert_eq!(decoder.feed(b"2\x1b[201~\x1b[200~3"), [paste("1 2")]);
        assert_eq!(decoder.feed(b"\x03"), [UserInput::Key(Key::Ctrl('c'))]);
        assert_eq!(decoder.feed(b"q"), [UserInput::Text('q')]);
    }

    #[test]
    fn what_follows_a_silence() {
        let after = |first: &[u8], second: &[u8]| {
            let mut decoder = Decoder::default();
            [decoder.feed(first), decoder.time_out(), decoder.feed(second)].concat()
        };
        let esc = || UserInput::Key(Key::Esc);
        assert_eq!(after(b"\x1b", b"d"), [esc(), UserInput::Text('d')]);
        assert_eq!(after(b"\x1b", b"["), [esc(), UserInput::Text('[')]);
        assert_eq!(after(b"\x1b\x1b", b""), [esc(), esc()]);
        assert_eq!(after(b"\x1b", b"[D"), [esc(), UserInput::Key(Key::Left)]);
        assert_eq!(after(b"\x1b]", b"q"), [esc(), UserInput::Text(']'), UserInput::Text('q')]);
        assert_eq!(after(b"\x1b[1", b"5~"), []);
        for rest in ["[15~", "[[D", "[<0;5;5m", "[M#11", "OP", "[>0;276;0c", "]10;rgb:dd/aa/00\x07"]
        {
            assert_eq!(after(b"\x1b", rest.as_bytes()), [esc()], "{rest:?}");
        }
        for typed in ["[[-3,5]]", "[1,2]", "[-5\r", "]5\r", "dd"] {
            assert_eq!(after(b"\x1b", typed.as_bytes()), esc_and(typed));
        }
    }

    fn esc_and(text: &str) -> Vec<UserInput> {
        [UserInput::Key(Key::Esc)].into_iter().chain(text.chars().map(UserInput::Text)).collect()
    }

    #[test]
    fn alt_with_a_character_that_can_begin_a_string_swallows_nothing() {
        for character in "]PX^_".chars() {
            let typed = format!("{character}15\r");
            assert_means(format!("\x1b{typed}"), &esc_and(&typed));
        }
    }

    #[test]
    fn esc_drops_a_stalled_paste() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b[200~1 2"), []);
        assert_eq!(decoder.time_out(), [UserInput::PasteStalled]);
        assert_eq!(decoder.feed(b"\x1b"), []);
        assert_eq!(decoder.time_out(), [UserInput::PasteDropped]);
        assert_eq!(decoder.feed(b"[201~q"), [UserInput::Text('q')]);
    }

    #[test]
    fn ctrl_c_breaks_into_a_sequence() {
        for start in ["\x1b[1;", "\x1bO", "\x1b]11;"] {
            assert_means(format!("{start}\x03"), &[UserInput::Key(Key::Ctrl('c'))]);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_split_never_matters(
            bytes in prop::collection::vec(
                prop::sample::select(&b"\x1b\x1b\x1b[[O]PM<;012~$D\\\x07\xe2\x88\x92"[..]),
                0..40,
            ),
            size in 1..5_usize,
        ) {
            prop_assert_eq!(decode(bytes.chunks(size)), decode([&bytes[..]]));
        }
    }
}

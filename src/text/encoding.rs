//! Bytes to text, and back.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Recovery files store this, so its serialized names must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8Bom,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

pub struct Decoded {
    pub text: String,
    pub encoding: Encoding,
    /// Whether [`Encoding::encode`] gives the same bytes back.
    pub is_exact: bool,
}

/// Text that is not UTF-8 and has no byte order mark is Windows-1252. Every byte has a meaning
/// there, so a file in another code page keeps its digits, and is saved as it came.
pub fn decode(bytes: Vec<u8>) -> Decoded {
    match String::from_utf8(bytes) {
        Ok(mut text) if text.starts_with(BYTE_ORDER_MARK) => {
            text.remove(0);
            Decoded { text, encoding: Encoding::Utf8Bom, is_exact: true }
        }
        Ok(text) => Decoded { text, encoding: Encoding::Utf8, is_exact: true },
        Err(error) => {
            let (text, used, has_errors) = WINDOWS_1252.decode(error.as_bytes());
            let encoding = match used {
                _ if used == UTF_16LE => Encoding::Utf16Le,
                _ if used == UTF_16BE => Encoding::Utf16Be,
                _ if used == WINDOWS_1252 => Encoding::Windows1252,
                _ => Encoding::Utf8Bom,
            };
            Decoded { text: text.into_owned(), encoding, is_exact: !has_errors }
        }
    }
}

impl Encoding {
    pub fn encode(self, mut text: String) -> Vec<u8> {
        if matches!(self, Self::Utf8Bom | Self::Utf16Le | Self::Utf16Be) {
            text.insert_str(0, BYTE_ORDER_MARK);
        }
        match self {
            Self::Utf8 | Self::Utf8Bom => text.into_bytes(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => WINDOWS_1252.encode(&text).0.into_owned(),
        }
    }
}

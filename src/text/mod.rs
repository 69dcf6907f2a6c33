//! Grids as text: the forms, the reader and the writer.

mod encoding;
mod form;
mod message;
mod options;
mod preview;
mod read;
mod rewrite;
mod write;

pub use form::{Form, SIGNATURE, Style, ensure_text_name};
pub use message::{counted, digits, printable, shorten};
pub use options::{Edges, Location, ReadOptions};
pub use preview::{PreviewCell, preview};
pub use read::{
    MAX_BYTES, ReadError, Reading, Readings, is_grouped, narrow, read, read_table, read_value,
};
pub use rewrite::{RewriteError, Rewritten, rewrite};
pub use write::{is_ambiguous, literal, write, write_exact};

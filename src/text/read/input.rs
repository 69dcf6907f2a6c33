//! The text being read. It is stripped in place, so an offset in it is the same in the original.

use std::ops::Range;

use super::MAX_BYTES;
use super::error::{Cause, ReadError, Refusal};
use super::number::is_several_integers;
use super::strings::{self, is_blank, line_length};
use super::vocabulary::ELLIPSES;
use crate::text::encoding::{Decoded, Encoding, decode};
use crate::text::form::LineEnd;
use crate::text::{printable, shorten};

/// The most characters that a message or a note quotes.
const MAX_QUOTED_CHARS: usize = 40;

#[derive(Debug)]
pub struct InputText {
    text: String,
    /// The original, up to the end of the last edit, so that a large grid under a comment is not
    /// copied.
    original: String,
    /// In the order of the text.
    pub comments: Vec<Comment>,
    pub line_end: LineEnd,
    pub encoding: Encoding,
    /// As [`Decoded::is_exact`].
    pub is_exact: bool,
}

/// A part of the text that was hidden from the later stages.
#[derive(Debug)]
pub struct Comment {
    pub kind: CommentKind,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CommentKind {
    /// A line that starts with [`SIGNATURE`](crate::text::SIGNATURE).
    Signature,
    /// Any other comment that starts its line, or is HTML.
    Leading,
    Trailing,
    /// The inside of a string that has brackets.
    String,
}

impl InputText {
    pub fn new(bytes: Vec<u8>) -> Result<Self, ReadError> {
        let Decoded { text, encoding, is_exact } = decode(bytes);
        if memchr::memchr(0, text.as_bytes()).is_some() {
            return Err(Cause::Binary.overall());
        }
        if text.len() > MAX_BYTES {
            return Err(Cause::TooLong.overall());
        }
        let line_end = LineEnd::of(&text);
        Ok(Self { text, original: String::new(), comments: vec![], line_end, encoding, is_exact })
    }

    /// A copy as it was before any edit.
    pub fn unstripped(&self) -> Self {
        let text = [&self.original, &self.text[self.original.len()..]].concat();
        Self { text, original: String::new(), comments: Vec::new(), ..*self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where `part` lies. Panics unless it was borrowed from [`Self::text`].
    pub fn span(&self, part: &str) -> Range<usize> {
        strings::span(&self.text, part)
    }

    /// The bytes of `span` as they were before any edit.
    pub fn original(&self, span: Range<usize>) -> impl DoubleEndedIterator<Item = u8> {
        let edited_end = self.original.len().clamp(span.start, span.end);
        let edited = self.original.as_bytes().get(span.start..edited_end).unwrap_or_default();
        edited.iter().chain(&self.text.as_bytes()[edited_end..span.end]).copied()
    }

    /// Overwrites `span` with `new`, padded with spaces. `new` must not be longer than `span`.
    pub fn overwrite(&mut self, span: Range<usize>, new: &str) {
        if self.original.len() < span.end {
            self.original.push_str(&self.text[self.original.len()..span.end]);
        }
        let padded = new.to_owned() + &" ".repeat(span.len() - new.len());
        self.text.replace_range(span, &padded);
    }

    /// Overwrites all of `span` but its line ends with spaces.
    pub fn blank(&mut self, span: Range<usize>) {
        let mut start = span.start;
        while start < span.end {
            let end = start + line_length(&self.text[start..span.end]);
            self.overwrite(start..end, "");
            start = end + 1;
        }
    }

    /// Whether anything but a leading signature was overwritten.
    pub fn was_stripped(&self) -> bool {
        match self.comments.first() {
            Some(Comment { kind: CommentKind::Signature, span }) => self.original.len() > span.end,
            _ => !self.original.is_empty(),
        }
    }

    /// Whether a comment of the user's starts a line in `span`.
    pub fn has_comment_in(&self, span: Range<usize>) -> bool {
        let count_before = |at| self.comments.partition_point(|comment| comment.span.start < at);
        let comments = &self.comments[count_before(span.start)..count_before(span.end)];
        comments.iter().any(|comment| comment.kind == CommentKind::Leading)
    }

    /// The start of `part` in backticks, without its comments and tags.
    pub fn quote(&self, part: &str) -> String {
        let mut words = Vec::new();
        for word in part.split(is_blank).filter(|word| !word.is_empty()).take(MAX_QUOTED_CHARS) {
            // The brackets in a string were hidden as underscores.
            let original = self.original.get(self.span(word)).filter(|_| word.contains('_'));
            words.push(original.unwrap_or(word));
        }
        format!("`{}`", printable(&shorten(&words.join(" "), MAX_QUOTED_CHARS)))
    }

    pub(super) fn refuse(&self, cause: impl Into<Cause>, part: &str) -> Refusal {
        cause.into().at(self.span(part).start)
    }

    /// Refuses `field` with a `cause` that quotes it, unless the field is empty, an ellipsis or
    /// several numbers, which have their own causes.
    pub(super) fn refuse_field(&self, cause: fn(String) -> Cause, field: &str) -> Refusal {
        match field {
            "" => self.refuse(Cause::EmptyCell, field),
            _ if ELLIPSES.contains(&field) => self.refuse(Cause::Elided, field),
            _ if is_several_integers(field) => {
                self.refuse(Cause::SeveralNumbers(self.quote(field)), field)
            }
            _ => self.refuse(cause(self.quote(field)), field),
        }
    }
}

//! A cursor in the text. The files beside this one each teach it to read one kind of thing.

use crate::reader::lexicon::Lexicon;
use crate::reader::text::bytes::SOFT_BREAK;
use crate::reader::text::{Loaded, Source, Stretch};

pub struct Lexer<'a> {
    pub source: Source<'a>,
    /// The cursor.
    pub at: usize,
    /// Reading stops here, inside a cell or a string.
    limit: usize,
    /// The brackets open around the cursor.
    pub(super) depth: usize,
    pub(super) in_comment: bool,
    pub lexicon: Lexicon,
}

impl<'a> Lexer<'a> {
    pub fn new(source: Source<'a>, lexicon: Lexicon) -> Self {
        Self { source, at: 0, limit: usize::MAX, depth: 0, in_comment: false, lexicon }
    }

    /// The loaded text from the cursor on. It holds at least the rest of the cursor's line.
    pub fn rest(&self) -> &[u8] {
        self.source.get(self.at..self.limit)
    }

    pub(super) fn peek(&self) -> u8 {
        self.rest().first().copied().unwrap_or(b'\n')
    }

    /// Reads a part of the loaded text as if it were all of it, and then goes back.
    pub fn within<T>(&mut self, span: Stretch, read: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.at, self.limit, self.depth, self.in_comment);
        (self.at, self.limit) = (span.start, span.end.min(self.limit));
        let result = read(self);
        (self.at, self.limit, self.depth, self.in_comment) = saved;
        result
    }

    pub(super) fn skip_to_line_end(&mut self) {
        self.at += memchr::memchr2(b'\n', SOFT_BREAK, self.rest()).unwrap_or(self.rest().len());
    }

    /// Steps from the end of a line to the next, waiting for it if need be. False if there is none.
    pub(super) fn next_line(&mut self) -> bool {
        while self.limit == usize::MAX && self.at + 1 >= self.source.end() {
            if self.source.load_line() == Loaded::End {
                return false;
            }
        }
        let more = self.at + 1 < self.limit;
        self.at += usize::from(more);
        more
    }
}

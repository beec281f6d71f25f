//! A cursor in the text. The files beside this one each teach it to read one kind of thing.

use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::text::bytes::{SOFT_BREAK, is_break, is_closer, is_opener, is_quote, quoted};
use crate::reader::text::{Loaded, Source, Stretch};

pub const DEEPEST_NESTING: usize = 64;

pub struct Lexer<'a> {
    pub source: Source<'a>,
    /// The cursor.
    pub at: usize,
    /// Reading stops here, inside a cell or a string.
    limit: usize,
    /// The brackets open around the cursor.
    pub(super) depth: usize,
    pub in_comment: bool,
    pub lexicon: Lexicon,
    /// The name that ended the line before, if its value is a string.
    pub(super) awaited: Option<Meaning>,
}

impl<'a> Lexer<'a> {
    pub fn new(source: Source<'a>, lexicon: Lexicon) -> Self {
        Self {
            source,
            at: 0,
            limit: usize::MAX,
            depth: 0,
            in_comment: false,
            lexicon,
            awaited: None,
        }
    }

    /// The loaded text from the cursor on. It holds at least the rest of the cursor's line.
    pub fn rest(&self) -> &[u8] {
        self.source.get(self.at..self.limit)
    }

    pub fn peek(&self) -> u8 {
        self.rest().first().copied().unwrap_or(b'\n')
    }

    /// The rest of the line, or the start of it if it is long. A bound keeps the reading linear.
    pub fn line_start(&self) -> &[u8] {
        let near = &self.rest()[..self.rest().len().min(1 << 11)];
        &near[..memchr::memchr2(b'\n', SOFT_BREAK, near).unwrap_or(near.len())]
    }

    /// Whether no part of the text is being read on its own.
    pub(super) fn is_unbounded(&self) -> bool {
        self.limit == usize::MAX
    }

    /// Moves past the bracket that closes the next one, and over strings on the way. False, with
    /// the cursor unmoved, if a blank line or the end of the text comes first.
    pub fn skip_brackets(&mut self) -> bool {
        let (start, mut depth) = (self.at, 0);
        loop {
            match self.peek() {
                byte if is_break(byte) => {
                    if !self.next_line() || is_break(self.peek()) {
                        self.at = start;
                        return false;
                    }
                    continue;
                }
                byte if is_quote(byte) => {
                    self.at += quoted(self.rest()).map_or(0, |inner| inner.len() + 1)
                }
                byte => depth += i64::from(is_opener(byte)) - i64::from(is_closer(byte)),
            }
            self.at += 1;
            if depth > DEEPEST_NESTING as i64 {
                self.at = start;
                return false;
            }
            if depth == 0 && is_closer(self.source.get(self.at - 1..self.at)[0]) {
                return true;
            }
        }
    }

    /// Reads a part of the loaded text as if it were all of it, and then goes back.
    pub fn within<T>(&mut self, span: Stretch, read: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.at, self.limit, self.depth, self.in_comment, self.awaited);
        (self.at, self.limit) = (span.start, span.end.min(self.limit));
        let result = read(self);
        (self.at, self.limit, self.depth, self.in_comment, self.awaited) = saved;
        result
    }

    pub fn skip_to_line_end(&mut self) {
        self.at += memchr::memchr2(b'\n', SOFT_BREAK, self.rest()).unwrap_or(self.rest().len());
    }

    /// Steps from the end of a line to the next, waiting for it if need be. False if there is none.
    pub fn next_line(&mut self) -> bool {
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

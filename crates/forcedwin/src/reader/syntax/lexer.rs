//! A cursor in the text. The files beside this one each teach it to read one kind of thing.

use std::borrow::{Borrow, Cow};

use crate::model::Error;
use crate::reader::draft::Name;
use crate::reader::lexicon::Lexicon;
use crate::reader::text::bytes::{is_break, is_closer, is_opener, line_length, prefix, quoted};
use crate::reader::text::{Fault, Loaded, Source, Stretch, quote};

pub const DEEPEST_NESTING: usize = 64;

pub fn too_deep(at: usize) -> Fault {
    Fault::new(Error::too_large("the depth of nested brackets", DEEPEST_NESTING as u64), at..at + 1)
}

#[derive(Default)]
pub struct Lexer<'a> {
    pub source: Source<'a>,
    pub lexicon: Lexicon,
    /// The cursor.
    pub at: usize,
    /// Reading stops here, inside a cell or a string.
    pub(super) limit: Option<usize>,
    pub in_comment: bool,
    /// A name whose value is on a later line.
    pub awaiting: Option<Name>,
}

impl<'a> Lexer<'a> {
    pub fn new(source: Source<'a>, lexicon: Lexicon) -> Self {
        Self { source, lexicon, ..Self::default() }
    }

    pub fn text(&self, span: impl Borrow<Stretch>) -> &[u8] {
        self.source.get(span)
    }

    pub fn str(&self, span: impl Borrow<Stretch>) -> Cow<'_, str> {
        String::from_utf8_lossy(self.text(span))
    }

    /// A fault whose message quotes the span, and goes on with `predicate`.
    pub fn objection(&self, span: Stretch, predicate: &str) -> Fault {
        Fault::unreadable(format!("{} {predicate}", quote(self.text(&span))), span)
    }

    /// The loaded text from the cursor on. It holds at least the rest of the cursor's line.
    pub fn rest(&self) -> &[u8] {
        self.text(self.at..self.limit.unwrap_or(usize::MAX))
    }

    pub fn peek(&self) -> u8 {
        self.rest().first().copied().unwrap_or(b'\n')
    }

    /// The byte before the cursor.
    pub fn behind(&self) -> u8 {
        self.text(self.at.saturating_sub(1)..self.at).first().copied().unwrap_or(b'\n')
    }

    /// The rest of the line, or the start of it if it is long. A bound keeps the reading linear.
    pub fn line_start(&self) -> &[u8] {
        let near = &self.rest()[..self.rest().len().min(1 << 11)];
        &near[..line_length(near)]
    }

    /// Moves on, and gives the span that it passed.
    pub fn pass(&mut self, length: usize) -> Stretch {
        self.at += length;
        self.at - length..self.at
    }

    pub fn skip(&mut self, test: impl Fn(u8) -> bool) -> Stretch {
        self.pass(prefix(self.rest(), test))
    }

    pub fn skip_to_line_end(&mut self) -> Stretch {
        self.pass(line_length(self.rest()))
    }

    /// Moves to the start of the next line, without loading it.
    pub fn leave_line(&mut self) {
        self.skip_to_line_end();
        self.at += self.rest().len().min(1);
    }

    /// Steps from the end of a line to the next, waiting for it if need be. False if there is none.
    pub fn next_line(&mut self) -> bool {
        while self.limit.is_none() && self.source.reach(self.at + 1) == Loaded::Pause {}
        let more = self.at + 1 < self.limit.unwrap_or(self.source.end());
        self.at += usize::from(more);
        more
    }

    /// Leaves the cursor where it was, unless `read` finds something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (start, found) = (self.at, read(self));
        self.at = if found.is_some() { self.at } else { start };
        found
    }

    /// Reads a part of the loaded text as if it were all of it, and then goes back.
    pub fn within<T>(&mut self, span: Stretch, read: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.at, self.limit, self.in_comment, self.awaiting.take());
        (self.at, self.limit) = (span.start, Some(span.end.min(self.limit.unwrap_or(span.end))));
        let result = read(self);
        (self.at, self.limit, self.in_comment, self.awaiting) = saved;
        result
    }

    /// Moves past the brackets that open here, and over strings in them. `None`, with the cursor
    /// unmoved, if a blank line or the end of the text comes first.
    pub fn skip_brackets(&mut self) -> Option<Stretch> {
        let (start, mut depth) = (self.at, 0);
        self.attempt(|lexer| {
            while lexer.at == start || depth > 0 {
                let byte = lexer.peek();
                depth += i64::from(is_opener(byte)) - i64::from(is_closer(byte));
                if !is_break(byte) && depth <= DEEPEST_NESTING as i64 {
                    lexer.at += quoted(lexer.rest()).map_or(1, |inner| inner.len() + 2);
                } else if !is_break(byte) || !lexer.next_line() || is_break(lexer.peek()) {
                    return None;
                }
            }
            Some(start..lexer.at)
        })
    }
}

//! Packs a huge plain list into numbers while its line loads, so that its text is never held.
//! Fresh memory for that text would cost more than all the rest of the work on a large tree.
//!
//! Plain items have one spelling, so the text can be written out again wherever it is needed.

use std::ops::Range;
use std::sync::Arc;

use super::plain::{Habits, WINDOW, read_items};
use crate::model::List;

/// Stands between the brackets of a packed list.
pub const PACKED: u8 = 1;

const EMPTY_SPELLINGS: [&str; 4] = ["null", "None", "NULL", "nil"];

pub struct Packed {
    pub list: Arc<List>,
    /// How the text spelt an empty child.
    empty: &'static str,
}

impl Packed {
    /// Some of the items as text, with a comma after each.
    pub fn spell(&self, items: Range<usize>) -> String {
        let items = self.list.iter().take(items.end).skip(items.start);
        items.map(|item| item.map_or(self.empty.into(), |own| own.to_string()) + ",").collect()
    }
}

pub struct Packer {
    /// The index in the text just past the opening bracket, where unread items stand.
    open: usize,
    pub list: List,
    empty: &'static str,
    closed: bool,
}

impl Packer {
    /// A packer for the last list to open in `text[line..]`.
    pub fn new(text: &[u8], line: usize) -> Option<Self> {
        let open = line + memchr::memrchr(b'[', &text[line..])? + 1;
        Some(Self { open, list: List::default(), empty: "", closed: false })
    }

    /// Moves items from the text to the list. False if the list proves not to be plain.
    pub fn feed(&mut self, text: &mut Vec<u8>, line_ended: bool) -> bool {
        while !self.closed {
            let used = self.read(&text[self.open..]);
            text.drain(self.open..self.open + used);
            let rest = &text[self.open..];
            if rest.len() < WINDOW && !line_ended {
                break;
            }
            let near = &rest[..rest.len().min(WINDOW)];
            let is_near = |word: &&str| memchr::memmem::find(near, word.as_bytes()).is_some();
            match EMPTY_SPELLINGS.into_iter().find(is_near).filter(|_| self.empty.is_empty()) {
                Some(empty) => self.empty = empty,
                None => return memchr::memchr(b']', near).is_some_and(|end| self.close(text, end)),
            }
        }
        true
    }

    fn read(&mut self, items: &[u8]) -> usize {
        let habits = Habits { separator: b',', empty: self.empty.as_bytes() };
        read_items(items, habits, &mut self.list, usize::MAX)
    }

    /// Reads the last `length` bytes of items, which no separator follows.
    fn close(&mut self, text: &mut Vec<u8>, length: usize) -> bool {
        let last = self.open..self.open + length;
        let used = self.read(&[&text[last.clone()], b",", &[b']'; WINDOW]].concat());
        self.closed = used > length;
        match self.closed {
            true => drop(text.splice(last, [PACKED])),
            false => drop(text.drain(self.open..self.open + used)),
        }
        self.closed
    }

    /// Puts the items back into the text.
    pub fn unpack(self, text: &mut Vec<u8>) {
        let closed = usize::from(self.closed);
        let (open, packed) = self.finish();
        let items = packed.spell(0..usize::MAX);
        text.splice(open..open + closed, items.bytes().take(items.len() - closed));
    }

    /// The index of the [`PACKED`] byte, and what it stands for.
    pub fn finish(mut self) -> (usize, Packed) {
        self.list.shrink();
        (self.open, Packed { list: Arc::new(self.list), empty: self.empty })
    }
}

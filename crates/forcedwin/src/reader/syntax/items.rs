//! The items of a list, whether or not it has brackets.

use std::sync::Arc;

use super::lexer::Lexer;
use super::number::number;
use super::vocabulary::empty_child;
use super::wrapper;
use crate::model::{Error, List};
use crate::reader::draft::{Fault, Literal};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::short_prefix;
use crate::reader::text::plain::{Habits, read_items};

/// A number, an empty child or a fault, and the length of its text.
pub type ListItem = (Result<Option<i64>, Error>, usize);

/// A list being read.
#[derive(Default)]
pub struct Scan {
    pub list: List,
    /// The whole list instead, and its place, if it came packed.
    pub packed: Option<(Arc<List>, Stretch)>,
    /// Where each row ends.
    pub row_ends: Vec<usize>,
    empty: Vec<u8>,
    /// An item whose place is wanted, and that place once it is seen.
    wanted: Option<(usize, Stretch)>,
}

impl Scan {
    pub fn finish(mut self) -> Arc<List> {
        self.list.shrink();
        self.packed.map_or_else(|| Arc::new(self.list), |(list, _)| list)
    }

    pub fn push(&mut self, item: Option<i64>, span: Stretch) {
        if let Some((wanted, place)) = &mut self.wanted
            && *wanted == self.list.len()
        {
            *place = span;
        }
        self.list.push(item);
    }
}

impl Lexer<'_> {
    /// Blames one item of a list that was read before. Lists keep no places, to stay small.
    pub fn blame_item(&mut self, error: Error, list: &Literal, item: usize) -> Fault {
        let mut scan = Scan { wanted: Some((item, list.span.clone())), ..Scan::default() };
        self.within(list.span.clone(), |lexer| match list.is_bracketed() {
            true => drop(lexer.group(&mut scan, lexer.depth)),
            false => drop(lexer.loose_items(&mut scan, true)),
        });
        match scan.packed {
            Some((_, span)) => Fault { error, span, item: Some(item) },
            None => Fault::new(error, scan.wanted.map_or(list.span.clone(), |(_, place)| place)),
        }
    }

    /// The item at the cursor, which stays where it is.
    pub(super) fn item(&self, scan: &Scan, in_list: bool) -> Option<ListItem> {
        let rest = self.rest();
        if let Some((value, length)) = number(rest, &self.lexicon) {
            let digits = short_prefix(rest, |byte| byte.is_ascii_digit());
            if scan.list.len() > 0 && rest[0] == b'0' && digits == 3 {
                let reason = "this could be a number of its own or a group of thousands; \
                              write numbers without separators or leading zeros";
                return Some((Err(Error::unreadable(reason)), length));
            }
            return Some((value.map(Some), length));
        }
        if let Some(length) = empty_child(rest, in_list, &self.lexicon) {
            return Some((Ok(None), length));
        }
        let wrapper = wrapper::before_number(rest)?;
        let (value, length) = number(&rest[wrapper..], &self.lexicon)?;
        let closing = if rest[wrapper - 1] == b'(' { ")" } else { "" };
        let whole = (in_list || !closing.is_empty())
            && rest[wrapper + length..].starts_with(closing.as_bytes());
        whole.then(|| (value.map(Some), wrapper + length + closing.len()))
    }

    /// Takes the fast path, at the start of an item in a list that has proved to be long.
    pub(super) fn plain_items(&mut self, scan: &mut Scan, separator: u8) {
        const LONG: usize = 16;
        if scan.list.len() < LONG {
            return;
        }
        let item = self.rest().strip_prefix(b" ").unwrap_or(self.rest());
        if let Some(length @ ..=16) = empty_child(item, true, &self.lexicon) {
            item[..length].clone_into(&mut scan.empty);
        }
        let wanted = scan.wanted.as_ref().map(|(item, _)| *item);
        let most = wanted.filter(|&item| item >= scan.list.len()).unwrap_or(usize::MAX);
        let habits = Habits { separator, empty: &scan.empty };
        self.at += read_items(self.rest(), habits, &mut scan.list, most);
    }
}

//! The items of a list, whether or not it has brackets.

use std::sync::Arc;

use super::lexer::Lexer;
use super::number::number;
use super::vocabulary::empty_child;
use super::wrapper;
use crate::model::{Error, List};
use crate::reader::draft::{Content, Numbers, Value};
use crate::reader::text::bytes::{is_space, short_prefix};
use crate::reader::text::plain::{Habits, read_items};
use crate::reader::text::{Fault, Stretch};

/// A number, an empty child or a fault, and the length of its text.
type ListItem = (Result<Option<i64>, Error>, usize);

/// A list being read.
#[derive(Default)]
pub struct Scan {
    pub list: List,
    /// The whole list instead, and its place, if it came packed.
    pub packed: Option<(Arc<List>, usize)>,
    /// Where each row ends.
    pub row_ends: Vec<usize>,
    /// What joins the items, if no brackets do.
    pub separator: Option<u8>,
    pub empty: Vec<u8>,
    /// An item whose place is wanted.
    pub wanted: Option<usize>,
    pub place: Option<Stretch>,
}

impl Scan {
    pub fn finish(mut self, bracketed: bool, has_rows: bool) -> Content {
        self.list.shrink();
        let is_aligned = self.separator == Some(b'\t') && self.list.numbers().len() <= 2;
        let list = self.packed.map_or_else(|| Arc::new(self.list), |(list, _)| list);
        let row_ends = has_rows.then(|| self.row_ends.into());
        Content::Numbers(Numbers { list, bracketed, row_ends, is_aligned })
    }

    pub fn push(&mut self, item: Option<i64>, span: Stretch) {
        if self.wanted == Some(self.list.len()) {
            self.place = Some(span);
        }
        self.list.push(item);
    }
}

impl Lexer<'_> {
    /// Blames the value, or one of its items. Lists keep no places, so the list is read again.
    pub fn blame_item(&mut self, mut error: Error, list: &Value, item: Option<usize>) -> Fault {
        let Some(item) = item else { return Fault::new(error, list.span.clone()) };
        let mut scan = Scan { wanted: Some(item), ..Scan::default() };
        self.within(list.span.clone(), |lexer| match list.is_bracketed() {
            true => drop(lexer.group(&mut scan, 0)),
            false => drop(lexer.loose_items(&mut scan, true)),
        });
        if let Some((_, at)) = scan.packed {
            error = self.source.place_in_packed(error, at, item);
        }
        Fault::new(error, scan.place.unwrap_or(list.span.clone()))
    }

    /// The item at the cursor, which stays where it is.
    pub(super) fn item(&self, scan: &Scan, in_list: bool) -> Option<ListItem> {
        let rest = self.rest();
        if let Some((value, length)) = number(rest, &self.lexicon) {
            let is_padded = rest[0] == b'0' && short_prefix(rest, |own| own.is_ascii_digit()) == 3;
            if is_padded && scan.list.len() > 0 {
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
        let is_whole = rest[wrapper + length..].starts_with(closing.as_bytes());
        (is_whole && (in_list || closing == ")"))
            .then(|| (value.map(Some), wrapper + length + closing.len()))
    }

    /// Takes the fast path, at the start of an item in a list that has proved to be long.
    pub(super) fn plain_items(&mut self, scan: &mut Scan, separator: u8) -> Stretch {
        const LONG: usize = 16;
        if scan.list.len() < LONG {
            return self.pass(0);
        }
        let item = self.rest().strip_prefix(b" ").unwrap_or(self.rest());
        if let Some(length @ ..=16) = empty_child(item, true, &self.lexicon) {
            item[..length].clone_into(&mut scan.empty);
        }
        let most = scan.wanted.filter(|&item| item >= scan.list.len()).unwrap_or(usize::MAX);
        let habits = Habits { separator, empty: &scan.empty };
        self.pass(read_items(self.rest(), habits, &mut scan.list, most))
    }

    /// The value from `start` to the cursor, unless an operator follows. Taking `10` from `10 * 4`
    /// or `10-20` would answer another question.
    pub(super) fn finish_value(&mut self, start: usize, content: Content) -> Value {
        let (value, rest) = (Value::new(content, start..self.at), self.rest());
        let before = short_prefix(rest, is_space);
        let end = before + short_prefix(&rest[before..], |byte| b"+-*/^%<~".contains(&byte));
        let operand = end + short_prefix(&rest[end..], is_space);
        let is_operator = match &rest[before..end] {
            // Around emphasis, and before a negative number, the spaces are lopsided.
            b"-" | b"*" | b"**" => (before == 0) == (operand == end),
            sign => matches!(sign, b"+" | b"/" | b"^" | b"%" | b"<<" | b"~"),
        };
        if !is_operator || !matches!(rest.get(operand), Some(b'0'..=b'9' | b'[' | b'(')) {
            return value;
        }
        self.at += operand;
        self.skip(|byte| byte.is_ascii_digit() || b"+-*/^".contains(&byte));
        let predicate = "is a calculation or a range; write the plain value";
        Value::bad(self.objection(start..self.at, predicate), value.extent())
    }
}

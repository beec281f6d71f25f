//! Lists, with or without brackets. A number alone is a list of one.

use super::number::number;
use super::plain::{self, Habits};
use super::vocabulary::{empty_child, resumes, truth};
use super::{
    Lexer, is_closer, is_opener, is_quote, is_space, prefix, quote, short_prefix, wrapper,
};
use crate::Error;
use crate::list::List;
use crate::notation::draft::{Fault, Numbers, Rows};
use crate::notation::text::{REFUSED_LINE, Span, is_break};

pub const DEEPEST_NESTING: usize = 64;

/// Why brackets gave no list.
pub struct Failure {
    pub fault: Fault,
    /// The brackets hold other things, as a tuple, an object or an aside does.
    pub other_content: bool,
}

/// A number, an empty child or a fault, and the length of its text.
type Item = (Result<Option<i64>, Error>, usize);

/// A list being read.
#[derive(Default)]
pub struct Scan {
    list: List,
    empty: Option<u64>,
    /// An item whose place is wanted, and that place once it is seen.
    wanted: Option<(usize, Span)>,
}

impl Scan {
    fn push(&mut self, item: Option<i64>, span: Span) {
        if let Some((wanted, place)) = &mut self.wanted
            && *wanted == self.list.len()
        {
            *place = span;
        }
        self.list.push(item);
    }
}

pub fn too_deep(at: usize) -> Fault {
    Fault::new(Error::too_large("the depth of nested brackets", DEEPEST_NESTING as u64), at..at + 1)
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'|')
}

impl Lexer<'_> {
    /// The place of one item of a list that was read before.
    pub fn locate_item(&mut self, list: &Span, bracketed: bool, item: usize) -> Span {
        let mut scan = Scan { wanted: Some((item, list.clone())), ..Scan::default() };
        self.within(list.clone(), |lexer| match bracketed {
            true => drop(lexer.group(&mut scan, 0)),
            false => drop(lexer.loose_items(&mut scan, true)),
        });
        scan.wanted.map_or(list.clone(), |(_, place)| place)
    }

    /// Whether a bracket, or a wrapper and its bracket, begins here.
    pub(super) fn at_brackets(&self) -> bool {
        is_opener(self.peek()) || wrapper::before_list(self.rest()).is_some()
    }

    /// Reads a list in brackets, flat or of rows. On failure the cursor is at the fault.
    pub(super) fn bracketed(&mut self) -> Result<Numbers, Failure> {
        let mut scan = Scan::default();
        let rows = self.group(&mut scan, self.depth)?;
        self.at += wrapper::after_list(self.rest());
        Ok(Numbers { list: scan.list, bracketed: true, rows, tabbed: false })
    }

    fn group(&mut self, scan: &mut Scan, depth: usize) -> Result<Option<Rows>, Failure> {
        let repeats = self.rest().starts_with(b"vec!");
        self.at += wrapper::before_list(self.rest()).unwrap_or(0);
        let (start, opener, first_item) = (self.at, self.peek(), scan.list.len());
        if depth >= DEEPEST_NESTING {
            return Err(Failure { fault: too_deep(start), other_content: false });
        }
        self.at += 1;
        let fail = |reason: String, span: Span, other_content| {
            Err(Failure { fault: Fault::new(Error::unreadable(reason), span), other_content })
        };
        let (mut separator, mut after_item) = (None, false);
        let (mut rows, mut children): (Option<Rows>, usize) = (None, 0);
        let mut only_child = None;
        loop {
            if let (Some(separator), None, false) = (separator, rows, after_item) {
                self.plain_items(scan, separator);
            }
            let more = self.skip_blanks();
            let (here, items) = (self.at..self.at + 1, scan.list.len() - first_item);
            let admitted = self.source.admit(self.at - start, || scan.list.numbers().len());
            if let Some(error) = admitted.err().or_else(|| self.source.refusal(self.at)) {
                return Err(Failure {
                    fault: Fault::new(error, start..start + 1),
                    other_content: false,
                });
            }
            let byte = self.peek();
            let scalars = items > 0 && rows.is_none();
            if more && is_closer(byte) {
                if !matches!([opener, byte], [b'(', b')'] | [b'[', b']'] | [b'{', b'}']) {
                    let reason = format!("{} does not close {}", quote(&[byte]), quote(&[opener]));
                    return fail(reason, here, items == 0);
                }
                if repeats && separator == Some(b';') {
                    return fail("write out the items of this list".into(), start..self.at, false);
                }
                self.at += 1;
                return Ok(match only_child.filter(|_| children == 1) {
                    // Parentheses only group, and so do any further brackets around rows.
                    Some(inner) if opener == b'(' || matches!(inner, Some(_)) => inner,
                    _ => rows,
                });
            }
            if more && is_separator(byte) {
                if *separator.get_or_insert(byte) != byte {
                    return fail(mixed_separators(), here, opener == b'(');
                }
                if !std::mem::take(&mut after_item) && rows.is_none() {
                    scan.push(None, here);
                }
                self.at += 1;
                continue;
            }

            let item_start = self.at;
            if let Some((item, length)) = self.item(true).filter(|_| more) {
                let span = item_start..item_start + length;
                if rows.is_some() {
                    return fail("a list of rows cannot also hold a number".into(), span, true);
                }
                if after_item && *separator.get_or_insert(b' ') != b' ' {
                    let line_start = self
                        .source
                        .get(start..item_start)
                        .iter()
                        .rev()
                        .find(|&&byte| !is_space(byte));
                    // The numbers on the lines after an unclosed list are the likelier cause.
                    if line_start.is_some_and(|&byte| is_break(byte)) {
                        let reason =
                            "this list is not closed, or lacks a separator where its line ends";
                        return fail(reason.into(), start..item_start, false);
                    }
                    return fail(mixed_separators(), span, false);
                }
                match self.checked(item, scalars) {
                    Ok(item) => scan.push(item, span),
                    Err(error) => {
                        let other_content = items == 0 && opener == b'(';
                        return Err(Failure { fault: Fault::new(error, span), other_content });
                    }
                }
                self.at += length;
            } else if more && !scalars && self.at_brackets() {
                if !self.reads_rows && opener != b'(' {
                    return fail("this list cannot hold lists".into(), here, true);
                }
                let before = scan.list.len();
                let inner = self.group(scan, depth + 1).map_err(|mut failure| {
                    failure.other_content |= children > 0;
                    failure
                })?;
                if children > 0 && (inner.is_some() || matches!(only_child, Some(Some(_)))) {
                    return fail("these lists are nested too deeply".into(), here, true);
                }
                rows.get_or_insert_default().add(before - first_item, scan.list.len() - before);
                (only_child, children) = (Some(inner), children + 1);
            } else {
                let rest = self.rest();
                let ends_tuple = truth(rest).is_some_and(|(_, length)| {
                    super::skip_decoration(&rest[length..])
                        .first()
                        .is_some_and(|&byte| is_closer(byte))
                });
                let other_content =
                    !scalars || ends_tuple || opener == b'(' && (items < 2 || resumes(rest));
                if !more || is_opener(byte) || resumes(rest) && !ends_tuple {
                    let reason =
                        format!("this list is not closed; end it with {}", closer_of(opener));
                    return fail(
                        reason,
                        start..start + 1,
                        other_content && (more || opener != b'['),
                    );
                }
                let ends = |byte| {
                    is_separator(byte)
                        || is_closer(byte)
                        || is_space(byte)
                        || is_quote(byte)
                        || is_break(byte)
                };
                let length = short_prefix(rest, |byte| !ends(byte)).max(1);
                let reason = match &rest[..length] {
                    word if word.starts_with(b"..") || word.starts_with("…".as_bytes()) => {
                        "this list was cut short; paste the whole of it".into()
                    }
                    word => format!(
                        "{} is neither a number nor an empty child such as null",
                        quote(word)
                    ),
                };
                return fail(reason, item_start..item_start + length, other_content);
            }
            after_item = true;
        }
    }

    /// A number or an empty child at the cursor, and its length.
    fn item(&self, between_separators: bool) -> Option<Item> {
        let rest = self.rest();
        if let Some((value, length)) = number(rest) {
            return Some((value.map(Some), length));
        }
        if let Some(length) = empty_child(rest, between_separators) {
            return Some((Ok(None), length));
        }
        let wrapper = wrapper::before_number(rest)?;
        let (value, length) = number(&rest[wrapper..])?;
        (rest.get(wrapper + length) == Some(&b')')).then(|| (value.map(Some), wrapper + length + 1))
    }

    /// Refuses the `000` of `1,000`, which would otherwise pass for an item of its own.
    fn checked(
        &self,
        item: Result<Option<i64>, Error>,
        follows_item: bool,
    ) -> Result<Option<i64>, Error> {
        let rest = self.rest();
        if follows_item && rest[0] == b'0' && short_prefix(rest, |byte| byte.is_ascii_digit()) == 3
        {
            let reason = "this could be a number of its own or a group of thousands; \
                          write numbers without separators or leading zeros";
            return Err(Error::unreadable(reason));
        }
        item
    }

    /// Takes the fast path, at the start of an item in a list that has proved to be long.
    fn plain_items(&mut self, scan: &mut Scan, separator: u8) {
        const LONG: usize = 16;
        if scan.list.len() < LONG {
            return;
        }
        let item = self.rest().trim_ascii_start();
        if let Some(length @ ..=8) = empty_child(item, true)
            // Among spaces, one letter or sign could be a name or start a comment.
            && (separator != b' ' || length > 1)
        {
            scan.empty = Some(plain::spelling(&item[..length]));
        }
        let wanted = scan.wanted.as_ref().map(|(item, _)| *item);
        let most = wanted.filter(|&item| item >= scan.list.len()).unwrap_or(usize::MAX);
        let habits = Habits { separator, empty: scan.empty };
        let (text, cursor) = self.with_text_before();
        self.at += plain::read_items(text, cursor, habits, &mut scan.list, most) - cursor;
    }

    /// Skips spaces, quotes, line breaks and comments inside brackets. False at the end of the text.
    pub(super) fn skip_blanks(&mut self) -> bool {
        loop {
            self.at += prefix(self.rest(), |byte| is_space(byte) || is_quote(byte));
            let rest = self.rest();
            let hash_comment = rest.starts_with(b"#") && empty_child(rest, true).is_none();
            if rest.starts_with(b"//")
                || hash_comment && !rest.get(1).is_some_and(u8::is_ascii_digit)
            {
                self.skip_to_line_end();
            } else if rest.is_empty() || is_break(rest[0]) {
                if !self.next_line() {
                    return false;
                }
                if self.in_comment {
                    self.at += prefix(self.rest(), is_space);
                    self.at += prefix(self.rest(), |byte| b"/#*".contains(&byte));
                }
            } else {
                return true;
            }
        }
    }

    /// Reads numbers and empty children with one kind of separator and no brackets. The cursor is
    /// at a number. A list that ends its line with a separator goes on below if it `may_wrap`.
    pub(super) fn loose(&mut self, may_wrap: bool) -> Result<Numbers, Fault> {
        let mut scan = Scan::default();
        let tabbed = self.loose_items(&mut scan, may_wrap)? == Some(b'\t');
        Ok(Numbers { list: scan.list, bracketed: false, rows: None, tabbed })
    }

    fn loose_items(&mut self, scan: &mut Scan, may_wrap: bool) -> Result<Option<u8>, Fault> {
        let (mut separator, mut fault) = (None, None);
        let mut next = self.item(false);
        while let Some((item, length)) = next {
            let span = self.at..self.at + length;
            match self.checked(item, scan.list.len() > 0) {
                Ok(item) => scan.push(item, span),
                Err(error) => {
                    scan.push(Some(0), span.clone());
                    fault = fault.or(Some(Fault::new(error, span)));
                }
            }
            self.at += length;
            let end = self.at;

            let gap =
                &self.rest()[..prefix(self.rest(), |byte| is_space(byte) || is_separator(byte))];
            let sign = gap.iter().copied().find(|&byte| is_separator(byte));
            let sign = sign.unwrap_or(if gap.contains(&b'\t') { b'\t' } else { b' ' });
            let count =
                if sign == b' ' { 1 } else { gap.iter().filter(|&&byte| byte == sign).count() };
            let continues = !gap.is_empty() && separator.unwrap_or(sign) == sign;
            self.at += gap.len();
            if continues
                && sign == b','
                && count == 1
                && (may_wrap || scan.list.len() > 2)
                && is_break(self.peek())
            {
                self.next_line();
                self.at += prefix(self.rest(), is_space);
            }
            next = self.item(is_separator(sign)).filter(|_| continues);
            if next.is_none() {
                self.at = end;
                break;
            }
            separator = Some(sign);
            (1..count).for_each(|_| scan.push(None, end..end + 1));
            next = self.after_plain_items(scan, sign).or(next);
        }
        fault.map_or(Ok(separator), Err)
    }

    /// Takes the fast path over a loose list. If it moves, returns the item that it stops at.
    fn after_plain_items(&mut self, scan: &mut Scan, separator: u8) -> Option<Item> {
        let start = self.at;
        self.plain_items(scan, separator);
        // What follows the last separator may be no item, so the item before it is read again.
        let (_, items) = self.source.get(start..self.at).split_last()?;
        let last = items.iter().rposition(|&byte| byte == separator || byte == b' ');
        self.at = start + last.map_or(0, |before| before + 1);
        scan.list.pop();
        self.item(is_separator(separator))
    }

    /// After a failure, moves past the broken list: to its closing bracket if that is in sight.
    pub(super) fn skip_broken_list(&mut self) {
        loop {
            let rest = self.rest();
            let line = &rest[..prefix(rest, |byte| {
                !is_break(byte)
                    && !is_closer(byte)
                    && !is_opener(byte)
                    && byte != b'='
                    && byte != b':'
                    && byte != REFUSED_LINE
            })];
            let goes_on = line.trim_ascii_end().ends_with(b",");
            let length = line.len();
            match rest.get(length) {
                Some(&byte) if is_closer(byte) => return self.at += length + 1,
                Some(&byte) if is_break(byte) && goes_on => {
                    self.at += length;
                    if !self.next_line() {
                        return;
                    }
                }
                _ => return,
            }
        }
    }
}

fn closer_of(opener: u8) -> &'static str {
    match opener {
        b'(' => "`)`",
        b'{' => "`}`",
        _ => "`]`",
    }
}

fn mixed_separators() -> String {
    "this list changes its separator here; put one kind between all its items".into()
}

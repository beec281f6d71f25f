//! Lists in brackets, flat or of rows.

use std::mem::take;

use super::items::Scan;
use super::lexer::{DEEPEST_NESTING, Lexer, too_deep};
use super::vocabulary::resumes;
use super::wrapper;
use crate::reader::draft::{Content, Extent, Value};
use crate::reader::text::bytes::{
    REFUSED_LINE, contains, is_break, is_closer, is_opener, is_quote, is_separator, is_space,
    prefix, short_prefix, skip_decoration,
};
use crate::reader::text::{Fault, Stretch, quote};

const MIXED_SEPARATORS: &str =
    "this list changes its separator here; put one kind between all its items";

/// Why brackets gave no list.
pub struct NoList {
    fault: Fault,
    /// They hold other things, as a tuple or an aside does. The fault is for where a list was due.
    is_other: bool,
}

fn failure<T>(reason: impl Into<String>, span: Stretch, is_other: bool) -> Result<T, NoList> {
    Err(NoList { fault: Fault::unreadable(reason, span), is_other })
}

/// One pair of brackets being read. It holds items or rows, never both.
#[derive(Default)]
struct Group {
    start: usize,
    opener: u8,
    depth: usize,
    items: usize,
    rows: usize,
    separator: Option<u8>,
    after_element: bool,
    /// Its last row has rows of its own.
    is_deep: bool,
}

impl Lexer<'_> {
    /// Whether a bracket, or a wrapper and its bracket, begins here.
    pub fn at_brackets(&self) -> bool {
        is_opener(self.peek()) || wrapper::before_list(self.rest()).is_some()
    }

    /// The list at the cursor, good or bad. An error, with the cursor unmoved, if the brackets hold
    /// something else.
    pub fn list_value(&mut self) -> Result<Value, Fault> {
        let (start, mut scan) = (self.at, Scan::default());
        let content = match self.group(&mut scan, 0) {
            Ok(has_rows) => {
                self.at += wrapper::after_list(self.rest());
                scan.finish(true, has_rows)
            }
            Err(NoList { fault, is_other: true }) => {
                self.at = start;
                return Err(fault);
            }
            Err(NoList { fault, .. }) => {
                self.skip_broken_list();
                Content::Bad(fault, Extent::List)
            }
        };
        Ok(self.finish_value(start, content))
    }

    /// Reads one pair of brackets, and returns whether they hold rows.
    pub(super) fn group(&mut self, scan: &mut Scan, depth: usize) -> Result<bool, NoList> {
        let wrapper = self.pass(wrapper::before_list(self.rest()).unwrap_or(0));
        let (start, opener, first_item) = (self.at, self.peek(), scan.list.len());
        if depth >= DEEPEST_NESTING {
            self.skip_to_line_end();
            return Err(NoList { fault: too_deep(start), is_other: false });
        }
        let mut group = Group { start, opener, depth, ..Group::default() };
        self.at += 1;
        if let Some(packed) = self.source.packed.get(&self.at).map(|packed| packed.list.clone()) {
            // Only a list that is the whole value can be shared as it is.
            match (depth, self.pass(1)) {
                (0, span) => scan.packed = Some((packed, span.start)),
                (_, span) => packed.iter().for_each(|item| scan.push(item, span.clone())),
            }
        }
        loop {
            if let Group { separator: Some(separator), rows: 0, after_element: false, .. } = group {
                self.plain_items(scan, separator);
            }
            group.items = if group.rows > 0 { 0 } else { scan.list.len() - first_item };
            let more = self.skip_blanks();
            let admitted = self.source.admit(self.at - start, || scan.list.numbers().len());
            let refused = || Some(self.source.refusals.get(&self.at)?.error.clone());
            if let Some(error) = admitted.err().or_else(refused) {
                return Err(NoList { fault: Fault::new(error, start..start + 1), is_other: false });
            }
            match self.peek() {
                _ if !more => return unclosed(&group, group.items == 0 && opener != b'['),
                byte if byte == closer(opener) => break,
                byte if is_separator(byte) => self.separator(&mut group, scan)?,
                _ => self.element(&mut group, scan)?,
            }
        }
        let (wrapper, whole) = (self.text(wrapper), start..self.at + 1);
        let builds_tree = || ["Tree", "tree", "build"].iter().any(|word| contains(wrapper, word));
        if opener == b'(' && group.rows > 1 && builds_tree() {
            return failure("give the tree as one list, in level order", whole, false);
        } else if wrapper == b"vec!" && group.separator == Some(b';') && group.items == 2 {
            return failure("write out the items of this list", whole, false);
        }
        self.at += 1;
        // Parentheses around one list only group it.
        let only_groups = opener == b'(' && group.rows == 1 && !group.is_deep;
        scan.row_ends.pop_if(|_| only_groups);
        Ok(group.rows > 0 && !only_groups)
    }

    fn separator(&mut self, group: &mut Group, scan: &mut Scan) -> Result<(), NoList> {
        if *group.separator.get_or_insert(self.peek()) != self.peek() {
            return failure(MIXED_SEPARATORS, self.at..self.at + 1, group.opener == b'(');
        }
        let here = self.pass(1);
        if !take(&mut group.after_element) && group.rows == 0 {
            scan.push(None, here);
        }
        Ok(())
    }

    fn element(&mut self, group: &mut Group, scan: &mut Scan) -> Result<(), NoList> {
        let (item, length) = match self.item(scan, true) {
            Some(found) => found,
            None if group.items == 0 && self.at_brackets() => return self.inner_list(group, scan),
            None => return self.not_an_item(group),
        };
        let (span, is_round) = (self.at..self.at + length, group.opener == b'(');
        let ends_item = self.rest().get(length).is_some_and(|&byte| is_separator(byte));
        if group.rows > 0 {
            return failure("a list of rows cannot also hold a number", span, true);
        } else if is_quote(self.behind()) && ends_item && !is_round {
            // Quotes around an item mean nothing, but in `["1,500"]` they take the comma in.
            return failure("an item in quotes must be one plain number", span, false);
        } else if group.after_element && *group.separator.get_or_insert(b' ') != b' ' {
            // A line break may have split a number, or these may be the values after the list.
            let before = self.text(group.start..self.at).iter().rfind(|&&byte| !is_space(byte));
            let reason = "this list is not closed, or lacks a separator where its line ends";
            return match before.is_some_and(|&byte| is_break(byte)) {
                true => failure(reason, group.start..self.at, false),
                false => failure(MIXED_SEPARATORS, span, false),
            };
        }
        let is_other = is_round && group.items == 0;
        let item = item.map_err(|error| NoList { fault: Fault::new(error, span), is_other })?;
        scan.push(item, self.pass(length));
        group.after_element = true;
        Ok(())
    }

    fn inner_list(&mut self, group: &mut Group, scan: &mut Scan) -> Result<(), NoList> {
        let (here, inner) = (self.at..self.at + 1, self.group(scan, group.depth + 1)?);
        if group.rows > 0 && (inner || group.is_deep) {
            return failure("these lists are nested too deeply", here, true);
        }
        scan.row_ends.extend((!inner).then_some(scan.list.len()));
        (group.rows, group.is_deep, group.after_element) = (group.rows + 1, inner, true);
        Ok(())
    }

    /// What is wrong with the text at the cursor.
    fn not_an_item(&self, group: &Group) -> Result<(), NoList> {
        let (rest, resumes) = (self.rest(), resumes(self.rest(), &self.lexicon));
        let word = &rest[..short_prefix(rest, |byte| !b",;|])} \t\"'`\n\r".contains(&byte)).max(1)];
        let after = skip_decoration(&rest[word.len()..]).strip_prefix(b",");
        let numbers_follow = matches!(after.map(skip_decoration), Some([b'0'..=b'9', ..]));
        let is_other = match group.opener {
            b'(' => group.items < 2 || resumes,
            _ => group.items == 0 && (!numbers_follow || resumes || group.rows > 0),
        };
        let reason = match word[0] {
            byte if is_opener(byte) && !group.after_element => {
                "a list cannot hold both numbers and lists; write it flat, or close it".into()
            }
            byte if is_opener(byte) || resumes => return unclosed(group, is_other),
            byte if is_closer(byte) => {
                format!("{} does not close {}", quote(&[byte]), quote(&[group.opener]))
            }
            _ if word.starts_with(b"..") || word.starts_with("…".as_bytes()) => {
                "this list was cut short; paste the whole of it".into()
            }
            _ => format!("{} is neither a number nor an empty child such as null", quote(word)),
        };
        failure(reason, self.at..self.at + word.len(), is_other)
    }

    /// Skips spaces, quotes, line breaks and comments inside brackets. False at the end of the text.
    fn skip_blanks(&mut self) -> bool {
        loop {
            self.skip(|byte| is_space(byte) || is_quote(byte));
            let is_hashed =
                self.rest().starts_with(b"# ") && self.item(&Scan::default(), true).is_none();
            if is_hashed || self.rest().starts_with(b"//") {
                self.skip_to_line_end();
            } else if !is_break(self.peek()) {
                return true;
            } else if !self.next_line() {
                return false;
            } else if self.in_comment {
                self.skip(is_space);
                self.skip(|byte| b"/#*".contains(&byte));
            }
        }
    }

    /// Moves from a fault past the rest of its list, if that list's end is in sight.
    fn skip_broken_list(&mut self) {
        let is_content = |byte| !b"\n\r[](){}=:".contains(&byte) && byte != REFUSED_LINE;
        loop {
            let (line, after) = self.rest().split_at(prefix(self.rest(), is_content));
            let next = after.first().copied().unwrap_or(b' ');
            let (closes, goes_on) =
                (is_closer(next), is_break(next) && line.trim_ascii().ends_with(b","));
            self.at += if closes || goes_on { line.len() + usize::from(closes) } else { 0 };
            if !goes_on || !self.next_line() {
                return;
            }
        }
    }
}

fn closer(opener: u8) -> u8 {
    match opener {
        b'(' => b')',
        b'{' => b'}',
        _ => b']',
    }
}

fn unclosed<T>(group: &Group, is_other: bool) -> Result<T, NoList> {
    let reason = format!("this list is not closed; end it with {}", quote(&[closer(group.opener)]));
    failure(reason, group.start..group.start + 1, is_other)
}

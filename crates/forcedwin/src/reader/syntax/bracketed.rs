//! Lists in brackets, flat or of rows.

use super::items::Scan;
use super::lexer::{DEEPEST_NESTING, Lexer};
use super::vocabulary::{empty_child, resumes, truth};
use super::wrapper;
use crate::model::{Error, Kind};
use crate::reader::draft::{Content, Extent, Fault, Literal, Numbers};
use crate::reader::text::bytes::{
    REFUSED_LINE, contains, is_break, is_closer, is_opener, is_quote, is_separator, is_space,
    prefix, short_prefix, skip_decoration,
};
use crate::reader::text::{Stretch, quote};

const MIXED_SEPARATORS: &str =
    "this list changes its separator here; put one kind between all its items";

pub fn too_deep(at: usize) -> Fault {
    Fault::new(Error::too_large("the depth of nested brackets", DEEPEST_NESTING as u64), at..at + 1)
}

/// Why brackets gave no list.
pub enum NoList {
    Broken(Fault),
    /// They hold other things, as a tuple or an aside does. The fault is for where a list was due.
    OtherContent(Fault),
    TooDeep(Fault),
}

fn failure(reason: impl Into<String>, span: Stretch, other_content: bool) -> NoList {
    let fault = Fault::new(Error::unreadable(reason), span);
    if other_content { NoList::OtherContent(fault) } else { NoList::Broken(fault) }
}

/// One pair of brackets being read. It holds items or rows, never both.
struct Group {
    start: usize,
    opener: u8,
    first_item: usize,
    separator: Option<u8>,
    after_element: bool,
    rows: usize,
    /// Its last row has rows of its own.
    is_deep: bool,
}

impl Group {
    fn items(&self, scan: &Scan) -> usize {
        if self.rows > 0 { 0 } else { scan.list.len() - self.first_item }
    }

    fn closer(&self) -> u8 {
        match self.opener {
            b'(' => b')',
            b'{' => b'}',
            _ => b']',
        }
    }
}

impl Lexer<'_> {
    /// Whether a bracket, or a wrapper and its bracket, begins here.
    pub fn at_brackets(&self) -> bool {
        is_opener(self.peek()) || wrapper::before_list(self.rest()).is_some()
    }

    /// The list at the cursor, good or bad. An error, with the cursor unmoved, if the brackets hold
    /// something else.
    pub fn list_value(&mut self) -> Result<Literal, Fault> {
        let (start, mut scan) = (self.at, Scan::default());
        let content = match self.group(&mut scan, self.depth) {
            Ok(has_rows) => {
                self.at += wrapper::after_list(self.rest());
                Content::Numbers(Numbers {
                    row_ends: has_rows.then(|| scan.row_ends[..].into()),
                    list: scan.finish(),
                    bracketed: true,
                    tabbed: false,
                })
            }
            Err(NoList::OtherContent(fault)) => {
                self.at = start;
                return Err(fault);
            }
            Err(NoList::TooDeep(fault)) => {
                self.skip_to_line_end();
                Content::Bad(fault, Extent::List)
            }
            Err(NoList::Broken(fault)) => {
                self.skip_broken_list();
                Content::Bad(fault, Extent::List)
            }
        };
        Ok(self.refuse_arithmetic(Literal { content, span: start..self.at }))
    }

    /// Reads one pair of brackets, and returns whether they hold rows.
    pub(super) fn group(&mut self, scan: &mut Scan, depth: usize) -> Result<bool, NoList> {
        let is_rust = self.rest().starts_with(b"vec!");
        let wrapper = &self.rest()[..wrapper::before_list(self.rest()).unwrap_or(0)];
        let builds_tree = ["Tree", "tree", "build"].iter().any(|word| contains(wrapper, word));
        self.at += wrapper.len();
        if depth >= DEEPEST_NESTING {
            return Err(NoList::TooDeep(too_deep(self.at)));
        }
        let mut group = Group {
            start: self.at,
            opener: self.peek(),
            first_item: scan.list.len(),
            separator: None,
            after_element: false,
            rows: 0,
            is_deep: false,
        };
        self.at += 1;
        if let Some(packed) = self.source.packed(self.at).map(|packed| packed.list.clone()) {
            let span = self.at..self.at + 1;
            self.at += 1;
            // Only a list that is the whole value can be shared as it is.
            match depth == self.depth {
                true => scan.packed = Some((packed, span)),
                false => packed.iter().for_each(|item| scan.push(item, span.clone())),
            }
        }
        loop {
            if let Group { separator: Some(separator), rows: 0, after_element: false, .. } = group {
                self.plain_items(scan, separator);
            }
            let more = self.skip_blanks();
            let admitted = self.source.admit(self.at - group.start, || scan.list.numbers().len());
            let refused = || Some(self.source.refusal(self.at)?.error.clone());
            if let Some(error) = admitted.err().or_else(refused) {
                return Err(NoList::Broken(Fault::new(error, group.start..group.start + 1)));
            }
            match self.peek() {
                _ if !more => {
                    return Err(
                        self.unclosed(&group, group.items(scan) == 0 && group.opener != b'[')
                    );
                }
                byte if byte == group.closer() => break,
                byte if is_separator(byte) => self.separator(&mut group, scan)?,
                _ => self.element(&mut group, scan, depth)?,
            }
        }
        if builds_tree && group.opener == b'(' && group.rows > 1 {
            let reason = "give the tree as one list, in level order";
            return Err(failure(reason, group.start..self.at + 1, false));
        }
        if is_rust && group.separator == Some(b';') && group.items(scan) == 2 {
            return Err(failure(
                "write out the items of this list",
                group.start..self.at + 1,
                false,
            ));
        }
        self.at += 1;
        // Parentheses around one list only group it.
        let only_groups = group.opener == b'(' && group.rows == 1 && !group.is_deep;
        scan.row_ends.pop_if(|_| only_groups);
        Ok(group.rows > 0 && !only_groups)
    }

    fn separator(&mut self, group: &mut Group, scan: &mut Scan) -> Result<(), NoList> {
        let here = self.at..self.at + 1;
        if *group.separator.get_or_insert(self.peek()) != self.peek() {
            return Err(failure(MIXED_SEPARATORS, here, group.opener == b'('));
        }
        // Quotes around an item mean nothing, but in `["1,500"]` they make the separator a part of it.
        let mut before = self
            .source
            .get(group.start..self.at)
            .iter()
            .rev()
            .skip_while(|byte| byte.is_ascii_digit() || **byte == b'-');
        if group.opener != b'('
            && self.source.get(self.at - 1..self.at)[0].is_ascii_digit()
            && before.next().is_some_and(|&byte| is_quote(byte))
        {
            return Err(failure(
                "an item in quotes must be one number, without separators",
                here,
                false,
            ));
        }
        if !std::mem::take(&mut group.after_element) && group.rows == 0 {
            scan.push(None, here);
        }
        self.at += 1;
        Ok(())
    }

    fn element(&mut self, group: &mut Group, scan: &mut Scan, depth: usize) -> Result<(), NoList> {
        let Some((item, length)) = self.item(scan, true) else {
            return match group.items(scan) == 0 && self.at_brackets() {
                true => self.inner_list(group, scan, depth),
                false => Err(self.not_an_item(group, group.items(scan))),
            };
        };
        let span = self.at..self.at + length;
        if group.rows > 0 {
            return Err(failure("a list of rows cannot also hold a number", span, true));
        }
        if group.after_element && *group.separator.get_or_insert(b' ') != b' ' {
            let mut before = self.source.get(group.start..self.at).iter().rev();
            // A line break may have split a number, or these may be the values after the list.
            return Err(
                match before.find(|&&byte| !is_space(byte)).is_some_and(|&byte| is_break(byte)) {
                    true => failure(
                        "this list is not closed, or lacks a separator where its line ends",
                        group.start..self.at,
                        false,
                    ),
                    false => failure(MIXED_SEPARATORS, span, false),
                },
            );
        }
        match item {
            Ok(item) => scan.push(item, span),
            Err(error) if group.items(scan) == 0 && group.opener == b'(' => {
                return Err(NoList::OtherContent(Fault::new(error, span)));
            }
            Err(error) => return Err(NoList::Broken(Fault::new(error, span))),
        }
        (self.at, group.after_element) = (self.at + length, true);
        Ok(())
    }

    fn inner_list(
        &mut self,
        group: &mut Group,
        scan: &mut Scan,
        depth: usize,
    ) -> Result<(), NoList> {
        let here = self.at..self.at + 1;
        // For a game that takes no rows, a list of lists is many cases.
        let takes_rows =
            |game| self.lexicon.takes(game, |kind| matches!(kind, Kind::Pairs | Kind::Rows));
        if !self.lexicon.focus.is_none_or(takes_rows) && group.opener != b'(' {
            return Err(failure("this list cannot hold lists", here, true));
        }
        let inner = self.group(scan, depth + 1).map_err(|failure| match failure {
            NoList::Broken(fault) if group.rows > 0 && !fault.error.is_budget() => {
                NoList::OtherContent(fault)
            }
            other => other,
        })?;
        if group.rows > 0 && (inner || group.is_deep) {
            return Err(failure("these lists are nested too deeply", here, true));
        }
        scan.row_ends.extend((!inner).then_some(scan.list.len()));
        (group.rows, group.is_deep, group.after_element) = (group.rows + 1, inner, true);
        Ok(())
    }

    fn unclosed(&self, group: &Group, other_content: bool) -> NoList {
        let reason = format!("this list is not closed; end it with {}", quote(&[group.closer()]));
        failure(reason, group.start..group.start + 1, other_content)
    }

    /// What is wrong with the text at the cursor, after this many good items.
    fn not_an_item(&self, group: &Group, items: usize) -> NoList {
        let rest = self.rest();
        let ends = |byte| {
            is_separator(byte)
                || is_closer(byte)
                || is_space(byte)
                || is_quote(byte)
                || is_break(byte)
        };
        let word = &rest[..short_prefix(rest, |byte| !ends(byte)).max(1)];
        let after = skip_decoration(&rest[word.len()..]);
        let ends_tuple = truth(word, &self.lexicon).is_some()
            && after.first().is_some_and(|&byte| is_closer(byte));
        let numbers_follow = after
            .strip_prefix(b",")
            .is_some_and(|next| skip_decoration(next).first().is_some_and(u8::is_ascii_digit));
        let other_content = ends_tuple
            || match group.opener {
                b'(' => items < 2 || resumes(rest, &self.lexicon),
                _ => {
                    items == 0
                        && (!numbers_follow || resumes(rest, &self.lexicon) || group.rows > 0)
                }
            };
        let reason = match word {
            [byte, ..] if is_opener(*byte) && !group.after_element => {
                "a list cannot hold both numbers and lists; write it flat, or close it".into()
            }
            [byte, ..] if is_opener(*byte) || resumes(rest, &self.lexicon) => {
                return self.unclosed(group, other_content);
            }
            [byte, ..] if is_closer(*byte) => {
                format!("{} does not close {}", quote(&[*byte]), quote(&[group.opener]))
            }
            _ if word.starts_with(b"..") || word.starts_with("…".as_bytes()) => {
                "this list was cut short; paste the whole of it".into()
            }
            _ => format!("{} is neither a number nor an empty child such as null", quote(word)),
        };
        failure(reason, self.at..self.at + word.len(), other_content)
    }

    /// Skips spaces, quotes, line breaks and comments inside brackets. False at the end of the text.
    pub(super) fn skip_blanks(&mut self) -> bool {
        loop {
            self.at += prefix(self.rest(), |byte| is_space(byte) || is_quote(byte));
            let rest = self.rest();
            let hash_comment = matches!(rest, [b'#', b' ' | b'#', ..])
                && empty_child(rest, true, &self.lexicon).is_none();
            if rest.starts_with(b"//") || hash_comment {
                self.skip_to_line_end();
            } else if let Some(length) = block_comment(rest) {
                self.at += length;
            } else if !is_break(self.peek()) {
                return true;
            } else if !self.next_line() {
                return false;
            } else if self.in_comment {
                self.at += prefix(self.rest(), is_space);
                self.at += prefix(self.rest(), |byte| b"/#*".contains(&byte));
            }
        }
    }

    /// Moves from a fault past the rest of its list, if that list's end is in sight.
    fn skip_broken_list(&mut self) {
        let is_content = |byte| {
            !is_break(byte)
                && !is_closer(byte)
                && !is_opener(byte)
                && ![b'=', b':', REFUSED_LINE].contains(&byte)
        };
        loop {
            let (line, after) = self.rest().split_at(prefix(self.rest(), is_content));
            let closes = after.first().is_some_and(|&byte| is_closer(byte));
            let goes_on = after.first().is_some_and(|&byte| is_break(byte))
                && line.trim_ascii_end().ends_with(b",");
            if closes || goes_on {
                self.at += line.len() + usize::from(closes);
            }
            if !goes_on || !self.next_line() {
                return;
            }
        }
    }
}

/// The length of a short `/* ... */` within one line.
fn block_comment(bytes: &[u8]) -> Option<usize> {
    let inner = bytes.strip_prefix(b"/*")?;
    Some(memchr::memmem::find(&inner[..short_prefix(inner, |byte| !is_break(byte))], b"*/")? + 4)
}

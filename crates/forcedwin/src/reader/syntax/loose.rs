//! Numbers without brackets. They may be one value, several, or a list: `placement` decides.

use super::items::Scan;
use super::lexer::Lexer;
use super::number::number;
use crate::model::Kind;
use crate::reader::draft::{Content, Extent, Value};
use crate::reader::lexicon::Meaning;
use crate::reader::text::Fault;
use crate::reader::text::bytes::{is_break, is_separator, is_space};

impl Lexer<'_> {
    /// The value that begins with a number of `length` bytes, for the name before it if there is one.
    pub(super) fn numbers_for(&mut self, name: Option<Meaning>, length: usize) -> Value {
        let (start, kind) = (self.at, name.and_then(|name| self.lexicon.kind(name)));
        let is_list = matches!(kind, Some(Kind::List | Kind::ListWithGaps));
        // In `max=10 40` the 40 is a value of its own, but in `1,500` and `1 000` nothing is.
        let after = &self.rest()[length..];
        let is_grouped = matches!(after, [b',', b'0'..=b'9', ..] | [b' ', b'0', b'0'..=b'9', ..]);
        let content = match kind {
            Some(&Kind::Integer) if !is_grouped => self.one_number(length),
            Some(&Kind::Size) => {
                self.attempt(Self::size).unwrap_or_else(|| self.unbracketed(false))
            }
            _ => self.unbracketed(is_list),
        };
        self.finish_value(start, content)
    }

    /// Reads `3x4` as if it were `[3,4]`. Only the name before it tells it from 3 and the name `x`.
    fn size(&mut self) -> Option<Content> {
        let (start, digits) = (self.at, self.skip(|byte| byte.is_ascii_digit()));
        let (rows, _) = number(self.text(digits), &self.lexicon)?;
        // Cleaning has made `*` of `×`.
        [b"x", b"X", b"*"].into_iter().find(|sign| self.skip_sign(*sign))?;
        let (columns, length) = number(self.rest(), &self.lexicon)?;
        self.at += length;
        Some(match rows.and_then(|rows| Ok(vec![rows, columns?])) {
            Ok(sides) => Scan { list: sides.into(), ..Scan::default() }.finish(true, false),
            Err(error) => Content::Bad(Fault::new(error, start..self.at), Extent::List),
        })
    }

    /// One number or one list, where commas separate values and so join no list.
    pub fn single_value(&mut self) -> Option<Value> {
        if self.at_brackets() {
            return self.list_value().ok();
        }
        let (start, (_, length)) = (self.at, number(self.rest(), &self.lexicon)?);
        Some(Value::new(self.one_number(length), start..self.at))
    }

    fn one_number(&mut self, length: usize) -> Content {
        let span = self.pass(length);
        self.within(span, |lexer| lexer.unbracketed(false))
    }

    fn unbracketed(&mut self, is_list: bool) -> Content {
        let mut scan = Scan::default();
        match self.loose_items(&mut scan, is_list) {
            None => scan.finish(false, false),
            Some(fault) if scan.list.len() == 1 => Content::Bad(fault, Extent::Number),
            Some(fault) if scan.list.has_gaps() => Content::Bad(fault, Extent::List),
            Some(fault) => Content::Bad(fault, Extent::Case),
        }
    }

    /// Reads items for as long as one kind of separator joins them, and gives the first fault. A
    /// comma at the end of a line carries a list on, but not a pair of numbers.
    pub(super) fn loose_items(&mut self, scan: &mut Scan, is_list: bool) -> Option<Fault> {
        let (mut fault, mut end) = (None, self.at);
        let mut next = self.item(scan, false);
        while let Some((item, length)) = next {
            let span = self.pass(length);
            scan.push(item.clone().unwrap_or(Some(0)), span.clone());
            (fault, end) = (fault.or(item.err().map(|error| Fault::new(error, span))), self.at);

            let (sign, count) = self.skip_separators();
            let continues = self.at > end && *scan.separator.get_or_insert(sign) == sign;
            let may_wrap = sign == b',' && count == 1 && (is_list || scan.list.len() > 2);
            if continues && may_wrap && is_break(self.peek()) && self.next_line() {
                self.skip(is_space);
            }
            next = self.item(scan, is_separator(sign) || scan.list.len() > 2).filter(|_| continues);
            if next.is_none() {
                break;
            }
            (1..count).for_each(|_| scan.push(None, end..end + 1));
            // The last plain item is read again, since only what follows tells if `n` is a name.
            let plain = self.plain_items(scan, sign);
            if let Some((_, items)) = self.text(&plain).split_last() {
                let last = items.iter().rposition(|&byte| byte == sign || byte == b' ');
                self.at = plain.start + last.map_or(0, |before| before + 1);
                scan.list.pop();
                next = self.item(scan, true);
            }
        }
        self.at = end;
        fault
    }

    /// Skips what stands between two items. Returns the separator, and how often it stood there.
    fn skip_separators(&mut self) -> (u8, usize) {
        let gap = self.skip(|byte| is_space(byte) || is_separator(byte));
        let gap = self.text(gap);
        let sign = gap.iter().copied().find(|&byte| is_separator(byte));
        let sign = sign.unwrap_or(if gap.contains(&b'\t') { b'\t' } else { b' ' });
        (sign, if sign == b' ' { 1 } else { gap.iter().filter(|&&byte| byte == sign).count() })
    }
}

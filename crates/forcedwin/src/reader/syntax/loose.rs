//! Numbers without brackets. They may be one value, several, or a list: `placement` decides.

use std::sync::Arc;

use super::items::Scan;
use super::lexer::Lexer;
use super::number::number;
use crate::model::Kind;
use crate::reader::draft::{Content, Extent, Fault, Literal, Numbers};
use crate::reader::lexicon::Meaning;
use crate::reader::text::bytes::{is_break, is_separator, is_space, prefix, short_prefix};

impl Lexer<'_> {
    /// The value that begins with a number of `length` bytes, for the name before it if there is one.
    pub(super) fn numbers_for(&mut self, name: Option<Meaning>, length: usize) -> Literal {
        let kind = name.and_then(|name| self.lexicon.kind(name));
        let is_list = matches!(kind, Some(Kind::List | Kind::ListWithGaps));
        // In `max=10 40` the 40 is a value of its own, but in `1,500` and `1 000` nothing is.
        let grouped = matches!(
            self.rest()[length..],
            [b',', b'0'..=b'9', ..] | [b' ', b'0', b'0'..=b'9', ..]
        );
        match kind {
            Some(&Kind::Integer) if !grouped => {
                let value = self.unbracketed_in(length);
                self.refuse_arithmetic(value)
            }
            Some(&Kind::Size) => self.size().unwrap_or_else(|| self.unbracketed(false)),
            _ => self.unbracketed(is_list),
        }
    }

    /// Reads `3x4` as if it were `[3,4]`. Only the name before it tells it from 3 and the name `x`.
    pub(super) fn size(&mut self) -> Option<Literal> {
        let (start, rest) = (self.at, self.rest());
        let first = short_prefix(rest, |byte| byte.is_ascii_digit());
        // Cleaning has made `*` of `×`.
        let [b'x' | b'X' | b'*', second @ ..] =
            &rest[first + short_prefix(&rest[first..], is_space)..]
        else {
            return None;
        };
        let second = &second[short_prefix(second, is_space)..];
        let ((rows, _), (columns, length)) =
            number(&rest[..first], &self.lexicon).zip(number(second, &self.lexicon))?;
        self.at += rest.len() - second.len() + length;
        let content = match rows.and_then(|rows| Ok(vec![rows, columns?])) {
            Ok(sides) => Content::Numbers(Numbers {
                list: Arc::new(sides.into()),
                bracketed: true,
                ..Numbers::default()
            }),
            Err(error) => Content::Bad(Fault::new(error, start..self.at), Extent::List),
        };
        Some(self.refuse_arithmetic(Literal { content, span: start..self.at }))
    }

    /// One number or one list, where commas separate values and so join no list.
    pub fn single_value(&mut self) -> Option<Literal> {
        if self.at_brackets() {
            return self.list_value().ok();
        }
        let (_, length) = number(self.rest(), &self.lexicon)?;
        Some(self.unbracketed_in(length))
    }

    /// The numbers at the cursor, read no further than `length` bytes.
    pub fn unbracketed_in(&mut self, length: usize) -> Literal {
        let value = self.within(self.at..self.at + length, |lexer| lexer.unbracketed(false));
        self.at = value.span.end;
        value
    }

    fn unbracketed(&mut self, is_list: bool) -> Literal {
        let (start, mut scan) = (self.at, Scan::default());
        let content = match self.loose_items(&mut scan, is_list) {
            Ok(separator) => {
                let tabbed = separator == Some(b'\t');
                Content::Numbers(Numbers { list: scan.finish(), tabbed, ..Numbers::default() })
            }
            Err(fault) if scan.list.len() == 1 => Content::Bad(fault, Extent::Number),
            Err(fault) if scan.list.has_gaps() => Content::Bad(fault, Extent::List),
            Err(fault) => Content::Bad(fault, Extent::Case),
        };
        self.refuse_arithmetic(Literal { content, span: start..self.at })
    }

    /// Reads items for as long as one kind of separator joins them, and returns that. A comma at
    /// the end of a line carries a list on, but not a pair of numbers.
    pub(super) fn loose_items(
        &mut self,
        scan: &mut Scan,
        is_list: bool,
    ) -> Result<Option<u8>, Fault> {
        let (mut separator, mut fault) = (None, None);
        let mut next = self.item(scan, false);
        while let Some((item, length)) = next {
            let (span, end) = (self.at..self.at + length, self.at + length);
            scan.push(item.clone().unwrap_or(Some(0)), span.clone());
            fault = fault.or(item.err().map(|error| Fault::new(error, span)));
            self.at = end;

            let (sign, count) = self.skip_separators();
            let continues = self.at > end && separator.unwrap_or(sign) == sign;
            let may_wrap = sign == b',' && count == 1 && (is_list || scan.list.len() > 2);
            if continues && may_wrap && is_break(self.peek()) && self.next_line() {
                self.at += prefix(self.rest(), is_space);
            }
            next = self.item(scan, is_separator(sign) || scan.list.len() > 2).filter(|_| continues);
            if next.is_none() {
                self.at = end;
                break;
            }
            separator = Some(sign);
            (1..count).for_each(|_| scan.push(None, end..end + 1));
            if self.skip_plain_items(scan, sign) {
                next = self.item(scan, true);
            }
        }
        fault.map_or(Ok(separator), Err)
    }

    /// Skips what stands between two items. Returns the separator, and how often it stood there.
    fn skip_separators(&mut self) -> (u8, usize) {
        let gap = &self.rest()[..prefix(self.rest(), |byte| is_space(byte) || is_separator(byte))];
        let sign = gap.iter().copied().find(|&byte| is_separator(byte));
        let sign = sign.unwrap_or(if gap.contains(&b'\t') { b'\t' } else { b' ' });
        let count = if sign == b' ' { 1 } else { gap.iter().filter(|&&byte| byte == sign).count() };
        self.at += gap.len();
        (sign, count)
    }

    /// Takes the fast path, and returns whether it moved.
    fn skip_plain_items(&mut self, scan: &mut Scan, separator: u8) -> bool {
        let start = self.at;
        self.plain_items(scan, separator);
        // The last item is read again, since only what follows tells whether an `n` is a name.
        let Some((_, items)) = self.source.get(start..self.at).split_last() else { return false };
        let last = items.iter().rposition(|&byte| byte == separator || byte == b' ');
        self.at = start + last.map_or(0, |before| before + 1);
        scan.list.pop();
        true
    }
}

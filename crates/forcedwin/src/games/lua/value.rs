//! Lua values as bytes. Equal values have equal bytes, so a state's bytes are its exact key.
//!
//! A value is a tag and what follows it. A table is two hints of size, its items from 1 up, `NIL`,
//! its other keys and values in the order of their bytes, and `NIL` again.

use crate::model::words::plain;

pub const NIL: u8 = 0;
pub const FALSE: u8 = 1;
pub const TRUE: u8 = 2;
/// Then a count, whose lowest bit is the sign.
pub const INTEGER: u8 = 3;
/// Then eight bytes. A whole number is never one.
pub const FLOAT: u8 = 4;
/// Then a count of bytes, and those.
pub const TEXT: u8 = 5;
pub const TABLE: u8 = 6;
/// Then eight bytes: an integer so large that a count would be slow to write and to read.
pub const WIDE: u8 = 7;
/// Every later tag is a small integer, and this one is 0.
const ZERO: i64 = 16;

#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub enum LuaValue {
    Nil,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    Table(Vec<LuaValue>, Vec<(LuaValue, LuaValue)>),
}

/// A value, or the start of a table with the room that its two parts need.
pub enum Token<'a> {
    Nil,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(&'a [u8]),
    Table(u8, u8),
}

fn put_count(out: &mut Vec<u8>, mut count: u64) {
    while count >= 0x80 {
        out.push(count as u8 | 0x80);
        count >>= 7;
    }
    out.push(count as u8);
}

#[inline(always)]
pub fn put_integer(out: &mut Vec<u8>, number: i64) {
    if (-8..240).contains(&number) {
        return out.push((number + ZERO) as u8);
    }
    if (-1 << 20..1 << 20).contains(&number) {
        out.push(INTEGER);
        return put_count(out, (number << 1 ^ number >> 63) as u64);
    }
    out.push(WIDE);
    out.extend_from_slice(&number.to_le_bytes());
}

/// The integer that the bytes of one value hold, if it is one.
#[inline(always)]
pub fn integer(bytes: &[u8]) -> Option<i64> {
    match *bytes {
        [small] if small > WIDE => Some(i64::from(small) - ZERO),
        [WIDE, ref rest @ ..] => rest.first_chunk().copied().map(i64::from_le_bytes),
        [INTEGER, ref rest @ ..] => Some(Decoder(rest).signed()),
        _ => None,
    }
}

pub fn put_text(out: &mut Vec<u8>, text: &[u8]) {
    out.push(TEXT);
    put_count(out, text.len() as u64);
    out.extend_from_slice(text);
}

/// Bytes that hold whole values.
pub struct Decoder<'a>(pub &'a [u8]);

impl<'a> Decoder<'a> {
    #[inline]
    fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }

    #[inline]
    fn count(&mut self) -> u64 {
        let (mut count, mut shift) = (0, 0);
        loop {
            let byte = self.take(1)[0];
            count |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return count;
            }
            shift += 7;
        }
    }

    #[inline]
    fn signed(&mut self) -> i64 {
        let count = self.count();
        (count >> 1) as i64 ^ -((count & 1) as i64)
    }

    #[inline(always)]
    pub fn token(&mut self) -> Token<'a> {
        match self.take(1)[0] {
            NIL => Token::Nil,
            tag @ (FALSE | TRUE) => Token::Bool(tag == TRUE),
            INTEGER => Token::Integer(self.signed()),
            WIDE => Token::Integer(i64::from_le(bytemuck::pod_read_unaligned(self.take(8)))),
            FLOAT => Token::Float(bytemuck::pod_read_unaligned(self.take(8))),
            TEXT => {
                let length = self.count() as usize;
                Token::Text(self.take(length))
            }
            TABLE => Token::Table(self.take(1)[0], self.take(1)[0]),
            small => Token::Integer(i64::from(small) - ZERO),
        }
    }

    /// The next value, if it is an integer. Otherwise nothing is passed.
    #[inline(always)]
    pub fn integer(&mut self) -> Option<i64> {
        let is_integer = self.0[0] >= WIDE || self.0[0] == INTEGER;
        if is_integer && let Token::Integer(number) = self.token() { Some(number) } else { None }
    }

    /// Whether this part of a table has another value. If not, its end is passed.
    #[inline]
    pub fn has_more(&mut self) -> bool {
        self.0[0] != NIL || self.take(1).is_empty()
    }

    /// The bytes of the next value.
    #[inline]
    pub fn raw(&mut self) -> &'a [u8] {
        if self.0[0] > WIDE { self.take(1) } else { self.raw_with_body() }
    }

    fn raw_with_body(&mut self) -> &'a [u8] {
        let start = self.0;
        if let Token::Table(..) = self.token() {
            for _part in 0..2 {
                while self.has_more() {
                    self.raw();
                }
            }
        }
        &start[..start.len() - self.0.len()]
    }

    /// Gives `take` the bytes of each item. False unless the next value is a list and no more.
    pub fn list(&mut self, mut take: impl FnMut(&'a [u8])) -> bool {
        let Token::Table(_, 0) = self.token() else { return false };
        while self.has_more() {
            take(self.raw());
        }
        true
    }

    pub fn value(&mut self) -> LuaValue {
        match self.token() {
            Token::Nil => LuaValue::Nil,
            Token::Bool(truth) => LuaValue::Bool(truth),
            Token::Integer(number) => LuaValue::Integer(number),
            Token::Float(number) => LuaValue::Float(number),
            Token::Text(text) => LuaValue::Text(String::from_utf8_lossy(text).into_owned()),
            Token::Table(..) => {
                let items = std::iter::from_fn(|| self.has_more().then(|| self.value())).collect();
                let pair = || self.has_more().then(|| (self.value(), self.value()));
                LuaValue::Table(items, std::iter::from_fn(pair).collect())
            }
        }
    }
}

impl LuaValue {
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Table(items.into_iter().collect(), Vec::new())
    }

    pub fn integers(numbers: impl IntoIterator<Item = i64>) -> Self {
        Self::list(numbers.into_iter().map(Self::Integer))
    }

    /// Bytes for Lua to read. They are no key, since the pairs are not put in order.
    pub fn bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.put(&mut out);
        out
    }

    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Self::Nil => out.push(NIL),
            Self::Bool(truth) => out.push(if *truth { TRUE } else { FALSE }),
            Self::Integer(number) => put_integer(out, *number),
            Self::Float(number) => out.extend([FLOAT].into_iter().chain(number.to_ne_bytes())),
            Self::Text(text) => put_text(out, text.as_bytes()),
            Self::Table(items, pairs) => {
                out.extend([TABLE, 0, 0]);
                items.iter().for_each(|item| item.put(out));
                out.push(NIL);
                pairs.iter().flat_map(|(key, value)| [key, value]).for_each(|part| part.put(out));
                out.push(NIL);
            }
        }
    }

    /// The member of a table with this name.
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Table(_, pairs) = self else { return None };
        pairs.iter().find(|(key, _)| key.text() == Some(name)).map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The items of a table that is a list and no more.
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::Table(items, pairs) if pairs.is_empty() => Some(items),
            _ => None,
        }
    }

    /// Its name as a move, or else what it is and why that is no move.
    pub fn move_name(&self) -> Result<String, String> {
        const LONGEST: usize = 60;
        let word = |value: &Self| match value {
            Self::Integer(_) | Self::Float(_) => Some(value.described()),
            Self::Text(text) => Some(text.clone()),
            _ => None,
        };
        let is_fit = |name: &String| {
            !name.is_empty()
                && !name.contains(|sign: char| sign.is_whitespace() || ",，[]".contains(sign))
                && plain(name, LONGEST) == *name
        };
        let words = self.items().unwrap_or(std::slice::from_ref(self)).iter().map(word);
        let name = words.collect::<Option<Vec<_>>>().map(|words| words.join(":"));
        name.filter(is_fit).ok_or_else(|| {
            format!(
                "{}; a move is a number, a word without spaces, commas or brackets, or a list of \
                 those, in up to {LONGEST} characters",
                self.spelt(LONGEST)
            )
        })
    }

    /// As Lua would spell it, cut short after `width` characters.
    pub fn spelt(&self, width: usize) -> String {
        let Self::Table(items, pairs) = self else { return self.described() };
        let pairs = pairs.iter().map(|(key, value)| match key.text() {
            Some(name) => format!("{name} = {}", value.spelt(width)),
            None => format!("[{}] = {}", key.described(), value.spelt(width)),
        });
        let parts = items.iter().map(|item| item.spelt(width)).chain(pairs).take(width);
        plain(&format!("{{{}}}", parts.collect::<Vec<_>>().join(", ")), width)
    }

    /// What it is, for a message.
    pub fn described(&self) -> String {
        match self {
            Self::Nil => "nothing".to_owned(),
            Self::Bool(truth) => truth.to_string(),
            Self::Integer(number) => number.to_string(),
            Self::Float(number) => number.to_string(),
            Self::Text(text) => format!("\"{}\"", plain(text, 40)),
            Self::Table(_, pairs) if pairs.is_empty() => "a list".to_owned(),
            Self::Table(..) => "a table with names or gaps".to_owned(),
        }
    }
}

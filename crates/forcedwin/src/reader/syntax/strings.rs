//! Values that are kept as text: strings, lists of strings, choices and moves.

use super::lexer::Lexer;
use super::vocabulary::{label, resumes, truth};
use super::wrapper;
use crate::model::Kind;
use crate::reader::draft::{Content, Value};
use crate::reader::lexicon::{Meaning, choice};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{
    is_break, is_closer, is_identifier, is_opener, is_quote, is_space, prefix, quoted, short_prefix,
};

impl Lexer<'_> {
    /// Such a value at the cursor, if `name` takes one, or with no name if the game in focus does.
    pub(super) fn text_value(&mut self, name: Option<Meaning>) -> Option<Value> {
        let takes_text = |game| self.lexicon.takes_text(game);
        let is_text = |name| self.lexicon.parameters(name).any(|own| own.kind.is_text());
        match (name, name.and_then(|name| self.lexicon.kind(name))) {
            (Some(Meaning::After), _) => Some(Value::new(Content::Word, self.moves()?)),
            (_, Some(kind @ Kind::Choice(_))) => {
                let length = short_prefix(self.rest(), |byte| is_identifier(byte) || byte == b'-');
                let content = Content::String(choice(kind, &self.rest()[..length])?);
                Some(Value::new(content, self.pass(length)))
            }
            (_, Some(Kind::String)) => self.string(),
            (Some(name), _) if self.at_strings() && is_text(name) => self.attempt(Self::strings),
            _ if name.is_some() || !self.lexicon.focus.is_some_and(takes_text) => None,
            _ if self.at_strings() => self.attempt(Self::strings),
            _ => self.is_bare_string().then(|| self.string())?,
        }
    }

    /// Moves without brackets go on after a comma, and after a space if a digit is next.
    fn moves(&mut self) -> Option<Stretch> {
        if is_opener(self.peek()) {
            return self.skip_brackets();
        }
        let (rest, mut end) = (self.rest(), 0);
        let mut next = usize::from(is_quote(rest[0]));
        let in_move = |byte| !is_break(byte) && !b" \t,;\"".contains(&byte);
        while let length @ 1.. = prefix(&rest[next..], in_move) {
            end = next + length;
            next = end + short_prefix(&rest[end..], |byte| b" ,".contains(&byte));
            let (gap, after) = (&rest[end..next], &rest[next..]);
            let is_listed = gap.contains(&b',') && !resumes(after, &self.lexicon);
            if !is_listed && !rest.get(next).is_some_and(u8::is_ascii_digit) {
                break;
            }
        }
        (end > 0).then(|| self.pass(end))
    }

    /// A word without quotes is a string only on a line that could be all values.
    fn is_bare_string(&self) -> bool {
        let (rest, line) = (self.rest(), self.line_start());
        let slots = self.lexicon.focus.map_or(0, |game| self.lexicon.signature(game).slots.len());
        let is_other = is_opener(rest[0])
            || [b"# ", b"//", b"/*", b"*/", b"**"].iter().any(|sign| rest.starts_with(*sign))
            || line.iter().any(|byte| b"=:`".contains(byte))
            || label(rest, true, &self.lexicon).is_some()
            || truth(rest, &self.lexicon).is_some()
            || line.trim_ascii().split(|&byte| is_space(byte)).count() > slots + 1;
        rest[0] != b'`' && quoted(rest).is_some() || !is_other
    }

    /// A string in quotes, or else up to a space or a separator.
    pub fn string(&mut self) -> Option<Value> {
        let rest = self.rest();
        let bare = &rest[..prefix(rest, |byte| !is_break(byte) && !b" \t,;".contains(&byte))];
        let (text, length) = match quoted(rest) {
            // In Markdown, a string in quotes may stand in backticks.
            Some(inner) if rest[0] == b'`' && quoted(inner).is_some() => return None,
            Some(inner) => (inner, inner.len() + 2),
            None if bare.is_empty() || bare.contains(&b'"') => return None,
            None => (bare.strip_suffix(b"`").unwrap_or(bare), bare.len()),
        };
        let content = Content::String(String::from_utf8_lossy(text).into_owned());
        Some(Value::new(content, self.pass(length)))
    }

    /// Whether brackets open here that hold a string first, or have it on their next line.
    pub fn at_strings(&self) -> bool {
        let line = self.line_start();
        let list = line.get(wrapper::before_list(line).unwrap_or(0)..).unwrap_or_default();
        list.first().is_some_and(|&opener| is_opener(opener))
            && list[1..].trim_ascii_start().first().is_none_or(|&next| is_quote(next))
    }

    pub fn strings(&mut self) -> Option<Value> {
        let start = self.pass(wrapper::before_list(self.rest()).unwrap_or(0)).start;
        let list = self.skip_brackets()?;
        Some(Value::new(Content::Strings(strings_in(self.text(list))?), start..self.at))
    }
}

/// The strings in `["a", "b"]`, with any brackets and quotes.
pub fn strings_in(text: &[u8]) -> Option<Vec<String>> {
    let [opener, inner @ .., closer] = text.trim_ascii() else { return None };
    let (mut rest, mut items) = (inner.trim_ascii(), Vec::new());
    while !rest.is_empty() {
        let item = quoted(rest)?;
        items.push(String::from_utf8_lossy(item).into_owned());
        rest = &rest[item.len() + 2..];
        rest = rest[wrapper::after_list(rest)..].trim_ascii();
        rest = if rest.is_empty() { rest } else { rest.strip_prefix(b",")?.trim_ascii() };
    }
    (is_opener(*opener) && is_closer(*closer)).then_some(items)
}

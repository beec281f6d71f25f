//! Values that are kept as text: strings, lists of strings, choices and moves.

use super::lexer::Lexer;
use super::vocabulary::{resumes, truth};
use super::{vocabulary, wrapper};
use crate::model::Kind;
use crate::reader::draft::{Content, Literal};
use crate::reader::lexicon::Meaning;
use crate::reader::text::bytes::{
    is_break, is_closer, is_identifier, is_opener, is_quote, is_space, prefix, quoted, short_prefix,
};

impl Lexer<'_> {
    /// Such a value at the cursor, if `name` takes one. With no name it `may_be_bare`, for a game
    /// that is known and takes strings.
    pub(super) fn text_value(
        &mut self,
        name: Option<Meaning>,
        may_be_bare: bool,
    ) -> Option<Literal> {
        let (start, rest) = (self.at, self.rest());
        let takes_text = |game| self.lexicon.takes(game, Kind::is_text);
        let length = match (name, name.and_then(|name| self.lexicon.kind(name))) {
            (Some(Meaning::After), _) if is_opener(rest[0]) => {
                self.skip_brackets().then(|| self.at - start)?
            }
            (Some(Meaning::After), _) => self.moves_length(),
            (_, Some(Kind::Choice(choices))) => {
                let word = &rest[..short_prefix(rest, |byte| is_identifier(byte) || byte == b'-')];
                choices.iter().find(|choice| word.eq_ignore_ascii_case(choice.as_bytes()))?.len()
            }
            (_, Some(Kind::String)) => return self.string(),
            (Some(name), Some(_)) => {
                let is_listed = self.at_strings()
                    && self.lexicon.parameters(name).any(|own| own.kind.is_text());
                return is_listed.then(|| self.strings())?;
            }
            _ if !may_be_bare || !self.lexicon.focus.is_some_and(takes_text) => return None,
            _ if self.at_strings() => return self.strings(),
            _ => return self.is_bare_string().then(|| self.string())?,
        };
        self.at = start + length;
        (length > 0).then(|| Literal::word(start..self.at))
    }

    /// Moves without brackets go on after a comma, and after a space if a digit is next.
    fn moves_length(&self) -> usize {
        let (rest, mut end) = (self.rest(), 0);
        let mut next = usize::from(is_quote(rest[0]));
        while let length @ 1.. =
            prefix(&rest[next..], |byte| !is_break(byte) && !b" \t,;\"".contains(&byte))
        {
            end = next + length;
            let gap = &rest[end..][..short_prefix(&rest[end..], |byte| b" ,".contains(&byte))];
            next = end + gap.len();
            if !rest.get(next).is_some_and(u8::is_ascii_digit)
                && (!gap.contains(&b',') || resumes(&rest[next..], &self.lexicon))
            {
                break;
            }
        }
        end
    }

    /// A word without quotes is a string only on a line that could be all values.
    fn is_bare_string(&self) -> bool {
        let (rest, line) = (self.rest(), self.line_start());
        let slots = self.lexicon.focus.map_or(0, |game| self.lexicon.signature(game).slots.len());
        let is_other = is_opener(rest[0])
            || [b"# ", b"//", b"/*", b"*/", b"**"].iter().any(|sign| rest.starts_with(*sign))
            || line.iter().any(|byte| b"=:`".contains(byte))
            || vocabulary::label(rest, true, &self.lexicon).is_some()
            || truth(rest, &self.lexicon).is_some()
            || line.trim_ascii().split(|&byte| is_space(byte)).count() > slots + 1;
        rest[0] != b'`' && quoted(rest).is_some() || !is_other
    }

    /// A string in quotes, or else up to a space or a separator.
    pub fn string(&mut self) -> Option<Literal> {
        let (start, rest) = (self.at, self.rest());
        let bare = &rest[..prefix(rest, |byte| !is_break(byte) && !b" \t,;".contains(&byte))];
        let (text, length) = match quoted(rest) {
            // In Markdown, a string in quotes may stand in backticks.
            Some(inner) if rest[0] == b'`' && quoted(inner).is_some() => return None,
            Some(inner) => (inner, inner.len() + 2),
            None if bare.is_empty() || bare.contains(&b'"') => return None,
            None => (bare.strip_suffix(b"`").unwrap_or(bare), bare.len()),
        };
        let content = Content::String(String::from_utf8_lossy(text).into_owned());
        self.at += length;
        Some(Literal { content, span: start..self.at })
    }

    /// Whether brackets open here that hold a string first, or have it on their next line.
    pub fn at_strings(&self) -> bool {
        let line = self.line_start();
        let inside =
            line.get(wrapper::before_list(line).unwrap_or(0)..).and_then(<[u8]>::split_first);
        inside.is_some_and(|(&opener, rest)| {
            is_opener(opener) && rest.trim_ascii_start().first().is_none_or(|&next| is_quote(next))
        })
    }

    /// The list of strings at the cursor, which stays where it is if there is none.
    pub fn strings(&mut self) -> Option<Literal> {
        let start = self.at;
        self.at += wrapper::before_list(self.rest()).unwrap_or(0);
        let (open, is_closed) = (self.at, self.skip_brackets());
        let items = is_closed.then(|| strings_in(self.source.get(open..self.at))).flatten();
        self.at = if items.is_some() { self.at } else { start };
        Some(Literal { content: Content::Strings(items?), span: start..self.at })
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

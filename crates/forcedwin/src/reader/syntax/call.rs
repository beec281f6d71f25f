//! Calls of a problem's function, such as `canIWin(10, 40)`.

use super::lexer::Lexer;
use super::names;
use super::number::number;
use crate::model::Error;
use crate::model::spelling::same_name;
use crate::reader::draft::{Content, Extent, Fault, Literal, Name};
use crate::reader::lexicon::{GameId, Lexicon};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{is_identifier, is_quote, is_space, prefix, short_prefix};

pub struct Call {
    pub game: GameId,
    pub span: Stretch,
    pub arguments: Vec<(Option<Name>, CallArgument)>,
}

pub enum CallArgument {
    Literal(Literal),
    Variable(Stretch),
}

/// The game whose function `bytes` begin with, and the length up to its `(`.
pub fn function(bytes: &[u8], lexicon: &Lexicon) -> Option<(GameId, usize)> {
    let name = short_prefix(bytes, is_identifier);
    let length = name + short_prefix(&bytes[name..], is_space);
    let name = str::from_utf8(&bytes[..name]).ok().filter(|_| bytes.get(length) == Some(&b'('))?;
    Some((
        lexicon.games().find(|&game| same_name(&lexicon.listing(game).function, name))?,
        length + 1,
    ))
}

impl Lexer<'_> {
    pub fn at_function(&self) -> bool {
        function(self.rest(), &self.lexicon).is_some()
    }

    /// The call at the cursor. A definition, or a call that starts with a calculation, is none.
    pub(super) fn call(&mut self) -> Option<Call> {
        let start = self.at;
        let (game, length) = function(self.rest(), &self.lexicon)?;
        self.at += length;
        let mut call = Call { game, span: start..self.at - 1, arguments: Vec::new() };
        while self.skip_blanks() && self.peek() != b')' {
            let name = names::name(self.rest(), true, &self.lexicon).map(|found| {
                let span = self.at..self.at + found.name_length;
                self.at += found.length;
                Name { meaning: found.meaning, joint: found.joint, span }
            });
            self.skip_blanks();
            let Some(argument) = self.argument() else { break };
            let broken = matches!(
                &argument,
                CallArgument::Literal(Literal { content: Content::Bad(..), .. })
            );
            call.arguments.push((name, argument));
            if broken {
                self.skip_to_line_end();
                return Some(call);
            }
            let end = self.at;
            if !self.skip_blanks() || !b",)".contains(&self.peek()) {
                self.at = end;
                break;
            }
            self.at += usize::from(self.peek() == b',');
        }
        if self.peek() == b')' {
            self.at += 1;
            return Some(call);
        }
        if call.arguments.iter().all(|(_, argument)| matches!(argument, CallArgument::Variable(_)))
        {
            self.at = start;
            return None;
        }
        let reason = "expected `,` or `)` here; a call can hold only plain numbers and lists";
        let fault = Fault::new(Error::unreadable(reason), self.at..self.at + 1);
        call.arguments.insert(0, (None, CallArgument::Literal(Literal::bad(fault, Extent::Case))));
        self.skip_to_line_end();
        Some(call)
    }

    fn argument(&mut self) -> Option<CallArgument> {
        let start = self.at;
        if let Some(value) = self.single_value() {
            return Some(CallArgument::Literal(value));
        }
        self.at += short_prefix(self.rest(), |byte| byte == b'&');
        let name = self.at..self.at + short_prefix(self.rest(), is_identifier);
        self.at = if name.is_empty() { start } else { name.end };
        self.at += if self.rest().starts_with(b".clone()") { ".clone()".len() } else { 0 };
        (!name.is_empty()).then_some(CallArgument::Variable(name))
    }

    /// One number or one list, where commas separate values and so join no list unless in quotes.
    pub(super) fn single_value(&mut self) -> Option<Literal> {
        let start = self.at;
        if self.rest().starts_with(b"&[") || self.rest().starts_with(b"&vec!") {
            self.at += 1;
        }
        if self.at_brackets() {
            let value = self.list_value().ok();
            self.at = if value.is_some() { self.at } else { start };
            return value;
        }
        let (_, length) = number(self.rest(), &self.lexicon)?;
        let quoted =
            self.source.get(start.saturating_sub(1)..start).iter().any(|&byte| is_quote(byte));
        let length = if quoted {
            prefix(self.rest(), |byte| !is_quote(byte) && byte != b'\n')
        } else {
            length
        };
        Some(self.unbracketed_in(length))
    }
}

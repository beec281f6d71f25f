//! Assignments of several names at once, such as `max, total = 10, 40`.

use super::lexer::Lexer;
use crate::reader::draft::{Joint, Literal, Name};
use crate::reader::text::bytes::{is_identifier, is_space, short_prefix};

const MOST_NAMES: usize = 6;

impl Lexer<'_> {
    /// The names and values of such an assignment in pairs, or nothing, with the cursor unmoved.
    pub(super) fn tuple_assignment(&mut self) -> Option<Vec<(Name, Literal)>> {
        let start = self.at;
        let tokens = self.names_then_values();
        if tokens.is_none() {
            self.at = start;
        }
        tokens
    }

    fn names_then_values(&mut self) -> Option<Vec<(Name, Literal)>> {
        let mut spans = Vec::new();
        while spans.len() < MOST_NAMES && self.peek().is_ascii_alphabetic() {
            spans.push(self.at..self.at + short_prefix(self.rest(), is_identifier));
            self.at = spans.last()?.end;
            if !self.skip_sign(b",") {
                break;
            }
        }
        if spans.len() < 2 || !(self.skip_sign(b":=") || self.skip_sign(b"=")) {
            return None;
        }
        let mut tokens = Vec::new();
        for span in spans {
            if !tokens.is_empty() && !self.skip_sign(b",") {
                return None;
            }
            let key = self.lexicon.meaning(self.source.get(span.clone()));
            let name = Name { meaning: key, joint: Joint::Equals, span };
            tokens.push((name, self.single_value()?));
        }
        Some(tokens)
    }

    /// Moves past the sign and the spaces around it, if it is next.
    fn skip_sign(&mut self, sign: &[u8]) -> bool {
        let spaces = short_prefix(self.rest(), is_space);
        let Some(after) = self.rest()[spaces..].strip_prefix(sign) else { return false };
        self.at += spaces + sign.len() + short_prefix(after, is_space);
        true
    }
}

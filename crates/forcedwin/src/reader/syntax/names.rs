//! Names of values: which ones are known, and how a name is joined to its value.

use super::lexer::Lexer;
use crate::model::Signature;
use crate::model::spelling::{LONGEST_NAME, same_name};
use crate::reader::draft::{Content, Extent, Joint, Name, Value};
use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::text::bytes::{
    at_line_end, at_value, is_identifier, is_space, short_prefix, skip_decoration,
};
use crate::reader::text::{Fault, Stretch};

/// How the names of types begin, in the popular languages.
const TYPES: &str = "int i32 i64 u32 usize long number list vec array opt";

impl Lexer<'_> {
    /// The name at the cursor, and its length with its joint. Outside prose a known one needs no
    /// `=`, as in `max 10`.
    pub(super) fn name(&self, in_prose: bool) -> Option<(Name, usize)> {
        let (bytes, known) = (self.rest(), known_name(self.rest(), &self.lexicon));
        let length = known.map_or(short_prefix(bytes, is_identifier), |(_, length)| length);
        let (after, span) = (&bytes[length..], self.at..self.at + length);
        let is_joined = matches!(skip_decoration(after), [b'=' | b':', ..] | [b'[', b']', ..]);
        let is_strict = in_prose || matches!(known, Some((Meaning::Game, _)));
        let (joint, gap) = match known {
            Some(_) => joint(after).or_else(|| Some((Joint::Space, gap(after, is_strict)?)))?,
            None => (length > 0 && is_joined).then(|| joint(after))??,
        };
        let meaning = known.map_or_else(|| self.lexicon.meaning(&bytes[..length]), |own| own.0);
        Some((Name { meaning, joint, span }, length + gap))
    }

    /// A `game` has its game looked up, since that decides where the other values go.
    pub fn named(&self, name: Name, mut value: Value) -> Value {
        if name.meaning == Meaning::Game {
            let Stretch { start, end } = value.span;
            let game = self.lexicon.find(&self.str(start..end.min(start + LONGEST_NAME)));
            let bad = |error| Content::Bad(Fault::new(error, start..end), Extent::Number);
            value.content = game.map_or_else(bad, Content::Game);
        }
        Value { name: Some(name), ..value }
    }

    /// A name that no value followed is an error after `=`, and otherwise only a word.
    pub fn without_value(&self, name: Name) -> Option<Value> {
        let value = Value::bad(self.objection(name.span.clone(), "has no value"), Extent::Number);
        let is_error = name.joint == Joint::Equals && name.meaning.is_known();
        is_error.then_some(Value { name: Some(name), ..value })
    }

    /// Says that the game has no such name, and what may have been meant.
    pub fn unknown_name(&self, span: Stretch, game: &Signature) -> Fault {
        let (lexicon, written) = (&self.lexicon, self.str(&span));
        let mut all_names = lexicon.all().flat_map(|other| &lexicon.listing(other).parameters);
        let is_foreign = all_names.any(|other| same_name(other, &written));
        let names = Vec::from_iter(game.parameters.iter().map(|own| own.name())).join(", ");
        let advice = match lexicon.meaning(written.trim_matches('"').as_bytes()) {
            Meaning::Misspelt(meant) if let Some(own) = game.parameter_spelt(&meant) => {
                format!("did you mean `{}`?", own.name)
            }
            _ if names.is_empty() => format!("{} takes no values", game.name),
            _ => format!("{} takes {names}", game.name),
        };
        let what = if is_foreign { "a name in this game" } else { "a known name" };
        self.objection(span, &format!("is not {what}; {advice}"))
    }

    /// Reads an assignment of several names at once, such as `max, total = 10, 40`.
    pub(super) fn tuple_assignment(&mut self) -> Option<Vec<Value>> {
        const MOST_NAMES: usize = 6;
        let mut names = Vec::new();
        while names.len() < MOST_NAMES && self.peek().is_ascii_alphabetic() {
            names.push(self.pass(short_prefix(self.rest(), is_identifier)));
            if !self.skip_sign(b",") {
                break;
            }
        }
        let mut is_due = names.len() > 1 && (self.skip_sign(b":=") || self.skip_sign(b"="));
        let mut values = is_due.then(Vec::new)?;
        for span in names {
            let value = is_due.then(|| self.single_value())??;
            let meaning = self.lexicon.meaning(self.text(&span));
            values.push(self.named(Name { meaning, joint: Joint::Equals, span }, value));
            is_due = self.skip_sign(b",");
        }
        Some(values)
    }

    /// Moves past the sign and the spaces around it, if it is next.
    pub(super) fn skip_sign(&mut self, sign: &[u8]) -> bool {
        let spaces = short_prefix(self.rest(), is_space);
        let Some(after) = self.rest()[spaces..].strip_prefix(sign) else { return false };
        self.at += spaces + sign.len() + short_prefix(after, is_space);
        true
    }
}

/// The longest known name of up to three words, and its length.
fn known_name(bytes: &[u8], lexicon: &Lexicon) -> Option<(Meaning, usize)> {
    let (mut found, mut end) = (None, 0);
    for _ in 0..3 {
        if !bytes.get(end).is_some_and(u8::is_ascii_alphabetic) {
            break;
        }
        end += short_prefix(&bytes[end..], is_identifier);
        found = lexicon.known(&bytes[..end]).map(|meaning| (meaning, end)).or(found);
        end += usize::from(matches!(bytes.get(end), Some(b' ' | b'-')));
    }
    found
}

/// Whether a known name and its `=` or `:` begin here.
pub fn known_name_follows(bytes: &[u8], lexicon: &Lexicon) -> bool {
    known_name(bytes, lexicon).is_some_and(|(_, length)| joint(&bytes[length..]).is_some())
}

/// The `=` or `:` after a name, and the length up to its end, past any type that the name is given.
fn joint(bytes: &[u8]) -> Option<(Joint, usize)> {
    let size = 1 + short_prefix(bytes.get(1..)?, |byte| byte.is_ascii_digit());
    let is_array = bytes[0] == b'[' && bytes.get(size) == Some(&b']');
    let rest = skip_decoration(if is_array { &bytes[size + 1..] } else { bytes });
    let (joint, length) = match rest {
        [b':', b':', ..] | [b'=', b'=', ..] => return None,
        [b':', b'=', ..] | [b'=', b'>', ..] | [b'<', b'-', b' ', ..] => (Joint::Equals, 2),
        [b'=', ..] => (Joint::Equals, 1),
        [b':', after @ ..] => {
            annotation(after).map_or((Joint::Colon, 1), |own| (Joint::Equals, 1 + own))
        }
        _ => (Joint::Equals, annotation(rest)?),
    };
    Some((joint, bytes.len() - rest.len() + length))
}

/// The length of a type and its `=`, as in `x: int =` or Go's `x int =`.
fn annotation(bytes: &[u8]) -> Option<usize> {
    let length = short_prefix(bytes, |byte| is_identifier(byte) || b" []<>()|?&:;".contains(&byte));
    let is_assigned = matches!(bytes[length..], [b'=', next, ..] if next != b'=');
    let written = is_assigned.then(|| String::from_utf8_lossy(&bytes[..length]).to_lowercase())?;
    let written = written.trim_start_matches([' ', '[', ']', '&', '(']);
    TYPES.split(' ').any(|known| written.starts_with(known)).then_some(length + 1)
}

/// The length of what stands in place of a joint, as in `max is 10`, `root{1, 2}` and `max,10`.
fn gap(after: &[u8], in_prose: bool) -> Option<usize> {
    let rest = skip_decoration(after);
    let words = if in_prose { &["is ", "为"][..] } else { &["is ", "为", ",", ";", "|", "=="] };
    let value = words.iter().find_map(|own| rest.strip_prefix(own.as_bytes()).map(skip_decoration));
    let is_spaced = at_line_end(rest) || at_value(rest) && is_space(after[0]);
    let is_next = after.starts_with(b"{") || is_spaced && !in_prose;
    Some(after.len() - value.filter(|value| at_value(value)).or(is_next.then_some(rest))?.len())
}

//! JSON objects, and their look-alikes in Python, JavaScript and Go.

use super::bracketed::{DEEPEST_NESTING, too_deep};
use super::cell::Role;
use super::lexer::Lexer;
use crate::model::Error;
use crate::reader::draft::{Assignment, Draft, Fault, Joint, Name};
use crate::reader::lexicon::Meaning;
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{
    at_line_end, is_break, is_closer, is_identifier, is_opener, is_quote, is_space, prefix,
    short_prefix,
};

impl Lexer<'_> {
    /// Whether the cursor is at a `{` that a key follows.
    pub(super) fn at_object(&mut self) -> bool {
        let start = self.at;
        self.at += 1;
        let found =
            self.source.get(start..self.at) == b"{" && self.skip_gaps() && self.key().is_some();
        self.at = start;
        found
    }

    /// The cases in the object at the cursor: itself, or else those nested in it.
    pub(super) fn objects(&mut self) -> Vec<Draft> {
        let start = self.at;
        let mut nested = Vec::new();
        let mut own = self.object(&mut nested);
        if own.has_parameters() || own.fault.is_some() && nested.is_empty() {
            return vec![own];
        }
        if nested.is_empty() {
            let names = match self.lexicon.guest() {
                Some(game) => format!("the names of `{}`", game.example),
                None => "names such as `max` and `total`, or `root` and `x`".to_owned(),
            };
            let reason = format!("this object holds no position; use {names}");
            own.fail(Fault::new(Error::unreadable(reason), start..self.at));
            return vec![own];
        }
        for draft in &mut nested {
            own.fields
                .iter()
                .filter(|field| field.meaning() == Some(Meaning::Game))
                .for_each(|game| draft.add(game.clone()));
        }
        nested.extend(own.fault.is_some().then_some(own));
        nested
    }

    fn object(&mut self, nested: &mut Vec<Draft>) -> Draft {
        let start = self.at;
        let mut draft = Draft { extras_allowed: true, ..Draft::starting_at(start) };
        if self.depth >= DEEPEST_NESTING {
            draft.fail(too_deep(start));
            self.skip_to_line_end();
            return draft;
        }
        (self.at, self.depth) = (start + 1, self.depth + 1);
        loop {
            let end = self.at;
            // Another `{` in place of a key is the next line of a batch.
            if !self.skip_gaps() || self.peek() == b'{' {
                let reason = "this object is not closed; end it with `}`";
                draft.fail(Fault::new(Error::unreadable(reason), start..start + 1));
                self.at = end;
                break;
            }
            if self.peek() == b'}' {
                self.at += 1;
                break;
            }
            match self.key() {
                Some(key) => self.member(&key, &mut draft, nested),
                None => {
                    let at = self.at;
                    self.at += 1;
                    self.skip_value(&mut draft, nested);
                    draft.fail(Fault::new(
                        Error::unreadable("expected a name and `:` here"),
                        at..self.at,
                    ));
                }
            }
        }
        (self.depth, draft.end) = (self.depth - 1, self.at);
        draft
    }

    /// Skips to the next key or brace. False at the end of the text.
    fn skip_gaps(&mut self) -> bool {
        loop {
            self.at += prefix(self.rest(), |byte| is_space(byte) || byte == b',' || byte == b';');
            if self.rest().starts_with(b"//") || self.rest().starts_with(b"# ") {
                self.skip_to_line_end();
            } else if !is_break(self.peek()) {
                return true;
            } else if !self.next_line() {
                return false;
            }
        }
    }

    /// Reads a key and its colon, or leaves the cursor where it is.
    fn key(&mut self) -> Option<Stretch> {
        let rest = self.rest();
        let quoted = is_quote(*rest.first()?);
        let length = match quoted {
            true => 1 + short_prefix(&rest[1..], |byte| byte != rest[0] && !is_break(byte)),
            false if rest[0].is_ascii_digit() => return None,
            false => short_prefix(rest, is_identifier),
        };
        let after = rest.get(length + usize::from(quoted)..)?;
        let spaces = short_prefix(after, is_space);
        let value = match &after[spaces..] {
            [b':', b':', ..] => return None,
            [b':', value @ ..] | [b'=', b'>', value @ ..] => {
                &value[short_prefix(value, is_space)..]
            }
            _ => return None,
        };
        // `public:` at the end of a line is C++.
        if length == 0 || !quoted && at_line_end(value) {
            return None;
        }
        let key = self.at + usize::from(quoted)..self.at + length;
        self.at += rest.len() - value.len();
        Some(key)
    }

    fn member(&mut self, key: &Stretch, draft: &mut Draft, nested: &mut Vec<Draft>) {
        while is_break(self.peek()) && self.next_line() {
            self.at += prefix(self.rest(), is_space);
        }
        let role = Role::of(self.source.get(key.clone()), &self.lexicon);
        let start = self.at;
        // A list may be huge, so it is read in place and not skipped first.
        if let Role::Value(key_kind @ Meaning::Parameter(_)) = role
            && self.peek() == b'['
            && let Some(value) = self.single_value()
        {
            let name = Name { meaning: key_kind, joint: Joint::Colon, span: key.clone() };
            return draft.add(Assignment { name: Some(name), value });
        }
        let mut inner = Vec::new();
        self.skip_value(draft, &mut inner);
        match role {
            Role::Input if !inner.is_empty() => {
                inner.into_iter().for_each(|inner| draft.absorb(inner))
            }
            Role::Value(Meaning::Unknown | Meaning::Misspelt(_)) if !inner.is_empty() => {
                nested.append(&mut inner)
            }
            _ => self.cell(role, key, start..self.at, draft),
        }
    }

    /// Moves to the end of a member's value, and collects the cases of any objects in it.
    fn skip_value(&mut self, draft: &mut Draft, nested: &mut Vec<Draft>) {
        let outer = self.depth;
        let mut after_string = false;
        loop {
            let (byte, inside) = (self.peek(), self.depth > outer);
            if byte == b'{' && self.at_object() {
                // At the left margin of an unclosed member, it is the next line of a batch.
                let before = self.source.get(self.at.saturating_sub(3)..self.at).trim_ascii_end();
                if self.source.get(self.at - 1..self.at) == b"\n"
                    && !before.ends_with(b",")
                    && !before.ends_with(b"[")
                {
                    self.at -= 1;
                    break;
                }
                let mut deeper = Vec::new();
                let mut inner = self.object(&mut deeper);
                match inner.fault.take_if(|_| inner.fields.is_empty()) {
                    Some(fault) => draft.fail(fault),
                    None if inner.fields.is_empty() => nested.append(&mut deeper),
                    None => nested.push(inner),
                }
            } else if is_break(byte) {
                if !inside || !self.next_line() {
                    break;
                }
            } else if !inside && (byte == b',' || byte == b'}' || after_string && is_quote(byte)) {
                break;
            } else if is_quote(byte) {
                let length = 1 + prefix(&self.rest()[1..], |next| next != byte && next != b'\n');
                self.at += length + usize::from(self.rest().get(length) == Some(&byte));
                after_string = true;
            } else if is_opener(byte) && self.depth >= DEEPEST_NESTING {
                draft.fail(too_deep(self.at));
                self.skip_to_line_end();
                break;
            } else {
                self.depth = self.depth + usize::from(is_opener(byte))
                    - usize::from(inside && is_closer(byte));
                self.at += 1;
            }
        }
        self.depth = outer;
    }
}

//! The plain values that a program has just given to its variables.

use super::pieces::{Piece, split};
use crate::reader::draft::{Content, Value};
use crate::reader::syntax::{DEEPEST_NESTING, after_list, is_constructor};
use crate::reader::text::bytes::{is_named, is_one_of};

const MOST_VARIABLES: usize = 64;
/// A longer list would hold its memory through every later case.
const LONGEST_REMEMBERED: usize = 10_000;

#[derive(Default)]
pub struct Variables {
    /// Each name and value, and the indentation of the line that joined them.
    known: Vec<(String, Content, usize)>,
    /// The indentation of the line being read.
    indent: usize,
}

impl Variables {
    /// Forgets what was assigned in a block that has ended, since it may have run once, often or never.
    pub fn begin_line(&mut self, indent: usize) {
        self.indent = indent;
        self.known.retain(|(.., assigned_at)| *assigned_at <= indent);
    }

    /// What the pieces stand for, if that is a value, a variable, or a list or a tree made of one.
    pub fn value(&self, pieces: &[Piece]) -> Option<Value> {
        let variable = |name: &str| Some(self.known.iter().find(|own| own.0 == name)?.1.clone());
        // Signs of reference change no value, and a call's own brackets are checked by its depth.
        let pieces = &pieces[pieces.iter().take_while(|piece| piece.is("& mut new")).count()..];
        let content = match pieces {
            [Piece { value: Some(value), .. }] => return Some(value.clone()),
            [only] if is_named("true false", &only.text) => Content::String(only.text.clone()),
            [only] => variable(&only.text)?,
            [path, open, _]
                if open.is("(")
                    && let Some((name, method)) = path.text.rsplit_once('.')
                    && after_list(format!(".{method}()").as_bytes()) > 0 =>
            {
                variable(name)?
            }
            [name, open, inner @ .., close] if open.is("(") && close.is(")") => {
                let value = (open.depth < DEEPEST_NESTING).then(|| self.value(inner))??;
                let is_list = is_constructor(name.text.as_bytes()) && value.is_several();
                return (is_list || name.is("String::from")).then_some(value);
            }
            _ => return None,
        };
        Some(Value::new(content, pieces[0].span.clone()))
    }

    /// Forgets every variable that the pieces mention, since they may change it.
    pub fn forget<'a>(&mut self, pieces: impl IntoIterator<Item = &'a Piece>) {
        let is_whole = |rest: &str| rest.is_empty() || rest.starts_with(['.', '-']);
        for piece in pieces {
            self.known.retain(|(name, ..)| !piece.text.strip_prefix(name).is_some_and(is_whole));
        }
    }

    /// The value that a variable has for sure, once the `left` side is given the `right`.
    fn assigned_value(&self, left: &[Piece], right: &[Piece]) -> Option<Value> {
        let value = self.value(right)?;
        // A list with two names can be changed through either. A call makes a new one.
        let is_shared =
            value.is_bracketed() && right.iter().all(|own| own.value.is_none() && !own.is("("));
        // C fills `int nums[5] = {1, 2}` up with zeros.
        let length =
            left.iter().find_map(|own| own.value.as_ref()?.numbers()?.list.numbers().first());
        (!is_shared && length.is_none_or(|&length| length <= value.items() as i64)).then_some(value)
    }

    /// Takes in a statement that holds no call of a problem's function. Gives what it assigned.
    pub fn note<'a>(&mut self, statement: &'a [Piece]) -> Vec<(&'a str, Value)> {
        let sides = split(statement, "= :=");
        let pair = |part| <[_; 2]>::try_from(split(part, "= :=")).ok().map(Into::into);
        let pairs: Vec<(_, _)> = match (&sides[..], statement) {
            // As in C++'s `vector<int> piles{1, 2}`.
            ([_], [_, .., name, value]) if name.span.end == value.span.start => {
                vec![statement.split_at(statement.len() - 1)]
            }
            ([names, values], _) if split(names, ",").len() == split(values, ",").len() => {
                split(names, ",").into_iter().zip(split(values, ",")).collect()
            }
            _ => split(statement, ",").into_iter().filter_map(pair).collect(),
        };
        let assigned = Vec::from_iter(pairs.iter().filter_map(|(name, value)| {
            Some((assigned_name(name)?, self.assigned_value(name, value)?))
        }));
        // `n = len(nums)` gives `n` no known value, and leaves `nums` as it is.
        let measures =
            |own: &[Piece]| own.len() <= 4 && is_named("len size length count", own[0].last_name());
        match sides[..] {
            _ if assigned.len() == pairs.len().max(1) => {}
            [name, value] if measures(value) => self.forget(name),
            _ => self.forget(statement),
        }
        for (name, value) in &assigned {
            self.known.retain(|(known, ..)| known != name);
            let variable = (name.to_string(), value.content.clone(), self.indent);
            self.known.extend((value.items() <= LONGEST_REMEMBERED).then_some(variable));
        }
        self.known.drain(..self.known.len().saturating_sub(MOST_VARIABLES));
        assigned
    }
}

/// The variable that the left side of an assignment names, past any type. An item is none.
pub fn assigned_name(left: &[Piece]) -> Option<&str> {
    let untyped = split(left, ":").into_iter().next()?.iter();
    let words = untyped.filter(|piece| piece.is_word() && piece.depth == left[0].depth);
    match Vec::from_iter(words.map(|piece| &*piece.text))[..] {
        [first, ..] if is_one_of("if elif else for while case", first) => None,
        [_] if left.get(1).is_some_and(|next| next.is("[")) => None,
        // Go gives the type after the name.
        ["var", name, _, ..] | [.., name] => Some(name),
        [] => None,
    }
}

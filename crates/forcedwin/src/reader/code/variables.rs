//! The plain values that a program has just given to its variables.

use std::collections::VecDeque;

use super::lines::is_one_of;
use super::pieces::{Piece, split};
use crate::reader::draft::{Content, Literal};
use crate::reader::syntax::{DEEPEST_NESTING, after_list, is_constructor};

const MOST_VARIABLES: usize = 64;
/// A longer list would hold its memory through every later case.
const LONGEST_REMEMBERED: usize = 10_000;

#[derive(Default)]
pub struct Variables {
    known: VecDeque<Variable>,
    /// The indentation of the line being read.
    indent: usize,
}

struct Variable {
    name: String,
    content: Content,
    /// The indentation of the line that gave it this value.
    indent: usize,
}

impl Variables {
    /// Forgets what was assigned in a block that has ended, since it may have run once, often or never.
    pub fn begin_line(&mut self, indent: usize) {
        self.indent = indent;
        self.known.retain(|variable| variable.indent <= indent);
    }

    /// What the pieces stand for, if that is a value, a variable, or a list or a tree made of one.
    pub fn value(&self, pieces: &[Piece]) -> Option<Literal> {
        let is_copy = |path: &str| {
            path.rfind('.').filter(|&dot| after_list(format!("{}()", &path[dot..]).as_bytes()) > 0)
        };
        let variable = |name: &str, piece: &Piece| {
            let Variable { content, .. } = self.known.iter().find(|known| known.name == name)?;
            Some(Literal { content: content.clone(), span: piece.span.clone() })
        };
        // Signs of reference change no value, and a call's own brackets are checked by its depth.
        let pieces = &pieces
            [pieces.iter().take_while(|piece| is_one_of("& mut new", &piece.text)).count()..];
        match pieces {
            [only] => only.value.clone().or_else(|| match &*only.text.to_ascii_lowercase() {
                "true" | "false" => Some(Literal {
                    content: Content::String(only.text.clone()),
                    span: only.span.clone(),
                }),
                _ => variable(&only.text, only),
            }),
            [name, open, _] if open.text == "(" => {
                variable(&name.text[..is_copy(&name.text)?], name)
            }
            [name, open, inner @ .., close]
                if open.text == "(" && close.text == ")" && open.depth < DEEPEST_NESTING =>
            {
                let is_string = name.text == "String::from";
                let value = self
                    .value(inner)
                    .filter(|_| is_string || is_constructor(name.text.as_bytes()))?;
                (is_string || value.is_bracketed() || value.items() > 1).then_some(value)
            }
            _ => None,
        }
    }

    /// Forgets every variable that the pieces mention, since they may change it.
    pub fn forget<'a>(&mut self, pieces: impl Iterator<Item = &'a Piece>) {
        for piece in pieces.filter(|piece| piece.is_word()) {
            let is_within = |name: &str| {
                piece
                    .text
                    .strip_prefix(name)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '-']))
            };
            self.known.retain(|known| !is_within(&known.name));
        }
    }

    /// The value that a variable has for sure, once the `left` side is given the `right`.
    fn assigned_value(&self, left: &[Piece], right: &[Piece]) -> Option<Literal> {
        let value = self.value(right)?;
        // A list with two names can be changed through either. A call makes a new one.
        let is_shared = value.is_bracketed()
            && right.iter().all(|piece| piece.value.is_none() && piece.text != "(");
        // C fills `int nums[5] = {1, 2}` up with zeros.
        let mut lengths =
            left.iter().filter_map(|piece| piece.value.as_ref()?.numbers()?.list.numbers().first());
        let is_padded = lengths.next().is_some_and(|&length| length > value.items() as i64);
        (!is_shared && !is_padded).then_some(value)
    }

    /// Takes in a statement that holds no call of a problem's function. Gives what it assigned.
    pub fn note<'a>(&mut self, statement: &'a [Piece]) -> Vec<(&'a str, Literal)> {
        let sides = Vec::from_iter(split(statement, &["=", ":="]));
        let pairs: Vec<_> = match (&sides[..], statement) {
            // As in C++'s `vector<int> piles{1, 2}`.
            ([_], [_, .., name, value]) if name.span.end == value.span.start => {
                vec![statement.split_at(statement.len() - 1)]
            }
            ([names, values], _)
                if split(names, &[","]).count() == split(values, &[","]).count() =>
            {
                split(names, &[","]).zip(split(values, &[","])).collect()
            }
            _ => split(statement, &[","])
                .filter_map(|part| Vec::from_iter(split(part, &["=", ":="])).try_into().ok())
                .map(|[name, value]: [_; 2]| (name, value))
                .collect(),
        };
        let assigned = Vec::from_iter(pairs.iter().filter_map(|(name, value)| {
            Some((assigned_name(name)?, self.assigned_value(name, value)?))
        }));
        let only_reads = |piece: &Piece| {
            is_one_of("len size length count", &piece.last_name().to_ascii_lowercase())
        };
        if assigned.len() < pairs.len().max(1) {
            // `n = len(nums)` gives `n` no known value, and leaves `nums` as it is.
            let measures =
                matches!(sides[..], [_, value] if value.len() <= 4 && only_reads(&value[0]));
            self.forget(if measures { sides[0] } else { statement }.iter());
        }
        for (name, value) in &assigned {
            self.known.retain(|known| known.name != *name);
            self.known.extend((value.items() <= LONGEST_REMEMBERED).then(|| Variable {
                name: (*name).to_owned(),
                content: value.content.clone(),
                indent: self.indent,
            }));
        }
        self.known.drain(..self.known.len().saturating_sub(MOST_VARIABLES));
        assigned
    }
}

/// The variable that the left side of an assignment names, past any type. An item is none.
pub fn assigned_name(left: &[Piece]) -> Option<&str> {
    let mut outer = split(left, &[":"])
        .next()?
        .iter()
        .filter(|piece| piece.is_word() && piece.depth == left[0].depth);
    let words = Vec::from_iter(outer.by_ref().map(|piece| &*piece.text));
    match words[..] {
        [first, ..] if is_one_of("if elif else for while case", first) => None,
        [_] if left.get(1).is_some_and(|next| next.text == "[") => None,
        // Go gives the type after the name.
        ["var", name, _, ..] => Some(name),
        _ => words.last().copied(),
    }
}

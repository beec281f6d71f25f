//! A case as it was written: values with or without names, each with its place in the text.

use std::sync::Arc;

use super::lexicon::{GameId, Meaning, Spelling, Subject};
use super::text::{Fault, Stretch};
use crate::model::{Answer, CaseId, List};

/// More fields than this make no position, so further ones need not be kept.
const MOST_FIELDS: usize = 64;

/// What stands between a name and its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    Equals,
    Colon,
    Space,
}

#[derive(Clone)]
pub struct Name {
    pub meaning: Meaning,
    pub joint: Joint,
    pub span: Stretch,
}

/// One number or many.
#[derive(Clone)]
pub struct Numbers {
    /// For rows, their items one after another.
    pub list: Arc<List>,
    pub bracketed: bool,
    /// Where each row ends, in a list of lists.
    pub row_ends: Option<Arc<[usize]>>,
    /// Two numbers with tabs between them, where a gap may be only alignment.
    pub is_aligned: bool,
}

/// How much of a case a value stands for, so that a bad one does not shift the values after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// One number, or a few that may be separate values.
    Number,
    List,
    Case,
}

#[derive(Clone)]
pub enum Content {
    Numbers(Numbers),
    Word,
    /// A word that names a game.
    Game(GameId),
    String(String),
    Strings(Vec<String>),
    Bad(Fault, Extent),
}

#[derive(Clone)]
pub struct Value {
    pub name: Option<Name>,
    pub content: Content,
    pub span: Stretch,
}

impl Value {
    pub fn new(content: Content, span: Stretch) -> Self {
        Self { name: None, content, span }
    }

    pub fn bad(fault: Fault, extent: Extent) -> Self {
        Self { name: None, span: fault.span.clone(), content: Content::Bad(fault, extent) }
    }

    pub fn numbers(&self) -> Option<&Numbers> {
        if let Content::Numbers(numbers) = &self.content { Some(numbers) } else { None }
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Content::Bad(fault, _) = &self.content { Some(fault) } else { None }
    }

    /// The count of its items, or 1 if it has none to count.
    pub fn items(&self) -> usize {
        self.numbers().map_or(1, |numbers| numbers.list.len())
    }

    pub fn is_bracketed(&self) -> bool {
        self.numbers().is_some_and(|numbers| numbers.bracketed)
    }

    pub fn is_several(&self) -> bool {
        self.items() > 1 || self.is_bracketed()
    }

    pub fn extent(&self) -> Extent {
        match &self.content {
            Content::Numbers(own) if own.bracketed || own.list.has_gaps() && !own.is_aligned => {
                Extent::List
            }
            Content::Strings(_) => Extent::List,
            Content::Bad(_, extent) => *extent,
            _ => Extent::Number,
        }
    }

    pub fn meaning(&self) -> Option<Meaning> {
        self.name.as_ref().map(|name| name.meaning)
    }

    /// The parameter's name that it has, or seems to have been meant to have.
    pub fn meant(&self) -> Option<Spelling> {
        match self.meaning()? {
            Meaning::Parameter(name) | Meaning::Misspelt(name) => Some(name),
            _ => None,
        }
    }

    pub fn has_known_name(&self) -> bool {
        self.meaning().is_some_and(Meaning::is_known)
    }

    pub fn is_bare_number(&self) -> bool {
        self.name.is_none() && self.extent() != Extent::List
    }

    /// The place of its name, or else of its value.
    pub fn head(&self) -> Stretch {
        self.name.as_ref().map_or(&self.span, |name| &name.span).clone()
    }
}

/// An answer as the text spells it, and its place. Only the game shows whether `1` means true.
#[derive(Clone)]
pub struct Stated(pub Answer, pub usize);

#[derive(Clone, Default)]
pub struct Draft {
    pub start: usize,
    pub fields: Vec<Value>,
    pub id: Option<CaseId>,
    /// What it is called, if it has no id.
    pub name: Option<CaseId>,
    /// The problem, where a call or a title of the case itself has named it.
    pub subject: Option<Subject>,
    /// What makes the case invalid, whatever its fields hold.
    pub fault: Option<Fault>,
    /// Found among prose or code, and so no case at all unless it is whole.
    pub tentative: bool,
    /// A row or an object, where the names of another game are only extra columns.
    pub extras_allowed: bool,
    /// Something was left out that may have been meant to count.
    pub doubtful: bool,
    pub output: Option<Stated>,
    /// `Some` once the text has a place for the expected answer, even an empty one.
    pub expected: Option<Option<Stated>>,
}

impl Draft {
    /// A row or an object.
    pub fn record(start: usize) -> Self {
        Self { start, extras_allowed: true, ..Self::default() }
    }

    pub fn failed(fault: Fault) -> Self {
        Self { start: fault.span.start, fault: Some(fault), ..Self::default() }
    }

    /// From its start to the end of its last value.
    pub fn span(&self) -> Stretch {
        self.start..self.fields.last().map_or(self.start, |field| field.span.end)
    }

    pub fn add(&mut self, field: Value) {
        if self.fields.len() < MOST_FIELDS {
            self.fields.push(field);
        }
    }

    /// Keeps the first fault.
    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Of two titles, one that is known outranks one that only looks like a title.
    pub fn hear(&mut self, subject: Option<Subject>) {
        if matches!(self.subject, None | Some(Subject::Suspect(_))) {
            self.subject = subject.or(self.subject.take());
        }
    }

    pub fn absorb(&mut self, other: Self) {
        other.fields.into_iter().for_each(|field| self.add(field));
        self.fault = self.fault.take().or(other.fault);
        self.hear(other.subject);
        self.output = self.output.take().or(other.output);
        self.expected = self.expected.take().or(other.expected);
        self.doubtful |= other.doubtful;
        self.tentative &= other.tentative;
    }

    pub fn has_names(&self) -> bool {
        self.fields.iter().any(|field| field.name.is_some())
    }

    /// Whether it is a row, an object or bare values, as the cases of a batch are.
    pub fn is_plain(&self) -> bool {
        self.extras_allowed || !self.has_names() && !self.tentative
    }

    /// Where the text has an expected answer beside an output, the output is somebody's own.
    pub fn right_answer(&self) -> Option<Stated> {
        self.expected.as_ref().unwrap_or(&self.output).clone()
    }
}

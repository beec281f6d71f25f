//! A case as it was written: values with or without names, each with its place in the text.

use std::sync::Arc;

use super::lexicon::{GameId, Lexicon, Meaning, Spelling, Subject};
use super::text::{Source, Stretch};
use crate::model::spelling::LONGEST_NAME;
use crate::model::{Answer, CaseId, Error, List};

/// More fields than this make no position, so further ones need not be kept.
const MOST_FIELDS: usize = 64;

#[derive(Clone)]
pub struct Fault {
    pub error: Error,
    pub span: Stretch,
    /// The item at fault, where the span is that of a packed list.
    pub item: Option<usize>,
}

impl Fault {
    pub fn unreadable(reason: impl Into<String>, span: Stretch) -> Self {
        Self::new(Error::unreadable(reason), span)
    }

    pub fn new(error: Error, span: Stretch) -> Self {
        Self { error, span, item: None }
    }
}

/// What stands between a name and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    Equals,
    Colon,
    Space,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub meaning: Meaning,
    pub joint: Joint,
    pub span: Stretch,
}

/// One number or many.
#[derive(Clone, Default)]
pub struct Numbers {
    /// For rows, their items one after another.
    pub list: Arc<List>,
    pub bracketed: bool,
    /// Where each row ends, in a list of lists.
    pub row_ends: Option<Arc<[usize]>>,
    /// Separated by tabs, where a gap may be an empty cell or only alignment.
    pub tabbed: bool,
}

impl Numbers {
    pub fn single(number: i64) -> Self {
        Self { list: Arc::new(vec![number].into()), ..Self::default() }
    }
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
    String(String),
    Strings(Vec<String>),
    /// A word that names a game.
    Game(GameId),
    Bad(Fault, Extent),
}

#[derive(Clone)]
pub struct Literal {
    pub content: Content,
    pub span: Stretch,
}

impl Literal {
    pub fn word(span: Stretch) -> Self {
        Self { content: Content::Word, span }
    }

    pub fn bad(fault: Fault, extent: Extent) -> Self {
        Self { span: fault.span.clone(), content: Content::Bad(fault, extent) }
    }

    pub fn numbers(&self) -> Option<&Numbers> {
        if let Content::Numbers(numbers) = &self.content { Some(numbers) } else { None }
    }

    /// The count of its items, or 1 if it has none to count.
    pub fn items(&self) -> usize {
        self.numbers().map_or(1, |numbers| numbers.list.len())
    }

    pub fn is_bracketed(&self) -> bool {
        self.numbers().is_some_and(|numbers| numbers.bracketed)
    }

    pub fn extent(&self) -> Extent {
        match &self.content {
            Content::Numbers(numbers) if numbers.bracketed => Extent::List,
            Content::Numbers(numbers)
                if numbers.list.has_gaps()
                    && !(numbers.tabbed && numbers.list.numbers().len() <= 2) =>
            {
                Extent::List
            }
            Content::Strings(_) => Extent::List,
            Content::Bad(_, extent) => *extent,
            _ => Extent::Number,
        }
    }
}

#[derive(Clone)]
pub struct Assignment {
    pub name: Option<Name>,
    pub value: Literal,
}

impl Assignment {
    /// A `game` field has its game looked up, since that decides where the other values go.
    pub fn new(name: Option<Name>, mut value: Literal, source: &Source, lexicon: &Lexicon) -> Self {
        if name.as_ref().is_some_and(|name| name.meaning == Meaning::Game) {
            let text =
                source.get(value.span.start..value.span.end.min(value.span.start + LONGEST_NAME));
            value.content = match lexicon.find(&String::from_utf8_lossy(text)) {
                Ok(game) => Content::Game(game),
                Err(error) => Content::Bad(Fault::new(error, value.span.clone()), Extent::Number),
            };
        }
        Self { name, value }
    }

    pub fn meaning(&self) -> Option<Meaning> {
        self.name.as_ref().map(|name| name.meaning)
    }

    /// The parameter's name that it has, or seems to have been meant to have.
    pub fn meant(&self) -> Option<Spelling> {
        let (Meaning::Parameter(name) | Meaning::Misspelt(name)) = self.meaning()? else {
            return None;
        };
        Some(name)
    }

    pub fn game(&self) -> Option<GameId> {
        if let Content::Game(game) = self.value.content { Some(game) } else { None }
    }

    pub fn is_bare_number(&self) -> bool {
        self.name.is_none() && self.value.extent() != Extent::List
    }

    pub fn span(&self) -> Stretch {
        let start = self.name.as_ref().map_or(self.value.span.start, |name| name.span.start);
        start.min(self.value.span.start)..self.value.span.end
    }
}

/// An answer as the text spells it, and its place. Only the game shows whether `1` means true.
#[derive(Clone)]
pub struct Stated(pub Answer, pub usize);

#[derive(Clone, Default)]
pub struct Draft {
    pub start: usize,
    pub fields: Vec<Assignment>,
    pub id: Option<CaseId>,
    /// The problem, where a call or a title of the case itself has named it.
    pub subject: Option<Subject>,
    /// What makes the case invalid, whatever its fields hold.
    pub fault: Option<Fault>,
    /// Found among prose or code, and so no case at all unless it is whole.
    pub tentative: bool,
    /// A row or an object, where the names of another game are only extra columns.
    pub extras_allowed: bool,
    /// A cell was left out that may have been meant to count.
    pub doubtful: bool,
    pub output: Option<Stated>,
    /// `Some` once the text has a place for the expected answer, even an empty one.
    pub expected: Option<Option<Stated>>,
}

impl Draft {
    pub fn starting_at(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn failed(fault: Fault) -> Self {
        Self { start: fault.span.start, fault: Some(fault), ..Self::default() }
    }

    /// From its start to the end of its last value.
    pub fn span(&self) -> Stretch {
        self.start..self.fields.last().map_or(self.start, |field| field.value.span.end)
    }

    pub fn add(&mut self, field: Assignment) {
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

    /// An `id` outranks a `name`.
    pub fn identify(&mut self, id: CaseId, is_name: bool) {
        self.id = self.id.take().filter(|_| is_name).or(Some(id));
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

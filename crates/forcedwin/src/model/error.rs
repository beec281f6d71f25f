//! The one error type: what went wrong, and where in the user's text.

use std::fmt;
use std::time::Duration;

use bytesize::ByteSize;

use crate::model::words::grouped;

/// Why there is no result.
///
/// ```
/// use forcedwin::{ErrorKind, btree_game_winning_move};
/// let error = btree_game_winning_move(&[Some(1), Some(2), Some(3)], 17).unwrap_err();
/// assert!(matches!(error.kind(), ErrorKind::NoSuchNode { label: 17, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum ErrorKind {
    /// Text that holds no position, or that could mean two things.
    #[error("{reason}")]
    #[non_exhaustive]
    Unreadable { reason: String },

    /// Values that the game's rules do not allow.
    #[error("{reason}")]
    #[non_exhaustive]
    InvalidPosition { reason: String },

    /// Input past a fixed limit: `what` may be at most `limit`.
    #[error("{what} may be at most {}", grouped(*limit))]
    #[non_exhaustive]
    TooLarge { what: &'static str, limit: u64 },

    /// No node of the board has this label.
    #[error("the board has no node labelled {label}")]
    #[non_exhaustive]
    NoSuchNode { label: i64 },

    /// Two nodes have this label.
    #[error("the label {label} is on two nodes; every node needs its own")]
    #[non_exhaustive]
    RepeatedLabel { label: i64 },

    /// The move with this name cannot be played.
    #[error("the move {name} is illegal: {reason}")]
    #[non_exhaustive]
    IllegalMove { name: String, reason: String },

    /// A [`Game`](crate::Game) broke the contract of that trait.
    #[error("the game's rules are broken: {reason}")]
    #[non_exhaustive]
    BrokenRules { reason: String },

    /// The input could not be read from its source.
    #[error("cannot read the input: {reason}")]
    #[non_exhaustive]
    Io { reason: String },

    /// A certificate could not be written.
    #[error("cannot write the certificate: {reason}")]
    #[non_exhaustive]
    Unwritable { reason: String },

    /// The time budget ran out.
    #[error("no result within {}", humantime::format_duration(*limit))]
    #[non_exhaustive]
    OutOfTime { limit: Duration },

    /// The work needs a budget of at least `needed` bytes, and only `limit` are allowed or to be had.
    #[error("this needs at least {} of memory, and the limit is {}", ByteSize(*needed), ByteSize(*limit))]
    #[non_exhaustive]
    OutOfMemory { needed: u64, limit: u64 },

    /// A [`CancelHandle`](crate::CancelHandle) stopped the work.
    #[error("cancelled")]
    Cancelled,
}

/// An [`ErrorKind`], with its place if it came from text.
///
/// ```
/// use forcedwin::Position;
/// let error = "max=10 totl=11".parse::<Position>().unwrap_err();
/// assert!(error.to_string().contains("did you mean `total`"));
/// assert_eq!(error.line(), Some(1));
/// assert_eq!(error.excerpt(), Some("max=10 totl=11\n       ^^^^"));
/// assert!(!error.is_budget() && !error.lacks_memory());
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    parameter: Option<String>,
    item: Option<usize>,
    place: Option<(u64, String)>,
    /// What is known in spite of a spent budget.
    notes: Vec<String>,
    lacks_memory: bool,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// Whether the result is unknown because a budget ran out or the work was cancelled.
    pub fn is_budget(&self) -> bool {
        matches!(
            self.kind(),
            ErrorKind::OutOfTime { .. } | ErrorKind::OutOfMemory { .. } | ErrorKind::Cancelled
        )
    }

    /// Whether more memory would help. It can where the time ran out on a method that needs less.
    pub fn lacks_memory(&self) -> bool {
        self.0.lacks_memory
    }

    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.place.as_ref().map(|(line, _)| *line)
    }

    /// The text around the fault, then a second line that marks the place.
    pub fn excerpt(&self) -> Option<&str> {
        self.0.place.as_ref().map(|(_, excerpt)| excerpt.as_str())
    }

    pub(crate) fn unreadable(reason: impl Into<String>) -> Self {
        ErrorKind::Unreadable { reason: reason.into() }.error()
    }

    /// An [`InvalidPosition`](ErrorKind::InvalidPosition), for values that your own game refuses.
    pub fn invalid(reason: impl Into<String>) -> Self {
        ErrorKind::InvalidPosition { reason: reason.into() }.error()
    }

    pub(crate) fn illegal_move(name: &str, reason: impl Into<String>) -> Self {
        ErrorKind::IllegalMove { name: name.to_owned(), reason: reason.into() }.error()
    }

    pub(crate) fn broken(reason: impl Into<String>) -> Self {
        ErrorKind::BrokenRules { reason: reason.into() }.error()
    }

    pub(crate) fn too_large(what: &'static str, limit: u64) -> Self {
        ErrorKind::TooLarge { what, limit }.error()
    }

    /// Blames a game's parameter, so that the reader can point at its value.
    pub(crate) fn in_parameter(mut self, parameter: &str) -> Self {
        self.0.parameter = Some(parameter.to_owned());
        self
    }

    /// Blames one item of a list, counted from 0 with the empty items included.
    pub(crate) fn at_item(mut self, item: usize) -> Self {
        self.0.item = Some(item);
        self
    }

    /// Adds a clause to the message.
    pub(crate) fn noting(mut self, note: String) -> Self {
        self.0.notes.push(note);
        self
    }

    /// Says that the work went the slow way because a table of `needed` bytes did not fit.
    pub(crate) fn for_want_of_table(mut self, needed: u64, limit: u64) -> Self {
        self.0.lacks_memory = true;
        let (needed, limit) = (ByteSize(needed), ByteSize(limit));
        self.noting(format!("a table needs at least {needed} of memory, and the limit is {limit}"))
    }

    pub(crate) fn blame(&self) -> (Option<&str>, Option<usize>) {
        (self.0.parameter.as_deref(), self.0.item)
    }

    pub(crate) fn placed(mut self, line: u64, excerpt: String) -> Self {
        self.0.place = Some((line, excerpt));
        self
    }
}

impl ErrorKind {
    pub(crate) fn error(self) -> Error {
        let lacks_memory = matches!(self, Self::OutOfMemory { .. });
        let (parameter, item, place, notes) = Default::default();
        Error(Box::new(Details { kind: self, parameter, item, place, notes, lacks_memory }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)?;
        self.0.notes.iter().try_for_each(|note| write!(f, "; {note}"))
    }
}

/// The message with its line, since this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "line {line}: {self}"),
            None => write!(f, "{self}"),
        }
    }
}

impl std::error::Error for Error {}

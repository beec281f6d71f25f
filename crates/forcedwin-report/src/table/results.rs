//! The result of each cell of a table, as far as it is known.

use std::collections::BTreeMap;
use std::fmt;

use forcedwin::{Analysis, Answer, Error, ErrorKind, Player};

use super::request::{Cell, Request};

/// An answer as a table keeps it, which reads back the same from its file.
pub(super) fn storable(answer: Answer) -> Answer {
    match answer {
        Answer::Text(text) => Answer::Text(crate::printable(&text).trim_end().to_owned()),
        other => other,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    First,
    Second,
    Nobody,
    Unknown,
    /// The rules have no position with the cell's values.
    Refused,
}

impl Winner {
    pub(super) const ALL: [Self; 5] =
        [Self::First, Self::Second, Self::Nobody, Self::Unknown, Self::Refused];

    pub fn of(analysis: &Analysis) -> Self {
        match analysis.outcome.winner {
            Some(Player::First) => Self::First,
            Some(Player::Second) => Self::Second,
            None => Self::Nobody,
        }
    }

    /// These words are stored in files, so they never change.
    pub fn word(self) -> &'static str {
        ["first", "second", "none", "unknown", "refused"][self as usize]
    }

    pub(super) fn is_solved(self) -> bool {
        !matches!(self, Self::Unknown | Self::Refused)
    }
}

/// Whether the error says that the values make no position, and not that the rules are broken.
pub(super) fn is_refusal(error: &Error) -> bool {
    use ErrorKind::{InvalidPosition, NoSuchNode, RepeatedLabel};
    matches!(error.kind(), InvalidPosition { .. } | NoSuchNode { .. } | RepeatedLabel { .. })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub winner: Winner,
    /// A table in a game's own layout has none.
    pub answer: Option<Answer>,
    /// The Grundy value or the margin.
    pub value: Option<i64>,
}

impl Entry {
    pub const fn bare(winner: Winner) -> Self {
        Self { winner, answer: None, value: None }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the winner {}", self.winner.word())?;
        if let Some(answer) = &self.answer {
            write!(f, ", the answer {}", crate::printable(&answer.to_string()))?;
        }
        self.value.map_or(Ok(()), |value| write!(f, " and the value {value}"))
    }
}

pub struct Table {
    pub request: Request,
    /// A cell that has not been tried is absent.
    pub entries: BTreeMap<Cell, Entry>,
}

impl Table {
    pub fn new(request: Request) -> Self {
        Self { request, entries: BTreeMap::new() }
    }

    pub fn entry(&self, cell: Cell) -> &Entry {
        self.entries.get(&cell).unwrap_or(const { &Entry::bare(Winner::Unknown) })
    }

    pub fn winner(&self, cell: Cell) -> Winner {
        self.entry(cell).winner
    }

    /// This shard's cells that have no result, row by row.
    pub fn open_cells(&self) -> Vec<Cell> {
        let mut cells = self.request.cells();
        cells.retain(|&cell| self.winner(cell) == Winner::Unknown);
        cells
    }

    /// A result replaces `unknown`. Two different results are an error.
    pub fn record(&mut self, cell: Cell, entry: Entry) -> Result<(), String> {
        let known = self.entries.entry(cell).or_insert(Entry::bare(Winner::Unknown));
        if known.winner == Winner::Unknown {
            *known = entry;
        } else if entry.winner != Winner::Unknown && *known != entry {
            return Err(format!(
                "{} has {entry} here, and {known} before",
                self.request.name(cell)
            ));
        }
        Ok(())
    }

    /// Takes in the results of a table with the same rules and the same fixed values.
    pub fn absorb(&mut self, other: &Self) -> Result<(), String> {
        self.request.admit(&other.request)?;
        other.entries.iter().try_for_each(|(&cell, entry)| self.record(cell, entry.clone()))
    }
}

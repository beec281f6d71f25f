//! Who wins each total of Can I Win, over a range of pool sizes.

pub mod file;
mod journal;
mod request;

use std::collections::BTreeMap;
use std::fmt;

use forcedwin::{Analysis, Player};

pub use self::journal::Journal;
pub use self::request::{Cell, Request, Shard, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    First,
    Second,
    Unknown,
}

impl Winner {
    const ALL: [Self; 3] = [Self::First, Self::Second, Self::Unknown];

    /// Every total of a table can be reached, so somebody wins.
    pub fn of(analysis: &Analysis) -> Self {
        if analysis.outcome.winner == Some(Player::First) { Self::First } else { Self::Second }
    }

    /// These words are stored in files, so they never change.
    pub fn word(self) -> &'static str {
        ["first", "second", "unknown"][self as usize]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    pub request: Request,
    /// A cell that has not been tried is absent.
    pub winners: BTreeMap<Cell, Winner>,
}

impl Table {
    pub fn new(request: Request) -> Self {
        Self { request, winners: BTreeMap::new() }
    }

    pub fn winner(&self, cell: Cell) -> Winner {
        self.winners.get(&cell).copied().unwrap_or(Winner::Unknown)
    }

    /// A winner replaces `unknown`. Two different winners are an error.
    pub fn record(&mut self, cell: Cell, winner: Winner) -> Result<(), String> {
        let known = self.winners.entry(cell).or_insert(winner);
        match (*known, winner) {
            (Winner::Unknown, _) => *known = winner,
            (_, Winner::Unknown) => {}
            (known, _) if known == winner => {}
            (known, _) => {
                return Err(format!(
                    "{cell} has the winner {} here, and {} before",
                    winner.word(),
                    known.word()
                ));
            }
        }
        Ok(())
    }

    /// Takes in the results of a table of the same variant.
    pub fn absorb(&mut self, other: &Self) -> Result<(), String> {
        let (ours, theirs) = (self.request.variant(), other.request.variant());
        if ours != theirs {
            return Err(format!("it is a table of {theirs}, not of {ours}"));
        }
        other.winners.iter().try_for_each(|(&cell, &winner)| self.record(cell, winner))
    }
}

/// Rising numbers, with each run as `a-b`.
pub struct Runs(Vec<Span>);

impl Runs {
    pub fn spans(&self) -> &[Span] {
        &self.0
    }
}

impl FromIterator<i64> for Runs {
    fn from_iter<I: IntoIterator<Item = i64>>(numbers: I) -> Self {
        let mut runs: Vec<Span> = Vec::new();
        for number in numbers {
            match runs.last_mut() {
                Some(run) if run.last + 1 == number => run.last = number,
                _ => runs.push(Span { first: number, last: number }),
            }
        }
        Self(runs)
    }
}

impl fmt::Display for Runs {
    /// Cut short after a few runs, for a message.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST: usize = 12;
        let shown: Vec<String> = self.0.iter().take(MOST).map(Span::to_string).collect();
        write!(f, "{}{}", shown.join(", "), if self.0.len() > MOST { ", ..." } else { "" })
    }
}

//! The winner of each cell of a table, as far as it is known.

use std::collections::BTreeMap;

use forcedwin::{Analysis, Player};

use super::request::{Cell, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    First,
    Second,
    Unknown,
}

impl Winner {
    pub(super) const ALL: [Self; 3] = [Self::First, Self::Second, Self::Unknown];

    /// Somebody wins every cell of a table.
    pub fn of(analysis: &Analysis) -> Self {
        if analysis.outcome.winner == Some(Player::First) { Self::First } else { Self::Second }
    }

    /// These words are stored in files, so they never change.
    pub fn word(self) -> &'static str {
        ["first", "second", "unknown"][self as usize]
    }
}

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
                    "{} has the winner {} here, and {} before",
                    self.request.name(cell),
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

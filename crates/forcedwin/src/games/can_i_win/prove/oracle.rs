//! Values the positions of a strategy: from a whole table if one fits, or else by proof search.

use crate::definition::certificate::StrategyCursor;
use crate::games::can_i_win::method::is_short;
use crate::games::can_i_win::problem::ReducedGame;
use crate::games::can_i_win::search::{ProofSearch, SearchStop};
use crate::games::can_i_win::sweep::{Arena, TiledSweep, Tuning, WholeTable};
use crate::model::{Error, ErrorKind, Meter};

pub enum Oracle<'a> {
    Table(WholeTable<'a>),
    /// `needed` is the memory with which a table would have been used, and `limit` what there is.
    Search {
        search: ProofSearch<'a>,
        needed: u64,
        limit: u64,
    },
}

impl<'a> Oracle<'a> {
    /// It takes at most half of the memory, and leaves the rest for the positions proved.
    pub fn new(
        problem: &ReducedGame,
        arena: &'a mut Arena,
        meter: &'a Meter,
    ) -> Result<Self, Error> {
        let limit = meter.memory_limit();
        let sweep = TiledSweep::new(problem, Tuning::suiting(problem), arena, meter);
        let needed =
            sweep.as_ref().map_or(limit.saturating_add(1), |sweep| 2 * sweep.whole_bytes());
        Ok(match sweep {
            Ok(sweep) if needed <= limit && !is_short(problem) => {
                Self::Table(sweep.whole(arena, meter)?)
            }
            _ => Self::Search {
                search: ProofSearch::new(problem, limit / 2, u64::MAX, meter),
                needed,
                limit,
            },
        })
    }

    /// Whether the player to move after these legal moves loses.
    pub fn lost_after(&mut self, line: &[i64]) -> Result<bool, Error> {
        match *self {
            Self::Table(ref mut table) => Ok(table.lost_after(line)),
            Self::Search { ref mut search, needed, limit } => {
                search.lost_after(line).map_err(|stop| match stop {
                    SearchStop::Spent(spent) if needed > limit => {
                        spent.for_want_of_table(needed, limit)
                    }
                    SearchStop::Spent(spent) => spent,
                    // The game is too long to search, so only the table would do.
                    SearchStop::GaveUp => ErrorKind::OutOfMemory { needed, limit }.error(),
                })
            }
        }
    }

    /// The most memory that it takes.
    pub fn bytes(&self) -> u64 {
        match self {
            Self::Table(table) => table.bytes(),
            Self::Search { limit, .. } => limit / 2,
        }
    }
}

/// Of the winning moves, the largest number leaves the least to prove.
pub fn largest_winning_move<C: StrategyCursor>(
    cursor: &mut C,
    is_lost: impl Fn(&mut C) -> Result<bool, Error>,
) -> Result<usize, Error> {
    let mut from = 0;
    loop {
        let chosen = cursor.next_move(from).expect("a won position has a winning move");
        cursor.play(chosen);
        let wins = is_lost(cursor)?;
        cursor.undo();
        if wins {
            return Ok(chosen);
        }
        from = chosen + 1;
    }
}

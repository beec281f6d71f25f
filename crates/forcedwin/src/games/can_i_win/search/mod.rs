//! Proof search: depth first, largest number first, for short games on pools too large to sweep.
//!
//! A position is its limit and the free numbers below that, and its key holds exactly those.

mod table;

use self::table::{Key, ProofTable};
use super::problem::ReducedGame;
use crate::model::{Error, Meter};

/// No game that lasts longer could be searched, and the stack holds this many calls with ease.
const DEEPEST: usize = 500;
const WORK_BETWEEN_CHECKS: u64 = 1 << 16;

/// Why a search ended without a value.
#[derive(Debug)]
pub enum SearchStop {
    Spent(Error),
    /// It used up its allowance of work, or the game is too long.
    GaveUp,
}

pub struct ProofSearch<'a> {
    /// Distinct, smallest first.
    numbers: Vec<i64>,
    /// The free copies of each.
    free: Vec<i64>,
    /// The indices of the copies that are gone, smallest first.
    taken: Vec<usize>,
    limit: i64,
    /// The bits of a key that hold the limit, and that hold each taken index.
    limit_bits: u32,
    index_bits: u32,
    table: ProofTable,
    /// The moves looked at so far. It is the same on every run.
    work: u64,
    next_check: u64,
    allowance: u64,
    meter: &'a Meter<'a>,
}

impl<'a> ProofSearch<'a> {
    /// The table stays within `memory` bytes, and the search gives up after `allowance` moves.
    pub fn new(problem: &ReducedGame, memory: u64, allowance: u64, meter: &'a Meter<'a>) -> Self {
        Self {
            numbers: problem.stocks.iter().map(|stock| stock.number).collect(),
            free: problem.stocks.iter().map(|stock| stock.count).collect(),
            taken: Vec::new(),
            limit: problem.limit,
            limit_bits: problem.limit.ilog2() + 1,
            index_bits: (problem.stocks.len() + 1).ilog2() + 1,
            table: ProofTable::new(memory),
            work: 0,
            next_check: 0,
            allowance,
            meter,
        }
    }

    /// Whether the player to move after these legal moves loses. After an error, it must not be
    /// called again.
    pub fn lost_after(&mut self, line: &[i64]) -> Result<bool, SearchStop> {
        let indices: Vec<usize> = line.iter().map(|&number| self.count_below(number)).collect();
        indices.iter().for_each(|&index| self.take(index));
        let limit = self.limit - line.iter().sum::<i64>();
        let usable = self.count_below(limit);
        self.spend(1)?;
        let wins = match self.immediate_value(limit, usable) {
            Some(wins) => wins,
            None => self.wins(limit, usable)?,
        };
        indices.iter().for_each(|&index| self.put_back(index));
        Ok(!wins)
    }

    fn count_below(&self, limit: i64) -> usize {
        self.numbers.partition_point(|&number| number < limit)
    }

    fn take(&mut self, index: usize) {
        self.free[index] -= 1;
        self.taken.push(index);
        let mut place = self.taken.len() - 1;
        while place > 0 && self.taken[place - 1] > index {
            self.taken.swap(place - 1, place);
            place -= 1;
        }
    }

    fn put_back(&mut self, index: usize) {
        self.free[index] += 1;
        if let Some(place) = self.taken.iter().rposition(|&taken| taken == index) {
            self.taken.remove(place);
        }
    }

    /// Whether the mover wins, if they have no move or one that leaves none. `usable` counts the
    /// distinct numbers below `limit`.
    #[inline(always)]
    fn immediate_value(&self, limit: i64, usable: usize) -> Option<bool> {
        let free = &self.free[..usable];
        let Some(largest) = free.iter().rposition(|&copies| copies > 0) else { return Some(false) };
        let smallest = free.iter().position(|&copies| copies > 0)?;
        let alone = smallest == largest && free[largest] == 1;
        (alone || self.numbers[smallest] >= limit - self.numbers[largest]).then_some(true)
    }

    /// The limit, then each usable index that is taken, plus one. `None` if they do not fit.
    #[inline]
    fn key(&self, limit: i64, usable: usize) -> Option<Key> {
        let mut place = Key::BITS - self.limit_bits;
        let mut key = (limit as Key) << place;
        for &index in self.taken.iter().take_while(|&&index| index < usable) {
            // The lowest bit is the table's.
            place = place.checked_sub(self.index_bits).filter(|&place| place > 0)?;
            key |= (index as Key + 1) << place;
        }
        Some(key)
    }

    fn spend(&mut self, work: u64) -> Result<(), SearchStop> {
        self.work += work;
        self.meter.count_nodes(1);
        if self.work >= self.next_check {
            self.next_check = self.allowance.min(self.work + WORK_BETWEEN_CHECKS);
            self.meter.check().map_err(SearchStop::Spent)?;
            if self.work >= self.allowance {
                return Err(SearchStop::GaveUp);
            }
            self.meter.report(self.work, None);
        }
        Ok(())
    }

    /// Whether the mover wins a position that has no immediate value.
    fn wins(&mut self, limit: i64, usable: usize) -> Result<bool, SearchStop> {
        let key = self.key(limit, usable);
        if let Some(wins) = key.and_then(|key| self.table.get(key)) {
            return Ok(wins);
        }
        if self.taken.len() > DEEPEST {
            return Err(SearchStop::GaveUp);
        }
        self.spend(usable as u64)?;
        let (mut wins, mut then_usable) = (false, 0);
        for index in (0..usable).rev() {
            if self.free[index] == 0 {
                continue;
            }
            let left = limit - self.numbers[index];
            while then_usable < usable && self.numbers[then_usable] < left {
                then_usable += 1;
            }
            self.free[index] -= 1;
            let immediate = self.immediate_value(left, then_usable);
            self.free[index] += 1;
            let opponent_wins = match immediate {
                Some(wins) => wins,
                None => {
                    self.take(index);
                    let wins = self.wins(left, then_usable)?;
                    self.put_back(index);
                    wins
                }
            };
            if !opponent_wins {
                wins = true;
                break;
            }
        }
        if let Some(key) = key {
            self.table.insert(key, wins);
        }
        Ok(wins)
    }
}

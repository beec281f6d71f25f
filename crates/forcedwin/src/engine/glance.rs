//! Sees that a state is won with hardly a look at the table, for rules that cost less than memory.
//!
//! Most states of a proof are won by one move, which ends the game or reaches a state known to be
//! lost. Finding that move again is quicker than fetching an entry, and keeps the table small.

use super::context::Context;
use super::heap::bytes_of;
use super::rules::Rules;
use super::spans::LOST;
use super::table::{Key, Table};
use crate::{Error, Player, Turn};

/// With more moves than this, finding a win again costs more than remembering it.
pub(super) const MOST_MOVES: usize = 32;
const FIRST_WORDS: usize = 64;
const MOST_STATES_PER_WORD: usize = 8;
/// Growing forgets every state, so it is done seldom.
const GROWTH: usize = 16;

/// A bit for each state that the table holds and that is not won. A wrong bit costs only time.
pub(super) struct Glance {
    words: Vec<u64>,
    noted: usize,
}

impl Glance {
    pub fn new() -> Self {
        Self { words: vec![0; FIRST_WORDS], noted: 0 }
    }

    /// What it holds, with room to grow if it soon will.
    pub fn bytes(&self) -> usize {
        let is_nearly_full = self.noted > self.words.len() * (MOST_STATES_PER_WORD - 1);
        bytes_of(&self.words) * if is_nearly_full { GROWTH + 1 } else { 1 }
    }

    #[inline]
    fn bit<S>(&self, key: &Key<S>) -> (usize, u64) {
        ((key.hash >> 6) as usize & (self.words.len() - 1), 1 << (key.hash % 64))
    }

    #[inline]
    pub fn note<S>(&mut self, key: &Key<S>) {
        if self.noted > self.words.len() * MOST_STATES_PER_WORD {
            self.words = vec![0; self.words.len() * GROWTH];
        }
        let (word, bit) = self.bit(key);
        self.words[word] |= bit;
        self.noted += 1;
    }

    #[inline]
    pub fn has_noted<S>(&self, key: &Key<S>) -> bool {
        let (word, bit) = self.bit(key);
        self.words[word] & bit != 0
    }

    /// Whether one of `moves` plainly wins `state` for `mover`.
    #[inline]
    pub fn wins<'m, R: Rules<Move: 'm>>(
        &self,
        table: &Table<R::State>,
        context: &mut Context<R>,
        state: &R::State,
        mover: Player,
        moves: impl Iterator<Item = &'m R::Move>,
    ) -> Result<bool, Error> {
        for chosen in moves {
            context.count();
            let (next, _) = context.rules.play(state, chosen, context.meter)?;
            let wins = match context.rules.turn(&next, context.meter)? {
                Turn::Move(then) => {
                    let key = table.key(context.canonical(next)?);
                    then != mover && self.has_noted(&key) && table.get(&key) == Some(LOST)
                }
                ending => ending == Turn::Won(mover),
            };
            if wins {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

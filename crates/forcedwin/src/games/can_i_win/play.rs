//! A game in progress: which numbers are free, and how much of the total remains.

use std::collections::BTreeMap;
use std::collections::btree_map::Iter;
use std::iter::{Peekable, Rev};
use std::sync::Arc;

use super::pool::Stock;
use super::rules::{CanIWin, Goal};
use crate::definition::{Draw, Explain, Play, Prove, SharedPlay};
use crate::model::words::number_named;
use crate::model::{Error, Params, Player};

#[derive(Clone)]
pub struct PoolPlay {
    pub game: CanIWin,
    pub history: Vec<i64>,
    /// How many of each number are gone.
    taken: BTreeMap<i64, i64>,
    /// What the running total lacks. At 0 or less the game is over.
    pub remaining: i64,
    pub free_sum: i128,
}

/// A pool's stocks, less what is taken. Both are in order, so walking them side by side spares a
/// look-up for each number, which would cost more and more as a long game goes on.
struct Remaining<'a, Stocks> {
    stocks: Stocks,
    from_front: Peekable<Iter<'a, i64, i64>>,
    from_back: Peekable<Rev<Iter<'a, i64, i64>>>,
}

/// `taken` is at this stock's number, or beyond it.
fn less_taken<'a>(
    stock: Stock,
    taken: &mut Peekable<impl Iterator<Item = (&'a i64, &'a i64)>>,
) -> Stock {
    let gone = taken.next_if(|&(&number, _)| number == stock.number).map_or(0, |(_, &gone)| gone);
    Stock { count: stock.count - gone, ..stock }
}

impl<Stocks: Iterator<Item = Stock>> Iterator for Remaining<'_, Stocks> {
    type Item = Stock;

    fn next(&mut self) -> Option<Stock> {
        Some(less_taken(self.stocks.next()?, &mut self.from_front))
    }
}

impl<Stocks: DoubleEndedIterator<Item = Stock>> DoubleEndedIterator for Remaining<'_, Stocks> {
    fn next_back(&mut self) -> Option<Stock> {
        Some(less_taken(self.stocks.next_back()?, &mut self.from_back))
    }
}

/// Who makes the move with this index.
pub fn player_of(index: usize) -> Player {
    [Player::First, Player::Second][index % 2]
}

impl PoolPlay {
    pub fn new(game: CanIWin) -> Self {
        let (remaining, free_sum) = (game.total, game.pool.sum());
        Self { game, history: Vec::new(), taken: BTreeMap::new(), remaining, free_sum }
    }

    /// The numbers still on offer, smallest first.
    pub fn free(&self) -> impl DoubleEndedIterator<Item = Stock> {
        let (from_front, from_back) =
            (self.taken.iter().peekable(), self.taken.iter().rev().peekable());
        Remaining { stocks: self.game.pool.stocks(), from_front, from_back }
            .filter(|stock| stock.count > 0)
    }

    pub fn is_free(&self, number: i64) -> bool {
        self.gone(number) < self.game.pool.count_of(number)
    }

    /// How many numbers are free, copies included.
    pub fn free_count(&self) -> i128 {
        self.game.pool.count() - self.history.len() as i128
    }

    fn gone(&self, number: i64) -> i64 {
        self.taken.get(&number).copied().unwrap_or(0)
    }

    /// Who wins a game that is over.
    pub fn winner(&self) -> Option<Player> {
        let last = player_of(self.history.len().saturating_sub(1));
        (self.remaining <= 0).then(|| self.game.goal.winner_when_reached_by(last))
    }

    fn take(&mut self, name: &str) -> Result<(), Error> {
        let illegal = |reason| Err(Error::illegal_move(name, reason));
        let number = number_named(name).unwrap_or(0);
        match self.game.pool.count_of(number) {
            _ if self.to_move().is_none() => return illegal("the game is over"),
            0 => return illegal("the pool has no such number"),
            1 if self.gone(number) == 1 => return illegal("that number is already taken"),
            count if self.gone(number) == count => return illegal("every copy is already taken"),
            _ => {}
        }
        self.add(number);
        Ok(())
    }

    /// The position after a legal move.
    pub fn after_taking(&self, number: i64) -> Self {
        let mut next = self.clone();
        next.add(number);
        next
    }

    /// The last move, and the position before it.
    pub fn undo(&self) -> Option<(i64, Self)> {
        let mut before = self.clone();
        let last = before.history.pop()?;
        before.taken.entry(last).and_modify(|gone| *gone -= 1);
        before.remaining += last;
        before.free_sum += i128::from(last);
        Some((last, before))
    }

    fn add(&mut self, number: i64) {
        self.history.push(number);
        *self.taken.entry(number).or_default() += 1;
        self.remaining -= number;
        self.free_sum -= i128::from(number);
    }
}

impl Play for PoolPlay {
    fn to_move(&self) -> Option<Player> {
        (self.remaining > 0 && self.free_sum > 0).then_some(player_of(self.history.len()))
    }

    fn after(&self, moves: &[&str]) -> Result<SharedPlay, Error> {
        let mut next = self.clone();
        for (item, name) in moves.iter().enumerate() {
            next.take(name).map_err(|error| error.at_item(item))?;
        }
        Ok(Arc::new(next))
    }

    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let free = self.to_move().into_iter().flat_map(|_| self.free());
        Box::new(free.map(|stock| stock.number.to_string()))
    }

    fn opening(&self) -> SharedPlay {
        Arc::new(Self::new(self.game.clone()))
    }

    fn played(&self) -> Vec<String> {
        self.history.iter().map(i64::to_string).collect()
    }

    fn params(&self) -> Params {
        let CanIWin { pool, total, goal } = &self.game;
        let (name, numbers) = pool.as_param();
        let mut params = Params::new().with(name, numbers).with("total", *total);
        if pool.copies > 1 {
            params = params.with("copies", pool.copies);
        }
        if *goal == Goal::Avoid {
            params = params.with("goal", "avoid");
        }
        params
    }

    fn size(&self) -> usize {
        self.game.pool.given().len()
    }

    fn as_explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }

    fn as_draw(&self) -> Option<&dyn Draw> {
        Some(self)
    }

    fn as_prove(&self) -> Option<&dyn Prove> {
        Some(self)
    }
}

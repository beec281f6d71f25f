//! A game in progress: which numbers are free, and how much of the total remains.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pool::Stock;
use super::rules::{CanIWin, Goal, rules_in_words};
use crate::definition::{Draw, Explain, Play, Prove, SharedPlay};
use crate::model::words::number_named;
use crate::model::{Error, Params, Player};

#[derive(Clone)]
pub struct PoolPlay {
    pub game: CanIWin,
    pub history: Vec<i64>,
    /// How many of each number are gone, smallest number first.
    taken: Vec<Stock>,
    /// What the running total lacks. At 0 or less the game is over.
    pub remaining: i64,
    pub free_sum: i128,
}

/// A pool's stocks, less what is taken. Both are in order, so walking them side by side spares a
/// look-up for each number, which would cost more and more as a long game goes on.
struct Remaining<'a, Stocks> {
    stocks: Stocks,
    taken: &'a [Stock],
}

impl<Stocks: Iterator<Item = Stock>> Iterator for Remaining<'_, Stocks> {
    type Item = Stock;

    #[inline]
    fn next(&mut self) -> Option<Stock> {
        let mut stock = self.stocks.next()?;
        if let [gone, rest @ ..] = self.taken
            && gone.number == stock.number
        {
            (stock.count, self.taken) = (stock.count - gone.count, rest);
        }
        Some(stock)
    }
}

impl<Stocks: DoubleEndedIterator<Item = Stock>> DoubleEndedIterator for Remaining<'_, Stocks> {
    #[inline]
    fn next_back(&mut self) -> Option<Stock> {
        let mut stock = self.stocks.next_back()?;
        if let [rest @ .., gone] = self.taken
            && gone.number == stock.number
        {
            (stock.count, self.taken) = (stock.count - gone.count, rest);
        }
        Some(stock)
    }
}

/// Who makes the move with this index.
pub fn player_of(index: usize) -> Player {
    [Player::First, Player::Second][index % 2]
}

impl PoolPlay {
    pub fn new(game: CanIWin) -> Self {
        let (remaining, free_sum) = (game.total, game.pool.sum());
        Self { game, history: Vec::new(), taken: Vec::new(), remaining, free_sum }
    }

    /// The numbers still on offer, smallest first.
    pub fn free(&self) -> impl DoubleEndedIterator<Item = Stock> {
        Remaining { stocks: self.game.pool.stocks(), taken: &self.taken }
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
        let place = self.taken.binary_search_by_key(&number, |gone| gone.number);
        place.map_or(0, |place| self.taken[place].count)
    }

    /// Who wins a game that is over.
    pub fn winner(&self) -> Option<Player> {
        let last = player_of(self.history.len().saturating_sub(1));
        (self.remaining <= 0).then(|| self.game.goal.winner_when_reached_by(last))
    }

    /// The number that a legal move takes. `unlisted` counts those that `taken` does not hold yet.
    fn legal_number(&self, name: &str, unlisted: &BTreeMap<i64, i64>) -> Result<i64, Error> {
        let illegal = |reason| Err(Error::illegal_move(name, reason));
        let number = number_named(name).unwrap_or(0);
        let gone = self.gone(number) + unlisted.get(&number).unwrap_or(&0);
        match self.game.pool.count_of(number) {
            _ if self.to_move().is_none() => illegal("the game is over"),
            0 => illegal("the pool has no such number"),
            1 if gone == 1 => illegal("that number is already taken"),
            count if gone == count => illegal("every copy is already taken"),
            _ => Ok(number),
        }
    }

    /// The position after a legal move.
    pub fn after_taking(&self, number: i64) -> Self {
        let mut next = self.clone();
        next.add(number);
        next.list_taken([(number, 1)]);
        next
    }

    /// The last move, and the position before it.
    pub fn undo(&self) -> Option<(i64, Self)> {
        let mut before = self.clone();
        let last = before.history.pop()?;
        before.list_taken([(last, -1)]);
        before.remaining += last;
        before.free_sum += i128::from(last);
        Some((last, before))
    }

    /// Adds to the counts in `taken`. The sort merges two ordered runs, so this takes linear time.
    fn list_taken(&mut self, counts: impl IntoIterator<Item = (i64, i64)>) {
        self.taken.extend(counts.into_iter().map(|(number, count)| Stock { number, count }));
        self.taken.sort_by_key(|gone| gone.number);
        self.taken.dedup_by(|later, first| {
            let is_same = later.number == first.number;
            first.count += if is_same { later.count } else { 0 };
            is_same
        });
    }

    /// All of a move but its entry in `taken`.
    fn add(&mut self, number: i64) {
        self.history.push(number);

        self.remaining -= number;
        self.free_sum -= i128::from(number);
    }
}

impl Play for PoolPlay {
    fn to_move(&self) -> Option<Player> {
        (self.remaining > 0 && self.free_sum > 0).then_some(player_of(self.history.len()))
    }

    fn after(&self, moves: &[&str]) -> Result<SharedPlay, Error> {
        let (mut next, mut unlisted) = (self.clone(), BTreeMap::new());
        for (item, name) in moves.iter().enumerate() {
            let number = next.legal_number(name, &unlisted).map_err(|error| error.at_item(item))?;
            *unlisted.entry(number).or_default() += 1;
            next.add(number);
        }
        next.list_taken(unlisted);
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

    fn rules(&self) -> Option<String> {
        Some(rules_in_words(self.game.pool.copies, self.game.goal))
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

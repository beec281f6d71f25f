//! A game in progress: which numbers are free, and how much of the total remains.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::repeat_n;

use super::pool::Stock;
use super::{CanIWin, Goal, SIGNATURE, solve};
use crate::analysis::Detail;
use crate::budget::Meter;
use crate::position::{Tuned, number_named, short_list};
use crate::{Analysis, Error, GameInfo, Player, Position};

#[derive(Clone)]
pub struct Play {
    pub game: CanIWin,
    pub history: Vec<i64>,
    /// How many of each number are gone.
    taken: BTreeMap<i64, i64>,
    /// What the running total lacks. At 0 or less the game is over.
    pub remaining: i64,
    pub free_sum: i128,
}

impl From<CanIWin> for Position {
    fn from(game: CanIWin) -> Self {
        let (remaining, free_sum) = (game.total, game.pool.sum());
        Self::new(Play { game, history: Vec::new(), taken: BTreeMap::new(), remaining, free_sum })
    }
}

impl Play {
    /// The numbers still on offer, smallest first.
    pub fn free(&self) -> impl DoubleEndedIterator<Item = Stock> {
        let left = |stock: Stock| Stock { count: stock.count - self.gone(stock.number), ..stock };
        self.game.pool.stocks().map(left).filter(|stock| stock.count > 0)
    }

    fn gone(&self, number: i64) -> i64 {
        self.taken.get(&number).copied().unwrap_or(0)
    }

    /// Who wins a game that is over.
    pub fn winner(&self) -> Option<Player> {
        let second_moved_last = !self.history.is_empty() && self.history.len().is_multiple_of(2);
        let last = if second_moved_last { Player::Second } else { Player::First };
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
        self.history.push(number);
        *self.taken.entry(number).or_default() += 1;
        self.remaining -= number;
        self.free_sum -= i128::from(number);
        Ok(())
    }
}

impl Tuned for Play {
    fn game(&self) -> GameInfo {
        GameInfo(&SIGNATURE)
    }

    fn to_move(&self) -> Option<Player> {
        let mover = [Player::First, Player::Second][self.history.len() % 2];
        (self.remaining > 0 && self.free_sum > 0).then_some(mover)
    }

    fn after(&self, moves: &[&str]) -> Result<Position, Error> {
        let mut next = self.clone();
        for (item, name) in moves.iter().enumerate() {
            next.take(name).map_err(|error| error.at_item(item))?;
        }
        Ok(Position::new(next))
    }

    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        solve::analyze(self, detail, meter)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let CanIWin { pool, total, goal } = &self.game;
        match pool.max() {
            Some(max) => write!(f, "max={max}")?,
            None => {
                let numbers =
                    pool.given().flat_map(|stock| repeat_n(stock.number, stock.count as usize));
                write!(f, "pool={}", short_list(numbers))?;
            }
        }
        write!(f, " total={total}")?;
        if pool.copies > 1 {
            write!(f, " copies={}", pool.copies)?;
        }
        if *goal == Goal::Avoid {
            write!(f, " goal=avoid")?;
        }
        if !self.history.is_empty() {
            write!(f, " after={}", short_list(&self.history))?;
        }
        Ok(())
    }
}

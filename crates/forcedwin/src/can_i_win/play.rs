//! A game in progress: which numbers are free, and how much of the total remains.

use std::collections::BTreeMap;

use std::iter::repeat_n;

use super::pool::Stock;
use super::{CanIWin, Goal, SIGNATURE, explain, prove, solve, trace};
use crate::analysis::Detail;
use crate::budget::Meter;
use crate::certificate::{Proof, Writer};
use crate::picture::{Picture, Tile};
use crate::position::{Tuned, number_named};
use crate::trace::Trace;
use crate::words::bracketed;
use crate::{Analysis, Error, Explanation, GameInfo, Player, Position};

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
        Self::new(Play::new(game))
    }
}

/// Who makes the move with this index.
fn player_of(index: usize) -> Player {
    [Player::First, Player::Second][index % 2]
}

impl Play {
    pub fn new(game: CanIWin) -> Self {
        let (remaining, free_sum) = (game.total, game.pool.sum());
        Self { game, history: Vec::new(), taken: BTreeMap::new(), remaining, free_sum }
    }

    /// The numbers still on offer, smallest first.
    pub fn free(&self) -> impl DoubleEndedIterator<Item = Stock> {
        let left = |stock: Stock| Stock { count: stock.count - self.gone(stock.number), ..stock };
        self.game.pool.stocks().map(left).filter(|stock| stock.count > 0)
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

impl Tuned for Play {
    fn game(&self) -> GameInfo {
        GameInfo(&SIGNATURE)
    }

    fn to_move(&self) -> Option<Player> {
        (self.remaining > 0 && self.free_sum > 0).then_some(player_of(self.history.len()))
    }

    fn after(&self, moves: &[&str]) -> Result<Position, Error> {
        let mut next = self.clone();
        for (item, name) in moves.iter().enumerate() {
            next.take(name).map_err(|error| error.at_item(item))?;
        }
        Ok(Position::new(next))
    }

    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let free = self.to_move().into_iter().flat_map(|_| self.free());
        Box::new(free.map(|stock| stock.number.to_string()))
    }

    fn opening(&self) -> Position {
        self.game.clone().into()
    }

    fn played(&self) -> Vec<String> {
        self.history.iter().map(i64::to_string).collect()
    }

    fn values(&self, width: usize) -> Vec<(&str, String)> {
        let CanIWin { pool, total, goal } = &self.game;
        let numbers = pool.given().flat_map(|stock| repeat_n(stock.number, stock.count as usize));
        let values = [
            Some(pool.max().map_or_else(
                || ("pool", bracketed(numbers, width)),
                |max| ("max", max.to_string()),
            )),
            Some(("total", total.to_string())),
            (pool.copies > 1).then(|| ("copies", pool.copies.to_string())),
            (*goal == Goal::Avoid).then(|| ("goal", "avoid".to_owned())),
            (!self.history.is_empty()).then(|| ("after", bracketed(&self.history, width))),
        ];
        values.into_iter().flatten().collect()
    }

    fn status(&self) -> String {
        let total = self.game.total;
        format!("running total {} of {total}", i128::from(total) - i128::from(self.remaining))
    }

    fn picture(&self, most: usize) -> Picture {
        let taken: Vec<(Player, i64)> = self
            .history
            .iter()
            .enumerate()
            .map(|(index, &number)| (player_of(index), number))
            .collect();
        let tile = |Stock { number, count }| Tile {
            name: number.to_string(),
            free: (count - self.gone(number)) as u64,
            taken: [0, 1].map(|index| {
                taken.iter().filter(|&&each| each == (player_of(index), number)).count() as u64
            }),
        };
        let tiles: Vec<Tile> = self.game.pool.stocks().take(most).map(tile).collect();
        let left_out = (self.size() - tiles.len()) as u64;
        Picture::Pool { tiles, left_out, taken, target: self.game.total }
    }

    fn size(&self) -> usize {
        self.game.pool.given().len()
    }

    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        solve::analyze(self, detail, meter)
    }

    fn explain(&self, meter: &Meter) -> Result<Explanation, Error> {
        explain::explain(self, meter)
    }

    fn prove(&self, writer: Writer, meter: &Meter) -> Result<Proof, Error> {
        prove::prove(self, writer, meter)
    }

    fn trace(&self, most_steps: usize, meter: &Meter) -> Option<Trace> {
        Some(trace::trace(self, most_steps, meter))
    }
}

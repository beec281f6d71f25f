//! Walks the reduced game of any pool, however large.

use super::oracle::{Oracle, largest_winning_move};
use crate::definition::certificate::{Keyed, MetKeys, Obligation, StrategyCursor, push_number};
use crate::games::can_i_win::problem::ReducedGame;
use crate::model::Error;

/// Move 0 takes the largest free number below the limit, move 1 the next largest, and so on.
pub struct PoolCursor<'a> {
    problem: &'a ReducedGame,
    prover_begins: bool,
    /// The numbers taken, in order.
    line: Vec<i64>,
    /// Before each move and now: the limit, and the count of stocks below it.
    limits: Vec<(i64, usize)>,
    free: Vec<i64>,
    /// The stocks that have copies gone, smallest first.
    touched: Vec<usize>,
    oracle: Oracle<'a>,
}

impl<'a> PoolCursor<'a> {
    pub fn new(problem: &'a ReducedGame, prover_begins: bool, oracle: Oracle<'a>) -> Self {
        let free = problem.stocks.iter().map(|stock| stock.count).collect();
        let (line, limits, touched) = Default::default();
        let mut cursor = Self { problem, prover_begins, line, limits, free, touched, oracle };
        cursor.limits.push((problem.limit, cursor.count_below(problem.limit)));
        cursor
    }

    fn count_below(&self, limit: i64) -> usize {
        self.problem.stocks.partition_point(|stock| stock.number < limit)
    }

    fn now(&self) -> (i64, usize) {
        self.limits[self.line.len()]
    }

    /// The stocks below the limit that are used up, smallest first.
    fn used_up(&self) -> impl DoubleEndedIterator<Item = usize> {
        let usable = self.now().1;
        self.touched.iter().copied().filter(move |&stock| stock < usable && self.free[stock] == 0)
    }
}

impl Keyed for PoolCursor<'_> {
    fn key(&self, key: &mut Vec<u8>) {
        let (limit, usable) = self.now();
        push_number(key, limit as u64);
        for &stock in self.touched.iter().take_while(|&&stock| stock < usable) {
            // Most stocks are used up at once, and then one number says it all.
            push_number(key, (stock as u64) << 1 | u64::from(self.free[stock] > 0));
            if self.free[stock] > 0 {
                push_number(key, self.free[stock] as u64);
            }
        }
    }
}

impl StrategyCursor for PoolCursor<'_> {
    type Met = MetKeys;

    fn obligation(&mut self) -> Obligation {
        if self.line.len().is_multiple_of(2) == self.prover_begins {
            Obligation::ProverMoves
        } else if self.next_move(0).is_some() {
            Obligation::OpponentMoves
        } else {
            Obligation::Proved
        }
    }

    fn next_move(&self, from: usize) -> Option<usize> {
        (from + self.used_up().count() < self.now().1).then_some(from)
    }

    fn play(&mut self, chosen: usize) {
        let (limit, usable) = self.now();
        let stock = self
            .used_up()
            .rfold(usable - 1 - chosen, |stock, gone| stock - usize::from(gone >= stock));
        if let Err(place) = self.touched.binary_search(&stock) {
            self.touched.insert(place, stock);
        }
        self.free[stock] -= 1;
        let number = self.problem.stocks[stock].number;
        self.line.push(number);
        self.limits.push((limit - number, self.count_below(limit - number)));
    }

    fn undo(&mut self) {
        let Some(stock) = self.line.pop().map(|number| self.count_below(number)) else { return };
        self.limits.pop();
        self.free[stock] += 1;
        if self.free[stock] == self.problem.stocks[stock].count {
            self.touched.retain(|&touched| touched != stock);
        }
    }

    fn good_move(&mut self) -> Result<usize, Error> {
        largest_winning_move(self, |cursor| cursor.oracle.lost_after(&cursor.line))
    }

    fn step_cost(&self) -> usize {
        1 + self.touched.len()
    }

    fn bytes(&self) -> u64 {
        self.oracle.bytes()
            + (size_of_val(&self.line[..]) + size_of_val(&self.limits[..])) as u64 * 2
    }
}

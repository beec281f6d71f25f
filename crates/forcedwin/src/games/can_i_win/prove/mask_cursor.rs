//! Walks the reduced game of a pool that has few enough sets for one bit each.
//!
//! It gives the same certificate as `PoolCursor`, several times faster.

use super::largest_winning_move;
use super::oracle::Oracle;
use crate::definition::certificate::{Obligation, StrategyCursor, push_number};
use crate::games::can_i_win::problem::ReducedGame;
use crate::model::Error;

#[derive(Clone, Copy)]
struct State {
    limit: i64,
    /// Bit `i` is set when stock `i` is below the limit and has a copy free.
    legal: u64,
    /// How many stocks are below the limit.
    usable: usize,
    /// The taken copies of each stock, as the digits of one number.
    taken: u64,
}

/// Move 0 takes the largest free number below the limit, move 1 the next largest, and so on.
pub struct MaskCursor<'a> {
    problem: &'a ReducedGame,
    prover_begins: bool,
    /// What a copy of each stock adds to [`State::taken`], and last the count of all sets.
    strides: Vec<u64>,
    free: Vec<i64>,
    now: State,
    /// For each move so far, the state before it and its stock.
    past: Vec<(State, usize)>,
    /// The numbers taken, in order.
    line: Vec<i64>,
    oracle: Oracle<'a>,
}

impl<'a> MaskCursor<'a> {
    /// The count of the pool's sets must fit a `usize`.
    pub fn new(problem: &'a ReducedGame, prover_begins: bool, oracle: Oracle<'a>) -> Self {
        let mut strides = vec![1];
        for (i, stock) in problem.stocks.iter().enumerate() {
            strides.push(strides[i] * (stock.count as u64 + 1));
        }
        let free = problem.stocks.iter().map(|stock| stock.count).collect();
        let usable = problem.stocks.partition_point(|stock| stock.number < problem.limit);
        let now = State { limit: problem.limit, legal: (1 << usable) - 1, usable, taken: 0 };
        let (past, line) = Default::default();
        Self { problem, prover_begins, strides, free, now, past, line, oracle }
    }
}

impl StrategyCursor for MaskCursor<'_> {
    fn obligation(&mut self) -> Obligation {
        if self.line.len().is_multiple_of(2) == self.prover_begins {
            Obligation::ProverMoves
        } else if self.now.legal != 0 {
            Obligation::OpponentMoves
        } else {
            Obligation::Proved
        }
    }

    fn next_move(&self, from: usize) -> Option<usize> {
        (from < self.now.legal.count_ones() as usize).then_some(from)
    }

    fn play(&mut self, chosen: usize) {
        let largest_first = self.now.legal.reverse_bits();
        let rest = (0..chosen).fold(largest_first, |rest, _| rest & (rest - 1));
        let stock = (u64::BITS - 1 - rest.trailing_zeros()) as usize;
        let (stocks, now) = (&self.problem.stocks, &mut self.now);
        self.past.push((*now, stock));
        self.line.push(stocks[stock].number);
        self.free[stock] -= 1;
        now.limit -= stocks[stock].number;
        now.taken += self.strides[stock];
        if stocks[now.usable - 1].number >= now.limit {
            now.usable = stocks.partition_point(|stock| stock.number < now.limit);
        }
        now.legal &= !(u64::from(self.free[stock] == 0) << stock) & ((1 << now.usable) - 1);
    }

    fn undo(&mut self) {
        let Some((before, stock)) = self.past.pop() else { return };
        self.line.pop();
        self.free[stock] += 1;
        self.now = before;
    }

    fn key(&self, key: &mut Vec<u8>) {
        push_number(key, self.now.limit as u64);
        push_number(key, self.now.taken % self.strides[self.now.usable]);
    }

    /// Once a number is past the limit, several sets can be one position, and only the key tells.
    fn index(&self) -> Option<usize> {
        (self.now.usable == self.free.len()).then_some(self.now.taken as usize)
    }

    fn indices(&self) -> usize {
        self.strides[self.free.len()] as usize
    }

    fn good_move(&mut self) -> Result<usize, Error> {
        largest_winning_move(self, |cursor| cursor.oracle.lost_after(&cursor.line))
    }

    fn step_cost(&self) -> usize {
        1
    }

    fn bytes(&self) -> u64 {
        self.oracle.bytes() + (size_of_val(&self.past[..]) + size_of_val(&self.line[..])) as u64 * 2
    }
}

//! Walks the reduced game of a pool that has few enough positions for one bit each.
//!
//! It gives the same certificate as `PoolCursor`, several times faster.

use super::oracle::{Oracle, largest_winning_move};
use crate::definition::certificate::{MetPositions, Obligation, StrategyCursor};
use crate::games::can_i_win::problem::ReducedGame;
use crate::model::Error;

/// A strategy that is small enough to write would meet very few of more positions than this.
const MOST_POSITIONS: u64 = 1 << 31;
/// A table has an entry for each limit up to the largest number.
const LARGEST_NUMBER: i64 = 1 << 12;

/// Gives each position an index. Those with the same limit and the same copies free below it share one.
pub struct Numbering {
    /// For each stock, where its count lies in [`State::taken`].
    shifts: Vec<u32>,
    /// For each limit up to the largest number, and last for any above it.
    by_limit: Vec<BelowLimit>,
    positions: u64,
}

#[derive(Clone, Copy)]
struct BelowLimit {
    /// The bits of [`State::free`] and of [`State::taken`] for the stocks below the limit.
    stocks: u64,
    counts: u64,
    first_index: u64,
}

impl Numbering {
    /// `None` if a bit for each position would take over an eighth of `memory`.
    pub fn new(problem: &ReducedGame, memory: u64) -> Option<Self> {
        let (stocks, most) = (&problem.stocks, MOST_POSITIONS.min(memory));
        let largest = stocks.last().filter(|stock| stock.number <= LARGEST_NUMBER)?.number;
        let mut shifts = vec![0];
        for (i, stock) in stocks.iter().enumerate() {
            shifts.push(shifts[i] + stock.count.ilog2() + 1);
        }
        1_u64.checked_shl(shifts[stocks.len()]).filter(|&sets| sets <= most)?;
        let mut positions = 0;
        // Above the largest number, the copies taken tell what the limit is.
        let below = |limit: i64| {
            let usable = stocks.partition_point(|stock| stock.number < limit);
            let (first_index, sets) = (positions, 1 << shifts[usable]);
            positions += sets;
            BelowLimit { stocks: (1 << usable) - 1, counts: sets - 1, first_index }
        };
        let by_limit = (0..=largest + 1).map(below).collect();
        (positions <= most).then_some(Self { shifts, by_limit, positions })
    }

    fn below(&self, state: State) -> BelowLimit {
        self.by_limit[(state.limit.min(LARGEST_NUMBER + 1) as usize).min(self.by_limit.len() - 1)]
    }

    fn legal(&self, state: State) -> u64 {
        state.free & self.below(state).stocks
    }

    fn index(&self, state: State) -> usize {
        let below = self.below(state);
        (below.first_index + (state.taken & below.counts)) as usize
    }
}

#[derive(Clone, Copy)]
struct State {
    limit: i64,
    /// Bit `i` is set when stock `i` has a copy free.
    free: u64,
    /// The count of each stock's taken copies.
    taken: u64,
}

/// Move 0 takes the largest free number below the limit, move 1 the next largest, and so on.
pub struct MaskCursor<'a> {
    problem: &'a ReducedGame,
    prover_begins: bool,
    numbering: Numbering,
    now: State,
    /// The state before each move so far, and the number taken.
    past: Vec<State>,
    line: Vec<i64>,
    oracle: Oracle<'a>,
}

impl<'a> MaskCursor<'a> {
    pub fn new(
        problem: &'a ReducedGame,
        numbering: Numbering,
        prover_begins: bool,
        oracle: Oracle<'a>,
    ) -> Self {
        let now = State { limit: problem.limit, free: (1 << problem.stocks.len()) - 1, taken: 0 };
        let (past, line) = Default::default();
        Self { problem, prover_begins, numbering, now, past, line, oracle }
    }

    /// The stock of each move, in order.
    fn moves(&self) -> impl Iterator<Item = usize> + use<> {
        let mut largest_first = self.numbering.legal(self.now).reverse_bits();
        std::iter::from_fn(move || {
            let stock = (u64::BITS - 1).checked_sub(largest_first.trailing_zeros())?;
            largest_first &= largest_first - 1;
            Some(stock as usize)
        })
    }

    fn after(&self, index: usize) -> State {
        let (stock, shifts) = (self.problem.stocks[index], &self.numbering.shifts);
        let taken = self.now.taken + (1 << shifts[index]);
        let copies = (taken & ((1 << shifts[index + 1]) - 1)) >> shifts[index];
        let free = self.now.free & !(u64::from(copies == stock.count as u64) << index);
        State { limit: self.now.limit - stock.number, free, taken }
    }
}

impl StrategyCursor for MaskCursor<'_> {
    type Met = MetBits;

    fn obligation(&mut self) -> Obligation {
        if self.line.len().is_multiple_of(2) == self.prover_begins {
            Obligation::ProverMoves
        } else if self.numbering.legal(self.now) != 0 {
            Obligation::OpponentMoves
        } else {
            Obligation::Proved
        }
    }

    fn next_move(&self, from: usize) -> Option<usize> {
        (from < self.numbering.legal(self.now).count_ones() as usize).then_some(from)
    }

    fn play(&mut self, chosen: usize) {
        let next = self.after(self.moves().nth(chosen).expect("the move is legal"));
        self.line.push(self.now.limit - next.limit);
        self.past.push(std::mem::replace(&mut self.now, next));
    }

    fn undo(&mut self) {
        self.line.pop();
        self.now = self.past.pop().unwrap_or(self.now);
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

    fn settled_move(&mut self, met: &mut MetBits) -> Option<usize> {
        let mut next = self.moves().map(|stock| self.after(stock));
        next.position(|next| self.numbering.legal(next) == 0 || met.has(self.numbering.index(next)))
    }
}

/// One bit for each index of a [`Numbering`].
pub struct MetBits(Vec<u64>);

impl MetBits {
    fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }
}

impl MetPositions<MaskCursor<'_>> for MetBits {
    fn new(cursor: &MaskCursor) -> Self {
        Self(vec![0; cursor.numbering.positions.div_ceil(64) as usize])
    }

    fn contains(&mut self, cursor: &MaskCursor) -> bool {
        self.has(cursor.numbering.index(cursor.now))
    }

    fn insert(&mut self, cursor: &MaskCursor) -> bool {
        let (index, is_new) = (cursor.numbering.index(cursor.now), !self.contains(cursor));
        self.0[index / 64] |= 1 << (index % 64);
        is_new
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

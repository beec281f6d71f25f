//! Certificates: the shortcut that applies, or else a strategy in the reduced game.

use super::method::is_short;
use super::play::PoolPlay;
use super::problem::{ReducedGame, Reduction};
use super::search::{ProofSearch, SearchStop};
use super::solve;
use super::sweep::{Arena, Sweep, Tuning, WholeTable};
use super::theory::{self, Shortcut};
use crate::definition::certificate::{
    CertificateWriter, Obligation, Proof, StrategyCursor, before_evidence, push_number,
};
use crate::definition::{Play, Prove};
use crate::model::{Detail, Error, ErrorKind, Meter};

impl Prove for PoolPlay {
    fn prove(&self, writer: CertificateWriter, meter: &Meter) -> Result<Proof, Error> {
        prove(self, writer, meter)
    }
}

fn prove(play: &PoolPlay, writer: CertificateWriter, meter: &Meter) -> Result<Proof, Error> {
    let winner =
        solve::analyze(play, Detail::BestMove, meter).map_err(before_evidence)?.outcome.winner;
    let lemma = match (play.remaining > 0).then(|| theory::settle(play)) {
        None => "finished".to_owned(),
        Some(Some(Shortcut::Unreachable)) => "unreachable".to_owned(),
        Some(Some(Shortcut::Immediate(number))) => format!("finished after {number}"),
        Some(Some(Shortcut::PairedAgainst(_))) => "pairing".to_owned(),
        Some(Some(Shortcut::PairedAfter(number, _))) => format!("pairing after {number}"),
        Some(Some(Shortcut::FixedLength { .. })) => "fixed-length".to_owned(),
        Some(None) => {
            let (problem, mut arena) = (Reduction::new(play).problem, Arena::default());
            // Half of the memory is for finding moves, and half for the positions proved.
            let share = meter.memory_limit() / 2;
            let sweep = Sweep::new(&problem, Tuning::default(), &arena, meter);
            let needed = sweep.as_ref().map_or(2 * share + 2, |sweep| 2 * sweep.whole_bytes());
            let sweep =
                sweep.ok().filter(|sweep| sweep.whole_bytes() <= share && !is_short(&problem));
            let (oracle, bytes) = match &sweep {
                Some(sweep) => {
                    (Oracle::Table(sweep.whole(&mut arena, meter)?), sweep.whole_bytes())
                }
                None => {
                    let refusal =
                        ErrorKind::OutOfMemory { needed, limit: meter.memory_limit() }.error();
                    (
                        Oracle::ProofSearch(
                            ProofSearch::new(&problem, share, u64::MAX, meter),
                            refusal,
                        ),
                        share,
                    )
                }
            };
            let cursor = PoolCursor::new(&problem, winner == play.to_move(), oracle, bytes);
            return writer.strategies(winner, [cursor], meter);
        }
    };
    writer.lemma(winner, &lemma)
}

enum Oracle<'a> {
    Table(WholeTable<'a>),
    /// With the error for a game too long to search, which only the table would do for.
    ProofSearch(ProofSearch<'a>, Error),
}

/// Move 0 takes the largest free number below the limit, move 1 the next largest, and so on.
struct PoolCursor<'a> {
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
    oracle_bytes: u64,
}

impl<'a> PoolCursor<'a> {
    fn new(
        problem: &'a ReducedGame,
        prover_begins: bool,
        oracle: Oracle<'a>,
        oracle_bytes: u64,
    ) -> Self {
        let free = problem.stocks.iter().map(|stock| stock.count).collect();
        let (line, limits, touched) = Default::default();
        let mut cursor =
            Self { problem, prover_begins, line, limits, free, touched, oracle, oracle_bytes };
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

    fn is_lost(&mut self) -> Result<bool, Error> {
        match &mut self.oracle {
            Oracle::Table(table) => Ok(table.lost_after(&self.line)),
            Oracle::ProofSearch(search, refusal) => {
                search.lost_after(&self.line).map_err(|stop| match (stop, refusal.kind()) {
                    (SearchStop::Spent(spent), &ErrorKind::OutOfMemory { needed, limit })
                        if needed > limit =>
                    {
                        spent.for_want_of_table(needed, limit)
                    }
                    (SearchStop::Spent(spent), _) => spent,
                    (SearchStop::GaveUp, _) => refusal.clone(),
                })
            }
        }
    }
}

impl StrategyCursor for PoolCursor<'_> {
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

    /// The largest winning number, which leaves the least to prove.
    fn good_move(&mut self) -> Result<usize, Error> {
        let mut from = 0;
        loop {
            let chosen = self.next_move(from).expect("a won position has a winning move");
            self.play(chosen);
            let wins = self.is_lost()?;
            self.undo();
            if wins {
                return Ok(chosen);
            }
            from = chosen + 1;
        }
    }

    fn step_cost(&self) -> usize {
        1 + self.touched.len()
    }

    fn bytes(&self) -> u64 {
        self.oracle_bytes + (size_of_val(&self.line[..]) + size_of_val(&self.limits[..])) as u64 * 2
    }
}

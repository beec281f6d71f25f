//! Walks a strategy in the order in which the checker will, and writes the prover's moves.

use std::io::Write;

use super::met::MetPositions;
use super::proof::{Proof, unwritable};
use crate::model::{Error, Meter, fit};

/// The moves among which one that is proved already is looked for.
const REUSE_CANDIDATES: usize = 64;
const WORK_BETWEEN_CHECKS: usize = 1 << 14;

/// What the certificate still has to show in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obligation {
    /// The checker needs nothing more here.
    Proved,
    ProverMoves,
    OpponentMoves,
}

/// A position in which the prover gets the claimed result, which can be moved forward and back.
/// Moves are numbered as the format says.
pub trait StrategyCursor: Sized {
    type Met: MetPositions<Self>;

    fn obligation(&mut self) -> Obligation;
    /// The first legal move from this number on.
    fn next_move(&self, from: usize) -> Option<usize>;
    fn play(&mut self, chosen: usize);
    fn undo(&mut self);
    /// A move that keeps the claimed result.
    fn good_move(&mut self) -> Result<usize, Error>;
    /// About how many parts of the board one move looks at.
    fn step_cost(&self) -> usize;
    /// The most memory that it takes.
    fn bytes(&self) -> u64;

    /// The first move that needs no further evidence.
    fn settled_move(&mut self, met: &mut Self::Met) -> Option<usize> {
        let mut from = 0;
        for _ in 0..REUSE_CANDIDATES {
            let candidate = self.next_move(from)?;
            self.play(candidate);
            let settled = match self.obligation() {
                Obligation::Proved => true,
                Obligation::OpponentMoves => met.contains(self),
                Obligation::ProverMoves => false,
            };
            self.undo();
            if settled {
                return Some(candidate);
            }
            from = candidate + 1;
        }
        None
    }
}

pub fn write<C: StrategyCursor>(
    mut cursor: C,
    out: &mut impl Write,
    proof: &mut Proof,
    meter: &Meter,
) -> Result<(), Error> {
    let mut met = C::Met::new(&cursor);
    // For each move on the way here: if it is the opponent's, the number from which to go on.
    let mut line: Vec<Option<usize>> = Vec::new();
    let mut step = Vec::new();
    let mut work = WORK_BETWEEN_CHECKS;
    loop {
        work += cursor.step_cost();
        if work >= WORK_BETWEEN_CHECKS {
            work = 0;
            meter.check()?;
            meter.report(proof.steps, None);
            let held = met.bytes() + 2 * size_of_val(&line[..]);
            fit(held as u64 + cursor.bytes(), meter.memory_limit())?;
        }
        let mut reply = None;
        match cursor.obligation() {
            Obligation::ProverMoves => {
                let chosen =
                    cursor.settled_move(&mut met).map_or_else(|| cursor.good_move(), Ok)?;
                step.clear();
                push_number(&mut step, chosen as u64);
                out.write_all(&step).map_err(unwritable)?;
                proof.steps += 1;
                cursor.play(chosen);
                line.push(None);
                continue;
            }
            Obligation::OpponentMoves if met.insert(&cursor) => {
                proof.positions += 1;
                reply = cursor.next_move(0);
            }
            _ => {}
        }
        let reply = loop {
            if let Some(reply) = reply {
                break reply;
            }
            let Some(rest) = line.pop() else { return Ok(()) };
            cursor.undo();
            reply = rest.and_then(|from| cursor.next_move(from));
        };
        cursor.play(reply);
        line.push(Some(reply + 1));
    }
}

/// Seven bits a byte, lowest first.
pub(crate) fn push_number(bytes: &mut Vec<u8>, number: impl Into<u128>) {
    let mut number = number.into();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

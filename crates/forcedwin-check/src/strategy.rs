//! Follows a strategy through every reply of the opponent.
//!
//! The walk is depth first. Where the prover is to move, the next step of the certificate names the
//! move. Where the opponent is, every legal move is tried in order, unless the position has been met
//! before. Each move uses something up, so a position never lies below itself: one that was met
//! before has been checked to the end.

use std::collections::HashSet;

use crate::steps::Steps;
use crate::{Checked, Failure};

/// What a remembered position takes beside its key, in a set that may be doubling.
const BYTES_PER_KEY: usize = 96;
/// An open position takes at most this many times as much again.
const OPEN_FACTOR: usize = 8;

pub enum Standing {
    /// The prover gets the claimed result, whatever is played from here.
    Proved,
    /// The game is over, without that result.
    Failed,
    ProverMoves,
    OpponentMoves,
}

/// A game, seen from the side of the prover. Moves are numbered from 0.
pub trait Rules {
    type Position;

    fn standing(&self, position: &Self::Position) -> Standing;
    /// No move from this number on is legal.
    fn move_bound(&self, position: &Self::Position) -> usize;
    /// `None` if the move is illegal.
    fn play(&self, position: &Self::Position, chosen: usize) -> Option<Self::Position>;
    /// Positions with the opponent to move and the same key are the same game.
    fn key(&self, position: &Self::Position) -> Vec<u8>;
}

pub fn follow<G: Rules>(
    rules: &G,
    start: G::Position,
    steps: &mut Steps,
    memory: u64,
) -> Checked<()> {
    let mut met: HashSet<Box<[u8]>> = HashSet::new();
    // The opponent's positions on the way here, each with the moves still to try, and its bytes.
    let mut open = Vec::new();
    let (mut next, mut held) = (Some(start), 0);
    loop {
        while let Some(position) = next.take() {
            match rules.standing(&position) {
                Standing::Proved => {}
                Standing::Failed => {
                    return steps.fail("leads to an end that is not the one claimed");
                }
                Standing::ProverMoves => match rules.play(&position, steps.next()?) {
                    None => return steps.fail("is an illegal move"),
                    after => next = after,
                },
                Standing::OpponentMoves => {
                    let key = rules.key(&position);
                    if !met.contains(&key[..]) {
                        let bytes = key.len() + BYTES_PER_KEY;
                        held += (1 + OPEN_FACTOR) * bytes;
                        if held as u64 > memory {
                            return Err(Failure::OutOfMemory);
                        }
                        met.insert(key.into());
                        open.push((0..rules.move_bound(&position), position, bytes));
                    }
                }
            }
        }
        let Some((untried, position, bytes)) = open.last_mut() else { return Ok(()) };
        next = untried.find_map(|reply| rules.play(position, reply));
        if next.is_none() {
            held -= OPEN_FACTOR * *bytes;
            open.pop();
        }
    }
}

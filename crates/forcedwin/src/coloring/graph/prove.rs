//! Certificates on a graph: a strategy, until counting what each colour can reach settles it.

use super::adjacency::{Adjacency, FAR};
use super::play::Play;
use super::solve;
use crate::analysis::Detail;
use crate::budget::Meter;
use crate::certificate::{Proof, Standing, Walk, Writer, before_evidence};
use crate::position::{Tuned, number_named};
use crate::{Error, Player};

pub fn prove(play: &Play, writer: Writer, meter: &Meter) -> Result<Proof, Error> {
    let winner =
        solve::analyze(play, Detail::BestMove, meter).map_err(before_evidence)?.outcome.winner;
    let links = play.graph.links();
    // For a draw, each player shows a way not to lose.
    let provers = [Player::First, Player::Second]
        .into_iter()
        .filter(|player| winner != Some(player.opponent()));
    let lead = winner.is_some().into();
    let walks = provers.map(|prover| GraphWalk {
        plays: vec![play.clone()],
        links: &links,
        prover,
        lead,
        meter,
    });
    writer.strategies(winner, walks, meter)
}

/// Move i colours node i.
struct GraphWalk<'a> {
    /// The position before each move, and then the present one.
    plays: Vec<Play>,
    links: &'a Adjacency,
    prover: Player,
    /// How many nodes the prover must end ahead by.
    lead: usize,
    meter: &'a Meter<'a>,
}

impl GraphWalk<'_> {
    fn now(&self) -> &Play {
        &self.plays[self.plays.len() - 1]
    }

    /// Whether the prover leads even if the opponent gets all that they can reach.
    fn is_safe(&self) -> bool {
        let (mut distances, mut own) = (vec![FAR; self.links.len()], [Vec::new(), Vec::new()]);
        for &(node, player) in &self.now().history {
            distances[node] = 0;
            own[usize::from(player == self.prover)].push(node as u32);
        }
        let [theirs, ours] = own.map(|nodes| self.links.flood(nodes, &mut distances).len());
        ours >= theirs + self.lead
    }
}

impl Walk for GraphWalk<'_> {
    fn standing(&mut self) -> Standing {
        if self.now().history.len() >= 2 && self.is_safe() {
            Standing::Proved
        } else if self.now().to_move() == Some(self.prover) {
            Standing::ProverMoves
        } else {
            Standing::OpponentMoves
        }
    }

    fn next_move(&self, from: usize) -> Option<usize> {
        self.now().choices().find(|&node| node >= from)
    }

    fn play(&mut self, node: usize) {
        let mut next = self.now().clone();
        next.colour(node, next.to_move().expect("the move is legal"));
        self.plays.push(next);
    }

    fn undo(&mut self) {
        self.plays.pop();
    }

    fn key(&self, key: &mut Vec<u8>) {
        key.resize(self.links.len().div_ceil(4), 0);
        for &(node, player) in &self.now().history {
            key[node / 4] |= (player as u8 + 1) << (2 * (node % 4));
        }
    }

    /// The move with the best margin, which is likely to be safe soonest.
    fn good_move(&mut self) -> Result<usize, Error> {
        let best = solve::analyze(self.now(), Detail::BestMove, self.meter)?.best_move;
        let node =
            best.as_deref().and_then(number_named).and_then(|label| self.now().graph.node(label));
        Ok(node.expect("a player to move has a best move"))
    }

    fn step_cost(&self) -> usize {
        self.now().size()
    }

    fn bytes(&self) -> u64 {
        // A coloured node is in a list and a map, and brings a few neighbours into a set.
        const BYTES_PER_MOVE: usize = 100;
        (self.plays.len() * (self.now().history.len() + 1) * BYTES_PER_MOVE) as u64
    }
}

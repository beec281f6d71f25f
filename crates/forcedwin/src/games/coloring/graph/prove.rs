//! Certificates on a graph: a strategy, until counting what each colour can reach settles it.

use super::play::GraphPlay;
use super::solve;
use crate::definition::certificate::{
    CertificateWriter, Keyed, MetKeys, Obligation, Proof, StrategyCursor, before_evidence,
};
use crate::definition::{Play, Prove};
use crate::games::coloring::board::{Adjacency, FAR};
use crate::model::words::number_named;
use crate::model::{Detail, Error, Meter, Player};

impl Prove for GraphPlay {
    fn prove(&self, writer: CertificateWriter, meter: &Meter) -> Result<Proof, Error> {
        prove(self, writer, meter)
    }
}

fn prove(play: &GraphPlay, writer: CertificateWriter, meter: &Meter) -> Result<Proof, Error> {
    let winner =
        solve::analyze(play, Detail::BestMove, meter).map_err(before_evidence)?.outcome.winner;
    let links = play.graph.links();
    // For a draw, each player shows a way not to lose.
    let provers = [Player::First, Player::Second]
        .into_iter()
        .filter(|player| winner != Some(player.opponent()));
    let lead = winner.is_some().into();
    let cursors = provers.map(|prover| GraphCursor {
        plays: vec![play.clone()],
        links: &links,
        prover,
        lead,
        meter,
    });
    writer.strategies(winner, cursors, meter)
}

/// Move i colours node i.
struct GraphCursor<'a> {
    /// The position before each move, and then the present one.
    plays: Vec<GraphPlay>,
    links: &'a Adjacency,
    prover: Player,
    /// How many nodes the prover must end ahead by.
    lead: usize,
    meter: &'a Meter<'a>,
}

impl GraphCursor<'_> {
    fn now(&self) -> &GraphPlay {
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

impl Keyed for GraphCursor<'_> {
    fn key(&self, key: &mut Vec<u8>) {
        key.resize(self.links.len().div_ceil(4), 0);
        for &(node, player) in &self.now().history {
            key[node / 4] |= (player as u8 + 1) << (2 * (node % 4));
        }
    }
}

impl StrategyCursor for GraphCursor<'_> {
    type Met = MetKeys;

    fn obligation(&mut self) -> Obligation {
        if self.now().history.len() >= 2 && self.is_safe() {
            Obligation::Proved
        } else if self.now().to_move() == Some(self.prover) {
            Obligation::ProverMoves
        } else {
            Obligation::OpponentMoves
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

//! Evidence that gives the Grundy value of every part that an impartial game can break into.

use std::collections::VecDeque;

use super::faults::{CYCLE, WRONG_HOOK};
use super::graph::{Graph, Node, Visit};
use crate::definition::certificate::Evidence;
use crate::definition::general::DrawnRules;
use crate::engine::Rules;
use crate::games::lua::keys::State;
use crate::games::lua::rules::LuaRules;
use crate::model::{Error, Meter, Player, fit};

struct Parts<'a> {
    rules: &'a mut LuaRules,
    /// A part has an edge to each part that one of its moves leaves, with that move's number.
    graph: Graph<usize>,
    unexpanded: VecDeque<(Node, State)>,
}

impl Parts<'_> {
    fn nodes_of(&mut self, state: State, meter: &Meter) -> Result<Vec<Node>, Error> {
        let mut parts = Vec::new();
        self.rules.split(&state, &mut parts, meter)?;
        if parts.is_empty() {
            parts.push(state);
        }
        let node = |part: State| {
            let part = part.with_player(Player::First);
            self.graph.find(&part).unwrap_or_else(|| {
                self.unexpanded.push_back((self.graph.len(), part.clone()));
                self.graph.add(part)
            })
        };
        Ok(parts.into_iter().map(node).collect())
    }

    fn expand(&mut self, node: Node, part: &State, meter: &Meter) -> Result<(), Error> {
        let (mut moves, mut edges) = (Vec::new(), Vec::new());
        self.rules.moves(part, &mut moves, meter)?;
        for (number, chosen) in moves.iter().enumerate() {
            let (next, _) = self.rules.play(part, chosen, meter)?;
            edges.extend(self.nodes_of(next, meter)?.into_iter().map(|part| (part, number)));
            let listed = size_of_val(&moves[..]) + 2 * size_of_val(&edges[..]);
            fit(self.graph.bytes() + self.rules.memory() + listed as u64, meter.memory_limit())?;
        }
        self.graph.set_edges(node, edges);
        meter.check()
    }
}

/// Adds the evidence that the player to move in `start` wins, or else that they lose.
pub fn write(
    rules: &mut LuaRules,
    (start, mover_wins): (State, bool),
    evidence: &mut Evidence,
    meter: &Meter,
) -> Result<(), Error> {
    let mut parts = Parts { rules, graph: Graph::new(0), unexpanded: VecDeque::new() };
    let roots = parts.nodes_of(start, meter)?;
    while let Some((node, part)) = parts.unexpanded.pop_front() {
        evidence.positions += 1;
        meter.report(evidence.positions, None);
        parts.expand(node, &part, meter)?;
    }
    let Parts { rules, graph, .. } = parts;
    let order = graph.post_order(meter)?;
    let ranks = graph.heights(&order).ok_or_else(|| rules.broken(CYCLE))?;
    let mut values = vec![0; graph.len()];
    for node in order {
        let moves = graph.edges(node).chunk_by(|one, other| one.1 == other.1);
        let sum = |left: &[(Node, usize)]| left.iter().fold(0, |sum, edge| sum ^ values[edge.0]);
        let mut reached = Vec::from_iter(moves.map(sum));
        reached.sort_unstable();
        reached.dedup();
        values[node] =
            (0..).zip(reached).take_while(|(place, value)| place == value).count() as u64;
    }
    if (roots.iter().fold(0, |sum, &root| sum ^ values[root]) != 0) != mover_wins {
        return Err(rules.broken(WRONG_HOOK));
    }
    graph.visit(&roots, |visit| {
        if let Visit::Meets(node) = visit {
            evidence.push(values[node].into());
            evidence.push(ranks[node].into());
        }
    });
    Ok(())
}

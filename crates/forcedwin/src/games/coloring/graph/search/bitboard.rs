//! A contest as bit sets: how a move changes it, and what can be told of it without search.

use super::set::NodeSet;
use crate::games::coloring::graph::contest::Contest;

/// Every component of `free` holds nodes of both frontiers. Coloured nodes matter no further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State<const N: usize> {
    pub free: NodeSet<N>,
    /// The nodes that the mover may take.
    pub own: NodeSet<N>,
    /// Those that the opponent may take.
    pub other: NodeSet<N>,
}

pub struct Bitboard<const N: usize> {
    neighbours: Vec<NodeSet<N>>,
    weights: Vec<u32>,
    /// The nodes that weigh more than 1.
    heavy: NodeSet<N>,
    pub start: State<N>,
}

impl<const N: usize> Bitboard<N> {
    pub fn new(contest: &Contest) -> Self {
        let nodes = || 0..contest.len();
        Self {
            neighbours: nodes().map(|node| contest.links.neighbours(node).collect()).collect(),
            weights: contest.weights.clone(),
            heavy: nodes().filter(|&node| contest.weights[node] > 1).collect(),
            start: State {
                free: nodes().collect(),
                own: contest.frontier(contest.mover).collect(),
                other: contest.frontier(contest.mover.opponent()).collect(),
            },
        }
    }

    pub fn weight(&self, nodes: NodeSet<N>) -> i64 {
        let mut weight = nodes.len();
        (nodes & self.heavy).each(|node| weight += i64::from(self.weights[node]) - 1);
        weight
    }

    fn around(&self, nodes: NodeSet<N>) -> NodeSet<N> {
        let mut around = NodeSet::EMPTY;
        nodes.each(|node| around |= self.neighbours[node]);
        around
    }

    /// What is left of `open` without `sources` and all that they lead to in it.
    fn unreached(&self, mut sources: NodeSet<N>, mut open: NodeSet<N>) -> NodeSet<N> {
        loop {
            open = open - sources;
            if sources.is_empty() || open.is_empty() {
                return open;
            }
            sources = self.around(sources) & open;
        }
    }

    /// The moves worth trying. A quiet node, whose free neighbours both sides touch already, is no
    /// better than any node as heavy that both touch.
    pub fn undominated(&self, state: State<N>) -> NodeSet<N> {
        let shared = state.own & state.other;
        let is_quiet = |node: usize| (self.neighbours[node] & (state.free - shared)).is_empty();
        let mut prize = None;
        shared.each(|node| prize = prize.max(Some((self.weights[node], !is_quiet(node), node))));
        let Some((weight, _, prize)) = prize else { return state.own };
        let mut moves = NodeSet::only(prize);
        state.own.each(|node| {
            if self.weights[node] > weight || !is_quiet(node) {
                moves |= NodeSet::only(node);
            }
        });
        moves
    }

    /// The opponent's turn, once the mover has taken `nodes` and all that they wall off.
    pub fn after(&self, state: State<N>, nodes: NodeSet<N>) -> State<N> {
        let (left, other) = (state.free - nodes, state.other - nodes);
        let free = left - self.unreached(other, left);
        State { free, own: other, other: (state.own | self.around(nodes)) & free }
    }

    /// The most that the mover can get. They are fenced into a zone of which each node has at most
    /// one neighbour outside, and the opponent can take that neighbour in reply.
    pub fn ceiling(&self, state: State<N>) -> i64 {
        let (mut outside, mut lost) = (state.free, state.own);
        loop {
            outside =
                ((outside - lost) & state.other) | self.unreached(lost, outside - state.other);
            let (mut once, mut twice) = (NodeSet::EMPTY, NodeSet::EMPTY);
            (outside & state.other).each(|post| {
                twice |= once & self.neighbours[post];
                once |= self.neighbours[post];
            });
            let zone = state.free - outside;
            lost = self.around(twice & zone) & outside;
            if lost.is_empty() {
                // Of the nodes that both touch and that need no reply, the opponent gets half.
                return self.weight(zone) - ((zone & state.other) - once).len() / 2;
            }
        }
    }

    /// Twice the share that the mover is likely to get: what is nearer to them, and half of the ties.
    pub fn estimate(&self, state: State<N>) -> i64 {
        let State { mut free, mut own, mut other } = state;
        let (mut near, mut far) = (NodeSet::EMPTY, NodeSet::EMPTY);
        while !free.is_empty() {
            (near, far, free) = (near | own, far | other, free - own - other);
            (own, other) = (self.around(own) & free, self.around(other) & free);
        }
        self.weight(near) + self.weight(near - far) + 1
    }

    /// Decides between moves of one estimate: those that open ways and meet the opponent come first.
    pub fn tie_break(&self, state: State<N>, node: usize) -> i64 {
        let around = self.neighbours[node];
        ((around & state.free) - state.own).len()
            + (around & state.other).len()
            + i64::from(state.other.has(node))
    }

    /// Whether each component is a tree with one way in for each colour.
    pub fn is_forest(&self, State { free, own, other }: State<N>) -> bool {
        if own.len() != other.len() {
            return false;
        }
        let (shared, mut ends) = (own & other, 0);
        (free - shared).each(|node| ends += (self.neighbours[node] & free).len());
        shared.each(|node| ends += (self.neighbours[node] & (free - shared)).len());
        ends / 2 == free.len() - own.len()
    }
}

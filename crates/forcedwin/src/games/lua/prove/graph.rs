//! The positions that a proof reaches, as numbered nodes.

use std::collections::VecDeque;
use std::ops::Range;

use hashbrown::HashMap;

use crate::games::lua::keys::State;
use crate::model::{Error, Meter};

pub type Node = usize;

/// An edge holds the node that it leads to, and a `T`.
pub struct Graph<T> {
    nodes: HashMap<State, Node>,
    state_bytes: usize,
    spans: Vec<Range<usize>>,
    edges: Vec<(Node, T)>,
}

impl<T> Graph<T> {
    /// The first `fixed` nodes have no state.
    pub fn new(fixed: usize) -> Self {
        Self { nodes: HashMap::new(), state_bytes: 0, spans: vec![0..0; fixed], edges: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The most that it takes, while it doubles or is being ranked.
    pub fn bytes(&self) -> u64 {
        let lists = 6 * size_of_val(&self.spans[..]) + 3 * size_of_val(&self.edges[..]);
        (3 * self.nodes.allocation_size() + self.state_bytes + lists) as u64
    }

    pub fn find(&self, state: &State) -> Option<Node> {
        self.nodes.get(state).copied()
    }

    /// A node with no edges yet, for a state that has none.
    pub fn add(&mut self, state: State) -> Node {
        self.state_bytes += state.heap_bytes();
        self.nodes.insert(state, self.len());
        self.spans.push(0..0);
        self.len() - 1
    }

    pub fn set_edges(&mut self, node: Node, edges: impl IntoIterator<Item = (Node, T)>) {
        let start = self.edges.len();
        self.edges.extend(edges);
        self.spans[node] = start..self.edges.len();
    }

    pub fn edges(&self, node: Node) -> &[(Node, T)] {
        &self.edges[self.spans[node].clone()]
    }

    /// Every node, after all that it leads to as far as cycles allow.
    pub fn post_order(&self, meter: &Meter) -> Result<Vec<Node>, Error> {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; self.len()]);
        for root in 0..self.len() {
            let mut path = Vec::new();
            if !std::mem::replace(&mut is_seen[root], true) {
                path.push((root, self.edges(root).iter()));
            }
            while let Some((node, untried)) = path.last_mut() {
                if let Some(&(next, _)) = untried.find(|(next, _)| !is_seen[*next]) {
                    is_seen[next] = true;
                    path.push((next, self.edges(next).iter()));
                } else {
                    meter.check()?;
                    order.push(*node);
                    path.pop();
                }
            }
        }
        Ok(order)
    }

    /// The length of the longest path from each node. `None` if there is a cycle.
    pub fn heights(&self, post_order: &[Node]) -> Option<Vec<u64>> {
        let mut heights = vec![None; self.len()];
        for &node in post_order {
            let higher = |most: u64, &(next, _): &(Node, T)| Some(most.max(heights[next]? + 1));
            heights[node] = Some(self.edges(node).iter().try_fold(0, higher)?);
        }
        heights.into_iter().collect()
    }

    /// Goes through the nodes as the checker will: breadth first from `roots`.
    pub fn visit(&self, roots: &[Node], mut visitor: impl FnMut(Visit)) {
        let (mut queue, mut is_met) = (VecDeque::new(), vec![false; self.len()]);
        let mut reached = roots.to_vec();
        loop {
            for node in reached.drain(..) {
                if !std::mem::replace(&mut is_met[node], true) {
                    visitor(Visit::Meets(node));
                    queue.push_back(node);
                }
            }
            let Some(node) = queue.pop_front() else { return };
            visitor(Visit::Checks(node));
            reached.extend(self.edges(node).iter().map(|&(next, _)| next));
        }
    }
}

pub enum Visit {
    /// The checker reaches the node for the first time, and reads its label.
    Meets(Node),
    /// It is about to play the node's moves.
    Checks(Node),
}

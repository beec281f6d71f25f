//! The cut nodes and bridges of a graph, by Hopcroft and Tarjan's depth-first walk.

use super::effort::Effort;
use crate::games::coloring::board::Adjacency;
use crate::model::Error;

const NODES_A_CHECK: usize = 1 << 16;

pub struct Cuts {
    /// Each node is followed by its subtree.
    order: Vec<u32>,
    parents: Vec<u32>,
    /// Places in `order`, counted from 1. A node that has not been seen has 0.
    ranks: Vec<u32>,
    /// The least rank next to each subtree, other than by the edge to its parent.
    lows: Vec<u32>,
}

impl Cuts {
    pub fn new(nodes: usize) -> Self {
        let zeros = || vec![0; nodes];
        Self { order: Vec::new(), parents: zeros(), ranks: zeros(), lows: zeros() }
    }

    /// Of a whole connected graph.
    pub fn from(root: usize, links: &Adjacency, effort: &Effort) -> Result<Self, Error> {
        let mut cuts = Self::new(links.len());
        cuts.explore(root, links, |_| true, |_| false, effort)?;
        Ok(cuts)
    }

    /// Walks the `open` nodes that `root` leads to, and returns how many were seen before. An
    /// `anchored` node counts as tied to something outside, so that it is never cut off.
    pub fn explore(
        &mut self,
        root: usize,
        links: &Adjacency,
        open: impl Fn(usize) -> bool,
        anchored: impl Fn(usize) -> bool,
        effort: &Effort,
    ) -> Result<usize, Error> {
        let before = self.order.len();
        self.enter(root, root, anchored(root));
        // Each node on the way from the root, with the count of its neighbours tried.
        let mut trail = vec![(root as u32, 0_u32)];
        while let Some((node, tried)) = trail.last_mut() {
            let (node, parent) = (*node as usize, self.parent(*node as usize));
            let Some(other) = links.row(node).get(*tried as usize).map(|&at| at as usize) else {
                self.lows[parent] = self.lows[parent].min(self.lows[node]);
                trail.pop();
                continue;
            };
            *tried += 1;
            if other == parent || !open(other) {
                continue;
            }
            if self.has_seen(other) {
                self.lows[node] = self.lows[node].min(self.ranks[other]);
            } else {
                self.enter(other, node, anchored(other));
                trail.push((other as u32, 0));
                if self.order.len().is_multiple_of(NODES_A_CHECK) {
                    effort.meter.check()?;
                }
            }
        }
        Ok(before)
    }

    fn enter(&mut self, node: usize, parent: usize, anchored: bool) {
        self.order.push(node as u32);
        self.parents[node] = parent as u32;
        self.ranks[node] = self.order.len() as u32;
        self.lows[node] = if anchored { 0 } else { self.ranks[node] };
    }

    /// The nodes in the order of the walk, less the first few.
    pub fn nodes(&self, skipped: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.order[skipped..].iter().map(|&node| node as usize)
    }

    pub fn has_seen(&self, node: usize) -> bool {
        self.ranks[node] > 0
    }

    /// A root is its own.
    pub fn parent(&self, node: usize) -> usize {
        self.parents[node] as usize
    }

    /// Whether every way into the subtree of `node` leads through its parent.
    pub fn is_cut_off(&self, node: usize) -> bool {
        self.lows[node] >= self.ranks[self.parent(node)]
    }

    /// Whether the edge from its parent is the only way into the subtree of `node`.
    pub fn is_behind_bridge(&self, node: usize) -> bool {
        self.lows[node] > self.ranks[self.parent(node)]
    }

    /// The nodes in each subtree, for a walk with one root.
    pub fn sizes(&self) -> Vec<u32> {
        let mut sizes = vec![1; self.parents.len()];
        self.nodes(1).rev().for_each(|node| sizes[self.parent(node)] += sizes[node]);
        sizes
    }
}

//! Boards from edges, or from each node's parent.

use std::sync::Arc;

use hashbrown::HashSet;

use super::any::Board;
use super::given::Given;
use super::graph::Graph;
use super::labels::{LabelIndex, negative};
use super::tree::{MOST_NODES, Tree, check_count};
use crate::model::Error;

/// An error blames an item of the flattened pairs. An edge may be listed more than once.
pub fn from_edges(given: Given) -> Result<Board, Error> {
    let edges = given.pairs();
    let mut labels = Vec::new();
    let mut index = LabelIndex::with_capacity(edges.len().min(MOST_NODES) + 1);
    let mut ends = Vec::with_capacity(edges.len() * 2);
    for (item, &label) in edges.as_flattened().iter().enumerate() {
        if label < 0 {
            return Err(negative(label).at_item(item));
        }
        let node = index.find_or_add(label, labels.len(), &labels);
        if node == labels.len() {
            labels.push(label);
            check_count(labels.len())?;
        }
        ends.push(node as u32);
    }
    drop(index);
    check_count(labels.len())?;

    // Without a surplus of edges a repeat means a missing link, so they are no tree anyway.
    let mut seen = (edges.len() >= labels.len()).then(HashSet::new);
    let mut forest = Forest::new(labels.len());
    for (edge, &[one, other]) in ends.as_chunks().0.iter().enumerate() {
        if one == other {
            let reason = format!("an edge joins node {} to itself", labels[one as usize]);
            return Err(Error::invalid(reason).at_item(edge * 2));
        }
        if seen.as_mut().is_none_or(|seen| seen.insert((one.min(other), one.max(other)))) {
            forest.join(one as usize, other as usize);
        }
    }
    drop((seen, ends));
    match forest.hang_from(0, |node| labels[node], given.clone()) {
        Ok(tree) => Ok(tree.into()),
        Err(_) => Ok(Board::Graph(Arc::new(Graph::from_edges(labels, given)?))),
    }
}

/// Node i has the label i, and the root's parent is -1. An error blames an item.
pub fn from_parents(given: Given) -> Result<Tree, Error> {
    let count = given.list.len();
    check_count(count)?;
    let (mut forest, mut root) = (Forest::new(count), None);
    for (node, parent) in given.list.iter().map(|parent| parent.unwrap_or(-1)).enumerate() {
        let fault = match (parent, root) {
            (-1, None) => {
                root = Some(node);
                continue;
            }
            (-1, Some(root)) => format!("nodes {root} and {node} both have no parent"),
            _ if parent == node as i64 => {
                format!("node {node} is its own parent; write -1 for the root")
            }
            _ if !(0..count as i64).contains(&parent) => {
                format!("node {node} has the parent {parent}, but the nodes are 0 to {}", count - 1)
            }
            _ => {
                forest.join(node, parent as usize);
                continue;
            }
        };
        return Err(Error::invalid(fault).at_item(node));
    }
    let root = root.ok_or_else(|| Error::invalid("no node is the root; write -1 as its parent"))?;

    forest.hang_from(root, |node| node as i64, given).map_err(|stray| {
        let reason =
            format!("the parents of node {stray} run in a cycle, and never reach the root");
        Error::invalid(reason).at_item(stray)
    })
}

/// For each node, its degree and the exclusive or of its neighbours. A leaf's is its neighbour.
struct Forest(Vec<(u32, u32)>);

impl Forest {
    fn new(nodes: usize) -> Self {
        Self(vec![(0, 0); nodes])
    }

    fn join(&mut self, one: usize, other: usize) {
        for (node, neighbour) in [(one, other), (other, one)] {
            self.0[node].0 += 1;
            self.0[node].1 ^= neighbour as u32;
        }
    }

    /// Peels leaves until only `root` is left, which puts children before their parents.
    /// If the graph is no tree, the error is a node that cannot be peeled.
    fn hang_from(
        self,
        root: usize,
        label: impl Fn(usize) -> i64,
        given: Given,
    ) -> Result<Tree, usize> {
        const UNPLACED: u32 = u32::MAX;
        let Self(mut nodes) = self;
        let mut numbers = vec![UNPLACED; nodes.len()];
        numbers[root] = 0;
        let mut next_number = nodes.len() as u32;
        for start in 0..nodes.len() {
            let mut leaf = start;
            while leaf != root && nodes[leaf].0 == 1 {
                let parent = nodes[leaf].1 as usize;
                nodes[leaf].0 = 0;
                nodes[parent].0 -= 1;
                nodes[parent].1 ^= leaf as u32;
                next_number -= 1;
                numbers[leaf] = next_number;
                leaf = parent;
            }
        }
        if let Some(stray) = numbers.iter().position(|&number| number == UNPLACED) {
            return Err(stray);
        }
        let (mut labels, mut parents) = (vec![0; nodes.len()], vec![0; nodes.len()]);
        for (node, &number) in numbers.iter().enumerate() {
            labels[number as usize] = label(node);
            if node != root {
                parents[number as usize] = numbers[nodes[node].1 as usize];
            }
        }
        drop((nodes, numbers));
        Ok(Tree::general(labels, parents, given))
    }
}

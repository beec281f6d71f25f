//! A tree as flat arrays: 16 bytes a node, and no pointers.

use crate::{Error, huge_pages};

pub const MOST_NODES: usize = 200_000_000;

/// Nodes are numbered from 0, the root, and every node comes after its parent.
#[derive(Debug)]
pub struct Tree {
    labels: Vec<i64>,
    /// Twice the parent, plus 1 for the right child in a binary tree. The root's is 0.
    links: Vec<u32>,
    sizes: Vec<u32>,
    /// Whether children have sides. They are then numbered level by level, left to right.
    pub binary: bool,
    /// The board as it was given, cut short for display.
    pub summary: String,
}

/// Fails unless a board may have this many nodes.
pub fn check_count(nodes: usize) -> Result<(), Error> {
    match nodes {
        0 => Err(Error::invalid("the tree is empty; it needs at least one node")),
        1..=MOST_NODES => Ok(()),
        _ => Err(Error::too_large("the count of nodes", MOST_NODES as u64)),
    }
}

impl Tree {
    pub fn new(labels: Vec<i64>, links: Vec<u32>, binary: bool, summary: String) -> Self {
        let mut sizes = huge_pages::with_capacity(links.len());
        sizes.resize(links.len(), 1);
        for node in (1..links.len()).rev() {
            sizes[links[node] as usize / 2] += sizes[node];
        }
        Self { labels, links, sizes, binary, summary }
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn bytes(&self) -> u64 {
        self.len() as u64 * 16
    }

    pub fn labels(&self) -> &[i64] {
        &self.labels
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        (node > 0).then(|| self.links[node] as usize / 2)
    }

    pub fn is_right_child(&self, node: usize) -> bool {
        self.links[node] % 2 == 1
    }

    /// The nodes in the subtree of `node`, itself included.
    pub fn size(&self, node: usize) -> usize {
        self.sizes[node] as usize
    }

    /// Takes a scan of the tree, unless it is binary.
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let mut candidates = node + 1..self.len();
        if self.binary {
            let first = self.links.partition_point(|&link| (link as usize) < 2 * node).max(1);
            candidates = first..self.len().min(first + 2);
        }
        candidates.filter(move |&child| self.parent(child) == Some(node))
    }

    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        self.parent(node).into_iter().chain(self.children(node))
    }

    /// The nodes on the side of `to` when its edge with `from` is cut.
    pub fn beyond(&self, from: usize, to: usize) -> usize {
        if to > from { self.size(to) } else { self.len() - self.size(from) }
    }

    /// The nodes from one to the other, both included.
    pub fn path(&self, mut from: usize, mut to: usize) -> Vec<u32> {
        let (mut outward, mut back) = (Vec::new(), Vec::new());
        while from != to {
            // The later of two nodes is never an ancestor of the other, so it must climb.
            let (end, trail) =
                if from > to { (&mut from, &mut outward) } else { (&mut to, &mut back) };
            trail.push(*end as u32);
            *end = self.links[*end] as usize / 2;
        }
        outward.push(from as u32);
        outward.extend(back.iter().rev());
        outward
    }
}

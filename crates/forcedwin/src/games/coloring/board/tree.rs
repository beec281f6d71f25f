//! A tree as flat arrays: at most 16 bytes a node, and no pointers.

use std::sync::{Arc, OnceLock};

use super::given::Given;
use super::shape::Shape;
use crate::model::{Error, List, huge_pages};

pub const MOST_NODES: usize = 200_000_000;

/// Nodes are numbered from 0, the root, and every node comes after its parent.
#[derive(Debug)]
pub struct Tree {
    labels: Arc<List>,
    /// For a binary tree, whose children have sides.
    shape: Option<Shape>,
    /// A binary tree makes these on first use. The original problem needs only its shape.
    links: OnceLock<Links>,
    pub given: Given,
}

#[derive(Debug)]
struct Links {
    /// The root's is 0.
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Links {
    fn new(parents: Vec<u32>) -> Self {
        let mut sizes = huge_pages::with_capacity(parents.len());
        sizes.resize(parents.len(), 1);
        for node in (1..parents.len()).rev() {
            sizes[parents[node] as usize] += sizes[node];
        }
        Self { parents, sizes }
    }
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
    /// The labels are the numbers of the list.
    pub fn binary(shape: Shape, given: Given) -> Self {
        Self { labels: given.list.clone(), shape: Some(shape), links: OnceLock::new(), given }
    }

    pub fn general(labels: Vec<i64>, parents: Vec<u32>, given: Given) -> Self {
        Self {
            labels: Arc::new(labels.into()),
            shape: None,
            links: Links::new(parents).into(),
            given,
        }
    }

    fn links(&self) -> &Links {
        self.links.get_or_init(|| {
            let mut parents = huge_pages::with_capacity(self.len());
            let places = self.shape.iter().flat_map(Shape::places);
            places.for_each(|place| parents.push(place.saturating_sub(1) as u32 / 2));
            Links::new(parents)
        })
    }

    pub fn len(&self) -> usize {
        self.labels().len()
    }

    pub fn labels(&self) -> &[i64] {
        self.labels.numbers()
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        (node > 0).then(|| self.links().parents[node] as usize)
    }

    /// The nodes in the subtree of `node`, itself included.
    pub fn size(&self, node: usize) -> usize {
        self.links().sizes[node] as usize
    }

    /// In a binary tree, the left child, right child and parent, each with the nodes on its side.
    pub fn sides(&self, node: usize) -> Option<[Option<(usize, usize)>; 3]> {
        let shape = self.shape.as_ref()?;
        let child = |place| shape.node_at(place).map(|child| (child, shape.subtree_size(child)));
        let children = [2 * node + 1, 2 * node + 2].map(child);
        let below: usize = children.iter().flatten().map(|(_, size)| size).sum();
        let parent =
            shape.place_of(node).checked_sub(1).map(|place| (place / 2, self.len() - 1 - below));
        Some([children[0], children[1], parent])
    }

    pub fn is_binary(&self) -> bool {
        self.shape.is_some()
    }

    /// -1 for a left child, 1 for a right child, and otherwise 0.
    pub fn side(&self, node: usize) -> isize {
        let Some((shape, parent)) = self.shape.as_ref().zip(self.parent(node)) else { return 0 };
        if shape.node_at(2 * parent + 1) == Some(node) { -1 } else { 1 }
    }

    /// The sum of the [`side`](Self::side) of each child.
    pub fn child_sides(&self, node: usize) -> isize {
        let has = |place| self.shape.as_ref().is_some_and(|shape| shape.node_at(place).is_some());
        isize::from(has(2 * node + 2)) - isize::from(has(2 * node + 1))
    }

    /// Takes a scan of the tree.
    fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        (node + 1..self.len()).filter(move |&child| self.parent(child) == Some(node))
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
            *end = self.links().parents[*end] as usize;
        }
        outward.push(from as u32);
        outward.extend(back.iter().rev());
        outward
    }
}

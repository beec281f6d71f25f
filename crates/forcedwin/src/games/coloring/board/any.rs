//! A board of either kind.

use std::sync::Arc;

use super::graph::Graph;
use super::tree::Tree;

/// A board that has been read. Only one that is no tree is kept as a graph.
#[derive(Clone, Debug)]
pub enum Board {
    Tree(Arc<Tree>),
    Graph(Arc<Graph>),
}

impl From<Tree> for Board {
    fn from(tree: Tree) -> Self {
        Self::Tree(Arc::new(tree))
    }
}

impl Board {
    pub fn len(&self) -> usize {
        match self {
            Self::Tree(tree) => tree.len(),
            Self::Graph(graph) => graph.len(),
        }
    }

    pub fn label(&self, node: usize) -> i64 {
        match self {
            Self::Tree(tree) => tree.labels()[node],
            Self::Graph(graph) => graph.label(node),
        }
    }

    pub fn any_neighbour(&self, node: usize, test: impl Fn(usize) -> bool) -> bool {
        match self {
            Self::Tree(tree) => tree.neighbours(node).any(test),
            Self::Graph(graph) => graph.neighbours(node).any(test),
        }
    }
}

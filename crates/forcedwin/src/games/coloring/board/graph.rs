//! A board that is no tree.

use std::borrow::Cow;

use super::given::Given;
use super::grid::Grid;
use crate::model::Error;
use crate::model::adjacency::Adjacency;

/// Each edge is stored at both ends, and 32 bits count them all.
const MOST_EDGES: usize = 2_000_000_000;

/// Nodes are numbered from 0 in the order of their labels.
#[derive(Debug)]
pub struct Graph {
    edges: Edges,
    pub given: Given,
}

#[derive(Debug)]
enum Edges {
    /// A few letters can ask for a large grid, so it takes memory only within a budget.
    Grid(Grid),
    Listed {
        labels: Vec<i64>,
        links: Adjacency,
    },
}

impl Graph {
    pub fn from_grid(grid: Grid, given: Given) -> Self {
        Self { edges: Edges::Grid(grid), given }
    }

    /// `labels` are those of the given edges, each once. No edge joins a node to itself.
    pub fn from_edges(mut labels: Vec<i64>, given: Given) -> Result<Self, Error> {
        if given.pairs().len() > MOST_EDGES {
            return Err(Error::too_large("the count of edges", MOST_EDGES as u64));
        }
        labels.sort_unstable();
        let node = |label: i64| labels.partition_point(|&other| other < label) as u32;
        let both_ways = |ends: &[i64; 2]| {
            let [one, other] = ends.map(node);
            [(one, other), (other, one)]
        };
        let mut arcs = Vec::with_capacity(2 * given.pairs().len());
        arcs.extend(given.pairs().iter().flat_map(both_ways));
        arcs.sort_unstable();
        arcs.dedup();
        let rows = arcs.chunk_by(|one, next| one.0 == next.0);
        let links = rows.map(|row| row.iter().map(|arc| arc.1 as usize)).collect();
        Ok(Self { edges: Edges::Listed { labels, links }, given })
    }

    pub fn grid(&self) -> Option<Grid> {
        if let Edges::Grid(grid) = self.edges { Some(grid) } else { None }
    }

    pub fn len(&self) -> usize {
        match &self.edges {
            Edges::Grid(grid) => grid.len(),
            Edges::Listed { labels, .. } => labels.len(),
        }
    }

    pub fn edge_count(&self) -> usize {
        match &self.edges {
            Edges::Grid(grid) => 2 * grid.len() - grid.rows - grid.columns,
            Edges::Listed { links, .. } => links.edge_count(),
        }
    }

    pub fn label(&self, node: usize) -> i64 {
        match &self.edges {
            Edges::Grid(_) => node as i64 + 1,
            Edges::Listed { labels, .. } => labels[node],
        }
    }

    pub fn node(&self, label: i64) -> Option<usize> {
        match &self.edges {
            Edges::Grid(grid) => {
                (1..=grid.len() as i64).contains(&label).then(|| label as usize - 1)
            }
            Edges::Listed { labels, .. } => labels.binary_search(&label).ok(),
        }
    }

    /// In order.
    pub fn neighbours(&self, node: usize) -> Box<dyn Iterator<Item = usize> + '_> {
        match &self.edges {
            Edges::Grid(grid) => Box::new(grid.neighbours(node)),
            Edges::Listed { links, .. } => Box::new(links.neighbours(node)),
        }
    }

    pub fn links(&self) -> Cow<'_, Adjacency> {
        match &self.edges {
            Edges::Grid(grid) => {
                Cow::Owned((0..grid.len()).map(|at| grid.neighbours(at)).collect())
            }
            Edges::Listed { links, .. } => Cow::Borrowed(links),
        }
    }
}

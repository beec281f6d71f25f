//! From a board as it was given to a tree, or else a graph.

use std::sync::Arc;

use super::any::Board;
use super::binary::{self, Order};
use super::given::{BoardForm, Given};
use super::graph::Graph;
use super::grid::Grid;
use super::links;
use super::tree::Tree;
use crate::model::Error;

impl Board {
    /// Errors blame an item of the list.
    pub fn read(given: Given) -> Result<Self, Error> {
        Ok(match (Grid::of(&given).transpose()?, given.form) {
            (Some(grid), _) if grid.rows == 1 || grid.columns == 1 => {
                let parents = (0..grid.len() as u32).map(|node| node.saturating_sub(1));
                Tree::general((1..=grid.len() as i64).collect(), parents.collect(), given).into()
            }
            (Some(grid), _) => Self::Graph(Arc::new(Graph::from_grid(grid, given))),
            (_, BoardForm::Heap) => binary::read(given, Order::Heap)?.into(),
            (_, BoardForm::Edges) => links::from_edges(given)?,
            (_, BoardForm::Parents) => links::from_parents(given)?.into(),
            _ => binary::read(given, Order::Level)?.into(),
        })
    }
}

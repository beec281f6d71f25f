//! A board as it was given: which list, in which form.

use std::sync::Arc;

use super::binary::{self, Order};
use super::graph::Graph;
use super::grid::Grid;
use super::links;
use super::tree::Tree;
use crate::Error;
use crate::list::List;
use crate::words::bracketed;

/// The parameters that can hold a board.
pub const FORMS: [&str; 5] = ["root", "heap", "edges", "parents", "grid"];

#[derive(Clone, Debug)]
pub struct Given {
    /// One of `FORMS`.
    pub form: &'static str,
    pub list: Arc<List>,
}

/// A board that has been read. Only one that is no tree is kept as a graph.
#[derive(Clone, Debug)]
pub enum Ground {
    Tree(Arc<Tree>),
    Graph(Arc<Graph>),
}

impl From<Tree> for Ground {
    fn from(tree: Tree) -> Self {
        Self::Tree(Arc::new(tree))
    }
}

impl Ground {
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

impl Given {
    /// Errors blame an item of the list.
    pub fn read(self) -> Result<Ground, Error> {
        Ok(match (Grid::of(&self).transpose()?, self.form) {
            (Some(grid), _) if grid.rows == 1 || grid.columns == 1 => {
                let parents = (0..grid.len() as u32).map(|node| node.saturating_sub(1));
                Tree::general((1..=grid.len() as i64).collect(), parents.collect(), self).into()
            }
            (Some(grid), _) => Ground::Graph(Arc::new(Graph::from_grid(grid, self))),
            (_, "heap") => binary::read(self, Order::Heap)?.into(),
            (_, "edges") => links::from_edges(self)?,
            (_, "parents") => links::from_parents(self)?.into(),
            _ => binary::read(self, Order::Level)?.into(),
        })
    }

    pub fn pairs(&self) -> &[[i64; 2]] {
        self.list.numbers().as_chunks().0
    }

    /// The list as the reader takes it, cut short once it is wider than `width`.
    pub fn text(&self, width: usize) -> String {
        let gap = match self.form {
            "edges" => {
                let pairs = self.pairs().iter().map(|[one, other]| format!("[{one},{other}]"));
                return bracketed(pairs, width);
            }
            "grid" => return format!("{}x{}", self.pairs()[0][0], self.pairs()[0][1]),
            "parents" => return bracketed(self.list.iter().map(|up| up.unwrap_or(-1)), width),
            _ => "null",
        };
        let mut labels_left = self.list.numbers().len();
        let items = self.list.iter().map_while(|item| {
            let before_last_label = labels_left > 0;
            labels_left -= usize::from(item.is_some());
            before_last_label.then(|| item.map_or(gap.to_owned(), |label| label.to_string()))
        });
        bracketed(items, width)
    }
}

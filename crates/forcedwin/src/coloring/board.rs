//! A board as it was given: which list, in which form.

use std::sync::Arc;

use super::binary::{self, Order};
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

impl Given {
    /// Errors blame an item of the list.
    pub fn read(self) -> Result<Tree, Error> {
        match self.form {
            "heap" => binary::read(self, Order::Heap),
            "edges" => links::from_edges(self),
            "parents" => links::from_parents(self),
            "grid" => Err(Error::invalid("only trees are solved")),
            _ => binary::read(self, Order::Level),
        }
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

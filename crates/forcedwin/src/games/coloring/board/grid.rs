//! A grid of rows and columns, with its nodes numbered row by row from 0.

use super::given::{BoardForm, Given};
use crate::model::Error;

/// No search ends on a larger grid, and one of a single row is built before any budget applies.
const MOST_CELLS: i64 = 2_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    /// `None` if the board was given in another form.
    pub fn of(given: &Given) -> Option<Result<Self, Error>> {
        let (&[rows, columns], BoardForm::Grid) = (given.list.numbers(), given.form) else {
            return None;
        };
        Some(if rows < 1 || columns < 1 {
            Err(Error::invalid("a grid needs at least one row and one column"))
        } else if rows.saturating_mul(columns) > MOST_CELLS {
            Err(Error::too_large("the count of a grid's nodes", MOST_CELLS as u64))
        } else {
            Ok(Self { rows: rows as usize, columns: columns as usize })
        })
    }

    pub fn len(self) -> usize {
        self.rows * self.columns
    }

    /// The row and the column.
    pub fn place(self, node: usize) -> [usize; 2] {
        [node / self.columns, node % self.columns]
    }

    /// In order.
    pub fn neighbours(self, node: usize) -> impl Iterator<Item = usize> {
        let [row, column] = self.place(node);
        let sides = [
            (row > 0).then(|| node - self.columns),
            (column > 0).then(|| node - 1),
            (column + 1 < self.columns).then(|| node + 1),
            (row + 1 < self.rows).then(|| node + self.columns),
        ];
        sides.into_iter().flatten()
    }
}

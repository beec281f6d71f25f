//! Solves the open cells of a table, in an order in which they can share their work.

use std::collections::VecDeque;

use forcedwin::table::{Measure, Period, Series};
use forcedwin::{Analysis, Budget, Error, ErrorKind};

use super::request::{Cell, Request, Source};
use super::results::{Entry, Winner, is_refusal, storable};

type OwnSolver = Box<dyn FnMut([i64; 2], &Budget) -> Result<Analysis, Error>>;

/// Rules that read the faster of two ranges share nothing along a row, but may along a column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// By rows, until a cell cannot go on from the one before it.
    Hopeful,
    /// The next cell is from a later row, to see whether that does better.
    Probing,
    Settled,
}

pub struct Worklist {
    request: Request,
    own_solver: Option<OwnSolver>,
    series: Option<Series>,
    open: VecDeque<Cell>,
    order: Order,
    latest: Option<Cell>,
}

impl Worklist {
    /// The `open` cells are given row by row. With no rules at hand, none is solved.
    pub fn new(request: &Request, open: impl IntoIterator<Item = Cell>) -> Self {
        let own_solver = request.own_axes().map(|axes| Box::new(axes.solver()) as OwnSolver);
        let (series, open) = match &request.source {
            Source::Own(..) => (None, open.into_iter().collect()),
            Source::Ranged(game, _) => (Some(game.series()), open.into_iter().collect()),
            Source::Absent => (None, VecDeque::new()),
        };
        let request = request.clone();
        Self { request, own_solver, series, open, order: Order::Hopeful, latest: None }
    }

    /// Takes off the cell that is best solved next.
    pub fn next_cell(&mut self) -> Option<Cell> {
        self.open.pop_front()
    }

    /// An error with no [`excuse`](Self::excuse) means that the rules are broken.
    pub fn solve(&mut self, cell: Cell, budget: &Budget) -> Result<Entry, Error> {
        if let Some(solve) = &mut self.own_solver {
            return Ok(Entry::bare(Winner::of(&solve([cell.row, cell.column], budget)?)));
        }
        let (Some(series), Source::Ranged(_, fixed)) = (&mut self.series, &self.request.source)
        else {
            return Ok(Entry::bare(Winner::Unknown));
        };
        let analysis = series.solve(&self.request.params(fixed, cell), budget)?;
        let went_on = series.went_on();
        self.reorder(cell, went_on);
        let value = match self.request.subject.measure {
            Measure::Winner => None,
            Measure::Margin => analysis.outcome.margin,
            Measure::Grundy => analysis.grundy.map(u64::cast_signed),
        };
        let answer = storable(analysis.answer.clone());
        Ok(Entry { winner: Winner::of(&analysis), answer: Some(answer), value })
    }

    /// Whether the last cell went on with earlier work, so that the next is likely to be quick.
    pub fn went_on(&self) -> bool {
        self.series.as_ref().is_some_and(Series::went_on)
    }

    /// What a cell holds after this error, if the table can go on.
    pub fn excuse(error: &Error) -> Option<Winner> {
        let refused = is_refusal(error).then_some(Winner::Refused);
        let is_past_reach = error.is_budget() || matches!(error.kind(), ErrorKind::TooLarge { .. });
        refused.or(is_past_reach.then_some(Winner::Unknown))
    }

    fn reorder(&mut self, cell: Cell, went_on: bool) {
        let is_along_row = self.latest.replace(cell).is_some_and(|latest| latest.row == cell.row);
        self.order = match self.order {
            Order::Hopeful if is_along_row && !went_on => {
                let below = self.open.iter().position(|other| other.column == cell.column);
                let Some(below) = below.and_then(|place| self.open.remove(place)) else {
                    self.order = Order::Settled;
                    return;
                };
                self.open.push_front(below);
                Order::Probing
            }
            Order::Probing => {
                if went_on {
                    self.open.make_contiguous().sort_by_key(|cell| (cell.column, cell.row));
                }
                Order::Settled
            }
            other => other,
        };
    }

    /// The period that the values up to this cell prove, if the game has a theorem for that.
    pub(super) fn period(&mut self, cell: Cell, budget: &Budget) -> Result<Option<Period>, Error> {
        match (&mut self.series, &self.request.source) {
            (Some(series), Source::Ranged(_, fixed)) => {
                series.period(&self.request.params(fixed, cell), budget)
            }
            _ => Ok(None),
        }
    }
}

//! Which cells a table has.

use std::fmt;

use forcedwin::table::Axes;
use forcedwin::{GameInfo, Params};

use super::shard::Shard;
use super::span::Span;
use super::subject::Subject;

pub(super) const MOST_CELLS: u64 = 5_000_000;

/// In a table with one range, the row is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: i64,
    pub column: i64,
}

/// A parameter and its range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    pub name: String,
    pub span: Span,
}

/// What can solve the cells.
#[derive(Clone)]
pub enum Source {
    /// The game's own layout, whose rows may end early, and which has only winners.
    Own(GameInfo, Axes),
    /// The game, with the values that have no range.
    Ranged(GameInfo, Params),
    /// The table was read from a file, and its rules are not at hand.
    Absent,
}

#[derive(Clone)]
pub struct Request {
    pub subject: Subject,
    pub source: Source,
    /// The range that changes slowest, if there are two.
    pub rows: Option<Axis>,
    pub columns: Axis,
    pub shard: Shard,
}

impl Request {
    /// The game's own layout, if the table has that.
    pub fn own_axes(&self) -> Option<&Axes> {
        if let Source::Own(_, axes) = &self.source { Some(axes) } else { None }
    }

    /// The one or two ranges, the slowest first.
    pub fn axes(&self) -> impl Iterator<Item = &Axis> {
        self.rows.iter().chain([&self.columns])
    }

    pub(crate) fn row_span(&self) -> Span {
        self.rows.as_ref().map_or(Span::only(0), |rows| rows.span)
    }

    /// Fails unless it has from one to the most cells.
    pub(super) fn checked(mut self) -> Result<Self, String> {
        let too_many = format!("a table may have at most {MOST_CELLS} cells; narrow it");
        let Some(axes) = self.own_axes().cloned() else {
            let count = self.row_span().count().saturating_mul(self.columns.span.count());
            return if count <= MOST_CELLS { Ok(self) } else { Err(too_many) };
        };
        let last = axes.last_column(self.row_span().last).map_err(|error| error.to_string())?;
        self.columns.span.last = self.columns.span.last.min(last);
        let Axis { name, span } = &self.columns;
        match self.count() {
            0 => Err(format!(
                "the {name}s begin at {}, past the last that the largest {} has",
                span.first,
                axes.row_noun()
            )),
            1..=MOST_CELLS => Ok(self),
            _ => Err(format!("{too_many}, for instance with --{name}s")),
        }
    }

    /// Fails unless the results of `stored` mean here what they meant there.
    pub(super) fn admit(&self, stored: &Self) -> Result<(), String> {
        let names = |request: &Self| {
            Vec::from_iter(request.axes().map(|axis| &axis.name[..])).join(" and ")
        };
        let is_same_form = self.own_axes().is_some() == stored.own_axes().is_some();
        if self.subject.digest == stored.subject.digest
            && (names(self) != names(stored) || !is_same_form)
        {
            return Err(format!("it holds {stored}, which has other ranges than {self}"));
        }
        self.subject.admit(&stored.subject)
    }

    /// The least request with no shards that covers both.
    pub fn hull(mut self, other: &Self) -> Result<Self, String> {
        self.admit(other)?;
        self.columns.span = self.columns.span.hull(other.columns.span);
        if let Some(rows) = &mut self.rows {
            rows.span = rows.span.hull(other.row_span());
        }
        Self { shard: Shard::WHOLE, ..self }.checked()
    }

    /// Each row, with its columns.
    fn spans(&self) -> impl Iterator<Item = (i64, Span)> {
        let (rows, columns) = (self.row_span(), self.columns.span);
        (rows.first..=rows.last).map(move |row| {
            let last = self.own_axes().map_or(i64::MAX, |axes| axes.last_column(row).unwrap_or(0));
            (row, Span { last: columns.last.min(last), ..columns })
        })
    }

    /// The cells of all shards together.
    fn count(&self) -> u64 {
        self.spans().map(|(_, columns)| columns.count()).fold(0, u64::saturating_add)
    }

    /// About the most memory that this shard's results take, in lists, in a map and as text.
    pub fn bytes(&self) -> u64 {
        const BYTES_PER_CELL: u64 = 224;
        self.count() / u64::from(self.shard.count) * BYTES_PER_CELL
    }

    /// Whether its results fit this limit on memory.
    pub fn fits(&self, limit: u64) -> bool {
        /// Cells that take no more than this count as the program's own memory.
        const ALWAYS_FITS: u64 = 8 << 20;
        self.bytes() <= limit.max(ALWAYS_FITS)
    }

    /// The cells of all shards, row by row.
    pub(super) fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.spans().flat_map(|(row, columns)| {
            (columns.first..=columns.last).map(move |column| Cell { row, column })
        })
    }

    /// The cells of this shard, row by row.
    pub fn cells(&self) -> Vec<Cell> {
        let own = self.all_cells().zip(0..).filter(|&(_, place)| self.shard.holds(place));
        own.map(|(cell, _)| cell).collect()
    }

    /// The cell's ranged values, by name.
    pub fn values(&self, cell: Cell) -> impl Iterator<Item = (&str, i64)> {
        let row = self.rows.as_ref().map(|rows| (&rows.name[..], cell.row));
        row.into_iter().chain([(&self.columns.name[..], cell.column)])
    }

    /// The `fixed` values together with the cell's.
    pub(super) fn params(&self, fixed: &Params, cell: Cell) -> Params {
        let add = |params: Params, (name, value): (&str, i64)| params.with(name.to_owned(), value);
        self.values(cell).fold(fixed.clone(), add)
    }

    /// The cell's values in words.
    pub fn name(&self, cell: Cell) -> String {
        Vec::from_iter(self.values(cell).map(|(name, value)| format!("{name}={value}"))).join(" ")
    }

    /// About how much work a cell takes, compared with the others. It never falls as rows rise.
    pub fn cost(&self, cell: Cell) -> u64 {
        self.own_axes().map_or(1, |axes| axes.cell_cost(cell.row))
    }
}

/// The ranges, the fixed values and any shard.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Axis { name, span } = &self.columns;
        match (&self.rows, self.own_axes()) {
            (Some(rows), Some(_)) => write!(f, "{}={} {name}s={span}", rows.name, rows.span)?,
            (Some(rows), None) => write!(f, "{}={:#} {name}={span:#}", rows.name, rows.span)?,
            (None, _) => write!(f, "{name}={span:#}")?,
        }
        for fixed in &self.subject.fixed {
            write!(f, " {}", crate::printable(fixed))?;
        }
        let Shard { index, count } = self.shard;
        if count == 1 { Ok(()) } else { write!(f, " shard={index}/{count}") }
    }
}

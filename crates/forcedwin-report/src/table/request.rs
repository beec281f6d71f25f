//! Which cells a table has.

use std::fmt;

use forcedwin::{Axes, Catalog, GameInfo, ParamValue};

use super::shard::Shard;
use super::span::Span;

const MOST_CELLS: u64 = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: i64,
    pub column: i64,
}

#[derive(Clone)]
pub struct Request {
    pub game: GameInfo,
    pub axes: Axes,
    pub rows: Span,
    /// From the least to the greatest that any row has. A row may end sooner.
    pub columns: Span,
    pub shard: Shard,
}

impl Request {
    /// The cells of these rows that lie in these columns.
    pub fn new(game: GameInfo, axes: Axes, rows: Span, columns: Span) -> Result<Self, String> {
        Self { game, axes, rows, columns, shard: Shard::WHOLE }.checked()
    }

    /// Reads a range of rows and `name=value` pairs, as the command line and a file's first line
    /// give them. Unless they begin with a game's name, it is the catalog's first game with a table.
    pub fn read(text: &str, catalog: &Catalog) -> Result<Self, String> {
        let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut words =
            Vec::from_iter(text.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
        let usual = catalog.games().find_map(Self::unbounded).ok_or("no game has a table")?;
        // A number may be a game's alias too, but it is a row unless another is given.
        let is_row = |word: &&str| usual.setting(word).0 == usual.axes.names()[0];
        let mut request = match &words[..] {
            [first, rest @ ..]
                if (first.starts_with(char::is_alphabetic) || rest.iter().any(is_row))
                    && let Ok(game) = catalog.find(first) =>
            {
                let refusal =
                    format!("a table is only for {}, and not for {first}", usual.game.name());
                words.remove(0);
                Self::unbounded(game).ok_or(refusal)?
            }
            _ => usual,
        };
        let ([row, column], mut given) = (request.axes.names(), Vec::new());
        for word in words {
            let (name, value) = request.setting(word);
            request.set(&name, value)?;
            if given.contains(&name) {
                return Err(format!(
                    "`{word}` gives {name} a second time; write a range as 1-20, and {column}s with --{column}s"
                ));
            }
            given.push(name);
        }
        if !given.iter().any(|name| name == row) {
            return Err(format!("give the {}, or a range such as 1-20", request.axes.row_noun()));
        }
        request.checked()
    }

    fn unbounded(game: GameInfo) -> Option<Self> {
        Some(Self {
            axes: game.axes()?,
            game,
            rows: Span::ALL,
            columns: Span::ALL,
            shard: Shard::WHOLE,
        })
    }

    /// The usual spelling of a word's name, and its value. A word with no name gives the rows.
    fn setting<'a>(&self, word: &'a str) -> (String, &'a str) {
        let [row, column] = self.axes.names();
        let (name, value) = word.split_once('=').unwrap_or((row, word));
        let name = self.game.parameter(name).map_or(name, |parameter| parameter.name());
        (if name == column { format!("{column}s") } else { name.to_lowercase() }, value)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let [row, column] = self.axes.names();
        let named = |fault: String| format!("{name}: {fault}");
        if name == row {
            self.rows = value.parse().map_err(named)?;
        } else if name.strip_suffix('s') == Some(column) {
            self.columns = value.parse().map_err(named)?;
        } else if name == "shard" {
            self.shard = value.parse().map_err(named)?;
        } else {
            let value = value.parse::<i64>().map_or_else(|_| value.into(), ParamValue::from);
            self.axes.set(name, &value).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    fn checked(mut self) -> Result<Self, String> {
        let last = self.axes.last_column(self.rows.last).map_err(|error| error.to_string())?;
        self.columns.last = self.columns.last.min(last);
        let column = self.axes.names()[1];
        match self.count() {
            0 => Err(format!(
                "the {column}s begin at {}, past the last that the largest {} has",
                self.columns.first,
                self.axes.row_noun()
            )),
            1..=MOST_CELLS => Ok(self),
            _ => Err(format!(
                "a table may have at most {MOST_CELLS} cells; narrow it, for instance with --{column}s"
            )),
        }
    }

    /// The least request with no shards that covers both, in this one's variant.
    pub fn hull(self, other: &Self) -> Result<Self, String> {
        Self::new(
            self.game,
            self.axes,
            self.rows.hull(other.rows),
            self.columns.hull(other.columns),
        )
    }

    /// Each row, with its columns.
    fn spans(&self) -> impl Iterator<Item = (i64, Span)> {
        (self.rows.first..=self.rows.last).map(|row| {
            let last = self.axes.last_column(row).unwrap_or(0);
            (row, Span { last: self.columns.last.min(last), ..self.columns })
        })
    }

    /// The cells of all shards together.
    fn count(&self) -> u64 {
        self.spans().map(|(_, columns)| columns.count()).fold(0, u64::saturating_add)
    }

    /// About the most memory that this shard's results take, in lists, in a map and as text.
    pub fn bytes(&self) -> u64 {
        const BYTES_PER_CELL: u64 = 128;
        self.count() / u64::from(self.shard.count) * BYTES_PER_CELL
    }

    /// The cells of this shard, row by row.
    pub fn cells(&self) -> Vec<Cell> {
        let all = self.spans().flat_map(|(row, columns)| {
            (columns.first..=columns.last).map(move |column| Cell { row, column })
        });
        all.zip(0..).filter(|&(_, place)| self.shard.holds(place)).map(|(cell, _)| cell).collect()
    }

    /// The cell's values by name.
    pub fn name(&self, cell: Cell) -> String {
        let [row, column] = self.axes.names();
        format!("{row}={} {column}={}", cell.row, cell.column)
    }

    /// The values that all cells share.
    pub fn variant(&self) -> String {
        self.axes.variant().to_string()
    }
}

/// The form that [`Request::read`] takes.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.axes.names();
        write!(f, "{row}={} {column}s={} {}", self.rows, self.columns, self.variant())?;
        let Shard { index, count } = self.shard;
        if count == 1 { Ok(()) } else { write!(f, " shard={index}/{count}") }
    }
}

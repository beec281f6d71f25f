//! A whole table for people: a sequence in rows of ten, or a grid.

use std::collections::BTreeSet;
use std::io::{self, Write};

use anstyle::Style;
use forcedwin::Answer;
use forcedwin::table::Measure;

use super::listing;
use super::request::Cell;
use super::results::{Entry, Table, Winner};
use super::span::Span;
use crate::layout::{LABEL, Output, STRONG};

/// The number that stands for a cell where there is one, and what it is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    Winner,
    Grundy,
    Margin,
    Answer,
}

impl Shown {
    /// A game with points whose answer is a number, such as one player's sum, shows that.
    pub fn of(table: &Table) -> Self {
        let is_other_number = |entry: &Entry| {
            Self::Answer.number(entry).zip(entry.value).is_some_and(|(one, other)| one != other)
        };
        match table.request.subject.measure {
            Measure::Winner => Self::Winner,
            Measure::Grundy => Self::Grundy,
            Measure::Margin if table.entries.values().any(is_other_number) => Self::Answer,
            Measure::Margin => Self::Margin,
        }
    }

    pub fn number(self, entry: &Entry) -> Option<i64> {
        match (self, &entry.answer) {
            (Self::Answer, &Some(Answer::Integer(answer))) => Some(answer),
            (Self::Answer | Self::Winner, _) => None,
            (Self::Grundy | Self::Margin, _) => entry.value,
        }
    }

    pub fn name(self) -> &'static str {
        ["winner", "grundy", "margin", "answer"][self as usize]
    }

    fn sign(self, winner: Winner) -> &'static str {
        let first = if self == Self::Winner { "." } else { "W" };
        [first, "L", "D", "?", "-"][winner as usize]
    }

    fn text(self, entry: &Entry) -> String {
        self.number(entry).map_or_else(|| self.sign(entry.winner).to_owned(), |n| n.to_string())
    }
}

struct Grid<'a> {
    table: &'a Table,
    /// Those of this shard, in order.
    cells: Vec<Cell>,
    shown: Shown,
    /// That of the widest cell.
    width: usize,
}

pub fn write(out: &mut Output, table: &Table) -> io::Result<()> {
    let (cells, shown) = (table.request.cells(), Shown::of(table));
    let width = cells.iter().map(|&cell| shown.text(table.entry(cell)).len()).max().unwrap_or(1);
    let grid = Grid { table, cells, shown, width };
    listing::title(out, &table.request)?;
    writeln!(out, "{}", textwrap::fill(&grid.legend(), out.width()))?;
    match &table.request.rows {
        Some(rows) => grid.in_blocks(out, &rows.name),
        None => grid.in_tens(out),
    }
}

impl Grid<'_> {
    fn legend(&self) -> String {
        let entries = self.cells.iter().map(|&cell| self.table.entry(cell));
        let signs = entries.filter(|entry| self.shown.number(entry).is_none());
        let signs = BTreeSet::from_iter(signs.map(|entry| entry.winner as usize));
        let meanings =
            ["the first player wins", "the first player loses", "a draw", "unknown", "no position"];
        let sign = |place: usize| self.shown.sign(Winner::ALL[place]);
        let keys = signs.into_iter().map(|place| format!("[{}] {}", sign(place), meanings[place]));
        let numbers = match self.shown {
            Shown::Winner => None,
            Shown::Grundy => Some("Grundy values: the first player loses exactly at 0."),
            Shown::Margin => Some("Margins: the first player's points less the second's."),
            Shown::Answer => Some("The game's answers."),
        };
        Vec::from_iter(numbers.map(str::to_owned).into_iter().chain(keys)).join("  ")
    }

    /// A label, and then one field for each of `columns`. What is no cell is left blank.
    fn line(
        &self,
        out: &mut Output,
        label: &str,
        (row, columns): (i64, impl Iterator<Item = i64>),
        width: usize,
    ) -> io::Result<()> {
        write!(out, "  {LABEL}{label}{LABEL:#} ")?;
        let mut padding = 0;
        for column in columns {
            let cell = Cell { row, column };
            padding += width + 1;
            if self.cells.binary_search(&cell).is_ok() {
                let entry = self.table.entry(cell);
                let style = if entry.winner == Winner::Second { STRONG } else { Style::new() };
                let padded = std::mem::take(&mut padding);
                write!(out, "{style}{:>padded$}{style:#}", self.shown.text(entry))?;
            }
        }
        writeln!(out)
    }

    fn in_tens(&self, out: &mut Output) -> io::Result<()> {
        let (name, Span { first, last }) =
            (&self.table.request.columns.name, self.table.request.columns.span);
        let width = self.width.max(2);
        let round_down = |number: i64, step| number.saturating_sub(number.rem_euclid(step));
        let label_width = widest([round_down(first, 10), last]).max(name.chars().count());
        let fits = |step: &i64| label_width + 3 + *step as usize * (width + 1) <= out.width();
        let step = [10, 5, 2].into_iter().find(fits).unwrap_or(1);
        let heads = (0..step).map(|offset| format!(" {:>width$}", format!("+{offset}")));
        writeln!(out, "  {LABEL}{name:>label_width$} {}{LABEL:#}", String::from_iter(heads))?;
        for start in (round_down(first, step)..=last).step_by(step as usize) {
            let columns = start..=start.saturating_add(step - 1);
            self.line(out, &format!("{start:>label_width$}"), (0, columns), width)?;
        }
        Ok(())
    }

    /// As many columns at a time as the output has room for.
    fn in_blocks(&self, out: &mut Output, row_name: &str) -> io::Result<()> {
        let (rows, columns) = (self.table.request.row_span(), &self.table.request.columns);
        let Span { first, last } = columns.span;
        let corner = format!("{row_name} \\ {}", columns.name);
        let label_width = widest([rows.first, rows.last]).max(corner.chars().count());
        let width = self.width.max(widest([first, last]));
        let step = (out.width().saturating_sub(label_width + 3) / (width + 1)).max(1);
        for start in (first..=last).step_by(step) {
            let block = start..=start.saturating_add(step as i64 - 1).min(last);
            let heads = String::from_iter(block.clone().map(|column| format!(" {column:>width$}")));
            let gap = if start == first { "" } else { "\n" };
            writeln!(out, "{gap}  {LABEL}{corner:>label_width$} {heads}{LABEL:#}")?;
            for row in rows.first..=rows.last {
                self.line(out, &format!("{row:>label_width$}"), (row, block.clone()), width)?;
            }
        }
        Ok(())
    }
}

pub(super) fn widest(numbers: [i64; 2]) -> usize {
    numbers.iter().map(|number| number.to_string().len()).fold(0, usize::max)
}

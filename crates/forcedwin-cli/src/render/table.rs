//! A table's cells as text, CSV or JSON, written as they are found.

use std::io::{self, Write};

use clap::ValueEnum;
use serde_json::json;

use super::json;
use super::layout::{STRONG, flow};
use crate::arguments;
use crate::table::{Cell, Runs, Span, Table, Winner, file};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people: the totals that the first player loses
    #[default]
    Text,
    /// max,total,winner
    Csv,
    /// One JSON object a line
    Json,
    /// The bare answer, one a line
    Answer,
}

impl Format {
    /// The format in which a failure is reported.
    pub fn of_failure(self) -> arguments::Format {
        match self {
            Self::Text | Self::Csv => arguments::Format::Text,
            Self::Json => arguments::Format::Json,
            Self::Answer => arguments::Format::Answer,
        }
    }
}

pub fn heading(out: &mut impl Write, format: Format, table: &Table) -> io::Result<()> {
    match format {
        Format::Text => {
            writeln!(out, "{STRONG}can-i-win {}{STRONG:#}", table.request)?;
            writeln!(
                out,
                "The second player wins the totals listed, and the first player the others."
            )
        }
        Format::Csv => writeln!(out, "{}", file::COLUMNS),
        Format::Json | Format::Answer => Ok(()),
    }
}

pub fn cell(out: &mut impl Write, format: Format, cell: Cell, winner: Winner) -> io::Result<()> {
    match format {
        Format::Text => Ok(()),
        Format::Csv => out.write_all(file::row(cell, winner).as_bytes()),
        Format::Json => {
            json::line(out, &json!({"max": cell.max, "total": cell.total, "winner": winner.word()}))
        }
        Format::Answer if winner == Winner::Unknown => writeln!(out, "unknown"),
        Format::Answer => writeln!(out, "{}", winner == Winner::First),
    }
}

/// Follows the cells of one `max`.
pub fn row(out: &mut impl Write, format: Format, table: &Table, cells: &[Cell]) -> io::Result<()> {
    let (Format::Text, [first, ..]) = (format, cells) else { return Ok(()) };
    let runs = |winner| {
        let totals =
            cells.iter().filter(|&&cell| table.winner(cell) == winner).map(|cell| cell.total);
        Vec::from_iter(Runs::from_iter(totals).spans().iter().map(Span::to_string))
    };
    let (mut items, unknown) = (runs(Winner::Second), runs(Winner::Unknown));
    if items.is_empty() {
        items.push("none".to_owned());
    }
    if !unknown.is_empty() {
        items.extend(["and unknown:".to_owned()].into_iter().chain(unknown));
    }
    let width = table.request.maxes.last.to_string().len();
    flow(out, &format!("  max {:>width$}:", first.max), items.iter().map(String::as_str), " ")
}

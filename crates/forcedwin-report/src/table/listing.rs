//! A table for people and for scripts, written as its cells are found.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::request::{Cell, Request};
use super::results::{Table, Winner};
use super::span::{Runs, Span};
use crate::layout::{Output, STRONG, flow};

pub fn heading(out: &mut Output, request: &Request) -> io::Result<()> {
    writeln!(out, "{STRONG}{} {request}{STRONG:#}", request.game.name())?;
    let column = request.axes.names()[1];
    writeln!(out, "The second player wins the {column}s listed, and the first player the others.")
}

pub fn json(request: &Request, cell: Cell, winner: Winner) -> Value {
    let [row, column] = request.axes.names();
    json!({row: cell.row, column: cell.column, "winner": winner.word()})
}

/// The `cells` of one row, for people.
pub fn row(out: &mut Output, table: &Table, cells: &[Cell]) -> io::Result<()> {
    let [first, ..] = cells else { return Ok(()) };
    let runs = |winner| {
        let columns =
            cells.iter().filter(|&&cell| table.winner(cell) == winner).map(|cell| cell.column);
        Vec::from_iter(Runs::from_iter(columns).spans().iter().map(Span::to_string))
    };
    let (mut items, unknown) = (runs(Winner::Second), runs(Winner::Unknown));
    if items.is_empty() {
        items.push("none".to_owned());
    }
    if !unknown.is_empty() {
        items.extend(["and unknown:".to_owned()].into_iter().chain(unknown));
    }
    let name = table.request.axes.names()[0];
    let width = table.request.rows.last.to_string().len();
    flow(out, &format!("  {name} {:>width$}:", first.row), items.iter().map(String::as_str), " ")
}

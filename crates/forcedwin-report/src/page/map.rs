//! The win/lose map around a position, for a game that has a table.

use forcedwin::{Budget, Error, Position};
use serde_json::{Value, json};

use crate::table::{Request, Span, Worklist};

/// The map is solved for each request, so it is kept to a fraction of a second.
const MOST_CELL_COST: u64 = 1 << 24;
const MOST_ROWS: i64 = 100;
const LAST_COLUMN: i64 = 300;

/// A string for each row, with a letter for each column: `f` or `s` for its winner.
pub fn map(position: &Position, budget: &Budget) -> Result<Value, Error> {
    let Some(request) = request(position) else { return Ok(json!({"map": null})) };
    let mut work = Worklist::new(&request, request.cells());
    let mut rows = vec![String::new(); request.row_span().last as usize];
    while let Some(cell) = work.next_cell() {
        rows[cell.row as usize - 1] += &work.solve(cell, budget)?.winner.word()[..1];
    }
    let (names, params) =
        (Vec::from_iter(request.axes().map(|axis| &axis.name)), position.params());
    let here = Vec::from_iter(names.iter().map(|name| params.integer(name).ok()));
    let variant = request.subject.fixed.join(" ");
    Ok(json!({"map": {"rows": rows, "names": names, "variant": variant, "here": here}}))
}

/// The quick rows of the table of the position's own variant.
fn request(position: &Position) -> Option<Request> {
    let game = position.game();
    let mut axes = game.axes()?;
    for (name, value) in position.params().iter() {
        if axes.variant().get(name).is_some() {
            axes.set(name, value).ok()?;
        }
    }
    let quick = (1..=MOST_ROWS).take_while(|&row| axes.cell_cost(row) <= MOST_CELL_COST);
    let rows = Span { first: 1, last: quick.last().unwrap_or(1) };
    Request::own(&game, axes, rows, Span { first: 1, last: LAST_COLUMN }).ok()
}

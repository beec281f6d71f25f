//! The map of results around a position: a small table of its game.

use std::time::Duration;

use forcedwin::{Budget, ErrorKind, GameInfo, Parameter, Position};
use serde_json::{Value, json};

use super::solver::Solver;
use crate::failure::Failure;
use crate::table::{Axis, Cell, Entry, Request, Span, Table, Winner, Worklist};

/// The map is solved for each request, so a game's own table ends with its quick rows.
const MOST_CELL_COST: u64 = 1 << 24;
const MOST_ROWS: i64 = 100;
const LAST_COLUMN: i64 = 300;
/// Any other table has this many values of one parameter, or of each of two.
const LENGTHS: [i64; 2] = [200, 12];
/// Of two, each range grows up to this length to reach the position.
const LONGEST_SIDE: i64 = 30;
/// The cost of those cells is not known beforehand.
const CELL_TIME: Duration = Duration::from_millis(150);

/// The parameters that a map of the game may range over: the whole numbers that a position must
/// give, or else the optional ones.
pub fn ranged_parameters(game: &GameInfo) -> Vec<&Parameter> {
    let mut fields = game.fields();
    fields.retain(|field| field.parameters.iter().any(|own| own.is_integer()));
    if fields.iter().any(|field| field.required) {
        fields.retain(|field| field.required);
    }
    let all = fields.into_iter().flat_map(|field| field.parameters);
    all.filter(|own| own.is_integer()).collect()
}

pub fn map(position: &Position, solver: &Solver, budget: &Budget) -> Result<Value, Failure> {
    let (request, budget) = match own_request(position) {
        Some(request) => (request, budget.clone()),
        None => (ranged_request(position, budget)?, budget.clone().time(Some(CELL_TIME))),
    };
    let (mut work, mut table) = (Worklist::new(&request, request.cells()), Table::new(request));
    let mut too_hard: Vec<Cell> = Vec::new();
    while let Some(cell) = work.next_cell() {
        // Larger values seldom make a game easier.
        if too_hard.iter().any(|hard| hard.row <= cell.row && hard.column <= cell.column) {
            continue;
        }
        let entry = work.solve(cell, &budget).or_else(|error| {
            let is_own = table.request.own_axes().is_some();
            let goes_on = !is_own && !matches!(error.kind(), ErrorKind::Cancelled);
            let excuse = Worklist::excuse(&error).filter(|_| goes_on);
            excuse.map(Entry::bare).ok_or_else(|| solver.described(&error))
        })?;
        too_hard.extend((entry.winner == Winner::Unknown).then_some(cell));
        table.entries.insert(cell, entry);
    }
    Ok(chart(&table, position))
}

/// Numbers go as text, which JavaScript does not round.
fn chart(table: &Table, position: &Position) -> Value {
    let (request, params) = (&table.request, position.params());
    let cell = |&cell: &Cell| {
        let Entry { winner, answer, value } = table.entry(cell);
        let (answer, value) =
            (answer.as_ref().map(ToString::to_string), value.map(|own| own.to_string()));
        json!([winner.word(), answer, value])
    };
    let cells = request.cells();
    let rows = cells.chunk_by(|one, other| one.row == other.row);
    let axis = |Axis { name, span }: &Axis| {
        let here = params.get(name).map(|value| format!("{value:.40}"));
        json!({"name": name, "first": span.first.to_string(), "here": here})
    };
    json!({
        "cells": Vec::from_iter(rows.map(|row| Vec::from_iter(row.iter().map(cell)))),
        "rows": request.rows.as_ref().map(axis),
        "columns": axis(&request.columns),
        "fixed": request.subject.fixed.join(" "),
        "value_name": request.subject.value_name(),
    })
}

/// The quick rows of the table of the position's own variant, if the position can lie in that.
fn own_request(position: &Position) -> Option<Request> {
    let (game, params) = (position.game(), position.params());
    let mut axes = game.axes()?;
    axes.names().iter().try_for_each(|name| params.get(name).map(drop))?;
    for (name, value) in params.iter() {
        if axes.variant().get(name).is_some() {
            axes.set(name, value).ok()?;
        }
    }
    let quick = (1..=MOST_ROWS).take_while(|&row| axes.cell_cost(row) <= MOST_CELL_COST);
    let rows = Span { first: 1, last: quick.last().unwrap_or(1) };
    Request::own(&game, axes, rows, Span { first: 1, last: LAST_COLUMN }).ok()
}

fn ranged_request(position: &Position, budget: &Budget) -> Result<Request, Failure> {
    let (game, params) = (position.game(), position.params());
    let mut ranged = ranged_parameters(&game);
    if ranged.iter().any(|own| params.get(own.name()).is_some()) {
        ranged.retain(|own| params.get(own.name()).is_some());
    }
    ranged.truncate(LENGTHS.len());
    let length = LENGTHS[ranged.len().saturating_sub(1)];
    let axis = |parameter: &&Parameter| {
        let (least, most) = parameter.range().into_inner();
        let first = if least == i64::MIN { most.min(0) } else { least };
        let reach = first.saturating_add(LONGEST_SIDE - 1);
        let here = params.integer(parameter.name()).ok().filter(|&here| here <= reach);
        let last = first.saturating_add(length - 1).max(here.unwrap_or(first)).min(most);
        Axis { name: parameter.name().to_owned(), span: Span { first, last } }
    };
    Request::ranged(&game, ranged.iter().map(axis).collect(), &params, budget)
}

//! A table: its cells are solved here, or elsewhere in runs.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use forcedwin::{Budget, Params};
use forcedwin_cli::internal::Journal;
use forcedwin_report::table::pattern::Pattern;
use forcedwin_report::table::{
    self, Axis, Cell, Entry, Request, Span, Winner, Worklist, file, grid, listing, plot,
};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{self, Unknown, invalid, of_failure};
use crate::game::Game;
use crate::limits::{Call, Limits, Turnstile};
use crate::position::printed;
use crate::values;

/// A row and a column.
type Place = (i64, i64);

#[pyclass(frozen, module = "forcedwin._native")]
pub struct Table {
    table: Mutex<table::Table>,
    turnstile: Turnstile,
}

/// In the game's own layout where the command would choose that, so that both write the same file.
fn request(game: &Game, axes: Vec<Axis>, fixed: &Params, budget: &Budget) -> PyResult<Request> {
    let ranges = axes.iter().map(|Axis { name, span }| format!("{name}={span:#} "));
    let text = format!("{}{fixed:.40}", String::from_iter(ranges));
    if Request::is_own_form(&game.info, &text) {
        return Request::read_own(&game.info, &text).map_err(invalid);
    }
    Request::ranged(&game.info, axes, fixed, budget).map_err(of_failure)
}

/// Solves the cells, and hands each result over as it is found.
fn solve_cells(
    table: &mut table::Table,
    cells: Vec<Cell>,
    call: &Call,
    mut on_result: impl FnMut(&table::Table, Cell) -> Result<(), String>,
) -> PyResult<()> {
    let (count, mut work) = (cells.len(), Worklist::new(&table.request, cells));
    for done in 0.. {
        call.count_cells(done, count)?;
        let Some(cell) = work.next_cell() else { break };
        let solved = work.solve(cell, &call.budget);
        errors::check().map_err(errors::exception)?;
        let entry = solved.or_else(|error| {
            let blamed = || errors::BrokenRules::new_err(table.request.blame(cell, &error).message);
            Worklist::excuse(&error).map(Entry::bare).ok_or_else(blamed)
        })?;
        table.record(cell, entry).and_then(|()| on_result(table, cell)).map_err(invalid)?;
    }
    Ok(())
}

/// About `count` runs of neighbouring cells, which cost about the same.
fn runs(table: &table::Table, count: u64) -> Vec<Vec<Place>> {
    let (cells, cost) = (table.open_cells(), |cell| u128::from(table.request.cost(cell)));
    let share = cells.iter().copied().map(cost).sum::<u128>().div_ceil(count.max(1).into());
    let (mut runs, mut filled) = (Vec::<Vec<Place>>::new(), share);
    for cell in cells {
        if filled >= share {
            runs.push(Vec::new());
            filled = 0;
        }
        filled += cost(cell);
        runs.last_mut().expect("a run has begun").push((cell.row, cell.column));
    }
    runs
}

/// Does `work`, with the file at `output` kept up to date.
fn journalled(
    table: &mut table::Table,
    output: Option<&Path>,
    work: impl FnOnce(&mut table::Table, &mut Option<Journal>) -> PyResult<()>,
) -> PyResult<()> {
    let mut journal = output.map(|path| Journal::open(path, table)).transpose().map_err(invalid)?;
    work(table, &mut journal)?;
    journal.map_or(Ok(()), |journal| journal.finish(table)).map_err(invalid)
}

fn append(journal: &mut Option<Journal>, table: &table::Table, cell: Cell) -> Result<(), String> {
    journal.as_mut().map_or(Ok(()), |journal| journal.append(table, cell))
}

impl Table {
    fn table(&self) -> MutexGuard<'_, table::Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Table {
    /// Each range is a name with its first and last value. No cell is solved yet.
    #[new]
    fn new(
        game: &Game,
        ranges: Vec<(String, i64, i64)>,
        fixed: &Bound<'_, PyDict>,
        limits: Limits,
    ) -> PyResult<Self> {
        let axis = |(name, first, last): (String, i64, i64)| {
            let name = game.info.parameter(&name).map_or(name, |own| own.name().to_owned());
            Axis { name, span: Span { first, last } }
        };
        let (axes, params) = (ranges.into_iter().map(axis).collect(), values::params(fixed)?);
        let request = limits.run(fixed.py(), &game.turnstile, |call| {
            let request = request(game, axes, &params, &call.budget)?;
            if !request.fits(call.budget.memory_limit()) {
                return Err(Unknown::new_err("the cells alone need more than `memory`"));
            }
            Ok(request)
        })?;
        Ok(Self {
            table: Mutex::new(table::Table::new(request)),
            turnstile: game.turnstile.clone(),
        })
    }

    /// Solves the cells that the file at `output` lacks.
    fn fill(&self, py: Python<'_>, output: Option<PathBuf>, limits: Limits) -> PyResult<()> {
        limits.run(py, &self.turnstile, |call| {
            journalled(&mut self.table(), output.as_deref(), |table, journal| {
                solve_cells(table, table.open_cells(), call, |table, cell| {
                    append(journal, table, cell)
                })
            })
        })
    }

    /// Solves one run, and gives its results as the text of a table's file.
    fn solve_run(&self, py: Python<'_>, run: Vec<Place>, limits: Limits) -> PyResult<String> {
        limits.run(py, &self.turnstile, |call| {
            let cells = run.into_iter().map(|(row, column)| Cell { row, column }).collect();
            let mut table = self.table();
            solve_cells(&mut table, cells, call, |_, _| Ok(()))?;
            Ok(file::text(&table))
        })
    }

    /// Like `fill`, but `spread` gets about `count` runs, and yields what `solve_run` makes of each.
    fn gather(
        &self,
        output: Option<PathBuf>,
        count: u64,
        spread: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        journalled(&mut self.table(), output.as_deref(), |table, journal| {
            for text in spread.call1((runs(table, count),))?.try_iter()? {
                let part = file::read(text?.extract::<String>()?.as_bytes()).map_err(invalid)?;
                table.absorb(&part).map_err(invalid)?;
                let mut cells = part.entries.keys();
                cells.try_for_each(|&cell| append(journal, table, cell)).map_err(invalid)?;
            }
            Ok(())
        })
    }

    /// As a JSON list. Cells that the rules refuse are left out.
    fn rows(&self) -> PyResult<String> {
        let table = self.table();
        let cells =
            table.request.cells().into_iter().filter(|&cell| table.winner(cell) != Winner::Refused);
        let rows = Vec::from_iter(
            cells.map(|cell| listing::json(&table.request, cell, table.entry(cell))),
        );
        serde_json::to_string(&rows).map_err(|error| invalid(error.to_string()))
    }

    /// The JSON, and the text.
    fn pattern(&self, py: Python<'_>, limits: Limits) -> PyResult<(String, String)> {
        limits.run(py, &self.turnstile, |call| {
            let table = self.table();
            let pattern =
                Pattern::find(&table, &mut Worklist::new(&table.request, []), &call.budget);
            Ok((pattern.json().to_string(), printed(|out| pattern.text(out, &table.request))?))
        })
    }

    fn text(&self) -> PyResult<String> {
        let table = self.table();
        printed(|out| {
            if table.request.own_axes().is_none() {
                return grid::write(out, &table);
            }
            listing::heading(out, &table.request)?;
            let cells = table.request.cells();
            cells
                .chunk_by(|one, next| one.row == next.row)
                .try_for_each(|row| listing::row(out, &table, row))
        })
    }

    /// `None` if it is too large to draw.
    fn svg(&self) -> Option<String> {
        let table = self.table();
        plot::check(&table.request).ok().map(|()| plot::svg(&table))
    }
}

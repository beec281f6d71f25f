//! Prints a table's cells in their order, each as soon as it and all before it are done.

use std::io::{self, Write};

use clap::ValueEnum;
use forcedwin_report::table::pattern::Pattern;
use forcedwin_report::table::{Cell, Request, Table, Winner, grid, listing};
use forcedwin_report::{Output, json};

use crate::options::Format;
use crate::terminal;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    /// For people
    #[default]
    Text,
    /// A line for each cell
    Csv,
    /// One JSON object a line
    Json,
    /// The bare answer, one a line
    Answer,
}

impl TableFormat {
    /// The format in which a failure is reported.
    pub fn of_failure(self) -> Format {
        match self {
            Self::Text | Self::Csv => Format::Text,
            Self::Json => Format::Json,
            Self::Answer => Format::Answer,
        }
    }
}

pub struct Printer {
    pub out: Output<'static>,
    format: TableFormat,
    /// Those still to print, the next one last, each with whether it is done. It has none where
    /// only the whole table can be printed.
    waiting: Vec<(Cell, bool)>,
    /// The printed cells of the row that is under way.
    row: Vec<Cell>,
}

impl Printer {
    /// With `has_files`, the work goes on if the reader of the output leaves.
    pub fn new(format: TableFormat, has_files: bool) -> Self {
        let out = match has_files {
            true => Output::new(Dispensable(Some(terminal::stdout())), terminal::width()),
            false => terminal::output(),
        };
        Self { out, format, waiting: Vec::new(), row: Vec::new() }
    }

    /// Starts to list the cells. The `open` ones, in order, wait until they are [`done`](Self::done).
    pub fn begin(&mut self, table: &Table, open: &[Cell]) -> io::Result<()> {
        match self.format {
            TableFormat::Text if table.request.own_axes().is_none() => return Ok(()),
            TableFormat::Text => listing::heading(&mut self.out, &table.request)?,
            TableFormat::Csv => {
                self.out.write_all(listing::csv_header(&table.request).as_bytes())?
            }
            TableFormat::Json | TableFormat::Answer => {}
        }
        let cells = table.request.cells().into_iter().rev();
        self.waiting = cells.map(|cell| (cell, open.binary_search(&cell).is_err())).collect();
        self.catch_up(table)
    }

    pub fn done(&mut self, table: &Table, cell: Cell) -> io::Result<()> {
        if let Ok(place) = self.waiting.binary_search_by(|(other, _)| cell.cmp(other)) {
            self.waiting[place].1 = true;
        }
        self.catch_up(table)
    }

    fn catch_up(&mut self, table: &Table) -> io::Result<()> {
        while let Some((cell, _)) = self.waiting.pop_if(|(_, is_done)| *is_done) {
            let (out, request, entry) = (&mut self.out, &table.request, table.entry(cell));
            match self.format {
                TableFormat::Text => {
                    self.row.push(cell);
                    if self.waiting.last().is_none_or(|(next, _)| next.row != cell.row) {
                        listing::row(out, table, &std::mem::take(&mut self.row))?;
                    }
                }
                TableFormat::Answer => writeln!(out, "{}", listing::answer(entry))?,
                _ if entry.winner == Winner::Refused => {}
                TableFormat::Csv => out.write_all(listing::csv(request, cell, entry).as_bytes())?,
                TableFormat::Json => json::line(out, &listing::json(request, cell, entry))?,
            }
        }
        Ok(())
    }

    /// Prints what could not be listed cell by cell.
    pub fn finish(&mut self, table: &Table) -> io::Result<()> {
        let is_grid = self.format == TableFormat::Text && table.request.own_axes().is_none();
        if is_grid { grid::write(&mut self.out, table) } else { Ok(()) }
    }

    pub fn pattern(&mut self, pattern: &Pattern, request: &Request) -> io::Result<()> {
        match self.format {
            TableFormat::Text => pattern.text(&mut self.out, request),
            TableFormat::Csv => self.out.write_all(pattern.csv().as_bytes()),
            TableFormat::Json => json::line(&mut self.out, &pattern.json()),
            TableFormat::Answer => writeln!(self.out, "{}", pattern.answer()),
        }
    }
}

/// Output whose reader may leave, as `head` does, while the work goes on for the files.
struct Dispensable<W>(Option<W>);

impl<W: Write> Dispensable<W> {
    fn attempt(&mut self, action: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        match self.0.as_mut().map_or(Ok(()), action) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.0 = None,
            other => other?,
        }
        Ok(())
    }
}

impl<W: Write> Write for Dispensable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush)
    }
}

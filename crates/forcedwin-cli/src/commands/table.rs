//! `forcedwin table`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use clap::{Args, ValueEnum};
use forcedwin::Catalog;
use forcedwin_report::table::{
    Cell, Request, Runs, Shard, Span, Table, Winner, file, listing, plot,
};
use forcedwin_report::{Failure, Output, json};

use super::Stop;
use crate::files::Target;
use crate::journal::{self, Journal};
use crate::options::{Format, Limits};
use crate::progress::TableProgress;
use crate::status::Status;
use crate::{message, terminal};

/// Past these, unknown cells and missing rows are only counted.
const MOST_NAMED: usize = 8;
/// Cells that take no more than this count as the program's own memory.
const ALWAYS_FITS: u64 = 8 << 20;

#[derive(Args)]
pub struct Options {
    /// The pool size or a range of sizes, such as 20 or 1-28; then copies=N or goal=avoid
    #[arg(value_name = "MAX[-MAX] | VARIANT", required_unless_present = "merge")]
    words: Vec<String>,
    /// Only these totals [default: 1 to each pool's sum]
    #[arg(long, value_name = "A-B")]
    totals: Option<Span>,
    /// Only part I of N, which all cost about the same
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Solve nothing, and join these files of --output into one table
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["words", "totals", "shard"])]
    merge: Vec<PathBuf>,
    /// Keep each result in this file as it is found; the same command resumes from it
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the map in this .svg or .png file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// How to print the table
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum TableFormat {
    /// For people: the cells that the first player loses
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
    fn of_failure(self) -> Format {
        match self {
            Self::Text | Self::Csv => Format::Text,
            Self::Json => Format::Json,
            Self::Answer => Format::Answer,
        }
    }
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    super::once(options.format.of_failure(), status, |_, status| make(options, catalog, status))
}

fn make(options: &Options, catalog: &Catalog, status: &mut Status) -> Result<(), Stop> {
    let parts =
        options.merge.iter().map(|path| journal::load(path)).collect::<Result<Vec<_>, _>>()?;
    let mut table = match parts.first() {
        Some(first) => merge(first.request.clone(), &options.merge, &parts)?,
        None => Table::new(request(options, catalog)?),
    };
    // Every fault that can be found is found before the work.
    let (needed, limit) = (table.request.bytes(), options.limits.budget().memory_limit());
    if needed > limit.max(ALWAYS_FITS) {
        let [needed, limit] = [needed, limit].map(ByteSize);
        let message = format!(
            "the cells alone need {needed} of memory, and the limit is {limit}; \
             raise --memory, or use --totals or --shard"
        );
        message::failure(&Failure { is_unknown: true, ..Failure::usage(message) });
        status.worsen(Status::Unknown);
        return Ok(());
    }
    let plot =
        options.plot.as_deref().map(|path| Plot::new(path, options, &table.request)).transpose()?;
    let mut journal =
        options.output.as_deref().map(|path| Journal::open(path, &mut table)).transpose()?;

    let unknown = fill(&mut table, journal.as_mut(), options)?;
    journal.map_or(Ok(()), |journal| journal.finish(&table))?;
    plot.map_or(Ok(()), |plot| plot.write(&table))?;
    if !unknown.is_empty() {
        status.worsen(Status::Unknown);
        name_missing(&table.request, &unknown, &parts);
    }
    Ok(())
}

fn request(options: &Options, catalog: &Catalog) -> Result<Request, String> {
    let totals = options.totals.map(|totals| format!("totals={totals}"));
    let words = Vec::from_iter(options.words.iter().cloned().chain(totals));
    let mut request = Request::read(&words.join(" "), catalog)?;
    request.shard = options.shard.unwrap_or(request.shard);
    Ok(request)
}

fn merge(first: Request, paths: &[PathBuf], parts: &[Table]) -> Result<Table, String> {
    let mut table =
        Table::new(parts.iter().try_fold(first, |hull, part| hull.hull(&part.request))?);
    for (path, part) in paths.iter().zip(parts) {
        table.absorb(part).map_err(|fault| {
            format!("{} conflicts with the files before it: {fault}", path.display())
        })?;
    }
    Ok(table)
}

/// Prints every cell. Unless this is a merge, it solves those that have no winner yet. Returns the
/// cells that are left without one.
fn fill(
    table: &mut Table,
    mut journal: Option<&mut Journal>,
    options: &Options,
) -> Result<Vec<Cell>, Stop> {
    let (cells, format) = (table.request.cells(), options.format);
    let is_open =
        |table: &Table, cell| options.merge.is_empty() && table.winner(cell) == Winner::Unknown;
    let progress = TableProgress::new(
        &table.request,
        cells.iter().copied().filter(|&cell| is_open(table, cell)),
    );
    let budget = progress.attach(options.limits.budget());
    let has_files = options.output.is_some() || options.plot.is_some();
    let mut out = match has_files {
        true => Output::new(Dispensable(Some(terminal::stdout())), terminal::width()),
        false => terminal::output(),
    };
    let (mut solve, mut unknown) = (table.request.axes.solver(), Vec::new());
    match format {
        TableFormat::Text => listing::heading(&mut out, &table.request)?,
        TableFormat::Csv => writeln!(out, "{}", file::header(&table.request))?,
        TableFormat::Json | TableFormat::Answer => {}
    }
    for row in cells.chunk_by(|one, next| one.row == next.row) {
        for &cell in row {
            if is_open(table, cell) {
                progress.begin(cell, &mut out)?;
                let result = solve([cell.row, cell.column], &budget);
                table.record(cell, result.as_ref().map_or(Winner::Unknown, Winner::of))?;
                journal
                    .as_mut()
                    .map_or(Ok(()), |journal| journal.append(cell, table.winner(cell)))?;
                if let Some(spent) = result.err().filter(|_| unknown.len() < MOST_NAMED) {
                    let mut failure = Failure::unplaced(&spent);
                    failure.message = format!("{}: {}", table.request.name(cell), failure.message);
                    progress.aside(|| message::failure(&failure));
                }
                progress.end(cell);
            }
            unknown.extend((table.winner(cell) == Winner::Unknown).then_some(cell));
            print_cell(&mut out, format, table, cell)?;
        }
        if format == TableFormat::Text {
            listing::row(&mut out, table, row)?;
        }
    }
    drop(progress);
    out.flush()?;
    Ok(unknown)
}

fn print_cell(out: &mut Output, format: TableFormat, table: &Table, cell: Cell) -> io::Result<()> {
    let winner = table.winner(cell);
    match format {
        TableFormat::Text => Ok(()),
        TableFormat::Csv => out.write_all(file::row(cell, winner).as_bytes()),
        TableFormat::Json => json::line(out, &listing::json(&table.request, cell, winner)),
        TableFormat::Answer if winner == Winner::Unknown => writeln!(out, "unknown"),
        TableFormat::Answer => writeln!(out, "{}", winner == Winner::First),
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

fn name_missing(request: &Request, unknown: &[Cell], parts: &[Table]) {
    let counts: BTreeSet<u32> = parts.iter().map(|part| part.request.shard.count).collect();
    for count in counts.into_iter().filter(|&count| count as usize <= 1 << 20) {
        let given =
            |&index: &u32| parts.iter().any(|part| part.request.shard == Shard { index, count });
        let absent = Runs::from_iter((1..=count).filter(|index| !given(index)).map(i64::from));
        if !absent.spans().is_empty() {
            message::note(format_args!("missing: shard {absent} of {count}"));
        }
    }
    let [row_name, column_name] = request.axes.names();
    let mut rows = unknown.chunk_by(|one, next| one.row == next.row);
    let mut named: Vec<String> = rows
        .by_ref()
        .take(MOST_NAMED)
        .map(|row| {
            format!(
                "{row_name}={} {column_name}s {}",
                row[0].row,
                Runs::from_iter(row.iter().map(|cell| cell.column))
            )
        })
        .collect();
    named.extend(rows.next().map(|row| format!("and more from {row_name}={} on", row[0].row)));
    message::note(format_args!(
        "the table has no winner for {} of its cells:\n  {}",
        unknown.len(),
        named.join("\n  ")
    ));
}

struct Plot<'a> {
    target: Target<'a>,
    is_png: bool,
}

impl<'a> Plot<'a> {
    fn new(path: &'a Path, options: &Options, request: &Request) -> Result<Self, String> {
        plot::check(request)?;
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ending != "svg" && ending != "png" {
            let path = path.display();
            return Err(format!("cannot plot to {path}: its name must end in .svg or .png"));
        }
        let target = Target::new(path, options.merge.iter().chain(&options.output))?;
        Ok(Self { target, is_png: ending == "png" })
    }

    fn write(&self, table: &Table) -> Result<(), String> {
        let bytes = if self.is_png { plot::png(table) } else { Ok(plot::svg(table).into_bytes()) };
        self.target.write(&bytes.map_err(|error| self.target.blame(error))?[..])
    }
}

//! `forcedwin table`.

mod gaps;
mod printer;
mod request;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use clap::Args;
use forcedwin::Catalog;
use forcedwin_report::Failure;
use forcedwin_report::table::pattern::Pattern;
use forcedwin_report::table::{Entry, Request, Shard, Span, Table, Winner, Worklist, plot};

use self::printer::{Printer, TableFormat};
use super::Stop;
use crate::files::Target;
use crate::journal::{self, Journal};
use crate::message;
use crate::options::Limits;
use crate::progress::TableProgress;
use crate::status::Status;

/// Cells that share their work may take less time than it does to print each by itself.
const QUICK_CELLS_SHOWN_EVERY: Duration = Duration::from_millis(20);

#[derive(Args)]
pub struct Options {
    /// A game or a .lua file, and its values, of which one or two are ranges such as n=0..100. With no
    /// game, the pool sizes of Can I Win, such as 20 or 1-28; then copies=N or goal=avoid
    #[arg(value_name = "GAME | VALUES", required_unless_present = "merge")]
    words: Vec<String>,
    /// Print the period and a rule for the losing positions, in place of the cells
    #[arg(long, conflicts_with = "shard")]
    pattern: bool,
    /// In Can I Win, only these totals [default: 1 to each pool's sum]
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
    /// Draw the table in this .svg or .png file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// How to print the table
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    super::once(options.format.of_failure(), status, |_, status| make(options, catalog, status))
}

fn make(options: &Options, catalog: &Catalog, status: &mut Status) -> Result<(), Stop> {
    let parts =
        options.merge.iter().map(|path| journal::load(path)).collect::<Result<Vec<_>, _>>()?;
    let mut table = match parts.first() {
        Some(first) => merge(first.request.clone(), &options.merge, &parts)?,
        None => {
            let budget = options.limits.budget();
            let request = request::read(&options.words, options.totals, catalog, &budget)?;
            Table::new(Request { shard: options.shard.unwrap_or(request.shard), ..request })
        }
    };
    if options.pattern && table.request.shard != Shard::WHOLE {
        return Err("a pattern needs every shard; use --pattern with --merge".to_owned().into());
    }
    // Every fault that can be found is found before the work.
    let limit = options.limits.budget().memory_limit();
    if !table.request.fits(limit) {
        let [needed, limit] = [table.request.bytes(), limit].map(ByteSize);
        let message = format!(
            "the cells alone need {needed} of memory, and the limit is {limit}; \
             raise --memory, narrow the table, or use --shard"
        );
        message::failure(&Failure { is_unknown: true, ..Failure::usage(message) });
        status.worsen(Status::Unknown);
        return Ok(());
    }
    let plot =
        options.plot.as_deref().map(|path| Plot::new(path, options, &table.request)).transpose()?;
    let mut journal =
        options.output.as_deref().map(|path| Journal::open(path, &mut table)).transpose()?;

    let mut printer =
        Printer::new(options.format, options.output.is_some() || options.plot.is_some());
    let filled = fill(&mut table, journal.as_mut(), &mut printer, options);
    printer.out.flush()?;
    filled?;
    journal.map_or(Ok(()), |journal| journal.finish(&table))?;
    plot.map_or(Ok(()), |plot| plot.write(&table))?;
    let unknown = table.open_cells();
    if !unknown.is_empty() {
        status.worsen(Status::Unknown);
        gaps::name_missing_shards(&parts);
        gaps::name_unknown(&table.request, &unknown);
    }
    Ok(())
}

fn merge(mut hull: Request, paths: &[PathBuf], parts: &[Table]) -> Result<Table, String> {
    let conflict = |path: &PathBuf, fault| {
        format!("{} conflicts with the files before it: {fault}", path.display())
    };
    for (path, part) in paths.iter().zip(parts) {
        hull = hull.hull(&part.request).map_err(|fault| conflict(path, fault))?;
    }
    let mut table = Table::new(hull);
    for (path, part) in paths.iter().zip(parts) {
        table.absorb(part).map_err(|fault| conflict(path, fault))?;
    }
    Ok(table)
}

/// Prints the table or its pattern. Unless this is a merge, it solves the cells that have no result.
fn fill(
    table: &mut Table,
    mut journal: Option<&mut Journal>,
    printer: &mut Printer,
    options: &Options,
) -> Result<(), Stop> {
    let open = if options.merge.is_empty() { table.open_cells() } else { Vec::new() };
    if !options.pattern {
        printer.begin(table, &open)?;
    }
    let progress = TableProgress::new(&table.request, &open);
    let budget = progress.attach(options.limits.budget());
    let mut work = Worklist::new(&table.request, open);
    let (mut unknown, mut first_refusal, mut shown) = (0, None, Instant::now());
    while let Some(cell) = work.next_cell() {
        if !work.went_on() || shown.elapsed() >= QUICK_CELLS_SHOWN_EVERY {
            progress.begin(cell, &mut printer.out)?;
            shown = Instant::now();
        }
        let entry = work.solve(cell, &budget).or_else(|error| {
            let failure = table.request.blame(cell, &error);
            let Some(winner) = Worklist::excuse(&error) else { return Err(failure) };
            if winner == Winner::Refused {
                first_refusal.get_or_insert(failure.message);
            } else if unknown < gaps::MOST_NAMED {
                unknown += 1;
                progress.aside(|| message::failure(&failure));
            }
            Ok(Entry::bare(winner))
        })?;
        table.record(cell, entry)?;
        journal.as_mut().map_or(Ok(()), |journal| journal.append(table, cell))?;
        progress.end(cell);
        printer.done(table, cell)?;
    }
    let pattern = options.pattern.then(|| Pattern::find(table, &mut work, &budget));
    drop(progress);
    match pattern {
        Some(pattern) => printer.pattern(&pattern, &table.request)?,
        None => printer.finish(table)?,
    }
    let refused = table.entries.values().filter(|entry| entry.winner == Winner::Refused).count();
    if refused > 0 {
        printer.out.flush()?;
        let example = first_refusal.map_or_else(String::new, |first| format!(", such as {first}"));
        message::note(format_args!("the rules refuse {refused} of the cells{example}"));
    }
    Ok(())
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

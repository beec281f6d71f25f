//! The table file. `docs/table.md` specifies it, and every later release must read version 1.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Cell, Request, Table, Winner};
use crate::files;
use crate::render::printable;

const MAGIC: &str = "# forcedwin table version ";
const VERSION: &str = "1";
pub const COLUMNS: &str = "max,total,winner";
const LONGEST_LINE: u64 = 1 << 10;
/// A kill loses nothing that was written. This bounds what a loss of power can.
const SYNC_EVERY: Duration = Duration::from_secs(1);

pub fn row(cell: Cell, winner: Winner) -> String {
    format!("{},{},{}\n", cell.max, cell.total, winner.word())
}

fn text(table: &Table) -> String {
    let mut text = format!("{MAGIC}{VERSION} {}\n{COLUMNS}\n", table.request);
    for (&cell, &winner) in &table.winners {
        text += &row(cell, winner);
    }
    text
}

fn blame(path: &Path, fault: impl std::fmt::Display) -> String {
    format!("{}: {fault}", path.display())
}

pub fn load(path: &Path) -> Result<Table, String> {
    File::open(path)
        .map_err(|error| error.to_string())
        .and_then(|file| read(&file))
        .map_err(|fault| blame(path, fault))
}

fn read(file: &File) -> Result<Table, String> {
    let mut reader = BufReader::new(file);
    let mut next_line = || {
        let mut line = Vec::new();
        let length = reader
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .map_err(|error| error.to_string())?;
        let at_end = reader.fill_buf().map_err(|error| error.to_string())?.is_empty();
        let cut_off = at_end && !line.ends_with(b"\n");
        // A spreadsheet adds quotes, empty cells and a byte order mark.
        let line =
            String::from_utf8_lossy(&line).replace(['"', '\u{feff}'], "").replace([';', '\t'], ",");
        Ok::<_, String>(
            (length > 0).then(|| (line.trim().trim_end_matches(',').to_owned(), cut_off)),
        )
    };
    let (first, _) = next_line()?.unwrap_or_default();
    let Some((version, request)) = first.strip_prefix(MAGIC).and_then(|rest| rest.split_once(' '))
    else {
        return Err("it is not a file that `forcedwin table --output` wrote".to_owned());
    };
    if version != VERSION {
        return Err(format!(
            "it has format version {}, and this release reads up to {VERSION}",
            printable(version)
        ));
    }
    let request =
        Request::read(request).map_err(|fault| format!("line 1: {}", printable(&fault)))?;
    let (mut table, cells) = (Table::new(request), request.cells());
    let mut number = 1;
    while let Some((line, cut_off)) = next_line()? {
        number += 1;
        let recorded = match parse_row(&line) {
            Some((cell, winner)) if cells.binary_search(&cell).is_ok() => {
                table.record(cell, winner)
            }
            Some((cell, _)) => Err(format!("{cell} is outside the table that line 1 describes")),
            // A kill can leave the last row unfinished.
            None if line.is_empty() || line.replace(' ', "") == COLUMNS || cut_off => Ok(()),
            None => Err(format!("`{}` is not a row such as 10,11,second", printable(&line))),
        };
        recorded.map_err(|fault| format!("line {number}: {fault}"))?;
    }
    Ok(table)
}

fn parse_row(line: &str) -> Option<(Cell, Winner)> {
    let [max, total, word] = line.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return None;
    };
    let winner = Winner::ALL.into_iter().find(|winner| winner.word() == word)?;
    Some((Cell { max: max.parse().ok()?, total: total.parse().ok()? }, winner))
}

/// A table file that this process alone is adding to.
pub struct Journal {
    path: PathBuf,
    file: File,
    synced: Instant,
}

impl Journal {
    /// Adds to `table` what the file holds already. A file that it could not keep whole is refused.
    pub fn open(path: &Path, table: &mut Table) -> Result<Self, String> {
        Self::resume(path, table)
            .map_err(|fault| blame(path, format_args!("{fault}; it is left as it was")))
    }

    fn resume(path: &Path, table: &mut Table) -> Result<Self, String> {
        if fs::metadata(path).is_ok_and(|kind| !kind.is_file()) {
            return Err("it is not a regular file".to_owned());
        }
        let old = locked(path).map_err(|error| error.to_string())?;
        if old.metadata().map_err(|error| error.to_string())?.len() > 0 {
            let stored = read(&old)?;
            table.absorb(&stored)?;
            let cells = table.request.cells();
            if stored.winners.keys().any(|cell| cells.binary_search(cell).is_err()) {
                return Err(format!(
                    "it holds {}, with cells that this table has not",
                    stored.request
                ));
            }
        }
        let file = files::replace(path, text(table).as_bytes()).and_then(|()| locked(path));
        Ok(Self {
            path: path.to_owned(),
            file: file.map_err(|error| error.to_string())?,
            synced: Instant::now(),
        })
    }

    pub fn append(&mut self, cell: Cell, winner: Winner) -> Result<(), String> {
        let mut written = self.file.write_all(row(cell, winner).as_bytes());
        if self.synced.elapsed() >= SYNC_EVERY {
            written = written.and_then(|()| self.file.sync_data());
            self.synced = Instant::now();
        }
        written.map_err(|error| blame(&self.path, error))
    }

    /// Puts the rows in order, each once.
    pub fn finish(self, table: &Table) -> Result<(), String> {
        files::replace(&self.path, text(table).as_bytes()).map_err(|error| blame(&self.path, error))
    }
}

fn locked(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).append(true).create(true).open(path)?;
    // Some network file systems have no locks, and the work goes on there without one.
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is writing it")),
        _ => Ok(file),
    }
}

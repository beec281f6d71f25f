//! Keeps a table's file up to date while its cells are solved, so that a run can resume.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use forcedwin_report::table::{Cell, Table, file, listing};

use crate::files::{Target, lock};

/// A kill loses nothing that was written. This bounds what a loss of power can.
const SYNC_EVERY: Duration = Duration::from_secs(1);

/// A table file that this process alone is adding to.
pub struct Journal<'a> {
    target: Target<'a>,
    file: File,
    /// Stays locked, against a run that opened the path just before it was replaced.
    _replaced: File,
    synced: Instant,
}

impl<'a> Journal<'a> {
    /// Adds to `table` what the file holds already. A file that it could not keep whole is refused.
    pub fn open(path: &'a Path, table: &mut Table) -> Result<Self, String> {
        let refuse = |fault: &str| format!("{}: {fault}; it is left as it was", path.display());
        if fs::metadata(path).is_ok_and(|kind| !kind.is_file()) {
            return Err(refuse("it is not a regular file"));
        }
        let target = Target::new(path, None::<&Path>)?;
        let old = locked(path).map_err(|error| target.blame(error))?;
        resume(&old, table).map_err(|fault| refuse(&fault))?;
        target.write_own(file::unfinished_text(table).as_bytes())?;
        let file = locked(path).map_err(|error| target.blame(error))?;
        Ok(Self { target, file, _replaced: old, synced: Instant::now() })
    }

    /// Adds the row of a cell that the table has just got.
    pub fn append(&mut self, table: &Table, cell: Cell) -> Result<(), String> {
        let row = listing::csv(&table.request, cell, table.entry(cell));
        let mut written = self.file.write_all(row.as_bytes());
        if self.synced.elapsed() >= SYNC_EVERY {
            written = written.and_then(|()| self.file.sync_data());
            self.synced = Instant::now();
        }
        written.map_err(|error| kept(&self.target.blame(error)))
    }

    /// Puts the rows in order, each once.
    pub fn finish(self, table: &Table) -> Result<(), String> {
        self.target.write_own(file::text(table).as_bytes()).map_err(|fault| kept(&fault))
    }
}

fn kept(fault: &str) -> String {
    format!("{fault}; the rows written so far are kept, and the same command resumes from them")
}

fn resume(old: &File, table: &mut Table) -> Result<(), String> {
    if old.metadata().map_err(|error| error.to_string())?.len() == 0 {
        return Ok(());
    }
    let stored = file::read(old)?;
    table.absorb(&stored)?;
    let cells = table.request.cells();
    if stored.entries.keys().any(|cell| cells.binary_search(cell).is_err()) {
        return Err(format!("it holds {}, with cells that this table has not", stored.request));
    }
    Ok(())
}

fn locked(path: &Path) -> io::Result<File> {
    lock(File::options().read(true).append(true).create(true).open(path)?)
}

pub fn load(path: &Path) -> Result<Table, String> {
    let table = File::open(path).map_err(|error| error.to_string()).and_then(file::read);
    table.map_err(|fault| format!("{}: {fault}", path.display()))
}

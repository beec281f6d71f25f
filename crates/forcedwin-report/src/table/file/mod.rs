//! The table file. `docs/table.md` specifies it, and every later release must read both versions.

mod version_1;
mod version_2;

use std::io::{BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::printable;
use crate::table::{Table, listing};

const MAGIC: &str = "# forcedwin table version ";

/// A file to which more rows of [`listing::csv`] may be added.
pub fn unfinished_text(table: &Table) -> String {
    let request = &table.request;
    let mut text = match request.own_axes() {
        Some(_) => format!("{MAGIC}1 {request}\n"),
        None => format!("{MAGIC}2\n{}", version_2::heading(request)),
    };
    text += &listing::csv_header(request);
    text.extend(table.entries.iter().map(|(&cell, entry)| listing::csv(request, cell, entry)));
    text
}

pub fn text(table: &Table) -> String {
    unfinished_text(table) + if table.request.own_axes().is_some() { "" } else { version_2::END }
}

pub fn read(file: impl Read) -> Result<Table, String> {
    let mut reader = BufReader::new(DecodeReaderBytes::new(file));
    let (first, _) = version_1::line(&mut reader).map_err(|error| error.to_string())?;
    match first.strip_prefix(MAGIC).map(|rest| rest.split_once(' ').unwrap_or((rest, ""))) {
        Some(("1", request)) => version_1::read(request, reader),
        Some(("2", "")) => version_2::read(reader),
        Some(("2", _)) => Err("line 1: in version 2, nothing follows the version".to_owned()),
        Some((version, _)) => Err(format!(
            "it has format version {}, and this release reads up to 2; use a later release",
            printable(version)
        )),
        None => Err(format!(
            "it is not a file that `forcedwin table --output` wrote, which begins `{}`",
            MAGIC.trim_end()
        )),
    }
}

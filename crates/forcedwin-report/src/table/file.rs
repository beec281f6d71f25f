//! The table file. `docs/table.md` specifies it, and every later release must read version 1.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use forcedwin::Catalog;

use super::{Cell, Request, Table, Winner};

const MAGIC: &str = "# forcedwin table version ";
const VERSION: &str = "1";

/// With its line break.
const LONGEST_LINE: u64 = 1 << 10;

pub fn header(request: &Request) -> String {
    let [row, column] = request.axes.names();
    format!("{row},{column},winner")
}

pub fn row(cell: Cell, winner: Winner) -> String {
    format!("{},{},{}\n", cell.row, cell.column, winner.word())
}

pub fn text(table: &Table) -> String {
    let mut text = format!("{MAGIC}{VERSION} {}\n{}\n", table.request, header(&table.request));
    for (&cell, &winner) in &table.winners {
        text += &row(cell, winner);
    }
    text
}

pub fn read(file: impl Read) -> Result<Table, String> {
    let mut reader = BufReader::new(DecodeReaderBytes::new(file));
    let unreadable = |error: io::Error| error.to_string();
    let request = heading(&line(&mut reader).map_err(unreadable)?.0)?;
    let (cells, columns) = (request.cells(), header(&request));
    let mut table = Table::new(request);
    for number in 2_u64.. {
        let (text, is_whole) = line(&mut reader).map_err(unreadable)?;
        // After a loss of power, what was not yet synced may read as any number of zeros.
        let is_last = !is_whole && only_zeros(&mut reader).map_err(unreadable)?;
        let recorded = match parse_row(&text) {
            _ if !is_whole && !is_last => Err("it is too long to be a row".to_owned()),
            Some((cell, winner)) if cells.binary_search(&cell).is_ok() => {
                table.record(cell, winner)
            }
            Some((cell, _)) => Err(format!(
                "{} is outside the table that line 1 describes",
                table.request.name(cell)
            )),
            // A kill can leave the last row unfinished.
            None if is_last || text.is_empty() || text.replace(' ', "") == columns => Ok(()),
            None if number == 2 => Err(format!("`{}` is not the header {columns}", shown(&text))),
            None => Err(format!("`{}` is not a row such as 10,11,second", shown(&text))),
        };
        recorded.map_err(|fault| format!("line {number}: {fault}"))?;
        if is_last {
            break;
        }
    }
    Ok(table)
}

fn heading(line: &str) -> Result<Request, String> {
    let rest = line.strip_prefix(MAGIC).map(|rest| rest.split_once(' ').unwrap_or((rest, "")));
    match rest {
        Some((VERSION, request)) => {
            // Version 1 names no game, as only one had a table.
            Request::read(request, &Catalog::default())
                .map_err(|fault| format!("line 1: {}", shown(&fault)))
        }
        Some((version, _)) => Err(format!(
            "it has format version {}, and this release reads up to {VERSION}; use a later release",
            shown(version)
        )),
        None => Err(format!(
            "it is not a file that `forcedwin table --output` wrote, which begins `{MAGIC}{VERSION}`"
        )),
    }
}

fn parse_row(line: &str) -> Option<(Cell, Winner)> {
    let [row, column, word] = line.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return None;
    };
    let winner = Winner::ALL.into_iter().find(|winner| winner.word() == word)?;
    Some((Cell { row: row.parse().ok()?, column: column.parse().ok()? }, winner))
}

/// The file's text, with nothing that a terminal would act on.
fn shown(text: &str) -> String {
    format!("{:.200}", text.replace(char::is_control, "\u{fffd}"))
}

/// The next line, and whether it ends in a line break of any system.
fn line(reader: &mut impl BufRead) -> io::Result<(String, bool)> {
    let (mut bytes, mut end) = (Vec::new(), None);
    for byte in reader.take(LONGEST_LINE).bytes() {
        match byte? {
            byte @ (b'\r' | b'\n') => {
                end = Some(byte);
                break;
            }
            byte => bytes.push(byte),
        }
    }
    if end == Some(b'\r') && reader.fill_buf()?.starts_with(b"\n") {
        reader.consume(1);
    }
    // A spreadsheet adds quotes, empty cells and a byte order mark.
    let text = String::from_utf8_lossy(&bytes).replace(['"', '\u{feff}'], "");
    let text = text.replace([';', '\t'], ",").trim().trim_end_matches(',').to_owned();
    Ok((text, end.is_some()))
}

fn only_zeros(rest: &mut impl BufRead) -> io::Result<bool> {
    Ok(rest.bytes().find(|byte| !matches!(byte, Ok(0))).transpose()?.is_none())
}

//! Version 1 of the table file, which holds the winners of a game's own layout.

use std::io::{self, BufRead, Read};

use forcedwin::Catalog;

use crate::printable;
use crate::table::{Cell, Entry, Request, Table, Winner, listing};

/// With its line break.
const LONGEST_LINE: u64 = 1 << 10;

/// `request` is the rest of the first line.
pub fn read(request: &str, mut reader: impl BufRead) -> Result<Table, String> {
    let unreadable = |error: io::Error| error.to_string();
    // This version names no game, as only one had a table.
    let request = Request::usual_game(&Catalog::default())
        .and_then(|game| Request::read_own(&game, request))
        .map_err(|fault| format!("line 1: {}", printable(&fault)))?;
    let (cells, columns) = (request.cells(), listing::columns(&request).join(","));
    let mut table = Table::new(request);
    for number in 2_u64.. {
        let (text, is_whole) = line(&mut reader).map_err(unreadable)?;
        // After a loss of power, what was not yet synced may read as any number of zeros.
        let is_last = !is_whole && only_zeros(&mut reader).map_err(unreadable)?;
        let recorded = match parse_row(&text) {
            _ if !is_whole && !is_last => Err("it is too long to be a row".to_owned()),
            Some((cell, winner)) if cells.binary_search(&cell).is_ok() => {
                table.record(cell, Entry::bare(winner))
            }
            Some((cell, _)) => Err(format!(
                "{} is outside the table that line 1 describes",
                table.request.name(cell)
            )),
            // A kill can leave the last row unfinished.
            None if is_last || text.is_empty() || text.replace(' ', "") == columns => Ok(()),
            None if number == 2 => {
                Err(format!("`{}` is not the header {columns}", printable(&text)))
            }
            None => Err(format!("`{}` is not a row such as 10,11,second", printable(&text))),
        };
        recorded.map_err(|fault| format!("line {number}: {fault}"))?;
        if is_last {
            break;
        }
    }
    Ok(table)
}

fn parse_row(line: &str) -> Option<(Cell, Winner)> {
    let [row, column, word] = line.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return None;
    };
    let winner = [Winner::First, Winner::Second, Winner::Unknown]
        .into_iter()
        .find(|winner| winner.word() == word)?;
    Some((Cell { row: row.parse().ok()?, column: column.parse().ok()? }, winner))
}

/// The next line, and whether it ends in a line break of any system.
pub fn line(reader: &mut impl BufRead) -> io::Result<(String, bool)> {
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

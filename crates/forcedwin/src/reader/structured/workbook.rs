//! Turns an Excel workbook into rows with tabs between their cells, for the reader of tables.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use crate::model::Error;
use crate::model::words::plain;
use crate::reader::text::Source;

/// A spreadsheet keeps 15 digits of a number.
const LEAST_ROUNDED: f64 = 1e15;

fn unreadable(cause: impl Display) -> Error {
    let cause = plain(&cause.to_string(), 200);
    Error::unreadable(format!("cannot read this as an xlsx workbook: {cause}"))
}

/// The first sheet's rows keep their numbers. Each later sheet follows under its name.
pub fn workbook_to_rows(bytes: &[u8], source: &Source) -> Result<String, Error> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let unpacked = usize::try_from(archive.decompressed_size().unwrap_or(0)).unwrap_or(usize::MAX);
    source.admit_work(unpacked.saturating_mul(2))?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut text = String::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        if !text.is_empty() {
            text += &format!("\n## {}\n", plain(&sheet.name, 100));
        }
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        let mut at = (0, 0);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            if (row, column) < at {
                return Err(unreadable("its cells are out of order"));
            }
            let tabs = if row == at.0 { column - at.1 } else { column };
            let (breaks, tabs) = ((row - at.0) as usize, tabs as usize);
            source.admit_work(2 * (text.len() + breaks + tabs))?;
            text += &("\n".repeat(breaks) + &"\t".repeat(tabs) + &spelt(cell.get_value()));
            at = (row, column);
        }
    }
    Ok(text)
}

fn spelt(value: &DataRef) -> String {
    let one_line = |text: &str| text.replace(['\t', '\r'], " ").replace('\n', r"\n");
    let in_quotes = |text: &str| format!("\"{}\"", one_line(text).replace('"', "\"\""));
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if number.abs() >= LEAST_ROUNDED => format!("{number:e}"),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::String(text) => in_quotes(text),
        DataRef::SharedString(text) => in_quotes(text),
        DataRef::Error(error) => error.to_string(),
        _ => "date".to_owned(),
    }
}

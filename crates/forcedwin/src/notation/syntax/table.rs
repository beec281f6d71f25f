//! Tables under a header: CSV, TSV and Markdown.
//!
//! The `csv` crate does not fit here: errors need each cell's place, a list in brackets is one cell
//! even without quotes, and tables lie among other text.

use super::cell::Role;
use super::names::Key;
use super::{Lexer, at_value, is_closer, is_opener, is_space, prefix};
use crate::Error;
use crate::catalog::GAMES;
use crate::notation::draft::{Draft, Fault};
use crate::notation::text::{REFUSED_LINE, SOFT_BREAK, Span, is_break};
use crate::signature::Need;

const SEPARATORS: [u8; 5] = *b",;\t| ";
const LONGEST_HEADER: usize = 1 << 14;

pub struct Table {
    separator: u8,
    /// Whether a spelt line break ends a row. Otherwise it is part of a cell's text.
    soft_rows: bool,
    columns: Vec<Role>,
    /// Each column's heading, if it is misspelt.
    misspelt: Vec<Option<String>>,
}

impl Lexer<'_> {
    /// Reads the line at the cursor if it is a header.
    pub fn header(&mut self) -> Option<Table> {
        let rest = self.rest();
        let window = &rest[..rest.len().min(LONGEST_HEADER)];
        // Most lines are told apart by their first byte, or by what no header holds.
        let line = &window[..prefix(window, |byte| !is_break(byte) && !b"=[{".contains(&byte))];
        if at_value(rest) || !rest.get(line.len()).is_some_and(|&byte| is_break(byte)) {
            return None;
        }
        let (start, end) = (self.at, self.at + line.len());
        let soft_rows = rest[line.len()] == SOFT_BREAK;
        for separator in
            SEPARATORS.into_iter().filter(|separator| line.contains(separator)).collect::<Vec<_>>()
        {
            let cells = self.within(start..end, |lexer| lexer.cells(separator, true));
            let headings: Vec<&[u8]> =
                cells.iter().map(|cell| self.source.get(cell.clone())).collect();
            let is_number =
                |text: &&[u8]| String::from_utf8_lossy(text).trim().parse::<f64>().is_ok();
            if headings.iter().any(is_number) && headings.len() < 4 {
                continue;
            }
            let columns: Vec<Role> = headings.iter().map(|heading| Role::of(heading)).collect();
            let misspelt = columns.iter().zip(&headings).map(|(role, heading)| {
                matches!(role, Role::Value(Key::Misspelt(_)))
                    .then(|| super::quote(heading.trim_ascii()))
            });
            let table = Table { separator, soft_rows, misspelt: misspelt.collect(), columns };
            self.at = end;
            if self.is_header(&table) {
                self.at = end + 1;
                return Some(table);
            }
            self.at = start;
        }
        None
    }

    /// Names that make up a position are proof enough. Fewer need a row of data below them.
    fn is_header(&mut self, table: &Table) -> bool {
        let has = |name| table.columns.contains(&Role::Value(Key::Parameter(name)));
        let named = table
            .columns
            .iter()
            .filter(|role| matches!(role, Role::Value(Key::Parameter(_)) | Role::Input))
            .count();
        let complete = GAMES.iter().any(|game| {
            let filled = |slot| {
                game.parameters
                    .iter()
                    .any(|parameter| parameter.slot == Some(slot) && has(parameter.name))
            };
            game.slots
                .iter()
                .enumerate()
                .all(|(slot, need)| *need != Need::Required || filled(slot))
        });
        let filled_columns =
            table.columns.len() - usize::from(table.soft_rows && table.separator == b'\t');
        if named == 0
            || filled_columns < 2
            || table.separator == b' ' && named * 2 < table.columns.len()
        {
            return false;
        }
        if complete && named >= 2 && (table.separator != b' ' || named == table.columns.len()) {
            return true;
        }
        while self.next_line() {
            let row = self.at..self.at + prefix(self.rest(), |byte| !is_break(byte));
            let text = self.source.get(row.clone());
            if text.iter().any(u8::is_ascii_alphanumeric) {
                let is_data = text.iter().any(u8::is_ascii_digit)
                    && (table.separator != b' ' || !text.contains(&b'='));
                return is_data
                    && self.within(row, |lexer| lexer.cells(table.separator, true)).len()
                        == table.columns.len();
            }
            self.at = row.end;
        }
        false
    }

    /// Whether the line at the cursor can be a row of the table.
    pub fn at_row(&self, table: &Table) -> bool {
        let rest = self.rest();
        let line =
            &rest[..prefix(rest, |byte| byte != b'\n' && !(table.soft_rows && byte == SOFT_BREAK))];
        let line = &line[prefix(line, |byte| byte == b' ')..];
        let first_cell = &line[..prefix(line, |byte| byte != table.separator)];
        let is_other = line.starts_with(b"# ")
            || line.starts_with(b"//")
            || line.starts_with(b"{\"")
            || line.starts_with(&[REFUSED_LINE]);
        let assigns = first_cell.contains(&b'=')
            && !b"\"=".contains(&line[0])
            && table.columns[0] != Role::Input;
        let is_sentence = !line.iter().any(u8::is_ascii_digit)
            && matches!(line.last(), Some(b'.' | b':' | b'?' | b'!'));
        (first_cell.len() < line.len() || at_value(line) || line.starts_with(b"\""))
            && !is_other
            && !assigns
            && !is_sentence
    }

    /// Reads a row. One that is empty in every known column, or a rule, is no case.
    pub fn row(&mut self, table: &Table) -> Option<Draft> {
        let start = self.at;
        let cells = self.cells(table.separator, table.soft_rows);
        let is_rule = self.source.get(start..self.at).iter().all(|byte| b"-:|+= ".contains(byte));
        let mut draft = Draft { extras_allowed: true, ..Draft::starting_at(start) };
        for (column, cell) in cells.into_iter().enumerate() {
            match table.columns.get(column) {
                Some(&role) => self.cell(role, &cell.clone(), cell, &mut draft),
                None if self.source.get(cell.clone()).iter().all(|byte| b" \"".contains(byte)) => {}
                None => {
                    let reason = "this row has more cells than the header; put quotes around a list, \
                                  and write numbers without separators";
                    draft.fail(Fault::new(Error::unreadable(reason), cell));
                }
            }
        }
        draft.misspelt_heading = table.misspelt.iter().flatten().next().cloned();
        self.at += self.rest().len().min(1);
        (!is_rule && (!draft.fields.is_empty() || draft.fault.is_some())).then_some(draft)
    }

    /// The cells of the row at the cursor, which ends at the row's line break.
    fn cells(&mut self, separator: u8, soft_rows: bool) -> Vec<Span> {
        let ends_row = |byte| byte == b'\n' || soft_rows && byte == SOFT_BREAK;
        let mut cells = Vec::new();
        loop {
            self.at +=
                prefix(self.rest(), |byte| byte == b' ' || separator == b' ' && is_space(byte));
            let start = self.at;
            if self.peek() == b'"' {
                self.skip_quoted_cell();
            } else if is_opener(self.peek()) {
                self.at += balanced(self.rest());
            }
            self.at += prefix(self.rest(), |byte| byte != separator && !ends_row(byte));
            if separator != b' ' || self.at > start {
                cells.push(start..self.at);
            }
            if ends_row(self.peek()) {
                return cells;
            }
            self.at += 1;
        }
    }

    /// A quoted cell may hold line breaks. A quote that nothing closes is plain text.
    fn skip_quoted_cell(&mut self) {
        const MOST_LINES: usize = 1000;
        let start = self.at;
        let mut lines = 0;
        self.at += 1;
        loop {
            self.at += memchr::memchr2(b'"', b'\n', self.rest()).unwrap_or(self.rest().len());
            match self.rest() {
                [b'"', b'"', ..] => self.at += 2,
                [b'"', next, ..] if lines > 0 && !is_break(*next) && !SEPARATORS.contains(next) => {
                    break;
                }
                [b'"', ..] => return self.at += 1,
                _ => {
                    lines += 1;
                    if lines > MOST_LINES || !self.next_line() {
                        break;
                    }
                }
            }
        }
        self.at = start;
    }
}

/// The length up to the bracket that closes the first, or 0 if this line has none.
fn balanced(bytes: &[u8]) -> usize {
    let mut depth = 0;
    let closes = |&byte: &u8| {
        depth += i64::from(is_opener(byte)) - i64::from(is_closer(byte));
        depth == 0
    };
    bytes.iter().take_while(|&&byte| byte != b'\n').position(closes).map_or(0, |at| at + 1)
}

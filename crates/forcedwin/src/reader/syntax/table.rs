//! Tables under a header: CSV, TSV and Markdown.
//!
//! The `csv` crate does not fit here: errors need each cell's place, a list in brackets is one cell
//! even without quotes, and tables lie among other text.

use super::cell::Role;
use super::lexer::Lexer;
use crate::model::Error;
use crate::model::spelling::{LONGEST_NAME, same_name};
use crate::reader::draft::{Draft, Fault};
use crate::reader::lexicon::Meaning;
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{
    REFUSED_LINE, SOFT_BREAK, at_value, is_break, is_closer, is_opener, is_space, prefix,
    skip_decoration,
};

/// The separator of a table that has one cell a line.
pub(super) const STACKED: u8 = b'\n';
pub(super) const SEPARATORS: [u8; 6] = *b",;\t|: ";

pub(super) const IGNORED: Role = Role::Value(Meaning::Unknown);
/// A spreadsheet has no more columns. The last cell takes in the rest of a longer row.
const MOST_CELLS: usize = 1 << 14;

pub struct Columns {
    pub(super) separator: u8,
    /// Whether a spelt line break ends a row. Otherwise it is part of a cell's text.
    pub(super) soft_rows: bool,
    /// All are ignored under a header that is at fault.
    pub(super) columns: Vec<Role>,
}

impl Lexer<'_> {
    /// Whether the line at the cursor can be a row of the table.
    pub fn at_row(&self, table: &Columns) -> bool {
        if table.separator == STACKED {
            return at_value(skip_decoration(self.rest())) || self.lone_word().is_some();
        }
        let rest = self.rest();
        let line =
            &rest[..prefix(rest, |byte| byte != b'\n' && !(table.soft_rows && byte == SOFT_BREAK))];
        let line = &line[prefix(line, |byte| byte == b' ')..];
        let first_cell = &line[..prefix(line, |byte| byte != table.separator)];
        let is_other = line.starts_with(b"# ")
            || line.starts_with(b"//")
            || line.starts_with(b"## ")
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

    /// Reads a row. One that is empty in every known column, or a rule, is no case. Nor is a row of
    /// totals, which gives only its place.
    pub fn row(&mut self, table: &Columns) -> Result<Option<Draft>, usize> {
        let start = self.at;
        let cells = self.cells(table.separator, table.soft_rows);
        let alone = cells.len() == 1;
        let is_rule = self.source.get(start..self.at).iter().all(|byte| b"-:|+= ".contains(byte));
        let mut texts = cells.iter().map(|cell| skip_decoration(self.source.get(cell.clone())));
        if texts.find(|text| !text.is_empty()).is_some_and(is_total) {
            self.at += self.rest().len().min(1);
            return Err(start);
        }
        let mut draft = Draft { extras_allowed: true, ..Draft::starting_at(start) };
        for (column, cell) in cells.into_iter().enumerate() {
            match table.columns.get(column) {
                Some(&role) => self.cell(role, &cell.clone(), cell, &mut draft),
                None if table.columns.iter().all(|role| *role == IGNORED) => {}
                None if self.source.get(cell.clone()).iter().all(|byte| b" \"".contains(byte)) => {}
                None => {
                    let reason = "this row has more cells than the header; put quotes around a list, \
                                  and write numbers without separators";
                    draft.fail(Fault::new(Error::unreadable(reason), cell));
                }
            }
        }
        if alone && !draft.fields.is_empty() {
            let reason = "this row has one cell, where the header has more";
            draft.fail(Fault::new(Error::unreadable(reason), start..self.at));
        }
        self.at += self.rest().len().min(1);
        Ok((!is_rule && (!draft.fields.is_empty() || draft.fault.is_some())).then_some(draft))
    }

    /// The cells of the row at the cursor, which ends at the row's line break.
    pub(super) fn cells(&mut self, separator: u8, soft_rows: bool) -> Vec<Stretch> {
        let ends_row = |byte| byte == b'\n' || soft_rows && byte == SOFT_BREAK;
        let mut cells: Vec<Stretch> = Vec::new();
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
            if cells.len() == MOST_CELLS {
                cells[MOST_CELLS - 1].end = self.at;
            } else if separator != b' ' || self.at > start {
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

fn is_total(cell: &[u8]) -> bool {
    let word = String::from_utf8_lossy(&cell[..cell.len().min(LONGEST_NAME)]);
    let word = word.trim_end_matches([' ', '"', '*', ':']);
    ["total", "totals", "grand total", "sum", "合计", "总计"]
        .iter()
        .any(|total| same_name(total, word))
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

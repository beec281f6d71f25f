//! Tables under a header: CSV, TSV and Markdown.
//!
//! The `csv` crate does not fit here: errors need each cell's place, a list in brackets is one cell
//! even without quotes, and tables lie among other text.

use super::cell::Role;
use super::lexer::Lexer;
use crate::model::spelling::LONGEST_NAME;
use crate::reader::draft::Draft;
use crate::reader::lexicon::Meaning;
use crate::reader::text::bytes::{
    REFUSED_LINE, SOFT_BREAK, at_value, is_break, is_closer, is_named, is_opener, prefix,
    skip_decoration,
};
use crate::reader::text::{Fault, Stretch};

pub(super) const SEPARATORS: [u8; 6] = *b",;\t|: ";
/// A spreadsheet has no more columns. The last cell takes in the rest of a longer row.
const MOST_CELLS: usize = 1 << 14;

pub struct Columns {
    pub(super) separator: u8,
    /// Whether a spelt line break ends a row. Otherwise it is part of a cell's text.
    pub(super) soft_rows: bool,
    /// Empty under a header that is at fault.
    pub(super) roles: Vec<Role>,
}

impl Columns {
    fn ends_row(&self, byte: u8) -> bool {
        byte == b'\n' || self.soft_rows && byte == SOFT_BREAK
    }
}

impl Lexer<'_> {
    /// Whether the line at the cursor can be a row of the table.
    pub fn at_row(&self, table: &Columns) -> bool {
        let line = &self.rest()[..prefix(self.rest(), |byte| !table.ends_row(byte))];
        let line = &line[prefix(line, |byte| byte == b' ')..];
        let first_cell = &line[..prefix(line, |byte| byte != table.separator)];
        let others: [&[u8]; _] = [b"# ", b"## ", b"//", b"{\"", &[REFUSED_LINE]];
        let assigns = first_cell.contains(&b'=') && !b"\"=".contains(&line[0]);
        let is_sentence = matches!(line.last(), Some(b'.' | b':' | b'?' | b'!'))
            && !line.iter().any(u8::is_ascii_digit);
        (first_cell.len() < line.len() || at_value(line) || line.starts_with(b"\""))
            && !(is_sentence || others.iter().any(|start| line.starts_with(start)))
            && (!assigns || table.roles.first() == Some(&Role::Input))
    }

    /// Reads a row. One that is empty in every known column, a rule, or a row of totals is no case.
    pub fn row(&mut self, table: &Columns) -> Option<Draft> {
        let (mut draft, cells) = (Draft::record(self.at), self.cells(table));
        let line = draft.start..self.at;
        self.leave_line();
        let mut texts = cells.iter().map(|cell| skip_decoration(self.text(cell)));
        let is_rule = self.text(&line).iter().all(|byte| b"-:|+= ".contains(byte));
        if texts.find(|text| !text.is_empty()).is_some_and(is_total) {
            self.source.doubt(line.start);
            return None;
        } else if is_rule || table.roles.is_empty() {
            return None;
        }
        // The header has shown that a column with a misspelt name is an extra.
        let counts = |(role, _): &(&Role, _)| !matches!(role, Role::Value(Meaning::Misspelt(_)));
        for (role, cell) in table.roles.iter().zip(&cells).filter(counts) {
            self.cell(*role, cell.clone(), cell.clone(), &mut draft);
        }
        let is_filled = |cell: &&Stretch| !self.text(*cell).iter().all(|own| b" \"".contains(own));
        if let Some(surplus) = cells.iter().skip(table.roles.len()).find(is_filled) {
            let reason = "this row has more cells than the header; put quotes around a list, \
                          and write numbers without separators";
            draft.fail(Fault::unreadable(reason, surplus.clone()));
        } else if cells.len() == 1 && !draft.fields.is_empty() {
            draft.fail(Fault::unreadable("this row has one cell, where the header has more", line));
        }
        (!draft.fields.is_empty() || draft.fault.is_some()).then_some(draft)
    }

    /// The cells of the row at the cursor, which ends at the row's line break.
    pub(super) fn cells(&mut self, table: &Columns) -> Vec<Stretch> {
        let (mut cells, is_spaced) = (Vec::<Stretch>::new(), table.separator == b' ');
        loop {
            let start = self.skip(|byte| byte == b' ' || is_spaced && byte == b'\t').end;
            if self.peek() == b'"' {
                self.attempt(Self::skip_quoted_cell);
            } else if is_opener(self.peek()) {
                self.at += balanced(self.rest());
            }
            self.skip(|byte| byte != table.separator && !table.ends_row(byte));
            if cells.len() == MOST_CELLS {
                cells[MOST_CELLS - 1].end = self.at;
            } else if !is_spaced || self.at > start {
                cells.push(start..self.at);
            }
            if table.ends_row(self.peek()) {
                return cells;
            }
            self.at += 1;
        }
    }

    /// A quoted cell may hold line breaks. A quote that nothing closes is plain text.
    fn skip_quoted_cell(&mut self) -> Option<Stretch> {
        const MOST_LINES: usize = 1000;
        let ends_cell = |next: &u8| is_break(*next) || SEPARATORS.contains(next);
        let mut lines = 0;
        self.at += 1;
        loop {
            self.at += memchr::memchr2(b'"', b'\n', self.rest()).unwrap_or(self.rest().len());
            match self.rest() {
                [b'"', b'"', ..] => self.at += 2,
                [b'"', next, ..] if lines > 0 && !ends_cell(next) => return None,
                [b'"', ..] => return Some(self.pass(1)),
                _ => lines += (lines < MOST_LINES && self.next_line()).then_some(1)?,
            }
        }
    }
}

pub(super) fn is_value(cell: &[u8]) -> bool {
    at_value(skip_decoration(cell))
}

fn is_total(cell: &[u8]) -> bool {
    let word = String::from_utf8_lossy(&cell[..cell.len().min(LONGEST_NAME)]);
    is_named("total totals grand-total sum 合计 总计", word.trim_end_matches(['"', '*', ':', ' ']))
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

//! Recognises a table that was copied with one cell a line. Its empty cells may be lost, so its rows
//! cannot be told apart, and it is refused as a whole.

use super::cell::Role;
use super::header::{IGNORED, is_value, lacking};
use super::lexer::Lexer;
use super::table::{Columns, STACKED};
use crate::model::spelling::LONGEST_NAME;
use crate::model::{Error, Kind};
use crate::reader::draft::Fault;
use crate::reader::lexicon::Meaning;
use crate::reader::text::bytes::{is_break, prefix};

/// How far the first values may lie below the first name.
const MOST_LINES: usize = 40;

impl Lexer<'_> {
    /// Reads the line at the cursor if it is a name that begins such a table.
    pub fn stacked_header(&mut self) -> Option<(Columns, Option<Fault>)> {
        let start = self.at;
        let name = start..start + self.lone_word()?.len();
        let is_stacked = matches!(
            Role::of(self.source.get(name.clone()), &self.lexicon),
            Role::Value(Meaning::Parameter(_))
        ) && self.heads_columns();
        self.at = if is_stacked { name.end + 1 } else { start };
        let reason = "this table has one cell a line, so its rows cannot be told apart; \
                      put its header and each row on one line, as in CSV";
        is_stacked.then(|| {
            let table = Columns { separator: STACKED, soft_rows: true, columns: vec![IGNORED] };
            (table, Some(Fault::new(Error::unreadable(reason), name)))
        })
    }

    /// Whether the line at the cursor can be one of its cells.
    pub(super) fn at_stacked_cell(&self) -> bool {
        is_value(self.rest()) || self.lone_word().is_some()
    }

    /// The line at the cursor, if it is as short and plain as a column's name.
    pub fn lone_word(&self) -> Option<&[u8]> {
        let rest = &self.rest()[..self.rest().len().min(LONGEST_NAME + 1)];
        let in_word = |byte: u8| byte.is_ascii_alphabetic() || byte > 127 || b" _-".contains(&byte);
        let (line, after) = rest.split_at(prefix(rest, in_word));
        (is_break(*after.first()?) && !line.trim_ascii().is_empty()).then_some(line)
    }

    /// Whether names come one above another, or one name that makes no case above several values.
    fn heads_columns(&mut self) -> bool {
        let mut table = Columns { separator: STACKED, soft_rows: true, columns: Vec::new() };
        let mut after_value = false;
        for _ in 0..MOST_LINES {
            let length = prefix(self.rest(), |byte| !is_break(byte));
            if is_value(self.rest()) {
                // A choice such as `avoid` is a value that looks like a heading.
                let kinds = Vec::from_iter(table.columns.iter().filter_map(|role| match role {
                    Role::Value(key) => {
                        self.lexicon.kind(*key).filter(|kind| !matches!(kind, Kind::Choice(_)))
                    }
                    _ => None,
                }));
                // More values may follow a list, and a game may need only one number.
                if !kinds.contains(&&Kind::Integer)
                    || kinds.len() == 1 && lacking(&table, &self.lexicon).is_none()
                {
                    return false;
                }
                if kinds.len() > 1 || after_value {
                    return true;
                }
                after_value = true;
            } else if let Some(word) = self.lone_word().filter(|_| !after_value) {
                let role = Role::of(word, &self.lexicon);
                table.columns.extend((!table.columns.contains(&role)).then_some(role));
            } else if !self.rest()[..length].trim_ascii().is_empty() {
                return false;
            }
            self.at += length;
            if !self.next_line() {
                return false;
            }
        }
        false
    }
}

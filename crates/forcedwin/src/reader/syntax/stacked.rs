//! Recognises a table that was copied with one cell a line. Its empty cells may be lost, so its rows
//! cannot be told apart, and it is refused as a whole.

use super::header::is_value;
use super::lexer::Lexer;
use super::table::{Columns, IGNORED, STACKED};
use crate::model::spelling::LONGEST_NAME;
use crate::model::{Kind, Need};
use crate::reader::draft::Fault;
use crate::reader::lexicon::Meaning;
use crate::reader::text::bytes::{at_line_end, short_prefix};

/// How far the first values may lie below the first name.
const MOST_LINES: usize = 40;

impl Lexer<'_> {
    /// Reads the line at the cursor if it is a name that begins such a table.
    pub fn stacked_header(&mut self) -> Option<(Columns, Option<Fault>)> {
        let name = self.at..self.at + self.lone_word()?.len();
        let is_stacked =
            matches!(self.lexicon.known(self.line_start()), Some(Meaning::Parameter(_)))
                && self.heads_columns();
        self.at = if is_stacked { name.end + 1 } else { name.start };
        let reason = "this table has one cell a line, so its rows cannot be told apart; \
                      put its header and each row on one line, as in CSV";
        let table = Columns { separator: STACKED, soft_rows: true, columns: vec![IGNORED] };
        is_stacked.then(|| (table, Some(Fault::unreadable(reason, name))))
    }

    /// The line at the cursor, if it is as short and plain as a column's name.
    pub fn lone_word(&self) -> Option<&[u8]> {
        let in_word = |byte: u8| byte.is_ascii_alphabetic() || byte > 127 || b" _-".contains(&byte);
        let (word, after) =
            self.rest().split_at(short_prefix(self.rest(), in_word).min(LONGEST_NAME));
        (at_line_end(after) && !word.trim_ascii().is_empty()).then_some(word)
    }

    /// Whether names come one above another, or one name that makes no case above several values.
    fn heads_columns(&mut self) -> bool {
        let (mut names, mut values) = (Vec::new(), 0);
        for _ in 0..MOST_LINES {
            if is_value(self.rest()) {
                // More values may follow a list, and a game may need only one number.
                let is_number = |&name: &Meaning| self.lexicon.kind(name) == Some(&Kind::Integer);
                let needs_one = self.lexicon.focus.is_some_and(|game| {
                    self.lexicon
                        .signature(game)
                        .slots
                        .iter()
                        .filter(|&&need| need == Need::Required)
                        .count()
                        < 2
                });
                values += 1;
                if !names.iter().any(is_number) || names.len() == 1 && needs_one {
                    return false;
                } else if names.len() > 1 || values > 1 {
                    return true;
                }
            } else if let Some(word) = self.lone_word().filter(|_| values == 0) {
                // A choice such as `avoid` is a value that looks like a heading.
                let takes_numbers = |&name: &Meaning| {
                    self.lexicon.kind(name).is_some_and(|kind| !matches!(kind, Kind::Choice(_)))
                };
                names.extend(
                    self.lexicon
                        .known(word)
                        .filter(|name| takes_numbers(name) && !names.contains(name)),
                );
            } else if !self.line_start().trim_ascii().is_empty() {
                return false;
            }
            self.skip_to_line_end();
            if !self.next_line() {
                return false;
            }
        }
        false
    }
}

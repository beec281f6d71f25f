//! Recognises a table that was copied with one cell a line. Its empty cells may be lost, so its rows
//! cannot be told apart, and it is refused as a whole.

use super::lexer::Lexer;
use super::table::is_value;
use crate::model::Kind;
use crate::model::spelling::LONGEST_NAME;
use crate::reader::lexicon::required_slots;
use crate::reader::text::Fault;

const MOST_COLUMNS: usize = 40;

impl Lexer<'_> {
    /// Moves past such a table, if one begins at the cursor: names one above another, or one name
    /// that makes no case above several values. With `any_names`, any single words are names.
    pub fn stacked_table(&mut self, any_names: bool) -> Option<Fault> {
        let (first, mut words) =
            (self.at..self.at + self.line_start().trim_ascii_end().len(), Vec::new());
        let is_start = any_names || self.lexicon.known(self.lone_word()?).is_some();
        while let Some(word) = self.lone_word().filter(|_| is_start && words.len() < MOST_COLUMNS) {
            // Each name, if it is known, and whether it has several words.
            words.push((self.lexicon.known(word), word.contains(&b' ')));
            self.next_filled_line();
        }
        // A choice such as `avoid` is a value that looks like a heading.
        let kinds = words.iter().filter_map(|(name, _)| self.lexicon.kind((*name)?));
        let kinds = Vec::from_iter(kinds.filter(|kind| !matches!(kind, Kind::Choice(_))));
        let needs_one = |game| required_slots(self.lexicon.signature(game)).count() < 2;
        let is_table = match kinds[..] {
            _ if !is_value(self.rest()) => false,
            [] => words.len() > 1 && words.iter().all(|word| *word == (None, false)),
            [Kind::Integer] if !self.lexicon.focus.is_some_and(needs_one) => {
                self.next_filled_line() && is_value(self.rest())
            }
            // More values may follow a list.
            _ => kinds.len() > 1 && kinds.contains(&&Kind::Integer),
        };
        is_table.then_some(())?;
        while (is_value(self.rest()) || self.lone_word().is_some()) && self.next_filled_line() {}
        let reason = "this table has one cell a line, so its rows cannot be told apart; \
                      put its header and each row on one line, as in CSV";
        Some(Fault::unreadable(reason, first))
    }

    /// The line at the cursor, if it is as short and plain as a column's name.
    pub fn lone_word(&self) -> Option<&[u8]> {
        let in_word =
            |byte: &u8| byte.is_ascii_alphabetic() || matches!(byte, 128..|b' '| b'_' | b'-');
        let word = self.line_start().trim_ascii();
        ((1..=LONGEST_NAME).contains(&word.len()) && word.iter().all(in_word)).then_some(word)
    }

    /// Moves to the next line that is not blank. False, at the end of the text, if there is none.
    fn next_filled_line(&mut self) -> bool {
        loop {
            self.skip_to_line_end();
            let more = self.next_line();
            if !more || !self.line_start().trim_ascii().is_empty() {
                return more;
            }
        }
    }
}

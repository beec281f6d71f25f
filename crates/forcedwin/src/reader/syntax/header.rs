//! Recognises the header of a table, and checks that its columns can make a position.

use super::cell::Role;
use super::lexer::Lexer;
use super::table::{Columns, SEPARATORS};
use crate::model::{Error, Need, Signature};
use crate::reader::draft::Fault;
use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::text::bytes::{
    SOFT_BREAK, at_value, is_break, prefix, short_prefix, skip_decoration,
};
use crate::reader::text::{Stretch, quote};

const LONGEST_HEADER: usize = 1 << 14;
pub(super) const IGNORED: Role = Role::Value(Meaning::Unknown);

impl Lexer<'_> {
    /// Reads the line at the cursor if it is a header. With `any_names`, one is recognised even if
    /// none of its names is known, since the values below it could be in any order.
    pub fn header(&mut self, any_names: bool) -> Option<(Columns, Option<Fault>)> {
        let rest = self.rest();
        let marker = short_prefix(rest, |byte| b"#/".contains(&byte));
        let commented = marker > 0
            && rest.get(marker).is_some_and(|&next| next == b' ' || next.is_ascii_alphabetic());
        let window = &rest[..rest.len().min(LONGEST_HEADER)];
        // Most lines are told apart by their first byte, or by what no header holds.
        let line = &window[..prefix(window, |byte| !is_break(byte) && !b"=[{".contains(&byte))];
        if at_value(rest) || !rest.get(line.len()).is_some_and(|&byte| is_break(byte)) {
            return None;
        }
        let (start, soft_rows) = (self.at, rest[line.len()] == SOFT_BREAK);
        let text = start + if commented { marker } else { 0 }..start + line.len();
        let separators: Vec<u8> =
            SEPARATORS.into_iter().filter(|sign| line.contains(sign)).collect();
        for separator in separators {
            let cells = self.within(text.clone(), |lexer| lexer.cells(separator, true));
            let headings = || cells.iter().map(|cell| self.source.get(cell.clone()).trim_ascii());
            let filled = headings().filter(|heading| !heading.is_empty()).count();
            let has_values = headings().any(is_value);
            // `max,10` is a name and its value, and `f(max,` is part of a call.
            if filled < 2
                || headings().any(|heading| heading.contains(&b'(') != heading.contains(&b')'))
                || filled < 4 && has_values
            {
                continue;
            }
            let mut table = Columns {
                separator,
                soft_rows,
                columns: headings().map(|heading| Role::of(heading, &self.lexicon)).collect(),
            };
            let named = table.columns.iter().filter(|role| match role {
                Role::Value(key) => matches!(key, Meaning::Parameter(_) | Meaning::Misspelt(_)),
                role => **role == Role::Input && !b" :".contains(&separator),
            });
            let named = named.count();
            let plausible = match separator {
                b' ' => named * 2 >= filled && named >= 2,
                b':' => named == filled,
                _ => named > 0 || any_names && !commented && headings().all(is_short_heading),
            };
            let sure = named >= 2 && !commented && (separator != b' ' || named == filled);
            self.at = text.end;
            if plausible
                && (sure && lacking(&table, &self.lexicon).is_none()
                    || !has_values && self.data_follows(&table))
            {
                self.at = text.end + 1;
                let fault = self.check(&mut table, &cells, text);
                return Some((table, fault));
            }
            self.at = start;
        }
        None
    }

    /// Whether the next line with any content has numbers, in as many cells as the header has.
    fn data_follows(&mut self, table: &Columns) -> bool {
        while self.next_line() {
            let row = self.at..self.at + prefix(self.rest(), |byte| !is_break(byte));
            let text = self.source.get(row.clone());
            if text.iter().any(u8::is_ascii_alphanumeric) {
                let assigns = text.contains(&b'=') && !table.columns.contains(&Role::Input);
                let cells = self.within(row, |lexer| lexer.cells(table.separator, true));
                let has_data = cells.iter().any(|cell| is_value(self.source.get(cell.clone())))
                    || table.columns.contains(&Role::Input);
                return !assigns && has_data && cells.len() == table.columns.len();
            }
            self.at = row.end;
        }
        false
    }

    /// A fault of the header is reported once, and its rows are then passed over.
    fn check(&self, table: &mut Columns, cells: &[Stretch], line: Stretch) -> Option<Fault> {
        let lacking = lacking(table, &self.lexicon);
        let mut guesses = table.columns.iter().zip(cells).filter_map(|(role, cell)| {
            let heading = self.source.get(cell.clone()).trim_ascii();
            let meant = match role {
                Role::Value(Meaning::Misspelt(meant)) => &**meant,
                &IGNORED if lacking.is_some() => {
                    self.lexicon.suggestion(&String::from_utf8_lossy(heading))?
                }
                _ => return None,
            };
            let reason = format!("{} is not a known name; did you mean `{meant}`?", quote(heading));
            // A column beside the real one is an extra, however much its name resembles that.
            let given = self.lexicon.signatures().any(|game| {
                game.parameter_spelt(meant).is_some_and(|meant| {
                    game.parameters
                        .iter()
                        .any(|other| other.rivals(meant) && has(table, &other.name))
                })
            });
            (!given).then(|| Fault::new(Error::unreadable(reason), cell.clone()))
        });
        let fault = guesses.next().or_else(|| {
            let (game, name) = lacking?;
            let reason =
                format!("this header has no column `{name}`; use the names of `{}`", game.example);
            Some(Fault::new(Error::unreadable(reason), line))
        });
        for role in &mut table.columns {
            if fault.is_some() || matches!(role, Role::Value(Meaning::Misspelt(_))) {
                *role = IGNORED;
            }
        }
        fault
    }
}

pub(super) fn is_value(cell: &[u8]) -> bool {
    at_value(skip_decoration(cell))
}

fn is_short_heading(heading: &[u8]) -> bool {
    heading.split(|&byte| byte == b' ').count() <= 2
        && !heading.iter().any(|byte| b".:?!()".contains(byte))
}

fn has(table: &Columns, name: &str) -> bool {
    let is_it =
        |role: &Role| matches!(role, Role::Value(Meaning::Parameter(own)) if **own == *name);
    table.columns.iter().any(is_it)
}

/// If the columns make a position of no game: the likeliest game, and a name that it lacks.
pub(super) fn lacking<'a>(
    table: &Columns,
    lexicon: &'a Lexicon,
) -> Option<(&'a Signature, &'a str)> {
    let lacks = |game: &Signature| {
        let mut required = (0..game.slots.len()).filter(|&slot| game.slots[slot] == Need::Required);
        required.find(|&slot| !game.in_slot(slot).any(|parameter| has(table, &parameter.name)))
    };
    if table.columns.contains(&Role::Input)
        || lexicon.signatures().any(|game| lacks(game).is_none())
    {
        return None;
    }
    let columns =
        |game: &Signature| game.parameters.iter().filter(|each| has(table, &each.name)).count();
    let game = lexicon.signatures().rev().max_by_key(|game| columns(game))?;
    Some((game, game.slot_name(lacks(game)?)))
}

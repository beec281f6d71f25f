//! Recognises the header of a table, and checks that its columns can make a position.

use super::cell::Role;
use super::lexer::Lexer;
use super::table::{Columns, IGNORED, SEPARATORS};
use crate::model::{Need, Parameter, Signature};
use crate::reader::draft::Fault;
use crate::reader::lexicon::{GameId, Meaning};
use crate::reader::text::bytes::{
    SOFT_BREAK, at_value, is_break, prefix, short_prefix, skip_decoration,
};
use crate::reader::text::{Stretch, quote};

const LONGEST_HEADER: usize = 1 << 14;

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
            // Each name counts once, since a list may have many an `N`.
            let named = named.fold(Vec::new(), |mut distinct, role| {
                distinct.extend((!distinct.contains(&role)).then_some(role));
                distinct
            });
            let named = named.len();
            let plausible = match separator {
                b' ' => named * 2 >= filled && named >= 2,
                b':' => named == filled,
                _ => named > 0 || any_names && !commented && headings().all(is_short_heading),
            };
            let sure = named >= 2 && !commented && (separator != b' ' || named == filled);
            self.at = text.end;
            if plausible
                && (sure && self.lacking(&table).is_none()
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
        let (game, lacking) = (self.likeliest_game(table), self.lacking(table));
        let mut guesses = table.columns.iter().zip(cells).filter_map(|(role, cell)| {
            let heading = self.source.get(cell.clone()).trim_ascii();
            let meant = game.parameter_spelt(match role {
                Role::Value(Meaning::Misspelt(meant)) => meant,
                &IGNORED if lacking.is_some() => {
                    self.lexicon.suggestion(&String::from_utf8_lossy(heading))?
                }
                _ => return None,
            })?;
            let reason =
                format!("{} is not a known name; did you mean `{}`?", quote(heading), meant.name);
            // A column beside the real one is an extra, however much its name resembles that.
            (!has(table, game, meant)).then(|| Fault::unreadable(reason, cell.clone()))
        });
        let fault = guesses.next().or_else(|| {
            let reason = format!(
                "this header has no column `{}`; use the names of `{}`",
                lacking?, game.example
            );
            Some(Fault::unreadable(reason, line))
        });
        for role in &mut table.columns {
            if fault.is_some() || matches!(role, Role::Value(Meaning::Misspelt(_))) {
                *role = IGNORED;
            }
        }
        fault
    }

    fn likeliest_game(&self, table: &Columns) -> &Signature {
        let names = table.columns.iter().filter_map(|role| match role {
            Role::Value(Meaning::Parameter(name) | Meaning::Misspelt(name)) => Some(*name),
            _ => None,
        });
        let games = self.lexicon.games_by_names(&Vec::from_iter(names), false);
        self.lexicon.signature(
            games.into_iter().chain(self.lexicon.default_games()).next().unwrap_or(GameId(0)),
        )
    }

    /// A name that the columns lack, if they make no position.
    fn lacking(&self, table: &Columns) -> Option<&str> {
        let game = self.likeliest_game(table);
        let mut required =
            game.parameters.iter().filter(|each| game.need(each) == Some(Need::Required));
        let lacking = required.find(|each| !has(table, game, each));
        lacking.filter(|_| !table.columns.contains(&Role::Input)).map(Parameter::name)
    }
}

pub(super) fn is_value(cell: &[u8]) -> bool {
    at_value(skip_decoration(cell))
}

fn is_short_heading(heading: &[u8]) -> bool {
    heading.split(|&byte| byte == b' ').count() <= 2
        && !heading.iter().any(|byte| b".:?!()".contains(byte))
}

/// Whether a column holds this parameter, or one that stands in its place.
fn has(table: &Columns, game: &Signature, wanted: &Parameter) -> bool {
    table.columns.iter().any(|role| match role {
        Role::Value(Meaning::Parameter(name)) => {
            game.parameter_spelt(name).is_some_and(|own| own.rivals(wanted))
        }
        _ => false,
    })
}

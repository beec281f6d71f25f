//! Recognises the header of a table, and checks that its columns can make a position.

use super::cell::Role;
use super::lexer::Lexer;
use super::table::{Columns, SEPARATORS, is_value};
use crate::model::Need;
use crate::reader::draft::{Content, Draft, Joint, Name, Value};
use crate::reader::lexicon::Meaning;
use crate::reader::placement::Placement;
use crate::reader::text::bytes::{SOFT_BREAK, at_value, is_break, prefix, short_prefix};
use crate::reader::text::{Fault, Stretch};

const LONGEST_HEADER: usize = 1 << 14;

type Header = (Columns, Option<Fault>);

impl Lexer<'_> {
    /// Reads the line at the cursor if it is a header. With `any_names`, one is recognised even if
    /// none of its names is known, since the values below it could be in any order. Its fault is
    /// reported once, and its rows are then passed over.
    pub fn header(&mut self, any_names: bool) -> Option<Header> {
        let rest = &self.rest()[..self.rest().len().min(LONGEST_HEADER)];
        // Most lines are told apart by their first byte, or by what no header holds.
        let length = prefix(rest, |byte| !is_break(byte) && !b"=[{".contains(&byte));
        let ending = *rest.get(length).filter(|&&byte| is_break(byte) && !at_value(rest))?;
        let marker = short_prefix(rest, |byte| b"#/".contains(&byte));
        let is_comment = marker > 0 && (rest[marker] == b' ' || rest[marker].is_ascii_alphabetic());
        let line = self.at + if is_comment { marker } else { 0 }..self.at + length;
        SEPARATORS.into_iter().find_map(|separator| {
            self.text(&line).contains(&separator).then_some(())?;
            let table = Columns { separator, soft_rows: ending == SOFT_BREAK, roles: Vec::new() };
            self.attempt(|lexer| lexer.header_of(table, &line, any_names && !is_comment))
        })
    }

    fn header_of(&mut self, mut table: Columns, line: &Stretch, any_names: bool) -> Option<Header> {
        let cells = self.within(line.clone(), |lexer| lexer.cells(&table));
        let headings = || cells.iter().map(|cell| self.text(cell).trim_ascii());
        let filled = headings().filter(|heading| !heading.is_empty()).count();
        let has_values = headings().any(is_value);
        // `max,10` is a name and its value, and `f(max,` is part of a call.
        let is_cut = headings().any(|own| own.contains(&b'(') != own.contains(&b')'));
        if filled < 2 || is_cut || filled < 4 && has_values {
            return None;
        }
        table.roles = headings().map(|heading| Role::of(heading, &self.lexicon)).collect();
        // The headings are placed as if they were a case. Each counts once, as a list has many an `N`.
        let mut draft = Draft::record(line.start);
        for (role, span) in table.roles.iter().zip(&cells) {
            if let Role::Value(meaning @ (Meaning::Parameter(_) | Meaning::Misspelt(_))) = *role
                && draft.fields.iter().all(|other| other.meaning() != Some(meaning))
            {
                let name = Name { meaning, joint: Joint::Colon, span: span.clone() };
                draft.add(self.named(name, Value::new(Content::Word, span.clone())));
            }
        }
        let has_input = table.roles.contains(&Role::Input);
        let (named, is_spaced) = (draft.fields.len(), table.separator == b' ');
        // Without its header, such a row would be read as several values of the one parameter.
        let takes_several = || {
            let game = self.lexicon.focus.map(|game| self.lexicon.signature(game));
            game.is_some_and(|game| game.parameters.iter().any(|own| own.takes_several))
        };
        let is_plausible = match table.separator {
            b' ' => named * 2 >= filled && named >= 2 || named > 0 && takes_several(),
            b':' => named == filled,
            _ => named > 0 || has_input || any_names && headings().all(is_short_heading),
        };
        let placed = is_plausible.then(|| Placement::new(&draft, &[], &self.lexicon))?;
        let (game, lacking) = (placed.game, placed.missing(Need::Required).filter(|_| !has_input));
        let mut used = placed.entries.iter().map(|entry| &draft.fields[entry.field]);
        let misspelt = used.find(|own| !own.has_known_name());
        let fault = misspelt.map(|own| self.unknown_name(own.head(), game)).or_else(|| {
            let (name, example) = (game.slot_name(lacking?), &game.example);
            let reason =
                format!("this header has no column `{name}`; use the names of `{example}`");
            Some(Fault::unreadable(reason, line.clone()))
        });
        // In a comment, or with other words between spaces, it takes a row to be sure.
        let is_plain = line.start == self.at && (!is_spaced || named == filled);
        let known = draft.fields.iter().filter(|own| own.has_known_name()).count();
        let is_sure = is_plain && lacking.is_none() && known + usize::from(has_input) >= 2;
        self.at = line.end;
        (is_sure || !has_values && self.data_follows(&table)).then_some(())?;
        self.at = line.end + 1;
        table.roles.retain(|_| fault.is_none());
        Some((table, fault))
    }

    /// Whether the next line with any content has numbers, in as many cells as the header has.
    fn data_follows(&mut self, table: &Columns) -> bool {
        let has_input = table.roles.contains(&Role::Input);
        while self.next_line() {
            let row = self.skip_to_line_end();
            if self.text(&row).iter().any(u8::is_ascii_alphanumeric) {
                let cells = self.within(row.clone(), |lexer| lexer.cells(table));
                let has_value = cells.iter().any(|cell| is_value(self.text(cell)));
                let is_data = has_input || has_value && !self.text(row).contains(&b'=');
                return is_data && cells.len() == table.roles.len();
            }
        }
        false
    }
}

fn is_short_heading(heading: &[u8]) -> bool {
    heading.split(|&byte| byte == b' ').count() <= 2
        && !heading.iter().any(|byte| b".:?!()".contains(byte))
}

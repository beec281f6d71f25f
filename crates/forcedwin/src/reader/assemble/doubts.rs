//! Remembers where text was passed over that may have been meant as a case or an answer.
//!
//! A page or a program is full of such text, so it is no error. But it is never lost in silence.

use crate::reader::draft::{Assignment, Extent};
use crate::reader::lexicon::Meaning;
use crate::reader::syntax::Token;
use crate::reader::text::Stretch;

#[derive(Default)]
pub struct Doubts {
    /// An offset in each such line, until the reader takes them.
    pub found: Vec<usize>,
    /// The line being read.
    pub line: Stretch,
    /// The last line that was passed over as one number alone.
    lone_number: Option<Stretch>,
    /// The starts of the latest lines that were one word each, and where they end.
    lone_words: (Vec<usize>, usize),
}

impl Doubts {
    pub fn raise(&mut self) {
        self.found.push(self.line.start);
    }

    /// These values of the line were taken for a page's own.
    pub fn page_matter<'a>(&mut self, fields: impl Iterator<Item = &'a Assignment> + Clone) {
        if could_be_case(fields.clone()) {
            self.raise();
        } else if fields.clone().all(Assignment::is_bare_number) {
            let earlier = self.lone_number.replace(self.line.clone());
            if let Some(above) = earlier.filter(|earlier| earlier.end == self.line.start) {
                self.found.extend([above.start, self.line.start]);
            }
        }
    }

    /// These tokens come before any case. Words one above another, right above a number, may be the
    /// header of a table that has one cell a line, with its columns in any order.
    pub fn title(&mut self, tokens: &[Token]) {
        let (starts, end) = &mut self.lone_words;
        if *end != self.line.start {
            starts.clear();
        }
        match tokens {
            [Token::Word(_)] => {
                starts.drain(..starts.len().saturating_sub(1));
                starts.push(self.line.start);
                *end = self.line.end;
            }
            [Token::Value(value)] if value.items() == 1 && starts.len() > 1 => {
                self.found.append(starts);
            }
            _ => {}
        }
    }

    /// These tokens stood in an explanation.
    pub fn remark(&mut self, tokens: &[Token]) {
        let is_pair = |pair: &[Token]| match pair {
            [Token::Name(name), Token::Value(_)] => name.meaning.is_known(),
            _ => false,
        };
        if tokens.len() > 2 && tokens.chunks(2).all(is_pair) {
            self.raise();
        }
    }
}

/// Whether there are two values or more, and a number among them.
pub fn could_be_case<'a>(mut fields: impl Iterator<Item = &'a Assignment> + Clone) -> bool {
    let values = |field: &Assignment| match field.meaning() {
        None => field.value.items(),
        Some(key) => usize::from(key != Meaning::Unknown),
    };
    fields.clone().map(values).sum::<usize>() > 1
        && fields.any(|field| field.value.numbers().is_some())
}

/// Whether a line of a few words and values begins as a case or a call does.
pub fn begins_like_case(tokens: &[Token]) -> bool {
    match tokens {
        [Token::Value(_), ..] => true,
        [Token::Word(_), Token::Value(arguments)] => {
            arguments.items() > 1 || arguments.extent() == Extent::Case
        }
        _ => false,
    }
}

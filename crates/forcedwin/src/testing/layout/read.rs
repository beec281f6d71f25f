//! Reads text that has a layout. One value too many or too few would shift all that follow, so
//! every count must be right, and each line of the layout must end where a line of the text does.

use std::io::Read;
use std::iter::Peekable;

use super::field::{Field, Part};
use crate::model::words::{counted, plain};
use crate::model::{Budget, Error, ErrorKind, ParamValue, Params};
use crate::testing::domain::Shape;

/// Reading takes up to about this much memory for each byte of text.
const BYTES_PER_BYTE: u64 = 32;

pub fn bytes(reader: impl Read, budget: &Budget) -> Result<Vec<u8>, Error> {
    let (limit, mut bytes) = (budget.memory_limit(), Vec::new());
    let mut reader = reader.take(limit / BYTES_PER_BYTE);
    // A stream may report a pause, and go on.
    while let Err(error) = reader.read_to_end(&mut bytes) {
        if error.kind() != std::io::ErrorKind::TimedOut {
            return Err(ErrorKind::Io { reason: error.to_string() }.error());
        }
    }
    if reader.limit() == 0 {
        return Err(ErrorKind::OutOfMemory { needed: limit.saturating_add(1), limit }.error());
    }
    Ok(bytes)
}

pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The values of each case, with the line on which it begins.
pub fn cases(
    text: &str,
    has_count: bool,
    layout: &[Vec<Field>],
) -> Result<Vec<(Params, u64)>, Error> {
    let words = (1..)
        .zip(text.lines())
        .flat_map(|(line, own)| own.split_whitespace().map(move |word| (line, word)));
    let is_one_line = !text.trim().contains('\n');
    let mut words = Words { text, rest: words.peekable(), line: 1, is_one_line };
    let count = if has_count { words.count("the count of cases")? } else { 1 };
    if has_count {
        words.end_line("the count of cases")?;
    }
    let mut cases = Vec::new();
    for _ in 0..count {
        let Some(&(line, _)) = words.rest.peek() else {
            let of = if has_count {
                format!(" after {} of {count} cases", cases.len())
            } else {
                "".into()
            };
            return Err(words.refuse(format!("the input ends{of} where a case should begin")));
        };
        cases.push((words.case(layout)?, line));
    }
    match words.word("") {
        Ok(_) if has_count => Err(words.refuse(format!("the input goes on after its {}", counted(count as u64, "case")))),
        Ok(_) => Err(words.refuse(
            "the input goes on after its case; if a count of cases comes first, begin the layout with `t:`",
        )),
        Err(_) => Ok(cases),
    }
}

struct Words<'a, I: Iterator<Item = (u64, &'a str)>> {
    text: &'a str,
    rest: Peekable<I>,
    /// That of the last word taken.
    line: u64,
    /// As when a case is typed as arguments. Then lines say nothing.
    is_one_line: bool,
}

impl<'a, I: Iterator<Item = (u64, &'a str)>> Words<'a, I> {
    fn refuse(&self, reason: impl Into<String>) -> Error {
        let own = self.text.lines().nth(self.line as usize - 1).unwrap_or_default();
        let shown = plain(own.trim(), 100);
        let marks = "^".repeat(shown.chars().count().max(1));
        Error::unreadable(reason).placed(self.line, format!("{shown}\n{marks}"))
    }

    fn word(&mut self, what: &str) -> Result<&'a str, Error> {
        let next = self.rest.next();
        let (line, word) =
            next.ok_or_else(|| self.refuse(format!("the input ends before {what}")))?;
        self.line = line;
        Ok(word)
    }

    fn number(&mut self, what: &str) -> Result<i64, Error> {
        let word = self.word(what)?;
        self.parse(word, what)
    }

    fn parse(&self, word: &str, what: &str) -> Result<i64, Error> {
        let refuse =
            |_| self.refuse(format!("{what} must be a whole number, not `{}`", plain(word, 40)));
        word.replace('\u{2212}', "-").parse().map_err(refuse)
    }

    fn count(&mut self, what: &str) -> Result<usize, Error> {
        let number = self.number(what)?;
        number.try_into().map_err(|_| self.refuse(format!("{what} cannot be {number}")))
    }

    fn line_goes_on(&mut self) -> bool {
        self.rest.peek().is_some_and(|&(line, _)| line == self.line)
    }

    fn end_line(&mut self, what: &str) -> Result<(), Error> {
        match self.line_goes_on() && !self.is_one_line {
            true => Err(self.refuse(format!("the line should end after {what}, but it goes on"))),
            false => Ok(()),
        }
    }

    /// So many words of one line, or else the rest of it. A row that went on over a line break
    /// could take the next case's count for its own last item.
    fn row(&mut self, count: Option<usize>, what: &str) -> Result<Vec<&'a str>, Error> {
        let mut row = Vec::new();
        while Some(row.len()) != count && (row.is_empty() || self.line_goes_on()) {
            row.push(self.word(what)?);
        }
        match count.filter(|&count| count > row.len()) {
            Some(count) => Err(self.refuse(format!(
                "the line has {} of the {count} items that its length states; for one item a line, \
                 write `*` before the list's name",
                row.len()
            ))),
            None => Ok(row),
        }
    }

    fn case(&mut self, layout: &[Vec<Field>]) -> Result<Params, Error> {
        let (mut params, mut lengths) = (Params::new(), Vec::<(&Field, usize)>::new());
        for line in layout {
            for field in line {
                let name = &field.name;
                if field.is_value() {
                    let stated = |part| {
                        lengths.iter().find(|(own, _)| own.name == *name && own.part == part)
                    };
                    let [length, width] =
                        [Part::Length, Part::Width].map(|part| Some(stated(part)?.1));
                    params = params.with(name.clone(), self.value(field, length, width)?);
                } else {
                    lengths.push((field, self.count(&format!("the length of `{name}`"))?));
                }
            }
            if let Some(last) = line.last() {
                let part = if last.is_value() { "" } else { "the length of " };
                self.end_line(&format!("{part}`{}`", last.name))?;
            }
        }
        for (field, stated) in lengths {
            let value = params.get(&field.name);
            let rows = value.and_then(|own| field.shape.rows_of(own)).unwrap_or_default();
            let found = match field.part {
                Part::Width => rows.iter().map(Vec::len).find(|&own| own != stated),
                _ => value.and_then(|own| field.measure(own)),
            };
            if let Some(found) = found.filter(|&found| found != stated) {
                let name = &field.name;
                return Err(self
                    .refuse(format!("a length in `{name}` is {found}, not the stated {stated}")));
            }
        }
        Ok(params)
    }

    fn value(
        &mut self,
        field: &Field,
        length: Option<usize>,
        width: Option<usize>,
    ) -> Result<ParamValue, Error> {
        let (whole, item) = (format!("`{}`", field.name), format!("an item of `{}`", field.name));
        // Without a count, things that each have a line go on to the end of the input.
        let has_more = |words: &mut Self, taken: usize| {
            length.map_or(words.rest.peek().is_some(), |length| taken < length)
        };
        Ok(match field.shape {
            Shape::Integer => self.number(&whole)?.into(),
            Shape::String if length == Some(0) => "".into(),
            Shape::String => self.word(&whole)?.into(),
            Shape::List | Shape::Tree => {
                let mut words = Vec::new();
                while field.part == Part::Column && has_more(self, words.len()) {
                    words.push(self.word(&item)?);
                }
                if field.part == Part::Value {
                    words = self.row(length, &item)?;
                }
                let is_gap = |word| field.shape == Shape::Tree && word == "null";
                let read = |word| (!is_gap(word)).then(|| self.parse(word, &item)).transpose();
                words.into_iter().map(read).collect::<Result<_, _>>()?
            }
            Shape::Strings => {
                let mut rows = Vec::new();
                while has_more(self, rows.len()) {
                    rows.push(self.word(&item)?.to_owned());
                }
                rows.into()
            }
            Shape::Lists => {
                let mut rows: Vec<Vec<i64>> = Vec::new();
                while has_more(self, rows.len()) && rows.len() <= self.text.len() {
                    let words = self.row(width, &item)?;
                    rows.push(
                        words
                            .iter()
                            .map(|word| self.parse(word, &item))
                            .collect::<Result<_, _>>()?,
                    );
                }
                rows.into()
            }
        })
    }
}

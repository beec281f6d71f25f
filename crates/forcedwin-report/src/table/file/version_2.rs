//! Version 2 of the table file: CSV, whose first rows name the game, its rules and its values.

use std::io::Read;

use csv::ReaderBuilder;
use forcedwin::table::Measure;
use forcedwin::{GameInfo, Params};

use crate::printable;
use crate::table::results::storable;
use crate::table::subject::{Subject, digest};
use crate::table::{Axis, Cell, Entry, Request, Shard, Source, Span, Table, Winner, listing};

/// A row counts only with its line break, as a number that is cut short is still a number. This
/// follows the last, so that nothing is lost if an editor drops the file's last line break.
pub const END: &str = "# end\n";

const LONGEST_FILE: u64 = 1 << 30;

/// The rows between the first line and the header.
pub fn heading(request: &Request) -> String {
    let Subject { game, digest, fixed, .. } = &request.subject;
    let Shard { index, count } = request.shard;
    // A spreadsheet leaves a cell alone if it begins with a word.
    let mut rows = vec![("game", format!("name={game}")), ("rules", format!("sha256={digest}"))];
    rows.extend(request.axes().map(|Axis { name, span }| ("range", format!("{name}={span:#}"))));
    rows.extend(fixed.iter().map(|fixed| ("fixed", fixed.clone())));
    rows.extend((count > 1).then(|| ("shard", format!("part={index}/{count}"))));
    rows.iter().map(|(key, text)| format!("# {key},{}\n", listing::quoted(text))).collect()
}

/// Reads all that follows the first line.
pub fn read(file: impl Read) -> Result<Table, String> {
    let mut bytes = Vec::new();
    file.take(LONGEST_FILE).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 == LONGEST_FILE {
        return Err("it is larger than any table's file".to_owned());
    }
    let mut text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    drop(bytes);
    // A kill can leave the last row unfinished, and a loss of power can add zeros to it.
    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
    // A spreadsheet may have chosen another sign between cells. The first row shows which.
    let delimiter = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut heading, mut body) = (Heading::default(), None::<(Table, Vec<Cell>)>);
    for record in reader.from_reader(text.as_bytes()).into_records() {
        let record = record.map_err(|error| error.to_string())?;
        let mut fields = Vec::from_iter(record.iter().map(str::trim));
        fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1));
        let taken = match (&mut body, &fields[..]) {
            (_, [] | ["# end"]) => Ok(()),
            (Some((table, cells)), _) => take_row(table, cells, &fields),
            (None, [key, ..]) if key.starts_with('#') => {
                // A list is still whole if it has lost its quotes.
                let rest = Vec::from_iter(record.iter().take(fields.len()).skip(1));
                heading.take(key, rest.join(",").trim())
            }
            (None, _) => std::mem::take(&mut heading).finish(&fields).map(|request| {
                let cells = request.cells();
                body = Some((Table::new(request), cells));
            }),
        };
        let line = record.position().map_or(0, |position| position.line() + 1);
        taken.map_err(|fault| format!("line {line}: {}", printable(&fault)))?;
    }
    Ok(body.ok_or("it ends before the names of its columns")?.0)
}

#[derive(Default)]
struct Heading {
    game: Option<String>,
    digest: Option<String>,
    axes: Vec<Axis>,
    fixed: Vec<String>,
    shard: Option<Shard>,
}

impl Heading {
    fn take(&mut self, key: &str, text: &str) -> Result<(), String> {
        let unfit = || format!("`{key},{text}` is no row of a table's heading");
        let (name, value) = text.split_once('=').ok_or_else(unfit)?;
        let is_word = name.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        match (key, name) {
            _ if !is_word || text.contains(char::is_control) => return Err(unfit()),
            ("# game", "name") if self.game.is_none() => self.game = Some(printable(value)),
            ("# rules", "sha256") if self.digest.is_none() => self.digest = Some(value.to_owned()),
            ("# range", _) if self.axes.len() < 2 => {
                let span = Span::of_two_ends(value).ok_or_else(unfit)?.rising(value)?;
                self.axes.push(Axis { name: name.to_owned(), span });
            }
            ("# fixed", _) => self.fixed.push(text.to_owned()),
            ("# shard", "part") if self.shard.is_none() => self.shard = Some(value.parse()?),
            _ => return Err(unfit()),
        }
        Ok(())
    }

    /// The request, given the row that names the columns.
    fn finish(mut self, header: &[&str]) -> Result<Request, String> {
        let (Some(game), Some(digest), Some(columns)) = (self.game, self.digest, self.axes.pop())
        else {
            return Err("the game, its rules and a range must come before this row".to_owned());
        };
        let measure = match header.last() {
            Some(&"grundy") => Measure::Grundy,
            Some(&"margin") => Measure::Margin,
            _ => Measure::Winner,
        };
        let subject = Subject { game, digest, fixed: self.fixed, measure };
        let (rows, shard) = (self.axes.pop(), self.shard.unwrap_or(Shard::WHOLE));
        let request =
            Request { subject, source: Source::Absent, rows, columns, shard }.checked()?;
        let wanted = listing::columns(&request);
        if header != wanted {
            return Err(format!("`{}` is not the header {}", header.join(","), wanted.join(",")));
        }
        Ok(Request { source: built_in_source(&request).unwrap_or(Source::Absent), ..request })
    }
}

/// A built-in game with the very same rules can prove a period of what the file holds.
fn built_in_source(request: &Request) -> Option<Source> {
    let Subject { game, digest: stored, fixed, .. } = &request.subject;
    let game = GameInfo::find(game).ok().filter(|game| digest(game) == *stored)?;
    let corner = Cell { row: request.row_span().first, column: request.columns.span.first };
    let text = format!("{} {}", request.params(&Params::new(), corner), fixed.join(" "));
    let fixed = request.fixed(&game, &game.read_params(&text).ok()?).ok()?;
    Some(Source::Ranged(game, fixed))
}

fn take_row(table: &mut Table, cells: &[Cell], fields: &[&str]) -> Result<(), String> {
    let request = &table.request;
    let (cell, entry) = parse_row(request, fields).ok_or_else(|| {
        let header = listing::columns(request).join(",");
        format!("`{}` is not a row of {header}", fields.join(","))
    })?;
    if cells.binary_search(&cell).is_err() {
        return Err(format!("{} is outside the table's ranges", request.name(cell)));
    }
    table.record(cell, entry)
}

fn parse_row(request: &Request, fields: &[&str]) -> Option<(Cell, Entry)> {
    let mut fields = fields.iter().copied();
    let row = if request.rows.is_some() { fields.next()?.parse().ok()? } else { 0 };
    let cell = Cell { row, column: fields.next()?.parse().ok()? };
    let word = fields.next()?;
    let winner = Winner::ALL.into_iter().find(|winner| winner.word() == word)?;
    let answer = fields.next().filter(|answer| !answer.is_empty());
    let answer = answer.map(|answer| storable(listing::answer_of_cell(answer)));
    let value: Option<i64> = fields.next().map(str::parse).transpose().ok()?;
    // The columns of a row must agree, which shows most slips of an editor.
    let by_value = match (request.subject.measure, value) {
        (Measure::Grundy, None) => Some(winner).filter(|winner| !winner.is_solved()),
        (_, None) => Some(winner),
        (Measure::Grundy | Measure::Margin, Some(1..)) => Some(Winner::First),
        (Measure::Grundy, Some(0)) | (Measure::Margin, Some(..0)) => Some(Winner::Second),
        (Measure::Margin, Some(0)) => Some(Winner::Nobody),
        _ => None,
    };
    let is_sound = by_value == Some(winner) && answer.is_some() == winner.is_solved();
    (is_sound && fields.next().is_none()).then_some((cell, Entry { winner, answer, value }))
}

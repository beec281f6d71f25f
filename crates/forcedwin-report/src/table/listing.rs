//! A table written as its cells are found: as JSON, CSV or bare answers, or row by row for people.

use std::io::{self, Write};

use forcedwin::Answer;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::request::{Cell, Request};
use super::results::{Entry, Table, Winner};
use super::span::{Runs, Span};
use crate::json;
use crate::layout::{Output, STRONG, flow};

/// The game and the request.
pub fn title(out: &mut Output, request: &Request) -> io::Result<()> {
    writeln!(out, "{STRONG}{} {request}{STRONG:#}", request.subject.game)
}

/// What stands above the [`row`]s.
pub fn heading(out: &mut Output, request: &Request) -> io::Result<()> {
    title(out, request)?;
    let column = &request.columns.name;
    writeln!(out, "The second player wins the {column}s listed, and the first player the others.")
}

/// The names of a cell's fields.
pub(super) fn columns(request: &Request) -> Vec<&str> {
    let answer = request.own_axes().is_none().then_some("answer");
    let results = ["winner"].into_iter().chain(answer).chain(request.subject.value_name());
    request.axes().map(|axis| &axis.name[..]).chain(results).collect()
}

/// An object whose fields keep their order.
struct Fields<'a>(Vec<(&'a str, Value)>);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

pub fn json(request: &Request, cell: Cell, entry: &Entry) -> impl Serialize {
    let ranged = request.values(cell).map(|(_, value)| value.into());
    let answer = entry.answer.as_ref().map_or(Value::Null, json::answer);
    let values = ranged.chain([entry.winner.word().into(), answer, entry.value.into()]);
    Fields(columns(request).into_iter().zip(values).collect())
}

pub fn csv_header(request: &Request) -> String {
    columns(request).join(",") + "\n"
}

/// The row under [`csv_header`], with its line break.
pub fn csv(request: &Request, cell: Cell, entry: &Entry) -> String {
    let mut row = String::from_iter(request.values(cell).map(|(_, value)| format!("{value},")));
    row += entry.winner.word();
    if request.own_axes().is_none() {
        row += &format!(",{}", entry.answer.as_ref().map_or_else(String::new, answer_cell));
    }
    if request.subject.value_name().is_some() {
        row += &entry.value.map_or_else(|| ",".to_owned(), |value| format!(",{value}"));
    }
    row + "\n"
}

/// Text gets an apostrophe before it where a spreadsheet would take it for anything else.
fn answer_cell(answer: &Answer) -> String {
    let Answer::Text(text) = answer else { return answer.to_string() };
    let is_plain = text.starts_with(char::is_alphabetic) && answer_of_cell(text) == *answer;
    quoted(&format!("{}{text}", if is_plain { "" } else { "'" }))
}

/// The answer that a cell of CSV holds.
pub(super) fn answer_of_cell(cell: &str) -> Answer {
    let truth = cell.to_ascii_lowercase().parse().map(Answer::Bool).ok();
    let plain = truth.or_else(|| cell.parse().map(Answer::Integer).ok());
    plain.unwrap_or_else(|| Answer::Text(cell.strip_prefix('\'').unwrap_or(cell).to_owned()))
}

/// Text as one cell of CSV.
pub(super) fn quoted(text: &str) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([text]).expect("a list takes any bytes");
    let line = writer.into_inner().expect("a list takes any bytes");
    String::from_utf8_lossy(&line).trim_end_matches('\n').to_owned()
}

/// The answer alone, or the word that `solve` has in its place.
pub fn answer(entry: &Entry) -> String {
    match (&entry.answer, entry.winner) {
        (Some(answer), _) => answer.to_string(),
        (None, Winner::Unknown) => "unknown".to_owned(),
        (None, Winner::Refused) => "error".to_owned(),
        (None, winner) => (winner == Winner::First).to_string(),
    }
}

/// The `cells` of one row, for people.
pub fn row(out: &mut Output, table: &Table, cells: &[Cell]) -> io::Result<()> {
    let ([first, ..], Some(rows)) = (cells, &table.request.rows) else { return Ok(()) };
    let runs = |winner| {
        let columns =
            cells.iter().filter(|&&cell| table.winner(cell) == winner).map(|cell| cell.column);
        Vec::from_iter(Runs::from_iter(columns).spans().iter().map(Span::to_string))
    };
    let (mut items, unknown) = (runs(Winner::Second), runs(Winner::Unknown));
    if items.is_empty() {
        items.push("none".to_owned());
    }
    if !unknown.is_empty() {
        items.extend(["and unknown:".to_owned()].into_iter().chain(unknown));
    }
    let (name, width) = (&rows.name, rows.span.last.to_string().len());
    flow(out, &format!("  {name} {:>width$}:", first.row), items.iter().map(String::as_str), " ")
}

//! What `solve` has to say of one case, solved or not, as JSON or as a row of CSV.

use std::io::{self, Write};
use std::time::Duration;

use forcedwin::{CaseId, Position};
use serde::Serialize;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::json::{self, Asked};
use crate::solved::Solved;

/// A position with more numbers or moves than this is not repeated in its result.
const MOST_ITEMS: usize = 1000;

pub struct Answered {
    pub id: Option<CaseId>,
    /// `None` if the case could not be read.
    pub position: Option<Position>,
    pub result: Result<Solved, Failure>,
    pub stats: Stats,
}

/// What the search of a case took.
#[derive(Clone, Copy, Default)]
pub struct Stats {
    pub nodes: u64,
    pub time: Duration,
}

#[derive(Serialize)]
struct Line<T> {
    #[serde(flatten)]
    result: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Value>,
}

/// The position's values by name, and its later moves as `after`. `None` where it is huge.
pub fn names(position: &Position) -> Option<Value> {
    let (params, played) = (position.params(), position.played());
    let is_huge = params.iter().any(|(_, value)| {
        let rows = value.as_lists().into_iter().flatten().flat_map(|row| 0..=row.len());
        let letters = value
            .as_text()
            .into_iter()
            .chain(value.as_texts().into_iter().flatten().map(String::as_str));
        let items = value.as_list().into_iter().flatten().map(|_| 0).chain(rows);
        items.chain(letters.flat_map(|text| 0..=text.len())).nth(MOST_ITEMS).is_some()
    });
    if is_huge || played.len() > MOST_ITEMS {
        return None;
    }
    let mut names = json::params(&params);
    if !played.is_empty() {
        // A parameter that the opening lacks holds one of the first moves.
        let later = &played[params.iter().count() - position.opening().params().iter().count()..];
        if !later.is_empty() {
            names["after"] = json!(later);
        }
    }
    Some(names)
}

impl Answered {
    pub fn json(&self, out: &mut impl Write, asked: Asked) -> io::Result<()> {
        let id = self.id.as_ref().map(|id| match id {
            CaseId::Integer(id) => json!(id),
            CaseId::Text(id) => json!(id),
        });
        let position = self.position.as_ref().and_then(names);
        let Stats { nodes, time } = self.stats;
        let stats = asked.stats.then(|| json!({"nodes": nodes, "seconds": time.as_secs_f64()}));
        match &self.result {
            Ok(solved) => {
                json::line(out, &Line { result: json::solved(solved, asked), id, position, stats })
            }
            Err(failure) => {
                json::line(out, &Line { result: json::failed(failure), id, position, stats })
            }
        }
    }

    /// The row under [`csv_header`].
    pub fn csv(&self, out: &mut impl Write, asked: Asked) -> io::Result<()> {
        let mut fields = match &self.result {
            Ok(solved) => json!(json::solved(solved, asked)),
            Err(failure) => json!(json::failed(failure)),
        };
        if let Ok(solved) = &self.result {
            fields["line"] = solved.line.into();
        }
        if let Some(position) = &self.position {
            fields["game"] = position.game().name().into();
            fields["position"] = json!(names(position).map(|_| format!("{position:#}")));
        }
        fields["id"] = json!(self.id.as_ref().map(CaseId::to_string));
        (fields["nodes"], fields["seconds"]) =
            (self.stats.nodes.into(), self.stats.time.as_secs_f64().into());
        row(out, columns(asked).map(|column| cell(&fields[column])))
    }
}

fn columns(asked: Asked) -> impl Iterator<Item = &'static str> {
    let usual = [
        "line",
        "id",
        "status",
        "game",
        "position",
        "answer",
        "winner",
        "to_move",
        "best_move",
        "margin",
        "grundy",
        "expected",
        "method",
        "error",
    ];
    let optional = [
        ("plies", asked.distance),
        ("winning_moves", asked.all_moves),
        ("nodes", asked.stats),
        ("seconds", asked.stats),
    ];
    usual
        .into_iter()
        .chain(optional.into_iter().filter_map(|(name, is_asked)| is_asked.then_some(name)))
}

pub fn csv_header(out: &mut impl Write, asked: Asked) -> io::Result<()> {
    row(out, columns(asked).map(str::to_owned))
}

/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(names) => Vec::from_iter(names.iter().filter_map(Value::as_str)).join(" "),
        other => return other.to_string(),
    };
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    let shown = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    is_formula.then_some('\'').into_iter().chain(shown).collect()
}

fn row(out: &mut impl Write, cells: impl Iterator<Item = String>) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells)?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

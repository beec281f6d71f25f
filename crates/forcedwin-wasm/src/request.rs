//! From the worker's message to its answer.

use std::time::Duration;

use forcedwin::{Budget, Catalog, GameInfo};
use forcedwin_report::page::{self, Question, Solver};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    /// Without one, the answer describes the `file`, or else every built-in game.
    question: Option<Question>,
    file: Option<GameFile>,
    milliseconds: Option<u64>,
    bytes: u64,
}

#[derive(Deserialize)]
struct GameFile {
    name: String,
    source: String,
}

pub fn answer(request: &[u8]) -> String {
    let Request { question, file, milliseconds, bytes } = match serde_json::from_slice(request) {
        Ok(request) => request,
        Err(error) => {
            return json!({"error": format!("the request is malformed: {error}")}).to_string();
        }
    };
    let time = milliseconds.map(Duration::from_millis);
    let budget = Budget::default().time(time).memory(bytes).threads(1);
    let mut solver = Solver {
        catalog: Catalog::default(),
        time_remedy: "allow more time under Limits".to_owned(),
        memory_remedy: "allow more memory under Limits".to_owned(),
    };
    let own = file.map(|file| GameInfo::from_lua(&file.name, &file.source, &budget));
    match (question, own.transpose()) {
        (_, Err(error)) => solver.fault(&error).to_string(),
        (None, Ok(Some(own))) => json!({"games": page::games([own])}).to_string(),
        (None, Ok(None)) => json!({"games": page::games(solver.catalog.games())}).to_string(),
        (Some(question), Ok(own)) => {
            solver.catalog = own.into_iter().fold(solver.catalog, Catalog::with);
            question.answer(&solver, &budget.time(question.share_of(time))).json
        }
    }
}

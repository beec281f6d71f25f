//! One JSON object a line. Scripts rely on these fields: add to them, and never change one.

use std::io::{self, Write};

use forcedwin::{Answer, GameInfo, MoveValue, Outcome, Player};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Failure, Solved};
use crate::status::Status;

#[derive(Serialize)]
struct SolvedLine<'a> {
    status: &'a str,
    game: &'a str,
    answer: Value,
    winner: &'a str,
    to_move: Option<&'a str>,
    best_move: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Regions>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<Value>,
    method: &'a str,
    #[serde(flatten)]
    all_moves: Option<AllMoves<'a>>,
}

#[derive(Serialize)]
struct Regions {
    left: u64,
    right: u64,
    parent: u64,
}

#[derive(Serialize)]
struct AllMoves<'a> {
    winning_moves: Vec<&'a str>,
    #[serde(serialize_with = "moves")]
    moves: &'a [MoveValue],
}

#[derive(Serialize)]
struct Move<'a> {
    r#move: &'a str,
    winner: Option<&'a str>,
    margin: Option<i64>,
}

#[derive(Serialize)]
struct FailedLine<'a> {
    status: &'a str,
    error: &'a str,
    line: u64,
}

fn moves<S: Serializer>(moves: &[MoveValue], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(|value| Move {
        r#move: &value.name,
        winner: value.outcome.map(winner),
        margin: value.outcome.and_then(|outcome| outcome.margin),
    }))
}

fn player(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

fn winner(outcome: Outcome) -> &'static str {
    outcome.winner.map_or("none", player)
}

fn answer(answer: &Answer) -> Value {
    match answer {
        Answer::Bool(answer) => Value::Bool(*answer),
        other => Value::String(other.to_string()),
    }
}

fn line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

pub fn solved(out: &mut impl Write, solved: &Solved, all_moves: bool) -> io::Result<()> {
    let (analysis, game) = (&solved.analysis, solved.position.game());
    let result = SolvedLine {
        status: "solved",
        game: game.name(),
        answer: answer(&analysis.answer),
        winner: winner(analysis.outcome),
        to_move: analysis.to_move.map(player),
        best_move: analysis.best_move.as_deref(),
        margin: analysis.outcome.margin,
        regions: analysis.regions.map(|forcedwin::Regions { left, right, parent }| Regions {
            left,
            right,
            parent,
        }),
        expected: solved.expected.as_ref().map(answer),
        method: analysis.method,
        all_moves: all_moves.then(|| AllMoves {
            winning_moves: analysis.winning_moves().collect(),
            moves: &analysis.moves,
        }),
    };
    line(out, &result)
}

pub fn failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    let status = if failure.status == Status::Unknown { "unknown" } else { "invalid" };
    line(out, &FailedLine { status, error: &failure.message, line: failure.line.unwrap_or(1) })
}

pub fn game(out: &mut impl Write, game: &GameInfo) -> io::Result<()> {
    let parameters = game.parameters().iter().map(|parameter| {
        json!({"name": parameter.name(), "aliases": Vec::from_iter(parameter.aliases()), "help": parameter.help()})
    });
    let object = json!({
        "name": game.name(),
        "aliases": Vec::from_iter(game.aliases()),
        "rules": game.rules(),
        "question": game.question(),
        "example": game.example(),
        "parameters": Vec::from_iter(parameters),
    });
    line(out, &object)
}

//! One JSON object a line. Scripts rely on these fields: add to them, and never change one.

use std::io::{self, Write};

use forcedwin::view::Trace;
use forcedwin::{
    Answer, Explanation, MoveValue, Outcome, ParamValue, Params, Player, Position, Proof, Reply,
};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::solved::Solved;

/// The optional parts of a result.
#[derive(Clone, Copy, Default)]
pub struct Asked {
    pub all_moves: bool,
    pub distance: bool,
    pub stats: bool,
}

#[derive(Serialize)]
struct SolvedLine<'a> {
    status: &'a str,
    game: String,
    answer: Value,
    winner: &'a str,
    to_move: Option<&'a str>,
    best_move: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Regions>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<u64>,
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
    /// With whether each has `plies`.
    moves: (&'a [MoveValue], bool),
}

#[derive(Serialize)]
struct Move<'a> {
    r#move: &'a str,
    winner: Option<&'a str>,
    margin: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<Option<u64>>,
}

#[derive(Serialize)]
struct FailedLine<'a> {
    status: &'a str,
    error: &'a str,
    line: u64,
}

fn moves<S: Serializer>(
    &(moves, has_plies): &(&[MoveValue], bool),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(|value| Move {
        r#move: &value.name,
        winner: value.outcome.map(winner),
        margin: value.outcome.and_then(|outcome| outcome.margin),
        plies: has_plies.then_some(value.plies),
    }))
}

pub fn player(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

pub fn winner(outcome: Outcome) -> &'static str {
    outcome.winner.map_or("none", player)
}

pub fn answer(answer: &Answer) -> Value {
    match answer {
        Answer::Bool(answer) => Value::Bool(*answer),
        Answer::Integer(answer) => Value::from(*answer),
        other => Value::String(other.to_string()),
    }
}

pub fn line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

pub fn solved(solved: &Solved, asked: Asked) -> impl Serialize {
    let analysis = &solved.analysis;
    SolvedLine {
        status: "solved",
        game: solved.position.game().name().to_owned(),
        answer: answer(&analysis.answer),
        winner: winner(analysis.outcome),
        to_move: analysis.to_move.map(player),
        best_move: analysis.best_move.as_deref(),
        plies: asked.distance.then_some(analysis.plies),
        margin: analysis.outcome.margin,
        regions: analysis.regions.map(|forcedwin::Regions { left, right, parent }| Regions {
            left,
            right,
            parent,
        }),
        grundy: analysis.grundy,
        expected: solved.expected.as_ref().map(answer),
        method: analysis.method,
        all_moves: asked.all_moves.then(|| AllMoves {
            winning_moves: analysis.winning_moves().collect(),
            moves: (&analysis.moves, asked.distance),
        }),
    }
}

pub fn explained<'a>(
    solved: &'a Solved,
    why: &Explanation,
    trace: Option<&Trace>,
) -> impl Serialize + use<'a> {
    #[derive(Serialize)]
    struct Explained<S> {
        #[serde(flatten)]
        solved: S,
        #[serde(flatten)]
        why: Value,
        #[serde(skip_serializing_if = "Option::is_none")]
        trace: Option<Value>,
    }
    let replies = |all: &[Reply]| {
        Vec::from_iter(
            all.iter().map(|reply| json!({"move": reply.name, "best_move": reply.answer})),
        )
    };
    let line = why
        .line
        .iter()
        .map(|ply| json!({"player": player(ply.player), "move": ply.name, "summary": ply.status}));
    let why = json!({
        "reasons": why.reasons,
        "replies": replies(&why.replies),
        "draw_replies": replies(&why.draw_replies),
        "best_line": Vec::from_iter(line),
        "best_line_complete": why.line_is_whole,
        "best_line_repeats": why.line_repeats,
    });
    let asked = Asked { all_moves: !solved.analysis.moves.is_empty(), ..Asked::default() };
    Explained { solved: self::solved(solved, asked), why, trace: trace.map(self::trace) }
}

pub fn trace(trace: &Trace) -> Value {
    let steps = trace.steps.iter().map(
        |step| json!({"depth": step.depth, "at": step.at, "value": step.value, "text": step.text}),
    );
    json!({
        "method": trace.method,
        "caveats": trace.caveats,
        "steps": Vec::from_iter(steps),
        "step_count": trace.step_count,
        "summary": trace.summary,
        "time_bound": trace.time_bound,
        "space_bound": trace.space_bound,
    })
}

pub fn failed(failure: &Failure) -> impl Serialize {
    let status = if failure.is_unknown { "unknown" } else { "invalid" };
    FailedLine { status, error: &failure.message, line: failure.line.unwrap_or(1) }
}

pub fn failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    line(out, &failed(failure))
}

/// The values by name, as JSON's own numbers, lists and strings.
pub fn params(params: &Params) -> Value {
    let json = |value: &ParamValue| {
        (value.as_integer().map(Value::from))
            .or_else(|| value.as_list().map(Value::from_iter))
            .or_else(|| value.as_lists().map(Value::from_iter))
            .or_else(|| value.as_texts().map(Value::from))
            .unwrap_or_else(|| {
                value.as_text().map_or_else(|| value.to_string(), str::to_owned).into()
            })
    };
    params.iter().map(|(name, value)| (name, json(value))).collect()
}

pub fn proved(position: &Position, proof: &Proof) -> Value {
    let mut object = json!({
        "status": "proved",
        "game": position.game().name(),
        "winner": proof.winner.map_or("none", player),
        "evidence": proof.evidence,
        "positions": proof.positions,
        "steps": proof.steps,
        "bytes": proof.bytes,
    });
    if position.game().source().is_some() {
        object["assumes"] = json!(proof.assumes);
    }
    if let Some(margin) = proof.margin {
        object["margin"] = margin.into();
    }
    object
}

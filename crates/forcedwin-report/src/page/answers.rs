//! The page's questions, and their answers.

use std::time::Duration;

use forcedwin::{Analysis, Budget, Case, Cases, Error, ErrorKind, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::solver::{Solver, fault};
use super::{board, map, marks};
use crate::failure::Failure;
use crate::solved::Solved;
use crate::text::timed_ending;
use crate::{json, notes};

const MOST_CASES: usize = 100;
/// Playing moves out cannot be cancelled, so it must be brief.
const MOST_MOVES: usize = 10_000;
const MOST_STEPS: usize = 2000;
/// A distance can take far longer than a result, and only adds to its mark.
const DISTANCE_TIME: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    want: Want,
    /// A name from the catalog, and never a path.
    game: Option<String>,
    text: String,
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
enum Want {
    Cases,
    Board,
    Verdict,
    Moves,
    Distances,
    Explanation,
    Trace,
    Map,
}

pub struct Response {
    pub json: String,
    /// Whether a larger budget might say more.
    pub cut_short: bool,
}

/// An answer, and the error that left part of it out.
type Partial = (Value, Option<Error>);

impl Question {
    /// The name of the game that it is about, if it has one.
    pub fn game(&self) -> Option<&str> {
        self.game.as_deref()
    }

    /// A map gives each of its cells a time of its own, so no try at it is brief.
    pub fn may_be_brief(&self) -> bool {
        self.want != Want::Map
    }

    /// The values of moves only decorate the board, so they give way sooner.
    pub fn share_of(&self, time: Option<Duration>) -> Option<Duration> {
        match self.want {
            Want::Moves => time.map(|time| time / 2),
            Want::Distances => Some(time.map_or(DISTANCE_TIME, |time| time.min(DISTANCE_TIME))),
            _ => time,
        }
    }

    pub fn answer(&self, solver: &Solver, budget: &Budget) -> Response {
        let (value, cut_short) = match self.work(solver, budget) {
            Ok((value, None)) => (value, false),
            Ok((mut value, Some(error))) => {
                value["unfinished"] = solver.fault(&error);
                (value, error.is_budget())
            }
            Err(failure) => (fault(&failure), failure.is_unknown),
        };
        Response { json: value.to_string(), cut_short }
    }

    fn work(&self, solver: &Solver, budget: &Budget) -> Result<Partial, Failure> {
        let given = || self.given(solver, budget);
        let moves = Vec::from_iter(self.moves.iter().map(String::as_str));
        let position = || given()?.after(&moves).map_err(|error| solver.described(&error));
        let answered = match self.want {
            Want::Cases => Ok(listed(self.cases(solver, budget)?, solver)),
            Want::Board => board(&given()?, &moves, solver),
            Want::Verdict => verdict(position()?, budget),
            Want::Moves => marks::results(&position()?, budget),
            Want::Distances => marks::distances(&position()?, budget),
            Want::Explanation => explanation(position()?, budget),
            Want::Map => Ok((map::map(&position()?, solver, budget)?, None)),
            Want::Trace => Ok(trace(&position()?, budget)),
        };
        answered.map_err(|error| solver.described(&error))
    }

    fn cases(&self, solver: &Solver, budget: &Budget) -> Result<Cases<'_>, Failure> {
        let cases = Cases::new(self.text.as_bytes()).among(&solver.catalog).budget(budget);
        let Some(name) = &self.game else { return Ok(cases) };
        Ok(cases.game(&solver.catalog.find(name).map_err(|error| solver.described(&error))?))
    }

    /// The position of the text, before the question's moves.
    fn given(&self, solver: &Solver, budget: &Budget) -> Result<Position, Failure> {
        if self.moves.len() > MOST_MOVES {
            return Err(Failure::usage(format!("the page follows at most {MOST_MOVES} moves")));
        }
        let cases: Result<Vec<Case>, Error> = self.cases(solver, budget)?.take(2).collect();
        match &cases.map_err(|error| solver.described(&error))?[..] {
            [case] => Ok(case.position.clone()),
            _ => Err(Failure::usage("the text must hold exactly one position".to_owned())),
        }
    }
}

/// After an illegal move, it is the board before that move, with the reason as `refused`.
fn board(given: &Position, moves: &[&str], solver: &Solver) -> Result<Partial, Error> {
    let illegal = match given.after(moves) {
        Ok(position) => return board::board(given, &position),
        Err(error) if matches!(error.kind(), ErrorKind::IllegalMove { .. }) => error,
        Err(error) => return Err(error),
    };
    let counts = Vec::from_iter(1..=moves.len());
    let legal = counts.partition_point(|&count| given.after(&moves[..count]).is_ok());
    let (mut board, unfinished) = board::board(given, &given.after(&moves[..legal])?)?;
    board["refused"] = solver.fault(&illegal);
    Ok((board, unfinished))
}

fn listed(mut cases: Cases, solver: &Solver) -> Partial {
    let mut spent = None;
    let entry = |case: Result<Case, Error>| match case {
        Ok(Case { position, expected, line, .. }) => json!({
            "place": board::place(&position, &position),
            "label": position.to_string(),
            "expected": expected.map(|answer| answer.to_string()),
            "line": line,
        }),
        Err(error) => {
            spent = spent.take().or(Some(error.clone()).filter(Error::is_budget));
            solver.fault(&error)
        }
    };
    let shown: Vec<Value> = cases.by_ref().take(MOST_CASES).map(entry).collect();
    let (more, is_guess) = (cases.next().is_some(), !cases.notes().is_empty());
    let notes = notes::doubts(&cases);
    (json!({"cases": shown, "more": more, "notes": notes, "is_guess": is_guess}), spent)
}

fn solved(position: Position, analysis: Analysis) -> Solved {
    Solved { position, analysis, expected: None, line: 1 }
}

fn verdict(position: Position, budget: &Budget) -> Result<Partial, Error> {
    let analysis = position.distance_if_cheap(budget)?;
    let words = timed_ending(analysis.outcome, analysis.plies, &position.game());
    // As text, since JavaScript would round a number past 2^53.
    let (result, plies) = (analysis.answer.to_string(), analysis.plies);
    let mut verdict = json!(json::solved(&solved(position, analysis), Default::default()));
    (verdict["result"], verdict["ending"]) = (result.into(), words.into());
    verdict["plies"] = plies.into();
    Ok((verdict, None))
}

fn explanation(position: Position, budget: &Budget) -> Result<Partial, Error> {
    let mut why = position.explain(budget)?;
    // There may be a million, and the page asks for those that it shows.
    why.analysis.moves = Vec::new();
    let explained = json!(json::explained(&solved(position, why.analysis.clone()), &why, None));
    Ok((explained, why.analysis.unfinished))
}

/// With, for each of the game's solutions, the line of each step.
fn trace(position: &Position, budget: &Budget) -> Partial {
    let Some(trace) = position.trace(MOST_STEPS, budget) else {
        return (json!({"trace": null, "lines": []}), None);
    };
    let lines = |(_, source): &(&str, &str)| {
        Vec::from_iter(trace.steps.iter().map(|step| step.line_in(source)))
    };
    let lines = Vec::from_iter(position.game().solutions().iter().map(lines));
    (json!({"trace": json::trace(&trace), "lines": lines}), trace.unfinished)
}

//! The page's questions, and their answers.

use std::collections::HashSet;
use std::time::Duration;

use forcedwin::{Analysis, Budget, Case, Cases, Catalog, Error, ErrorKind, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{board, map};
use crate::escape::printable;
use crate::failure::Failure;
use crate::json;
use crate::solved::Solved;
use crate::text::{ending, timed_ending};

const MOST_CASES: usize = 100;
/// Playing moves out cannot be cancelled, so it must be brief.
const MOST_MOVES: usize = 10_000;
const MOST_STEPS: usize = 2000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    want: Want,
    /// A name from the catalog, and never a path.
    game: Option<String>,
    #[serde(skip)]
    catalog: Catalog,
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
    Explanation,
    Trace,
    Map,
}

pub struct Response {
    pub json: String,
    /// Whether a larger budget might say more.
    pub cut_short: bool,
}

/// An answer, and the spent budget that left part of it out.
type Partial = (Value, Option<Error>);

impl Question {
    /// Takes its game from this catalog, in place of the built-in one.
    pub fn look_in(&mut self, catalog: &Catalog) {
        self.catalog = catalog.clone();
    }

    /// The values of moves only decorate the board, so they give way sooner.
    pub fn share_of(&self, time: Duration) -> Duration {
        if self.want == Want::Moves { time / 2 } else { time }
    }

    pub fn answer(&self, budget: &Budget) -> Response {
        let (value, cut_short) = match self.work(budget) {
            Ok((value, None)) => (value, false),
            Ok((mut value, Some(spent))) => {
                value["unfinished"] = described(&spent).message.into();
                (value, true)
            }
            Err(failure) => (fault(&failure), failure.is_unknown),
        };
        Response { json: value.to_string(), cut_short }
    }

    fn work(&self, budget: &Budget) -> Result<Partial, Failure> {
        let position = || self.position(budget);
        let answered = match self.want {
            Want::Cases => listed(self.cases(budget)?),
            Want::Board => board::board(&position()?).map(|board| (board, None)),
            Want::Verdict => verdict(position()?, budget),
            Want::Moves => move_values(&position()?, budget),
            Want::Explanation => explanation(position()?, budget),
            Want::Map => map::map(&position()?, budget).map(|map| (map, None)),
            Want::Trace => Ok(match position()?.trace(MOST_STEPS, budget) {
                Some(trace) => (json!({"trace": json::trace(&trace)}), trace.unfinished),
                None => (json!({"trace": null}), None),
            }),
        };
        answered.map_err(|error| described(&error))
    }

    fn cases(&self, budget: &Budget) -> Result<Cases<'_>, Failure> {
        let cases = Cases::new(self.text.as_bytes()).among(&self.catalog).budget(budget);
        match &self.game {
            Some(name) => {
                Ok(cases.game(&self.catalog.find(name).map_err(|error| described(&error))?))
            }
            None => Ok(cases),
        }
    }

    fn position(&self, budget: &Budget) -> Result<Position, Failure> {
        if self.moves.len() > MOST_MOVES {
            return Err(Failure::usage(format!("the page follows at most {MOST_MOVES} moves")));
        }
        let cases: Result<Vec<Case>, Error> = self.cases(budget)?.take(2).collect();
        let [case] = &cases.map_err(|error| described(&error))?[..] else {
            return Err(Failure::usage("the text must hold exactly one position".to_owned()));
        };
        let moves: Vec<&str> = self.moves.iter().map(String::as_str).collect();
        case.position.after(&moves).map_err(|error| described(&error))
    }
}

fn described(error: &Error) -> Failure {
    let mut failure = Failure { line: error.line(), ..Failure::unplaced(error) };
    if matches!(error.kind(), ErrorKind::OutOfMemory { .. }) {
        failure.message += ", of which one search gets three eighths";
    }
    failure
}

fn fault(failure: &Failure) -> Value {
    json!({
        "error": printable(&failure.message),
        "unknown": failure.is_unknown,
        "line": failure.line,
        "excerpt": failure.excerpt,
    })
}

fn listed(mut cases: Cases) -> Result<Partial, Error> {
    let mut spent = None;
    let entry = |case: Result<Case, Error>| match case {
        Ok(Case { position, expected, line, .. }) => json!({
            "place": board::place(&position),
            "label": position.to_string(),
            "expected": expected.map(|answer| answer.to_string()),
            "line": line,
        }),
        Err(error) => {
            spent = spent.take().or(Some(error.clone()).filter(Error::is_budget));
            fault(&described(&error))
        }
    };
    let shown: Vec<Value> = cases.by_ref().take(MOST_CASES).map(entry).collect();
    Ok((json!({"cases": shown, "more": cases.next().is_some()}), spent))
}

fn solved(position: Position, analysis: Analysis) -> Solved {
    Solved { position, analysis, expected: None, line: 1 }
}

fn verdict(position: Position, budget: &Budget) -> Result<Partial, Error> {
    let analysis = position.distance_if_cheap(budget)?;
    let words = timed_ending(analysis.outcome, analysis.plies, &position.game());
    // As text, since JavaScript would round a number past 2^53.
    let result = analysis.answer.to_string();
    let mut verdict = json!(json::solved(&solved(position, analysis), Default::default()));
    verdict["result"] = result.into();
    verdict["ending"] = words.into();
    Ok((verdict, None))
}

/// Of the moves that the board offers.
fn move_values(position: &Position, budget: &Budget) -> Result<Partial, Error> {
    let (analysis, game) = (position.analyze_moves(budget)?, position.game());
    let offered: HashSet<String> = board::offered(position).into_iter().collect();
    let shown = analysis.moves.iter().filter(|value| offered.contains(&value.name));
    let known = shown.filter_map(|value| {
        let outcome = value.outcome?;
        let (winner, words) = (json::winner(outcome), ending(outcome, &game));
        Some(json!({"move": value.name, "winner": winner, "margin": outcome.margin, "ending": words}))
    });
    Ok((json!({"moves": Vec::from_iter(known)}), analysis.unfinished))
}

fn explanation(position: Position, budget: &Budget) -> Result<Partial, Error> {
    let mut why = position.explain(budget)?;
    // There may be a million, and the page asks for those that it shows.
    why.analysis.moves = Vec::new();
    let explained = json!(json::explained(&solved(position, why.analysis.clone()), &why, None));
    Ok((explained, why.analysis.unfinished))
}

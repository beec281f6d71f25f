//! The value of each move that the board offers.

use std::collections::HashSet;

use forcedwin::{Analysis, Budget, Error, GameInfo, Outcome, Position};
use serde_json::{Value, json};

use super::picture::Shown;
use crate::json;
use crate::text::timed_ending;

/// A heap may have more moves than any memory holds. Past this, only those on show are valued.
const MOST_VALUED_AT_ONCE: usize = 50_000;

fn has_too_many(position: &Position) -> bool {
    position.moves().nth(MOST_VALUED_AT_ONCE).is_some()
}

pub fn results(position: &Position, budget: &Budget) -> Result<(Value, Option<Error>), Error> {
    if !has_too_many(position) {
        return Ok(of_offered(position, position.analyze_moves(budget)?));
    }
    let mut known = Vec::new();
    let valued: Result<(), Error> = Shown::of(position).moves.iter().try_for_each(|name| {
        let outcome = position.after(&[name])?.analyze(budget)?.outcome;
        known.push(mark(name, outcome, None, &position.game()));
        Ok(())
    });
    Ok((json!({"moves": known}), valued.err()))
}

pub fn distances(position: &Position, budget: &Budget) -> Result<(Value, Option<Error>), Error> {
    if has_too_many(position) {
        return Ok((json!({"moves": []}), None));
    }
    Ok(of_offered(position, position.move_distances(budget)?))
}

fn of_offered(position: &Position, analysis: Analysis) -> (Value, Option<Error>) {
    let (offered, game) =
        (HashSet::<String>::from_iter(Shown::of(position).moves), position.game());
    let shown = analysis.moves.iter().filter(|value| offered.contains(&value.name));
    let known =
        shown.filter_map(|value| Some(mark(&value.name, value.outcome?, value.plies, &game)));
    (json!({"moves": Vec::from_iter(known)}), analysis.unfinished)
}

fn mark(name: &str, outcome: Outcome, plies: Option<u64>, game: &GameInfo) -> Value {
    json!({
        "move": name, "winner": json::winner(outcome), "margin": outcome.margin, "plies": plies,
        "ending": timed_ending(outcome, plies, game),
    })
}

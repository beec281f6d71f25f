//! The distance to the end, for a game whose own solver tells only who wins.

use crate::definition::play::Play;
use crate::engine::{Question, Solver};
use crate::model::{Analysis, Detail, Error, Game, Meter};

/// The analysis of `play`, with the distances that a search of its plain `rules` finds.
pub(crate) fn distance_by_rules(
    play: &impl Play,
    rules: impl Game,
    detail: Detail,
    meter: &Meter,
) -> Result<Analysis, Error> {
    let own = play.analyze(detail, meter)?;
    if own.outcome.winner.is_none() && detail == Detail::BestMove {
        return Ok(own);
    }
    let played = play.played();
    let played = Vec::from_iter(played.iter().map(String::as_str));
    let found = Solver::new(rules).answer(&played, Question::distance(detail), meter)?;
    Ok(Analysis { regions: own.regions, ..found })
}

//! Chooses the method for a position: theory first, then the sweep.

use super::play::Play;
use super::sweep::{self, Problem};
use super::theory::{self, Verdict};
use crate::analysis::Detail;
use crate::budget::Meter;
use crate::position::Tuned;
use crate::{Analysis, Error, MoveValue, Outcome};

pub fn analyze(play: &Play, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
    let Some(mover) = play.to_move() else {
        return Ok(Analysis::new(&play.game, Outcome::unscored(play.winner()), "game-over"));
    };
    let decided = |wins| Outcome::unscored(Some(if wins { mover } else { mover.opponent() }));

    let mut swept = None;
    let (verdict, method) = match theory::settle(play) {
        Some(settled) => settled,
        None => {
            let winners = swept.insert(winning_numbers(play, meter)?);
            let verdict = winners.last().copied().map_or(Verdict::EveryMoveLoses, Verdict::WinsBy);
            (verdict, "sweep")
        }
    };
    // If any move keeps a losing mover from being beaten at once, the smallest does.
    let smallest = play.free().next().map(|stock| stock.number);
    let (outcome, best) = match verdict {
        Verdict::NobodyWins => (Outcome::unscored(None), smallest),
        Verdict::EveryMoveLoses => (decided(false), smallest),
        Verdict::EveryMoveWins => (decided(true), smallest),
        Verdict::WinsBy(number) => (decided(true), Some(number)),
    };
    let mut analysis = Analysis::new(&play.game, outcome, method);
    analysis.to_move = Some(mover);
    analysis.best_move = best.map(|number| number.to_string());
    if detail == Detail::BestMove {
        return Ok(analysis);
    }

    let known = |(number, wins): (i64, Option<bool>)| match verdict {
        Verdict::WinsBy(best) if best != number => wins.map(decided),
        _ => Some(outcome),
    };
    if swept.is_none() && theory::short_move_values(play).any(|value| known(value).is_none()) {
        match winning_numbers(play, meter) {
            Ok(winners) => swept = Some(winners),
            Err(spent) => analysis.unfinished = Some(spent),
        }
    }
    meter.admit(play.free().count() as u64 * MoveValue::BYTES, 0)?;
    let value = |(number, wins): (i64, Option<bool>)| {
        let from_table = || Some(decided(swept.as_ref()?.binary_search(&number).is_ok()));
        MoveValue { name: number.to_string(), outcome: known((number, wins)).or_else(from_table) }
    };
    analysis.moves = theory::short_move_values(play).map(value).collect();
    Ok(analysis)
}

fn winning_numbers(play: &Play, meter: &Meter) -> Result<Vec<i64>, Error> {
    meter.admit(play.free().count() as u64 * Problem::BYTES_PER_STOCK, 0)?;
    let problem = Problem::new(play.free(), play.remaining, play.game.goal);
    sweep::winning_numbers(&problem, sweep::Tuning::default(), meter)
}

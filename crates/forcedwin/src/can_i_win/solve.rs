//! Chooses the method for a position: theory first, then the sweep.

use super::pairing;
use super::play::Play;
use super::sweep::{self, Problem};
use super::theory::{self, Verdict};
use crate::analysis::Detail;
use crate::budget::Meter;
use crate::position::{Tuned, number_named};
use crate::{Analysis, Error, MoveValue, Outcome};

pub fn analyze(play: &Play, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
    let Some(mover) = play.to_move() else {
        return Ok(Analysis::new(&play.game, Outcome::unscored(play.winner()), "game-over"));
    };
    let decided = |wins| Outcome::unscored(Some(if wins { mover } else { mover.opponent() }));

    let mut swept = None;
    let (verdict, method) = match theory::settle(play) {
        Some(shortcut) => (shortcut.verdict(), shortcut.method()),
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
        Verdict::EveryMoveWins => {
            (decided(true), pairing::for_mover(play).map(|(number, _)| number).or(smallest))
        }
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

/// For each of `replies` in a position that the mover loses, a number that keeps the win, or
/// `None` where the reply ends the game.
pub fn answers(lost: &Play, replies: &[i64], meter: &Meter) -> Result<Vec<Option<i64>>, Error> {
    let mut answers = vec![None; replies.len()];
    let mut open = Vec::new();
    for (index, &reply) in replies.iter().enumerate() {
        meter.check()?;
        let next = lost.after_taking(reply);
        match next.to_move().map(|_| theory::settle(&next)) {
            None => {}
            Some(Some(_)) => {
                let best = analyze(&next, Detail::BestMove, meter)?.best_move;
                answers[index] = best.as_deref().and_then(number_named);
            }
            Some(None) => open.extend(next.free().map(|stock| (index, [reply, stock.number]))),
        }
    }
    let lines: Vec<&[i64]> = open.iter().map(|(_, line)| &line[..]).collect();
    for (&(index, [_, answer]), wins) in open.iter().zip(lost_after(lost, &lines, meter)?) {
        if wins {
            answers[index] = Some(answer);
        }
    }
    Ok(answers)
}

/// The numbers with which the mover wins, smallest first.
fn winning_numbers(play: &Play, meter: &Meter) -> Result<Vec<i64>, Error> {
    meter.admit(play.free().count() as u64 * Problem::BYTES_PER_STOCK, 0)?;
    let numbers: Vec<i64> = play.free().map(|stock| stock.number).collect();
    let wins = lost_after(play, &numbers.chunks(1).collect::<Vec<_>>(), meter)?;
    Ok(numbers.into_iter().zip(wins).filter_map(|(number, wins)| wins.then_some(number)).collect())
}

fn lost_after(play: &Play, lines: &[&[i64]], meter: &Meter) -> Result<Vec<bool>, Error> {
    if lines.is_empty() {
        return Ok(Vec::new());
    }
    let problem = Problem::new(play.free(), play.remaining, play.game.goal);
    sweep::lost_after(&problem, lines, sweep::Tuning::default(), meter)
}

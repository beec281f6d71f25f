//! Values a position: by a shortcut if one applies, and otherwise move by move.

use super::method::{self, Findings, Variation};
use super::pairing;
use super::play::PoolPlay;
use super::sweep::Arena;
use super::theory::{self, Conclusion};
use crate::definition::general::distance_by_rules;
use crate::definition::{Measure, Play, Solve};
use crate::model::words::number_named;
use crate::model::{Analysis, Detail, Error, Meter, MoveValue, Outcome};

impl Solve for PoolPlay {
    fn measure(&self) -> Measure {
        Measure::Winner
    }

    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        analyze(self, detail, meter)
    }

    fn distance(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        distance_by_rules(self, self.game.clone(), detail, meter)
    }
}

pub fn analyze(play: &PoolPlay, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
    analyze_in(play, detail, detail, &mut Arena::default(), meter)
}

/// Works as hard as `effort` asks, and says as much as `detail` asks, so moves may be listed with no
/// value. Any table is laid out in `arena`.
pub fn analyze_in(
    play: &PoolPlay,
    effort: Detail,
    detail: Detail,
    arena: &mut Arena,
    meter: &Meter,
) -> Result<Analysis, Error> {
    let Some(mover) = play.to_move() else {
        return Ok(Analysis::new(&play.game, Outcome::unscored(play.winner()), "game-over"));
    };
    let decided = |wins| Outcome::unscored(Some(if wins { mover } else { mover.opponent() }));

    let mut examined = None;
    let (verdict, method) = match theory::settle(play) {
        Some(shortcut) => (shortcut.verdict(), shortcut.method()),
        None => {
            let moves = examined.insert(Moves::examine(play, effort, arena, meter)?);
            (moves.verdict()?, moves.findings.method)
        }
    };
    // If any move keeps a losing mover from being beaten at once, the smallest does.
    let smallest = play.free().next().map(|stock| stock.number);
    let (outcome, best) = match verdict {
        Conclusion::NobodyWins => (Outcome::unscored(None), smallest),
        Conclusion::EveryMoveLoses => (decided(false), smallest),
        Conclusion::EveryMoveWins => {
            (decided(true), pairing::for_mover(play).map(|(number, _)| number).or(smallest))
        }
        Conclusion::WinsBy(number) => (decided(true), Some(number)),
    };
    let mut analysis = Analysis::new(&play.game, outcome, method);
    analysis.to_move = Some(mover);
    analysis.best_move = best.map(|number| number.to_string());
    if detail == Detail::BestMove {
        return Ok(analysis);
    }

    let known = |(number, wins): (i64, Option<bool>)| match verdict {
        Conclusion::WinsBy(best) if best != number => wins.map(decided),
        _ => Some(outcome),
    };
    let mut spent = None;
    if examined.is_none() && theory::short_move_values(play).any(|value| known(value).is_none()) {
        examined =
            Moves::examine(play, effort, arena, meter).map_err(|error| spent = Some(error)).ok();
    }
    meter.admit(play.free().count() as u64 * MoveValue::BYTES, 0)?;
    let value = |(number, wins): (i64, Option<bool>)| {
        let found = || examined.as_ref()?.wins(number).map(decided);
        MoveValue::new(number.to_string(), known((number, wins)).or_else(found))
    };
    analysis.moves = theory::short_move_values(play).map(value).collect();
    if analysis.moves.iter().any(|value| value.outcome.is_none()) {
        analysis.unfinished = spent.or(examined.and_then(|moves| moves.findings.spent));
    }
    Ok(analysis)
}

/// What is found about each free number, largest first. None of them may win at once.
struct Moves {
    lines: Vec<Variation>,
    findings: Findings,
}

impl Moves {
    fn examine(
        play: &PoolPlay,
        detail: Detail,
        arena: &mut Arena,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let lines: Vec<Variation> = lines_after(play, None).collect();
        Ok(Self { findings: method::examine(play, &lines, detail, arena, meter)?, lines })
    }

    fn wins(&self, number: i64) -> Option<bool> {
        self.findings.lost[self.lines.partition_point(|line| line.last > number)]
    }

    /// The largest winning number, whichever method found it.
    fn verdict(&self) -> Result<Conclusion, Error> {
        let losing = self.findings.lost.iter().take_while(|&&wins| wins == Some(false)).count();
        match (self.findings.lost.get(losing), self.findings.spent.clone()) {
            (None, _) => Ok(Conclusion::EveryMoveLoses),
            (Some(None), Some(spent)) if losing == 0 => Err(spent),
            (Some(None), Some(spent)) => {
                Err(spent
                    .noting(format!("every number from {} up loses", self.lines[losing - 1].last)))
            }
            _ => Ok(Conclusion::WinsBy(self.lines[losing].last)),
        }
    }
}

/// A line for each number that is free in `play`, largest first.
fn lines_after(play: &PoolPlay, before: Option<i64>) -> impl Iterator<Item = Variation> {
    play.free().rev().map(move |stock| Variation { before, last: stock.number })
}

/// For each of `replies` in a position that the mover loses, a number that keeps the win, or
/// `None` where the reply ends the game.
pub fn answers(lost: &PoolPlay, replies: &[i64], meter: &Meter) -> Result<Vec<Option<i64>>, Error> {
    let (mut answers, mut lines) = (Vec::new(), Vec::new());
    for &reply in replies {
        meter.check()?;
        let next = lost.after_taking(reply);
        if next.to_move().is_some() && theory::settle(&next).is_none() {
            meter.admit(((lines.len() + next.size()) * 2 * size_of::<Variation>()) as u64, 0)?;
            lines.extend(lines_after(&next, Some(reply)));
        } else {
            let best = analyze(&next, Detail::BestMove, meter)?.best_move;
            answers.extend(best.as_deref().and_then(number_named).map(|best| (reply, best)));
        }
    }
    if !lines.is_empty() {
        let findings =
            method::examine(lost, &lines, Detail::BestMove, &mut Arena::default(), meter)?;
        findings.spent.map_or(Ok(()), Err)?;
        let winning = lines.iter().zip(findings.lost).filter(|(_, lost)| *lost == Some(true));
        answers.extend(winning.filter_map(|(line, _)| Some((line.before?, line.last))));
    }
    let answer = |&reply: &i64| answers.iter().find(|pair| pair.0 == reply).map(|pair| pair.1);
    Ok(replies.iter().map(answer).collect())
}

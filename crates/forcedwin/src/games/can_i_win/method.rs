//! Chooses between the sweep and proof search, for a position that no shortcut settles.

use super::play::PoolPlay;
use super::pool::Stock;
use super::problem::{ReducedGame, Reduction};
use super::search::{ProofSearch, SearchStop};
use super::sweep::{Arena, Sweep};
use crate::model::{Detail, Error, ErrorKind, Meter};

/// The memory for each distinct number, in the lists that the methods work from.
const BYTES_PER_STOCK: u64 = 12 * size_of::<Stock>() as u64;
/// Proof search is tried before a sweep if this many of the largest number reach the limit.
const SHORT_GAME: i64 = 5;
/// It may then look at one move for this much of the sweep's cost: about a fifth of its time.
const COST_PER_MOVE: u64 = 5;
/// A sweep that costs less is over before a search could gain anything.
const CHEAP_SWEEP: u64 = 1 << 14;

/// One or two legal moves. Under `reach`, they do not finish the game.
#[derive(Clone, Copy)]
pub struct Variation {
    pub before: Option<i64>,
    pub last: i64,
}

pub struct Findings {
    /// For each line, whether the player to move after it loses.
    pub lost: Vec<Option<bool>>,
    pub method: &'static str,
    /// The budget that left lines without a value.
    pub spent: Option<Error>,
}

/// Values the lines in order. For `Detail::BestMove`, once one is lost it may pass over those that
/// follow with the same move before.
pub fn examine(
    play: &PoolPlay,
    lines: &[Variation],
    detail: Detail,
    arena: &mut Arena,
    meter: &Meter,
) -> Result<Findings, Error> {
    let lists = (play.free().count() + lines.len()) as u64 / 2 * BYTES_PER_STOCK;
    meter.admit(lists, 0)?;
    let reduction = Reduction::new(play);
    let problem = &reduction.problem;
    let translate = |line: &Variation| {
        reduction.translate(&Vec::from_iter(line.before.into_iter().chain([line.last])))
    };
    let moves: Vec<Option<Vec<i64>>> = lines.iter().map(translate).collect();

    let mut findings =
        Findings { lost: vec![None; lines.len()], method: "proof-search", spent: None };
    let mut search = |allowance: u64| {
        let mut search =
            ProofSearch::new(problem, meter.memory_limit().saturating_sub(lists), allowance, meter);
        let mut answered = None;
        for ((line, moves), lost) in lines.iter().zip(&moves).zip(&mut findings.lost) {
            if answered != Some(line.before) {
                *lost = Some(moves.as_ref().map_or(Ok(false), |moves| search.lost_after(moves))?);
                answered =
                    (*lost == Some(true) && detail == Detail::BestMove).then_some(line.before);
            }
        }
        Ok(())
    };
    findings.spent = match Sweep::new(problem, arena, meter) {
        Ok(sweep) => match search(allowance(problem, sweep.cost())) {
            Ok(()) => None,
            Err(SearchStop::Spent(spent)) => Some(spent),
            Err(SearchStop::GaveUp) => {
                findings.method = "sweep";
                let swept = sweep.lost_after(&moves, arena, meter);
                swept.map(|lost| findings.lost = lost.into_iter().map(Some).collect()).err()
            }
        },
        Err(refusal) => {
            *arena = Arena::default();
            match (refusal.kind(), search(u64::MAX)) {
                (_, Ok(())) => None,
                (&ErrorKind::OutOfMemory { needed, limit }, Err(SearchStop::Spent(spent))) => {
                    Some(spent.for_want_of_table(needed, limit))
                }
                (_, Err(_)) => Some(refusal),
            }
        }
    };
    Ok(findings)
}

/// How long proof search may run before a sweep of this cost takes over. It depends on the
/// position alone, so the method is the same on every run.
fn allowance(problem: &ReducedGame, cost: u64) -> u64 {
    if is_short(problem) && cost > CHEAP_SWEEP { cost / COST_PER_MOVE } else { 0 }
}

pub fn is_short(problem: &ReducedGame) -> bool {
    problem.stocks.last().is_some_and(|largest| problem.limit / largest.number < SHORT_GAME)
}

//! Cases for Can I Win.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use forcedwin::Error;

use super::{Gap, Stage};
use crate::judge::case::{Case, MAXES, TOTALS};

/// Each further max more than doubles the time that a memoised search takes on all its totals.
const ALL_TOTALS_UP_TO: u8 = 15;
/// A case that takes fewer calls than this is always worth running.
const CHEAP_CALLS: u64 = 30_000;

fn small_maxes(exhaustive: bool) -> RangeInclusive<u8> {
    *MAXES.start()..=if exhaustive { *MAXES.end() } else { ALL_TOTALS_UP_TO }
}

fn large_maxes(exhaustive: bool) -> RangeInclusive<u8> {
    small_maxes(exhaustive).end() + 1..=*MAXES.end()
}

fn all_totals(maxes: RangeInclusive<u8>) -> impl Iterator<Item = Case> {
    maxes.flat_map(|max| TOTALS.map(move |total| Case::CanIWin { max, total }))
}

pub fn small(exhaustive: bool) -> Stage {
    let maxes = small_maxes(exhaustive);
    let coverage = format!("every max from 1 to {} with every total from 0 to 300", maxes.end());
    Stage { cases: all_totals(maxes).collect(), coverage }
}

pub fn large(exhaustive: bool, rng: &mut Rng) -> Result<Stage, Error> {
    let (maxes, mut cases) = (large_maxes(exhaustive), Vec::new());
    for max in maxes.clone() {
        let sum = u16::from(max) * u16::from(max + 1) / 2;
        let mut totals: BTreeSet<u16> = [0, sum - 1].into_iter().chain(sum..=300).collect();
        let (mut won, mut lost) = (Vec::new(), Vec::new());
        for total in 1..sum - 1 {
            if calls(max, total, CHEAP_CALLS) < CHEAP_CALLS {
                totals.insert(total);
            } else if (Case::CanIWin { max, total }).expected()? {
                won.push(total);
            } else {
                lost.push(total);
            }
        }
        // A lost total makes the search refute every opening, so the costliest are among those.
        totals.extend(lost.into_iter().max_by_key(|&total| calls(max, total, u64::MAX)));
        totals.extend(rng.choice(won));
        cases.extend(totals.into_iter().map(|total| Case::CanIWin { max, total }));
    }
    let coverage = format!(
        "for each max from {} to 20: every total that is quick to search, every total from the \
         pool's sum less 1 up, the lost total that costs a memoised search most, and a random won one",
        maxes.start()
    );
    Ok(Stage { cases, coverage })
}

/// The calls that the textbook search makes, up to `most`. Only its cost is used, never its answer.
pub fn calls(max: u8, total: u16, most: u64) -> u64 {
    // Plain numbers and loops, since the tests run this without optimisation.
    const UNKNOWN: u8 = 0;
    const WON: u8 = 1;
    const LOST: u8 = 2;
    fn search(free: usize, remaining: u32, memo: &mut [u8], calls_left: &mut u64) -> u8 {
        if *calls_left == 0 {
            return UNKNOWN;
        }
        *calls_left -= 1;
        let mut untried = free;
        while memo[free] == UNKNOWN {
            if untried == 0 {
                memo[free] = LOST;
                break;
            }
            let number = untried.trailing_zeros() + 1;
            let bit = 1 << (number - 1);
            untried ^= bit;
            if number >= remaining
                || search(free ^ bit, remaining - number, memo, calls_left) != WON
            {
                memo[free] = WON;
            }
        }
        memo[free]
    }
    let mut calls_left = most;
    search((1 << max) - 1, total.into(), &mut vec![UNKNOWN; 1 << max], &mut calls_left);
    most - calls_left
}

/// The same total with a smaller max, and then the same max with a smaller total.
pub fn reductions(max: u8, total: u16, exhaustive: bool) -> Vec<Case> {
    let maxes = large_maxes(exhaustive).filter(|&other| other < max);
    let by_max = maxes.map(|max| Case::CanIWin { max, total });
    by_max.chain((0..total).map(|total| Case::CanIWin { max, total })).collect()
}

pub fn gap_below(case: &Case, exhaustive: bool) -> Gap {
    let cases = all_totals(large_maxes(exhaustive)).take_while(|other| other.size() < case.size());
    Gap { cases: cases.collect(), is_whole: true }
}

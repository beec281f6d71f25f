//! Looks for a smaller case than one that failed, and knows whether it found the smallest.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::Halt;
use super::case::Case;
use super::cases::Generator;
use super::report::{Cause, Failure};
use super::run::{Mode, Runner};

/// The time for trying likely cases, and then for trying all the smaller ones in order.
const GUESSING_TIME: Duration = Duration::from_secs(15);
const SWEEPING_TIME: Duration = Duration::from_secs(30);

enum Search {
    AllPassed,
    Found(Failure),
    /// Time ran out, or a case failed in a way that says less than the failure in hand.
    Unfinished,
}

struct Shrinker<'a> {
    runner: &'a Runner<'a>,
    passed: HashSet<Case>,
    accepts_limits: bool,
}

impl Shrinker<'_> {
    fn first_failure(&mut self, mut cases: Vec<Case>, until: Instant) -> Result<Search, Halt> {
        while Instant::now() < until {
            cases.retain(|case| !self.passed.contains(case));
            let run = self.runner.run(&cases, Mode { captures: false, until: Some(until) })?;
            self.passed.extend(cases[..run.passed].iter().cloned());
            if run.passed == cases.len() {
                return Ok(Search::AllPassed);
            }
            match self.runner.confirm(&cases, &run)? {
                Some(failure) if self.accepts(&failure) => return Ok(Search::Found(failure)),
                Some(_) => break,
                None => {}
            }
        }
        Ok(Search::Unfinished)
    }

    fn accepts(&self, failure: &Failure) -> bool {
        let is_firm = failure.case.is_some() && failure.cause == Cause::Alone;
        is_firm && (self.accepts_limits || !failure.fault.is_limit())
    }
}

/// The small stage has passed, and so have the cases in `passed`.
pub fn shrink(
    runner: &Runner,
    generator: &mut Generator,
    mut failure: Failure,
    passed: HashSet<Case>,
) -> Result<Failure, Halt> {
    let mut shrinker = Shrinker { runner, passed, accepts_limits: failure.fault.is_limit() };
    if !shrinker.accepts(&failure) {
        return Ok(failure);
    }
    let until = Instant::now() + GUESSING_TIME;
    while let Some(case) = &failure.case
        && let Search::Found(smaller) = shrinker.first_failure(generator.reductions(case), until)?
    {
        failure = smaller;
    }
    let Some(case) = &failure.case else { return Ok(failure) };
    let gap = generator.gap_below(case);
    Ok(match shrinker.first_failure(gap.cases, Instant::now() + SWEEPING_TIME)? {
        Search::AllPassed => Failure { is_smallest: gap.is_whole, ..failure },
        Search::Found(smallest) => Failure { is_smallest: true, ..smallest },
        Search::Unfinished => failure,
    })
}

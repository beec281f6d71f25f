//! The cases of any game, made from its parameters and limits alone.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::domain::Sample;
use super::listing::Listing;
use super::solving::{SampleSolver, Solved};
use super::{random, reductions};
use crate::definition::test_cases::{Gap, TestCase};
use crate::model::{Answer, Error};

/// How long solving one case may take.
const USUAL_TIME: Duration = Duration::from_secs(1);
const LARGEST_TIME: Duration = Duration::from_secs(6);
/// How long the least count of a round's cases may take, where most samples are refused.
const LEAST_COUNT_TIME: Duration = Duration::from_secs(3);
/// How many samples are listed for each case that is wanted, and how many are drawn.
const LISTED_PER_CASE: usize = 40;
const DRAWN_PER_CASE: usize = 30;
/// So many cases in a row may be dropped for having the commonest answer.
const MOST_DROPPED: usize = 12;
const REDUCTIONS: Effort = Effort { least: 1, most: 400, time: Duration::from_millis(100) };
const GAP: Effort = Effort { least: 0, most: 3000, time: Duration::from_millis(500) };

/// How many cases to make. Beyond the least, more are made only within the time.
#[derive(Clone, Copy)]
pub struct Effort {
    pub least: usize,
    pub most: usize,
    pub time: Duration,
}

pub struct Rounds {
    pub solver: SampleSolver,
    rng: Rng,
    is_cancelled: fn() -> bool,
    listing: Listing,
    /// All that the listing has given so far.
    pub listed: Vec<TestCase>,
    /// The level of a listed sample that could not be solved. The listing ends there.
    stuck_at: Option<u64>,
    /// How often each answer has come in the random rounds, and a sample that has it.
    answers: HashMap<String, (usize, Sample)>,
    /// How many samples could not be solved.
    pub unknown: usize,
    /// A failed case, and its reductions that are yet to be solved.
    pending: Option<(TestCase, Vec<Sample>)>,
}

impl Rounds {
    pub fn new(solver: SampleSolver, seed: u64, is_cancelled: fn() -> bool) -> Self {
        let (listing, rng) = (Listing::new(&solver.domain), Rng::with_seed(seed));
        let (listed, stuck_at, answers, unknown, pending) = Default::default();
        Self { solver, rng, is_cancelled, listing, listed, stuck_at, answers, unknown, pending }
    }

    fn goes_on(&self, effort: Effort, made: usize, started: Instant) -> bool {
        let time =
            if made < effort.least { LEAST_COUNT_TIME.max(effort.time) } else { effort.time };
        made < effort.most && started.elapsed() < time && !(self.is_cancelled)()
    }

    pub fn has_listed_all(&self) -> bool {
        self.listing.is_done() && self.stuck_at.is_none()
    }

    /// Adds to [`listed`](Self::listed), as far as the samples below this level.
    pub fn list(&mut self, effort: Effort, below: u64) -> Result<(), Error> {
        let (started, before) = (Instant::now(), self.listed.len());
        for _ in 0..effort.most.saturating_mul(LISTED_PER_CASE).max(10_000) {
            let is_over = self.listing.is_done() || self.stuck_at.is_some();
            let (level, made) = (self.listing.level, self.listed.len() - before);
            if is_over || level >= below || !self.goes_on(effort, made, started) {
                break;
            }
            let Some(sample) = self.listing.step(&self.solver.domain) else { continue };
            // One that needs mending is another sample, which is listed in its own turn.
            if self.solver.mend(sample.clone())?.as_ref() != Some(&sample) {
                continue;
            }
            match self.solver.solve(&sample, USUAL_TIME)? {
                Solved::Case(case) => {
                    self.answers.entry(answer_of(&case)).or_default().1 = sample;
                    self.listed.push(case);
                }
                Solved::Refused => {}
                Solved::Unknown => (self.stuck_at, self.unknown) = (Some(level), self.unknown + 1),
            }
        }
        Ok(())
    }

    fn case_of(&mut self, sample: Sample, time: Duration) -> Result<(Solved, Sample), Error> {
        let Some(sample) = self.solver.mend(sample)? else { return Ok((Solved::Refused, vec![])) };
        let solved = self.solver.solve(&sample, time)?;
        self.unknown += usize::from(matches!(solved, Solved::Unknown));
        Ok((solved, sample))
    }

    /// Cases whose reach grows from one end of `reaches` to the other, with a fair share of each
    /// answer. None of them is `taken`.
    pub fn random(
        &mut self,
        effort: Effort,
        mut reaches: [f64; 2],
        taken: &HashSet<TestCase>,
    ) -> Result<Vec<TestCase>, Error> {
        let (started, mut cases, mut seen) = (Instant::now(), Vec::new(), HashSet::new());
        let (mut dropped, draws) = (0, effort.most.saturating_mul(DRAWN_PER_CASE).max(1000));
        for draw in 0..draws {
            if !self.goes_on(effort, cases.len(), started) {
                break;
            }
            let progress =
                (cases.len() as f64 / effort.most as f64).max(draw as f64 / draws as f64);
            let reach = reaches[0] * (reaches[1] / reaches[0]).powf(progress);
            let rarest = self.answers.iter().min_by_key(|&(answer, (count, _))| (count, answer));
            let sample = match rarest.filter(|_| dropped > MOST_DROPPED / 2) {
                Some((_, (_, rare))) => random::beside(&self.solver.domain, rare, &mut self.rng),
                None => random::within(&self.solver.domain, reach as u64, &mut self.rng),
            };
            match self.case_of(sample, USUAL_TIME)? {
                (Solved::Case(case), _) if taken.contains(&case) || seen.contains(&case) => {
                    dropped = dropped.min(MOST_DROPPED / 2);
                }
                (Solved::Case(case), _) if dropped < MOST_DROPPED && self.is_common(&case) => {
                    dropped += 1;
                }
                (Solved::Case(case), sample) => {
                    let (count, latest) = self.answers.entry(answer_of(&case)).or_default();
                    (*count, *latest, dropped) = (*count + 1, sample, 0);
                    seen.insert(case.clone());
                    cases.push(case);
                }
                (Solved::Refused, _) => {}
                (Solved::Unknown, _) => reaches = [(reach / 2.0).max(1.0); 2],
            }
        }
        Ok(cases)
    }

    /// Random cases whose reach grows from `least` to half the longest length. None if that is no
    /// more, or if a smaller sample could not be solved.
    pub fn middling(
        &mut self,
        effort: Effort,
        least: f64,
        taken: &HashSet<TestCase>,
    ) -> Result<Vec<TestCase>, Error> {
        let free = self.solver.domain.extents.iter().filter(|extent| extent.fixed.is_none());
        let longest = free.map(|own| *own.length.end().max(own.rows.end())).max().unwrap_or(0);
        let most = longest as f64 / 2.0;
        if most <= least || self.unknown > 0 {
            Ok(Vec::new())
        } else {
            self.random(effort, [least, most], taken)
        }
    }

    /// Whether its answer has had more than its share, in a game with only a few answers.
    fn is_common(&self, case: &TestCase) -> bool {
        let counts = || self.answers.values().map(|(count, _)| *count);
        let own = self.answers.get(&answer_of(case)).map_or(0, |(count, _)| *count);
        self.answers.len() <= 4 && own * self.answers.len() > counts().sum::<usize>() + 2
    }

    /// None if a smaller sample could not be solved.
    pub fn largest(&mut self, effort: Effort) -> Result<Vec<TestCase>, Error> {
        let (started, mut cases) = (Instant::now(), Vec::new());
        for variant in 0..effort.most.saturating_mul(DRAWN_PER_CASE) {
            if self.unknown > 0 || !self.goes_on(effort, cases.len(), started) {
                break;
            }
            let sample = random::largest(&self.solver.domain, variant as u64, &mut self.rng);
            if let (Solved::Case(case), _) = self.case_of(sample, LARGEST_TIME)?
                && !cases.contains(&case)
            {
                cases.push(case);
            }
        }
        Ok(cases)
    }

    /// The next few reductions of `failed`, smallest first. None once all have been given.
    pub fn reductions(&mut self, failed: &TestCase) -> Result<Vec<TestCase>, Error> {
        let domain = &self.solver.domain;
        let mut pending = match self.pending.take().filter(|(owner, _)| owner == failed) {
            Some((_, pending)) => pending,
            None => (failed.arguments().and_then(|arguments| domain.sample(arguments)))
                .map_or_else(Vec::new, |sample| reductions::of(domain, &sample, &mut self.rng)),
        };
        let (started, mut cases) = (Instant::now(), Vec::new());
        while self.goes_on(REDUCTIONS, cases.len(), started)
            && let Some(sample) = pending.pop()
        {
            if let (Solved::Case(case), _) = self.case_of(sample, USUAL_TIME)?
                && case.size() < failed.size()
            {
                cases.push(case);
            }
        }
        self.pending = Some((failed.clone(), pending));
        cases.sort_by_key(TestCase::size);
        Ok(cases)
    }

    /// The cases of the levels below that of `failed`, or the first of them if they are many.
    pub fn gap_below(&mut self, failed: &TestCase) -> Result<Gap, Error> {
        let level = failed.size().0;
        let mut ahead = self.listing.clone();
        for _ in 0..GAP.most * 4 {
            if ahead.level >= level || ahead.is_done() {
                break;
            }
            ahead.step(&self.solver.domain);
        }
        if ahead.level >= level {
            self.list(GAP, level)?;
        }
        let is_whole = self.stuck_at.unwrap_or(self.listing.level) >= level;
        let below = self.listed.iter().filter(|case| case.size().0 < level);
        Ok(Gap { cases: below.cloned().collect(), is_whole })
    }
}

fn answer_of(case: &TestCase) -> String {
    case.expected().map(Answer::to_string).unwrap_or_default()
}

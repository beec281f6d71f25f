//! Plans the cases of one test, or of one test set.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;

use super::problem::Problem;
use super::rounds::{Effort, Rounds};
use super::solving::SampleSolver;
use super::stage::{Stage, StageKind};
use crate::definition::test_cases::{Gap, TestCase, TestCases};
use crate::model::Error;

const fn effort(least: usize, most: usize, milliseconds: u64) -> Effort {
    Effort { least, most, time: Duration::from_millis(milliseconds) }
}

/// What a round makes.
#[derive(Clone, Copy)]
enum Round {
    Smallest,
    /// With the reach at its start and at its end.
    Random([f64; 2]),
    Largest,
    /// Between the random ones and the largest, where the limits leave room.
    Middling,
}

/// Each with its usual effort, and its effort in an exhaustive test. Two short ones come first,
/// since most faults show at once.
const ROUNDS: [(Round, Effort, Effort); 7] = [
    (Round::Smallest, effort(40, 500, 250), effort(40, 500, 250)),
    (Round::Random(SHORT), effort(20, 200, 250), effort(20, 200, 250)),
    (Round::Smallest, effort(0, 4500, 700), effort(0, 200_000, 60_000)),
    (Round::Random(SHORT), effort(0, 3000, 600), effort(0, 50_000, 30_000)),
    (Round::Random(LONGER), effort(10, 600, 700), effort(10, 10_000, 30_000)),
    (Round::Largest, effort(1, 12, 1000), effort(1, 30, 30_000)),
    (Round::Middling, effort(0, 20, 300), effort(0, 200, 20_000)),
];
const SHORT: [f64; 2] = [3.0, 12.0];
const LONGER: [f64; 2] = [12.0, 150.0];
const RANDOM: &str = "random ones of growing size, with the answers balanced";
const IN_ORDER: &str = "the smallest inputs, with none left out";

/// Makes the cases of one test.
pub struct CaseGenerator {
    problem: Problem,
    exhaustive: bool,
    /// How many stages it has given.
    given: usize,
    rounds: Rounds,
    rng: Rng,
    /// The case whose tuned reductions were given last.
    reduced: Option<TestCase>,
}

impl Problem {
    /// A maker of cases. The seed fixes every random choice, and `exhaustive` asks for many more.
    /// Once `is_cancelled` says true, it makes no more.
    pub fn generator(
        &self,
        seed: u64,
        exhaustive: bool,
        is_cancelled: fn() -> bool,
    ) -> CaseGenerator {
        let solver = SampleSolver::new(self.game(), self.domain().clone());
        let (rounds, rng) = (Rounds::new(solver, seed, is_cancelled), Rng::with_seed(seed));
        CaseGenerator { problem: self.clone(), exhaustive, given: 0, rounds, rng, reduced: None }
    }
}

impl CaseGenerator {
    /// The next stage, without cases that have `passed`. `None` after the last.
    pub fn next_stage(&mut self, passed: &HashSet<TestCase>) -> Result<Option<Stage>, Error> {
        self.given += 1;
        match self.problem.tuned() {
            Some(tuned) => self.tuned_stage(tuned),
            None => self.round(passed),
        }
    }

    fn tuned_stage(&mut self, tuned: &dyn TestCases) -> Result<Option<Stage>, Error> {
        let (kind, (cases, coverage)) = match self.given {
            1 => (StageKind::Smallest, tuned.small(self.exhaustive, &mut self.rng)),
            2 => (StageKind::Random, tuned.large(self.exhaustive, &mut self.rng)?),
            _ => return Ok(None),
        };
        let narrowed = if self.problem.is_narrowed() { "; those within the limits" } else { "" };
        Ok(Some(Stage::new(kind, self.problem.allowed(cases), &(coverage + narrowed))))
    }

    fn round(&mut self, passed: &HashSet<TestCase>) -> Result<Option<Stage>, Error> {
        let Some(&(round, usual, more)) = ROUNDS.get(self.given - 1) else { return Ok(None) };
        let (effort, rounds) = (if self.exhaustive { more } else { usual }, &mut self.rounds);
        let mut stage = match round {
            Round::Smallest => {
                rounds.list(effort, u64::MAX)?;
                let stage = Stage::new(StageKind::Smallest, rounds.listed.clone(), IN_ORDER);
                let all = rounds.has_listed_all().then(|| "every input within the limits".into());
                let listing = Some(rounds.listed.clone());
                Stage { coverage: all.unwrap_or(stage.coverage), listing, ..stage }
            }
            Round::Random(reaches) => {
                Stage::new(StageKind::Random, rounds.random(effort, reaches, passed)?, RANDOM)
            }
            Round::Middling => {
                Stage::new(StageKind::Random, rounds.middling(effort, LONGER[1], passed)?, RANDOM)
            }
            Round::Largest => Stage::new(
                StageKind::Largest,
                rounds.largest(effort)?,
                "the largest that the limits allow",
            ),
        };
        stage.cases.retain(|case| !passed.contains(case));
        stage.allowance = (!self.exhaustive).then_some((effort.least, effort.time));
        Ok(Some(stage))
    }

    /// Smaller cases that are likely to fail as `failed` does, smallest first. Asked again, it gives
    /// more, or else none.
    pub fn reductions(&mut self, failed: &TestCase) -> Result<Vec<TestCase>, Error> {
        let Some(tuned) = self.problem.tuned() else { return self.rounds.reductions(failed) };
        let is_new = self.reduced.replace(failed.clone()).as_ref() != Some(failed);
        let cases = (is_new && failed.arguments().is_none())
            .then(|| tuned.reductions(failed, self.exhaustive, &mut self.rng));
        Ok(self.problem.allowed(cases.unwrap_or_default()))
    }

    /// All that is smaller than `failed`. The first stage's cases may be left out.
    pub fn gap_below(&mut self, failed: &TestCase) -> Result<Gap, Error> {
        let gap = match self.problem.tuned() {
            _ if failed.is_beyond_limits() => {
                return Ok(Gap { cases: Vec::new(), is_whole: false });
            }
            Some(tuned) => tuned.gap_below(failed, self.exhaustive, &mut self.rng),
            None => return self.rounds.gap_below(failed),
        };
        Ok(Gap { cases: self.problem.allowed(gap.cases), ..gap })
    }

    /// Whether its cases are made for this game in particular. Those are worth shrinking for longer.
    pub fn is_tuned(&self) -> bool {
        self.problem.tuned().is_some()
    }

    /// How many inputs were left out because they could not be solved in a few seconds.
    pub fn unknown(&self) -> usize {
        self.rounds.unknown
    }

    /// Why there may be no case at all, as a sentence.
    pub fn why_none(&self) -> String {
        let limits = self.problem.limits();
        match &self.rounds.solver.objection {
            _ if self.unknown() > 0 => {
                format!("the inputs within `{limits}` are too hard to solve")
            }
            Some(objection) => {
                format!("the game refused every input tried within `{limits}`, such as {objection}")
            }
            None => format!("the problem allowed no input that was tried within `{limits}`"),
        }
    }

    /// Up to `count` different cases, smallest first: some of the smallest, random ones of growing
    /// size with a fair share of each answer, and the largest.
    pub fn test_set(&mut self, count: usize) -> Result<Vec<TestCase>, Error> {
        let mut cases = match self.problem.tuned().filter(|_| self.problem.has_tree()) {
            Some(tuned) => self.tuned_set(tuned, count)?,
            None => self.drawn_set(count)?,
        };
        cases.sort_by_key(TestCase::size);
        Ok(cases)
    }

    fn drawn_set(&mut self, count: usize) -> Result<Vec<TestCase>, Error> {
        let exactly = |count| Effort { least: count, most: count, time: Duration::from_secs(600) };
        let rounds = &mut self.rounds;
        rounds.list(exactly(count.div_ceil(8)), u64::MAX)?;
        let (mut cases, mut taken) = (Vec::new(), HashSet::new());
        let mut add = |more: Vec<TestCase>, taken: &mut HashSet<TestCase>| {
            let room = count - cases.len();
            cases.extend(more.into_iter().filter(|case| taken.insert(case.clone())).take(room));
            count - cases.len()
        };
        add(rounds.listed.clone(), &mut taken);
        add(rounds.largest(exactly(count.div_ceil(8).min(8)))?, &mut taken);
        let left =
            add(rounds.middling(exactly((count / 8).min(20)), LONGER[1], &taken)?, &mut taken);
        let drawn = rounds.random(exactly(left), [SHORT[0], LONGER[1]], &taken)?;
        // Where the limits allow few inputs, chance may miss some.
        if add(drawn, &mut taken) > 0 {
            rounds.list(exactly(count), u64::MAX)?;
            add(rounds.listed.clone(), &mut taken);
        }
        Ok(cases)
    }

    /// Takes turns among the answers, and among small and large cases.
    fn tuned_set(&mut self, tuned: &dyn TestCases, count: usize) -> Result<Vec<TestCase>, Error> {
        let (small, large) =
            (tuned.small(false, &mut self.rng), tuned.large(false, &mut self.rng)?);
        let mut pools = [small.0, large.0].map(|cases| self.problem.allowed(cases));
        pools.iter_mut().for_each(|pool| self.rng.shuffle(pool));
        let (mut cases, mut latest, mut spare) = (Vec::new(), None, Vec::new());
        while cases.len() < count {
            let side = usize::from(cases.len() % 4 > 0);
            let Some(case) = pools[side].pop().or_else(|| pools[1 - side].pop()) else { break };
            let answer = self.problem.expected(&case)?;
            if latest.as_ref() == Some(&answer) {
                spare.push(case);
            } else {
                latest = Some(answer);
                cases.push(case);
            }
        }
        cases.extend(spare.into_iter().take(count - cases.len()));
        Ok(cases)
    }
}

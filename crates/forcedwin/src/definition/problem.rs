//! A game's original problem, as a tester of solutions needs it.

use fastrand::Rng;

use super::game_info::GameInfo;
use super::position::Position;
use super::test_cases::{Gap, ProblemFacts, Stage, TestCase, TestCases};
use crate::model::{Answer, Budget, Error, Params};

/// The exercise that a game comes from: a function from a position to true or false.
///
/// ```
/// use forcedwin::GameInfo;
/// let problem = GameInfo::find("can-i-win")?.problem().unwrap();
/// let smallest = &problem.generator(0, false).small().cases[0];
/// assert_eq!(problem.params(smallest).to_string(), "max=1 total=0");
/// assert!(problem.expected(smallest)?);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
pub struct Problem {
    game: GameInfo,
    cases: &'static dyn TestCases,
}

impl GameInfo {
    /// Its original problem, if solutions to that can be tested.
    pub fn problem(&self) -> Option<Problem> {
        Some(Problem { game: self.clone(), cases: self.0.test_cases? })
    }
}

impl Problem {
    /// The game that it asks about.
    pub fn game(&self) -> &GameInfo {
        &self.game
    }

    /// Its function and its constraints.
    pub fn facts(&self) -> &'static ProblemFacts {
        self.cases.facts()
    }

    /// The arguments of the function, in order. `case` must be one of this problem's.
    pub fn params(&self, case: &TestCase) -> Params {
        self.cases.params(case)
    }

    /// The position that a case stands for.
    pub fn position(&self, case: &TestCase) -> Result<Position, Error> {
        self.game.position(self.params(case), &Budget::default())
    }

    /// The case that a position stands for. Fails if the problem does not allow it.
    pub fn case(&self, position: &Position) -> Result<TestCase, Error> {
        let has_later_moves = position.played().len() > position.play.moves_in_params();
        self.cases.case(&position.params()).filter(|_| !has_later_moves).ok_or_else(|| {
            let constraints = self.facts().constraints;
            Error::invalid(format!(
                "{position} is outside the original problem, which takes {constraints}"
            ))
        })
    }

    /// What the function must return.
    pub fn expected(&self, case: &TestCase) -> Result<bool, Error> {
        // Every case takes a few milliseconds at most, and the other cores are the solution's.
        let budget = Budget::default().time(None).threads(1);
        Ok(self.position(case)?.analyze(&budget)?.answer == Answer::Bool(true))
    }

    /// A maker of cases. The seed fixes every random choice, and `exhaustive` asks for many more.
    pub fn generator(&self, seed: u64, exhaustive: bool) -> CaseGenerator {
        CaseGenerator { cases: self.cases, exhaustive, rng: Rng::with_seed(seed) }
    }
}

/// Makes the cases of one test.
pub struct CaseGenerator {
    cases: &'static dyn TestCases,
    exhaustive: bool,
    rng: Rng,
}

impl CaseGenerator {
    /// Every case up to some size, with no gaps.
    pub fn small(&mut self) -> Stage {
        self.cases.small(self.exhaustive, &mut self.rng)
    }

    /// A choice of the cases beyond those.
    pub fn large(&mut self) -> Result<Stage, Error> {
        self.cases.large(self.exhaustive, &mut self.rng)
    }

    /// Smaller cases that are likely to fail as `case` does, smallest first.
    pub fn reductions(&mut self, case: &TestCase) -> Vec<TestCase> {
        self.cases.reductions(case, self.exhaustive, &mut self.rng)
    }

    /// All that is smaller than `case`, and not in the small stage.
    pub fn gap_below(&mut self, case: &TestCase) -> Gap {
        self.cases.gap_below(case, self.exhaustive, &mut self.rng)
    }
}

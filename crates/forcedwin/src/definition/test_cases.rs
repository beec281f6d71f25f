//! The inputs on which solutions to a game's original problem are tested.

use fastrand::Rng;

use crate::model::{Error, Params};

/// A game's original problem, and how to make its cases. `Problem` and `CaseGenerator` say what the
/// methods mean.
pub(crate) trait TestCases: Sync {
    fn facts(&self) -> &'static ProblemFacts;
    /// The arguments of the function, in order.
    fn params(&self, case: &TestCase) -> Params;
    /// `None` if the values are outside the problem's constraints.
    fn case(&self, params: &Params) -> Option<TestCase>;
    fn small(&self, exhaustive: bool, rng: &mut Rng) -> Stage;
    fn large(&self, exhaustive: bool, rng: &mut Rng) -> Result<Stage, Error>;
    fn reductions(&self, case: &TestCase, exhaustive: bool, rng: &mut Rng) -> Vec<TestCase>;
    fn gap_below(&self, case: &TestCase, exhaustive: bool, rng: &mut Rng) -> Gap;
}

/// What a judge states about a problem.
#[non_exhaustive]
pub struct ProblemFacts {
    /// The names that a solution's function may have. The judge's own comes first.
    pub function_names: [&'static str; 2],
    /// How many arguments the function takes.
    pub arguments: usize,
    /// Whether the first argument is a binary tree. All others are numbers.
    pub takes_tree: bool,
    /// The inputs that it allows, as words that follow "the problem takes".
    pub constraints: &'static str,
    /// The sentence that says what has passed, when a failing case is the smallest.
    pub all_smaller_passed: &'static str,
    /// The textbook solutions, each as its language and its source.
    pub solutions: [(&'static str, &'static str); 5],
}

/// The textbook solutions in a folder, which is named from the calling file.
macro_rules! solutions_in {
    ($folder:literal) => {
        [
            ("Python", include_str!(concat!($folder, "/solution.py"))),
            ("JavaScript", include_str!(concat!($folder, "/solution.js"))),
            ("Java", include_str!(concat!($folder, "/Solution.java"))),
            ("C++", include_str!(concat!($folder, "/solution.cpp"))),
            ("Rust", include_str!(concat!($folder, "/solution.rs"))),
        ]
    };
}
pub(crate) use solutions_in;

/// One input, always within its problem's constraints. A test may hold a million, so it is kept as
/// a few numbers that only its [`Problem`](crate::testing::Problem) can read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TestCase {
    pub(crate) size: (u8, u16),
    pub(crate) numbers: Box<[u8]>,
}

impl TestCase {
    /// Orders cases from small to large. The first number is the one that drives their cost.
    pub fn size(&self) -> (u8, u16) {
        self.size
    }
}

/// Cases that run in one process, smallest first.
pub struct Stage {
    /// The cases.
    pub cases: Vec<TestCase>,
    /// What they cover, for a report.
    pub coverage: String,
}

/// The cases that lie between the small stage and some larger case.
#[non_exhaustive]
pub struct Gap {
    /// Smallest first.
    pub cases: Vec<TestCase>,
    /// False where there are too many to list, and `cases` are only the first of them.
    pub is_whole: bool,
}

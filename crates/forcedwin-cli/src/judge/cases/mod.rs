//! Makes the cases, all within the original constraints. The seed fixes every random choice.

mod can_i_win;
mod coloring;
#[cfg(test)]
mod tests;
mod tree;

use fastrand::Rng;
use forcedwin::Error;

use super::case::{Case, Problem};

/// Cases that run in one process, smallest first.
pub struct Stage {
    pub cases: Vec<Case>,
    /// What they cover, for the report.
    pub coverage: String,
}

impl Stage {
    /// Its first few cases of each quick size, largest first. State that only grows from case to
    /// case, such as a shared pool of numbers, does no harm while the cases grow too.
    pub fn backwards(&self) -> Self {
        const LARGEST: u8 = 10;
        const OF_EACH_SIZE: usize = 60;
        let sizes = self.cases.chunk_by(|one, next| one.size().0 == next.size().0);
        let quick = sizes.filter(|cases| cases[0].size().0 <= LARGEST);
        let cases = quick.flat_map(|cases| cases.iter().take(OF_EACH_SIZE)).rev();
        Self { cases: cases.cloned().collect(), coverage: String::new() }
    }
}

pub struct Generator {
    pub problem: Problem,
    pub exhaustive: bool,
    pub rng: Rng,
}

/// The cases that lie between the small stage and some larger case.
pub struct Gap {
    pub cases: Vec<Case>,
    /// False where there are too many to list, and these are only the first of them.
    pub is_whole: bool,
}

impl Generator {
    /// Every case up to some size, with no gaps.
    pub fn small(&mut self) -> Stage {
        match self.problem {
            Problem::CanIWin => can_i_win::small(self.exhaustive),
            Problem::Coloring => coloring::small(self.exhaustive, &mut self.rng),
        }
    }

    /// A choice of the cases beyond those.
    pub fn large(&mut self) -> Result<Stage, Error> {
        match self.problem {
            Problem::CanIWin => can_i_win::large(self.exhaustive, &mut self.rng),
            Problem::Coloring => Ok(coloring::large(self.exhaustive, &mut self.rng)),
        }
    }

    /// Smaller cases that are likely to fail as `case` does, smallest first.
    pub fn reductions(&mut self, case: &Case) -> Vec<Case> {
        match case {
            Case::CanIWin { max, total } => can_i_win::reductions(*max, *total, self.exhaustive),
            Case::Coloring { root, x } => coloring::reductions(root, *x, &mut self.rng),
        }
    }

    pub fn gap_below(&mut self, case: &Case) -> Gap {
        match self.problem {
            Problem::CanIWin => can_i_win::gap_below(case, self.exhaustive),
            Problem::Coloring => coloring::gap_below(case, self.exhaustive, &mut self.rng),
        }
    }
}

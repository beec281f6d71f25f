//! Finds the exact margin of a contest by asking whether the mover can get a given share of it.

mod bitboard;
mod narrow;
mod probe;
mod set;
mod table;
#[cfg(test)]
mod tests;
mod wide;

use self::probe::Probe;
pub use self::probe::{ANY, Step, Window};
use super::contest::Contest;
use super::effort::Effort;
use crate::model::Error;

pub struct MarginSearch<'a> {
    contest: &'a Contest,
    method: Box<dyn Probe + 'a>,
}

impl<'a> MarginSearch<'a> {
    pub fn new(contest: &'a Contest, effort: &'a Effort) -> Result<Self, Error> {
        let method = wide::probe_for(contest, effort)?;
        Ok(Self { contest, method })
    }

    /// The mover's final margin, clamped to the window.
    pub fn margin(&mut self, step: Step, window: Window) -> Result<i64, Error> {
        let share = |margin: i64| (margin - self.contest.margin(0)).div_euclid(2);
        let [mut low, mut high] =
            [window[0], window[1] + 1].map(|margin| share(margin).clamp(0, self.contest.total));
        let mut need = self.method.guess(step);
        // A guess is seldom far out, so the strides begin short.
        let mut strides = [1, 1].into_iter().chain((0..).map(|power: u32| 1 << power.min(32)));
        while low < high {
            need = need.clamp(low + 1, high);
            let reached = self.method.probe(step, need)?;
            [low, high] = reached.map(|bound| bound.clamp(low, high));
            let (middle, stride) = ((low + high + 1) / 2, strides.next().unwrap_or(1));
            need =
                if low >= need { middle.min(low + stride) } else { middle.max(high + 1 - stride) };
        }
        Ok(self.contest.margin(low).clamp(window[0], window[1]))
    }

    /// The first move that gets the best margin. `None` if the contest is empty.
    pub fn move_that_keeps(&mut self, margin: i64) -> Result<Option<usize>, Error> {
        for node in self.method.moves() {
            if self.margin(Step::Take(node), [margin - 1, margin])? == margin {
                return Ok(Some(node));
            }
        }
        Ok(None)
    }
}

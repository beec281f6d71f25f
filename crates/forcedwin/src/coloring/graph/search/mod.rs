//! Finds the exact margin of a contest by asking whether the mover can get a given share of it.

mod field;
mod narrow;
mod set;
mod table;
#[cfg(test)]
mod tests;
mod wide;

use self::narrow::Narrow;
use self::wide::Wide;
use super::contest::Contest;
use super::corridors;
use super::effort::Effort;
use crate::Error;

/// The least and the greatest value of interest, or that is possible.
pub type Window = [i64; 2];
/// Wider than any margin.
pub const ANY: Window = [-(1 << 40), 1 << 40];
/// The largest contest that bit sets hold.
const MOST_NARROW: usize = 1024;

/// How the mover begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Best,
    Take(usize),
    Pass,
}

/// Shares are the mover's.
trait Method {
    /// Bounds on the share that both lie below `need`, or both at or above it.
    fn probe(&mut self, step: Step, need: i64) -> Result<Window, Error>;
    /// A share to ask for first.
    fn guess(&self, step: Step) -> i64;
    /// The mover's moves, likeliest first. The order depends on the contest alone.
    fn moves(&self) -> Vec<usize>;
}

pub struct Search<'a> {
    contest: &'a Contest,
    method: Box<dyn Method + 'a>,
}

impl<'a> Search<'a> {
    pub fn new(contest: &'a Contest, effort: &'a Effort) -> Result<Self, Error> {
        let wide = Wide { contest, small: MOST_NARROW, effort };
        let method: Box<dyn Method> = match contest.len() {
            _ if corridors::value(contest).is_some() => Box::new(wide),
            ..=64 => Box::new(Narrow::<1>::new(contest, effort)?),
            65..=128 => Box::new(Narrow::<2>::new(contest, effort)?),
            129..=256 => Box::new(Narrow::<4>::new(contest, effort)?),
            257..=MOST_NARROW => Box::new(Narrow::<16>::new(contest, effort)?),
            _ => Box::new(wide),
        };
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

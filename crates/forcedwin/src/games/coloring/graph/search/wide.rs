//! Values a contest that is too large for bit sets, or that needs no search. It plays moves until
//! what remains is small enough, or has a formula.
//!
//! Only the line of play is kept, and each position is made afresh from it, so memory stays linear.

use super::narrow::Narrow;
use super::probe::{Probe, Step, Window};
use crate::games::coloring::graph::contest::Contest;
use crate::games::coloring::graph::corridors;
use crate::games::coloring::graph::effort::Effort;
use crate::model::Error;

/// The largest contest that bit sets hold.
pub const MOST_NARROW: usize = 1024;

/// The quickest search that can hold the contest.
pub fn probe_for<'a>(
    contest: &'a Contest,
    effort: &'a Effort,
) -> Result<Box<dyn Probe + 'a>, Error> {
    let wide = Wide { contest, small: MOST_NARROW, effort };
    Ok(match contest.len() {
        _ if corridors::value(contest).is_some() => Box::new(wide),
        ..=64 => Box::new(Narrow::<1>::new(contest, effort)?),
        65..=128 => Box::new(Narrow::<2>::new(contest, effort)?),
        129..=256 => Box::new(Narrow::<4>::new(contest, effort)?),
        257..=MOST_NARROW => Box::new(Narrow::<16>::new(contest, effort)?),
        _ => Box::new(wide),
    })
}

pub struct Wide<'a> {
    pub contest: &'a Contest,
    /// The size of contest that it hands on.
    pub small: usize,
    pub effort: &'a Effort<'a>,
}

/// The formula's move, and otherwise the nearest to the opponent, comes first.
fn ranked(contest: &Contest) -> Vec<usize> {
    let best = corridors::value(contest).and_then(|value| value.best);
    let distances = contest.links.distances(contest.frontier(contest.mover.opponent()));
    let mut moves: Vec<usize> = contest.frontier(contest.mover).collect();
    moves.sort_by_key(|&node| (Some(node) != best, distances[node]));
    moves
}

impl Wide<'_> {
    /// Bounds on the first mover's share once `rest` is left, if they are enough to judge `need`.
    fn settle(&self, rest: &Contest, need: i64) -> Result<Option<Window>, Error> {
        let secured = rest.secured[self.contest.mover as usize];
        let (need, same_mover) = (need - secured, rest.mover == self.contest.mover);
        let [low, high] = if let Some(value) = corridors::value(rest) {
            [value.share; 2]
        } else if need <= 0 || need > rest.total {
            [0, rest.total]
        } else if rest.len() <= self.small {
            let need = if same_mover { need } else { rest.total - need + 1 };
            probe_for(rest, self.effort)?.probe(Step::Best, need)?
        } else {
            return Ok(None);
        };
        let bounds = if same_mover { [low, high] } else { [rest.total - high, rest.total - low] };
        Ok(Some(bounds.map(|share| secured + share)))
    }
}

impl Probe for Wide<'_> {
    fn probe(&mut self, step: Step, need: i64) -> Result<Window, Error> {
        let mut line = match step {
            Step::Best => Vec::new(),
            Step::Take(node) => vec![Some(node)],
            Step::Pass => vec![None],
        };
        // For each move that the search has added to the line, its rank among its rivals.
        let mut ranks: Vec<usize> = Vec::new();
        // The weakest of the lines that reach `need`, and the strongest of those that do not.
        let (mut low, mut high) = (self.contest.total, 0);
        loop {
            let mut rest = self.contest.after(&line, self.effort)?;
            let mut next = (0, None);
            if let Some(bounds) = self.settle(&rest, need)? {
                if ranks.is_empty() {
                    return Ok(bounds);
                }
                let reached = bounds[0] >= need;
                if reached {
                    low = low.min(bounds[0]);
                } else {
                    high = high.max(bounds[1]);
                }
                while next.1.is_none() {
                    let Some(rank) = ranks.pop() else {
                        return Ok(if reached { [low, self.contest.total] } else { [0, high] });
                    };
                    line.pop();
                    let mover_is_content = reached == line.len().is_multiple_of(2);
                    if !mover_is_content {
                        rest = self.contest.after(&line, self.effort)?;
                        next = (rank + 1, ranked(&rest).get(rank + 1).copied());
                    }
                }
            } else {
                next.1 = ranked(&rest).first().copied();
            }
            ranks.push(next.0);
            line.push(next.1.map(|node| rest.origins[node] as usize));
        }
    }

    /// Little but a quick walling-off can be proved on a large contest, and half shows whose.
    fn guess(&self, _: Step) -> i64 {
        self.contest.total / 2
    }

    fn moves(&self) -> Vec<usize> {
        ranked(self.contest)
    }
}

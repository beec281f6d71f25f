//! Chooses x or y within one component. Margins are the chooser's, and count that component alone.

use super::contest::Contest;
use super::effort::Effort;
use super::prospects::{self, Prospect};
use super::search::{MarginSearch, Step, Window};
use super::symmetry::Classes;
use crate::games::coloring::board::Adjacency;
use crate::model::{Error, Player};

/// The choice of y if there is an x, and otherwise of x.
pub struct Opening<'a> {
    links: &'a Adjacency,
    x: Option<usize>,
    prospects: Vec<Prospect>,
    effort: &'a Effort<'a>,
}

impl<'a> Opening<'a> {
    pub fn new(links: &'a Adjacency, x: Option<usize>, effort: &'a Effort) -> Result<Self, Error> {
        let prospects = match x {
            None => prospects::for_each_x(links, effort)?,
            Some(x) => prospects::for_each_y(links, x, effort)?,
        };
        Ok(Self { links, x, prospects, effort })
    }

    fn choices(&self) -> impl Iterator<Item = usize> {
        (0..self.links.len()).filter(|&node| Some(node) != self.x)
    }

    fn bounds(&self, node: usize) -> Window {
        let Prospect { least, most, .. } = self.prospects[node];
        [least, most].map(|nodes| 2 * i64::from(nodes) - self.links.len() as i64)
    }

    /// The best margin, clamped to the window, and a move that gets it if it is above the low end.
    pub fn best(&self, [mut low, high]: Window) -> Result<(i64, Option<usize>), Error> {
        let mut best = None;
        for node in self.choices() {
            if self.bounds(node)[0] > low {
                (low, best) = (self.bounds(node)[0], Some(node));
            }
        }
        if low >= high {
            return Ok((high, best));
        }
        let mut classes = Classes::new(self.links, self.x);
        for node in self.hopefuls(low)? {
            let most = high.min(self.bounds(node)[1]);
            if most <= low {
                continue;
            }
            self.effort.step(self.links.len())?;
            if classes.twin(node).is_none() {
                let margin = self.margin(node, [low, most], best)?;
                if margin > low {
                    (low, best) = (margin, Some(node));
                }
            }
        }
        Ok((low, best))
    }

    /// The moves that may beat `low`. A good x is central, and a good y is nearer than x to much.
    fn hopefuls(&self, low: i64) -> Result<Vec<usize>, Error> {
        let from_x = self.x.map(|x| self.links.distances([x]));
        let mut ranked = Vec::new();
        for node in self.choices() {
            if self.prospects[node].outdone || self.bounds(node)[1] <= low {
                continue;
            }
            self.effort.step(self.links.len())?;
            let distances = self.links.distances([node]);
            let drawback: i64 = match &from_x {
                None => distances.into_iter().map(i64::from).sum(),
                Some(from_x) => distances.iter().zip(from_x).map(|(y, x)| y.cmp(x) as i64).sum(),
            };
            ranked.push((drawback, node));
        }
        ranked.sort_unstable();
        Ok(ranked.into_iter().map(|(_, node)| node).collect())
    }

    /// The margin of one move, clamped to the window. Against an x, blue tries `likely` first.
    fn margin(
        &self,
        node: usize,
        [low, high]: Window,
        likely: Option<usize>,
    ) -> Result<i64, Error> {
        let red_margin = |x, y, window| {
            let coloured = [(x, Player::First), (y, Player::Second)];
            let contest = Contest::on(self.links, coloured, Player::First, self.effort)?;
            MarginSearch::new(&contest, self.effort)?.margin(Step::Best, window)
        };
        if let Some(x) = self.x {
            return Ok(-red_margin(x, node, [-high, -low])?);
        }
        if let Some(y) = likely.filter(|&y| y != node)
            && red_margin(node, y, [low, low + 1])? == low
        {
            return Ok(low);
        }
        Ok(-Opening::new(self.links, Some(node), self.effort)?.best([-high, -low])?.0)
    }

    /// Each node's margin, or `cap` if that is less. Once the budget is `spent`, only those that
    /// need no search are given.
    pub fn margins(&self, cap: i64, spent: &mut Option<Error>) -> Vec<Option<i64>> {
        let (mut margins, mut classes) = (vec![None; self.links.len()], None);
        for node in self.choices() {
            let [low, high] = self.bounds(node).map(|margin| margin.min(cap));
            if low == high {
                margins[node] = Some(low);
            } else if spent.is_none() {
                let classes = classes.get_or_insert_with(|| Classes::new(self.links, self.x));
                let found = self.effort.step(self.links.len()).and_then(|()| {
                    let known = classes.twin(node).and_then(|twin| margins[twin]);
                    known.map_or_else(|| self.margin(node, [low, high], None), Ok)
                });
                margins[node] = found.map_err(|error| *spent = Some(error)).ok();
            }
        }
        margins
    }
}

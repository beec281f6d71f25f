//! What is left to fight for: the free nodes that both colours can reach.
//!
//! Every component of a contest touches both colours, so both can move until it is empty.

use super::cuts::Cuts;
use super::effort::Effort;
use crate::games::coloring::board::Adjacency;
use crate::model::{Error, Player};

/// The colours that a free node is next to, one bit each, or else [`TAKEN`].
pub type Touch = u8;
pub const BOTH: Touch = 3;
pub const TAKEN: Touch = 4;

pub fn touch_of(player: Player) -> Touch {
    1 << player as u8
}

pub struct Contest {
    pub links: Adjacency,
    /// Each node counts for itself, and for all that can be reached only through it.
    pub weights: Vec<u32>,
    pub touches: Vec<Touch>,
    /// Each node's number in the graph that the contest was made from, in order.
    pub origins: Vec<u32>,
    /// What each colour has taken of that graph, or alone can reach.
    pub secured: [i64; 2],
    pub total: i64,
    pub mover: Player,
}

impl Contest {
    /// On a whole board, once these nodes are coloured.
    pub fn on(
        links: &Adjacency,
        coloured: impl IntoIterator<Item = (usize, Player)>,
        mover: Player,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let (weights, touches) = (vec![1; links.len()], vec![0; links.len()]);
        Self::new(links, weights, touches, coloured, mover, effort)
    }

    /// After turns that alternate from the mover's. `None` is a pass.
    pub fn after(&self, line: &[Option<usize>], effort: &Effort) -> Result<Self, Error> {
        let mover = |turn: usize| [self.mover, self.mover.opponent()][turn % 2];
        let coloured = line.iter().enumerate().filter_map(|(turn, &at)| Some((at?, mover(turn))));
        let (weights, touches) = (self.weights.clone(), self.touches.clone());
        Self::new(&self.links, weights, touches, coloured, mover(line.len()), effort)
    }

    pub fn new(
        links: &Adjacency,
        mut weights: Vec<u32>,
        mut touches: Vec<Touch>,
        coloured: impl IntoIterator<Item = (usize, Player)>,
        mover: Player,
        effort: &Effort,
    ) -> Result<Self, Error> {
        effort.step(links.len())?;
        let mut secured = [0; 2];
        for (node, player) in coloured {
            secured[player as usize] += i64::from(weights[node]);
            touches[node] = TAKEN;
            for other in links.neighbours(node) {
                touches[other] = (touches[other] | touch_of(player)).min(TAKEN);
            }
        }

        // A node's host is the node that it is counted with: itself, if it stays.
        const NONE: u32 = u32::MAX;
        let (mut cuts, mut hosts) = (Cuts::new(links.len()), vec![NONE; links.len()]);
        let (open, touched) = (|at: usize| touches[at] != TAKEN, |at: usize| touches[at] != 0);
        for root in (0..links.len()).filter(|&root| open(root) && touched(root)) {
            if cuts.has_seen(root) {
                continue;
            }
            let before = cuts.explore(root, links, open, touched, effort)?;
            let sides = cuts.nodes(before).fold(0, |sides, node| sides | touches[node]);
            if sides != BOTH {
                let weight: u32 = cuts.nodes(before).map(|node| weights[node]).sum();
                secured[sides.ilog2() as usize] += i64::from(weight);
                continue;
            }
            hosts[root] = root as u32;
            for node in cuts.nodes(before + 1) {
                let parent = cuts.parent(node);
                if hosts[parent] as usize != parent || cuts.is_cut_off(node) {
                    hosts[node] = hosts[parent];
                    weights[hosts[node] as usize] += weights[node];
                } else {
                    hosts[node] = node as u32;
                }
            }
        }
        drop(cuts);

        let origins =
            Vec::from_iter((0..links.len() as u32).filter(|&at| hosts[at as usize] == at));
        let (kept, mut numbers) = (|| origins.iter().map(|&node| node as usize), hosts);
        numbers.fill(NONE);
        kept().zip(0..).for_each(|(node, number)| numbers[node] = number);
        let (numbers, touches) = (&numbers, &touches);
        // An edge between two nodes that both colours touch lets nobody in.
        let row = |node: usize| {
            let matters =
                move |&at: &usize| numbers[at] != NONE && touches[at] & touches[node] != BOTH;
            links.neighbours(node).filter(matters).map(|other| numbers[other] as usize)
        };
        Ok(Self {
            links: kept().map(row).collect(),
            weights: kept().map(|node| weights[node]).collect(),
            touches: kept().map(|node| touches[node]).collect(),
            total: kept().map(|node| i64::from(weights[node])).sum(),
            origins,
            secured,
            mover,
        })
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    /// The nodes that `player` may take.
    pub fn frontier(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&node| self.touches[node] & touch_of(player) != 0)
    }

    /// The mover's final margin, given their share of the contest.
    pub fn margin(&self, share: i64) -> i64 {
        (self.secured[0] - self.secured[1]) * self.mover.sign() + 2 * share - self.total
    }
}

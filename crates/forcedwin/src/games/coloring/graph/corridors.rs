//! Values a contest in linear time if it consists of separate paths from one colour to the other,
//! which is what a tree between them comes to.

use std::cmp::Reverse;

use super::contest::Contest;

pub struct Corridors {
    /// What the mover gets.
    pub share: i64,
    /// A move that gets it, unless the contest is empty.
    pub best: Option<usize>,
}

/// Each side keeps its half of every path, and they take turns to claim the heaviest middle node.
pub fn value(contest: &Contest) -> Option<Corridors> {
    let ways = |node| contest.links.row(node).len() + contest.touches[node].count_ones() as usize;
    if (0..contest.len()).any(|node| ways(node) != 2) {
        return None;
    }
    let (mut share, mut middles, mut weights) = (0, Vec::new(), Vec::new());
    for entrance in contest.frontier(contest.mover) {
        weights.clear();
        let (mut last, mut next) = (entrance, Some(entrance));
        while let Some(node) = next {
            weights.push(contest.weights[node]);
            (last, next) = (node, contest.links.neighbours(node).find(|&other| other != last));
        }
        let half = weights.len() / 2;
        share += weights[..half].iter().sum::<u32>();
        middles.push((if weights.len() % 2 == 1 { weights[half] } else { 0 }, entrance));
    }
    middles.sort_by_key(|&(weight, _)| Reverse(weight));
    share += middles.iter().step_by(2).map(|&(weight, _)| weight).sum::<u32>();
    Some(Corridors { share: share.into(), best: middles.first().map(|&(_, entrance)| entrance) })
}

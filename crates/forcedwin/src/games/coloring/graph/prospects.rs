//! What cut nodes and bridges tell of every x or every y of a connected graph, in linear time.

use super::cuts::Cuts;
use super::effort::Effort;
use crate::games::coloring::board::Adjacency;
use crate::model::Error;

/// What is known of a move without search.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    /// The least and the most nodes that the move may bring its player.
    pub least: u32,
    pub most: u32,
    /// Some move that is not outdone is at least as good.
    pub outdone: bool,
}

/// Blue can take any region behind a bridge, and never more than the largest region.
pub fn for_each_x(links: &Adjacency, effort: &Effort) -> Result<Vec<Prospect>, Error> {
    let all = links.len() as u32;
    let centre = {
        let cuts = Cuts::from(0, links, effort)?;
        let sizes = cuts.sizes();
        cuts.nodes(0).rfind(|&node| 2 * sizes[node] > all).unwrap_or(0)
    };
    let cuts = Cuts::from(centre, links, effort)?;
    let sizes = cuts.sizes();
    let mut prospects = vec![Prospect { least: all, most: all - 1, outdone: false }; links.len()];
    // For each node, the region on the centre's side of it.
    let mut upper = vec![all - 1; links.len()];
    for node in cuts.nodes(1) {
        let (parent, size) = (cuts.parent(node), sizes[node]);
        prospects[node].outdone = prospects[parent].outdone;
        if cuts.is_cut_off(node) {
            upper[parent] -= size;
            prospects[parent].least = prospects[parent].least.min(all - size);
            prospects[node].outdone |= 2 * size <= all;
        }
        if cuts.is_behind_bridge(node) {
            prospects[parent].most = prospects[parent].most.min(all - size);
            prospects[node].most = size;
        }
    }
    for (prospect, upper) in prospects.iter_mut().zip(upper) {
        prospect.least = prospect.least.min(all - upper);
    }
    Ok(prospects)
}

/// Blue gets at most the region of y. Where only bridges lead from x to y, the colours meet halfway
/// as on a tree. The entry for x is nothing.
pub fn for_each_y(links: &Adjacency, x: usize, effort: &Effort) -> Result<Vec<Prospect>, Error> {
    let cuts = Cuts::from(x, links, effort)?;
    let sizes = cuts.sizes();
    let mut prospects = vec![Prospect::default(); links.len()];
    // The way from x, and whether it is all bridges as far as each node.
    let mut trail = vec![(x as u32, true)];
    for y in cuts.nodes(1) {
        let parent = cuts.parent(y);
        while trail.pop_if(|last| last.0 as usize != parent).is_some() {}
        let depth = trail.len();
        let by_bridges = trail[depth - 1].1 && cuts.is_behind_bridge(y);
        trail.push((y as u32, by_bridges));
        let behind = |step: usize| sizes[trail[step].0 as usize];
        let (least, most) = if by_bridges {
            (behind(depth / 2 + 1), behind(depth / 2 + 1))
        } else {
            (1, behind(1))
        };
        let outdone = prospects[parent].outdone || parent != x && cuts.is_cut_off(y);
        prospects[y] = Prospect { least, most, outdone };
    }
    Ok(prospects)
}

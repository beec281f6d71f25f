//! Finds first moves that a symmetry of a connected graph makes alike. To miss one only costs time.

use hashbrown::HashMap;

use crate::games::coloring::board::{Adjacency, FAR};

/// The search for one symmetry gives up after this many steps for each node and edge.
const PATIENCE: usize = 32;
/// A node is tried against this many others that look the same.
const MOST_TRIED: usize = 4;

/// Sorts nodes into classes that are alike once x, if there is one, is taken.
pub struct Classes<'a> {
    links: &'a Adjacency,
    /// All 0 without an x.
    from_x: Vec<u32>,
    /// The first node of each class, by what a symmetry cannot change.
    leaders: HashMap<(u32, usize, u64), Vec<usize>>,
}

impl<'a> Classes<'a> {
    pub fn new(links: &'a Adjacency, x: Option<usize>) -> Self {
        let from_x = x.map_or_else(|| vec![0; links.len()], |x| links.distances([x]));
        Self { links, from_x, leaders: HashMap::new() }
    }

    /// An earlier node that is like this one. If there is none, it begins a class.
    pub fn twin(&mut self, node: usize) -> Option<usize> {
        let distances = self.links.distances([node]);
        let spread = distances.iter().zip(&self.from_x).fold(0_u64, |sum, (&own, &other)| {
            sum.wrapping_add(u64::from(own) * u64::from(own + other))
        });
        let looks = (self.from_x[node], self.links.row(node).len(), spread);
        let mut alike = self.leaders.get(&looks).into_iter().flatten().take(MOST_TRIED);
        let twin = alike.find(|&&leader| self.maps(leader, node, &distances)).copied();
        if twin.is_none() {
            self.leaders.entry(looks).or_default().push(node);
        }
        twin
    }

    /// Looks for a one-to-one map that keeps x and every edge, and takes `start` to `goal`.
    fn maps(&self, start: usize, goal: usize, from_goal: &[u32]) -> bool {
        let links = self.links;
        let mut from_start = vec![FAR; links.len()];
        let order = links.flood(vec![start as u32], &mut from_start);
        let (mut images, mut used) = (vec![FAR; links.len()], vec![false; links.len()]);
        let mut tried = vec![0_u32; links.len()];
        let (mut placed, mut work) = (0, 0);
        while work < PATIENCE * (links.len() + links.edge_count()) {
            let Some(node) = order.get(placed).map(|&node| node as usize) else { return true };
            if images[node] != FAR {
                used[std::mem::replace(&mut images[node], FAR) as usize] = false;
            }
            let known = || links.neighbours(node).map(|at| images[at]).filter(|&at| at != FAR);
            let first = [goal as u32];
            let choices = known().next().map_or(&first[..], |image| links.row(image as usize));
            work += links.row(node).len();
            let Some(image) = choices.get(tried[placed] as usize).map(|&at| at as usize) else {
                tried[placed] = 0;
                let Some(back) = placed.checked_sub(1) else { return false };
                placed = back;
                continue;
            };
            tried[placed] += 1;
            if !used[image]
                && (from_start[node], self.from_x[node]) == (from_goal[image], self.from_x[image])
                && links.row(node).len() == links.row(image).len()
                && known().all(|other| links.row(image).binary_search(&other).is_ok())
            {
                (images[node], used[image]) = (image as u32, true);
                placed += 1;
            }
        }
        false
    }
}

//! Chooses the nodes to draw: a connected window around x, with the rest folded and counted.

use std::collections::BTreeSet;
use std::iter::successors;

use super::play::TreePlay;
use super::regions::{self, Cut};
use crate::definition::picture::{Picture, Spot, lay_out};
use crate::definition::{Description, Draw, Play};
use crate::games::coloring::board::{Grid, Tree};
use crate::games::coloring::grid_picture::of_grid;
use crate::games::coloring::wording;

/// The ancestors of x that a window shows, at the least.
const ABOVE_X: usize = 3;

impl Draw for TreePlay {
    fn picture(&self, most: usize) -> Picture {
        picture(self, most)
    }

    fn status(&self, _: &Description) -> Option<String> {
        Some(wording::status(self.counts(), self.tree.len()))
    }
}

fn picture(play: &TreePlay, most: usize) -> Picture {
    let tree = &*play.tree;
    if let Some(Ok(grid)) = Grid::of(&tree.given) {
        let choices = play.to_move().into_iter().flat_map(|mover| play.choices(mover));
        return of_grid(grid, &play.history, choices, |node| play.owner(node), most);
    }
    let x = play.history.first().copied();
    let cut = x.map(|x| regions::around(tree, x));
    let nodes = window(tree, x.unwrap_or(0), cut.as_ref(), most);
    let cut = cut.filter(|_| play.history.len() == 1);

    let (mut spots, mut leans) = (Vec::new(), Vec::new());
    let above = tree.len() - tree.size(nodes[0]);
    if above > 0 {
        spots.push(Spot { nodes: above as u64, ..Spot::default() });
        leans.push(0);
    }
    let first = spots.len();
    let spot_of = |node| nodes.binary_search(&node).ok().map(|index| first + index);
    let mut hidden: Vec<usize> = nodes.iter().map(|&node| tree.size(node) - 1).collect();
    // In a binary tree, the sum of the sides of the children that are not drawn.
    let mut hidden_lean: Vec<isize> = nodes.iter().map(|&node| tree.child_sides(node)).collect();
    for &node in &nodes {
        let parent = tree.parent(node).map(|up| spot_of(up).unwrap_or(0));
        if let Some(index) = parent.and_then(|spot| spot.checked_sub(first)) {
            hidden[index] -= tree.size(node);
            hidden_lean[index] -= tree.side(node);
        }
        let tags = play.history.iter().zip(["x", "y"]);
        spots.push(Spot {
            name: Some(tree.labels()[node].to_string()),
            nodes: 1,
            parent,
            owner: play.owner(node),
            tag: tags.into_iter().find(|&(&played, _)| played == node).map(|(_, tag)| tag),
            ..Spot::default()
        });
        leans.push(tree.side(node));
    }
    for (index, &count) in hidden.iter().enumerate().filter(|&(_, &count)| count > 0) {
        spots.push(Spot { nodes: count as u64, parent: Some(first + index), ..Spot::default() });
        leans.push(hidden_lean[index]);
    }
    lay_out(&mut spots, &leans);

    let Some((cut, x)) = cut.zip(x) else { return Picture::Tree { spots, regions: Vec::new() } };
    let region_of =
        |gate| cut.gates.iter().position(|&each| each == gate).or(Some(cut.gates.len() - 1));
    for spot in (0..spots.len()).filter(|&spot| Some(spot) != spot_of(x)) {
        spots[spot].region = match spots[spot].parent {
            None => region_of(tree.parent(x)),
            up if up == spot_of(x) => region_of(nodes.get(spot - first).copied()),
            Some(up) => spots[up].region,
        };
    }
    Picture::Tree { spots, regions: cut.regions }
}

/// About `most` nodes, in order. They hold `focus` and the nodes at which its regions begin.
fn window(tree: &Tree, focus: usize, cut: Option<&Cut>, most: usize) -> Vec<usize> {
    if tree.len() <= most {
        return (0..tree.len()).collect();
    }
    let upward = || successors(Some(focus), |&node| tree.parent(node));
    let mut chosen: BTreeSet<usize> = upward().take(1 + ABOVE_X.min(most / 4)).collect();
    chosen.extend(cut.iter().flat_map(|cut| cut.gates.iter().flatten()));
    for node in chosen.first().map_or(0, |top| top + 1)..tree.len() {
        if chosen.len() >= most {
            break;
        }
        if tree.parent(node).is_some_and(|up| chosen.contains(&up)) {
            chosen.insert(node);
        }
    }
    // Near a leaf there is room to spare, which shows more of the way to the root.
    for node in upward().take(most) {
        if chosen.len() < most {
            chosen.insert(node);
        }
    }
    chosen.into_iter().collect()
}

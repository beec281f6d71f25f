//! Chooses the nodes of a graph to draw: all of them, or a window on where the play is.

use super::play::GraphPlay;
use crate::definition::graph_layout::{self, MOST_LAID_OUT};
use crate::definition::picture::Picture;
use crate::definition::{Description, Draw};
use crate::games::coloring::grid_picture::{edges_among, of_grid, spot};
use crate::games::coloring::wording;
use crate::model::Player;

impl Draw for GraphPlay {
    fn picture(&self, most: usize) -> Picture {
        picture(self, most)
    }

    fn status(&self, _: &Description) -> Option<String> {
        let red = self.history.iter().filter(|&&(_, player)| player == Player::First).count();
        Some(wording::status([red, self.history.len() - red], self.graph.len()))
    }
}

fn picture(play: &GraphPlay, most: usize) -> Picture {
    let played: Vec<usize> = play.history.iter().map(|&(node, _)| node).collect();
    if let Some(grid) = play.graph.grid() {
        return of_grid(grid, &played, play.choices(), |node| play.owner(node), most);
    }
    let nodes = window(play, &played, most.clamp(1, MOST_LAID_OUT));
    let edges = edges_among(&nodes, |node| play.graph.neighbours(node));
    let places = nodes.iter().zip(graph_layout::places(nodes.len(), &edges));
    let spots =
        places.map(|(&node, at)| spot(node, play.name(node), at, &played, play.owner(node)));
    let left_out = (play.graph.len() - nodes.len()) as u64;
    Picture::Graph { spots: spots.collect(), edges, is_grid: false, left_out }
}

/// Up to `most` nodes, in order: those nearest to the last moves and to the legal ones.
fn window(play: &GraphPlay, played: &[usize], most: usize) -> Vec<usize> {
    let graph = &play.graph;
    let legal = play.choices().take(if played.len() < 2 { 0 } else { most.div_ceil(2) });
    let mut offered: Box<dyn Iterator<Item = usize>> =
        Box::new(legal.chain(played.iter().rev().take(2).copied()));
    let (mut chosen, mut expanded) = (Vec::new(), 0);
    let mut any = 0..graph.len();
    while chosen.len() < most {
        let node = match (offered.next(), chosen.get(expanded)) {
            (None, Some(&node)) => {
                (offered, expanded) = (graph.neighbours(node), expanded + 1);
                continue;
            }
            (next, _) => next.or_else(|| any.next()),
        };
        match node {
            Some(node) if !chosen.contains(&node) => chosen.push(node),
            Some(_) => {}
            None => break,
        }
    }
    chosen.sort_unstable();
    chosen
}

//! Chooses the nodes of a graph to draw: all of them, or a window on where the play is.

use super::super::grid::Grid;
use super::play::Play;
use super::{Form, layout};
use crate::Player;
use crate::picture::SPACING;
use crate::picture::{Picture, Spot};

/// More nodes of a general graph than this are a tangle, and slow to lay out.
const MOST_LAID_OUT: usize = 64;

pub fn picture(play: &Play, most: usize) -> Picture {
    let played: Vec<usize> = play.history.iter().map(|&(node, _)| node).collect();
    if let Form::Grid(grid) = play.graph.form {
        return of_grid(grid, &played, play.choices(), |node| play.owner(node), most);
    }
    let nodes = window(play, &played, most.clamp(1, MOST_LAID_OUT));
    let edges = edges_among(&nodes, |node| play.graph.neighbours(node));
    let places = nodes.iter().zip(layout::places(nodes.len(), &edges));
    let spots =
        places.map(|(&node, at)| spot(node, play.name(node), at, &played, play.owner(node)));
    let left_out = (play.graph.len() - nodes.len()) as u64;
    Picture::Graph { spots: spots.collect(), edges, is_grid: false, left_out }
}

/// A large grid shows the part around the legal move that is nearest to the last one.
pub fn of_grid(
    grid: Grid,
    played: &[usize],
    choices: impl Iterator<Item = usize>,
    owner: impl Fn(usize) -> Option<Player>,
    most: usize,
) -> Picture {
    let most = most.max(1);
    let columns = grid.columns.min(most.isqrt().max(most / grid.rows));
    let rows = grid.rows.min(most / columns);
    let last = played.last().copied().unwrap_or(grid.rows / 2 * grid.columns + grid.columns / 2);
    let distance = |&node: &usize| -> usize {
        grid.place(node).into_iter().zip(grid.place(last)).map(|(one, two)| one.abs_diff(two)).sum()
    };
    let [row, column] = grid.place(choices.min_by_key(distance).unwrap_or(last));
    let top = row.saturating_sub(rows / 2).min(grid.rows - rows);
    let left = column.saturating_sub(columns / 2).min(grid.columns - columns);

    let places = || (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column]));
    let nodes: Vec<usize> =
        places().map(|[row, column]| (top + row) * grid.columns + left + column).collect();
    let spots = nodes.iter().zip(places()).map(|(&node, at)| {
        spot(node, (node + 1).to_string(), at.map(|step| step * SPACING), played, owner(node))
    });
    Picture::Graph {
        spots: spots.collect(),
        edges: edges_among(&nodes, |node| grid.neighbours(node)),
        is_grid: true,
        left_out: (grid.len() - nodes.len()) as u64,
    }
}

fn spot(
    node: usize,
    name: String,
    [row, column]: [usize; 2],
    played: &[usize],
    owner: Option<Player>,
) -> Spot {
    let tag = played.iter().zip(["x", "y"]).find(|&(&first, _)| first == node).map(|(_, tag)| tag);
    Spot { name: Some(name), nodes: 1, row, column, owner, tag, ..Spot::default() }
}

/// By places in `nodes`, which are in order.
fn edges_among<Row: Iterator<Item = usize>>(
    nodes: &[usize],
    neighbours: impl Fn(usize) -> Row,
) -> Vec<[usize; 2]> {
    let onward = |(one, &node): (usize, &usize)| {
        let others = neighbours(node).filter_map(|other| nodes.binary_search(&other).ok());
        others.filter(move |&other| other > one).map(move |other| [one, other])
    };
    nodes.iter().enumerate().flat_map(onward).collect()
}

/// Up to `most` nodes, in order: those nearest to the last moves and to the legal ones.
fn window(play: &Play, played: &[usize], most: usize) -> Vec<usize> {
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

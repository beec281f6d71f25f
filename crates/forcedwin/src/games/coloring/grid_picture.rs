//! Spots and edges for a picture of a grid, which may be a tree or another graph.

use super::board::Grid;
use crate::definition::picture::{Picture, SPACING, Spot};
use crate::model::Player;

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

pub fn spot(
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
pub fn edges_among<Row: Iterator<Item = usize>>(
    nodes: &[usize],
    neighbours: impl Fn(usize) -> Row,
) -> Vec<[usize; 2]> {
    let onward = |(one, &node): (usize, &usize)| {
        let others = neighbours(node).filter_map(|other| nodes.binary_search(&other).ok());
        others.filter(move |&other| other > one).map(move |other| [one, other])
    };
    nodes.iter().enumerate().flat_map(onward).collect()
}

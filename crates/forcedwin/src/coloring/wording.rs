//! What a position says of itself, on a tree and on any other graph.

use super::board::Given;
use crate::words::{bracketed, grouped};

pub const GAME_OVER: &str = "the game is over";
pub const NO_SUCH_NODE: &str = "the board has no node with that label";
pub const COLOURED: &str = "that node is already coloured";
pub const OUT_OF_TOUCH: [&str; 2] = [
    "it is red's turn, and that node touches no red node",
    "it is blue's turn, and that node touches no blue node",
];

pub fn values(
    given: &Given,
    nodes: usize,
    mut played: impl ExactSizeIterator<Item = i64>,
    width: usize,
) -> Vec<(&'static str, String)> {
    let mut values = vec![(given.form, given.text(width)), ("n", nodes.to_string())];
    values.extend(played.next().map(|x| ("x", x.to_string())));
    values.extend((played.len() > 0).then(|| ("after", bracketed(played, width))));
    values
}

pub fn status([red, blue]: [usize; 2], nodes: usize) -> String {
    let [red, blue, free] = [red, blue, nodes - red - blue].map(|count| grouped(count as u64));
    format!("red {red}, blue {blue}, free {free}")
}

//! What a position says of itself, on a tree and on any other graph.

use super::board::Given;
use crate::model::Params;
use crate::model::words::grouped;

pub const PLAYERS: [&str; 2] = ["red", "blue"];
pub const GAME_OVER: &str = "the game is over";
pub const NO_SUCH_NODE: &str = "the board has no node with that label";
pub const COLOURED: &str = "that node is already coloured";
pub const OUT_OF_TOUCH: [&str; 2] = [
    "it is red's turn, and that node touches no red node",
    "it is blue's turn, and that node touches no blue node",
];

pub fn params(given: &Given, nodes: usize, x: Option<i64>) -> Params {
    let params = Params::new().with(given.form.name(), given.value()).with("n", nodes as i64);
    x.into_iter().fold(params, |params, x| params.with("x", x))
}

pub fn status([red, blue]: [usize; 2], nodes: usize) -> String {
    let [red, blue, free] = [red, blue, nodes - red - blue].map(|count| grouped(count as u64));
    format!("red {red}, blue {blue}, free {free}")
}

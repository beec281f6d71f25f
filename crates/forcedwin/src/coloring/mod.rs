//! The Binary Tree Coloring Game, on any graph.

mod binary;
mod board;
mod explain;
mod graph;
mod grid;
mod labels;
mod links;
mod opening;
mod picture;
mod play;
mod regions;
mod rules;
mod shape;
mod solve;
mod trace;
mod tree;
mod wording;

pub use rules::Coloring;

use self::board::{FORMS, Given};
use crate::signature::Parameter;
use crate::signature::{Arguments, Kind, Need, Signature};
use crate::{Error, Position};

pub(crate) static SIGNATURE: Signature = Signature {
    name: "coloring",
    title: "Tree Coloring",
    aliases: &["colouring", "1145"],
    function: "btreeGameWinningMove",
    rules: "Red colours any node x of a tree or another graph, and blue any other node y. Then, \
            red first, each colours an uncoloured neighbour of one of their own nodes, and passes \
            only if there is none. When both must pass, the player with more nodes wins.",
    question: "Can blue, the second player, force a win?",
    players: ["red", "blue"],
    point: Some("node"),
    examples: &[
        ("Eleven nodes", "root=[1,2,3,4,5,6,7,8,9,10,11] x=3"),
        ("Red takes the root", "root=[1,2,3] x=1"),
        ("Red to choose", "root=[1,2,3,4,null,5,6,7,8,null,null,9,10,null,11,12,13]"),
        ("A tie", "root=[1,2,3,4,5,6] x=1"),
        ("Not binary", "edges=[[1,2],[1,3],[1,4],[2,5],[2,6],[2,7],[4,8],[8,9]] x=2"),
        ("A grid", "grid=5x5"),
        ("Cycles", "edges=[[1,2],[2,3],[3,4],[4,5],[5,1],[3,6],[6,7],[7,4],[7,8],[1,9]] x=1"),
    ],
    slots: &[Need::Required, Need::Redundant, Need::Usual],
    parameters: &[
        Parameter {
            name: "root",
            aliases: &["tree"],
            kind: Kind::List,
            slot: Some(0),
            help: "a binary tree in level order, with null for a missing child",
        },
        Parameter {
            name: "heap",
            aliases: &[],
            kind: Kind::List,
            slot: Some(0),
            help: "or one with the children of index i at 2i+1 and 2i+2",
        },
        Parameter {
            name: "edges",
            aliases: &[],
            kind: Kind::Pairs,
            slot: Some(0),
            help: "or any graph by its edges, such as [[1,2],[2,3]]",
        },
        Parameter {
            name: "parents",
            aliases: &[],
            kind: Kind::List,
            slot: Some(0),
            help: "or a tree by the parent of nodes 0, 1, 2 and so on, such as [-1,0,0]",
        },
        Parameter {
            name: "grid",
            aliases: &[],
            kind: Kind::Size,
            slot: Some(0),
            help: "or a grid of rows x columns, such as 3x4, labelled row by row from 1",
        },
        Parameter {
            name: "n",
            aliases: &[],
            kind: Kind::Integer,
            slot: Some(1),
            help: "the node count; optional, and checked against the board",
        },
        Parameter {
            name: "x",
            aliases: &[],
            kind: Kind::Integer,
            slot: Some(2),
            help: "red's first node; without it, red is still to choose",
        },
    ],
    building_costs: &[("edges", 40), ("parents", 32)],
    build,
    script: None,
};

fn build(mut arguments: Arguments) -> Result<Position, Error> {
    let (form, list) =
        FORMS.into_iter().find_map(|form| Some((form, arguments.list(form)?))).unwrap_or_default();
    let ground = Given { form, list }.read().map_err(|error| error.in_parameter(form))?;
    if let Some(n) = arguments.integer("n").filter(|&n| n != ground.len() as i64) {
        let board = if form == "grid" || form == "edges" { "board" } else { "tree" };
        let nodes = if ground.len() == 1 { "node" } else { "nodes" };
        let reason = format!("n is {n}, but the {board} has {} {nodes}", ground.len());
        return Err(Error::invalid(reason).in_parameter("n"));
    }
    let game = Coloring { ground };
    match arguments.integer("x") {
        Some(x) => game.opened_at(x).map_err(|error| error.in_parameter("x")),
        None => Ok(game.into()),
    }
}

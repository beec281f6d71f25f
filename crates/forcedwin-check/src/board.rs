//! The five ways to write a board for the colouring game.

use crate::header::{items, number, numbers};
use crate::{Checked, Claim, invalid, require};

pub const LARGEST_GRID: i64 = 2_000_000;

/// Nodes are numbered from 0 in order of label.
pub struct Board {
    pub labels: Vec<i64>,
    /// Each without repeats.
    pub neighbours: Vec<Vec<usize>>,
}

/// The labels, and the pairs of them that are joined.
type Drawing = (Vec<i64>, Vec<[i64; 2]>);

impl Board {
    pub fn read(claim: &Claim) -> Checked<Self> {
        let forms = ["root", "heap", "edges", "parents", "grid"];
        let (mut labels, edges) = match claim.form(&forms, &["n", "x", "after"])? {
            ("root", list) => binary(&items(list)?, false)?,
            ("heap", list) => binary(&items(list)?, true)?,
            ("edges", list) => edges(list)?,
            ("parents", list) => parents(&numbers(list)?)?,
            (_, size) => grid(size)?,
        };
        labels.sort_unstable();
        let distinct = labels.windows(2).all(|pair| pair[0] != pair[1]);
        require(
            distinct && labels.first().is_some_and(|&least| least >= 0),
            "labels must be distinct, from 0 up",
        )?;
        require(
            number(claim.value("n").unwrap_or("no n"))? == labels.len() as i64,
            "n is not the count of nodes",
        )?;
        let mut board = Self { neighbours: vec![Vec::new(); labels.len()], labels };
        for [one, other] in edges {
            let (one, other) = (board.node(one)?, board.node(other)?);
            require(one != other, "an edge joins a node to itself")?;
            board.neighbours[one].push(other);
            board.neighbours[other].push(one);
        }
        for list in &mut board.neighbours {
            list.sort_unstable();
            list.dedup();
        }
        Ok(board)
    }

    pub fn node(&self, label: i64) -> Checked<usize> {
        self.labels
            .binary_search(&label)
            .or_else(|_| invalid(format!("no node has the label {label}")))
    }
}

/// Item i from 1 on hangs from number (i - 1) / 2: among all items in a heap, and among those that
/// are present in level order.
fn binary(list: &[Option<i64>], is_heap: bool) -> Checked<Drawing> {
    let (mut labels, mut edges) = (Vec::new(), Vec::new());
    for (item, label) in list.iter().enumerate().filter_map(|(item, label)| Some((item, (*label)?)))
    {
        if let Some(above) = item.checked_sub(1).map(|item| item / 2) {
            let parent = if is_heap { list[above] } else { labels.get(above).copied() };
            edges.push([parent.map_or(invalid("a node of the tree has no parent"), Ok)?, label]);
        }
        labels.push(label);
    }
    Ok((labels, edges))
}

fn edges(list: &str) -> Checked<Drawing> {
    let inside = list.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
    let pair = |text: &str| match text.split_once(',') {
        Some((one, other)) => Ok([number(one)?, number(other)?]),
        None => invalid("edges must be a list of pairs"),
    };
    let edges: Vec<[i64; 2]> =
        inside.unwrap_or_default().split("],[").map(pair).collect::<Checked<_>>()?;
    let mut labels = edges.concat();
    labels.sort_unstable();
    labels.dedup();
    Ok((labels, edges))
}

/// With a root, these can only be the parents of a tree or of no connected graph.
fn parents(list: &[i64]) -> Checked<Drawing> {
    require(list.contains(&-1), "no node is the root")?;
    let edges =
        (0..).zip(list).filter(|&(_, &parent)| parent != -1).map(|(node, &parent)| [node, parent]);
    Ok(((0..list.len() as i64).collect(), edges.collect()))
}

fn grid(size: &str) -> Checked<Drawing> {
    let (rows, columns) = size.split_once('x').unwrap_or((size, ""));
    let (rows, columns) = (number(rows)?, number(columns)?);
    let nodes = rows.saturating_mul(columns);
    require(
        rows > 0 && (1..=LARGEST_GRID).contains(&nodes),
        "a grid must have from 1 to 2000000 nodes",
    )?;
    let across = (1..=nodes).filter(|label| label % columns != 0).map(|label| [label, label + 1]);
    let down = (1..=nodes - columns).map(|label| [label, label + columns]);
    Ok(((1..=nodes).collect(), across.chain(down).collect()))
}

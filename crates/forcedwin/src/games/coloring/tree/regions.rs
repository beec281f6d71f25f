//! The parts into which red's first node cuts the tree.

use std::cmp::Reverse;

use crate::definition::picture::Region;
use crate::games::coloring::board::Tree;

/// A node of a general tree may have any count of neighbours. Past these, they are one region.
const MARKS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

pub struct Cut {
    pub regions: Vec<Region>,
    /// For each region, its node next to x. `None` if it is empty, or stands for many.
    pub gates: Vec<Option<usize>>,
}

pub fn around(tree: &Tree, x: usize) -> Cut {
    let region = |mark, name: String, nodes: usize| Region { mark, name, nodes: nodes as u64 };
    let (regions, gates) = if let Some(sides) = tree.sides(x) {
        let names = [('L', "left"), ('R', "right"), ('P', "parent")];
        let each = names.into_iter().zip(sides).map(|((mark, name), side)| {
            (region(mark, name.to_owned(), side.map_or(0, |side| side.1)), side.map(|side| side.0))
        });
        each.unzip()
    } else {
        let mut gates: Vec<usize> = tree.neighbours(x).collect();
        gates.sort_unstable_by_key(|&gate| (Reverse(tree.beyond(x, gate)), tree.labels()[gate]));
        let others = gates.split_off(gates.len().min(MARKS.len()));
        let each = gates.into_iter().zip(MARKS).map(|(gate, mark)| {
            (
                region(mark, format!("through {}", tree.labels()[gate]), tree.beyond(x, gate)),
                Some(gate),
            )
        });
        let nodes = others.iter().map(|&gate| tree.beyond(x, gate)).sum();
        let rest = region('Z', format!("{} more, none larger", others.len()), nodes);
        each.chain((nodes > 0).then_some((rest, None))).unzip()
    };
    Cut { regions, gates }
}

//! The value of every first move, red's or blue's, in linear time. See `docs/coloring.md`.

use crate::games::coloring::board::Tree;

/// For each x, the nodes that blue ends with: the largest region around x.
pub fn blue_share_for_each_x(tree: &Tree) -> Vec<u32> {
    let mut largest: Vec<u32> =
        (0..tree.len()).map(|x| (tree.len() - tree.size(x)) as u32).collect();
    for node in 0..tree.len() {
        if let Some(parent) = tree.parent(node) {
            largest[parent] = largest[parent].max(tree.size(node) as u32);
        }
    }
    largest
}

/// For each y, the nodes that blue ends with. Red steps first, so with y at depth d from x, blue
/// gets everything behind the node at depth d / 2 + 1 on the way to y. The entry for x is 0.
pub fn blue_share_for_each_y(tree: &Tree, x: usize) -> Vec<u32> {
    // Hung from x, only the old ancestors of x have a new parent.
    let mut toward_x: Vec<u32> =
        (0..tree.len()).map(|node| tree.parent(node).unwrap_or(0) as u32).collect();
    let ancestors = tree.path(x, 0);
    for step in ancestors.windows(2) {
        toward_x[step[1] as usize] = step[0];
    }
    toward_x[x] = x as u32;
    let behind = |node: usize| tree.beyond(toward_x[node] as usize, node) as u32;

    // Sizes give each node its place in a depth-first walk, with no lists of children.
    let mut walk = vec![x as u32; tree.len()];
    let mut next_place = vec![1; tree.len()];
    let others = (1..tree.len()).filter(|&node| (toward_x[node] as usize) < node);
    for node in ancestors[1..].iter().map(|&node| node as usize).chain(others) {
        let place = next_place[toward_x[node] as usize];
        next_place[toward_x[node] as usize] += behind(node);
        next_place[node] = place + 1;
        walk[place as usize] = node as u32;
    }

    let mut shares = next_place;
    shares[x] = 0;
    let mut trail = vec![x as u32];
    for &y in &walk[1..] {
        while trail.pop_if(|last| *last != toward_x[y as usize]).is_some() {}
        trail.push(y);
        let depth = trail.len() - 1;
        shares[y as usize] = behind(trail[depth / 2 + 1] as usize);
    }
    shares
}

use std::collections::VecDeque;

use fastrand::Rng;
use forcedwin::{Budget, Coloring, Player, Position, Solver, btree_game_winning_move};

use crate::{compare, compare_playout};

/// Every binary tree of this many nodes, as which items of its level order are present.
pub fn shapes(nodes: usize) -> Vec<Vec<bool>> {
    let (mut finished, mut growing) = (Vec::new(), vec![vec![true]]);
    while let Some(shape) = growing.pop() {
        let present = shape.iter().filter(|&&item| item).count();
        if present == nodes {
            finished.push(shape);
        } else if shape.len() <= 2 * present {
            growing.extend([true, false].map(|item| [&shape[..], &[item]].concat()));
        }
    }
    finished
}

pub fn shuffled_labels(nodes: usize, random: &mut Rng) -> Vec<i64> {
    let mut labels = Vec::from_iter(0..nodes as i64);
    random.shuffle(&mut labels);
    labels
}

pub fn labelled(shape: &[bool], labels: &[i64]) -> Vec<Option<i64>> {
    let mut labels = labels.iter().copied();
    shape.iter().map(|&present| if present { labels.next() } else { None }).collect()
}

/// The same tree in heap order, placed with a queue as a textbook does it.
fn as_heap(list: &[Option<i64>]) -> Vec<Option<i64>> {
    let (mut heap, mut places) = (Vec::new(), VecDeque::from([0]));
    for &item in list {
        let place = places.pop_front().unwrap();
        heap.resize(place + 1, None);
        heap[place] = item;
        places.extend(item.iter().flat_map(|_| [2 * place + 1, 2 * place + 2]));
    }
    heap
}

fn nodes_under(heap: &[Option<i64>], place: usize) -> u64 {
    let below = |_| 1 + nodes_under(heap, 2 * place + 1) + nodes_under(heap, 2 * place + 2);
    heap.get(place).copied().flatten().map_or(0, below)
}

#[test]
fn every_shape_up_to_9_nodes_with_every_x() {
    let mut random = Rng::with_seed(6);
    let catalan = [1, 2, 5, 14, 42, 132, 429, 1430, 4862];
    for (nodes, count) in (1..=9).zip(catalan) {
        assert_eq!(shapes(nodes).len(), count);
        for shape in shapes(nodes) {
            let labels = shuffled_labels(nodes, &mut random);
            let list = labelled(&shape, &labels);
            let heap = as_heap(&list);
            let game = Coloring::from_level_order(&list).unwrap();
            let from_heap = Position::from(Coloring::from_heap(&heap).unwrap());
            let (mut plain, opening) = (Solver::new(game.clone()), game.into());
            compare(&mut plain, &opening, &[]);
            for x in labels {
                let name = x.to_string();
                let analysis = compare(&mut plain, &opening, &[&name]);
                assert_eq!(
                    btree_game_winning_move(&list, x),
                    Ok(analysis.outcome.winner == Some(Player::Second))
                );
                assert_eq!(
                    from_heap.after(&[&name]).unwrap().analyze_moves(&Budget::default()).unwrap(),
                    analysis
                );

                let place = heap.iter().position(|&item| item == Some(x)).unwrap();
                let [left, right] = [1, 2].map(|side| nodes_under(&heap, 2 * place + side));
                let regions = analysis.regions.unwrap();
                assert_eq!(
                    (regions.left, regions.right, regions.parent),
                    (left, right, nodes as u64 - 1 - left - right)
                );
            }
        }
    }
}

#[test]
fn random_trees_of_any_shape_played_to_the_end() {
    let mut random = Rng::with_seed(7);
    for _ in 0..400 {
        let labels = shuffled_labels(random.usize(2..=14), &mut random);
        let reach = random.choice([1, 2, 3, 14]).unwrap();
        let mut parents = vec![-1; labels.len()];
        let mut edges = Vec::new();
        for node in 1..labels.len() {
            let mut edge = [labels[node], labels[random.usize(node.saturating_sub(reach)..node)]];
            parents[edge[0] as usize] = edge[1];
            random.shuffle(&mut edge);
            edges.push(edge);
        }
        edges.extend(random.bool().then(|| [edges[0][1], edges[0][0]]));
        random.shuffle(&mut edges);
        // Each form is held against the plain rules on the other, which checks both readers.
        let mut forms =
            [Coloring::from_edges(&edges).unwrap(), Coloring::from_parents(&parents).unwrap()];
        random.shuffle(&mut forms);
        let [plain, tuned] = forms;
        compare_playout(plain, &tuned.into(), &mut random);
    }
}

#[test]
fn a_chain_of_a_million_nodes_needs_no_stack() {
    let nodes = 1_000_001;
    let list: Vec<Option<i64>> = (1..=nodes).flat_map(|label| [Some(label), None]).collect();
    let opening = Position::from(Coloring::from_level_order(&list).unwrap());
    let budget = Budget::default();
    assert_eq!(opening.analyze(&budget).unwrap().best_move.unwrap(), "500001");
    let replies = opening.after(&["1"]).unwrap().analyze_moves(&budget).unwrap();
    // From y, blue meets red halfway, and red takes the odd node.
    for (y, reply) in (2..).zip(&replies.moves) {
        assert_eq!(reply.outcome.unwrap().margin, Some(2 * ((y + 1) / 2) - nodes));
    }
    assert_eq!(replies.moves.len(), 1_000_000);
}

#[test]
fn sparse_labels_are_checked_for_repeats_too() {
    let list = [i64::MAX, 1 << 40, 0, 1 << 40].map(Some);
    let error = btree_game_winning_move(&list, 0).unwrap_err();
    assert!(
        matches!(error.kind(), forcedwin::ErrorKind::RepeatedLabel { label, .. } if *label == 1 << 40)
    );
    assert_eq!(btree_game_winning_move(&list[..3], 0), Ok(true));
}

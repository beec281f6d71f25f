//! Only large boards reach the wide search and sets of many words, and those cannot be played out.
//! So here they are held against the search on one word, which the plain rules check.

use fastrand::Rng;

use super::narrow::Narrow;
use super::wide::Wide;
use super::*;
use crate::Coloring;
use crate::games::coloring::board::{Adjacency, Board, Graph};
use crate::model::{Budget, Player};

/// A chain with a few more edges.
fn random_graph(nodes: i64, random: &mut Rng) -> std::sync::Arc<Graph> {
    let mut edges = Vec::from_iter((1..nodes).map(|node| [node - 1, node]));
    for _ in 0..random.usize(1..8) {
        let one = random.i64(2..nodes);
        edges.push([one, random.i64(0..one - 1)]);
    }
    match Coloring::from_edges(&edges).unwrap().board {
        Board::Graph(graph) => graph,
        Board::Tree(_) => panic!("the edges hold a cycle"),
    }
}

fn margins(contest: &Contest, method: impl Probe) -> Vec<i64> {
    let steps = contest.frontier(contest.mover).map(Step::Take).chain([Step::Best, Step::Pass]);
    let mut search = MarginSearch { contest, method: Box::new(method) };
    steps.map(|step| search.margin(step, ANY).unwrap()).collect()
}

#[test]
fn every_method_gives_the_same_margins() {
    let (mut random, budget) = (Rng::with_seed(11), Budget::default().time(None));
    let meter = budget.start();
    for _ in 0..300 {
        let graph = random_graph(random.i64(5..14), &mut random);
        let effort = &Effort::new(&graph, 0, &meter).unwrap();
        let coloured = [(0, Player::First), (random.usize(1..graph.len()), Player::Second)];
        let contest = &Contest::on(&graph.links(), coloured, Player::First, effort).unwrap();
        let truth = margins(contest, Narrow::<1>::new(contest, effort).unwrap());
        for small in [0, 5] {
            assert_eq!(margins(contest, Wide { contest, small, effort }), truth, "{graph:?}");
        }
    }
}

#[test]
fn sets_of_many_words_give_the_same_margins() {
    let (mut random, budget) = (Rng::with_seed(12), Budget::default().time(None));
    let meter = budget.start();
    for _ in 0..100 {
        let graph = random_graph(random.i64(5..20), &mut random);
        let effort = &Effort::new(&graph, 0, &meter).unwrap();
        let coloured = [(0, Player::First), (random.usize(1..graph.len()), Player::Second)];
        let contest = &Contest::on(&graph.links(), coloured, Player::First, effort).unwrap();
        let truth = margins(contest, Narrow::<1>::new(contest, effort).unwrap());

        // The same contest, with unused numbers between its nodes.
        const APART: usize = 53;
        let node_at = |place: usize| place.is_multiple_of(APART).then_some(place / APART);
        let places = || (0..contest.len() * APART).map(node_at);
        let row = |node: Option<usize>| {
            node.into_iter().flat_map(|node| contest.links.neighbours(node)).map(|at| at * APART)
        };
        let spread = &Contest {
            links: places().map(row).collect::<Adjacency>(),
            weights: places().map(|at| at.map_or(1, |node| contest.weights[node])).collect(),
            touches: places().map(|at| at.map_or(0, |node| contest.touches[node])).collect(),
            origins: Vec::new(),
            ..*contest
        };
        let mut narrow = Narrow::<16>::new(spread, effort).unwrap();
        narrow.bitboard.start.free = (0..contest.len()).map(|node| node * APART).collect();
        assert_eq!(margins(spread, narrow), truth, "{graph:?}");
    }
}

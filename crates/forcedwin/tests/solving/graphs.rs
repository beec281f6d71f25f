//! Colouring on boards that are not trees.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fastrand::Rng;
use forcedwin::view::Picture;
use forcedwin::{Budget, CancelHandle, Coloring, ErrorKind, Position, Solver};

use crate::coloring::shuffled_labels;
use crate::{compare, compare_playout};

fn board(edges: &[[i64; 2]]) -> Position {
    Coloring::from_edges(edges).unwrap().into()
}

fn margin(position: &Position) -> i64 {
    position.analyze(&Budget::default()).unwrap().outcome.margin.unwrap()
}

fn cycle(nodes: i64) -> Vec<[i64; 2]> {
    (0..nodes).map(|node| [node, (node + 1) % nodes]).collect()
}

/// Holds the opening and every x against the plain rules.
fn compare_openings(game: Coloring) {
    let (mut plain, opening) = (Solver::new(game.clone()), Position::from(game));
    for x in compare(&mut plain, &opening, &[]).moves {
        compare(&mut plain, &opening, &[&x.name]);
    }
}

/// A random forest with some more edges.
fn random_edges(nodes: usize, random: &mut Rng) -> Vec<[i64; 2]> {
    let labels = shuffled_labels(nodes, random);
    let (reach, gaps) = (random.choice([1, 2, 4, nodes]).unwrap(), random.bool());
    let mut edges = vec![[labels[0], labels[1]]];
    for node in 2..nodes {
        if !gaps || random.u8(..6) > 0 {
            edges.push([labels[node], labels[random.usize(node.saturating_sub(reach)..node)]]);
        }
    }
    for _ in 0..random.choice([1, 1, 2, 3, 5, 9, 20]).unwrap() {
        let one = random.usize(1..nodes);
        edges.push([labels[one], labels[random.usize(..one)]]);
    }
    edges
}

#[test]
fn every_graph_up_to_6_nodes_with_every_x() {
    let pairs = Vec::from_iter((0..6).flat_map(|one| (0..one).map(move |other| [one, other])));
    let mut compared = 0;
    for chosen in 1..1_u32 << pairs.len() {
        let present = pairs.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
        let edges = Vec::from_iter(present.map(|(_, &pair)| pair));
        // Every graph has a labelling in which degrees fall.
        let degree = |node| edges.as_flattened().iter().filter(|&&end| end == node).count();
        if (0..6).rev().map(degree).is_sorted() {
            compare_openings(Coloring::from_edges(&edges).unwrap());
            compared += 1;
        }
    }
    assert!(compared >= 155, "there are 155 graphs with an edge");
}

#[test]
fn random_graphs_played_to_the_end() {
    let mut random = Rng::with_seed(8);
    for _ in 0..400 {
        let game = Coloring::from_edges(&random_edges(random.usize(4..=11), &mut random)).unwrap();
        compare_playout(game.clone(), &game.into(), &mut random);
    }
}

#[test]
fn larger_random_graphs_after_x_and_y() {
    let mut random = Rng::with_seed(9);
    for _ in 0..150 {
        let game = Coloring::from_edges(&random_edges(random.usize(12..=16), &mut random)).unwrap();
        let (mut plain, opening) = (Solver::new(game.clone()), Position::from(game));
        let mut names = Vec::from_iter(opening.moves());
        random.shuffle(&mut names);
        compare(&mut plain, &opening, &[&names[0], &names[1]]);
    }
}

#[test]
fn small_grids_with_every_x() {
    for [rows, columns] in [[1, 1], [1, 6], [5, 1], [2, 2], [2, 3], [5, 2], [2, 7], [3, 3], [3, 4]]
    {
        compare_openings(Coloring::from_grid(rows, columns).unwrap());
    }
    let game = Coloring::from_grid(4, 4).unwrap();
    let (mut plain, opening) = (Solver::new(game.clone()), Position::from(game));
    for x in ["1", "2", "6"] {
        compare(&mut plain, &opening, &[x]);
    }
}

#[test]
fn a_grid_is_labelled_row_by_row() {
    let position: Position = "grid=3x4 x=5 after=[12]".parse().unwrap();
    assert!(position.moves().eq(["1", "6", "9"]));
    let Picture::Graph { spots, edges, is_grid: true, left_out: 0, .. } = position.picture(100)
    else {
        panic!("a grid is drawn whole, as a grid")
    };
    assert_eq!((spots[4].row, spots[4].column, spots[4].tag, edges.len()), (10, 0, Some("x"), 17));
    let chain: Position = "grid=1x9".parse().unwrap();
    assert_eq!(chain.analyze(&Budget::default()).unwrap().method, "centroid");
}

#[test]
fn the_centre_wins_on_odd_square_grids_whatever_the_memory() {
    for (side, centre, margin) in [(5, "13", 5), (7, "25", 7)] {
        let position = Position::from(Coloring::from_grid(side, side).unwrap());
        for budget in [Budget::default(), Budget::default().memory(1 << 17).threads(1)] {
            let analysis = position.analyze(&budget).unwrap();
            assert_eq!(analysis.best_move.as_deref(), Some(centre));
            assert_eq!(analysis.outcome.margin, Some(margin));
        }
    }
}

#[test]
fn large_boards_that_are_easy() {
    // Red gets the odd node of a cycle.
    assert_eq!([1000, 1001].map(|nodes| margin(&board(&cycle(nodes)))), [0, 1]);
    assert_eq!(margin(&board(&cycle(200_001)).after(&["0", "77777"]).unwrap()), 1);

    // A star of 30,001 nodes beside chains of 10: blue does best to take a chain.
    let chains = (40_000..240_000).filter(|node| node % 10 > 0).map(|node| [node - 1, node]);
    let forest = board(&Vec::from_iter((1..=30_000).map(|leaf| [0, leaf]).chain(chains)));
    let analysis = forest.analyze_moves(&Budget::default()).unwrap();
    assert_eq!((analysis.outcome.margin, analysis.unfinished.as_ref()), (Some(29_991), None));
    assert!(analysis.winning_moves().eq(["0"]));

    let chain = Vec::from_iter((1..=200_000).map(|node| [node - 1, node]));
    let (tree, looped) = (board(&chain), board(&[&chain[..], &[[0, 5]]].concat()));
    for moves in [&[][..], &["50000"], &["50000", "90001"]] {
        assert_eq!(margin(&looped.after(moves).unwrap()), margin(&tree.after(moves).unwrap()));
    }

    // Red runs along the short side of a long grid, and blue keeps pace, which walls red off.
    let racing: Position = "grid=6x9000 x=1 after=[2]".parse().unwrap();
    assert_eq!(margin(&racing), 2 * 6 - 54_000);
}

#[test]
fn hard_boards_end_with_the_budget() {
    let brief = Budget::default().time(Some(Duration::from_millis(100)));
    for text in ["grid=15x15", "grid=30x30 x=400 after=[500]", "grid=200x200 x=7 after=[30100]"] {
        let position: Position = text.parse().unwrap();
        let error = position.analyze(&brief).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::OutOfTime { .. }), "{text}");
    }
    let error = "grid=1000x1000".parse::<Position>().unwrap().analyze(&brief.memory(1 << 20));
    assert!(matches!(error.unwrap_err().kind(), ErrorKind::OutOfMemory { .. }));
}

#[test]
fn a_spent_budget_leaves_moves_unknown() {
    let position: Position = "grid=7x7 x=25".parse().unwrap();
    // Progress comes after fixed amounts of work, so it can stop a search at a known point.
    let stopping_after = |reports: u64| {
        let (handle, count) = (CancelHandle::default(), Arc::new(AtomicU64::new(0)));
        let (budget, seen) = (Budget::default().cancel_with(&handle), count.clone());
        let stop = move |_| {
            if count.fetch_add(1, Ordering::Relaxed) == reports {
                handle.cancel();
            }
        };
        (budget.on_progress(stop), seen)
    };
    let (budget, reports) = stopping_after(u64::MAX);
    let best = position.analyze(&budget).unwrap();
    let whole = position.analyze_moves(&Budget::default()).unwrap();
    let part = position.analyze_moves(&stopping_after(reports.load(Ordering::Relaxed)).0).unwrap();
    assert_eq!((part.outcome, &part.best_move), (best.outcome, &best.best_move));
    assert_eq!(part.unfinished.unwrap().kind(), &ErrorKind::Cancelled);
    assert!(part.moves.iter().any(|value| value.outcome.is_none()));
    for (known, truth) in part.moves.iter().zip(&whole.moves) {
        assert!(known.outcome.is_none() || known == truth);
    }
}

#[test]
fn pictures_keep_nodes_apart_and_show_a_legal_move() {
    let mut random = Rng::with_seed(10);
    for round in 0..60 {
        let edges = random_edges(random.usize(4..90), &mut random);
        let mut position =
            if round % 6 == 0 { "grid=40x30".parse().unwrap() } else { board(&edges) };
        for _ in 0..random.usize(..4) {
            let name = random.choice(Vec::from_iter(position.moves())).unwrap();
            position = position.after(&[&name]).unwrap();
        }
        let Picture::Graph { spots, .. } = position.picture(127) else { continue };
        for (index, one) in spots.iter().enumerate() {
            for other in &spots[..index] {
                let steps = [one.row.abs_diff(other.row), one.column.abs_diff(other.column)];
                assert!(steps[0].pow(2) + steps[1].pow(2) >= 9 * 9, "{edges:?}");
            }
        }
        let drawn = |name: String| spots.iter().any(|spot| spot.name.as_ref() == Some(&name));
        assert_eq!(position.moves().any(drawn), position.to_move().is_some());
    }
}

//! What an explanation, a picture or a trace shows, held against the plain rules.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use forcedwin::view::Picture;
use forcedwin::{Analysis, Budget, CanIWin, Coloring, Game, Goal, Player, Position, Solver};

use crate::coloring::{labelled, shapes, shuffled_labels};

pub fn random_pool_game(random: &mut Rng) -> CanIWin {
    let (size, copies) =
        if random.u8(..4) == 0 { (random.i64(1..=4), 3) } else { (random.i64(1..=11), 1) };
    let listed = random.bool();
    let pool: Vec<i64> =
        (1..=size).map(|number| if listed { random.i64(1..20) } else { number }).collect();
    let total = random.i64(-1..=pool.iter().sum::<i64>() * copies + 2);
    let game = if listed { CanIWin::from_pool(&pool, total) } else { CanIWin::new(size, total) };
    game.unwrap().copies(copies).unwrap().goal(if random.bool() {
        Goal::Reach
    } else {
        Goal::Avoid
    })
}

pub fn random_tree(nodes: usize, random: &mut Rng) -> Coloring {
    if random.bool() {
        let reach = random.choice([1, 3, nodes]).unwrap();
        let parent = |node: usize| random.usize(node.saturating_sub(reach)..node) as i64;
        return Coloring::from_parents(&[vec![-1], (1..nodes).map(parent).collect()].concat())
            .unwrap();
    }
    let (mut shape, mut present) = (vec![true], 1);
    while present < nodes {
        shape.push(shape.len() == 2 * present || random.bool());
        present += usize::from(shape[shape.len() - 1]);
    }
    Coloring::from_level_order(&labelled(&shape, &shuffled_labels(nodes, random))).unwrap()
}

pub fn some_moves_in(opening: &Position, random: &mut Rng) -> Position {
    (0..random.usize(..5)).fold(opening.clone(), |position, _| {
        match random.choice(Vec::from_iter(position.moves())) {
            Some(name) => position.after(&[&name]).unwrap(),
            None => position,
        }
    })
}

/// Returns the count of replies checked.
fn check_explanation<G: Game>(plain: &mut Solver<G>, position: &Position) -> usize {
    let budget = Budget::default().time(None);
    let explanation = position.explain(&budget).unwrap();
    let played = position.played();
    let mut moves: Vec<&str> = played.iter().map(String::as_str).collect();
    // The plain solver refuses an illegal move.
    let mut truth = |moves: &[&str]| plain.analyze_moves(moves, &budget).unwrap();
    let claim = explanation.analysis.outcome;
    let legal: BTreeSet<String> = truth(&moves).moves.into_iter().map(|each| each.name).collect();
    assert_eq!(legal, position.moves().collect(), "{position}");
    assert!(!explanation.reasons.is_empty() && explanation.line_is_whole, "{position}");

    if !explanation.replies.is_empty() {
        let best = explanation
            .analysis
            .best_move
            .as_deref()
            .filter(|_| claim.winner == position.to_move());
        let lost = [&moves[..], best.as_slice()].concat();
        let replies = explanation.replies.iter().map(|reply| reply.name.clone());
        assert!(replies.eq(truth(&lost).moves.into_iter().map(|each| each.name)), "{position}");
        for reply in &explanation.replies {
            let line = [&lost[..], &[&reply.name], reply.answer.as_deref().as_slice()].concat();
            let after = truth(&line);
            assert_eq!(after.outcome, claim, "{position} {line:?}");
            assert!(reply.answer.is_some() || after.to_move.is_none(), "{position} {line:?}");
        }
    }
    for ply in &explanation.line {
        let before = truth(&moves);
        assert_eq!(
            (before.to_move, before.outcome),
            (Some(ply.player), claim),
            "{position} {moves:?}"
        );
        moves.push(&ply.name);
    }
    let end = truth(&moves);
    assert_eq!((end.to_move, end.outcome), (None, claim), "{position}");
    explanation.replies.len()
}

#[test]
fn every_line_and_reply_is_legal_and_ends_as_claimed() {
    let (mut random, mut replies) = (Rng::with_seed(11), 0);
    for _ in 0..1000 {
        let game = random_pool_game(&mut random);
        let position = some_moves_in(&game.clone().into(), &mut random);
        replies += check_explanation(&mut Solver::new(game), &position);
        let game = random_tree(random.usize(1..=11), &mut random);
        let position = some_moves_in(&game.clone().into(), &mut random);
        check_explanation(&mut Solver::new(game), &position);
    }
    assert!(replies > 500, "{replies}");
}

#[test]
fn replies_read_from_a_table_of_many_tiles_keep_the_win() {
    let budget = Budget::default().time(None);
    for text in ["26 250", "25 140", "max=25 total=203 goal=avoid", "max=9 copies=4 total=103"] {
        let position: Position = text.parse().unwrap();
        let explanation = position.explain(&budget).unwrap();
        let winner = explanation.analysis.outcome.winner;
        let best =
            explanation.analysis.best_move.as_deref().filter(|_| winner == position.to_move());
        let lost = position.after(best.as_slice()).unwrap();
        assert_eq!(explanation.replies.len(), lost.moves().count(), "{text}");
        for reply in &explanation.replies {
            let next = lost.after(&[&reply.name, reply.answer.as_ref().unwrap()]).unwrap();
            assert_eq!(next.analyze(&budget).unwrap().outcome.winner, winner, "{next}");
        }
    }
}

#[test]
fn a_search_explains_without_valuing_the_moves_that_it_does_not_need() {
    for (text, replies) in [("100 350", 99), ("20000 50000", 100)] {
        let explanation = text.parse::<Position>().unwrap().explain(&Budget::default()).unwrap();
        let Analysis { moves, unfinished, method, .. } = explanation.analysis;
        assert_eq!((moves.len(), unfinished, method), (0, None, "proof-search"));
        assert_eq!((explanation.replies.len(), explanation.line_is_whole), (replies, true));
    }
}

#[test]
fn the_loser_of_a_line_never_hands_over_an_avoidable_finish() {
    let finishes = |position: &Position| {
        position.moves().any(|name| position.after(&[&name]).unwrap().to_move().is_none())
    };
    for total in 1..=78 {
        let mut position = Position::from(CanIWin::new(12, total).unwrap());
        let explanation = position.explain(&Budget::default()).unwrap();
        for ply in explanation.line {
            let next = position.after(&[&ply.name]).unwrap();
            if Some(ply.player) != explanation.analysis.outcome.winner && finishes(&next) {
                assert!(
                    position.moves().all(|name| finishes(&position.after(&[&name]).unwrap())),
                    "{next}"
                );
            }
            position = next;
        }
    }
}

#[test]
fn a_line_keeps_to_the_pairing_that_the_argument_names() {
    let line = "7 22".parse::<Position>().unwrap().explain(&Budget::default()).unwrap().line;
    assert!(line.iter().map(|ply| &ply.name).eq(["1", "6", "2", "5", "3", "7"]), "{line:?}");
}

#[test]
fn best_moves_never_lose_a_won_position_to_random_play() {
    let (mut random, budget) = (Rng::with_seed(12), Budget::default());
    for round in 0..600 {
        let mut position: Position = match round % 3 {
            0 => random_pool_game(&mut random).into(),
            1 => CanIWin::new(random.i64(15..=20), random.i64(1..=120)).unwrap().into(),
            _ => some_moves_in(&random_tree(random.usize(1..60), &mut random).into(), &mut random),
        };
        let winner = position.analyze(&budget).unwrap().outcome.winner;
        while let Some(mover) = position.to_move() {
            let name = match Some(mover) == winner {
                true => position.analyze(&budget).unwrap().best_move,
                false => random.choice(Vec::from_iter(position.moves())),
            };
            position = position.after(&[&name.unwrap()]).unwrap();
        }
        let end = position.analyze(&budget).unwrap().outcome.winner;
        assert!(winner.is_none() || end == winner, "{position}");
    }
}

#[test]
fn a_long_line_is_cut_and_a_spent_budget_leaves_the_verdict() {
    let long = "1000 300300".parse::<Position>().unwrap().explain(&Budget::default()).unwrap();
    assert_eq!((long.line.len(), long.line_is_whole, long.analysis.unfinished), (200, false, None));

    let hurried = Budget::default().time(Some(Duration::ZERO));
    let cut = "1000 300300".parse::<Position>().unwrap().explain(&hurried).unwrap();
    assert_eq!((cut.analysis.outcome.winner, cut.line_is_whole), (Some(Player::Second), false));
    assert!(cut.analysis.unfinished.unwrap().is_budget());
}

#[test]
fn values_read_back_as_the_same_position() {
    let mut random = Rng::with_seed(13);
    let mut openings: Vec<Position> =
        ["heap=[1,2,null,4]", "edges=[[5,2],[2,9],[2,5]]"].map(|text| text.parse().unwrap()).into();
    for _ in 0..100 {
        openings
            .extend([random_pool_game(&mut random).into(), random_tree(60, &mut random).into()]);
    }
    for opening in openings {
        let position = some_moves_in(&opening, &mut random);
        let opening = position.opening();
        let played = position.played();
        let moves = Vec::from_iter(played.iter().map(String::as_str));
        let made = position.game().position(opening.params(), &Budget::default()).unwrap();
        let text = format!("{position:#}");
        for again in [made.after(&moves).unwrap(), text.parse().unwrap()] {
            assert_eq!(
                (format!("{again:#}"), again.picture(99)),
                (text.clone(), position.picture(99))
            );
        }
    }
}

#[test]
fn a_folded_picture_counts_every_node_once_and_no_spots_collide() {
    let mut random = Rng::with_seed(14);
    for _ in 0..2000 {
        let (nodes, most) = (random.usize(1..150), random.usize(..80));
        let opening = Position::from(random_tree(nodes, &mut random));
        let x = random.usize(..nodes).to_string();
        let position = opening.after(&[&x]).unwrap();
        let Picture::Tree { spots, regions, .. } = position.picture(most) else { panic!() };
        assert_eq!(spots.iter().map(|spot| spot.nodes).sum::<u64>(), nodes as u64, "{position}");
        for (index, region) in regions.iter().enumerate() {
            let inside = spots.iter().filter(|spot| spot.region == Some(index));
            assert_eq!(
                inside.map(|spot| spot.nodes).sum::<u64>(),
                region.nodes,
                "{position} {most}"
            );
        }
        let unplaced = spots.iter().filter(|spot| spot.region.is_none());
        assert!(unplaced.map(|spot| (spot.name.as_ref(), spot.tag)).eq([(Some(&x), Some("x"))]));
        for (index, spot) in spots.iter().enumerate() {
            assert_eq!(spot.row, spot.parent.map_or(0, |parent| spots[parent].row + 1));
            let clear = |other: &forcedwin::view::Spot| {
                other.row != spot.row || other.column.abs_diff(spot.column) >= 2
            };
            assert!(spots[..index].iter().all(clear), "{position} {most}");
        }
    }
}

#[test]
fn the_textbook_methods_reach_the_solvers_answer() {
    let (mut random, budget) = (Rng::with_seed(15), Budget::default());
    let result = |position: &Position| position.trace(10, &budget).unwrap().summary.remove(0);
    for _ in 0..500 {
        let position = some_moves_in(&random_pool_game(&mut random).into(), &mut random);
        if let Some(mover) = position.to_move() {
            let wins = position.analyze(&budget).unwrap().outcome.winner == Some(mover);
            assert!(result(&position).starts_with(&format!("Result: {wins}")), "{position}");
        }
    }
    let small = shapes(6)
        .into_iter()
        .map(|shape| Coloring::from_level_order(&labelled(&shape, &[0, 1, 2, 3, 4, 5])));
    for game in small.map(Result::unwrap).chain((0..200).map(|_| random_tree(30, &mut random))) {
        for x in ["0", "1", "2", "5"] {
            let position = Position::from(game.clone()).after(&[x]).unwrap();
            let answer = position.analyze(&budget).unwrap().answer;
            assert!(result(&position).starts_with(&format!("Result: {answer}")), "{position}");
        }
    }
}

#[test]
fn a_chain_of_a_million_nodes_is_explained_drawn_and_traced() {
    let list: Vec<Option<i64>> = (1..=1_000_001).flat_map(|label| [Some(label), None]).collect();
    let position =
        Position::from(Coloring::from_level_order(&list).unwrap()).after(&["400000"]).unwrap();
    let budget = Budget::default().time(None);
    let reasons = position.explain(&budget).unwrap().reasons;
    assert!(reasons[0].contains("left 0, right 600,001, parent 399,999"), "{reasons:?}");
    let Picture::Tree { spots, .. } = position.picture(9) else { panic!() };
    assert_eq!((spots[0].nodes, spots.len()), (399_997, 11));
    let trace = position.trace(5, &budget).unwrap();
    assert_eq!((trace.steps.len(), trace.step_count), (5, 2_000_004));
}

#[test]
fn every_step_of_a_trace_has_its_line_in_every_language() {
    for text in ["5 12", "5 0", "3 9", "max=4 total=7 goal=avoid", "root=[1,2,3,4] x=2"] {
        let position: Position = text.parse().unwrap();
        let steps = position.trace(500, &forcedwin::Budget::default()).unwrap().steps;
        assert_eq!((steps.is_empty(), position.game().solutions().len()), (false, 5));
        for (language, source) in position.game().solutions() {
            for step in &steps {
                assert!(step.line_in(source).is_some(), "{} in {language}", step.text);
            }
        }
    }
}

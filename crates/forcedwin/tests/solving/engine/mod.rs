//! The engine for any game, on games whose values can be worked out by hand.

mod conformance;
mod distance;
mod graph;
mod hooks;
mod impartial;
mod large;
mod limits;
mod plays;
mod properties;
mod win_draw_loss;

use forcedwin::{Budget, Error, ErrorKind, Player, Solver, Turn};

use self::graph::{FIRST, Graph, SECOND};

fn ample() -> Budget {
    Budget::default().time(None)
}

#[track_caller]
fn broken(error: Error) -> String {
    match error.kind() {
        ErrorKind::BrokenRules { reason, .. } => reason.clone(),
        _ => panic!("{error}"),
    }
}

fn refusal(graph: Graph) -> String {
    broken(Solver::new(graph).analyze(&[], &ample()).unwrap_err())
}

#[test]
fn points_draws_repeated_turns_and_outright_wins() {
    let mut solver = Solver::new(Graph::scored(vec![
        (FIRST, vec![(2, 5), (1, 1), (2, 4), (4, 100)]),
        (FIRST, vec![(2, 6)]),
        (SECOND, vec![(3, 2), (3, 4)]),
        (Turn::Over, vec![]),
        (Turn::Won(Player::Second), vec![]),
    ]));
    let analysis = solver.analyze_moves(&[], &Budget::default()).unwrap();
    let outcomes: Vec<_> = analysis
        .moves
        .iter()
        .flat_map(|value| value.outcome)
        .map(|end| (end.winner, end.margin))
        .collect();
    let (first, second) = (Some(Player::First), Some(Player::Second));
    assert_eq!(outcomes, [(first, Some(1)), (first, Some(3)), (None, Some(0)), (second, None)]);
    assert_eq!(analysis.best_move.unwrap(), "1");

    let later = solver.analyze(&["1", "0", "0"], &Budget::default()).unwrap();
    assert_eq!((later.outcome.margin, later.to_move, later.best_move), (Some(5), None, None));
    let illegal = solver.analyze(&["1", "1"], &Budget::default()).unwrap_err();
    assert!(matches!(illegal.kind(), ErrorKind::IllegalMove { .. }));
}

#[test]
fn a_mover_needs_a_move() {
    assert!(refusal(Graph::scored(vec![(FIRST, vec![])])).contains("has no move"));
}

#[test]
fn only_the_margin_must_fit_64_bits() {
    let line = |last| {
        let moves = [i64::MAX, 1, last].into_iter().zip(1..);
        let states = moves.map(|(points, next)| (FIRST, vec![(next, points)]));
        Graph::scored(states.chain([(Turn::Over, vec![])]).collect())
    };
    assert!(refusal(line(0)).contains("do not fit 64 bits"));
    let mut solver = Solver::new(line(-1));
    assert_eq!(solver.analyze(&[], &ample()).unwrap().outcome.margin, Some(i64::MAX));
    assert!(broken(solver.analyze(&["0", "0"], &ample()).unwrap_err()).contains("64 bits"));
}

#[test]
fn an_undeclared_cycle_is_shown_by_its_moves() {
    let reason = refusal(Graph::scored(vec![
        (FIRST, vec![(4, 0), (1, 0)]),
        (SECOND, vec![(2, 0)]),
        (FIRST, vec![(4, 0), (4, 0), (3, 0)]),
        (SECOND, vec![(1, 0)]),
        (Turn::Over, vec![]),
    ]));
    assert!(reason.starts_with("after 1, playing 0,2,0 repeats a state"), "{reason}");
    assert!(refusal(Graph::scored(vec![(FIRST, vec![(0, 0)])])).starts_with("playing 0 repeats"));
    let ring = (1..=5000).map(|next| (FIRST, vec![(next % 5000, 0)])).collect();
    assert!(refusal(Graph::scored(ring)).contains(",0,(4,980 more),0,"));
}

#[test]
fn endless_play_is_a_draw_whatever_the_lead() {
    // The second player, 5 behind, can end the game for 3 or for 7, or go round for ever.
    let game = |prize| Graph {
        has_cycles: true,
        ..Graph::scored(vec![
            (FIRST, vec![(1, 5)]),
            (SECOND, vec![(3, prize), (2, 0)]),
            (FIRST, vec![(1, 0)]),
            (Turn::Over, vec![]),
        ])
    };
    for (prize, margin, line) in [(3, 0, &["0", "1", "0"][..]), (7, -2, &["0", "0"])] {
        let mut solver = Solver::new(game(prize));
        assert_eq!(solver.analyze(&[], &ample()).unwrap().outcome.margin, Some(margin));
        assert_eq!(solver.best_line(&[], &ample()).unwrap(), line);
    }
    let mut pump = game(3);
    pump.states[1].1[1].1 = 1;
    assert!(refusal(pump).starts_with("the move 1 earns points and lies on a cycle"));
}

#[test]
fn with_cycles_the_winner_hurries_and_the_loser_delays() {
    let mut solver = Solver::new(Graph {
        has_cycles: true,
        ..Graph::scored(vec![
            (FIRST, vec![(0, 0), (1, 0)]),
            (SECOND, vec![(3, 0), (2, 0)]),
            (FIRST, vec![(0, 0), (3, 0)]),
            (Turn::Won(Player::First), vec![]),
        ])
    });
    assert_eq!(solver.best_line(&[], &ample()).unwrap(), ["1", "1", "1"]);
}

#[test]
fn bounds_that_the_search_refutes_are_an_error() {
    let game = Graph::scored(vec![(FIRST, vec![(1, 9)]), (Turn::Over, vec![])]);
    assert!(refusal(Graph { bounds: vec![0..=3], ..game }).contains("outside its `bounds`"));
}

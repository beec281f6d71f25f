//! The plain solver on games whose values can be worked out by hand.

use std::time::Duration;

use forcedwin::{Budget, ErrorKind, Game, Player, Solver, Turn};

/// A game written out in full: for each state, its turn and its moves as (next state, points).
struct Graph(Vec<(Turn, Vec<(usize, i64)>)>);

impl Game for Graph {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }
    fn turn(&self, &state: &usize) -> Turn {
        self.0[state].0
    }
    fn moves(&self, &state: &usize, moves: &mut Vec<usize>) {
        moves.extend(0..self.0[state].1.len());
    }
    fn play(&self, &state: &usize, &chosen: &usize) -> usize {
        self.0[state].1[chosen].0
    }
    fn points(&self, &state: &usize, &chosen: &usize) -> i64 {
        self.0[state].1[chosen].1
    }
    fn is_scored(&self) -> bool {
        true
    }
}

const FIRST: Turn = Turn::Move(Player::First);
const SECOND: Turn = Turn::Move(Player::Second);

fn chain(length: usize) -> Graph {
    Graph(
        (0..length)
            .map(|state| (FIRST, vec![(state + 1, 1)]))
            .chain([(Turn::Over, vec![])])
            .collect(),
    )
}

#[test]
fn points_draws_repeated_turns_and_outright_wins() {
    let mut solver = Solver::new(Graph(vec![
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
fn broken_rules_are_errors() {
    let cycle = vec![(FIRST, vec![(1, 0)]), (SECOND, vec![(0, 0)])];
    let stuck = vec![(FIRST, vec![])];
    let overflow = vec![(FIRST, vec![(1, i64::MAX)]), (FIRST, vec![(2, 1)]), (Turn::Over, vec![])];
    for graph in [cycle, stuck, overflow] {
        let error = Solver::new(Graph(graph)).analyze(&[], &Budget::default()).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::BrokenRules { .. }), "{error}");
    }
}

#[test]
fn a_long_line_is_solved_after_spent_budgets() {
    let mut solver = Solver::new(chain(300_000));
    for spent in [Budget::default().memory(100_000), Budget::default().time(Some(Duration::ZERO))] {
        assert!(solver.analyze(&[], &spent).unwrap_err().is_budget());
    }
    assert_eq!(solver.analyze(&[], &Budget::default()).unwrap().outcome.margin, Some(300_000));
}

#[test]
fn lists_of_moves_count_against_the_memory() {
    let mut solver = Solver::new(forcedwin::CanIWin::new(50_000, 1_000_000_000).unwrap());
    let error = solver.analyze(&[], &Budget::default().memory(4 << 20)).unwrap_err();
    assert!(
        matches!(error.kind(), ErrorKind::OutOfMemory { needed, .. } if *needed < 5 << 20),
        "{error}"
    );
}

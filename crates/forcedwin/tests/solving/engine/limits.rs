//! Long lines, wide scores, and budgets.

use std::time::Duration;

use forcedwin::{Budget, ErrorKind, Game, Player, Solver, Turn};

use super::ample;
use super::graph::{FIRST, Graph, SECOND};

/// Each method's declarations: whether the game has cycles, and whether it is impartial.
const METHODS: [(bool, bool); 3] = [(false, false), (true, false), (false, true)];

#[test]
fn a_line_of_a_million_moves_is_solved_after_spent_budgets() {
    let moves = (0..1_000_000).map(|state| ([FIRST, SECOND][state % 2], vec![(state + 1, 0)]));
    let line = Graph::scored(moves.chain([(Turn::Won(Player::Second), vec![])]).collect());
    for (has_cycles, is_impartial) in METHODS {
        let mut solver = Solver::new(Graph { has_cycles, is_impartial, ..line.clone() });
        for spent in
            [Budget::default().memory(100_000), Budget::default().time(Some(Duration::ZERO))]
        {
            assert!(solver.analyze(&[], &spent).unwrap_err().is_budget());
        }
        assert_eq!(solver.analyze(&[], &ample()).unwrap().outcome.winner, Some(Player::Second));
        assert_eq!(solver.best_line(&[], &ample()).unwrap().len(), 1_000_000);
    }
}

/// Solves a game whose moves all lead to later states, and gives its expansions for each state.
fn expansions_per_state(game: Graph) -> f64 {
    let (mut values, mut is_reached) = (vec![0; game.states.len()], vec![false; game.states.len()]);
    is_reached[0] = true;
    for (state, (turn, _)) in game.states.iter().enumerate().rev() {
        let options = game.next((state, 0)).into_iter().map(|(next, lead)| values[next] + lead);
        values[state] = if *turn == FIRST { options.max() } else { options.min() }.unwrap_or(0);
    }
    for (state, (_, moves)) in game.states.iter().enumerate() {
        moves.iter().for_each(|&(next, _)| is_reached[next] |= is_reached[state]);
    }
    let count = game.expansions.clone();
    assert_eq!(Solver::new(game).analyze(&[], &ample()).unwrap().outcome.margin, Some(values[0]));
    count.get() as f64 / is_reached.into_iter().filter(|&is_reached| is_reached).count() as f64
}

#[test]
fn wide_scores_take_about_one_expansion_a_state() {
    let mut random = fastrand::Rng::with_seed(7);
    // Take one to three numbers from the front. A state is twice the count taken, plus the mover.
    let row: Vec<_> = (0..50_000).map(|_| random.i64(-1000..=1000)).collect();
    for order in [[1, 2, 3], [3, 2, 1]] {
        let states = (0..2 * row.len() + 2).map(|state| {
            let (rest, mover) = (&row[state / 2..], state % 2);
            let takes = order.into_iter().filter(|&count| count <= rest.len());
            let moves = takes.map(|count| ((state + 2 * count) ^ 1, rest[..count].iter().sum()));
            (if rest.is_empty() { Turn::Over } else { [FIRST, SECOND][mover] }, moves.collect())
        });
        let ratio = expansions_per_state(Graph::scored(states.collect()));
        assert!(ratio < 1.25, "{ratio}");
    }
    // Take a number from either end. States stand in a triangle, by the count taken.
    let row: Vec<_> = (0..1000).map(|_| random.i64(0..=10_000_000)).collect();
    let mut states = Vec::new();
    for (taken, left) in (0..=1000).flat_map(|taken| (0..=taken).map(move |left| (taken, left))) {
        let below = states.len() + taken + 1;
        states.push(match taken {
            1000 => (Turn::Over, vec![]),
            _ => (
                [FIRST, SECOND][taken % 2],
                vec![(below + 1, row[left]), (below, row[999 + left - taken])],
            ),
        });
    }
    let ratio = expansions_per_state(Graph::scored(states));
    assert!(ratio < 1.25, "{ratio}");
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

/// A line of 100 moves, in which each state holds 100,000 bytes.
struct Heavy {
    method: (bool, bool),
}

impl Game for Heavy {
    type State = Vec<Vec<u8>>;
    type Move = u8;

    fn start(&self) -> Self::State {
        vec![vec![0; 1000]; 100]
    }
    fn turn(&self, state: &Self::State) -> Turn {
        if state[0][0] == 100 {
            Turn::Won(Player::Second)
        } else {
            [FIRST, SECOND][usize::from(state[0][0] % 2)]
        }
    }
    fn moves(&self, _: &Self::State, moves: &mut Vec<u8>) {
        moves.push(1);
    }
    fn play(&self, state: &Self::State, step: &u8) -> Self::State {
        vec![vec![state[0][0] + step; 1000]; 100]
    }
    fn has_cycles(&self) -> bool {
        self.method.0
    }
    fn is_impartial(&self) -> bool {
        self.method.1
    }
}

/// The same game, with its own word for the size of a state.
struct Claimed(Heavy);

impl Game for Claimed {
    type State = Vec<Vec<u8>>;
    type Move = u8;

    fn start(&self) -> Self::State {
        self.0.start()
    }
    fn turn(&self, state: &Self::State) -> Turn {
        self.0.turn(state)
    }
    fn moves(&self, state: &Self::State, moves: &mut Vec<u8>) {
        self.0.moves(state, moves);
    }
    fn play(&self, state: &Self::State, step: &u8) -> Self::State {
        self.0.play(state, step)
    }
    fn heap_bytes(&self, _: &Self::State) -> usize {
        1 << 20
    }
}

#[test]
fn what_states_hold_on_the_heap_counts() {
    let (tight, enough) = (Budget::default().memory(5 << 20), Budget::default().memory(25 << 20));
    for method in METHODS {
        let mut solver = Solver::new(Heavy { method });
        let error = solver.analyze(&[], &tight).unwrap_err();
        assert!(
            matches!(error.kind(), ErrorKind::OutOfMemory { needed, .. } if *needed < 6 << 20),
            "{error}"
        );
        assert_eq!(solver.analyze(&[], &enough).unwrap().outcome.winner, Some(Player::Second));
    }
    let mut solver = Solver::new(Claimed(Heavy { method: METHODS[0] }));
    assert!(solver.analyze(&[], &enough).unwrap_err().lacks_memory());
}

#[test]
fn states_kept_for_one_question_do_not_block_another() {
    // The start has two lines of 30,000 moves, and the memory holds one of them.
    let line =
        |first: usize| (first + 1..first + 30_000).chain([1]).map(|next| (FIRST, vec![(next, 0)]));
    let start = [(FIRST, vec![(2, 0), (30_002, 0)]), (Turn::Won(Player::First), vec![])];
    let states = start.into_iter().chain(line(2)).chain(line(30_002)).collect();
    let mut solver = Solver::new(Graph { states, has_cycles: true, ..Graph::default() });
    let needs = |solver: &mut Solver<Graph>, way, bytes| {
        solver.analyze(way, &ample().memory(bytes)).is_err()
    };
    let enough =
        (1..).map(|steps| steps << 18).find(|&bytes| !needs(&mut solver, &["0"], bytes)).unwrap();
    assert!(!needs(&mut solver, &["1"], enough + (1 << 18)));
    assert!(solver.analyze(&[], &ample().memory(enough)).unwrap_err().lacks_memory());
}

#[test]
fn moves_beyond_the_budget_are_unknown() {
    let mut states = vec![(FIRST, vec![(3, 0), (1, 0), (2, 0)])];
    states.extend([(Turn::Won(Player::First), vec![]), (Turn::Over, vec![])]);
    states.extend((4..100_000).map(|next| (FIRST, vec![(next, 0)])).chain([(Turn::Over, vec![])]));
    let budget = Budget::default().memory(1 << 20);
    let analysis = Solver::new(Graph::scored(states)).analyze_moves(&[], &budget).unwrap();
    let winners: Vec<_> =
        analysis.moves.iter().map(|each| each.outcome.map(|end| end.winner)).collect();
    assert_eq!(winners, [None, Some(Some(Player::First)), Some(None)]);
    assert!(analysis.unfinished.unwrap().lacks_memory());
}

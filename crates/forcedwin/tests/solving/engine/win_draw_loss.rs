//! Games without points, whose search stores less.

use forcedwin::{Budget, Player, Solver, Turn};

use super::graph::{FIRST, Graph, SECOND};
use super::{ample, refusal};

fn unscored(states: Vec<(Turn, Vec<(usize, i64)>)>) -> Graph {
    Graph { states, ..Graph::default() }
}

/// Layers of 60 states, with up to `widest` moves from each into the next layer.
fn layers(random: &mut fastrand::Rng, widest: usize) -> Graph {
    let endings = [Turn::Won(Player::First), Turn::Over, Turn::Won(Player::Second)];
    let states = (0..60 * 12).map(|state| match state / 60 {
        11 => (endings[random.usize(..3)], vec![]),
        layer => {
            // Moves that crowd together keep a wide state from always having a win among them.
            let near = (layer + 1) * 60 + random.usize(..57);
            let moves = (0..random.usize(1..=widest)).map(|_| (near + random.usize(..3), 0));
            let moves = moves.collect();
            ([FIRST, SECOND][(layer + usize::from(random.u8(..8) == 0)) % 2], moves)
        }
    });
    unscored(states.collect())
}

#[test]
fn narrow_and_wide_games_have_the_naive_values() {
    let mut seen = [0; 3];
    for seed in 0..400 {
        let game = layers(&mut fastrand::Rng::with_seed(seed), [3, 70][seed as usize % 2]);
        let values = game.naive((0, 0));
        let analysis = Solver::new(game.clone()).analyze_moves(&[], &ample()).unwrap();
        for (value, next) in analysis.moves.iter().zip(game.next((0, 0))) {
            let result = (values[&next].signum() + 1) as usize;
            let winner = [Some(Player::Second), None, Some(Player::First)][result];
            assert_eq!(value.outcome.unwrap().winner, winner, "seed {seed}");
            seen[result] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn states_that_are_not_stored_are_not_searched_again() {
    // Each state has both of the next pair as moves, so there are 2^60 lines.
    for ending in [Turn::Won(Player::First), Turn::Over, Turn::Won(Player::Second)] {
        for run in [1, 2, 60] {
            let pairs = (0..120).map(|state| {
                let next = state / 2 * 2 + 2;
                ([FIRST, SECOND][state / 2 / run % 2], vec![(next, 0), (next + 1, 0)])
            });
            let game = unscored(pairs.chain([(ending, vec![]), (ending, vec![])]).collect());
            let expansions = game.expansions.clone();
            Solver::new(game).analyze(&[], &ample()).unwrap();
            assert!(expansions.get() <= 2 * 120, "{ending:?} {run}: {expansions:?}");
        }
    }
}

#[test]
fn a_proof_fits_in_less_memory_than_its_states() {
    // The search meets over 400,000 states of 12 bytes, and stores fewer than a quarter of them.
    struct Bits;
    impl forcedwin::Game for Bits {
        type State = (u32, u32);
        type Move = u32;

        fn start(&self) -> (u32, u32) {
            (0, 0)
        }
        fn turn(&self, &(taken, total): &(u32, u32)) -> Turn {
            let mover = [Player::First, Player::Second][taken.count_ones() as usize % 2];
            if total >= 152 { Turn::Won(mover.opponent()) } else { Turn::Move(mover) }
        }
        fn moves(&self, &(taken, _): &(u32, u32), moves: &mut Vec<u32>) {
            moves.extend((1..=20).filter(|number| taken >> number & 1 == 0));
        }
        fn play(&self, &(taken, total): &(u32, u32), number: &u32) -> (u32, u32) {
            (taken | 1 << number, total + number)
        }
    }
    let within = |bytes| Solver::new(Bits).analyze(&[], &ample().memory(bytes));
    assert_eq!(within(2 << 20).unwrap().outcome.winner, Some(Player::Second));
}

#[test]
fn a_long_line_is_solved_and_a_long_cycle_is_shown() {
    let line = |last| {
        let moves = (1..1_000_000).map(|next| ([SECOND, FIRST][next % 2], vec![(next, 0)]));
        unscored(moves.chain([last]).collect())
    };
    let mut solver = Solver::new(line((Turn::Won(Player::Second), vec![])));
    assert!(solver.analyze(&[], &Budget::default().memory(100_000)).unwrap_err().lacks_memory());
    assert_eq!(solver.analyze(&[], &ample()).unwrap().outcome.winner, Some(Player::Second));
    assert_eq!(solver.best_line(&[], &ample()).unwrap().len(), 999_999);
    let reason = refusal(line((SECOND, vec![(2, 0)])));
    assert!(reason.starts_with("after 0,0, playing 0,"), "{reason}");
    assert!(reason.contains("(999,978 more)"), "{reason}");
}

#[test]
fn undeclared_points_and_refuted_bounds_are_errors() {
    let game = |points, ending| unscored(vec![(FIRST, vec![(1, points)]), (ending, vec![])]);
    assert!(refusal(game(2, Turn::Over)).contains("not declared scored"));
    for (ending, bounds) in
        [(Turn::Won(Player::First), -3..=0), (Turn::Won(Player::Second), 0..=i64::MAX)]
    {
        let game = Graph { bounds: vec![bounds], ..game(0, ending) };
        assert!(refusal(game).contains("outside its `bounds`"), "{ending:?}");
    }
}

#[test]
fn bounds_in_points_do_not_make_a_win_a_draw() {
    let game = unscored(vec![(FIRST, vec![(1, 0)]), (Turn::Won(Player::First), vec![])]);
    let analysis = Solver::new(Graph { bounds: vec![-1..=1], ..game }).analyze(&[], &ample());
    assert_eq!(analysis.unwrap().outcome.winner, Some(Player::First));
}

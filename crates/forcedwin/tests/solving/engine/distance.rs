//! Distances against the naive solver, on random graphs of every kind.

use std::collections::HashMap;

use forcedwin::{Game, Player, Position, Solver, Turn};

use super::ample;
use super::graph::{FIRST, Graph, SECOND, Spot};
use super::impartial::Heaps;
use super::properties::{games, ways, with_hooks};

/// The distance of every spot that is won. It is found in the round whose number it is.
fn naive_distances(game: &Graph, values: &HashMap<Spot, i64>) -> HashMap<Spot, u64> {
    let mut known = HashMap::new();
    for plies in 0..=values.len() as u64 {
        let is_found = |&spot: &Spot| {
            let mut best = game.next(spot).into_iter().filter(|next| values[next] == values[&spot]);
            match (game.states[spot.0].0, values[&spot].signum()) {
                (_, 0) => false,
                (FIRST, 1) | (SECOND, -1) => best.any(|next| known.contains_key(&next)),
                _ => best.all(|next| known.contains_key(&next)),
            }
        };
        let found = Vec::from_iter(values.keys().copied().filter(is_found));
        for spot in found {
            known.entry(spot).or_insert(plies);
        }
    }
    known
}

#[test]
fn distances_are_right_with_points_cycles_and_hooks() {
    let mut with_both = 0;
    for (seed, game, mut random) in games(2000) {
        let game = if seed % 3 == 0 { with_hooks(game, &mut random) } else { game };
        let values = game.naive((0, 0));
        let (distances, mut solver) = (naive_distances(&game, &values), Solver::new(game.clone()));
        for (spot, way) in ways(&game) {
            let found = solver.move_distances(&way, &ample()).unwrap();
            assert_eq!(found.plies, distances.get(&spot).copied(), "seed {seed} {way:?}");
            let each = game.next(spot).into_iter().map(|next| Some(distances.get(&next)? + 1));
            assert!(found.moves.iter().map(|value| value.plies).eq(each), "seed {seed} {way:?}");
            let fresh = Solver::new(game.clone()).distance(&way, &ample()).unwrap();
            assert_eq!((&fresh.best_move, fresh.plies), (&found.best_move, found.plies));
            if let Some(best) = fresh.best_move {
                assert_eq!(values[&game.next(spot)[best.parse::<usize>().unwrap()]], values[&spot]);
            }
            with_both += usize::from(game.has_cycles && game.is_scored && found.plies > Some(1));
        }
    }
    assert!(with_both > 200, "{with_both}");
}

#[test]
fn an_impartial_game_has_the_distances_of_the_same_game_undeclared() {
    for pins in 0..10 {
        let plies = |is_impartial| {
            let mut solver = Solver::new(Heaps { is_impartial, ..Heaps::kayles(pins) });
            let found = solver.move_distances(&[], &ample()).unwrap();
            (found.plies, found.best_move, found.moves)
        };
        assert_eq!(plies(true), plies(false), "{pins}");
    }
}

/// Take 1 to 3 from a pile, which is its own key.
struct Sticks(u64);

impl Game for Sticks {
    type State = (u64, Player);
    type Move = u64;

    fn start(&self) -> Self::State {
        (self.0, Player::First)
    }
    fn turn(&self, &(left, mover): &Self::State) -> Turn {
        if left == 0 { Turn::Won(mover.opponent()) } else { Turn::Move(mover) }
    }
    fn moves(&self, &(left, _): &Self::State, moves: &mut Vec<u64>) {
        moves.extend(1..=left.min(3));
    }
    fn play(&self, &(left, mover): &Self::State, take: &u64) -> Self::State {
        (left - take, mover.opponent())
    }
    fn key(&self, &(left, _): &Self::State) -> Option<u64> {
        Some(left)
    }
}

#[test]
fn a_long_game_takes_a_few_passes_over_its_states() {
    let counter = forcedwin::NodeCounter::default();
    let found = Solver::new(Sticks(100_002)).distance(&[], &ample().count_with(&counter)).unwrap();
    assert_eq!((found.plies, found.best_move.unwrap()), (Some(50_001), "2".into()));
    assert!(counter.nodes() < 40 * 100_000, "{counter:?}");
}

#[test]
fn the_games_with_solvers_of_their_own_have_distances_too() {
    let plies = |text: &str| text.parse::<Position>().unwrap().distance(&ample()).unwrap().plies;
    assert_eq!(plies("max=10 total=10"), Some(1));
    assert_eq!(plies("max=10 total=11"), Some(2));
    assert_eq!(plies("max=10 total=20 after=[9]"), Some(2));
    assert_eq!(plies("max=3 total=7"), None);
    // Every node gets a colour.
    assert_eq!(plies("root=[1,2,3,4,5] x=1"), Some(4));
}

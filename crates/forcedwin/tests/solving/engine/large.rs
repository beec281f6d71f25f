//! Games that are large enough for threads, full tables and the lookout for quick wins.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use forcedwin::{Game, NodeCounter, Player, Solver, Turn};

use super::ample;

/// Layers of states, each with moves to random states of the next. A state is its layer and place.
#[derive(Clone)]
struct Layers {
    seed: u64,
    has_keys: bool,
    is_scored: bool,
    threads: Arc<Mutex<HashSet<ThreadId>>>,
}

const DEPTH: u32 = 26;
const WIDTH: u32 = 3000;
const MOVES: u32 = 3;

impl Layers {
    fn random(&self, (layer, place): (u32, u32), salt: u32) -> u32 {
        let seed = u64::from(layer) << 40 | u64::from(place) << 8 | u64::from(salt);
        fastrand::Rng::with_seed(seed ^ self.seed << 48).u32(..)
    }

    /// The first player's result or margin after each first move, with its distance.
    fn naive(&self) -> Vec<(i64, u64)> {
        let mut below: Vec<(i64, u64)> = Vec::new();
        let options = |below: &[(i64, u64)], state: (u32, u32)| {
            Vec::from_iter((0..MOVES).map(|chosen| {
                let (value, plies) = below[self.play(&state, &chosen).1 as usize];
                let sign = if self.turn(&state) == Turn::Move(Player::First) { 1 } else { -1 };
                (value + sign * self.points(&state, &chosen), plies + 1)
            }))
        };
        for layer in (1..=DEPTH).rev() {
            let row = (0..WIDTH).map(|place| match self.turn(&(layer, place)) {
                Turn::Move(mover) => {
                    let sign = if mover == Player::First { 1 } else { -1 };
                    let worth =
                        |&(value, plies): &(i64, u64)| (sign * value, -sign * value * plies as i64);
                    options(&below, (layer, place)).into_iter().max_by_key(worth).unwrap()
                }
                Turn::Won(winner) => (if winner == Player::First { 1 } else { -1 }, 0),
                _ => (0, 0),
            });
            below = row.collect();
        }
        options(&below, (0, 0))
    }
}

impl Game for Layers {
    type State = (u32, u32);
    type Move = u32;

    fn start(&self) -> Self::State {
        (0, 0)
    }
    fn turn(&self, &state: &Self::State) -> Turn {
        let players = [Player::First, Player::Second];
        let roll = self.random(state, MOVES) % 1000;
        match state.0 {
            DEPTH if self.is_scored => Turn::Over,
            // These odds keep either player from having most wins.
            DEPTH => Turn::Won(players[usize::from(roll >= 682)]),
            20.. if roll < 4 && !self.is_scored => Turn::Won(players[roll as usize % 2]),
            layer => Turn::Move(players[layer as usize % 2]),
        }
    }
    fn moves(&self, state: &Self::State, moves: &mut Vec<u32>) {
        if state.1.is_multiple_of(64) {
            self.threads.lock().unwrap().insert(thread::current().id());
        }
        moves.extend(0..MOVES);
    }
    fn play(&self, &state: &Self::State, &chosen: &u32) -> Self::State {
        (state.0 + 1, self.random(state, chosen) % WIDTH)
    }
    fn points(&self, &state: &Self::State, &chosen: &u32) -> i64 {
        if self.is_scored { i64::from(self.random(state, chosen + 8) % 4) } else { 0 }
    }
    fn is_scored(&self) -> bool {
        self.is_scored
    }
    fn key(&self, &(layer, place): &Self::State) -> Option<u64> {
        self.has_keys.then_some(u64::from(layer * WIDTH + place))
    }
}

#[test]
fn threads_and_small_tables_change_no_result() {
    let (mut shared, mut crowded) = (0, 0);
    for seed in 0..12 {
        let game = Layers {
            seed,
            has_keys: seed % 3 == 0,
            is_scored: seed % 3 == 2,
            threads: Arc::default(),
        };
        let solve = |threads, memory| {
            let counter = NodeCounter::default();
            let budget = ample().threads(threads).memory(memory).count_with(&counter);
            let mut solver = Solver::threaded(game.clone());
            let found = match game.is_scored {
                true => solver.analyze_moves(&[], &budget),
                false => solver.move_distances(&[], &budget),
            };
            (found.unwrap(), counter.nodes())
        };
        let (alone, nodes) = solve(1, 1 << 30);
        for (found, (value, plies)) in alone.moves.iter().zip(game.naive()) {
            let outcome = found.outcome.unwrap();
            let result =
                outcome.winner.map_or(0, |winner| if winner == Player::First { 1 } else { -1 });
            assert_eq!(outcome.margin.unwrap_or(result), value, "seed {seed}");
            assert_eq!(found.plies, (!game.is_scored).then_some(plies), "seed {seed}");
        }
        let small = if game.is_scored {
            3 << 20
        } else if game.has_keys {
            200 << 10
        } else {
            700 << 10
        };
        let (tight, more_nodes) = solve(1, small);
        assert_eq!(tight, alone, "seed {seed}");
        crowded += usize::from(more_nodes > nodes + nodes / 20);
        for (threads, memory) in [(2, 1 << 30), (5, 1 << 30), (3, small)] {
            assert_eq!(solve(threads, memory).0, alone, "seed {seed}, {threads} threads");
        }
        shared += usize::from(game.threads.lock().unwrap().len() > 1);
    }
    assert!(shared >= 4 && crowded >= 4, "{shared} {crowded}");
}

/// A game of 60 moves with six choices and no two states alike, which ends in a draw. But whoever
/// plays the last choice three times running wins, if that is `winner`.
#[derive(Clone)]
struct Vast {
    winner: Player,
    is_scored: bool,
    has_cycles: bool,
}

impl Game for Vast {
    type State = Vec<u8>;
    type Move = u8;

    fn start(&self) -> Vec<u8> {
        Vec::new()
    }
    fn turn(&self, played: &Vec<u8>) -> Turn {
        let own = played.iter().skip(self.winner as usize).step_by(2);
        if own.take(3).eq(&[5; 3]) {
            Turn::Won(self.winner)
        } else if played.len() == 60 {
            Turn::Over
        } else {
            Turn::Move([Player::First, Player::Second][played.len() % 2])
        }
    }
    fn moves(&self, _: &Vec<u8>, moves: &mut Vec<u8>) {
        moves.extend(0..6);
    }
    fn play(&self, played: &Vec<u8>, &chosen: &u8) -> Vec<u8> {
        [&played[..], &[chosen]].concat()
    }
    fn is_scored(&self) -> bool {
        self.is_scored
    }
    fn has_cycles(&self) -> bool {
        self.has_cycles
    }
}

#[test]
fn a_quick_win_is_found_in_a_game_that_cannot_be_solved() {
    for (is_scored, has_cycles) in [(false, false), (true, false), (false, true)] {
        for (winner, plies, best) in [(Player::First, 5, "5"), (Player::Second, 6, "0")] {
            let mut solver = Solver::threaded(Vast { winner, is_scored, has_cycles });
            let found = solver.distance(&[], &ample().threads(2)).unwrap();
            assert_eq!((found.outcome.winner, found.plies), (Some(winner), Some(plies)));
            assert_eq!(found.best_move.unwrap(), best);
        }
    }
    let mut solver =
        Solver::new(Vast { winner: Player::First, is_scored: false, has_cycles: false });
    let found = solver.analyze(&[], &ample().memory(32 << 20)).unwrap();
    assert_eq!((found.best_move.unwrap(), found.plies), ("5".into(), None));
}

#[test]
fn a_quick_win_does_not_displace_an_earlier_move_that_wins_too() {
    use super::graph::{FIRST, Graph};
    // The first move wins after a line that is long enough to start the lookout, and the second in two.
    let mut states = vec![(FIRST, vec![(3, 0), (1, 0)]), (FIRST, vec![(2, 0)])];
    states.push((Turn::Won(Player::First), vec![]));
    states.extend((4..400_000).chain([2]).map(|next| (FIRST, vec![(next, 0)])));
    let mut solver = Solver::new(Graph { states, ..Graph::default() });
    assert_eq!(solver.analyze(&[], &ample()).unwrap().best_move.unwrap(), "0");
    assert_eq!(solver.distance(&[], &ample()).unwrap().best_move.unwrap(), "1");
}

//! Grundy values, whole and part by part.

use forcedwin::{Budget, Game, Player, Solver, Turn};

use super::graph::{FIRST, Graph, SECOND};
use super::{ample, broken, refusal};

/// Heaps of counters. A move replaces a heap with the heaps of one of its options.
#[derive(Clone)]
pub struct Heaps {
    pub options: Vec<Vec<Vec<usize>>>,
    pub start: Vec<usize>,
    pub is_impartial: bool,
    pub splits: bool,
    /// Makes `split` forget this heap.
    pub forgets: Option<usize>,
}

impl Heaps {
    pub fn kayles(pins: usize) -> Self {
        let rows = |left: usize| (0..=left).map(move |some| vec![some, left - some]);
        let options = (0..=pins).map(|row| (row.saturating_sub(2)..row).flat_map(rows).collect());
        Self {
            options: options.collect(),
            start: vec![pins],
            is_impartial: true,
            splits: true,
            forgets: None,
        }
    }
}

impl Game for Heaps {
    type State = (Vec<usize>, Player);
    type Move = usize;

    fn start(&self) -> Self::State {
        (self.start.clone(), Player::First)
    }
    fn turn(&self, (heaps, mover): &Self::State) -> Turn {
        let is_stuck = heaps.iter().all(|&heap| self.options[heap].is_empty());
        if is_stuck { Turn::Won(mover.opponent()) } else { Turn::Move(*mover) }
    }
    fn moves(&self, (heaps, _): &Self::State, moves: &mut Vec<usize>) {
        for (place, &heap) in heaps.iter().enumerate() {
            moves.extend((0..self.options[heap].len()).map(|option| place * 1000 + option));
        }
    }
    fn play(&self, (heaps, mover): &Self::State, chosen: &usize) -> Self::State {
        let mut heaps = heaps.clone();
        let heap = heaps.remove(chosen / 1000);
        heaps.extend(self.options[heap][chosen % 1000].iter().filter(|&&heap| heap > 0));
        heaps.sort_unstable();
        (heaps, mover.opponent())
    }
    fn is_impartial(&self) -> bool {
        self.is_impartial
    }
    fn split(&self, (heaps, _): &Self::State, parts: &mut Vec<Self::State>) {
        let kept = heaps.iter().filter(|&&heap| self.splits && Some(heap) != self.forgets);
        parts.extend(kept.map(|&heap| (vec![heap], Player::Second)));
    }
}

fn grundy(game: Heaps) -> u64 {
    Solver::new(game).analyze(&[], &ample()).unwrap().grundy.unwrap()
}

#[test]
fn kayles_has_its_published_values() {
    // OEIS A002186.
    let values = (0..13).map(|pins| grundy(Heaps::kayles(pins)));
    assert!(values.eq([0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]));
    // From 71 pins on, the values repeat with period 12.
    assert_eq!([204, 205, 206, 207].map(|pins| grundy(Heaps::kayles(pins))), [4, 1, 2, 8]);
}

#[test]
fn sums_agree_with_the_game_played_whole() {
    for seed in 0..500 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut options = vec![vec![]];
        for heap in 1..6 {
            let count = random.usize(..4);
            let option = |_| (0..random.usize(..3)).map(|_| random.usize(..heap)).collect();
            options.push((0..count).map(option).collect());
        }
        let start = (0..3).map(|_| random.usize(..6)).collect();
        let game = Heaps { options, start, ..Heaps::kayles(0) };
        let mut parts = Solver::new(game.clone());
        let mut whole = Solver::new(Heaps { splits: false, ..game.clone() });
        let mut plain = Solver::new(Heaps { is_impartial: false, ..game });
        let mut played: Vec<String> = Vec::new();
        loop {
            let way: Vec<_> = played.iter().map(String::as_str).collect();
            let found = parts.analyze_moves(&way, &ample()).unwrap();
            let truth = plain.analyze_moves(&way, &ample()).unwrap();
            assert_eq!(found, whole.analyze_moves(&way, &ample()).unwrap(), "seed {seed}");
            assert_eq!((found.outcome, &found.moves), (truth.outcome, &truth.moves), "seed {seed}");
            assert_eq!((&found.best_move, truth.grundy), (&truth.best_move, None), "seed {seed}");
            let mut after =
                |name| parts.analyze(&[&way[..], &[name]].concat(), &ample()).unwrap().grundy;
            let reached: Vec<_> = found.moves.iter().map(|each| after(&each.name)).collect();
            assert_eq!(found.grundy, (0..).find(|&value| !reached.contains(&Some(value))));
            let Some(next) = random.choice(found.moves) else { break };
            played.push(next.name);
        }
    }
}

#[test]
fn a_stopped_sum_leaves_a_sound_table() {
    for kilobytes in [4, 8, 16, 24] {
        let mut solver = Solver::new(Heaps::kayles(207));
        assert!(
            solver
                .analyze(&[], &Budget::default().memory(kilobytes << 10))
                .unwrap_err()
                .lacks_memory()
        );
        assert_eq!(solver.analyze(&[], &ample()).unwrap().grundy, Some(8));
    }
}

#[test]
fn a_cycle_within_a_part_is_shown() {
    let options = vec![vec![], vec![vec![], vec![2]], vec![vec![1]], vec![vec![1, 1]]];
    let game = Heaps { options, start: vec![3], ..Heaps::kayles(0) };
    let reason = broken(Solver::new(game).analyze(&[], &ample()).unwrap_err());
    assert!(reason.starts_with("after 0, playing 1,0 repeats a state"), "{reason}");
}

#[test]
fn a_game_that_is_not_impartial_gets_no_grundy_value() {
    let ending = |turn, points| Graph {
        is_impartial: true,
        ..Graph::scored(vec![(FIRST, vec![(1, points)]), (turn, vec![])])
    };
    assert!(refusal(ending(Turn::Won(Player::Second), 0)).contains("moves last does not win"));
    assert!(refusal(ending(Turn::Over, 0)).contains("moves last does not win"));
    assert!(refusal(ending(FIRST, 0)).contains("twice in a row"));
    assert!(refusal(ending(SECOND, 1)).contains("earns points"));
}

//! The hooks for speed: true ones save work, and the check finds false ones.

use std::ops::RangeInclusive;

use forcedwin::{Game, NodeCounter, Player, Solver, Turn};

use super::ample;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Hook {
    None,
    Value,
    Grundy,
    Plies,
    Shortlist,
    Key,
}

/// Take 1 to 3 from a pile. The hook is false for piles of `false_from` and more.
struct Sticks {
    pile: u64,
    hook: Hook,
    false_from: u64,
}

impl Sticks {
    /// The pile as the hook sees it, if this is the hook in use.
    fn seen_by(&self, hook: Hook, left: u64) -> Option<u64> {
        (self.hook == hook).then_some(left + u64::from(left >= self.false_from))
    }
}

impl Game for Sticks {
    type State = (u64, Player);
    type Move = u64;

    fn start(&self) -> Self::State {
        (self.pile, Player::First)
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
    fn is_impartial(&self) -> bool {
        self.hook == Hook::Grundy
    }
    fn known_value(&self, &(left, mover): &Self::State) -> Option<i64> {
        let outright = |left: u64| {
            if left.is_multiple_of(4) == (mover == Player::First) { i64::MIN } else { i64::MAX }
        };
        let grundy = self.seen_by(Hook::Grundy, left).map(|left| left as i64 % 4);
        grundy.or(self.seen_by(Hook::Value, left).map(outright))
    }
    fn plies(&self, &(left, _): &Self::State, _: Player) -> RangeInclusive<u32> {
        let exact = |left: u64| (left / 4 * 2 + u64::from(!left.is_multiple_of(4))) as u32;
        self.seen_by(Hook::Plies, left).map_or(1..=u32::MAX, |left| exact(left)..=exact(left))
    }
    fn shortlist(&self, &(left, _): &Self::State, moves: &mut Vec<u64>) {
        moves.extend(self.seen_by(Hook::Shortlist, left).map(|left| (left % 4).max(1)));
    }
    fn key(&self, &(left, _): &Self::State) -> Option<u64> {
        self.seen_by(Hook::Key, left).map(|seen| left - 3 * (seen - left))
    }
}

#[test]
fn true_hooks_keep_every_result_and_save_work() {
    let solve = |hook, pile| {
        let (counter, mut solver) =
            (NodeCounter::default(), Solver::new(Sticks { pile, hook, false_from: u64::MAX }));
        let found = solver.move_distances(&[], &ample().count_with(&counter)).unwrap();
        let report = solver.check(&ample()).unwrap();
        assert!(report.faults.is_empty() && report.is_complete, "{hook:?} {report:?}");
        ((found.outcome, found.plies, found.best_move, found.moves), counter.nodes())
    };
    for hook in [Hook::Value, Hook::Grundy, Hook::Plies, Hook::Shortlist, Hook::Key] {
        for pile in (0..12).chain([60]) {
            let (with, without) = (solve(hook, pile), solve(Hook::None, pile));
            assert_eq!(with.0, without.0, "{hook:?} {pile}");
            assert!(pile < 60 || with.1 < without.1, "{hook:?}: {} and {}", with.1, without.1);
        }
    }
}

#[test]
fn a_known_value_answers_for_any_size() {
    for (hook, grundy) in [(Hook::Value, None), (Hook::Grundy, Some(2))] {
        let game = Sticks { pile: (1 << 60) + 2, hook, false_from: u64::MAX };
        let found = Solver::new(game).analyze(&[], &ample().memory(1 << 20)).unwrap();
        assert_eq!((found.best_move.unwrap(), found.grundy), ("2".into(), grundy));
    }
}

#[test]
fn the_check_finds_each_false_hook() {
    for (hook, fault) in [
        // Both name the pile of 7, which is the smallest that they are wrong about.
        (Hook::Value, "the known value of a state is wrong: it is given as a win for the"),
        (
            Hook::Grundy,
            "the known value of a state is wrong: it is given as 0, and the search finds 3",
        ),
        (Hook::Plies, "the distance to the end is outside its `plies`"),
        (Hook::Shortlist, "`shortlist` leaves out every best move"),
        (Hook::Key, "two states have the same `key`, but end differently"),
    ] {
        let faults =
            Solver::new(Sticks { pile: 13, hook, false_from: 7 }).check(&ample()).unwrap().faults;
        assert!(matches!(&faults[..], [only] if only.contains(fault)), "{hook:?}: {faults:?}");
        if let Hook::Value | Hook::Grundy = hook {
            let taken =
                faults[0].split(':').next().unwrap().chars().filter_map(|take| take.to_digit(10));
            assert_eq!(taken.sum::<u32>(), 13 - 7, "{faults:?}");
        }
    }
}

//! The shortcuts against the sweep, on pools beyond the plain solver's reach.

use super::play::Play;
use super::sweep::{self, Problem, Tuning};
use super::theory::{self, Shortcut, Verdict};
use super::{CanIWin, Goal};
use crate::Budget;
use crate::position::Tuned;

/// Checks a pairing verdict, and says whether there was one.
fn pairing_holds(play: &Play) -> bool {
    let paired = |shortcut: &Shortcut| shortcut.method() == "pairing";
    let Some(shortcut) = theory::settle(play).filter(paired) else { return false };
    let line = if let Verdict::WinsBy(number) = shortcut.verdict() { vec![number] } else { vec![] };
    let problem = Problem::new(play.free(), play.remaining, play.game.goal);
    let lost = sweep::lost_after(&problem, &[&line], Tuning::default(), &Budget::default().start());
    assert_eq!(lost.unwrap(), [true], "{:?} after {:?}: {shortcut:?}", play.game, play.history);
    true
}

#[test]
fn pairing_holds_for_openings() {
    let mut paired = 0;
    for max in 13..=24 {
        for total in 1..=max * (max + 1) / 2 {
            for goal in [Goal::Reach, Goal::Avoid] {
                let play = Play::new(CanIWin::new(max, total).unwrap().goal(goal));
                paired += usize::from(pairing_holds(&play));
            }
        }
    }
    assert!(paired > 300, "{paired}");
}

#[test]
fn pairing_holds_for_nearly_symmetric_pools() {
    let (mut random, mut paired) = (fastrand::Rng::with_seed(8), 0);
    for _ in 0..20_000 {
        let sum = random.i64(2..30);
        let lows: Vec<i64> = (0..random.usize(1..6)).map(|_| random.i64(1..sum)).collect();
        let mut pool: Vec<i64> = lows.iter().flat_map(|&low| [low, sum - low]).collect();
        pool.extend((0..random.usize(0..3)).map(|_| random.i64(1..40)));
        let game = CanIWin::from_pool(&pool, random.i64(1..=pool.iter().sum())).unwrap();
        let goal = if random.bool() { Goal::Reach } else { Goal::Avoid };
        paired += usize::from(pairing_holds(&Play::new(game.goal(goal))));
    }
    assert!(paired > 3000, "{paired}");
}

/// No table fits this pool, so only the shortcuts can answer.
#[test]
fn a_paired_win_is_kept_by_shortcuts_alone() {
    let mut random = fastrand::Rng::with_seed(9);
    for (max, total) in [(100, 101 * 30), (101, 102 * 30 + 51), (101, 101 * 30 + 1)].repeat(20) {
        let mut play = Play::new(CanIWin::new(max, total).unwrap());
        let (mut winner, mut last) = (None, None);
        while let Some(mover) = play.to_move() {
            let free: Vec<i64> = play.free().map(|stock| stock.number).collect();
            let number = match theory::settle(&play).unwrap().verdict() {
                Verdict::WinsBy(number) => Some(number),
                Verdict::EveryMoveWins => Some(free[0]),
                _ => None,
            };
            winner.get_or_insert(if number.is_some() { mover } else { mover.opponent() });
            // The largest number is the single one, which has a rule of its own.
            let any =
                if random.bool() { free[free.len() - 1] } else { free[random.usize(..free.len())] };
            (play, last) = (play.after_taking(number.unwrap_or(any)), Some(mover));
        }
        assert_eq!(last, winner);
    }
}

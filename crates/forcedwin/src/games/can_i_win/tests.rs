//! The shortcuts and proof search, against the plain rules and against the sweep.

use super::play::PoolPlay;
use super::problem::Reduction;
use super::rules::{CanIWin, Goal};
use super::search::ProofSearch;
use super::sweep::{Arena, Sweep};
use super::theory::{self, Conclusion, Shortcut};
use crate::definition::Play;
use crate::engine::Solver;
use crate::model::{Budget, MoveValue};

/// Whether each first move wins, smallest first.
pub fn plain_move_values(game: &CanIWin) -> Vec<bool> {
    let plain =
        Solver::new(game.clone()).analyze_moves(&[], &Budget::default().time(None)).unwrap();
    let wins = |each: &MoveValue| each.outcome.unwrap().winner == plain.to_move;
    plain.moves.iter().map(wins).collect()
}

fn swept(reduction: &Reduction, lines: &[Option<Vec<i64>>]) -> Vec<bool> {
    let (budget, mut arena) = (Budget::default().time(None), Arena::default());
    let sweep = Sweep::new(&reduction.problem, &arena, &budget.start()).unwrap();
    sweep.lost_after(lines, &mut arena, &budget.start()).unwrap()
}

fn searched(reduction: &Reduction, lines: &[Option<Vec<i64>>], memory: u64) -> Vec<bool> {
    let budget = Budget::default().time(None);
    let meter = budget.start();
    let mut search = ProofSearch::new(&reduction.problem, memory, u64::MAX, &meter);
    lines
        .iter()
        .map(|line| line.as_ref().is_some_and(|line| search.lost_after(line).unwrap()))
        .collect()
}

fn first_moves(play: &PoolPlay, reduction: &Reduction) -> Vec<Option<Vec<i64>>> {
    play.free().map(|stock| reduction.translate(&[stock.number])).collect()
}

#[test]
fn proof_search_agrees_with_the_plain_rules() {
    let mut random = fastrand::Rng::with_seed(10);
    for _ in 0..1500 {
        // Huge numbers leave a key little room for the numbers taken.
        let largest = random.choice([4, 12, 40, i64::MAX / 30]).unwrap();
        let numbers: Vec<i64> = (0..random.usize(2..=9)).map(|_| random.i64(1..largest)).collect();
        let pool: Vec<i64> =
            (0..random.usize(2..22)).map(|_| *random.choice(&numbers).unwrap()).collect();
        let total = random.i64(pool.iter().max().unwrap() + 1..=pool.iter().sum());
        let goal = if random.bool() { Goal::Reach } else { Goal::Avoid };
        let game = CanIWin::from_pool(&pool, total).unwrap().goal(goal);
        let play = PoolPlay::new(game.clone());
        let reduction = Reduction::new(&play);
        let memory = random.choice([0, 1 << 20]).unwrap();
        assert_eq!(
            searched(&reduction, &first_moves(&play, &reduction), memory),
            plain_move_values(&game),
            "{game:?}"
        );
    }
}

#[test]
fn proof_search_agrees_with_the_sweep_on_larger_pools() {
    for (max, totals) in [(18, 19..171), (26, 27..120), (33, 34..125), (70, 71..150)] {
        for total in totals {
            let play = PoolPlay::new(CanIWin::new(max, total).unwrap());
            let reduction = Reduction::new(&play);
            let lines = first_moves(&play, &reduction);
            assert_eq!(
                searched(&reduction, &lines, 1 << 20),
                swept(&reduction, &lines),
                "{max} {total}"
            );
        }
    }
}

/// Checks a pairing verdict, and says whether there was one.
fn pairing_holds(play: &PoolPlay) -> bool {
    let paired = |shortcut: &Shortcut| shortcut.method() == "pairing";
    let Some(shortcut) = theory::settle(play).filter(paired) else { return false };
    let line =
        if let Conclusion::WinsBy(number) = shortcut.verdict() { vec![number] } else { vec![] };
    let reduction = Reduction::new(play);
    let lost = swept(&reduction, &[reduction.translate(&line)]);
    assert_eq!(lost, [true], "{:?} after {:?}: {shortcut:?}", play.game, play.history);
    true
}

#[test]
fn pairing_holds_for_openings() {
    let mut paired = 0;
    for max in 13..=24 {
        for total in 1..=max * (max + 1) / 2 {
            for goal in [Goal::Reach, Goal::Avoid] {
                let play = PoolPlay::new(CanIWin::new(max, total).unwrap().goal(goal));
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
        paired += usize::from(pairing_holds(&PoolPlay::new(game.goal(goal))));
    }
    assert!(paired > 3000, "{paired}");
}

#[test]
fn the_free_numbers_are_the_same_from_either_end() {
    let play = PoolPlay::new(CanIWin::from_pool(&[2, 3, 3, 5, 8, 9], 99).unwrap());
    let (_, play) =
        [9, 3, 2, 8].iter().fold(play, |play, &take| play.after_taking(take)).undo().unwrap();
    let numbers = |stock: super::pool::Stock| (stock.number, stock.count);
    assert!(play.free().map(numbers).eq([(3, 1), (5, 1), (8, 1)]));
    assert!(play.free().rev().map(numbers).eq([(8, 1), (5, 1), (3, 1)]));
}

/// No table fits this pool, so only the shortcuts can answer.
#[test]
fn a_paired_win_is_kept_by_shortcuts_alone() {
    let mut random = fastrand::Rng::with_seed(9);
    for (max, total) in [(100, 101 * 30), (101, 102 * 30 + 51), (101, 101 * 30 + 1)].repeat(20) {
        let mut play = PoolPlay::new(CanIWin::new(max, total).unwrap());
        let (mut winner, mut last) = (None, None);
        while let Some(mover) = play.to_move() {
            let free: Vec<i64> = play.free().map(|stock| stock.number).collect();
            let number = match theory::settle(&play).unwrap().verdict() {
                Conclusion::WinsBy(number) => Some(number),
                Conclusion::EveryMoveWins => Some(free[0]),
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

//! The sweep against the plain rules, on every instruction set that this CPU has.

use super::*;
use crate::{Budget, CanIWin, MoveValue, Solver};

fn instruction_sets() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        use fearless_simd::Simd;
        let levels = [
            best.as_sse2().map(Simd::level),
            best.as_sse4_2().map(Simd::level),
            best.as_avx2().map(Simd::level),
            best.as_avx512().map(Simd::level),
        ];
        levels.into_iter().flatten().collect()
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    vec![best]
}

/// Compares every move's value. Few rows force even a small pool into many tiles.
fn check(game: &CanIWin) {
    let budget = Budget::default().time(None);
    let plain = Solver::new(game.clone()).analyze_moves(&[], &budget).unwrap();
    let numbers: Vec<i64> = plain.moves.iter().map(|each| each.name.parse().unwrap()).collect();
    let wins = |each: &MoveValue| each.outcome.unwrap().winner == plain.to_move;
    let plain: Vec<bool> = plain.moves.iter().map(wins).collect();
    let lines: Vec<&[i64]> = numbers.chunks(1).collect();
    let problem = Problem::new(game.pool.stocks(), game.total, game.goal);
    for instructions in instruction_sets() {
        for (rows, threads) in [(1, 3), (4, 1), (128, 2)] {
            let tuning = Tuning { instructions, rows };
            let swept =
                lost_after(&problem, &lines, tuning, &budget.clone().threads(threads).start());
            assert_eq!(swept.unwrap(), plain, "{game:?} with {tuning:?}");
        }
    }
}

/// A total that the pool can reach, and not with one number.
fn random_total(pool: &[i64], random: &mut fastrand::Rng) -> i64 {
    let sum = pool.iter().fold(0_i64, |sum, &number| sum.saturating_add(number));
    random.i64(pool.iter().max().unwrap() + 1..=sum)
}

fn check_both_goals(pool: &[i64], total: i64) {
    for goal in [Goal::Reach, Goal::Avoid] {
        check(&CanIWin::from_pool(pool, total).unwrap().goal(goal));
    }
}

#[test]
fn every_instruction_set_agrees_with_the_plain_rules() {
    println!("instruction sets: {:?}", instruction_sets());
    let mut random = fastrand::Rng::with_seed(1);
    // Few distinct numbers keep the plain search small while the table spans many tiles.
    for _ in 0..60 {
        let numbers: Vec<i64> = (0..random.usize(2..=6)).map(|_| random.i64(1..40)).collect();
        let pool: Vec<i64> =
            (0..random.usize(2..28)).map(|_| *random.choice(&numbers).unwrap()).collect();
        check_both_goals(&pool, random_total(&pool, &mut random));
    }
}

#[test]
fn every_total_of_the_small_pools() {
    for max in 2..=10 {
        for total in max + 1..=max * (max + 1) / 2 {
            check_both_goals(&Vec::from_iter(1..=max), total);
        }
    }
}

#[test]
fn distinct_numbers_fill_every_group() {
    let mut random = fastrand::Rng::with_seed(2);
    for size in [14, 15, 16, 17, 18] {
        let pool: Vec<i64> = (1..=size).map(|number| number * 5 - random.i64(0..5)).collect();
        check_both_goals(&pool, random_total(&pool, &mut random));
    }
    for total in [23, 37, 52] {
        check_both_goals(&Vec::from_iter(1..=22), total);
    }
}

#[test]
fn sums_past_64_bits_do_not_wrap() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20 {
        let numbers: Vec<i64> = (0..5).map(|_| random.i64(1..i64::MAX / 3)).collect();
        let pool: Vec<i64> = (0..22).map(|_| *random.choice(&numbers).unwrap()).collect();
        check_both_goals(&pool, random_total(&pool, &mut random));
    }
}

#[test]
fn hundreds_of_copies() {
    for total in [250, 251, 252, 421, 436] {
        let game = CanIWin::from_pool(&[1, 2], total).unwrap().copies(150).unwrap();
        check(&game);
        check(&game.goal(Goal::Avoid));
    }
}

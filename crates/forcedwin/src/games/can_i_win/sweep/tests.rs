//! The sweep against the plain rules, on every instruction set that this CPU has.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Level;

use super::*;
use crate::games::can_i_win::play::PoolPlay;
use crate::games::can_i_win::pool::Stock;
use crate::games::can_i_win::problem::Reduction;
use crate::games::can_i_win::tests::plain_move_values;
use crate::games::can_i_win::{CanIWin, Goal};
use crate::model::{Budget, ErrorKind};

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

/// Compares every move's value. Small tiles force even a small pool into many.
fn check(game: &CanIWin) {
    let play = PoolPlay::new(game.clone());
    let reduction = Reduction::new(&play);
    let problem = &reduction.problem;
    let lines: Vec<_> = play.free().map(|stock| reduction.translate(&[stock.number])).collect();
    let plain = plain_move_values(game);
    // What one sweep leaves behind must not reach the next.
    let mut arena = Arena::default();
    for instructions in instruction_sets() {
        for (rows, inner_numbers, threads) in [(1, 1, 3), (4, 4, 1), (128, 7, 2)] {
            let tuning = Tuning { instructions, rows, inner_numbers };
            let budget = Budget::default().time(None).threads(threads);
            let meter = budget.start();
            let tiled = TiledSweep::new(problem, tuning, &arena, &meter).unwrap();
            let swept = tiled.lost_after(&lines, &mut arena, &meter);
            assert_eq!(swept.unwrap(), plain, "{game:?} with {tuning:?}");
            if let Some(packed) = PackedSweep::new(problem, tuning) {
                assert_eq!(
                    packed.lost_after(&lines, &meter).unwrap(),
                    plain,
                    "{game:?} with {tuning:?}"
                );
            }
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

#[test]
fn a_refused_table_states_exactly_what_it_needs() {
    let play = PoolPlay::new(CanIWin::new(30, 260).unwrap());
    let problem = Reduction::new(&play).problem;
    let refusal = |bytes| {
        let budget = Budget::default().memory(bytes);
        Sweep::new(&problem, &Arena::default(), &budget.start()).err()
    };
    let &ErrorKind::OutOfMemory { needed, limit: 100_000 } = refusal(100_000).unwrap().kind()
    else {
        panic!("the table was not refused for its size");
    };
    assert!(refusal(needed).is_none() && refusal(needed - 1).is_some());
}

/// Two ways to take outer numbers can leave the same tile, and the plan must still hold it alive.
#[test]
fn short_games_share_tiles() {
    for total in [41, 48, 55, 62] {
        check_both_goals(&Vec::from_iter(1..=30), total);
    }
}

/// Random legal lines reach every part of both tables, and not only the first moves.
#[test]
fn the_packed_and_the_tiled_sweep_agree_throughout() {
    let mut random = fastrand::Rng::with_seed(4);
    let budget = Budget::default().time(None).threads(3);
    for round in 0..60 {
        let mut numbers = Vec::from_iter(1..=random.i64(28..=45));
        random.shuffle(&mut numbers);
        numbers.truncate(random.usize(23..=27));
        numbers.sort_unstable();
        let stocks = numbers.iter().map(|&number| Stock { number, count: 1 }).collect();
        let problem = ReducedGame { stocks, limit: random.i64(46..270) };
        let line = |_| {
            random.shuffle(&mut numbers);
            let mut line = numbers[..random.usize(..16)].to_vec();
            while line.iter().sum::<i64>() >= problem.limit {
                line.pop();
            }
            Some(line)
        };
        let lines: Vec<_> = (0..400).map(line).collect();
        let inner_numbers = [13, 13, 5][round % 3];
        let (tuning, mut arena) =
            (Tuning { inner_numbers, ..Tuning::suiting(&problem) }, Arena::default());
        let packed = PackedSweep::new(&problem, tuning).unwrap();
        let packed = packed.lost_after(&lines, &budget.start()).unwrap();
        let tiled = TiledSweep::new(&problem, tuning, &arena, &budget.start()).unwrap();
        assert_eq!(
            packed,
            tiled.lost_after(&lines, &mut arena, &budget.start()).unwrap(),
            "round {round}"
        );
        let mut whole = tiled.whole(&mut arena, &budget.start()).unwrap();
        assert!(
            lines.iter().flatten().map(|line| whole.lost_after(line)).eq(packed.iter().copied())
        );
        assert!(packed.contains(&true) && packed.contains(&false));
    }
}

#[test]
fn a_short_game_is_packed_and_a_long_one_is_tiled() {
    let is_packed = |max, total| {
        let problem = Reduction::new(&PoolPlay::new(CanIWin::new(max, total).unwrap())).problem;
        let budget = Budget::default().memory(u64::MAX);
        matches!(
            Sweep::new(&problem, &Arena::default(), &budget.start()).unwrap(),
            Sweep::Packed(_)
        )
    };
    assert!(is_packed(33, 120) && is_packed(36, 200) && !is_packed(26, 250) && !is_packed(32, 440));
}

#[test]
fn counting_many_tiles_reports_progress() {
    let reports = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&reports);
    let budget = Budget::default().memory(1 << 30).on_progress(move |progress| {
        counter.fetch_add(u64::from(progress.total.is_none()), Ordering::Relaxed);
    });
    let problem = Reduction::new(&PoolPlay::new(CanIWin::new(35, 400).unwrap())).problem;
    Sweep::new(&problem, &Arena::default(), &budget.start()).unwrap();
    assert!(reports.load(Ordering::Relaxed) > 0);
}

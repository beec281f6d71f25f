use std::collections::BTreeSet;

use forcedwin::{Budget, CanIWin, Goal, Player, Position, Solver, can_i_win};

use crate::{compare, compare_playout};

#[test]
fn every_total_up_to_max_12() {
    let mut methods = BTreeSet::new();
    for max in 1..=12 {
        for total in -1..=max * (max + 1) / 2 + 2 {
            for goal in [Goal::Reach, Goal::Avoid] {
                let game = CanIWin::new(max, total).unwrap().goal(goal);
                let analysis = compare(&mut Solver::new(game.clone()), &game.into(), &[]);
                methods.insert(analysis.method);
                if goal == Goal::Reach {
                    assert_eq!(
                        can_i_win(max, total),
                        Ok(analysis.outcome.winner == Some(Player::First))
                    );
                }
            }
        }
    }
    let all =
        ["fixed-length", "game-over", "immediate-win", "pairing", "sweep", "unreachable-total"];
    assert_eq!(methods, all.into());
}

#[test]
fn random_variants_played_to_the_end() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..1500 {
        let copies = random.i64(1..=3);
        let size = random.i64(1..=12 - 2 * copies);
        let largest = random.choice([5, 15, 1000]).unwrap();
        let listed = random.bool();
        let pool: Vec<i64> =
            (1..=size).map(|number| if listed { random.i64(1..largest) } else { number }).collect();
        let total = random.i64(0..=pool.iter().sum::<i64>() * copies + 2);
        let game =
            if listed { CanIWin::from_pool(&pool, total) } else { CanIWin::new(size, total) };
        let game = game.unwrap().copies(copies).unwrap().goal(if random.bool() {
            Goal::Reach
        } else {
            Goal::Avoid
        });
        compare_playout(game.clone(), &game.into(), &mut random);
    }
}

/// Each move's value must be that of the position after it, solved in a table of another shape.
#[test]
fn large_tables_agree_with_their_successors_on_any_count_of_threads() {
    let budget = Budget::default().time(None);
    for text in ["26 250", "27 140", "max=27 total=203 goal=avoid", "max=9 copies=4 total=103"] {
        let position: Position = text.parse().unwrap();
        let analysis = position.analyze_moves(&budget.clone().threads(1)).unwrap();
        assert_eq!(analysis.method, "sweep");
        assert_eq!(position.analyze_moves(&budget.clone().threads(5)).unwrap(), analysis);
        for value in analysis.moves {
            let next = position.after(&[&value.name]).unwrap().analyze(&budget).unwrap();
            assert_eq!(value.outcome, Some(next.outcome), "{text} after {}", value.name);
        }
    }
}

#[test]
fn a_short_game_on_a_pool_of_hundreds() {
    let game = CanIWin::new(160, 170).unwrap();
    let analysis = Position::from(game).analyze_moves(&Budget::default().memory(8 << 20)).unwrap();
    // Taking 9 leaves one more than the largest number, and taking 10 or more leaves too little.
    assert!(analysis.winning_moves().any(|name| name == "9"));
    assert!(analysis.winning_moves().all(|name| name.len() == 1));
}

#[test]
fn short_games_and_nearly_full_totals_on_large_pools() {
    let budget = Budget::default().time(None);
    for (text, method) in
        [("62 290", "proof-search"), ("1000 3500", "proof-search"), ("100 5040", "sweep")]
    {
        let position: Position = text.parse().unwrap();
        let analysis = position.analyze(&budget).unwrap();
        assert_eq!(analysis.method, method, "{text}");
        let next = position.after(&[&analysis.best_move.unwrap()]).unwrap();
        assert_eq!(next.analyze(&budget).unwrap().outcome, analysis.outcome, "{text}");
    }
}

/// The whole table of one bit for each set, by the plain rules and with no reduction.
fn whole_table_says_first_wins(max: i64, total: i64) -> bool {
    let slack = max * (max + 1) / 2 - total;
    let sum =
        |set: usize| (0..max).filter(|bit| set >> bit & 1 == 1).map(|bit| bit + 1).sum::<i64>();
    let finished: Vec<u64> = (0..=21)
        .map(|most| (0..64).filter(|&set| sum(set) <= most).map(|set| 1 << set).sum())
        .collect();
    let without: Vec<u64> = (0..6)
        .map(|bit| (0..64).filter(|set| set >> bit & 1 == 0).map(|set| 1 << set).sum())
        .collect();
    let mut lost = vec![0_u64; 1 << (max - 6)];
    for word in 0..lost.len() {
        let (mut won, mut room, mut bits) = (0, slack, word);
        while bits != 0 {
            won |= lost[word ^ 1 << bits.trailing_zeros()];
            room -= i64::from(bits.trailing_zeros()) + 7;
            bits &= bits - 1;
        }
        let over = if room < 0 { 0 } else { finished[room.min(21) as usize] };
        // Each round settles the sets with one more of the six smallest numbers free.
        lost[word] = (0..7).fold(0, |lost, _| {
            over | !(0..6).fold(won, |won, bit| won | (lost & without[bit]) << (1 << bit))
        });
    }
    lost[lost.len() - 1] >> 63 == 0
}

fn compare_with_the_whole_table(maxes: std::ops::RangeInclusive<i64>, step: usize) {
    let mut solve = forcedwin::GameInfo::find("can-i-win").unwrap().axes().unwrap().solver();
    let (budget, mut lost) = (Budget::default().time(None), 0);
    for max in maxes {
        for total in 1..=max * (max + 1) / 2 {
            let analysis = solve([max, total], &budget).unwrap();
            let wins = analysis.outcome.winner == Some(Player::First);
            lost += usize::from(!wins);
            // Losses are rare, so a sample takes a larger share of them.
            if (total as usize).is_multiple_of(step) || !wins && lost.is_multiple_of(4) {
                assert_eq!(wins, whole_table_says_first_wins(max, total), "{max} {total}");
            }
        }
    }
    assert!(lost > 100, "{lost}");
}

#[test]
fn the_shrunken_table_agrees_with_the_whole_one() {
    compare_with_the_whole_table(13..=22, 1);
}

#[test]
#[ignore = "takes a minute"]
fn the_shrunken_table_agrees_with_the_whole_one_up_to_max_30() {
    compare_with_the_whole_table(23..=26, 1);
    compare_with_the_whole_table(27..=30, 23);
}

#[test]
fn extreme_sizes_that_theory_settles() {
    let winner = |text: &str| {
        text.parse::<Position>().unwrap().analyze(&Budget::default()).unwrap().outcome.winner
    };
    assert_eq!(winner("1000000 7000007"), Some(Player::Second));
    assert_eq!(winner("1000000 500000500000"), Some(Player::Second));
    assert_eq!(winner("1000000 500000500001"), None);
    assert_eq!(
        winner("max=1 copies=9223372036854775807 total=9223372036854775807"),
        Some(Player::First)
    );
    assert_eq!(
        winner("pool=[9223372036854775806,9223372036854775806] total=9223372036854775807"),
        Some(Player::Second)
    );
}

//! The two cursors against each other.

use super::*;
use crate::games::can_i_win::{CanIWin, Goal};
use crate::model::Budget;

#[test]
fn both_cursors_write_the_same_strategy() {
    let (mut random, budget) = (fastrand::Rng::with_seed(5), Budget::default().time(None));
    let (meter, mut compared) = (budget.start(), 0);
    for _ in 0..400 {
        let largest = random.i64(3..30);
        let pool: Vec<i64> = (0..random.usize(3..15)).map(|_| random.i64(1..=largest)).collect();
        let total = random.i64(pool.iter().max().unwrap() + 1..=pool.iter().sum());
        let goal = if random.bool() { Goal::Reach } else { Goal::Avoid };
        let game = CanIWin::from_pool(&pool, total).unwrap().goal(goal);
        let problem = Reduction::new(&PoolPlay::new(game.clone())).problem;
        let Some(numbering) = Numbering::new(&problem, u64::MAX) else { continue };
        let written = |numbering: Option<Numbering>| {
            let (mut arena, mut bytes) = (Arena::default(), Vec::new());
            let mut oracle = Oracle::new(&problem, &mut arena, &meter).unwrap();
            let wins = !oracle.lost_after(&[]).unwrap();
            let writer = CertificateWriter::new("can-i-win", String::new(), &mut bytes);
            let proof = match numbering {
                Some(numbering) => writer.strategies(
                    None,
                    [MaskCursor::new(&problem, numbering, wins, oracle)],
                    &meter,
                ),
                None => writer.strategies(None, [PoolCursor::new(&problem, wins, oracle)], &meter),
            };
            (proof.unwrap().positions, bytes)
        };
        assert_eq!(written(Some(numbering)), written(None), "{game:?}");
        compared += 1;
    }
    assert!(compared > 300, "{compared}");
}
